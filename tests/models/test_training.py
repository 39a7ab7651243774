import dataclasses
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from knotline.grading.types import KINDS
from knotline.hardware.sim.wood.conditions.examples import other_finish
from knotline.models.cascade import Cascade
from knotline.models.folder import BUNDLED, CascadeManifest, ModelFolder
from knotline.models.nets.catalogue import SEGMENTERS
from knotline.models.nets.served import drawn_knots
from knotline.models.runtimes import Shapes
from knotline.models.runtimes.openvino import OpenVinoRunner
from knotline.models.training import eight_bit
from knotline.models.training.detection import DetectionTask
from knotline.models.training.labels.common import Vocabulary
from knotline.models.training.labels.sources import open_sources
from knotline.models.training.loop import Trainer, read_checkpoint
from knotline.models.training.onnx_graph import write_graph
from knotline.models.training.segmentation import SegmentationTask
from knotline.models.training.task import Plan
from knotline.service.cli import app


def sources(folder):
    return open_sources([str(folder)], "0.2", "y", Vocabulary(KINDS), folder)


def knotline(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_a_resumed_run_ends_where_an_unbroken_one_does(frames, tmp_path):
    def trainer(run):
        torch.manual_seed(0)
        return Trainer(
            DetectionTask("efcw-yolo", sources(frames), KINDS, other_finish),
            Plan(4, 2, 0.002),
            tmp_path / run,
        )

    trainer("unbroken").train()
    trainer("broken").train(until_step=2)
    assert read_checkpoint(tmp_path / "broken")["step"] == 2
    trainer("broken").train()
    unbroken, broken = (read_checkpoint(tmp_path / run) for run in ("unbroken", "broken"))
    torch.testing.assert_close(broken["average"], unbroken["average"], rtol=0, atol=0)


def test_a_mill_trains_exports_and_evaluates_with_a_kind_of_its_own(frames, tmp_path):
    data = shutil.copytree(frames, tmp_path / "data")
    (data / "classes.txt").write_text("\n".join(["Sound Knot", *KINDS[1:4], "Bark pocket", *KINDS[5:]]))
    labels = [data, "--mm-per-px", 0.2, "--kind", "Sound Knot=live_knot", "--kind", "Bark pocket=new"]
    run, out, report = tmp_path / "run", tmp_path / "<b>model", tmp_path / "report.html"
    for words in (
        ["train", *labels, "--steps", 2, "--batch", 2, "--rate", 1e-5, "--out", run],
        ["export", run, out, "--credit", "Our mill"],
        [
            "evaluate",
            *labels,
            "--hold-out",
            1,
            "--model",
            "bundled",
            "--model",
            out,
            "--report",
            report,
            "--json",
        ],
    ):
        result = knotline(*words)
        assert result.exit_code == 0, result.output
    manifest = ModelFolder.open(out, CascadeManifest).manifest
    assert (manifest.kinds[-1], manifest.data_credit[-1]) == ("bark_pocket", "Our mill")
    assert (run / "segmenter" / "losses.png").is_file()
    assert Cascade(out, runtime="openvino-int8").kinds[-1] == "bark_pocket"
    bundled, tuned = map(json.loads, result.stdout.splitlines())
    assert bundled["miss_rate"] < 0.3
    assert tuned["miss_rate"] == pytest.approx(bundled["miss_rate"], abs=0.15)
    assert "&lt;b&gt;model" in report.read_text()
    assert "<b>" not in report.read_text()

    assert "not empty" in knotline("export", run, out).output
    assert "other kinds" in knotline("train", f"{frames}@0.2", "--out", run).output
    shutil.rmtree(run / "detector")
    assert "different kinds" in knotline("export", run, tmp_path / "half").output


def test_an_8_bit_graph_that_strays_is_left_out(tmp_path, monkeypatch, caplog):
    graph = Path(shutil.copy(BUNDLED / "detector.onnx", tmp_path))
    np.savez(tmp_path / "samples.npz", pictures := drawn_knots(2, 64, 64))

    def ranges_of_a_blank_picture(model, _, quantised=eight_bit._quantised):
        return quantised(model, [[np.full_like(pictures[:1], 115)]])

    monkeypatch.setattr(eight_bit, "_quantised", ranges_of_a_blank_picture)
    eight_bit.write_eight_bit(graph, tmp_path / "samples.npz", [pictures[:1]])
    assert "off in 8 bits" in caplog.text
    assert not list(tmp_path.glob("*int8*"))


def test_two_processes_train_one_network_under_torchrun(frames, tmp_path):
    words = ["train", f"{frames}@0.2", "--network", "mask2former-line", "--steps", "2", "--batch", "2"]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    programs = Path(sys.executable).parent
    launcher = [
        programs / "torchrun",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={port}",
    ]
    subprocess.run(
        [*launcher, "--no-python", programs / "knotline", *words, "--out", tmp_path / "two"],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
        check=True,
        timeout=600,
    )
    assert knotline(*words, "--out", tmp_path / "one").exit_code == 0
    one, two = (read_checkpoint(tmp_path / run / "segmenter") for run in ("one", "two"))
    assert two["step"] == 2
    # The second process brings other crops, so the steps differ from those of a process alone.
    name = "query_decoder.kind.weight"
    assert (one["average"][name] - two["average"][name]).abs().max() > 1e-4


def test_the_paper_size_overfits_a_few_crops_and_exports(frames, tmp_path, monkeypatch):
    # The paper's network whole, on smaller crops.
    monkeypatch.setitem(
        SEGMENTERS, "small-crops", dataclasses.replace(SEGMENTERS["mask2former-paper"], crop_px=64)
    )
    torch.manual_seed(0)
    task = SegmentationTask("small-crops", sources(frames), KINDS, other_finish)
    batch = task.batch(3, np.random.default_rng(1))
    *inputs, true_masks, _, _ = batch
    optimiser = torch.optim.AdamW(task.parameters(), 3e-4, fused=True)
    for _ in range(30):
        optimiser.zero_grad()
        sum(task(*map(torch.from_numpy, batch)).values()).backward()
        torch.nn.utils.clip_grad_norm_(task.parameters(), 1.0)
        optimiser.step()
    torch.optim.swa_utils.update_bn([0], Repeat(task.net, inputs))

    write_graph(task.net, tmp_path / "paper.onnx")
    masks = OpenVinoRunner(tmp_path / "paper.onnx", Shapes(*[inputs[0].shape] * 3))(*inputs)[1] > 0
    assert (masks & (true_masks > 0.5)).sum() / (masks | (true_masks > 0.5)).sum() > 0.8


class Repeat(torch.nn.Module):
    def __init__(self, net, inputs):
        super().__init__()
        self.net, self.inputs = net, inputs

    def forward(self, _):
        return self.net(*map(torch.from_numpy, self.inputs))
