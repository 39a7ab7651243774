"""The way in: a board's measured sides and named numbers, to its one verdict and its one cut plan."""

from collections.abc import Sequence
from typing import NamedTuple

from knotline.grading.cut_list import STOCK_ONLY, CutList
from knotline.grading.cutting import KeptPiece, plan_cuts
from knotline.grading.ends import NO_ENDS, Ends
from knotline.grading.grades import Verdict, grade_board
from knotline.grading.indicators import Numbers
from knotline.grading.measured_face import MeasuredFace
from knotline.grading.rules import UNGRADED, RuleSet
from knotline.grading.words import say


class Assessment(NamedTuple):
    verdict: Verdict
    plan: list[KeptPiece]


def assess(
    faces: Sequence[MeasuredFace],
    rules: RuleSet,
    *,
    numbers: Numbers | None = None,
    ends: Ends = NO_ENDS,
    cut_list: CutList = STOCK_ONLY,
) -> Assessment:
    """`faces` are all that were looked at, properly seen and brought to one length."""
    if not has_wide_side(faces):
        return Assessment(Verdict(UNGRADED, [say("no_wide_side")]), [])
    plan = plan_cuts(faces, rules, ends, numbers, cut_list) if share_axes(faces) else []
    return Assessment(grade_board(faces, rules, ends, numbers), plan)


def share_axes(faces: Sequence[MeasuredFace]) -> bool:
    """Of a face without a side, nothing says which of its ends is the others' head."""
    return len(faces) == 1 or all(face.side for face in faces)


def has_wide_side(faces: Sequence[MeasuredFace]) -> bool:
    return not all(face.is_narrow for face in faces)
