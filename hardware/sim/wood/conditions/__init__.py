"""Conditions that any picture of wood can be put into: damage, a poor view, and harmless changes."""

from collections.abc import Callable

import numpy as np

from knotline.grading.surface import Surface, either
from knotline.grading.types import Image, Scale
from knotline.hardware.sim.wood.conditions import damage, harmless, hidden
from knotline.hardware.sim.wood.conditions.materials import BACKGROUNDS
from knotline.hardware.sim.wood.conditions.scene import Scene

MARGIN_MM = 15

SIZED: dict[str, Callable[[Scene, float | None], object]] = {
    "split": damage.split,
    "break": damage.cross_break,
    "wane": damage.wane,
    "missing_wood": damage.missing_wood,
    "hole": damage.hole,
    "decay": damage.decay,
    "large_knot": damage.large_knot,
    "covered": hidden.covered,
    "glare": hidden.glare,
    "deep_shadow": hidden.deep_shadow,
    "blur": hidden.blur,
    "haze": hidden.haze,
    "coarse_texture": hidden.coarse_texture,
}
HARMLESS: dict[str, Callable[[Scene], None]] = {
    "crayon": harmless.crayon,
    "stamp": harmless.stamp,
    "sawdust": harmless.sawdust,
    "damp": harmless.damp,
    "saw_marks": harmless.saw_marks,
    "thin_veil": harmless.thin_veil,
    "uneven_light": harmless.uneven_light,
    "other_lamp": harmless.other_lamp,
}


def in_condition(
    face: Image,
    scale: Scale,
    condition: str | None,
    size_mm: float | None = None,
    *,
    background: str = "dark",
    seed: int = 0,
) -> Image:
    """A face that fills its picture, edited and laid on a conveyor with `MARGIN_MM` all round."""
    x, y = (round(MARGIN_MM / px_mm) for px_mm in (scale.x, scale.y))
    wood = np.full(face.shape[:2], either(Surface.WOOD), np.uint16)
    truth = np.pad(wood, ((y, y), (x, x)), constant_values=either(Surface.BACKGROUND))
    scene = Scene.of(np.pad(face, ((y, y), (x, x), (0, 0))), scale, np.random.default_rng([seed, 0]), truth)
    scene.conveyor = conveyor = BACKGROUNDS[background](scene)
    scene.paint(~scene.face, conveyor)
    scene.rng = np.random.default_rng([seed, 1])
    if condition in HARMLESS:
        HARMLESS[condition](scene)
    elif condition:
        SIZED[condition](scene, size_mm)
    if condition == "missing_wood":
        scene.paint(~scene.face, conveyor)
    return scene.pixels()
