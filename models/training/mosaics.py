"""The detector's training pictures: strips of several frames, side by side.

Strips run the whole height, so cracks and streaks keep their length, and most are cut round a
defect, so that less of the arithmetic goes on clear wood.
"""

from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from knotline.grading.types import Image, Scale
from knotline.models.boxes import SMALLEST_PRIOR_MM, Boxes, at_least
from knotline.models.training.frames import FrameMix, LabelledFrame, instance_boxes
from knotline.models.training.lighting import Edit, relit
from knotline.models.training.task import flipped, flipped_boxes

Labelled = tuple[Image, Boxes, NDArray[np.int64], NDArray[np.int16]]
"""A picture, its defects' boxes and kinds, and each pixel's defect, counted from one."""

SHARE_ROUND_A_DEFECT = 0.75


def mosaic_batch(
    mix: FrameMix, scale: Scale, size_px: tuple[int, int], size: int, edit: Edit, rng: np.random.Generator
) -> list[np.ndarray]:
    """Each part of `Labelled`, stacked. Boxes are padded with kind -1."""
    images, boxes, kinds, instances = zip(
        *(_mosaic(mix, scale, size_px, edit, rng) for _ in range(size)), strict=True
    )
    most = max(1, *map(len, kinds))
    all_boxes, all_kinds = np.zeros((size, most, 4), np.float32), np.full((size, most), -1)
    for row, count in enumerate(map(len, kinds)):
        all_boxes[row, :count], all_kinds[row, :count] = boxes[row], kinds[row]
    return [np.stack(images), all_boxes, all_kinds, np.stack(instances)]


def mirrored_mosaics(batch: list[Tensor], axes: list[int]) -> list[Tensor]:
    pixels, boxes, kinds, *instances = batch
    size_px = pixels.shape[2], pixels.shape[1]
    maps = [flipped(each, axes) for each in instances]
    return [flipped(pixels, axes), flipped_boxes(boxes, axes, size_px), kinds, *maps]


def _mosaic(
    mix: FrameMix, scale: Scale, size_px: tuple[int, int], edit: Edit, rng: np.random.Generator
) -> Labelled:
    width, height = size_px
    count = rng.choice([1, 2, 3], p=[0.25, 0.5, 0.25])
    cuts = ((np.arange(1, count) + rng.uniform(-0.2, 0.2, count - 1)) * width / count).astype(int)
    images, boxes, instances = [], [], []
    kinds: list[NDArray[np.int64]] = []
    for left, right in pairwise([0, *cuts, width]):
        image, strip_boxes, strip_kinds, numbers = _strip(mix, scale, np.array([right - left, height]), rng)
        images.append(relit(edit(image, scale, rng), rng))
        boxes.append(strip_boxes + np.array([left, 0, left, 0]))
        instances.append(numbers + (numbers > 0) * np.int16(sum(map(len, kinds))))
        kinds.append(strip_kinds)
    priors = at_least(np.concatenate(boxes), SMALLEST_PRIOR_MM / scale.xy)
    return np.hstack(images), priors, np.concatenate(kinds), np.hstack(instances)


def _strip(mix: FrameMix, scale: Scale, size_px: NDArray[np.int64], rng: np.random.Generator) -> Labelled:
    frame, defect = mix.defect(rng) if rng.random() < SHARE_ROUND_A_DEFECT else (mix.frame(rng), None)
    zoom = np.exp(rng.uniform(-0.15, 0.25) + rng.uniform(-0.1, 0.1, 2))
    centre_px = _centre_px(frame, defect, size_px * scale.xy / zoom / frame.scale.xy, rng)

    angle = np.radians(rng.normal(0, 6 if rng.random() < 0.15 else 1))
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = np.diag(rng.choice([-1, 1], 2) * zoom / scale.xy) @ turn @ np.diag(frame.scale.xy)
    warp = np.column_stack([linear, size_px / 2 - 0.5 - linear @ (centre_px - 0.5)])
    image = cv2.warpAffine(frame.image, warp, size_px.tolist())
    instances = cv2.warpAffine(frame.instances, warp, size_px.tolist(), flags=cv2.INTER_NEAREST)

    shown, boxes = instance_boxes(instances)
    whole_px = (frame.boxes_px[shown, 2:] - frame.boxes_px[shown, :2]) * np.abs(linear.diagonal())
    # A sliver cut off a defect shows nothing that could be recognised.
    enough = (boxes[:, 2:] - boxes[:, :2] >= np.minimum(0.3 * whole_px, 6)).all(axis=1)
    numbers = np.zeros(len(frame.kinds) + 1, np.int16)
    numbers[shown[enough] + 1] = np.arange(1, enough.sum() + 1)
    return image, boxes[enough], frame.kinds[shown[enough]], numbers[instances.astype(int)]


def _centre_px(frame: LabelledFrame, defect: int | None, view_px: Boxes, rng: np.random.Generator) -> Boxes:
    """A place for the view that holds the defect, if any, and hangs little over the frame's border."""
    frame_px = np.array(frame.image.shape[1::-1])
    slack = np.abs(frame_px - view_px) / 2 + 0.03 * view_px
    low, high = frame_px / 2 - slack, frame_px / 2 + slack
    if defect is None:
        return rng.uniform(low, high)
    box = frame.boxes_px[defect]
    room = np.maximum(view_px - (box[2:] - box[:2]), 0) / 2
    middle = (box[:2] + box[2:]) / 2
    return rng.uniform((middle - room).clip(low, high), (middle + room).clip(low, high))
