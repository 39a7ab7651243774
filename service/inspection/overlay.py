"""A record drawn on its picture."""

import cv2
import numpy as np

from knotline.grading.measured_face import is_knot
from knotline.grading.rules import UNGRADED
from knotline.grading.types import Image
from knotline.service.records import BoardRecord

_KNOT_BGR = (40, 40, 230)
_KIND_BGR = {
    "live_knot": (60, 170, 30),
    "crack": (220, 0, 220),
    "resin": (0, 120, 255),
    "blue_stain": (230, 110, 0),
    "wane": (0, 200, 255),
    "decay": (150, 170, 0),
}
_OTHER_BGR = (150, 60, 110)
_WINDOW_BGR = (255, 220, 0)
_UNREADABLE_BGR = (0, 255, 255)
_WHITE = (255, 255, 255)
_WASTE_BRIGHTNESS = 0.55
_SUBPIXEL_BITS = 4


def draw_overlay(image: Image, record: BoardRecord) -> Image:
    """The picture at its own size with the outlines, the worst knot window, the cut plan and the grade.

    What the plan does not keep is dimmed.
    """
    text_px = max(12, min(image.shape[:2]) // 36)
    line_px = max(1, text_px // 12)
    canvas = _waste_dimmed(image, record)
    for piece in record.cut_plan:
        _outline(canvas, piece.outline_px, _WHITE, line_px)
        x, y = np.min(piece.outline_px, axis=0)
        label = f"{piece.grade}: {piece.start_mm:.0f} to {piece.end_mm:.0f} mm"
        _label(canvas, label, x + text_px, y + 2 * text_px, text_px)
    if record.knot_window:
        _outline(canvas, record.knot_window.outline_px, _WINDOW_BGR, line_px)
    for defect in record.defects:
        colour = _KIND_BGR.get(defect.kind, _KNOT_BGR if is_knot(defect.kind) else _OTHER_BGR)
        _outline(canvas, defect.outline_px, colour, line_px)
        label = f"{defect.kind.replace('_', ' ')} {defect.size_mm:.1f} mm"
        _label(canvas, label, defect.box_px[0], defect.box_px[3] + 2 * line_px, text_px)
    for knot in record.faint_knots:
        _label(canvas, "faint knot", knot.box_px[0], knot.box_px[3] + 2 * line_px, text_px)
    for patch in record.unreadable:
        _outline(canvas, patch.outline_px, _UNREADABLE_BGR, 2 * line_px)
        _label(canvas, "not readable", patch.box_px[0], patch.box_px[3] + 2 * line_px, text_px)
    _label(canvas, f"{record.grade}: {'; '.join(record.reasons)}", 0, 0, text_px)
    return canvas


def _waste_dimmed(image: Image, record: BoardRecord) -> Image:
    if record.grade == UNGRADED and not record.cut_plan:
        return image.copy()
    kept = np.zeros(image.shape[:2], np.uint8)
    for piece in record.cut_plan:
        cv2.fillConvexPoly(kept, _fixed_point(piece.outline_px), 1, shift=_SUBPIXEL_BITS)
    return cv2.copyTo(image, kept, cv2.convertScaleAbs(image, alpha=_WASTE_BRIGHTNESS))


def _fixed_point(outline_px: list[tuple[float, float]]) -> np.ndarray:
    # OpenCV puts a pixel's centre at a whole number; records put its corner there.
    return np.rint((np.array(outline_px) - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)


def _outline(
    canvas: Image, outline_px: list[tuple[float, float]], bgr: tuple[int, ...], line_px: int
) -> None:
    cv2.polylines(canvas, [_fixed_point(outline_px)], True, bgr, line_px, cv2.LINE_AA, _SUBPIXEL_BITS)


def _label(canvas: Image, text: str, x: float, y: float, text_px: int) -> None:
    """White on a dark plate whose top left corner is at (x, y), or as near as fits."""
    font = cv2.FONT_HERSHEY_SIMPLEX
    size = cv2.getFontScaleFromHeight(font, text_px)
    (width, height), descent = cv2.getTextSize(text, font, size, 1)
    left = int(max(0, min(x, canvas.shape[1] - width)))
    top = int(max(0, min(y, canvas.shape[0] - height - descent)))
    canvas[top : top + height + descent, left : left + width] //= 3
    cv2.putText(canvas, text, (left, top + height), font, size, _WHITE, 1, cv2.LINE_AA)
