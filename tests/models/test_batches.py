"""Batches that are made by other processes and used again, and learning from a teacher."""

import numpy as np
import pytest
import torch

from knotline.grading.types import KINDS
from knotline.hardware.sim.wood.conditions.examples import other_finish
from knotline.models.boxes import anchors
from knotline.models.training.batches import batches
from knotline.models.training.detection import through_mirror
from knotline.models.training.frames import instance_boxes
from knotline.models.training.loop import read_checkpoint
from knotline.models.training.rcnn import SmallRcnnTask
from knotline.models.training.segmentation import SegmentationTask
from knotline.models.training.task import Plan
from tests.models.test_training import knotline, sources


@pytest.fixture(scope="module")
def mosaics(frames):
    return SmallRcnnTask("area-rcnn-small", sources(frames), KINDS, other_finish)


def test_workers_make_the_batches_that_one_process_would(mosaics):
    alone, shared = (list(batches(mosaics, Plan(5, 2, 0, workers=workers), 2)) for workers in (0, 2))
    assert len(alone) == 3
    torch.testing.assert_close(shared, alone, rtol=0, atol=0)


def test_a_reused_mosaic_is_mirrored_with_its_boxes(mosaics):
    used = list(batches(mosaics, Plan(12, 2, 0, reuse=6), 0))
    assert len({pixels.sum().item() for pixels, *_ in used}) == 2
    assert len({pixels.numpy().tobytes() for pixels, *_ in used}) > 3
    for _, boxes, kinds, instances in used:
        for own_boxes, own_kinds, own_instances in zip(boxes, kinds, instances, strict=True):
            labelled, drawn = own_boxes[own_kinds >= 0].numpy(), instance_boxes(own_instances.numpy())[1]
            np.testing.assert_allclose(
                labelled[:, :2] + labelled[:, 2:], drawn[:, :2] + drawn[:, 2:], atol=0.01
            )


def test_a_crop_that_is_mirrored_both_ways_becomes_its_second_look(frames):
    task = SegmentationTask("mask2former-line", sources(frames), KINDS, other_finish)
    batch = next(batches(task, Plan(1, 8, 0), 0))
    turned = task.mirrored(batch, [0, 1])
    for priors_or_masks in (1, 3):
        torch.testing.assert_close(turned[priors_or_masks][:4], batch[priors_or_masks][4:])


@pytest.mark.parametrize(
    ("teacher", "pupil", "role"),
    [
        ("convnext-yolo", "efcw-yolo-swift", "detector"),
        ("mask2former-teacher", "mask2former-line", "segmenter"),
    ],
)
def test_a_network_learns_from_a_teacher(frames, tmp_path, monkeypatch, teacher, pupil, role):
    monkeypatch.setattr("knotline.models.training.runs.FASTER_IN_8_BITS", ())
    monkeypatch.setattr("knotline.models.training.muon.orthogonalised", lambda matrices: matrices)  # slow
    train = ["train", f"{frames}@0.2", "--steps", 1, "--batch", 2, "--hold-out", 0]
    taught = ["--teacher", tmp_path / "teacher"]
    assert "no run that can teach" in knotline(*train, "--out", tmp_path / "none", *taught).output
    for words in (
        ["--network", teacher, "--weights", "random", "--out", tmp_path / "teacher"],
        ["--network", pupil, "--out", tmp_path / "alone"],
        ["--network", pupil, "--out", tmp_path / "taught", *taught],
    ):
        result = knotline(*train, *words)
        assert result.exit_code == 0, result.output
    assert "taught_kind" in (tmp_path / "taught" / role / "losses.csv").read_text()
    alone, with_teacher = (read_checkpoint(tmp_path / run / role)["average"] for run in ("alone", "taught"))
    assert alone.keys() == with_teacher.keys()
    assert any(not torch.equal(alone[name], with_teacher[name]) for name in alone)


@pytest.mark.parametrize("axes", [[0], [1], [0, 1]])
def test_a_teachers_answer_for_a_mirror_image_is_put_back(axes):
    def bright_boxes(pixels):
        """Every cell gives its distances to the bright patch, and whether it lies in it."""
        cells = torch.from_numpy(anchors(*pixels.shape[1:3]))
        y, x = pixels[0, ..., 0].nonzero().T
        box = torch.stack([x.min(), y.min(), x.max() + 1, y.max() + 1])
        distances = (box - cells[:, :2].repeat(1, 2)) * torch.tensor([-1, -1, 1, 1])
        return distances[None, ..., None], (distances > 0).all(dim=1)[None, :, None]

    pixels = torch.zeros(1, 64, 96, 3)
    pixels[:, 7:30, 50:91] = 1
    for got, wanted in zip(through_mirror(bright_boxes, pixels, axes), bright_boxes(pixels), strict=True):
        assert torch.equal(got, wanted)
