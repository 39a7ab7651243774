"""Wood that no beam may hold. `size_mm` is a defect's extent across the board, and is drawn if not given."""

import cv2
import numpy as np

from knotline.grading.surface import Surface
from knotline.grading.types import Points
from knotline.hardware.sim.wood.conditions.materials import dark_belt
from knotline.hardware.sim.wood.conditions.scene import Scene
from knotline.hardware.sim.wood.texture import Field

_BROWN_BGR = np.array([0.5, 0.7, 1.0])


def split(scene: Scene, size_mm: float | None = None) -> None:
    """With the grain or slanting. With a `size_mm`, it runs from end to end."""
    _open(scene, _course_of_split(scene, size_mm), size_mm)


def real_split(scene: Scene, darkening: Field) -> None:
    """A photographed crack, opened wider. `darkening` is that crack made straight, at the scene's scale."""
    x_mm, y_mm = _course_of_split(scene, None).T
    off_px = (scene.x_mm - np.interp(scene.y_mm, y_mm, x_mm, np.inf, np.inf)) / scene.scale.x
    columns = (off_px + darkening.shape[1] / 2).clip(0, darkening.shape[1]).astype(np.float32)
    rows = np.broadcast_to(scene.y_mm / scene.scale.y, columns.shape).copy()
    mirrored = cv2.copyMakeBorder(darkening, 0, len(rows), 0, 0, cv2.BORDER_REFLECT)
    face = scene.face
    laid = cv2.remap(mirrored, columns, rows, cv2.INTER_LINEAR) * face
    scene.shade(-laid, _BROWN_BGR ** -scene.between(0, 0.25))
    # Fibres bridge a crack here and there, and it is one crack still.
    dark = cv2.morphologyEx((laid > 0.14).view(np.uint8), cv2.MORPH_CLOSE, np.ones((15, 3), np.uint8)) > 0
    scene.allow((abs(off_px) < darkening.shape[1] / 4 + 1) & face, Surface.GAP)
    scene.label(dark & face, Surface.GAP)


def _course_of_split(scene: Scene, size_mm: float | None) -> Points:
    start_mm, slope = scene.place(), scene.rng.normal(0, 0.25 if scene.chance(0.25) else 0.03)
    if size_mm:
        start_mm[0], slope = scene.edges_mm[0] + scene.between(0.3, 0.7) * scene.width_mm, 0
    elif scene.chance(0.3):
        start_mm[0], slope = (
            scene.rng.choice(np.add(scene.edges_mm, (1, -1) * scene.rng.uniform(4, 15, 2))),
            0,
        )
    ends_mm = [-5, scene.length_mm + 5]
    if not size_mm and scene.chance(0.3):
        ends_mm[scene.rng.integers(2)] = start_mm[1]
    y = np.arange(ends_mm[0], ends_mm[1], 2.0)
    x = start_mm[0] + slope * (y - start_mm[1]) + scene.size(0.2, 3) * scene.wander(y, scene.size(30, 150))
    return np.column_stack([x + scene.between(0, 0.4) * scene.wander(y, 4), y])


def cross_break(scene: Scene, size_mm: float | None = None) -> None:
    """A break or saw cut from one edge, jagged or straight."""
    reach_mm = size_mm or (
        scene.width_mm + 9 if scene.chance(0.6) else scene.between(25, scene.width_mm + 25)
    )
    side = scene.rng.integers(2)
    run_mm = np.arange(-3, reach_mm, 1.0)
    y = scene.place()[1] + scene.rng.normal(0, 0.7 if scene.chance(0.3) else 0.1) * (run_mm - reach_mm / 2)
    y += scene.size(0.1, 6) * scene.wander(run_mm, scene.size(2, 14)) + 2 * scene.wander(run_mm, 50)
    _open(scene, np.column_stack([scene.edges_mm[side] + run_mm * (1 - 2 * side), y]), None)


def _open(scene: Scene, course_mm: Points, width_mm: float | None) -> None:
    width_mm = width_mm or scene.size(0.5, 9)
    widths_mm = width_mm * (1 + scene.between(0, 0.3) * scene.noise(scene.size(5, 50))).clip(0.5)
    cover = scene.lines([course_mm], widths_mm) * scene.face
    depths = dark_belt(scene) if scene.chance(0.6) else scene.image * (_BROWN_BGR * scene.between(0.12, 0.4))
    if scene.conveyor is not None and width_mm > 1.5 and scene.chance(0.75):
        depths = scene.conveyor * scene.between(0.55, 1)
        depths *= 0.5 if abs(np.mean(cv2.mean(depths)[:3]) / scene.wood_bgr().mean() - 1) < 0.08 else 1
    # A crack that is shallow or full of dust is paler, and fades in places.
    filled = (scene.between(0.5, 0.8) + 0.2 * scene.noise(4, scene.size(3, 30))).clip(0.15, 1)
    scene.paint(cover * (filled if width_mm > 1.2 and scene.chance(0.25) else 1), depths)
    face = scene.face
    scene.allow(scene.grown(cover > 0.2, 2) & face, Surface.GAP)
    scene.label(scene.grown(cover > 0.2, 1 if width_mm < 4 else 0) & face, Surface.GAP)


def _from_an_edge(scene: Scene, depth_mm: float, length_mm: float) -> tuple[Field, Field]:
    """How far each pixel lies inside a bite out of one edge, and how far from that edge."""
    side = scene.rng.integers(2)
    inward_mm = (scene.x_mm - float(scene.edges_mm[side])) * int(1 - 2 * side)
    along = (scene.y_mm - float(scene.place()[1])) * (2 / length_mm)
    profile = 1 - np.minimum(abs(along), 2) ** scene.size(1, 6)
    wobble = scene.size(0.01, 0.12) * scene.wander(scene.y_mm, scene.size(8, 70))
    return depth_mm * (profile + wobble) - inward_mm + scene.size(0.1, 1.2) * scene.noise(3, 6), inward_mm


def wane(scene: Scene, size_mm: float | None = None) -> None:
    """The log's round surface: under bark, or peeled and with shreds of inner bark left on."""
    depth_mm = size_mm or scene.size(5, max(6, min(70, 0.6 * scene.width_mm)))
    inside_mm, inward_mm = _from_an_edge(scene, depth_mm, scene.size(120, 2500))
    across_mm = scene.size(1.5, 9)
    plates = scene.ragged(across_mm, across_mm * scene.size(0.5, 7))
    bark_bgr = scene.between(40, 150) * _BROWN_BGR ** scene.between(0.1, 1.4) * scene.rng.normal(1, 0.05, 3)
    look = scene.coloured((1 + scene.between(0.08, 0.4) * plates).clip(0.15), bark_bgr)
    if scene.chance(0.55):
        slope = (inward_mm / depth_mm).clip(0, 1) * scene.between(0, 0.25) + scene.between(0.58, 0.85)
        peeled = scene.blurred(scene.image, 1.2) * slope[..., None] * _BROWN_BGR ** scene.between(0, 0.5)
        across_mm = scene.size(4, 25)
        shreds = scene.ragged(across_mm, across_mm * scene.size(0.25, 4)) + 0.3 * scene.noise(4, 1.5)
        left = ((shreds + scene.between(-0.9, 0.9)) * scene.size(0.6, 3)).clip(0, 1)[..., None]
        look = peeled + left * (np.minimum(look, 0.7 * peeled) - peeled)
    face = scene.face
    scene.paint(scene.cover_of(inside_mm, scene.size(0.5, 3)) * face, look)
    scene.label((inside_mm > 0) & face, Surface.WANE)


def missing_wood(scene: Scene, size_mm: float | None = None) -> Field:
    """A notch, a torn edge or a lost corner. Gives the share of each pixel that shows the conveyor."""
    depth_mm = size_mm or scene.between(0.1, 0.8) * scene.width_mm
    inside_mm = _from_an_edge(scene, depth_mm, scene.size(12, 500))[0]
    if not size_mm and scene.chance(0.4):
        inside_mm += scene.between(0, 0.2) * depth_mm * scene.noise(scene.size(6, 20), scene.size(12, 40))
    lost = (inside_mm > 0) & scene.face
    scene.label(inside_mm > 0, Surface.BACKGROUND)
    # A narrow notch is also a gap, and a small one may be a lost knot.
    wide = scene.grown(~scene.grown(scene.face, 14), 14)
    scene.allow(lost & ~wide, Surface.GAP, Surface.HOLE)
    return scene.cover_of(inside_mm)


def hole(scene: Scene, size_mm: float | None = None) -> None:
    """One, or several of a size as bolts and insects leave them."""
    across_mm = size_mm or (scene.size(5, 25) if scene.chance(0.6) else scene.size(20, 90))
    along_mm, roughness = across_mm * scene.size(0.8, 1.6), max(0, scene.between(-0.08, 0.12))
    count = 1 if size_mm or across_mm > 25 else scene.rng.integers(1, 8)
    inside_mm = np.max([scene.blob(across_mm, along_mm, roughness) for _ in range(count)], axis=0)
    face = scene.face
    scene.shade(-scene.between(0, 0.5) * scene.cover_of(inside_mm + 1.5, 3) * face)
    seen_through = scene.conveyor is not None and scene.chance(0.5)
    scene.paint(scene.cover_of(inside_mm) * face, scene.conveyor if seen_through else dark_belt(scene))
    scene.label((inside_mm > 0) & face, Surface.HOLE, *[Surface.BACKGROUND] * (across_mm > 30))


def decay(scene: Scene, size_mm: float | None = None) -> None:
    """Brown rot, white rot or mould."""
    across_mm = size_mm or scene.size(14, 130)
    inside_mm = scene.blob(across_mm, across_mm * scene.size(1, 4), scene.between(0.05, 0.3))
    inside_mm += scene.between(0, 2.5) * scene.noise(2.5, 20)
    grain_mm = scene.size(1.2, 6)
    mottle = scene.ragged(grain_mm, grain_mm * scene.size(1, 6))
    cover = scene.cover_of(inside_mm, scene.size(1, 0.3 * across_mm)) * scene.face
    choice, wood_bgr = scene.rng.random(), scene.wood_bgr()
    if choice < 0.55:
        tone = scene.between(0.25, 0.62) * _BROWN_BGR ** scene.between(-0.3, 0.8)
        base = scene.image if scene.chance(0.5) else scene.blurred(scene.image, 4)
        look = base * scene.coloured((1 + scene.between(0.08, 0.35) * mottle).clip(0.2), tone)
        if scene.chance(0.35):  # brown rot cracks into cubes
            cracks = np.minimum(abs(scene.noise(30, 7)), abs(scene.noise(7, 40))) < 0.1
            look[cracks] *= 0.4
    elif choice < 0.72:
        bleached = np.full(3, wood_bgr.max() * scene.between(0.95, 1.2))
        pockets = (mottle + scene.between(0, 1)).clip(0, 1)[..., None]
        look = scene.image * scene.between(0.55, 0.85) * (1 - pockets) + bleached * pockets
        look[abs(scene.noise(12, 35)) < scene.between(0, 0.1)] *= 0.3  # the fungus's zone lines
    else:
        spores_bgr = scene.between(25, 110) * np.array([1, scene.between(1, 1.35), scene.between(0.7, 1.1)])
        colonies = (0.4 * scene.ragged(scene.size(1.2, 5)) + scene.between(0.45, 0.9)).clip(0, 1)[..., None]
        look = scene.image * (1 - colonies) + spores_bgr * colonies
    scene.paint(cover * scene.between(0.8, 1), look)
    scene.allow(cover > 0.2, Surface.DECAY)
    scene.label(cover > 0.55, Surface.DECAY)


def large_knot(scene: Scene, size_mm: float | None = None) -> None:
    """Round or oval, or the spike that a branch makes when it is sawn along its length."""
    across_mm = size_mm or scene.size(22, 170)
    spike = not size_mm and scene.chance(0.3)
    along_mm = across_mm * (scene.between(0.15, 0.4) if spike else scene.size(0.75, 1.5))
    centre_mm = np.array([sum(scene.edges_mm) / 2, scene.length_mm / 2]) if size_mm else scene.place()
    x_mm, y_mm = scene.axes(centre_mm, 0 if size_mm else scene.rng.normal(0, 0.35))
    x, y = x_mm * (2 / across_mm), y_mm * (2 / along_mm)
    if spike:
        y = y / (1 + scene.rng.choice([-0.6, 0.6]).item() * x.clip(-1, 1))
    radius = cv2.magnitude(x, y) + scene.between(0.01, 0.05) * scene.noise(across_mm / 4, along_mm / 4)
    heart = cv2.magnitude(x - scene.rng.normal(0, 0.12), y - scene.rng.normal(0, 0.12))
    age_mm = (heart + (radius - heart) * radius.clip(0, 1)) * (min(across_mm, along_mm) / 2)
    shade = 1 + scene.between(0.03, 0.14) * scene.wander(age_mm, scene.size(0.8, 3))
    shade += scene.between(0.02, 0.1) * scene.ragged(across_mm / 5) + scene.between(0, 0.06) * scene.noise(
        1.2
    )
    shade *= 1 - scene.between(0, 0.6) * np.exp(-((heart / scene.size(0.05, 0.5)) ** 2))
    if scene.chance(0.5):  # a dead knot lies in a ring of bark
        shade *= 1 - scene.between(0.2, 0.8) * np.exp(-(((radius - 0.95) / scene.size(0.03, 0.15)) ** 2))
    if scene.chance(0.4):
        rays = centre_mm + scene.rng.normal(0, 0.2, (3, 1, 2)) * (across_mm, along_mm) * [[0], [1]]
        shade *= 1 - 0.7 * scene.lines(list(rays), scene.size(0.5, 2))
    face, tone = scene.face, scene.between(0.35, 0.88) * _BROWN_BGR ** scene.between(0, 0.6)
    cover = scene.cover_of((1 - radius) * min(across_mm, along_mm) / 2, scene.size(0.8, 6)) * face
    scene.paint(cover, scene.coloured(shade, scene.wood_bgr() * tone))
    scene.label((radius < 1) & face, Surface.KNOT)
