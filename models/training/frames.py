"""Labelled frames in memory, with the board along y."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from knotline.grading.types import Image, Scale
from knotline.models.boxes import Boxes, areas
from knotline.models.surface.mapper import SurfaceMapper
from knotline.models.training.labels.common import Labels, Shape, TrainingError
from knotline.models.training.labels.masks import read_mask
from knotline.models.training.labels.sources import Source
from knotline.models.training.lighting import evenly_lit

SMALLEST_LABEL_PX = 4
USUAL_BOX_MM2 = 150

Instances = tuple[NDArray[np.uint16], list[tuple[str, bool]]]
"""Each pixel's defect, counted from one; and each defect's kind, and whether it was outlined."""


@dataclass(frozen=True, eq=False)
class LabelledFrame:
    """`instances` holds each pixel's defect, counted from one; `kinds` and `boxes_px` count from zero."""

    path: Path
    image: Image
    scale: Scale
    instances: Image
    kinds: NDArray[np.int64]
    boxes_px: Boxes
    outlined: NDArray[np.bool_]


def instance_boxes(instances: Image) -> tuple[NDArray[np.int64], Boxes]:
    """The index and box of each defect that shows in a map of instances."""
    found = [
        (index, spans[1].start, spans[0].start, spans[1].stop, spans[0].stop)
        for index, spans in enumerate(ndimage.find_objects(instances))
        if spans
    ]
    rows = np.array(found, np.int64).reshape(-1, 5)
    return rows[:, 0], rows[:, 1:].astype(np.float64)


def shrunk(frame: LabelledFrame, finest: Scale) -> LabelledFrame:
    """The frame with no more detail than `finest`, so that later warps do not alias."""
    old_size = np.array(frame.image.shape[1::-1])
    size = np.minimum(old_size, np.ceil(old_size * frame.scale.xy / finest.xy)).astype(int)
    if (size == old_size).all():
        return frame
    return replace(
        frame,
        image=cv2.resize(frame.image, size.tolist(), interpolation=cv2.INTER_AREA),
        scale=Scale(*(frame.scale.xy * old_size / size)),
        instances=cv2.resize(frame.instances, size.tolist(), interpolation=cv2.INTER_NEAREST_EXACT),
        boxes_px=frame.boxes_px * np.tile(size / old_size, 2),
    )


def read_frames(source: Source, kinds: Sequence[str]) -> Iterator[LabelledFrame]:
    for labels in source.labels:
        image, scale = labels.picture(), source.scale
        size = image.shape[:2]
        instances, defects = (
            _regions(labels.mask, labels, size) if labels.mask else _drawn(labels.shapes, size)
        )
        if source.along == "x":
            image, instances, scale = cv2.transpose(image), instances.T.copy(), Scale(scale.y, scale.x)
        # A shape may lie wholly under later ones.
        shown, boxes = instance_boxes(instances)
        numbers = np.zeros(len(defects) + 1, np.min_scalar_type(len(shown)))
        numbers[shown + 1] = np.arange(1, len(shown) + 1)
        indices = np.array([kinds.index(defects[index][0]) for index in shown], np.int64)
        outlined = np.array([defects[index][1] for index in shown], bool)
        yield LabelledFrame(labels.image, image, scale, numbers[instances], indices, boxes, outlined)


def _regions(path: Path, labels: Labels, size: tuple[int, ...]) -> Instances:
    """Each connected region of one kind is a defect. Values that name no kind are left unlabelled."""
    mask = read_mask(path)
    if mask.shape != size:
        raise TrainingError(f"{path} is not the size of {labels.image}")
    instances, defects = np.zeros(mask.shape, np.uint16), []
    for index, spans in enumerate(ndimage.find_objects(mask, len(labels.mask_kinds))):
        if spans is None or (kind := labels.mask_kinds[index]) is None:
            continue
        _, regions, stats, _ = cv2.connectedComponentsWithStats((mask[spans] == index + 1).view(np.uint8))
        for region, (x, y, width, height, area) in enumerate(stats[1:], 1):
            if area >= SMALLEST_LABEL_PX:
                defects.append((kind, True))
                box = np.s_[y : y + height, x : x + width]
                instances[spans][box][regions[box] == region] = len(defects)
    return instances, defects


def _drawn(shapes: list[Shape], size: tuple[int, ...]) -> Instances:
    """Largest first, so that a knot inside a stain keeps its own pixels."""
    instances = np.zeros(size, np.uint16)
    polygons = [(shapely.Polygon(shape.points * size[::-1]), shape) for shape in shapes]
    polygons.sort(key=lambda pair: -pair[0].area)
    for number, (polygon, _) in enumerate(polygons, 1):
        x0, y0, x1, y1 = np.clip(polygon.bounds, 0, np.tile(size[::-1], 2) - 1).astype(int)
        y, x = np.mgrid[y0 : y1 + 1, x0 : x1 + 1] + 0.5
        inside = shapely.contains_xy(polygon, x, y)
        # A label finer than a pixel takes the pixels that it touches.
        inside = inside if inside.any() else shapely.dwithin(polygon, shapely.points(x, y), 0.71)
        instances[y0 : y1 + 1, x0 : x1 + 1][inside] = number
    return instances, [(shape.kind, shape.outlined) for _, shape in polygons]


def size_odds(boxes_px: Boxes, scale: Scale) -> NDArray[np.floating]:
    """Large defects are few, yet make most of a board's defect area."""
    return np.maximum(areas(boxes_px) * scale.x * scale.y / USUAL_BOX_MM2, 1) ** 0.45


class FrameMix:
    """Draws frames and defects from several sources by weight; rare and large ones more than they occur."""

    RARITY_POWER = 0.35

    def __init__(self, sources: Sequence[Source], names: Sequence[str], finest: Scale | None = None) -> None:
        self.frames: list[LabelledFrame] = []
        mapper, frame_odds, defect_odds = SurfaceMapper(), [], []
        for source in sources:
            read = (shrunk(frame, finest) if finest else frame for frame in read_frames(source, names))
            frames = [replace(frame, image=evenly_lit(frame.image, frame.scale, mapper)) for frame in read]
            weight = source.weight or len(frames)
            kinds = np.concatenate([frame.kinds for frame in frames])
            rarity = np.bincount(kinds)[kinds] ** -self.RARITY_POWER
            rarity *= np.concatenate([size_odds(frame.boxes_px, frame.scale) for frame in frames])
            self.frames += frames
            frame_odds.append(np.full(len(frames), weight / len(frames)))
            defect_odds.append(rarity * weight / max(rarity.sum(), 1e-9))
        self.defects = [(frame, index) for frame in self.frames for index in range(len(frame.kinds))]
        if not self.defects:
            raise TrainingError("no picture to train on has a labelled defect")
        self.frame_odds = np.concatenate(frame_odds)
        self._frame_steps = self.frame_odds.cumsum()
        self._defect_steps = np.concatenate(defect_odds).cumsum()

    def frame(self, rng: np.random.Generator) -> LabelledFrame:
        return self.frames[draw(self._frame_steps, rng)]

    def defect(self, rng: np.random.Generator) -> tuple[LabelledFrame, int]:
        return self.defects[draw(self._defect_steps, rng)]


def draw(cumulative_odds: NDArray[np.floating], rng: np.random.Generator) -> int:
    return int(cumulative_odds.searchsorted(rng.random() * cumulative_odds[-1]))
