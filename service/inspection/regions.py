"""The parts of a face that the surface map does not take for sound wood, as outlines."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely

from knotline.grading.surface import Surface, SurfaceMap
from knotline.grading.types import Points
from knotline.models.outlines import bridged, level_lines
from knotline.service.inspection.face_finder import HALF, Cells, FoundFace

# Answers that are named together, and the least block of cells that a patch of them must hold.
_PATCHES = {
    (Surface.UNREADABLE,): 4,  # with its border, room for a knot of 10 mm
    (Surface.WANE,): 2,
    (Surface.DECAY,): 3,
    (Surface.KNOT, Surface.HOLE): 2,
}
_LINE = (Surface.GAP, Surface.JOINT)
_LEAST_SPAN_CELLS, _LEAST_MISSING_CELLS, _LEAST_UNNAMED_CELLS = 3, 3, 5
_LEAST_HOLE_CELLS = 4
_SURE = 0.8 * 255
# Cells across and along, and the most doubt that such an area may have. A larger one may have less.
_DOUBT_ALLOWED = {(13, 35): 0.3 * 255, (30, 120): 0.2 * 255, (40, 180): 0.08 * 255}
# A crack fades and comes back. Its faint stretches, and short breaks, count if they lead to a sure one.
_FAINT_LINE = 0.25 * 255
LEAST_LINE_SCORE = 0.5
_LINK_CELLS = (17, 3)
_LONG_PART_MM, _CLOSED_SHARE = 100.0, 0.15


@dataclass(frozen=True)
class Region:
    surface: Surface
    """`BACKGROUND` is missing wood."""
    score: float
    """The mean probability that it is not sound wood."""
    shape_mm: shapely.Polygon
    """On the face's own axes."""

    @property
    def size_mm(self) -> tuple[float, float]:
        """Across the board and along it."""
        left, top, right, bottom = self.shape_mm.bounds
        return right - left, bottom - top


def unsound_regions(surface: SurfaceMap, face: FoundFace) -> list[Region]:
    background = surface.shares[Surface.BACKGROUND]
    missing = _holding(face.missing, _LEAST_MISSING_CELLS)
    return [
        *_patches(surface, face),
        *_doubtful_areas(surface, face),
        *_lines(surface, face),
        *_regions(missing, background, (Surface.BACKGROUND,), surface, face),
    ]


def _patches(surface: SurfaceMap, face: FoundFace) -> Iterator[Region]:
    """Doubt between two bad answers is still no proof of sound wood, so their shares add up."""
    shares = [surface.share(*group) for group in (*_PATCHES, _LINE)]
    doubt = functools.reduce(cv2.add, shares)
    # The map may take a hole's rim for a gap. It is a hole all the same, however short.
    wide = _holding((surface.share(Surface.GAP, Surface.HOLE) > HALF).view(np.uint8), _LEAST_HOLE_CELLS)
    wide &= cv2.dilate((surface.shares[Surface.HOLE] > _FAINT_LINE).view(np.uint8), np.ones((7, 7), np.uint8))
    shares[-2], shares[-1] = cv2.add(shares[-2], shares[-1] * wide), shares[-1] * (1 - wide)
    unsound = np.flatnonzero((doubt > HALF) & face.cells.view(bool))
    # Neighbours vote, or a patch could fall into scraps of different names, each too small to count.
    winners = np.argmax([cv2.blur(share, (7, 7)).ravel()[unsound] for share in shares], axis=0)
    unnamed = np.zeros(doubt.shape, np.uint8)
    unnamed.ravel()[unsound] = 1
    for index, (group, side) in enumerate(_PATCHES.items()):
        if len(won := unsound[winners == index]):
            mask = np.zeros_like(unnamed)
            mask.ravel()[won] = 1
            kept = _holding(mask, side)
            unnamed[kept > 0] = 0
            yield from _regions(kept, doubt, group, surface, face)
    unnamed[shares[-1] > HALF] = 0
    yield from _regions(_holding(unnamed, _LEAST_UNNAMED_CELLS), doubt, (Surface.UNREADABLE,), surface, face)


def _doubtful_areas(surface: SurfaceMap, face: FoundFace) -> Iterator[Region]:
    """One cell in some doubt means little. A whole area in some doubt has not been shown to be sound."""
    share = surface.shares[Surface.UNREADABLE]
    unsure = cv2.threshold(share, _SURE, 0, cv2.THRESH_TOZERO_INV)[1]  # a sure patch has its own outline
    mask = np.zeros(share.shape, np.uint8)
    for cells, most in _DOUBT_ALLOWED.items():
        spread = cv2.blur(cv2.min(unsure, 3 * most), cells)  # so that one patch does not spoil a wide area
        mask |= _holding((spread > most).view(np.uint8) & face.cells, *cells)
    return _regions(mask, share, (Surface.UNREADABLE,), surface, face)


def _lines(surface: SurfaceMap, face: FoundFace) -> list[Region]:
    share = surface.share(*_LINE)
    # Where the map wavers between a gap and a harmless mark, the mark is no proof.
    share = cv2.add(share, np.minimum(surface.shares[Surface.MARK], cv2.add(share, share)))

    def over(level: float) -> list[Region]:
        cells = (share > level).view(np.uint8) & (face.cells | face.missing)
        linked = cv2.morphologyEx(cells, cv2.MORPH_CLOSE, np.ones(_LINK_CELLS, np.uint8))
        return list(_regions(linked, share, _LINE, surface, face))

    found = over(_FAINT_LINE)
    if doubtful := [line.shape_mm for line in found if line.score < LEAST_LINE_SCORE]:
        # Faint branches must not drag down the sure crack that they hang from.
        found += [line for line in over(HALF) if shapely.intersects(doubtful, line.shape_mm).any()]
    lines: list[Region] = []
    for line in sorted(found, key=lambda each: each.shape_mm.bounds[1]):
        earlier = next((each for each in lines if _continues(each, line)), None)
        if earlier is None:
            lines.append(line)
            continue
        shape = bridged([earlier.shape_mm.buffer(0.01, 1), line.shape_mm.buffer(0.01, 1)])
        longer = max(earlier, line, key=lambda each: each.size_mm[1])
        lines[lines.index(earlier)] = replace(longer, shape_mm=shape)
    return lines


def _continues(first: Region, second: Region) -> bool:
    """Two long cracks in one line are one, which runs closed for a stretch."""
    if (
        min(first.size_mm[1], second.size_mm[1]) < _LONG_PART_MM
        or min(first.score, second.score) < LEAST_LINE_SCORE
    ):
        return False
    across_mm, along_mm = np.ptp(shapely.shortest_line(first.shape_mm, second.shape_mm).coords, axis=0)
    return bool(
        along_mm < _CLOSED_SHARE * (first.size_mm[1] + second.size_mm[1]) and across_mm < 3 + along_mm / 12
    )


def _holding(mask: Cells, across: int, along: int | None = None) -> Cells:
    """The parts of a mask in which a block of this many cells fits."""
    block = np.ones((along or across, across), np.uint8)
    core = cv2.erode(mask, block, anchor=(0, 0), borderType=cv2.BORDER_CONSTANT, borderValue=0)
    return cv2.dilate(core, block, anchor=(across - 1, len(block) - 1))


def _regions(
    mask: Cells, doubt: Cells, group: tuple[Surface, ...], surface: SurfaceMap, face: FoundFace
) -> Iterator[Region]:
    for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(contour)
        if max(width, height) < _LEAST_SPAN_CELLS:
            continue
        left, top = max(x - 1, 0), max(y - 1, 0)
        box = np.s_[top : y + height + 1, left : x + width + 1]
        own = (
            cv2.drawContours(np.zeros_like(mask[box]), [contour], 0, 1, cv2.FILLED, offset=(-left, -top)) > 0
        )
        # The shares place the outline between cells; the mask says which cells are inside.
        level = doubt[box].astype(np.float32) / HALF - 1
        line: Points = max(level_lines(np.where(own, level.clip(0.2), level.clip(None, -0.2))), key=len)
        outline_mm = face.geometry.axes.to_mm((line + np.array([left, top])) * surface.cell_px)
        named = max(group, key=lambda each: int(surface.shares[each][box][own].sum()))
        # A line's score is that of its middle, so that the faint cells beside it do not count.
        inner = (
            np.where(own, doubt[box], 0).max(axis=int(height > width))[1:-1]
            if group == _LINE
            else doubt[box][own]
        )
        yield Region(named, float(inner.mean()) / 255, shapely.Polygon(outline_mm).simplify(0.3))
