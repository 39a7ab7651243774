"""Training a surface map, and using it beside a cascade."""

import shutil

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from knotline.grading.surface import Surface, either
from knotline.grading.types import Scale
from knotline.hardware.sim.wood import render_board
from knotline.hardware.sim.wood.conditions import damage, examples, in_condition
from knotline.hardware.sim.wood.conditions.scene import Scene
from knotline.hardware.sim.wood.ends import render_end
from knotline.models.cascade import Cascade
from knotline.models.folder import BUNDLED
from knotline.models.pith.finder import PithFinder
from knotline.models.surface.mapper import SurfaceMapper
from knotline.models.training.lighting import WOOD_BGR, evenly_lit
from knotline.service.cli import app
from knotline.service.inspection.end_checks import unfit_end_face

SCALE = Scale(0.5, 0.5)
FACE = render_board(1003, SCALE, length_mm=300, width_mm=150).image


def knotline(*words):
    result = CliRunner().invoke(app, list(map(str, words)))
    assert result.exit_code == 0, result.output


def test_a_mill_trains_its_own_map_and_its_model_folder_uses_it(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "_ENDS_KEPT", 3)
    monkeypatch.setattr(examples, "_FACES_KEPT", 3)
    monkeypatch.setattr("knotline.models.training.runs.FASTER_IN_8_BITS", ())
    frames, run, model = tmp_path / "frames", tmp_path / "run", tmp_path / "model"
    shutil.copytree(BUNDLED, model, ignore=shutil.ignore_patterns("*.safetensors"))
    knotline("render", frames, "--count", 4, "--mm-per-px", 0.4)
    knotline("train", frames, "--mm-per-px", 0.4, "--network", "surface-map", "--steps", 3, "--out", run)
    before = Cascade(model)
    knotline("export", run, model / "surface")
    after = Cascade(model)
    assert after.model_hash != before.model_hash
    old, new = (each.map_surface(in_condition(FACE, SCALE, None), SCALE).shares for each in (before, after))
    assert (old != new).any()
    assert np.mean(old.argmax(axis=0) == new.argmax(axis=0)) > 0.9


@pytest.mark.parametrize("lamp", [(1, 1, 1), (0.15, 0.45, 0.75), (1.5, 1.1, 0.8)])
def test_any_lamp_and_a_pale_belt_are_brought_to_those_of_training(lamp):
    image = cv2.transform(in_condition(FACE, SCALE, None, background="pale"), np.diag(lamp))
    even = evenly_lit(image, SCALE, SurfaceMapper())
    assert np.quantile(even[40:-40, 40:-40], 0.75, axis=(0, 1)) == pytest.approx(WOOD_BGR, rel=0.05)
    assert np.quantile(even[:, :20], 0.99) < 40


def test_a_cell_lies_where_the_map_says_at_any_scale():
    scale = Scale(0.13, 0.71)
    image = np.full((300, 1500, 3), 20, np.uint8)
    image[:, 400:1300] = render_board(1003, scale, length_mm=213, width_mm=117).image
    surface = SurfaceMapper().map(image, scale)
    background = surface.shares[Surface.BACKGROUND].mean(axis=0) / 255
    assert background[:50].sum() * surface.cell_px[0] == pytest.approx(400, abs=1 / scale.x)


def test_an_end_face_must_show_end_grain():
    share = PithFinder().end_grain_share
    ends = [
        end.image for end in map(render_end, map(np.random.default_rng, range(1000, 1008))) if end.pith_px
    ]
    # Some rendered ends are so torn that their rings hardly show.
    assert np.mean([unfit_end_face(end, share) is None for end in ends]) >= 0.75
    for face in (FACE, cv2.transpose(FACE), in_condition(FACE, SCALE, "large_knot", 40)):
        assert "no end grain" in unfit_end_face(face, share)


@pytest.mark.parametrize("seed", range(4))
def test_a_real_crack_is_labelled_where_it_darkens_the_wood_and_across_its_bridges(seed):
    scene = Scene.of(np.full((200, 150, 3), 200, np.uint8), Scale(1, 1), np.random.default_rng(seed))
    darkening = np.zeros((30, 12), np.float32)
    darkening[:26, 4:8] = 0.5
    damage.real_split(scene, darkening)
    dark, gap = scene.image[..., 2] < 150, scene.truth == either(Surface.GAP)
    rows = np.flatnonzero(dark.any(axis=1))
    assert gap[dark].all() and gap.sum() < 2 * dark.sum()
    assert gap[rows[0] : rows[-1]].any(axis=1).mean() > dark[rows[0] : rows[-1]].any(axis=1).mean()
