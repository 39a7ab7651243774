"""The one function that makes a board's grade from its faces. Pure: it knows no database and no QA."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from knotline.grading.board import assess
from knotline.grading.cut_list import STOCK_ONLY, CutList
from knotline.grading.ends import NO_ENDS, Ends
from knotline.grading.grades import grade_board
from knotline.grading.indicators import Numbers
from knotline.grading.messages import Message, with_messages
from knotline.grading.names import grade_name
from knotline.grading.rules import UNGRADED, RuleSet, worst_grade
from knotline.grading.sides import NARROW_SIDES, SIDES
from knotline.grading.words import say
from knotline.service.records import LIMITS_SKIPPED, SIDES_NOT_SEEN, BoardRecord, Cause, Cut
from knotline.service.store.common_axes import (
    Record,
    cut_short,
    in_order,
    is_stretched,
    lengths_agree,
    reference_side,
    stretched,
)

Assessment = Mapping[str, Any]
"""What `assess_sides` made of a board. The chain keeps it, so that no later release changes a grade."""
Plan = list[dict[str, Any]]

INCOMPARABLE = Message("its faces were graded by rule sets whose grades cannot be compared")
CUT_SHORT = Message("its picture lacks a part of the board's length, so there is no cut plan")
NOTED_FROM_MM = 3


@dataclass(frozen=True)
class BoardGrade:
    grade: str
    faces: dict[int, Record]
    """By their numbers, each with the grade and plan that the board's ends and numbers give it."""
    worst: int
    """The number of the face that decided the grade."""
    assessment: Assessment | None

    @property
    def borderline(self) -> bool:
        if self.assessment:
            return bool(self.assessment["doubts"])
        return any(face["borderline"] for face in self.faces.values())

    @property
    def awaited(self) -> list[str]:
        judged = [self.assessment] if self.assessment else self.faces.values()
        return list(dict.fromkeys(name for each in judged for name in each.get("awaited", ())))

    def withheld(self, why: str) -> BoardGrade:
        return replace(self, grade=UNGRADED, assessment=_no_grade(why))

    def reasons(self, shown: Record) -> list[str]:
        """For the board's grade, as the record of this face gives them."""
        if self.assessment:
            return self.assessment["reasons"]
        worst, faces = self.faces[self.worst], self.faces.values()
        if worst["grade"] != self.grade:
            return [say("no_wide_side")] if all(map(_is_narrow, faces)) else [INCOMPARABLE, *shown["reasons"]]
        if len(faces) > 1 and all(face.get("side") for face in faces):
            return [_on_side(f, why) for f in faces if f["grade"] == self.grade for why in f["reasons"]]
        if shown["grade"] == self.grade:
            return shown["reasons"]
        return [
            *(
                Message("face {face}: {why}", face=self.worst, why=why)
                for why in worst["reasons"] or [grade_name(self.grade)]
            ),
            *shown["reasons"],
        ]

    def cut_plan(self, number: int) -> Plan:
        """Without an assessment, a face's plan knows only its own defects, and holds if no other has any."""
        face = self.faces.get(number)
        if face and self.assessment:
            return self.assessment["cut_plan"]
        if face is None or face["grade"] != self.grade:
            return []
        others = (other for each, other in self.faces.items() if each != number)
        return [] if any(other["defects"] for other in others) else face["cut_plan"]

    @property
    def gauges(self) -> list[dict[str, Any]]:
        if self.assessment:
            return self.assessment["gauges"]
        return [
            {"indicator": key, "side": face.get("side"), "value": value, "limits": _limits_of(face, key)}
            for face in self.faces.values()
            for key, value in face["indicators"].items()
        ]

    def width_mm(self, shown: Record) -> float | None:
        """The board's: that of this face, unless it is a narrow one."""
        faces = shown, *in_order(self.faces.values())
        return next((face["width_mm"] for face in faces if not _is_narrow(face)), None)

    @property
    def length_mm(self) -> float | None:
        """The one that its sides were brought to, if they were assessed together."""
        return self.assessment.get("length_mm") if self.assessment else None

    @property
    def thickness_mm(self) -> float | None:
        widths = [face["width_mm"] for face in self.faces.values() if _is_narrow(face) and face["width_mm"]]
        return min(widths, default=None)

    def fields(self, shown: Record) -> dict[str, Any]:
        """Those of this face's record that follow from the whole board, but for the cut plan."""
        worst, sides = self.faces[self.worst], {face.get("side") for face in self.faces.values()} - {None}
        cause = (self.assessment or worst).get("decided_by")
        if not (cause or self.assessment) and self.grade == UNGRADED:
            cause = {"face_id": worst["id"], "side": worst.get("side")}
        doubts = [*self.assessment["doubts"], *self.assessment.get("notes", ())] if self.assessment else []
        counts = any(face["id"] == shown["id"] for face in self.faces.values())
        notes = [_on_side(face, note) for face in self.faces.values() for note in face["notes"]]
        all_seen = len(sides) == 4 and self.assessment is not None
        return {
            **stretched(shown, self.length_mm if counts else None),
            "grade": self.grade,
            "reasons": self.reasons(shown),
            "decided_by": cause,
            "borderline": self.borderline,
            "notes": list(dict.fromkeys(doubts + notes)) if len(sides) > 1 else shown["notes"],
            "thickness_mm": self.thickness_mm,
            "awaited": self.awaited,
            "not_assessed": [
                w for w in shown["not_assessed"] if not (all_seen and w in (SIDES_NOT_SEEN, LIMITS_SKIPPED))
            ],
        }


def board_grade(
    faces: Mapping[int, Record],
    grade_names: Sequence[str],
    assessment: Assessment | None = None,
) -> BoardGrade:
    """`faces` are those that count, by their numbers from 1. With no assessment, the worst one decides."""
    graded = dict(faces)
    grade = worst_grade([face["grade"] for face in graded.values()], grade_names)
    worst = next((number for number, face in graded.items() if face["grade"] == grade), max(graded))
    if assessment:
        grade, cause = assessment["grade"], assessment["decided_by"]
        worst = next((n for n, face in graded.items() if cause and face["id"] == cause["face_id"]), worst)
    elif all(map(_is_narrow, graded.values())):
        grade = UNGRADED
    return BoardGrade(grade, graded, worst, assessment)


def can_be_assessed(faces: Sequence[BoardRecord]) -> bool:
    """Whether all were properly seen, under one rule set, and are known to share the board's axes."""
    return (
        all(face.edges and face.was_seen for face in faces)
        and len({face.rules_hash for face in faces}) == 1
        and (len(faces) == 1 or all(face.side for face in faces))
    )


def assess_sides(
    faces: Sequence[BoardRecord], rules: RuleSet, ends: Ends, numbers: Numbers, cut_list: CutList = STOCK_ONLY
) -> Assessment:
    """One verdict and one cut plan for faces that `can_be_assessed`."""
    faces = sorted(faces, key=lambda face: SIDES.index(face.side or "top"))
    sides = [vars(face) for face in faces]
    if not lengths_agree(sides):
        shortest, *_, longest = sorted(side["length_mm"] for side in sides)
        return _no_grade(say("lengths_differ", shortest=f"{shortest:,.0f}", longest=f"{longest:,.0f}"))
    unplaced = [side["side"] for side in cut_short(sides)]
    length_mm = None if unplaced else reference_side(sides)["length_mm"]
    faces = [_at_length(face, length_mm) for face in faces]
    measured = [each for face in faces if (each := face.measured())]
    verdict, plan = assess(measured, rules, ends=ends, numbers=numbers, cut_list=cut_list)
    cause = verdict.decided_by and Cause.of(verdict.decided_by, faces, rules)
    return {
        "length_mm": length_mm,
        "grade": verdict.grade,
        "reasons": verdict.reasons,
        "doubts": verdict.doubts,
        "notes": [say("on_side", side=side, reason=CUT_SHORT) for side in unplaced],
        "awaited": verdict.awaited,
        "decided_by": cause.model_dump() if cause else None,
        "gauges": [
            {"indicator": gauge.key, "side": gauge.side, "value": round(gauge.value, 6)}
            | {"limits": gauge.limits, "is_minimum": gauge.is_minimum}
            for gauge in verdict.gauges
        ],
        "cut_plan": [Cut.of(p, rules, cut_list).model_dump(exclude_none=True) for p in plan if not unplaced],
    }


def _no_grade(why: str) -> Assessment:
    nothing: Assessment = {"doubts": [], "awaited": [], "gauges": [], "cut_plan": [], "decided_by": None}
    return {**nothing, "grade": UNGRADED, "reasons": [why]}


def _at_length(face: BoardRecord, length_mm: float | None) -> BoardRecord:
    if not is_stretched(face.length_mm, length_mm):
        return face
    record = face.model_dump(mode="json")
    return BoardRecord.model_validate(record | stretched(record, length_mm))


def own_grading(
    face: BoardRecord, rules: RuleSet, ends: Ends, numbers: Numbers, board: Assessment | None
) -> Record:
    """The fields of a face's own record that change with what is known of its board."""
    placed = _at_length(face, board.get("length_mm") if board else None)
    first, measured = face.measured(), placed.measured()
    assert first and measured and face.length_mm and placed.length_mm
    verdict, first_doubts = grade_board(measured, rules, ends, numbers), grade_board(first, rules).doubts
    cause = verdict.decided_by and Cause.of(verdict.decided_by, [placed], rules)
    notes = verdict.doubts + [note for note in face.notes if note not in first_doubts]
    if abs(placed.length_mm - face.length_mm) > NOTED_FROM_MM:
        notes.append(
            Message(
                "it measured {own_mm} mm long, and its places are scaled to the board's {board_mm} mm",
                own_mm=f"{face.length_mm:,.0f}",
                board_mm=f"{placed.length_mm:,.0f}",
            )
        )
    return {
        **({} if placed is face else {"measured": base64.b64encode(measured.pack()).decode()}),
        "grade": verdict.grade,
        "reasons": verdict.reasons,
        "awaited": verdict.awaited,
        "borderline": bool(verdict.doubts),
        "notes": notes,
        "decided_by": cause.model_dump() if cause else None,
        "indicators": {name: round(value, 6) for name, value in verdict.indicators.items()},
        "limits": verdict.limits(rules),
        "cut_plan": [] if board else assess_sides([face], rules, ends, numbers)["cut_plan"],
    }


def as_one_board(sides: Sequence[BoardRecord], rules: RuleSet) -> list[BoardRecord]:
    """The records that the store would give for these sides, for a board that is not stored."""
    faces = {number: with_messages(side.model_dump(mode="json")) for number, side in enumerate(sides, 1)}
    numbers = {name: value for side in sides for name, value in side.numbers.items()}
    together = (len(sides) > 1 or numbers) and can_be_assessed(sides)
    assessment = assess_sides(sides, rules, NO_ENDS, numbers) if together else None
    for number, side in enumerate(sides, 1):
        if (numbers or assessment) and can_be_assessed([side]):
            faces[number] |= own_grading(side, rules, NO_ENDS, numbers, assessment)
    board = board_grade(faces, rules.grade_names, assessment)
    known = {"faces_seen": len(faces), "numbers": numbers}
    shown = {number: face | board.fields(face) | known for number, face in faces.items()}
    return [
        BoardRecord.model_validate(face | {"cut_plan": drawn_on(face, board.cut_plan(number))})
        for number, face in shown.items()
    ]


def drawn_on(face: Record, plan: Plan) -> Plan:
    """Gives each piece its corners in this face's picture."""
    if all("outline_px" in piece for piece in plan):
        return plan
    record = BoardRecord.model_validate({**face, "defects": []})
    return [piece | record.stretch(piece["start_mm"], piece["end_mm"]) for piece in plan]


def with_ends(face: Record, ends: Ends) -> Record:
    """A face from 0.2.0 gets no `own_grading`, but holds its grade for both answers about pith."""
    limit = face.get("pith_limit")
    return {**face, **limit.get(ends.state(limit["rule"]["ends"]), {})} if limit else face


def _is_narrow(face: Record) -> bool:
    return face.get("side") in NARROW_SIDES


def _on_side(face: Record, reason: str) -> str:
    side = face.get("side")
    named = not side or reason.startswith(say("on_side", side=side, reason=""))
    return reason if named else say("on_side", side=side, reason=reason)


def _limits_of(face: Record, key: str) -> dict[str, float]:
    return {grade: limits[key] for grade, limits in face.get("limits", {}).items() if key in limits}
