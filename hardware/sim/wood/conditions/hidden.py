"""Ways in which a face is not properly seen."""

import cv2
import numpy as np

from knotline.grading.surface import Surface
from knotline.hardware.sim.wood.conditions import harmless
from knotline.hardware.sim.wood.conditions.materials import material, twisted_fibres
from knotline.hardware.sim.wood.conditions.scene import Scene
from knotline.hardware.sim.wood.texture import Field


def covered(scene: Scene, size_mm: float | None = None, look: Field | None = None) -> None:
    """A label, glove, rag, strap, hose, rope or heap of dust; or, given its `look`, an offcut."""
    across_mm, angle = size_mm or scene.size(12, 140), scene.between(0, np.pi)
    along_mm = 1000 if not size_mm and scene.chance(0.12) else across_mm * scene.size(1, 3)
    boxy = scene.chance(0.45 if look is None else 0.9)
    inside_mm = scene.blob(across_mm, along_mm, scene.between(-0.1, 0.3), angle, boxy)
    cover = scene.cover_of(inside_mm, 0 if boxy else scene.size(0.5, 5))
    shadow_share = 0.4 if look is None else 0.8
    if not size_mm and look is None and scene.chance(0.3):
        y = np.arange(-10, scene.length_mm + 10, 2.0)
        x = scene.place()[0] + scene.size(5, 40) * np.sin(y / scene.size(20, 120) + angle)
        cover = scene.lines([np.column_stack([x, y])], scene.size(13, 35))
        look = twisted_fibres(scene) if scene.chance(0.4) else None
    if scene.chance(shadow_share):
        shadow = np.roll(scene.blurred(cover, scene.size(0.7, 3)), scene.rng.integers(-3, 4, 2), (0, 1))
        scene.shade(-scene.between(0.15, 0.6) * shadow)
    scene.paint(cover, material(scene) if look is None else look)
    if scene.chance(0.15):
        printed = Scene.of(scene.image, scene.scale, scene.rng)
        harmless.stamp(printed)
        scene.paint(cover, printed.image)
    _unreadable(scene, cover)


def glare(scene: Scene, size_mm: float | None = None) -> None:
    cover = _patch(scene, size_mm, whole_share=0.05)
    scene.paint(cover * scene.between(0.88, 1), scene.between(228, 275) * scene.rng.normal(1, 0.025, 3))
    _unreadable(scene, cover)


def deep_shadow(scene: Scene, size_mm: float | None = None) -> None:
    cover = _patch(scene, size_mm, whole_share=0.2)
    scene.shade(-scene.between(0.88, 0.97) * cover)
    # Black wood cannot be told from a dark belt, and either answer stops the board.
    dark = scene.face & (cover > 0.6)
    _unreadable(scene, cover)
    scene.allow(dark, Surface.BACKGROUND)


def blur(scene: Scene, size_mm: float | None = None) -> None:
    """A lens out of focus or fogged, or a board that moved."""
    cover = _patch(scene, size_mm)
    telling_share = 0.025
    if scene.chance(0.6):
        look = scene.blurred(scene.image, scene.size(1.9, 8))
    elif scene.chance(0.7):
        smear_mm = scene.size(12, 120)
        look = cv2.blur(scene.image, (1, round(smear_mm / scene.scale.y)))
        if smear_mm < 70:
            telling_share = 0.1  # straight grain looks the same smeared along itself
    else:
        look = cv2.blur(scene.image, (round(scene.size(8, 40) / scene.scale.x), 1))
    # Wood that showed next to nothing looks the same blurred. Only what was wiped out tells.
    change = scene.blurred(cv2.absdiff(look[..., 1], scene.image[..., 1]), 2)
    certain = scene.grown(change > telling_share * scene.wood_bgr()[1], 12)
    scene.paint(cover, look)
    _unreadable(scene, np.where(certain, cover, cover / 2))


def haze(scene: Scene, size_mm: float | None = None) -> None:
    """Steam, frost, a film of dust or a coat of paint."""
    cover = _patch(scene, size_mm)
    veil_bgr = scene.wood_bgr()
    if scene.chance(0.5):
        veil_bgr += (scene.between(150, 245) - veil_bgr) * scene.rng.random()
    scene.paint(cover * scene.between(0.8, 0.97) * (scene.face if scene.chance(0.6) else 1), veil_bgr)
    _unreadable(scene, cover)


def coarse_texture(scene: Scene, size_mm: float | None = None) -> None:
    """A surface so torn that it drowns a knot."""
    rough = Scene.of(scene.image, scene.scale, scene.rng, scene.truth)
    contrast = scene.between(0.25, 1)
    rough.paint(scene.face * np.float32(1 - contrast), scene.wood_bgr())
    harmless.saw_marks(rough, contrast * scene.size(0.08, 0.26) + 0.025)
    cover = _patch(scene, size_mm, whole_share=0.8)
    scene.paint(cover, rough.image)
    _unreadable(scene, cover)


def _patch(scene: Scene, size_mm: float | None, whole_share: float = 0.45) -> Field:
    """All of the picture, a band as from one bad frame or a dirty lens, or a blot."""
    if not size_mm and scene.chance(whole_share):
        return np.ones(scene.truth.shape, np.float32)
    across_mm = size_mm or scene.size(28, 170)
    if scene.chance(0.35):
        inside_mm = scene.blob(across_mm, 4000, angle=scene.rng.choice(np.array([0, np.pi / 2])), boxy=True)
    else:
        inside_mm = scene.blob(across_mm, across_mm * scene.size(0.6, 2), scene.between(0, 0.2))
    return scene.cover_of(inside_mm, scene.size(1, across_mm / 3))


def _unreadable(scene: Scene, cover: Field) -> None:
    face = scene.face
    scene.allow(cover > 0.3, Surface.UNREADABLE)
    scene.label((cover > 0.8) & face, Surface.UNREADABLE)
