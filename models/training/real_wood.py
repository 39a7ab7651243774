"""Labelled photographs, cut up and varied for the surface map's training pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from knotline.grading.measured_face import is_knot
from knotline.grading.surface import SURFACE_OF_KIND, Surface, either
from knotline.grading.types import Image, Scale
from knotline.models.crops import resampled
from knotline.models.folder import Manifest, ModelFolder, SurfaceManifest
from knotline.models.surface.mapper import SurfaceMapper
from knotline.models.training.frames import LabelledFrame, read_frames, shrunk
from knotline.models.training.labels.common import TrainingError
from knotline.models.training.labels.sources import Source

Labelled = tuple[Image, Image]
"""A picture, and for each pixel `either` of the answers that are right."""
Size = tuple[int, int]
FindFace = Callable[[Image, Scale], NDArray[np.bool_]]

SCALE = Scale(1.0, 1.0)
KEPT_MM_PER_PX = 0.7
SMALLEST_DONOR_MM, SHORTEST_DONOR_MM, CRACK_STRIP_MM = 14, 60, 4


def face_finder(start: ModelFolder[Manifest] | None) -> FindFace:
    """Labels do not outline the face, so the starting map does. A first map needs a dark belt."""
    if start is None:
        return lambda image, _: cv2.medianBlur(image.max(axis=2), 5) > 55
    mapper = SurfaceMapper(ModelFolder.open(start.path, SurfaceManifest))

    def by_map(image: Image, scale: Scale) -> NDArray[np.bool_]:
        return cv2.resize(mapper.map(image, scale).shares[Surface.BACKGROUND], image.shape[1::-1]) < 128

    return by_map


@dataclass(frozen=True, eq=False)
class _Piece:
    image: Image
    truth: Image

    def warped(
        self, rng: np.random.Generator, size_px: Size, zoom: NDArray[np.floating], angle: float
    ) -> Labelled:
        """About any of its points, mirrored where it is too small."""
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        linear = turn @ np.diag(rng.choice([-1, 1], 2) * zoom)
        centre = np.array(self.truth.shape[::-1]) * (0.5 + rng.uniform(-0.15, 0.15, 2))
        warp = np.column_stack([linear, np.array(size_px) / 2 - linear @ centre])
        image, truth = (
            cv2.warpAffine(layer, warp, size_px, flags=flags, borderMode=cv2.BORDER_REFLECT)
            for layer, flags in ((self.image, cv2.INTER_LINEAR), (self.truth, cv2.INTER_NEAREST))
        )
        return image, truth

    def part(self, rows: slice, columns: slice) -> "_Piece":
        return _Piece(self.image[rows, columns], self.truth[rows, columns])

    def padded(self, rows: int, columns: int, mode: int) -> "_Piece":
        layers = (self.image, self.truth)
        return _Piece(*(cv2.copyMakeBorder(each, rows, rows, columns, columns, mode) for each in layers))


class RealWood:
    """Labelled frames, to draw pictures from at `SCALE`."""

    def __init__(self, find_face: FindFace, sources: Sequence[Source], kinds: Sequence[str]) -> None:
        self._frames: list[_Piece] = []
        self._wood: list[_Piece] = []
        self._knots: list[_Piece] = []
        self._cracks: list[Image] = []
        for source in sources:
            for frame in read_frames(source, kinds):
                self._add(frame, kinds, find_face)
        if not self._wood:
            raise TrainingError("no picture shows 50 mm by 100 mm of board, which the surface map needs")

    def frame(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        piece = self._frames[rng.integers(len(self._frames))]
        beside_belt = (piece.truth[:, [0, -1]] == either(Surface.BACKGROUND)).all()
        piece = piece.padded(0, 120, cv2.BORDER_REPLICATE)
        if beside_belt and rng.random() < 0.5:  # as where frames were joined
            piece.image[:, :120] = piece.image[:, -120:] = 0
        zoom = KEPT_MM_PER_PX * np.exp(rng.normal(0, 0.12) + rng.normal(0, 0.04, 2))
        return piece.warped(rng, size_px, zoom, rng.normal(0, 0.012))

    def wood(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        zoom = KEPT_MM_PER_PX * np.exp(rng.uniform(-0.35, 0.65) + rng.normal(0, 0.12, 2))
        angle = rng.normal(0, 0.25 if rng.random() < 0.2 else 0.03)
        return self._wood[rng.integers(len(self._wood))].warped(rng, size_px, zoom, angle)

    def knot(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        if not self._knots:
            return self.wood(rng, size_px)
        piece = self._knots[rng.integers(len(self._knots))]
        zoom = (
            2 * np.exp(rng.uniform(np.log(30), np.log(170)) + rng.normal(0, 0.15, 2)) / piece.truth.shape[1]
        )
        margin = round(max(size_px) / zoom.min() / 2)
        piece = piece.padded(margin, margin, cv2.BORDER_REPLICATE)
        return piece.warped(rng, size_px, zoom, rng.normal(0, 0.3))

    def crack(self, rng: np.random.Generator) -> Image:
        if not self._cracks:
            return np.zeros((1, 1), np.float32)
        strip = self._cracks[rng.integers(len(self._cracks))]
        size_mm = CRACK_STRIP_MM * rng.uniform(2, 8), len(strip) * np.exp(rng.uniform(-0.2, 0.8))
        return resampled(strip, *np.ceil(size_mm / SCALE.xy).astype(int).tolist())

    def _add(self, frame: LabelledFrame, kinds: Sequence[str], find_face: FindFace) -> None:
        for index, box in enumerate(frame.boxes_px):
            if is_knot(kind := kinds[frame.kinds[index]]) and kind != "knot_void":
                self._add_knot(frame, index, box)
            elif kind == "crack" and frame.outlined[index]:
                self._add_crack(frame, index, box)
        small = shrunk(frame, Scale(KEPT_MM_PER_PX, KEPT_MM_PER_PX))
        piece = _Piece(small.image, _truth(small, kinds, find_face(small.image, small.scale)))
        self._frames.append(piece)
        face = piece.truth & either(Surface.BACKGROUND) == 0
        columns = np.flatnonzero(face.mean(axis=0) > 0.97)
        if len(columns) * KEPT_MM_PER_PX > 50 and len(face) * KEPT_MM_PER_PX > 100:
            inner = slice(columns[0] + 2, columns[-1] - 1)
            if face[:, inner].mean() > 0.995:
                self._wood.append(piece.part(slice(None), inner))

    def _add_knot(self, frame: LabelledFrame, index: int, box: NDArray[np.floating]) -> None:
        size_px = box[2:] - box[:2]
        x0, y0, x1, y1 = np.concatenate([box[:2] - size_px / 2, box[2:] + size_px / 2]).astype(int)
        rows, columns = frame.instances.shape
        if size_px[0] * frame.scale.x < SMALLEST_DONOR_MM or min(x0, y0) < 0 or x1 > columns or y1 > rows:
            return
        size = np.ceil(2 * size_px * frame.scale.xy / 0.4).astype(int).tolist()
        image = cv2.resize(frame.image[y0:y1, x0:x1], size, interpolation=cv2.INTER_CUBIC)
        inside = cv2.resize((frame.instances[y0:y1, x0:x1] == index + 1).astype(np.float32), size) > 0.5
        if image[:, [0, -1]].max(axis=2).min() > 55:  # clear of the belt
            truth = np.where(inside, either(Surface.KNOT), either(Surface.WOOD)).astype(np.uint16)
            self._knots.append(_Piece(image, truth))

    def _add_crack(self, frame: LabelledFrame, index: int, box: NDArray[np.floating]) -> None:
        rows = slice(int(box[1]), int(box[3]))
        inside, green = frame.instances[rows] == index + 1, frame.image[rows, :, 1].astype(np.float32)
        if len(inside) * frame.scale.y < SHORTEST_DONOR_MM or not inside.any(axis=1).all():
            return
        # Labels are wider than their cracks, so the darkest pixels say where each row's middle is.
        darkest = np.where(inside, cv2.blur(green, (1, 7)), np.inf).argmin(axis=1)
        middle = ndimage.median_filter(darkest, 9)[:, None]
        across = np.linspace(-1, 1, 25)
        columns = (middle + across * CRACK_STRIP_MM / 2 / frame.scale.x).astype(np.float32)
        strip = cv2.remap(green, columns, np.indices(columns.shape, np.float32)[0], cv2.INTER_LINEAR)
        beside = cv2.blur(np.median(strip, axis=1, keepdims=True), (1, 15))
        darkening = ((1 - strip / np.maximum(beside, 1)).clip(0) * (2 - 2 * abs(across)).clip(0, 1)).astype(
            "f"
        )
        if beside.min() > 50 and np.median(darkening.max(axis=1)) > 0.18:
            self._cracks.append(resampled(darkening, len(across), round(len(strip) * frame.scale.y)))


def _truth(frame: LabelledFrame, kinds: Sequence[str], face: NDArray[np.bool_]) -> Image:
    # What is dark but has wood on both sides is face, and is not known to be sound.
    within = np.maximum.accumulate(face, axis=1) & np.maximum.accumulate(face[:, ::-1], axis=1)[:, ::-1]
    truth = np.where(within, either(Surface.WOOD), either(Surface.BACKGROUND)).astype(np.uint16)
    truth[within & ~face] = either(Surface.WOOD, Surface.GAP, Surface.HOLE, Surface.KNOT, Surface.WANE)
    for index, kind in enumerate(kinds[number] for number in frame.kinds):
        surface = SURFACE_OF_KIND.get(kind, Surface.KNOT if is_knot(kind) else Surface.WOOD)
        inside = (frame.instances == index + 1).view(np.uint8)
        truth[cv2.dilate(inside, np.ones((3, 3), np.uint8)) > 0] |= either(surface)
        if frame.outlined[index]:
            truth[inside > 0] = either(surface)
        else:
            truth[inside > 0] |= either(surface)
    return truth
