"""What a draft rule set would have made of boards already graded."""

import random
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import batched
from types import MappingProxyType
from typing import Any, NamedTuple

from knotline.grading.board import has_wide_side, share_axes
from knotline.grading.cutting import kept_length_mm, plan_cuts
from knotline.grading.ends import NO_ENDS, Ends
from knotline.grading.grades import grade_all
from knotline.grading.indicators import Numbers
from knotline.grading.measured_face import PER_MM, MeasuredFace
from knotline.grading.rules import REJECT, UNGRADED, RuleSet
from knotline.grading.sides import END_ERROR_MM

_BATCH = 1000
_NOT_PASSED = REJECT, UNGRADED  # a board that was properly seen is ungraded while it waits for a number


class GradedBoard(NamedTuple):
    key: Hashable
    grade: str
    faces: Sequence[bytes | None]
    """`MeasuredFace.pack()` of each face; None for one that was not properly seen."""
    kept_mm: float
    """What the stored cut plan keeps; of several faces without sides, the least."""
    ends: Ends = NO_ENDS
    numbers: Numbers = MappingProxyType({})


@dataclass
class WhatIf:
    """Yields are shares of the length of the boards that were properly seen; None if there are none."""

    boards: int = 0
    changes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many boards have each (grade before, grade after), the unmoved included."""
    moved: list[tuple[Any, str, str]] = field(default_factory=list)
    """(key, grade before, grade after) of the first boards that move."""
    moved_count: int = 0
    yield_before: float | None = None
    yield_after: float | None = None
    """Whole boards that are not rejected."""
    cut_yield_before: float | None = None
    cut_yield_after: float | None = None
    """What the cut plans keep. The figure after is an estimate unless `cut_sample` is every board."""
    cut_sample: int = 0


def what_if(
    boards: Iterable[GradedBoard], draft: RuleSet, *, most_moved: int = 1000, cut_sample: int = 100
) -> WhatIf:
    """Regrades every board, in level memory.

    A cut plan costs hundreds of times what a grade does, so only a seeded random sample is planned again.
    """
    result = WhatIf()
    seen = length = passed_before = passed_after = 0
    kept_mm = 0.0
    sample: list[tuple[list[MeasuredFace], GradedBoard]] = []
    chance = random.Random(0)
    for batch in batched(boards, _BATCH):
        faces_of = [_faces(stored) for stored in batch]
        gradable = [stored for stored, faces in zip(batch, faces_of, strict=True) if faces]
        told = [stored.ends for stored in gradable], [stored.numbers for stored in gradable]
        grades = iter(grade_all([faces for faces in faces_of if faces], draft, *told))
        for stored, faces in zip(batch, faces_of, strict=True):
            after = next(grades) if faces else UNGRADED
            result.changes[stored.grade, after] += 1
            if after != stored.grade:
                result.moved_count += 1
                if len(result.moved) < most_moved:
                    result.moved.append((stored.key, stored.grade, after))
            if not faces:
                continue
            seen += 1
            length += faces[0].length
            passed_before += faces[0].length * (stored.grade not in _NOT_PASSED)
            passed_after += faces[0].length * (after not in _NOT_PASSED)
            kept_mm += stored.kept_mm
            if len(sample) < cut_sample:
                sample.append((faces, stored))
            elif (slot := int(chance.random() * seen)) < cut_sample:
                sample[slot] = faces, stored

    result.boards = result.changes.total()
    if seen:
        result.yield_before, result.yield_after = passed_before / length, passed_after / length
        result.cut_yield_before = kept_mm * PER_MM / length
        if sample:
            estimate = result.cut_yield_before + _change_in_cut_yield(sample, draft)
            result.cut_yield_after, result.cut_sample = min(1.0, max(0.0, estimate)), len(sample)
    return result


def _faces(stored: GradedBoard) -> list[MeasuredFace]:
    """None at all if one was not properly seen, or their lengths differ: no rule set makes up for that."""
    if None in stored.faces:
        return []
    faces = [MeasuredFace.unpack(face) for face in stored.faces if face is not None]
    # Sides whose lengths agreed are stored at one length.
    lengths = [face.length / PER_MM for face in faces if face.side] or [0]
    lengths_differ = stored.grade == UNGRADED and max(lengths) - min(lengths) > END_ERROR_MM
    return faces if has_wide_side(faces) and not lengths_differ else []


def _change_in_cut_yield(sample: list[tuple[list[MeasuredFace], GradedBoard]], draft: RuleSet) -> float:
    """Each board is compared with itself, so the spread between boards adds no error."""
    gained_mm = 0.0
    for faces, stored in sample:
        planned = [faces] if share_axes(faces) else [[face] for face in faces]
        plans = [plan_cuts(each, draft, stored.ends, stored.numbers) for each in planned]
        gained_mm += min(map(kept_length_mm, plans)) - stored.kept_mm
    return gained_mm * PER_MM / sum(faces[0].length for faces, _ in sample)
