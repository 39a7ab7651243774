"""Whether a board was properly seen. Each check gives the cause in words, or nothing."""

from grading.board import MAX_LENGTH_MM
from grading.measure import Defect
from grading.types import Scale
from service.inspection.finder import Sighting
from service.inspection.survey import Grid
from service.records import Along

NO_BOARD = "no board in the picture: nothing stands out from the belt"
FEWEST_CELLS = 8

COARSEST_MM_PER_PX = 1.0
FINEST_MM_PER_PX = 0.005
# Boards are 50 to 600 mm wide; these leave room for undersize and for a wide board's skew.
NARROWEST_MM, WIDEST_MM = 30, 700
SHORTEST_MM = 40
WIDEST_PICTURE_MM = 3000
DIMMEST_LEVEL = 45


def unfit_picture(scale: Scale, columns: int, rows: int) -> str | None:
    across_mm, along_mm = columns * scale.x, rows * scale.y
    if (coarsest := max(scale.x, scale.y)) > COARSEST_MM_PER_PX:
        return (
            f"{coarsest:g} mm per pixel is too coarse to show small defects; "
            f"the limit is {COARSEST_MM_PER_PX:g}"
        )
    if across_mm < NARROWEST_MM or min(scale.x, scale.y) < FINEST_MM_PER_PX:
        return f"the picture measures {across_mm:,.3g} by {along_mm:,.3g} mm, too little for a board: check the scale"
    if across_mm > WIDEST_PICTURE_MM:
        return (
            f"the picture is {across_mm:,.0f} mm across the board: check the scale and the board's direction"
        )
    if along_mm > MAX_LENGTH_MM:
        return f"the picture is over {MAX_LENGTH_MM:,} mm long: check the scale"
    return None


def unseen_sides(sighting: Sighting, along: Along) -> str:
    """Such as `both ends and its left edge`; empty for a whole board."""
    edge_names = ("its left edge", "its right edge") if along == "y" else ("its top edge", "its bottom edge")
    words = []
    for seen, names, both in (
        (sighting.ends_seen, ("its head", "its tail"), "both ends"),
        (sighting.edges_seen, edge_names, "both edges"),
    ):
        if not all(seen):
            words.append(names[seen.index(False)] if any(seen) else both)
    return " and ".join(words)


def first_fault(
    sighting: Sighting, red: Grid, colour: Grid, defects: list[Defect], along: Along
) -> str | None:
    """The checks run from the most basic on, since each fault would also trip those after it."""
    if sighting.wood_level < DIMMEST_LEVEL:
        return f"the picture is too dark to show a board (brightness {sighting.wood_level:.0f} of 255)"
    return _misshapen(sighting)


def _misshapen(sighting: Sighting) -> str | None:
    face = sighting.face
    if sighting.boards > 1:
        return f"the picture shows {sighting.boards} boards, or one with a dark gap in it"
    if sighting.straight_share < 0.5:
        return "what the picture shows is not shaped like a board: its edges are not parallel"
    if not NARROWEST_MM <= face.width_mm <= WIDEST_MM:
        return (
            f"the board measures {face.width_mm:,.0f} mm across, outside {NARROWEST_MM} to {WIDEST_MM} mm: "
            "check the scale"
        )
    if face.length_mm < SHORTEST_MM:
        return f"only {face.length_mm:.0f} mm of board is in the picture; grading takes {SHORTEST_MM} mm"
    return None
