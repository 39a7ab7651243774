"""What a face comes to by itself. `store/board_grade.py` grades it together with its board's other sides."""

from collections.abc import Sequence
from typing import Any

from knotline.grading.cutting import plan_cuts
from knotline.grading.ends import FREE_OF_PITH, NO_ENDS, WITH_PITH, Ends
from knotline.grading.grades import Verdict, grade_board
from knotline.grading.measured_face import MeasuredFace
from knotline.grading.rules import UNGRADED, RuleSet
from knotline.grading.sides import SIDES
from knotline.grading.words import say
from knotline.service.records import (
    LIMITS_SKIPPED,
    BoardRecord,
    Cause,
    Cut,
    Grading,
    Piece,
    PithLimit,
    Stretch,
)

_FROM_RULES = {*Grading.model_fields, "indicators", "limits", "knot_window", "pith_limit", "not_assessed"}
_DOUBT = "measuring error"  # in the text of each, as a record from JSON has it


def graded(record: BoardRecord, rules: RuleSet, *, alone: bool = True) -> BoardRecord:
    """Takes the measurements of a face that was properly seen.

    One that is not `alone` gets no cut plan of its own, since its board's is made for all sides at once.
    """
    assert record.length_mm and record.width_mm
    face = MeasuredFace.of(record.length_mm, record.width_mm, record.defects, record.side, record.faint_knots)

    def plan(ends: Ends) -> list[Piece]:
        kept = plan_cuts(face, rules, ends) if alone and not face.is_narrow else []
        return [Piece(**dict(Cut.of(p, rules)) | record.stretch(p.start_mm, p.end_mm)) for p in kept]

    def grading(verdict: Verdict, cut_plan: list[Piece]) -> Grading:
        return Grading(
            grade=verdict.grade,
            reasons=verdict.reasons,
            borderline=bool(verdict.doubts),
            notes=verdict.doubts + record.notes,
            cut_plan=cut_plan,
            decided_by=verdict.decided_by and Cause.of(verdict.decided_by, [record], rules),
            awaited=verdict.awaited,
        )

    verdict = grade_board(face, rules)
    now, window = grading(verdict, plan(NO_ENDS)), verdict.knot_window_mm
    fields: dict[str, Any] = dict(now) | {
        "indicators": {name: round(value, 6) for name, value in verdict.indicators.items()},
        "limits": verdict.limits(rules),
        "knot_window": Stretch(**record.stretch(*window)) if window else None,
        "rules_name": rules.name,
        "rules_hash": rules.hash,
    }
    if any(
        limit.binds and limit.measure and (limit.sides == "narrow" or limit.together)
        for limit in rules.limits
    ):
        fields["not_assessed"] = [*record.not_assessed, LIMITS_SKIPPED]
    if rules.pith:
        free = grading(grade_board(face, rules, FREE_OF_PITH), plan(FREE_OF_PITH))
        found = grading(grade_board(face, rules, WITH_PITH), now.cut_plan)
        fields["pith_limit"] = PithLimit(rule=rules.pith, free=free, found=found)
    return record.model_copy(update=fields)


def regraded(record: BoardRecord, rules: RuleSet, kinds: Sequence[str], *, alone: bool) -> BoardRecord:
    """Keeps nothing that earlier rules or other sides gave it. `kinds` are those that its model finds."""
    others = tuple(say("on_side", side=side, reason="") for side in SIDES if side != record.side)
    own_reasons = [why for why in record.reasons if not why.startswith(others)]
    faults = rules.blind_spots(kinds) if record.was_seen else own_reasons
    notes = [note for note in record.notes if _DOUBT not in note and not note.startswith(others)]
    measured = record.model_dump(include=BoardRecord.model_fields.keys() - _FROM_RULES)
    blank = BoardRecord(
        **measured | {"rules_name": rules.name, "rules_hash": rules.hash},
        grade=UNGRADED,
        reasons=faults,
        notes=notes,
    )
    return graded(blank, rules, alone=alone) if record.was_seen and not faults else blank
