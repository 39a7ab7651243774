"""Assesses a board whenever an entry changes what is known of it, and keeps the result in that entry."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from knotline.grading.cut_list import STOCK_ONLY, CutList
from knotline.grading.indicators import Boards
from knotline.grading.measure import measure_defects
from knotline.grading.measured_face import is_knot
from knotline.grading.rules import RuleSet, worst_grade
from knotline.grading.types import KINDS, SURFACE_KINDS, Detection
from knotline.service.records import BoardRecord
from knotline.service.store.board_grade import Assessment, assess_sides, can_be_assessed, own_grading
from knotline.service.store.board_state import WITHDRAW_END_FACE, BoardState
from knotline.service.store.chain import Entry, Kind
from knotline.service.store.common_axes import Record, is_stretched
from knotline.service.store.types import Correction

RulesByHash = Callable[[str], RuleSet | None]
CutListFor = Callable[[BoardState], CutList]

_TELLING = Kind.FACE, Kind.END_FACE, Kind.NUMBERS, Kind.OPINION, Kind.CORRECTION


def stock_only(_: BoardState) -> CutList:
    return STOCK_ONLY


def add_assessments(
    earlier: Sequence[Entry],
    new: Sequence[Entry],
    rules_by_hash: RulesByHash,
    cut_list_for: CutListFor = stock_only,
) -> None:
    """The last new entry gets those that the board lacks."""
    last = new[-1]
    if last.kind not in _TELLING:
        return
    history = BoardState([*earlier, *new])
    if last.kind == Kind.CORRECTION and last.data["type"] in ("missed", "other_kind", "wrong", "withdraw"):
        face = history.face(last.data["face_id"])
        record = BoardRecord(**face.data["record"])
        if rules := rules_by_hash(record.rules_hash or ""):
            last.amend(corrected_defects=_corrected_defects(record, history.corrections(face), rules))
    if last.kind in (Kind.END_FACE, Kind.NUMBERS) or last.data.get("type") == WITHDRAW_END_FACE:
        last.amend(ceiling=_ceiling(history, rules_by_hash))
    made: dict[str, Assessment] = {}
    for key, records in history.unassessed().items():
        before = BoardState(earlier).assessment if key == history.key else None
        made |= _assessed(history, key, records, before, rules_by_hash, cut_list_for)
    if made:
        last.amend(assessments=last.data.get("assessments", {}) | made)


def _assessed(
    history: BoardState,
    key: str,
    records: Sequence[Record],
    before: Assessment | None,
    rules_by_hash: RulesByHash,
    cut_list_for: CutListFor,
) -> dict[str, Assessment]:
    """The faces together, under `key`, and each by itself if what is known of the board bears on it."""
    faces, ends, numbers = [BoardRecord(**record) for record in records], history.ends, history.numbers
    made: dict[str, Assessment] = {}
    if can_be_assessed(faces) and (rules := rules_by_hash(faces[0].rules_hash or "")):
        known = rules.numbers_with(ends, numbers)
        rests_on = [[face.id for face in faces], [known.get(name) for name in rules.numbers]]
        if before and before.get("rests_on") == rests_on:  # the saw may have cut by its plan
            made[key] = before
        else:
            made[key] = {
                **assess_sides(faces, rules, ends, numbers, cut_list_for(history)),
                "rests_on": rests_on,
            }
    board = made.get(key)
    for face in faces:
        moved = board and is_stretched(face.length_mm, board.get("length_mm"))
        bears = (moved or ends.seen or numbers) and can_be_assessed([face])
        if bears and (rules := rules_by_hash(face.rules_hash or "")) and (moved or rules.numbers):
            own = own_grading(face, rules, ends, numbers, board)
            if board and len(faces) == 1:
                own = {**own, "cut_plan": board["cut_plan"]}
            made[f"{key}:{face.id}"] = own
    return made


def _ceiling(history: BoardState, rules_by_hash: RulesByHash) -> str:
    """The best grade that the ends and numbers leave to any wood. It also binds a grade that QA has set."""
    grades = [history.grade_names[0]]
    for hash in {face.data["record"]["rules_hash"] for face in history.current_faces}:
        if rules := rules_by_hash(hash):
            scope = Boards([[]], rules, [rules.numbers_with(history.ends, history.numbers)])
            readings = scope.readings(limit for limit in rules.limits if limit.number and limit.binds)
            if rank := int(scope.ranks(readings, hopeful=True)[0]):
                grades.append(rules.grade_names[rank])
    return worst_grade(grades, history.grade_names)


def _corrected_defects(
    record: BoardRecord, corrections: Sequence[Correction], rules: RuleSet
) -> list[dict[str, Any]] | None:
    """Measured again with what QA added or renamed, and without outlines. What QA struck out still counts.

    None if that cannot be done, or if QA named a kind that the rules do not know and so would keep.
    """
    limited = [kind for limit in rules.limits if isinstance(limit.kinds, tuple) for kind in limit.kinds]
    named = {each.kind for each in corrections if each.kind} - {*KINDS, *SURFACE_KINDS, *limited}
    face = record.geometry()
    if face is None or not all(map(is_knot, named)):
        return None
    renamed = {each.defect: each.kind for each in corrections if each.kind}
    outlines = [(renamed.get(n, d.kind), d.outline_px) for n, d in enumerate(record.defects)]
    outlines += [(each.kind, each.outline_px) for each in corrections if each.kind and each.outline_px]
    # The score carries each outline's place through the measuring, which sorts them.
    detections = [Detection(kind, n, np.array(record.swapped(px))) for n, (kind, px) in enumerate(outlines)]
    defects = measure_defects(detections, face)
    for defect in defects:
        if (n := int(defect.score)) < len(record.defects) and n not in renamed:
            first = record.defects[n]  # measured from finer edges than a record keeps
            defect.across_mm = first.across_mm
            defect.reach_mm = defect.reach_mm and max(defect.reach_mm, first.reach_mm or 0)
    return [vars(defect) | {"score": 1, "outline_px": [], "box_px": [0] * 4} for defect in defects]
