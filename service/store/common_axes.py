"""Which faces are equally long, and so may be one board; and its sides brought to one length. Pure.

A scale that is 1% wrong puts a knot 50 mm from its place on a 5 m board, where a cut could then cross it.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from knotline.grading.face_geometry import Axes
from knotline.grading.sides import END_ERROR_MM, NARROW_SIDES, SIDES
from knotline.grading.types import Scale
from knotline.service.records import BoardRecord

Record = Mapping[str, Any]
"""A `BoardRecord` as JSON, which is how the chain holds it."""

SCALE_ERROR = 0.02
WIDTH_ERROR_MM = 1.5  # of a width that stands in for a scale
_SAME_MM = 0.5


def lengths_agree(faces: Sequence[Record]) -> bool:
    """The one rule, both for joining a face to a board and for grading sides together."""
    return all(_agree(*pair) for pair in combinations(faces, 2))


def _agree(one: Record, other: Record) -> bool:
    shorter, longer = sorted(face["length_mm"] or 0 for face in (one, other))
    from_widths = sum(_width_error(face) for face in (one, other) if face["whole"])
    return longer - shorter <= max(END_ERROR_MM, max(SCALE_ERROR, from_widths) * longer)


def _width_error(face: Record) -> float:
    return WIDTH_ERROR_MM / face["width_mm"] if face.get("scale_from_width") else 0


def reference_side(sides: Sequence[Record]) -> Record:
    """The side whose length is the board's: among the best measured, the one nearest to the others."""
    least = min(map(_doubt, sides))
    best = [side for side in in_order(sides) if _doubt(side) == least]
    return min(best, key=lambda side: round(sum(abs(side["length_mm"] - b["length_mm"]) for b in best), 1))


def _doubt(side: Record) -> tuple[bool, bool, bool]:
    by_width = side.get("scale_from_width", False)
    return not side["whole"], by_width, by_width and side["side"] in NARROW_SIDES


def in_order(faces: Iterable[Record]) -> list[Record]:
    """Top first, so that nothing depends on the order in which the sides came."""
    return sorted(faces, key=lambda face: SIDES.index(face.get("side") or "top"))


def cut_short(sides: Sequence[Record]) -> list[Record]:
    """Those that may lack an end rather than have a wrong scale, so that their defects cannot be placed."""
    board = reference_side(sides)
    shorter = [side for side in sides if board["length_mm"] - side["length_mm"] > END_ERROR_MM]
    return [side for side in shorter if board["whole"] and not side["whole"]]


def is_stretched(own_mm: float | None, board_mm: float | None) -> bool:
    return bool(own_mm and board_mm and abs(board_mm - own_mm) > _SAME_MM)


def stretched(face: Record, length_mm: float | None) -> dict[str, Any]:
    """The fields that change if the face is so long. Widths stay as measured, and no defect gets smaller."""
    if not is_stretched(face["length_mm"], length_mm):
        return {}
    by = length_mm / face["length_mm"]

    def moved(mark: Record) -> dict[str, Any]:
        return {**mark, "along_mm": [round(mm * by, 2) for mm in mark["along_mm"]]}

    def grown(defect: Record) -> dict[str, Any]:
        start_mm, end_mm = defect["along_mm"]
        size_mm = defect["size_mm"] + max(0, by - 1) * (end_mm - start_mm)
        return moved(defect) | {"size_mm": round(size_mm, 2), "area_mm2": round(defect["area_mm2"] * by, 2)}

    window = face["knot_window"]
    return {
        "length_mm": length_mm,
        "defects": [*map(grown, face["defects"])],
        "faint_knots": [*map(moved, face.get("faint_knots", ()))],
        "knot_window": window
        and window | {end: round(window[end] * by, 2) for end in ("start_mm", "end_mm")},
        **_in_picture(BoardRecord.model_validate({**face, "defects": []}), by),
    }


def _in_picture(record: BoardRecord, by: float) -> dict[str, Any]:
    """The scale and edges by which the face's own pixels come to that length."""
    face = record.geometry()
    assert face
    scale, skew = face.axes.scale, face.axes.skew_rad
    axes = Axes(Scale(scale.x, round(scale.y * by, 6)), math.atan2(math.sin(skew), by * math.cos(skew)))
    left, right = (
        axes.to_mm(face.axes.to_px(np.column_stack([edge, face.stations_mm])))
        for edge in (face.left_mm, face.right_mm)
    )
    edges = {
        "skew_rad": round(axes.skew_rad, 6),
        "head_mm": round(float(left[0, 1] + right[0, 1]) / 2, 2),
        "left_mm": left[:, 0].round(1).tolist(),
        "right_mm": right[:, 0].round(1).tolist(),
    }
    return {"mm_per_px": record.swapped(axes.scale.xy), "edges": edges}
