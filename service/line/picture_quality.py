"""Brightness and sharpness of a face in its stored picture."""

import cv2
import numpy as np

from knotline.grading.types import Image
from knotline.service.records import BoardRecord
from knotline.service.store.picture_file import BoardImage

SAMPLES = 12
SAMPLE_MM = 40.0
EDGE_MARGIN_MM = 4.0
ZONES = 4  # across the face, so that a smear on part of the window shows
_ROWS_APART_PX = 8  # the grain is much the same there; noise and JPEG's blocks are not


def picture_quality(image: BoardImage, record: BoardRecord) -> tuple[float, list[float]]:
    """Mean grey level, and the sharpness of each zone, from strips spread evenly about the face's middle.

    Sharpness is the contrast of the finest detail over that of detail four times coarser, so a change of
    light leaves it alone. Only detail that two rows share counts, or noise would hide a loss of focus.
    """
    assert record.mm_per_px and record.length_mm and record.width_mm
    turned = record.along == "x"
    across_mm, along_mm = record.mm_per_px[::-1] if turned else record.mm_per_px
    rows, columns = (image.width_px, image.height_px) if turned else (image.height_px, image.width_px)
    strip_px, reach_px = (
        max(2 * _ROWS_APART_PX, round(SAMPLE_MM / along_mm)),
        0.4 * record.length_mm / along_mm,
    )
    levels, details = [], np.zeros((2, ZONES))
    for middle in np.linspace(rows / 2 - reach_px, rows / 2 + reach_px, SAMPLES):
        top = round(middle - strip_px / 2)
        strip = image.region(
            (top, 0, top + strip_px, columns) if turned else (0, top, columns, top + strip_px)
        )
        strip = cv2.transpose(strip) if turned else strip
        face = _face_columns(strip, round(record.width_mm / across_mm), round(EDGE_MARGIN_MM / across_mm))
        grey = cv2.cvtColor(strip[:, face], cv2.COLOR_BGR2GRAY).astype(np.float32)
        levels.append(grey.mean())
        blurs = [cv2.GaussianBlur(grey, (0, 1), sigma) for sigma in (0.7, 1.4, 2.8, 5.6)]
        for total, detail in zip(details, (blurs[0] - blurs[1], blurs[2] - blurs[3]), strict=True):
            shared = (detail[_ROWS_APART_PX:] * detail[:-_ROWS_APART_PX]).sum(axis=0)
            total += [zone.sum() for zone in np.array_split(shared, ZONES)]
    fine, coarse = details.clip(1e-9)
    return round(float(np.mean(levels)), 1), np.sqrt(fine / coarse).round(4).tolist()


def _face_columns(strip: Image, width_px: int, margin_px: int) -> slice:
    """Between the two strongest steps that lie the face's width apart, whatever the background is."""
    left = 0
    if width_px < strip.shape[1] - 2:
        steps = abs(np.diff(strip.astype(np.float32), axis=1).mean(axis=0)).sum(axis=1)
        smooth = np.convolve(steps, np.ones(margin_px | 1), "same")
        left = int(np.argmax(smooth[:-width_px] + smooth[width_px:]))
    return slice(left + margin_px, left + width_px - margin_px)
