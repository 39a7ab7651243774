"""A board's grade, with the reasons for it in words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from knotline.grading import words
from knotline.grading.ends import NO_ENDS, Ends
from knotline.grading.indicators import Boards, Numbers, Reading
from knotline.grading.limits import PITH
from knotline.grading.measured_face import MeasuredFace, faces_of
from knotline.grading.rules import REJECT, UNGRADED, RuleSet
from knotline.grading.short_keys import OWN_LIMITS
from knotline.grading.sides import Side


@dataclass(frozen=True)
class Gauge:
    """One indicator on one side, with its limits as they come out for this board."""

    key: str
    side: Side | None
    """None for a number, for sides counted together, and for a face whose side was not given."""
    value: float
    limits: dict[str, float]
    """By grade, best first."""
    is_minimum: bool
    at_mm: float | None
    """The middle of the defects behind the value."""


@dataclass(frozen=True)
class Verdict:
    grade: str
    reasons: list[str]
    doubts: list[str] = field(default_factory=list)
    """Limits of the grade that it meets by less than measuring error. Any makes the board borderline."""
    gauges: list[Gauge] = field(default_factory=list)
    decided_by: Gauge | None = None
    """The first limit that cost the next better grade."""
    awaited: list[str] = field(default_factory=list)
    """Named numbers, `pith` among them, for lack of which the board or a piece is withheld a grade."""
    knot_window_mm: tuple[float, float] | None = None
    """Where the knot ratio is worst."""

    @property
    def indicators(self) -> dict[str, float]:
        """Each indicator's value on its worst side."""
        return {key: gauge.value for key, gauge in self._worst().items()}

    def limits(self, rules: RuleSet) -> dict[str, dict[str, float]]:
        """The most that each of `indicators` may be, by grade."""
        maxima = [gauge for gauge in self._worst().values() if not gauge.is_minimum]
        return {
            grade.name: {
                gauge.key: gauge.limits[grade.name] for gauge in maxima if grade.name in gauge.limits
            }
            for grade in rules.grades
        }

    def _worst(self) -> dict[str, Gauge]:
        worst: dict[str, Gauge] = {}
        for gauge in self.gauges:
            worst[gauge.key] = max(worst.get(gauge.key, gauge), gauge, key=_excess)
        return worst


def _excess(gauge: Gauge) -> float:
    return gauge.value - min(gauge.limits.values(), default=0)


def grade_all(
    boards: Sequence[MeasuredFace | Sequence[MeasuredFace]],
    rules: RuleSet,
    ends: Sequence[Ends] = (),
    numbers: Sequence[Numbers] = (),
) -> list[str]:
    """Only the grades, of many boards at once. Batches of a few thousand are fastest."""
    if not boards:
        return []
    told = zip(ends or [NO_ENDS] * len(boards), numbers or [{}] * len(boards), strict=True)
    scope = Boards([faces_of(board) for board in boards], rules, [rules.numbers_with(*each) for each in told])
    readings = scope.readings(limit for limit in rules.limits if limit.binds)
    both = zip(scope.ranks(readings).tolist(), scope.ranks(readings, hopeful=True).tolist(), strict=True)
    names = rules.grade_names
    return [_grade(names[sure], names[hoped]) for sure, hoped in both]


def grade_board(
    board: MeasuredFace | Sequence[MeasuredFace],
    rules: RuleSet,
    ends: Ends = NO_ENDS,
    numbers: Numbers | None = None,
) -> Verdict:
    """It never gives a grade that a number still to come, or the pith, could take away."""
    told = rules.numbers_with(ends, numbers or {})
    scope = Boards([faces_of(board)], rules, [told])
    readings = [reading for reading in scope.readings(rules.limits) if reading.may_apply[0]]
    rank, hoped = (int(scope.ranks(readings, hopeful=hopeful)[0]) for hopeful in (False, True))
    names = rules.grade_names
    gauges = {reading: _gauge(reading, names) for reading in readings}

    def broken(place: int, among: Sequence[Reading] = readings) -> list[Reading]:
        return [own for own, by in zip(readings, among, strict=True) if by.fails(place, hopeful=True).any()]

    def compared(reading: Reading, place: int, doubt: words.Doubt | None = None) -> str:
        gauge, grade = _gauge(reading, names), names[place]
        return words.compared(
            reading.limit, gauge.value, gauge.limits[grade], grade, gauge.side, gauge.at_mm, doubt
        )

    needed = [name for r in readings if hoped < rank and r.fails(hoped).any() for name in r.limit.numbers]
    awaited = [name for name in dict.fromkeys(needed) if math.isnan(scope.numbers[name][0])]
    reasons = [words.withheld(names[hoped], name, rules.pith.ends if rules.pith else 2) for name in awaited]
    but_pith = [reading for reading in readings if reading.limit.key != PITH]
    if rules.pith and scope.numbers[PITH][0] > 0 and (free := int(scope.ranks(but_pith)[0])) < rank:
        reasons.append(pith_reason(names[free]))
    causes = [reading for reading in broken(rank - 1) if reading in but_pith] if rank else []
    reasons += [compared(reading, rank - 1) for reading in causes]
    if not causes and names[rank] != REJECT:
        reasons.append(words.say("meets", grade=names[rank]))

    at_worst = _at_worst(faces_of(board), rules, told, readings)
    doubts = []
    if scope.ranks(at_worst)[0] != rank:
        reported = [replace(face, faint_knots=()) for face in faces_of(board)]
        close = broken(rank, _at_worst(reported, rules, told, readings))
        doubts = [
            compared(own, rank, "close") if own in close else compared(worst, rank, "faint")
            for own, worst in zip(readings, at_worst, strict=True)
            if worst.fails(rank, hopeful=True).any()
        ]

    return Verdict(
        _grade(names[rank], names[hoped]),
        reasons,
        doubts,
        _worth_showing(list(gauges.values())),
        gauges[causes[0]] if causes else None,
        list(dict.fromkeys([*awaited, *_awaited_by_pieces(scope, readings)])),
        _knot_window(gauges, rules.measure.window_mm),
    )


def _awaited_by_pieces(scope: Boards, readings: Sequence[Reading]) -> list[str]:
    """A board that its knots reject may have clear stretches, whose grade a number still decides."""
    of_numbers = [reading for reading in readings if reading.limit.number]
    if not of_numbers:
        return []
    best = int(scope.ranks(of_numbers, hopeful=True)[0])
    if best == scope.ranks(of_numbers)[0]:
        return []
    needed = [name for reading in of_numbers if reading.fails(best).any() for name in reading.limit.numbers]
    return [name for name in needed if math.isnan(scope.numbers[name][0])]


def _grade(sure: str, hoped: str) -> str:
    """A board that lacks a number has the grade that it is sure of, but is not rejected on a guess."""
    return UNGRADED if sure == REJECT != hoped else sure


def _gauge(reading: Reading, names: Sequence[str]) -> Gauge:
    bounds = {name: reading.bound(rank) for rank, name in enumerate(names[:-1])}
    sizes = {
        name: b if isinstance(b, float | int) else b.item() for name, b in bounds.items() if b is not None
    }
    limits = {name: float(size) for name, size in sizes.items() if not math.isnan(size)}
    limit, tally = reading.limit, reading.tally
    side, at_mm = (tally.side, tally.worst_place_mm()) if tally else (None, None)
    return Gauge(limit.key, side, reading.value.item(), limits, limit.is_minimum, at_mm)


def _worth_showing(gauges: Sequence[Gauge]) -> list[Gauge]:
    """The worse of a side's two edges, and our own limits only where there is such a defect."""
    shown: dict[tuple[str, Side | None], Gauge] = {}
    for gauge in gauges:
        if gauge.key != PITH and not math.isnan(gauge.value) and (gauge.value or gauge.key not in OWN_LIMITS):
            place = gauge.key, gauge.side
            shown[place] = max(shown.get(place, gauge), gauge, key=_excess)
    return list(shown.values())


def _at_worst(
    faces: Sequence[MeasuredFace], rules: RuleSet, numbers: Numbers, readings: Sequence[Reading]
) -> list[Reading]:
    """The same readings, if every error of measurement had been in the board's favour."""
    worst_faces = [face.at_worst(rules.borderline.place_error_mm) for face in faces]
    moved = [
        each for each in Boards([worst_faces], rules, [numbers]).readings(rules.limits) if each.may_apply[0]
    ]
    larger = [max(pair, key=lambda each: each.value.item()) for pair in zip(readings, moved, strict=True)]
    return [replace(reading, value=reading.value + _error(reading, rules)) for reading in larger]


def _error(reading: Reading, rules: RuleSet) -> float:
    limit, value = reading.limit, reading.value.item()
    # With none seen there is no measurement to be in error, or every clear narrow board would be flagged.
    if limit.number or not value:
        return 0.0
    if limit.measure == "density":
        return rules.borderline.count_error / reading.base.item()
    if limit.measure == "count":
        return rules.borderline.count_error if limit.kinds == "small" else 0.0
    return value * rules.borderline.size_error


def _knot_window(gauges: dict[Reading, Gauge], window_mm: float) -> tuple[float, float] | None:
    found = [
        (gauge.value, gauge.at_mm, reading.tally.length_mm.item())
        for reading, gauge in gauges.items()
        if gauge.key == "knot_ratio" and gauge.at_mm is not None and reading.tally
    ]
    if not found:
        return None
    _, middle, length_mm = max(found)
    start = max(0.0, min(middle - window_mm / 2, length_mm - window_mm))
    return start, min(start + window_mm, length_mm)


def pith_reason(grade: str) -> str:
    return words.say("pith", grade=grade)
