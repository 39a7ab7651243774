import dataclasses
import shutil

import cv2
import numpy as np
import PIL.Image
import pytest
import torch
from typer.testing import CliRunner

from grading.types import Scale
from models.cascade import Cascade
from models.folder import ModelFolder
from models.nets.catalogue import SEGMENTERS
from models.runtimes.openvino import OpenVinoRunner
from models.training.detection import DetectionTask
from models.training.frames import Source, TrainingError, read_frames
from models.training.loop import Plan, Trainer, read_checkpoint
from models.training.onnx_graph import write_graph
from models.training.segmentation import SegmentationTask
from service.cli import app

SCALE = Scale(0.5, 0.5)


def knotline(*words):
    return CliRunner().invoke(app, list(map(str, words)))


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames") / "set"
    assert knotline("render", folder, "--count", 3, "--mm-per-px", 0.5).exit_code == 0
    return folder


def test_a_resumed_run_ends_where_an_unbroken_one_does(frames, tmp_path):
    def trainer(run):
        torch.manual_seed(0)
        return Trainer(DetectionTask("efcw-yolo", [Source(frames, SCALE)]), Plan(4, 2, 0.002), tmp_path / run)

    trainer("unbroken").train()
    trainer("broken").train(until_step=2)
    assert read_checkpoint(tmp_path / "broken")["step"] == 2
    trainer("broken").train()
    unbroken, broken = (read_checkpoint(tmp_path / run) for run in ("unbroken", "broken"))
    torch.testing.assert_close(broken["average"], unbroken["average"], rtol=0, atol=0)


def test_train_export_and_inspect_from_the_command_line(frames, tmp_path):
    quick = [f"{frames}@0.5", "--steps", 2, "--batch", 2, "--rate", 1e-5]
    detector, segmenter, out = tmp_path / "detector", tmp_path / "segmenter", tmp_path / "model"
    for words in (
        ["train", "efcw-yolo", *quick, "--run", detector],
        ["train", "mask2former-line", *quick, "--run", segmenter, "--priors", detector],
        ["export", out, "--detector", detector, "--segmenter", segmenter, "--credit", "Our mill"],
    ):
        result = knotline(*words)
        assert result.exit_code == 0, result.output
    manifest = ModelFolder.open(out).manifest
    assert (manifest.detector.trained_steps, manifest.data_credit[-1]) == (2, "Our mill")
    scan = Cascade(out).scan(SCALE)
    scan.feed(next(read_frames(Source(frames, SCALE))).image)
    assert scan.finish()

    assert "not empty" in knotline("export", out, "--detector", detector).output
    assert "not a detector" in knotline("export", tmp_path / "other", "--detector", segmenter).output
    assert "another network" in knotline("train", "efcw-yolo", *quick, "--run", segmenter).output


def test_the_paper_size_overfits_a_few_crops_and_exports(frames, tmp_path, monkeypatch):
    # The paper's network whole, on smaller crops.
    monkeypatch.setitem(
        SEGMENTERS, "small-crops", dataclasses.replace(SEGMENTERS["mask2former-paper"], crop_px=64)
    )
    torch.manual_seed(0)
    task = SegmentationTask("small-crops", [Source(frames, SCALE)])
    batch = task.batch(3, np.random.default_rng(1))
    *inputs, true_masks, _ = batch
    optimiser = torch.optim.AdamW(task.parameters(), 3e-4, fused=True)
    for _ in range(30):
        optimiser.zero_grad()
        sum(task.losses(*map(torch.from_numpy, batch)).values()).backward()
        torch.nn.utils.clip_grad_norm_(task.parameters(), 1.0)
        optimiser.step()
    torch.optim.swa_utils.update_bn([0], Repeat(task.net, inputs))

    write_graph(task.net, tmp_path / "paper.onnx")
    masks = OpenVinoRunner(tmp_path / "paper.onnx")(*inputs)[1] > 0
    assert (masks & (true_masks > 0.5)).sum() / (masks | (true_masks > 0.5)).sum() > 0.8


class Repeat(torch.nn.Module):
    def __init__(self, net, inputs):
        super().__init__()
        self.net, self.inputs = net, inputs

    def forward(self, _):
        return self.net(*map(torch.from_numpy, self.inputs))


@pytest.fixture
def copied(frames, tmp_path):
    folder = shutil.copytree(frames, tmp_path / "copy")
    return folder, min((folder / "masks").iterdir())


def test_a_palette_mask_gives_the_same_labels(frames, copied):
    folder, mask = copied
    picture = PIL.Image.open(mask).copy()
    picture.putpalette(np.random.default_rng(0).integers(0, 255, 768, np.uint8).tobytes())
    picture.save(mask)
    plain, palette = (next(read_frames(Source(path, SCALE))) for path in (frames, folder))
    assert palette.kinds.tolist() == plain.kinds.tolist() != []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda mask: mask.unlink(), "has no mask"),
        (lambda mask: mask.write_text("x"), "cannot be read"),
        (lambda mask: cv2.imwrite(mask, np.zeros((5, 5), np.uint8)), "not the size"),
        (lambda mask: cv2.imwrite(mask, cv2.imread(mask)), "in colour"),
    ],
)
def test_a_bad_mask_is_named(copied, spoil, cause):
    folder, mask = copied
    spoil(mask)
    with pytest.raises(TrainingError, match=cause) as error:
        list(read_frames(Source(folder, SCALE)))
    assert mask.name in str(error.value)
