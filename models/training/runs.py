"""A training run: a folder with a checkpoint for the detector, the segmenter or both."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file

from grading.types import KINDS, Image, Scale
from models.folder import ModelFolder
from models.nets.catalogue import DETECTORS, SEGMENTERS, build
from models.nets.detector import Detector
from models.nets.mask2former import DefectMask2Former
from models.training.detection import DetectionTask
from models.training.devices import mixed_precision, wait_for_other_processes
from models.training.labels.common import TrainingError
from models.training.labels.sources import Source
from models.training.loop import CHECKPOINT, Plan, Task, Trainer, read_checkpoint
from models.training.segmentation import SegmentationTask

ROLES = ("detector", "segmenter")


@dataclass(frozen=True)
class Start:
    """First weights: a model folder's, or else random ones, with or without an ImageNet backbone."""

    folder: ModelFolder | None
    imagenet: bool = False

    @classmethod
    def named(cls, name: str) -> "Start":
        if name in ("random", "imagenet"):
            return cls(None, name == "imagenet")
        return cls(ModelFolder.open(None if name == "bundled" else Path(name)))

    @property
    def kinds(self) -> Sequence[str]:
        return self.folder.manifest.kinds if self.folder else KINDS

    @property
    def networks(self) -> list[str]:
        manifest = (self.folder or ModelFolder.open()).manifest
        return [manifest.detector.network, manifest.segmenter.network]


def role_of(network: str) -> str:
    if network not in DETECTORS | SEGMENTERS:
        raise TrainingError(f"no network is called {network}: try {', '.join(DETECTORS | SEGMENTERS)}")
    return "detector" if network in DETECTORS else "segmenter"


def trained_network(folder: Path) -> tuple[Detector | DefectMask2Former, dict[str, Any]]:
    """A checkpoint's averaged weights in their network, and the checkpoint."""
    state = read_checkpoint(folder)
    net = build(state["description"]["network"], len(state["description"]["kinds"]))
    net.load_state_dict(state["average"])
    return net.eval(), state


def train_networks(
    networks: Sequence[str],
    sources: Sequence[Source],
    kinds: Sequence[str],
    plan: Plan,
    run: Path,
    start: Start,
) -> None:
    """The detector goes first, so that the segmenter can learn from its boxes."""
    networks = sorted(networks, key=role_of)
    for network in networks:
        if start.folder and network not in start.networks:
            raise TrainingError(f"{start.folder.path} has no {network} to start from: try --weights imagenet")
    for network in networks:
        role = role_of(network)
        fresh = not (run / role / CHECKPOINT).exists()
        torch.manual_seed(plan.seed)
        task: Task
        if role == "detector":
            task = DetectionTask(network, sources, kinds)
        else:
            task = SegmentationTask(network, sources, kinds, imagenet=fresh and start.imagenet)
            if (run / "detector" / CHECKPOINT).exists():
                _mine(task, run / "detector", plan.device)
        if fresh and start.folder:
            _take_weights(task.net, load_file(start.folder.checked(f"{role}.safetensors")), len(start.kinds))
        Trainer(task, plan, run / role).train()
        del task  # its frames fill much of the memory
        wait_for_other_processes()


def _take_weights(net: torch.nn.Module, weights: dict[str, torch.Tensor], known_kinds: int) -> None:
    """Rows for added kinds stay as they were made, after the known kinds and before "none"."""
    for name, own in net.state_dict().items():
        if own.shape == weights[name].shape:
            own.copy_(weights[name])
        else:
            known, none = weights[name][:known_kinds], weights[name][known_kinds:]
            own[:known_kinds], own[len(own) - len(none) :] = known, none


def _mine(task: SegmentationTask, folder: Path, device: str) -> None:
    net, state = trained_network(folder)
    assert isinstance(net, Detector)
    net.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def detect(pictures: Image) -> list[np.ndarray]:
        pixels = torch.from_numpy(pictures).to(device)
        with torch.inference_mode(), mixed_precision(pixels):
            return [part.cpu().numpy() for part in net.serve(pixels)]

    task.mine(detect, Scale(*state["description"]["mm_per_px"]))
