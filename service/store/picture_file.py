"""A board's picture: JPEG tiles in one ZIP file, encoded as the rows arrive and read back at any zoom.

One JPEG stops at 65,500 rows and has to be decoded from its start, so a picture is cut into tiles. It is kept
at full size and at one eighth; the JPEG decoder itself supplies the halvings in between and below.
"""

import hashlib
import io
import json
import math
import zipfile
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from knotline.grading.messages import Message
from knotline.grading.types import Image

FORMAT, SMALL_FORMAT = 1, 2
"""A small picture has only the tiles at one eighth."""
TILE_ROWS = 512
TILE_COLUMNS = 4096
OVERVIEW_STEP = 8
MAX_REGION_PIXELS = 32_000_000
MAX_REGION_SIDE_PX = 65_500

_DECODE_FLAGS = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels of the full-size picture."""


class RegionError(ValueError):
    """The region asked for is outside the picture, or too large to send."""


def encode_jpeg(image: Image, quality: int = 85) -> bytes:
    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


class BoardImage:
    """A finished picture, in memory or in a file. Safe to share between threads."""

    def __init__(self, source: bytes | Path) -> None:
        self._source = source
        with self._open() as archive:
            manifest = json.loads(archive.read("manifest.json"))
        if manifest["format"] > SMALL_FORMAT:
            raise ValueError(
                Message("picture format {format} needs a newer Knotline", format=manifest["format"])
            )
        self.is_small: bool = manifest["format"] == SMALL_FORMAT
        self.width_px: int = manifest["width_px"]
        self.height_px: int = manifest["height_px"]

    @property
    def data(self) -> bytes:
        return self._source.read_bytes() if isinstance(self._source, Path) else self._source

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    def region(self, box_px: Box | None = None, zoom: float = 1.0) -> Image:
        """The part of the box that lies in the picture, at `zoom` output pixels for each stored one."""
        left, top, right, bottom = box_px or (0, 0, self.width_px, self.height_px)
        left, top = max(left, 0), max(top, 0)
        right, bottom = min(right, self.width_px), min(bottom, self.height_px)
        if left >= right or top >= bottom:
            raise RegionError(
                Message(
                    "the region is outside the picture of {width_px}x{height_px} px",
                    width_px=self.width_px,
                    height_px=self.height_px,
                )
            )
        if not 0 < zoom <= 64:
            raise RegionError(Message("zoom must be above 0 and at most 64, not {zoom}", zoom=zoom))
        size = max(1, round((right - left) * zoom)), max(1, round((bottom - top) * zoom))
        if size[0] * size[1] > MAX_REGION_PIXELS or max(size) > MAX_REGION_SIDE_PX:
            raise RegionError(
                Message(
                    "{width}x{height} px is over the limit of {max_region_pixels} pixels and "
                    "{max_region_side_px} a side: ask for a smaller region or zoom",
                    width=size[0],
                    height=size[1],
                    max_region_pixels=f"{MAX_REGION_PIXELS:,}",
                    max_region_side_px=f"{MAX_REGION_SIDE_PX:,}",
                )
            )
        coarse = self._read((left, top, right, bottom), zoom)
        return cv2.resize(coarse, size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_NEAREST_EXACT)

    def overview(self, longest_side_px: int = 2048) -> Image:
        """The whole picture, never enlarged."""
        return self.region(zoom=min(1.0, longest_side_px / max(self.width_px, self.height_px)))

    def shrunk(self) -> BoardImage:
        """A small picture, which answers to the same coordinates. No tile is encoded again."""
        file, folder = io.BytesIO(), f"{OVERVIEW_STEP if self._has_overview else 1}/"
        with self._open() as archive, zipfile.ZipFile(file, "w") as small:
            for name in archive.namelist():
                if name.startswith(folder):
                    small.writestr(zipfile.ZipInfo(name), archive.read(name))
            _write_manifest(small, SMALL_FORMAT, self.width_px, self.height_px)
        return BoardImage(file.getvalue())

    @property
    def _has_overview(self) -> bool:
        return min(self.width_px, self.height_px) >= OVERVIEW_STEP

    def _read(self, box_px: Box, zoom: float) -> Image:
        """The box at the coarsest power-of-two step that still has as many pixels as `zoom` asks for."""
        level = OVERVIEW_STEP if self._has_overview and (self.is_small or zoom * OVERVIEW_STEP <= 1) else 1
        reduction = max(r for r in _DECODE_FLAGS if r == 1 or zoom * level * r <= 1)
        step = level * reduction

        def span(start_px: int, end_px: int, size_px: int) -> tuple[int, int]:
            end = min(math.ceil(end_px / step), math.ceil(size_px // level / reduction))
            return min(start_px // step, end - 1), end

        left, right = span(box_px[0], box_px[2], self.width_px)
        top, bottom = span(box_px[1], box_px[3], self.height_px)
        rows, columns = TILE_ROWS // reduction, TILE_COLUMNS // reduction
        out = np.empty((bottom - top, right - left, 3), np.uint8)
        with self._open() as archive:
            for y in range(top - top % rows, bottom, rows):
                for x in range(left - left % columns, right, columns):
                    jpeg = archive.read(_tile_name(level, y // rows, x // columns))
                    tile = cv2.imdecode(np.frombuffer(jpeg, np.uint8), _DECODE_FLAGS[reduction])
                    if tile is None:
                        raise ValueError(Message("a tile of the picture is damaged"))
                    part = tile[max(top - y, 0) : bottom - y, max(left - x, 0) : right - x]
                    out[max(y - top, 0) : y + rows - top, max(x - left, 0) : x + columns - left] = part
        return out

    def _open(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(self._source if isinstance(self._source, Path) else io.BytesIO(self._source))


class StripEncoder:
    """Takes a picture a few rows at a time, and holds no more than one strip of it unencoded."""

    def __init__(self, quality: int = 85) -> None:
        self._file = io.BytesIO()
        self._archive = zipfile.ZipFile(self._file, "w")
        self._overview = _Level(self._archive, OVERVIEW_STEP, quality, None)
        self._full = _Level(self._archive, 1, quality, self._overview)
        self._width_px = 0
        self._height_px = 0

    def feed(self, rows: Image) -> None:
        """Adds rows of constant width. The caller may reuse the array afterwards."""
        if self._height_px and rows.shape[1] != self._width_px:
            raise ValueError(f"rows are {rows.shape[1]} px wide, but earlier ones were {self._width_px}")
        self._width_px = rows.shape[1]
        self._height_px += len(rows)
        self._full.feed(rows)

    def finish(self) -> BoardImage:
        if not (self._width_px and self._height_px):
            raise ValueError("a picture needs at least one pixel")
        self._full.flush()
        self._overview.flush()
        _write_manifest(self._archive, FORMAT, self._width_px, self._height_px)
        self._archive.close()
        return BoardImage(self._file.getvalue())


def encode_image(image: Image, quality: int = 85) -> BoardImage:
    encoder = StripEncoder(quality)
    encoder.feed(image)
    return encoder.finish()


def _write_manifest(archive: zipfile.ZipFile, format: int, width_px: int, height_px: int) -> None:
    manifest = {"format": format, "width_px": width_px, "height_px": height_px}
    archive.writestr(zipfile.ZipInfo("manifest.json"), json.dumps(manifest))


def _tile_name(level: int, row: int, column: int) -> str:
    return f"{level}/{row:05d}-{column:02d}.jpg"


class _Level:
    """Gathers rows into strips, writes each strip's tiles, and hands it on, shrunk, to the coarser level."""

    def __init__(self, archive: zipfile.ZipFile, step: int, quality: int, coarser: _Level | None) -> None:
        self._archive, self._step, self._quality, self._coarser = archive, step, quality, coarser
        self._strip: Image | None = None
        self._rows_held = 0
        self._strips_written = 0

    def feed(self, rows: Image) -> None:
        while len(rows):
            taken, rows = rows[: TILE_ROWS - self._rows_held], rows[TILE_ROWS - self._rows_held :]
            if len(taken) == TILE_ROWS:
                self._write(taken)
                continue
            if self._strip is None:
                self._strip = np.empty((TILE_ROWS, *taken.shape[1:]), np.uint8)
            self._strip[self._rows_held : self._rows_held + len(taken)] = taken
            self._rows_held += len(taken)
            if self._rows_held == TILE_ROWS:
                self.flush()

    def flush(self) -> None:
        if self._strip is not None and self._rows_held:
            self._write(self._strip[: self._rows_held])
            self._rows_held = 0

    def _write(self, strip: Image) -> None:
        for column, x in enumerate(range(0, strip.shape[1], TILE_COLUMNS)):
            # A bare ZipInfo has a fixed date, so the same pixels give the same hash.
            name = zipfile.ZipInfo(_tile_name(self._step, self._strips_written, column))
            self._archive.writestr(name, encode_jpeg(strip[:, x : x + TILE_COLUMNS], self._quality))
        self._strips_written += 1
        rows, columns = (size - size % OVERVIEW_STEP for size in strip.shape[:2])
        if self._coarser and rows and columns:
            small = strip[:rows, :columns]
            # OpenCV vectorises an exact halving, so three of them beat one reduction by eight.
            while len(small) * OVERVIEW_STEP > rows:
                small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._coarser.feed(small)
