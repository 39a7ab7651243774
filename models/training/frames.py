"""Labelled frames, read from folders of `images/` and `masks/`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np
import PIL.Image
from numpy.typing import NDArray
from scipy import ndimage

from grading.types import KINDS, Image, Scale
from models.boxes import Boxes

IMAGE_ENDINGS = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"}
SMALLEST_LABEL_PX = 4


class TrainingError(Exception):
    """Something the user can put right; the message says what."""


@dataclass(frozen=True)
class Source:
    """A folder of frames, its scale, and its weight in the mix (by default, its number of frames)."""

    folder: Path
    scale: Scale
    weight: float | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads FOLDER@MM_PER_PX or FOLDER@MM_PER_PX@WEIGHT."""
        folder, *settings = text.split("@")
        try:
            if len(settings) not in (1, 2):
                raise ValueError("write it as FOLDER@MM_PER_PX or FOLDER@MM_PER_PX@WEIGHT")
            weight = float(settings[1].replace(",", ".")) if settings[1:] else None
            if weight is not None and not 0 < weight < np.inf:
                raise ValueError("the weight must be above zero")
            return cls(Path(folder), Scale.parse(settings[0]), weight)
        except ValueError as error:
            raise TrainingError(f"{text}: {error}") from None


@dataclass(frozen=True, eq=False)
class Frame:
    """`instances` holds each pixel's defect, counted from one; `kinds` and `boxes_px` count from zero."""

    image: Image
    scale: Scale
    instances: NDArray[np.unsignedinteger]
    kinds: NDArray[np.int64]
    boxes_px: Boxes


def instance_boxes(instances: NDArray[np.unsignedinteger]) -> tuple[NDArray[np.int64], Boxes]:
    """The index and box of each defect that shows in a map of instances."""
    found = [
        (index, spans[1].start, spans[0].start, spans[1].stop, spans[0].stop)
        for index, spans in enumerate(ndimage.find_objects(instances))
        if spans
    ]
    rows = np.array(found, np.int64).reshape(-1, 5)
    return rows[:, 0], rows[:, 1:].astype(np.float64)


def labelled_frame(image: Image, mask: NDArray[np.uint8], scale: Scale) -> Frame:
    """Each connected region of one kind is a defect. Values past the known kinds are left unlabelled."""
    instances = np.zeros(mask.shape, np.uint16)
    kinds: list[int] = []
    for kind, spans in enumerate(ndimage.find_objects(mask, len(KINDS))):
        if spans is None:
            continue
        _, regions, stats, _ = cv2.connectedComponentsWithStats((mask[spans] == kind + 1).view(np.uint8))
        for region, (x, y, width, height, area) in enumerate(stats[1:], 1):
            if area >= SMALLEST_LABEL_PX:
                kinds.append(kind)
                box = np.s_[y : y + height, x : x + width]
                instances[spans][box][regions[box] == region] = len(kinds)
    compact = instances.astype(np.min_scalar_type(len(kinds)))
    return Frame(image, scale, compact, np.array(kinds, np.int64), instance_boxes(compact)[1])


def shrunk(frame: Frame, finest: Scale) -> Frame:
    """The frame with no more detail than `finest`, so that later warps do not alias."""
    old_size = np.array(frame.image.shape[1::-1])
    size = np.minimum(old_size, np.ceil(old_size * frame.scale.xy / finest.xy)).astype(int)
    if (size == old_size).all():
        return frame
    return Frame(
        cv2.resize(frame.image, size.tolist(), interpolation=cv2.INTER_AREA),
        Scale(*(frame.scale.xy * old_size / size)),
        cv2.resize(frame.instances, size.tolist(), interpolation=cv2.INTER_NEAREST_EXACT),
        frame.kinds,
        frame.boxes_px * np.tile(size / old_size, 2),
    )


def read_frames(source: Source) -> Iterator[Frame]:
    paths = sorted(p for p in source.folder.glob("images/*") if p.suffix.lower() in IMAGE_ENDINGS)
    if not paths:
        raise TrainingError(f"{source.folder / 'images'} holds no pictures")
    for path in paths:
        mask_path = source.folder / "masks" / f"{path.stem}.png"
        if not mask_path.is_file():
            raise TrainingError(f"{path} has no mask at {mask_path}; a clear frame needs an all-zero one")
        try:
            # Pillow keeps a palette picture's indices, which are the labels.
            image, mask = cv2.imread(path), np.asarray(PIL.Image.open(mask_path))
        except OSError:
            raise TrainingError(f"{mask_path} cannot be read as a picture") from None
        if image is None:
            raise TrainingError(f"{path} cannot be read as a picture")
        if mask.ndim != 2:
            raise TrainingError(f"{mask_path} is in colour: a mask has one channel, with each pixel's kind")
        if image.shape[:2] != mask.shape:
            raise TrainingError(f"{mask_path} is not the size of {path}")
        yield labelled_frame(image, mask, source.scale)


class FrameMix:
    """Draws frames and defects from several sources by weight, rare kinds more often than they occur."""

    RARITY_POWER = 0.35

    def __init__(self, sources: Sequence[Source], finest: Scale | None = None) -> None:
        self.frames: list[Frame] = []
        frame_odds, defect_odds = [], []
        for source in sources:
            frames = [shrunk(frame, finest) if finest else frame for frame in read_frames(source)]
            weight = source.weight or len(frames)
            kinds = np.concatenate([frame.kinds for frame in frames])
            rarity = np.bincount(kinds)[kinds] ** -self.RARITY_POWER
            self.frames += frames
            frame_odds.append(np.full(len(frames), weight / len(frames)))
            defect_odds.append(rarity * weight / max(rarity.sum(), 1e-9))
        self.defects = [(frame, index) for frame in self.frames for index in range(len(frame.kinds))]
        if not self.defects:
            raise TrainingError(f"no mask holds a defect: their values must be 1 to {len(KINDS)}")
        self.frame_odds = np.concatenate(frame_odds)
        self._frame_steps = self.frame_odds.cumsum()
        self._defect_steps = np.concatenate(defect_odds).cumsum()

    def frame(self, rng: np.random.Generator) -> Frame:
        return self.frames[draw(self._frame_steps, rng)]

    def defect(self, rng: np.random.Generator) -> tuple[Frame, int]:
        return self.defects[draw(self._defect_steps, rng)]


def draw(cumulative_odds: NDArray[np.floating], rng: np.random.Generator) -> int:
    return int(cumulative_odds.searchsorted(rng.random() * cumulative_odds[-1]))
