"""A board as plain numbers: all that grading and cutting need, and its packed form for storage."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from knotline.grading.sides import Side

PER_MM = 100
"""Tables hold whole hundredths of a mm (or mm²), so that a sum at a limit is exactly at it."""

MAX_LENGTH_MM = 20_000

GRAIN_RUN = 7
"""A crack that moves 1 mm across in more than this many along is taken to follow the grain."""

_SIZES = ("start", "end", "left", "right", "size", "width", "area", "reach")
ROW = np.dtype([("kind", "u1"), ("is_knot", "?")] + [(column, "<i4") for column in _SIZES])
_ROW_1 = np.dtype(ROW.descr[:-1])
Rows = NDArray[Any]

_FORMAT = 2
_SIDE_CODES: tuple[Side | None, ...] = (None, "top", "bottom", "left", "right")
_HEADER = struct.Struct("<BiiH")  # format, length, width, bytes of kind names; then names, rows and side


def is_knot(kind: str) -> bool:
    """True of the built-in knots and voids, and of a mill's own kinds such as `spike_knot`."""
    return "knot" in kind.lower()


class Placed(Protocol):
    along_mm: tuple[float, float]
    across_mm: tuple[float, float]


class MeasuredDefect(Placed, Protocol):
    """The fields of a record's defect that grading reads."""

    kind: str
    size_mm: float
    width_mm: float
    area_mm2: float
    part_of: int | None
    reach_mm: float | None


@dataclass(frozen=True, eq=False)
class MeasuredFace:
    """One face. `rows` has a `ROW` for each defect, by rising `start`; `kind` indexes `kinds`."""

    length: int
    width: int
    kinds: tuple[str, ...]
    rows: Rows
    side: Side | None = None
    """A face whose side was not given is taken to be a wide one."""
    faint_knots: Sequence[Placed] = ()
    """They count only `at_worst`, and are not packed."""

    @property
    def is_narrow(self) -> bool:
        return self.side in ("left", "right")

    @classmethod
    def of(
        cls,
        length_mm: float,
        width_mm: float,
        defects: Sequence[MeasuredDefect],
        side: Side | None = None,
        faint_knots: Sequence[Placed] = (),
    ) -> Self:
        kinds = tuple(sorted({defect.kind for defect in defects}))
        rows = np.zeros(len(defects), ROW)
        rows["kind"] = [kinds.index(defect.kind) for defect in defects]
        rows["is_knot"] = [is_knot(defect.kind) and defect.part_of is None for defect in defects]
        numbers = [(*d.along_mm, *d.across_mm, d.size_mm, d.width_mm, d.area_mm2) for d in defects]
        for column, values in zip(_SIZES[:-1], np.reshape(numbers, (-1, 7)).T, strict=True):
            rows[column] = np.rint(values * PER_MM)
        rows["reach"] = _reach_of_boxes(rows, kinds)
        for part, defect in zip(rows, defects, strict=True):
            if defect.reach_mm is not None:
                part["reach"] = round(defect.reach_mm * PER_MM)
        for part, defect in zip(rows, defects, strict=True):
            if defect.part_of is not None:
                _absorb(rows[defect.part_of], part)
        length, width = round(length_mm * PER_MM), round(width_mm * PER_MM)
        # Every defect lies on the board and has some extent, or a limit of zero would not see it.
        rows["start"] = rows["start"].clip(0, length - 1)
        rows["end"] = rows["end"].clip(rows["start"] + 1, length)
        rows["size"] = rows["size"].clip(1)
        rows["reach"] = rows["reach"].clip(1)
        return cls(length, width, kinds, rows[np.argsort(rows["start"], kind="stable")], side, faint_knots)

    def at_worst(self, place_error_mm: float) -> Self:
        """With its faint knots, and with each defect reaching that much further along the board."""
        faint = np.zeros(len(self.faint_knots), ROW)
        boxes = np.reshape([(*knot.along_mm, *knot.across_mm) for knot in self.faint_knots], (-1, 4))
        faint["start"], faint["end"], faint["left"], faint["right"] = np.rint(boxes * PER_MM).T
        across, along = faint["right"] - faint["left"], faint["end"] - faint["start"]
        faint["kind"], faint["is_knot"], faint["size"] = len(self.kinds), True, np.maximum(across, along)
        faint["width"] = faint["reach"] = across
        faint["area"] = np.pi / 4 * across * along / PER_MM
        rows, error = np.concatenate([self.rows, faint]), round(place_error_mm * PER_MM)
        rows["start"] = (rows["start"] - error).clip(0, self.length - 1)
        rows["end"] = (rows["end"] + error).clip(rows["start"] + 1, self.length)
        by_start = rows[np.argsort(rows["start"], kind="stable")]
        return replace(self, kinds=(*self.kinds, "live_knot"), rows=by_start, faint_knots=())

    def pack(self) -> bytes:
        """34 bytes a defect. The first byte is the format's version."""
        names = "\0".join(self.kinds).encode()
        header = _HEADER.pack(_FORMAT, self.length, self.width, len(names))
        return header + names + self.rows.tobytes() + bytes([_SIDE_CODES.index(self.side)])

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        version, length, width, name_bytes = _HEADER.unpack_from(packed)
        if version not in (1, _FORMAT):
            raise ValueError(f"these measurements have format {version}; this release reads up to {_FORMAT}")
        rows_at = _HEADER.size + name_bytes
        kinds = tuple(packed[_HEADER.size : rows_at].decode().split("\0")) if name_bytes else ()
        if version == _FORMAT:
            return cls(length, width, kinds, np.frombuffer(packed[rows_at:-1], ROW), _SIDE_CODES[packed[-1]])
        short = np.frombuffer(packed, np.uint8, offset=rows_at).reshape(-1, _ROW_1.itemsize)
        padded = np.zeros((len(short), ROW.itemsize), np.uint8)
        padded[:, : _ROW_1.itemsize] = short
        rows = padded.view(ROW)[:, 0]
        rows["reach"] = _reach_of_boxes(rows, kinds)
        return cls(length, width, kinds, rows)


def faces_of(board: MeasuredFace | Sequence[MeasuredFace]) -> Sequence[MeasuredFace]:
    return [board] if isinstance(board, MeasuredFace) else board


def _reach_of_boxes(rows: Rows, kinds: tuple[str, ...]) -> NDArray[Any]:
    """Where no reach was measured: the extent across, but a crack along the grain has only its width."""
    across = rows["right"] - rows["left"]
    if "crack" not in kinds:
        return across
    along_grain = (rows["kind"] == kinds.index("crack")) & (across * GRAIN_RUN < rows["end"] - rows["start"])
    return np.where(along_grain, rows["width"], across)


def _absorb(knot: Any, part: Any) -> None:
    """Outlines that touch are one knot: its row grows to hold them all."""
    for low, high in (("start", "end"), ("left", "right")):
        knot[low], knot[high] = min(knot[low], part[low]), max(knot[high], part[high])
    knot["width"] = knot["reach"] = knot["right"] - knot["left"]
    knot["size"] = max(knot["size"], part["size"], knot["width"], knot["end"] - knot["start"])
