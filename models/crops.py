"""How pixels are cut for the networks, the same in training and in serving."""

import cv2
import numpy as np
from numpy.typing import NDArray

from knotline.grading.types import Image, Scale
from knotline.models.bands import Bands
from knotline.models.boxes import Boxes

Window = NDArray[np.int64]
"""A box on whole pixels. It may hang over the picture's border, where it reads black."""

MARGIN_SHARE, LEAST_MARGIN_MM, MOST_MARGIN_MM = 0.25, 2.5, 14.5
HALVED_TO_PX = 64
NEARLY = 0.95  # of the size asked for, which halving may fall short of
CACHED_PX = 500_000


def window_round(box_px: Boxes, scale: Scale) -> Window:
    """The box, with room for the detector's error and for the wood round the defect."""
    size_mm = (box_px[2:] - box_px[:2]) * scale.xy
    margin_px = np.minimum(LEAST_MARGIN_MM + MARGIN_SHARE * size_mm, MOST_MARGIN_MM) / scale.xy
    corner = np.floor(box_px[:2] - margin_px)
    size_px = np.ceil(box_px[2:] + margin_px) - corner
    # A large window grows by a few pixels, to a size that halves exactly.
    step = 2 ** np.floor(np.log2(np.maximum(size_px / HALVED_TO_PX, 1)))
    return np.concatenate([corner, corner + np.ceil(size_px / step) * step]).astype(np.int64)


def cut(image: Image | Bands, window: Window) -> Image:
    """The window must share at least a pixel with the picture."""
    x0, y0, x1, y1 = window.tolist()
    inside = image[max(y0, 0) : y1, max(x0, 0) : x1]
    over = [max(0, amount) for amount in (-y0, y1 - image.shape[0], -x0, x1 - image.shape[1])]
    return (
        cv2.copyMakeBorder(inside, over[0], over[1], over[2], over[3], cv2.BORDER_CONSTANT)
        if any(over)
        else inside
    )


def resampled(image: Image, width: int, height: int) -> Image:
    """Averages along an axis that shrinks and interpolates along one that grows."""
    smaller = (min(width, image.shape[1]), min(height, image.shape[0]))
    if smaller != image.shape[1::-1]:
        image = cv2.resize(image, smaller, interpolation=cv2.INTER_AREA)
    return image if smaller == (width, height) else cv2.resize(image, (width, height))


def halved(image: Image | Bands, least_px: Boxes) -> tuple[Image, NDArray[np.int64]]:
    """Halving is ten times as quick as any other averaging. Also gives how many pixels became one."""
    (rows, columns), across, along = image.shape[:2], 1, 1
    while rows // (2 * along) >= NEARLY * least_px[1]:
        across *= 2 if columns // (2 * across) >= NEARLY * least_px[0] else 1
        along *= 2
    rows, columns = rows - rows % along, columns - columns % across
    # A few rows at a time, so that only the first halving reads beyond the processor's cache.
    step = along * max(1, CACHED_PX // (columns * along)) if along > 1 else rows
    parts = [
        _reduced(image[top : min(top + step, rows), :columns], across, along) for top in range(0, rows, step)
    ]
    return parts[0] if len(parts) == 1 else np.concatenate(parts), np.array([across, along])


def _reduced(image: Image, across: int, along: int) -> Image:
    for level in range(along.bit_length() - 1):
        if 2**level < across:
            image = cv2.resize(image, (image.shape[1] // 2, len(image) // 2), interpolation=cv2.INTER_AREA)
        else:
            image = cv2.addWeighted(image[::2], 0.5, image[1::2], 0.5, 0)
    return image


def segmenter_inputs(
    image: Image | Bands, scale: Scale, box_px: Boxes, crop_px: int
) -> tuple[Image, Boxes, Boxes]:
    """The crop round a box, the box's place in it (0 to 1), and the crop's mm per pixel."""
    window = window_round(box_px, scale)
    size_px = window[2:] - window[:2]
    prior = (box_px.reshape(2, 2) - window[:2]) / size_px
    small, _ = halved(cut(image, window), np.full(2, max(crop_px, HALVED_TO_PX) / NEARLY))
    crop = resampled(small, crop_px, crop_px)
    return crop, prior.ravel().astype(np.float32), (size_px * scale.xy / crop_px).astype(np.float32)
