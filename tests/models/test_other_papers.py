"""MFWSD-YOLO and the area-attention R-CNN."""

import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch.utils.flop_counter import FlopCounterMode
from typer.testing import CliRunner

from knotline.grading.types import KINDS, Scale
from knotline.hardware.sim.wood import render_board
from knotline.models.finders import open_finder
from knotline.models.folder import BUNDLED, ModelError
from knotline.models.nets.area_attention import AreaAttention, ResidualElan
from knotline.models.nets.catalogue import build
from knotline.models.nets.repconv import RepConv
from knotline.models.training.onnx_graph import Served
from knotline.models.training.runs import Start, trained_network
from knotline.service.cli import app


def knotline(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_mfwsd_is_the_papers_size():
    served = Served(build("mfwsd-yolo", 7))
    with FlopCounterMode(display=False) as counter:
        served(torch.zeros(1, 640, 640, 3))
    assert sum(weight.numel() for weight in served.parameters()) == pytest.approx(1.21e6, rel=0.1)
    assert counter.get_total_flops() == pytest.approx(4.2e9, rel=0.1)
    assert not any(isinstance(part, RepConv) for part in served.modules())


@pytest.mark.parametrize("outputs", [8, 4])  # with the identity branch, and without
def test_a_fused_repconv_answers_as_its_branches_do(outputs):
    torch.manual_seed(0)
    block, features = RepConv(8, outputs), torch.randn(4, 8, 9, 7) * 3 + 1
    for _ in range(20):
        block(features)
    torch.testing.assert_close(block.eval().fused()(features), block(features), atol=1e-5, rtol=1e-4)


def test_area_attention_keeps_to_its_band():
    torch.manual_seed(0)
    attention, features = AreaAttention(32, areas=4).eval(), torch.randn(1, 32, 32, 12)
    changed = features.clone()
    changed[:, :, 0, 0] += 20
    moved = (attention(changed) - attention(features)).abs().amax(dim=1)[0] > 1e-5
    assert moved[:8].all()
    assert not moved[8:].any()


def test_r_elan_starts_near_the_identity():
    torch.manual_seed(0)
    features = torch.randn(2, 64, 8, 8)
    assert 0 < (ResidualElan(64, 32, 4)(features) - features).std() < 0.01


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames") / "set"
    assert knotline("render", folder, "--count", 2, "--mm-per-px", 0.3).exit_code == 0
    return folder


def trained(network, frames, folder):
    options = ["--network", network, "--weights", "random", "--steps", 2, "--batch", 2, "--hold-out", 0]
    for words in (
        ["train", f"{frames}@0.3", *options, "--out", folder / "run"],
        ["export", folder / "run", folder / "model"],
    ):
        result = knotline(*words)
        assert result.exit_code == 0, result.output
    return folder / "model"


def test_mfwsd_takes_the_detectors_place(frames, tmp_path):
    cascade = open_finder(trained("mfwsd-yolo", frames, tmp_path))
    assert cascade.manifest.detector.network == "mfwsd-yolo"
    assert cascade.manifest.segmenter == open_finder().manifest.segmenter


@pytest.fixture(scope="module")
def rcnn(frames, tmp_path_factory):
    return trained("area-rcnn-18", frames, tmp_path_factory.mktemp("rcnn"))


def test_the_rcnn_is_measured_by_size(rcnn, frames, tmp_path):
    options = ["--hold-out", 1, "--report", tmp_path / "report.html", "--json"]
    result = knotline("evaluate", f"{frames}@0.3", "--model", "bundled", "--model", rcnn, *options)
    bundled, untaught = map(json.loads, result.stdout.splitlines())
    sizes = [size for size in ("small", "medium", "large") if bundled[f"map50_95_{size}"] is not None]
    assert max(bundled[f"map50_95_{size}"] - untaught[f"map50_95_{size}"] for size in sizes) > 0.2


def test_the_small_rcnn_takes_a_detectors_backbone_and_its_heads_learn(frames, tmp_path):
    options = ["--network", "area-rcnn-small", "--weights", BUNDLED, "--steps", 2, "--batch", 12]
    result = knotline("train", f"{frames}@0.3", *options, "--hold-out", 0, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    net, _ = trained_network(tmp_path / "rcnn")
    detector = load_file(BUNDLED / "detector.safetensors")
    for name, weight in net.backbone.named_parameters():
        torch.testing.assert_close(weight, detector[name].float(), atol=0.01, rtol=0)
    torch.manual_seed(0)
    untaught = build("area-rcnn-small", len(KINDS))
    for head in ("side_shifts", "overlap", "kind", "mask_head.2"):
        moved = net.get_submodule(head).weight - untaught.get_submodule(head).weight
        assert 0 < moved.abs().max() < 0.01
    assert knotline("export", tmp_path, tmp_path / "model").exit_code == 0
    assert open_finder(tmp_path / "model").manifest.rcnn.trained_steps == 2
    assert (
        Start.named(str(BUNDLED), ["area-rcnn-small"]).usual_rate
        == 10 * Start.named("bundled", []).usual_rate
    )


def answering(finder, count):
    """Its network sees `count` dead knots, the first of them filling 100..140 x 50..90 of its pixels."""
    boxes, scores = np.zeros((1, 48, 4), np.float32), np.zeros((1, 48, len(finder.kinds)), np.float32)
    boxes[0, :count], scores[0, :count, finder.kinds.index("dead_knot")] = [100, 50, 140, 90], 0.9
    finder.runners["rcnn"] = lambda _: [boxes, scores, np.full((1, 48, 28, 28), 8, np.float32)]
    scan = finder.scan(Scale(0.2, 0.35))
    scan.feed(render_board(0, Scale(0.2, 0.35), length_mm=140, width_mm=120).image)
    return scan.finish().detections


def test_the_rcnns_masks_come_back_in_the_pictures_pixels(rcnn):
    finder = open_finder(rcnn)
    (knot,) = answering(finder, 1)
    assert [*knot.outline_px.min(0), *knot.outline_px.max(0)] == pytest.approx([200, 100, 280, 180], abs=0.5)
    with pytest.raises(ModelError, match="48 defects"):
        answering(finder, 48)


def test_a_folder_or_run_for_another_purpose_is_named(rcnn, frames):
    data = [f"{frames}@0.3", "--out", rcnn.parent / "run"]
    assert "need a run each" in knotline("train", *data).output
    assert "try --weights imagenet" in knotline("train", *data, "--network", "area-rcnn-50").output
    result = knotline("train", *data, "--network", "mfwsd-yolo", "--weights", rcnn)
    assert "holds a second opinion, not a cascade" in result.output
