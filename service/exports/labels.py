"""QA's corrections as training frames: a ZIP file of `images/` and `masks/` folders, one pair a scale."""

import io
import math
import zipfile
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from grading.types import KINDS, Image, Points
from service.images import BoardImage, encode_jpeg
from service.store import ImageGone, Store
from service.store.types import LabelledFace

FRAME_MM = 300
OWN_KIND = 255  # a kind that the bundled models do not have
_SHIFT = 4  # fractional bits of OpenCV's fixed-point drawing


class _Spout(io.RawIOBase):
    """A file that cannot seek, so that `zipfile` writes straight through it."""

    def __init__(self) -> None:
        self.written: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.written.append(bytes(data))
        return len(data)

    def drain(self) -> bytes:
        data, self.written = b"".join(self.written), []
        return data


def training_archive(faces: Iterable[LabelledFace], store: Store) -> Iterator[bytes]:
    spout = _Spout()
    with zipfile.ZipFile(spout, "w") as archive:
        for face in faces:
            try:
                for name, data in _files(face, _corrected_outlines(face, store), store.image(face.id)):
                    archive.writestr(name, data)
                    yield spout.drain()
            except ImageGone as cause:
                archive.writestr(f"left-out/{face.id}.txt", f"{cause}\n")
    yield spout.drain()


def _corrected_outlines(face: LabelledFace, store: Store) -> list[Points]:
    found = store.get(face.id).defects  # a defect marked as wrong is no longer among the labels
    return [
        np.array(each.outline_px if each.defect is None else found[each.defect].outline_px)
        for each in face.corrections
    ]


def _files(face: LabelledFace, corrected: list[Points], picture: BoardImage) -> Iterator[tuple[str, bytes]]:
    """Only frames that hold a correction: QA may not have looked at the rest of the board."""
    assert face.mm_per_px
    turned = face.along == "x"
    order = slice(None, None, -1 if turned else 1)  # into (across, along), the order that training takes
    across_mm, along_mm = face.mm_per_px[order]
    columns, rows = [picture.width_px, picture.height_px][order]
    frame_rows = math.ceil(rows / max(1, round(rows * along_mm / FRAME_MM)))
    spans = [outline[:, order][:, 1] // frame_rows for outline in corrected]
    folder = f"{across_mm:.4g}x{along_mm:.4g}"
    for number in sorted({n for span in spans for n in range(int(span.min()), int(span.max()) + 1)}):
        top = number * frame_rows
        if not 0 <= top < rows:
            continue
        bottom = top + frame_rows
        frame = picture.region((top, 0, bottom, columns) if turned else (0, top, columns, bottom))
        frame = cv2.transpose(frame) if turned else frame
        mask = _mask(face, frame, order, top)
        yield f"{folder}/images/{face.id}-{number}.jpg", encode_jpeg(frame, 97)
        yield f"{folder}/masks/{face.id}-{number}.png", cv2.imencode(".png", mask)[1].tobytes()


def _mask(face: LabelledFace, frame: Image, order: slice, top: int) -> Image:
    mask = np.zeros(frame.shape[:2], np.uint8)
    outlines = [(label.kind, np.array(label.outline_px, np.float32)[:, order]) for label in face.labels]
    # Largest first, so that a knot inside a stain keeps its own pixels.
    for kind, outline in sorted(outlines, key=lambda each: -cv2.contourArea(each[1].copy())):
        points = ((outline - (0.5, top + 0.5)) * 2**_SHIFT).round().astype(np.int32)
        cv2.fillPoly(mask, [points], (KINDS.index(kind) + 1 if kind in KINDS else OWN_KIND,), shift=_SHIFT)
    return mask
