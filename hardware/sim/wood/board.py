"""A whole board from a seed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from knotline.grading.sides import SIDES, WIDE_SIDES, Side
from knotline.grading.types import Detection, Image, Scale
from knotline.hardware.sim.wood.grain import Grain
from knotline.hardware.sim.wood.layout import Layout
from knotline.hardware.sim.wood.paint import paint
from knotline.hardware.sim.wood.shapes import Defect, Knot
from knotline.hardware.sim.wood.through import through
from knotline.hardware.sim.wood.wane import Wane

WIDTHS_MM = (10.0, 600.0)
LENGTHS_MM = (10.0, 20_000.0)
THICKNESSES_MM = (40.0, 45.0, 35.0)
WANE_BELOW_QUALITY = 0.25  # it is over a tenth of a narrow side, which rejects a board
MAX_PIXELS = 400_000_000
MAX_COLUMNS = 30_000


@dataclass(frozen=True, eq=False)
class RenderedBoard:
    """The face alone, filling `image`. Its size is the image's: what was asked, to the nearest pixel."""

    image: Image
    defects: list[Detection]
    length_mm: float
    width_mm: float


def render_board(
    seed: int,
    scale: Scale,
    *,
    length_mm: float | None = None,
    width_mm: float | None = None,
    quality: float | None = None,
) -> RenderedBoard:
    """The top face of the board that `render_sides` draws."""
    return render_sides(seed, scale, ["top"], length_mm=length_mm, width_mm=width_mm, quality=quality)["top"]


def render_sides(
    seed: int,
    scale: Scale,
    sides: Sequence[Side] = SIDES,
    *,
    length_mm: float | None = None,
    width_mm: float | None = None,
    thickness_mm: float | None = None,
    quality: float | None = None,
) -> dict[Side, RenderedBoard]:
    """The same board for the same arguments, whatever the scale. The seed chooses what is left out.

    `quality` runs from 0 to 1. Under the default rules each quarter of that range gives mostly one grade:
    reject, III, II and I.
    """
    rng = np.random.default_rng(seed)
    drawn = rng.uniform(1800, 3000), rng.choice([100.0, 120.0, 140.0, 150.0]).item(), rng.random()
    length_mm = drawn[0] if length_mm is None else length_mm
    width_mm = drawn[1] if width_mm is None else width_mm
    quality = drawn[2] if quality is None else quality
    if not 0 <= quality <= 1:
        raise ValueError(f"quality must be from 0 to 1, not {quality}")
    thickness_mm = THICKNESSES_MM[seed % len(THICKNESSES_MM)] if thickness_mm is None else thickness_mm
    widths_mm = {side: width_mm if side in WIDE_SIDES else thickness_mm for side in sides}
    images = {side: blank(scale, widths_mm[side], length_mm) for side in sides}
    top_grain = Grain(rng, width_mm)
    top = Layout(rng, width_mm, length_mm, top_grain)
    top.add_natural(quality)
    continued = through(top.defects, top_grain.pith_x_mm, width_mm, thickness_mm)

    wane = None
    if quality < WANE_BELOW_QUALITY and set(sides) != {"top"} and rng.random() < 0.6:
        depth_mm = min(0.32 * (0.5 - quality) * width_mm + 2, 0.7 * thickness_mm)
        wane = Wane(rng, length_mm, depth_mm, top_grain.colour)

    drawn_sides = {}
    for side, image in images.items():
        grain, layout = top_grain, top
        if side != "top":
            own = np.random.default_rng([seed, SIDES.index(side)])
            grain = Grain(own, widths_mm[side])
            grain.colour = top_grain.colour
            layout = Layout(own, widths_mm[side], length_mm, grain)
            for defect in continued[side]:
                layout.add_given(defect)
            layout.add_small(own.poisson(5 * widths_mm[side] * length_mm / 1e6))
        defects = draw_face(image, scale, grain, layout.defects)
        defects += wane.draw(side, image, scale) if wane else []
        drawn_sides[side] = RenderedBoard(image, defects, len(image) * scale.y, image.shape[1] * scale.x)
    return drawn_sides


def draw_face(image: Image, scale: Scale, grain: Grain, defects: Sequence[Defect]) -> list[Detection]:
    grain.fill(image, scale, [defect for defect in defects if isinstance(defect, Knot)])
    return paint(image, scale, defects)


def blank(scale: Scale, width_mm: float, length_mm: float) -> Image:
    """An image to draw in, or a ValueError for a size that no board has or no memory holds."""
    for name, value, (low, high) in (("width", width_mm, WIDTHS_MM), ("length", length_mm, LENGTHS_MM)):
        if not low <= value <= high:
            raise ValueError(f"the {name} must be from {low:,.0f} to {high:,.0f} mm, not {value:g}")
    rows, columns = length_mm / scale.y, width_mm / scale.x
    if min(rows, columns) < 1 or columns > MAX_COLUMNS or rows * columns > MAX_PIXELS:
        raise ValueError(
            f"that scale gives {columns:,.0f} x {rows:,.0f} pixels; a picture has at least one, "
            f"at most {MAX_COLUMNS:,} across and at most {MAX_PIXELS:,} in all"
        )
    return np.zeros((round(rows), round(columns), 3), np.uint8)
