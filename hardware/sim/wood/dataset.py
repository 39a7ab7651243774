"""Folders of labelled frames: images/NAME.jpg, masks/NAME.png and, where rendered, outlines/NAME.json."""

import json
from pathlib import Path

import cv2
import numpy as np
import PIL.Image

from grading.types import Image, Scale
from hardware.sim.wood.frames import Frame

FORMAT_VERSION = 1
_JPEG_MAX_PX = 65_500


def labelled_photos(folder: Path, suffixes: frozenset[str]) -> list[tuple[Path, Path]]:
    """Each picture of the folder with its mask, in name order."""
    photos = sorted(path for path in folder.glob("images/[!.]*") if path.suffix.lower() in suffixes)
    if not photos:
        raise ValueError(f"there are no pictures in {folder / 'images'}")
    masks = {path.stem: path for path in folder.glob("masks/*") if path.suffix.lower() == ".png"}
    for photo in photos:
        if photo.stem not in masks:
            raise ValueError(f"{photo} has no mask {folder / 'masks' / photo.stem}.png")
    return [(photo, masks[photo.stem]) for photo in photos]


def read_mask(path: Path, photo: Image) -> Image:
    with PIL.Image.open(path) as file:  # Pillow gives a palette's indices, where OpenCV gives its colours
        mask = np.asarray(file)
    if mask.shape != photo.shape[:2] or mask.max() > 255:
        raise ValueError(f"{path} must be one channel of values up to 255, the size of its picture")
    return mask.astype(np.uint8)


def write_frame(folder: Path, name: str, frame: Frame, scale: Scale, painted_on: str | None = None) -> None:
    if max(frame.mask.shape) > _JPEG_MAX_PX:
        raise ValueError(f"a JPEG holds {_JPEG_MAX_PX:,} pixels a side, not {max(frame.mask.shape):,}")
    outlines = {
        "version": FORMAT_VERSION,
        "mm_per_px": [scale.x, scale.y],
        "painted_on": painted_on,
        "defects": [{"kind": d.kind, "outline_px": d.outline_px.round(3).tolist()} for d in frame.defects],
    }
    # The picture comes last, so that an interrupted run leaves none without its labels.
    files = {
        f"outlines/{name}.json": json.dumps(outlines).encode(),
        f"masks/{name}.png": cv2.imencode(".png", frame.mask)[1].tobytes(),
        f"images/{name}.jpg": cv2.imencode(".jpg", frame.image, [cv2.IMWRITE_JPEG_QUALITY, 93])[1].tobytes(),
    }
    for relative, content in files.items():
        path = folder / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
