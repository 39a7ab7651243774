"""Things that are not wood, for conveyors and for whatever lies on a board."""

import cv2
import numpy as np

from knotline.hardware.sim.wood.conditions.scene import Scene
from knotline.hardware.sim.wood.texture import Field

CARDBOARD_BGR = (105, 150, 185)


def any_colour(scene: Scene) -> Field:
    choice = scene.rng.random()
    if choice < 0.35:
        return scene.rng.uniform(10, 250, 3)
    if choice < 0.6:
        return scene.between(15, 250) * scene.rng.normal(1, 0.05, 3)
    # Cardboard, leather and skin have the colours of wood.
    base = scene.wood_bgr() if choice < 0.85 else np.array(CARDBOARD_BGR)
    return base * scene.between(0.55, 1.25) * scene.rng.normal(1, 0.1, 3)


def material(scene: Scene, bgr: Field | None = None) -> Field:
    """A picture of paper, rubber, cloth, concrete, corrugated card, mesh or print."""
    bgr = any_colour(scene) if bgr is None else bgr
    shade = 1 + scene.size(0.005, 0.1) * scene.noise(scene.size(15, 150))
    if scene.chance(0.6):
        shade += scene.size(0.005, 0.16) * scene.ragged(scene.size(1, 14))
    if scene.chance(0.3):
        shade += scene.size(0.01, 0.2) * scene.noise(1)
    if scene.chance(0.3):
        angle = scene.rng.choice(np.array([0, np.pi / 2, scene.between(0, np.pi)]))
        across, along = scene.axes(np.zeros(2), angle)
        pitch = scene.size(3, 40) / (2 * np.pi)
        waves = np.sin(across / pitch) * (np.sin(along / pitch) if scene.chance(0.5) else 1)
        shade += scene.size(0.03, 0.6) * (waves * scene.size(1, 12)).clip(-1, 1)
    if scene.chance(0.12):  # a mesh, bright on dark or dark on bright
        across, along = scene.axes(np.zeros(2), scene.rng.choice(np.array([0, np.pi / 4])))
        pitch = scene.size(4, 25) / (2 * np.pi)
        wires = np.maximum(np.cos(across / pitch), np.cos(along / pitch)) - scene.between(0.4, 0.9)
        shade *= 1 - scene.between(0.5, 0.9) * (scene.rng.choice([-6, 6]) * wires + 0.5).clip(0, 1)
    if scene.chance(0.15):
        shade -= scene.between(-0.3, 0.7) * (scene.noise(scene.size(1.5, 5)) > scene.between(1, 2.2))
    picture = scene.coloured(shade, bgr)
    if scene.chance(0.05):
        picture += scene.size(8, 70) * cv2.merge([scene.noise(scene.size(1, 4)) for _ in range(3)])
    return picture


def twisted_fibres(scene: Scene) -> Field:
    """Rope, which has nearly the wood's colour."""
    places_mm, _ = scene.axes(np.zeros(2), scene.rng.choice([-1, 1]) * scene.between(0.5, 1.3))
    strands = abs(np.sin(np.pi * places_mm / scene.size(4, 16) + 0.3 * scene.noise(20))) - 0.64
    shade = 1 + scene.between(0.2, 0.7) * strands + scene.size(0.01, 0.08) * scene.noise(1.2)
    return scene.coloured(shade, scene.wood_bgr() * scene.between(0.7, 1.1) * scene.rng.normal(1, 0.08, 3))


def dark_belt(scene: Scene) -> Field:
    wear = 1 + scene.between(0, 0.2) * scene.noise(5, 120) + scene.between(0, 0.15) * scene.noise(1.5)
    return scene.coloured(wear, scene.between(3, 34) * scene.rng.normal(1, 0.15, 3))


def pale_belt(scene: Scene) -> Field:
    return material(scene, scene.between(170, 255) * scene.rng.normal(1, 0.025, 3))


def grey_belt(scene: Scene) -> Field:
    return material(scene, scene.between(55, 170) * scene.rng.normal(1, 0.05, 3))


def dusty_belt(scene: Scene) -> Field:
    drifts = scene.ragged(scene.size(3, 30), scene.size(6, 150)) + scene.between(0, 1) * scene.noise(1.2)
    dust = (scene.between(0.1, 0.55) + scene.size(0.02, 0.25) * drifts).clip(0, 0.85)
    return dark_belt(scene) + scene.coloured(dust, scene.wood_bgr() * scene.rng.normal(0.9, 0.08, 3))


def rollers(scene: Scene) -> Field:
    """Or slats, or chains that run with the board."""
    places_mm = scene.y_mm if scene.chance(0.8) else scene.x_mm
    phase = (places_mm / scene.size(25, 200) + scene.rng.random()) % 1 / scene.between(0.25, 0.9)
    shine = np.sin(np.pi * phase.clip(0, 1)).clip(0) ** scene.size(0.15, 3)
    steel = scene.between(70, 240) * scene.rng.normal(1, 0.05, 3)
    return dark_belt(scene) + scene.coloured(shine * (1 + 0.04 * scene.noise(20, 1.5)), steel)


BACKGROUNDS = {
    "dark": dark_belt,
    "pale": pale_belt,
    "grey": grey_belt,
    "dusty": dusty_belt,
    "rollers": rollers,
    "other": material,
}
