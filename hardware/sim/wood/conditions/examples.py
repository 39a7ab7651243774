"""Training pictures: pieces of labelled wood, put on any conveyor and into any condition."""

from collections.abc import Callable
from functools import cached_property
from typing import Protocol

import cv2
import numpy as np

from knotline.grading.surface import ANY_FACE_SURFACE, SURFACE_OF_KIND, Surface, either
from knotline.grading.types import Image, Scale
from knotline.hardware.sim.wood.board import render_board
from knotline.hardware.sim.wood.conditions import damage, harmless, hidden
from knotline.hardware.sim.wood.conditions.materials import BACKGROUNDS, material
from knotline.hardware.sim.wood.conditions.scene import Scene, Truth
from knotline.hardware.sim.wood.ends import render_end
from knotline.hardware.sim.wood.texture import Field

Labelled = tuple[Image, Truth]
Size = tuple[int, int]
Draw = Callable[[np.random.Generator, Size], Labelled]
Edit = Callable[[Scene], None]

# Each edit has its own chance.
_OTHER_WOOD: dict[Edit, float] = {
    harmless.smooth: 0.3,
    harmless.bold_grain: 0.25,
    harmless.pores: 0.15,
    harmless.heartwood: 0.25,
    harmless.damp: 0.08,
}
_MARKS: dict[Edit, float] = {harmless.crayon: 0.1, harmless.stamp: 0.1, harmless.sawdust: 0.06}
_DAMAGE: dict[Edit, float] = {
    damage.large_knot: 0.07,
    damage.decay: 0.11,
    damage.wane: 0.18,
    damage.split: 0.14,
    damage.cross_break: 0.1,
    damage.hole: 0.05,
}
_POOR_VIEW: dict[Edit, float] = {
    hidden.covered: 0.15,
    hidden.glare: 0.03,
    hidden.deep_shadow: 0.015,
    hidden.blur: 0.05,
    hidden.haze: 0.05,
    hidden.coarse_texture: 0.055,
}
_PICTURE: dict[Edit, float] = {
    harmless.uneven_light: 0.35,
    harmless.other_lamp: 0.75,
    harmless.other_camera: 1,
}
_ENDS_KEPT, _FACES_KEPT = 200, 500


def _some_of(scene: Scene, *tables: dict[Edit, float], boost: float = 1) -> None:
    for table in tables:
        for edit, share in table.items():
            if scene.chance(share * boost):
                edit(scene)


def other_finish(image: Image, scale: Scale, rng: np.random.Generator) -> Image:
    """For the cascade: the same defects on another mill's wood, sawn, marked and lit in its way."""
    lit = image.max(axis=2) > 50
    truth = np.where(lit, either(Surface.WOOD), either(Surface.BACKGROUND)).astype(np.uint16)
    scene = Scene.of(image, scale, rng, truth)
    _some_of(scene, _OTHER_WOOD, boost=0.6)
    if scene.chance(0.3):  # also rougher than the surface map lets pass, so that the two overlap
        harmless.saw_marks(scene, scene.size(0.03, 0.17))
    _some_of(scene, _MARKS, boost=1.4)
    _some_of(scene, {harmless.thin_veil: 0.12, harmless.uneven_light: 0.25})
    return scene.pixels()


class RealWood(Protocol):
    """Draws labelled photographs, at the examples' scale."""

    def frame(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        """With its own edges and conveyor."""

    def wood(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        """From border to border."""

    def knot(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        """One that fills much of the picture."""

    def crack(self, rng: np.random.Generator) -> Field:
        """The share of the light that a straightened, widened crack takes."""


class SurfaceExamples:
    """For the surface map."""

    def __init__(self, scale: Scale, real: RealWood) -> None:
        self._scale, self._real = scale, real

    def __call__(self, rng: np.random.Generator, size_px: Size) -> Labelled:
        choice = rng.random()
        if choice < 0.07:
            scene = self._end_face(rng, size_px)
        elif choice < 0.11:
            scene = self._scene(self._real.wood, rng, size_px)
            scene.image[:] = material(scene)
            scene.truth[:] = either(Surface.BACKGROUND)
        else:
            scene = self._face(rng, size_px)
        _some_of(scene, _PICTURE)
        image = scene.pixels()
        washed_out = cv2.blur(cv2.inRange(image, (0, 250, 250), (255, 255, 255)), (9, 9)) > 200
        scene.allow(washed_out, Surface.UNREADABLE)
        return image, scene.truth

    def _scene(self, source: Draw, rng: np.random.Generator, size_px: Size) -> Scene:
        image, truth = source(rng, size_px)
        return Scene.of(image, self._scale, rng, truth)

    def _face(self, rng: np.random.Generator, size_px: Size) -> Scene:
        as_taken = rng.random() < 0.33
        scene = self._scene(self._real.frame if as_taken else self._real.wood, rng, size_px)
        if rendered := not as_taken and scene.chance(0.36):
            self._render(scene)
        _some_of(scene, _OTHER_WOOD, boost=0.3 if as_taken or rendered else 1.2)
        if not as_taken:
            self._put_on_conveyor(scene)
        room = np.prod(size_px) ** 0.5 / 192
        if scene.chance(0.12 * room):
            self._add_real_knot(scene)
        if scene.chance(0.08 * room):
            damage.real_split(scene, self._real.crack(rng))
        _some_of(scene, {harmless.sap_stain: 0.1, harmless.saw_marks: 0.25})
        _some_of(scene, _DAMAGE, _MARKS, boost=room * (0.7 if as_taken else 1))
        _some_of(scene, {harmless.side_in_view: 0.12, harmless.splinters: 0.25})
        if scene.chance(0.06 * room):
            look = (
                cv2.transpose(self._real.wood(rng, size_px[::-1])[0])
                if scene.chance(0.6)
                else self._real.wood(rng, size_px)[0]
            )
            hidden.covered(scene, scene.size(25, 110), look * np.float32(scene.between(0.8, 1.15)))
        if scene.chance(0.17):
            harmless.thin_veil(scene)
        _some_of(scene, _POOR_VIEW, boost=room)
        if scene.chance(0.25):
            _frame_joint(scene)
        return scene

    def _render(self, scene: Scene) -> None:
        image, truth = self._rendered_faces[scene.rng.integers(_FACES_KEPT)]
        rows, columns = scene.truth.shape
        top, left = scene.rng.integers(truth.shape)
        for layer, rendered in ((scene.image, image), (scene.truth, truth)):
            mirrored = cv2.copyMakeBorder(rendered, 0, rows, 0, columns, cv2.BORDER_REFLECT)
            layer[:] = mirrored[top : top + rows, left : left + columns]

    def _put_on_conveyor(self, scene: Scene) -> None:
        if scene.chance(0.17):
            return
        picture_mm = scene.edges_mm[1]
        width_mm = scene.size(13, 100) if scene.chance(0.4) else scene.between(0.6, 1.25) * picture_mm
        left_mm = (picture_mm - width_mm) * scene.rng.random() + scene.between(-0.1, 0.1) * width_mm
        if scene.chance(0.2):  # a strip of belt at the picture's border is not wane
            left_mm = scene.between(-4, 11)
            width_mm = picture_mm - left_mm - scene.between(-4, 11)
        scene.edges_mm = max(left_mm, 0), min(left_mm + width_mm, picture_mm)
        centre_mm = np.array([left_mm + width_mm / 2, scene.length_mm / 2])
        across_mm, along_mm = scene.axes(centre_mm, scene.rng.normal(0, 0.06 if scene.chance(0.2) else 0.008))
        inside_mm = width_mm / 2 - abs(across_mm) + scene.size(0.05, 0.7) * scene.noise(3, scene.size(2, 30))
        for end in (-1, 1):
            if scene.chance(0.15):
                inside_mm = np.minimum(inside_mm, scene.between(0.1, 0.5) * scene.length_mm + end * along_mm)
        if scene.chance(0.14) and width_mm > 70:
            self._add_second_board(scene, across_mm if scene.chance(0.8) else along_mm, width_mm)
        name = str(scene.rng.choice(list(BACKGROUNDS), p=[0.3, 0.2, 0.07, 0.1, 0.1, 0.23]))
        conveyor, off_board = BACKGROUNDS[name](scene), scene.cover_of(-inside_mm)
        if scene.chance(0.2):  # a table's edge, a second belt, or the shadow of something out of view
            other = material(scene) if scene.chance(0.4) else conveyor * scene.between(0.55, 1.2)
            part = scene.cover_of(10 * scene.noise(scene.size(60, 300)), scene.size(1, 15))[..., None]
            conveyor += part * (other - conveyor)
        scene.conveyor = conveyor.copy()
        scene.label(inside_mm < 0, Surface.BACKGROUND)
        if scene.chance(0.16):
            off_board = np.maximum(off_board, damage.missing_wood(scene))
        # A conveyor of the wood's own colour is told from it only by the board's shadow.
        alike = abs(conveyor[::8, ::8].mean(axis=(0, 1)) - scene.wood_bgr()).max() < 30
        if alike or scene.chance(0.5):
            shadow = np.roll(scene.blurred(1 - off_board, scene.size(1, 5)), scene.rng.integers(-3, 4), 1)
            conveyor *= (1 - scene.between(0.4, 0.95) * shadow)[..., None]
        scene.paint(off_board, conveyor)

    def _add_second_board(self, scene: Scene, places_mm: Field, width_mm: float) -> None:
        past_mm = places_mm - scene.between(-0.25, 0.25) * width_mm
        image, truth = self._real.wood(scene.rng, scene.size_px)
        # Pressed tight, two boards show no shadow between them, only a straight change of wood.
        tight = np.ptp(places_mm[0]) > np.ptp(places_mm[:, 0]) and scene.chance(0.45)
        step = scene.rng.choice([-1, 1]) * scene.between(0.1 if tight else 0, 0.3 if tight else 0.17)
        level = scene.wood_bgr() / np.maximum(cv2.mean(image)[:3], 1) * scene.rng.normal(1 + step, 0.03, 3)
        scene.paint(scene.cover_of(past_mm), image * level.astype(np.float32))
        scene.truth[past_mm > 0] = truth[past_mm > 0]
        gap_mm = 0 if tight else scene.size(0.5, 6)
        line = scene.cover_of(gap_mm / 2 - abs(past_mm)) * min(gap_mm, 1)
        scene.shade(-scene.between(0.55, 0.92) * line)
        scene.label(abs(past_mm) < max(gap_mm / 2 + 0.5, 2), Surface.JOINT)

    def _add_real_knot(self, scene: Scene) -> None:
        image, truth = self._real.knot(scene.rng, scene.size_px)
        knot = truth == either(Surface.KNOT)
        round_it = scene.grown(knot, scene.size(1, 14))
        beside = image[scene.grown(round_it, 4) & ~knot]
        if not len(beside):
            return
        look = image * (scene.wood_bgr() / np.maximum(np.median(beside[::7], axis=0), 30)).astype(np.float32)
        look *= (1 + scene.between(0, 0.05) * scene.noise(1.2))[..., None]
        face = scene.face
        scene.paint(scene.blurred(round_it.astype(np.float32), scene.size(1, 5)) * face, look)
        scene.allow(scene.grown(round_it, 2) & face, Surface.WOOD, Surface.KNOT)
        scene.label(knot & face, Surface.KNOT)

    def _end_face(self, rng: np.random.Generator, size_px: Size) -> Scene:
        scene = self._scene(self._real.wood, rng, size_px)
        rows, columns = scene.truth.shape
        if scene.chance(0.55):
            end = self._rendered_ends[rng.integers(len(self._rendered_ends))]
            end = cv2.transpose(end) if scene.chance(0.7) else end
            zoom = scene.between(170, 380) / max(end.shape)
            end = cv2.resize(end, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)[:rows, :columns]
            scene.image[:] = BACKGROUNDS["dark"](scene)
            scene.image[: len(end), : end.shape[1]] = end
            shown = (scene.y_mm < len(end) * scene.scale.y) & (scene.x_mm < end.shape[1] * scene.scale.x)
        else:
            # Real grain bent into rings, or the map would learn that an end is whatever looks rendered.
            x_mm, y_mm = scene.axes(scene.place() + rng.normal(0, 70, 2), scene.between(0, 6))
            radius_mm = cv2.magnitude(x_mm, y_mm) + scene.size(0.3, 3) * scene.noise(50)
            places = radius_mm * scene.size(0.6, 2), abs(np.arctan2(y_mm, x_mm)) * scene.size(3, 40)
            scene.image[:] = cv2.remap(scene.image, *places, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
            scene.shade(scene.between(0, 0.12) * scene.wander(radius_mm, scene.size(1, 3)))
            harmless.saw_marks(scene, scene.size(0.01, 0.07))
            shown = np.ones((rows, columns), bool)
        scene.truth[:] = ANY_FACE_SURFACE + shown * np.uint16(either(Surface.END_GRAIN))
        return scene

    @cached_property
    def _rendered_ends(self) -> list[Image]:
        ends = (render_end(np.random.default_rng(seed)) for seed in range(_ENDS_KEPT))
        return [cv2.pyrDown(end.image) for end in ends if end.shows_wood]

    @cached_property
    def _rendered_faces(self) -> list[Labelled]:
        faces = []
        for seed in range(_FACES_KEPT):
            # Finer than the map's scale and then shrunk, as a camera's picture is.
            zoom = np.random.default_rng(seed).uniform(0.8, 1.1)
            size_px = 200 if seed % 10 < 3 else 45, 450  # a narrow side shows broad, faint rings
            board = render_board(seed, Scale(0.35, 0.7), length_mm=450 * zoom, width_mm=size_px[0] * zoom)
            image = cv2.resize(
                board.image, size_px, interpolation=cv2.INTER_AREA if seed % 7 else cv2.INTER_LINEAR
            )
            scene = Scene.of(image, self._scale, np.random.default_rng(seed))
            shrink = np.divide(size_px, board.image.shape[1::-1])
            for defect in board.defects:
                inside = cv2.fillPoly(
                    np.zeros(scene.truth.shape, np.uint8), [(defect.outline_px * shrink).astype(np.int32)], 1
                )
                surface = SURFACE_OF_KIND.get(defect.kind, Surface.WOOD)
                scene.allow(scene.grown(inside > 0, 1), surface)
                scene.label(inside > 0, surface)
            faces.append((image, scene.truth))
        return faces


def _frame_joint(scene: Scene) -> None:
    """Where two frames meet, the light may step and the board may shift."""
    below = scene.stretch(scene.between(0.1, 0.9) * scene.length_mm, scene.length_mm)
    below.image *= (scene.rng.normal(1, 0.05) * scene.rng.normal(1, 0.015, 3)).astype(np.float32)
    columns = np.arange(scene.truth.shape[1])
    shifted = (columns + round(scene.rng.normal(0, 2) / scene.scale.x)).clip(0, columns[-1])
    below.image[:], below.truth[:] = below.image[:, shifted], below.truth[:, shifted]
