"""The four long sides of a board."""

from typing import Literal

Side = Literal["top", "bottom", "left", "right"]

WIDE_SIDES: tuple[Side, ...] = ("top", "bottom")
NARROW_SIDES: tuple[Side, ...] = ("left", "right")
SIDES = WIDE_SIDES + NARROW_SIDES
ROUND_THE_BOARD: tuple[Side, ...] = ("top", "left", "bottom", "right")

END_ERROR_MM = 20
"""How much two sides may differ in length because an end is not square."""
