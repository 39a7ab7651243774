"""The shape of a rule file."""

import difflib
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from knotline.grading.limit_table import Amount, AnyCase, LimitTable, Name, Ratio, Table
from knotline.grading.limits import KIND_GROUPS
from knotline.grading.messages import Message, joined
from knotline.grading.types import KINDS, SURFACE_KINDS

REJECT = "reject"
UNGRADED = "ungraded"
LENGTH_SUFFIX = "_length_mm"
"""`crack_length_mm`, `marrow_length_mm` and so on: the `size_mm` of the longest defect of that kind."""


class Measure(Table):
    window_mm: float = Field(150, ge=10, le=20_000)
    knot_size: Annotated[Literal["width", "circle"], AnyCase] = "width"
    edge_zone_mm: float = Field(5, ge=0, le=300)
    small_diameter_mm: Amount = 3
    small_crack_width_mm: Amount = 2
    small_streak_width_mm: Amount = 3


class Borderline(Table):
    size_error: Ratio = 0.15
    place_error_mm: float = Field(3, ge=0, le=1000)
    count_error: int = Field(1, ge=0, le=1000)


class Cutting(Table):
    shortest_mm: float = Field(300, ge=10, le=1e5)
    longest_mm: float = Field(6500, ge=10, le=1e5)
    kerf_mm: float = Field(4, ge=0, le=100)
    joint_cost: Amount = 0.05
    knot_clearance: float = Field(3, ge=0, le=100)
    clear_board_ends: bool = False
    end_trim_mm: float = Field(0, ge=0, le=1000)
    grid_mm: float = Field(10, ge=5, le=1000)

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.shortest_mm > self.longest_mm:
            raise ValueError(
                Message(
                    "shortest_mm ({shortest_mm}) is over longest_mm ({longest_mm})",
                    shortest_mm=f"{self.shortest_mm:g}",
                    longest_mm=f"{self.longest_mm:g}",
                )
            )
        return self


class PithRule(Table):
    best_grade: Name
    """The best that a board may have unless it is seen to be free of pith."""
    ends: int = Field(2, ge=1, le=2)
    """How many ends must be seen for that."""


class Limits(Table):
    # Any kind can have a length limit, so those keys are extras, checked against the kinds beforehand.
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Amount] = Field(init=False)

    knot_ratio: Ratio | None = None
    area_ratio: Ratio | None = None
    small_per_100cm2: Amount | None = None
    largest_knot_mm: Amount | None = None
    largest_knot_ratio: Ratio | None = None
    edge_knot_ratio: Ratio | None = None
    crack_across_ratio: Ratio | None = None
    wane_depth_ratio: Ratio | None = None
    forbid: list[str] = Field([])

    def limits(self) -> dict[str, float]:
        stated = self.model_dump(exclude={"name", "value_per_m", "forbid"}, exclude_none=True)
        return stated | {kind + LENGTH_SUFFIX: 0.0 for kind in self.forbid}


class GradeEntry(Limits):
    name: Name
    value_per_m: Amount = 1.0


class RuleFile(Table):
    format: Literal[1]
    name: Name
    description: str = ""
    own_kinds: list[Name] = Field([], max_length=100)
    measure: Measure = Measure()
    borderline: Borderline = Borderline()
    cutting: Cutting = Cutting()
    pith: PithRule | None = None
    every_grade: Limits = Limits()
    grade: list[GradeEntry] = Field(min_length=1, max_length=20)
    limit: list[LimitTable] = Field([], max_length=100)

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        """A misspelt limit would pass every board, so it is an error."""
        kinds = [*KINDS, *SURFACE_KINDS, *self.own_kinds]
        places: dict[str, Limits] = {f"grade[{n}]": entry for n, entry in enumerate(self.grade, 1)}
        faults = []
        for place, table in ({"every_grade": self.every_grade} | places).items():
            faults += [
                Message(
                    '{place}.forbid: "{kind}" is neither built in nor in own_kinds{hint}',
                    place=place,
                    kind=kind,
                    hint=hint(kind, kinds),
                )
                for kind in table.forbid
                if kind not in kinds
            ]
        taken = {REJECT, UNGRADED}
        for place, entry in zip(places, self.grade, strict=True):
            if entry.name.casefold() in taken:
                faults.append(
                    Message(
                        '{place}.name: "{name}" is already the name of a grade', place=place, name=entry.name
                    )
                )
            taken.add(entry.name.casefold())
        names = [*(entry.name for entry in self.grade), REJECT]
        for n, limit in enumerate(self.limit, 1):
            faults += [
                Message(
                    'limit[{n}].kinds: "{kind}" is neither built in nor in own_kinds{hint}',
                    n=n,
                    kind=kind,
                    hint=hint(kind, kinds),
                )
                for kind in limit.kinds
                if kind not in (*kinds, *KIND_GROUPS)
            ]
            faults += [
                Message(
                    'limit[{n}]: "{name}" is not a grade; name one of {names}',
                    n=n,
                    name=f"{name:.64}",
                    names=joined(names[:-1]),
                )
                for name in limit.grades_named()
                if name not in names[:-1]
            ]
        limited = {name for limit in self.limit for name in limit.grades_named()}
        for place, entry, following in zip(places, self.grade[:-1], names[1:], strict=False):
            closed_by_pith = self.pith and self.pith.best_grade == following
            if not (entry.limits() or entry.name in limited or closed_by_pith):
                faults.append(
                    Message(
                        "{place}: has no limit of its own, so no board would reach the next grade",
                        place=place,
                    )
                )
        if self.pith and self.pith.best_grade not in names[1:]:
            given = self.pith.best_grade
            cause = (
                Message("is the best grade, so it limits nothing")
                if given == names[0]
                else Message("is not a grade")
            )
            faults.append(
                Message(
                    'pith.best_grade: "{given}" {cause}; name one of {names}',
                    given=given,
                    cause=cause,
                    names=joined(names[1:]),
                )
            )
        if faults:
            raise ValueError(joined(faults, "\n"))
        return self


def hint(word: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(word.lower()[:100], known, n=1)
    return Message("; did you mean {close}?", close=close[0]) if close else ""
