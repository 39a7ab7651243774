"""A training run, from the command line's words to a checkpoint."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file

from grading.types import Image, Scale
from models.folder import ModelFolder
from models.nets.catalogue import DETECTORS, SEGMENTERS, build
from models.nets.detector import Detector
from models.nets.mask2former import DefectMask2Former
from models.training.detection import DetectionTask
from models.training.frames import Source, TrainingError
from models.training.loop import CHECKPOINT, Plan, Task, Trainer, mixed_precision, read_checkpoint
from models.training.segmentation import SegmentationTask


def trained_network(run: Path, role: str) -> tuple[Detector | DefectMask2Former, dict[str, Any]]:
    """A run's averaged weights in their network, and the run's checkpoint."""
    state = read_checkpoint(run)
    description = state["description"]
    if _role(description["network"]) != role:
        raise TrainingError(f"{run} trained {description['network']}, which is not a {role}")
    net = build(description["network"], len(description["kinds"]))
    net.load_state_dict(state["average"])
    return net.eval(), state


def train_network(
    network: str, sources: Sequence[Source], plan: Plan, run: Path, start: str, priors: Path | None
) -> None:
    role = _role(network)
    if role == "detector" and (priors or start == "imagenet"):
        raise TrainingError("--priors and --start imagenet are for segmenters")
    fresh = not (run / CHECKPOINT).exists()
    first_weights = _first_weights(start, network) if fresh and start not in ("random", "imagenet") else None
    torch.manual_seed(plan.seed)
    task: Task
    if role == "detector":
        task = DetectionTask(network, sources)
    else:
        task = SegmentationTask(network, sources, imagenet=fresh and start == "imagenet")
        if priors:
            _mine(task, priors, plan.device)
    if first_weights:
        task.net.load_state_dict(first_weights)
    Trainer(task, plan, run).train()


def _role(network: str) -> str:
    if network not in DETECTORS | SEGMENTERS:
        raise TrainingError(f"no network is called {network}: try {', '.join(DETECTORS | SEGMENTERS)}")
    return "detector" if network in DETECTORS else "segmenter"


def _first_weights(start: str, network: str) -> dict[str, torch.Tensor]:
    folder = ModelFolder.open(None if start == "bundled" else Path(start))
    role = _role(network)
    held = getattr(folder.manifest, role).network
    if held != network:
        raise TrainingError(f"the {role} of {start} is {held}, not {network}: choose another --start")
    return load_file(folder.checked(f"{role}.safetensors"))


def _mine(task: SegmentationTask, run: Path, device: str) -> None:
    net, state = trained_network(run, "detector")
    net.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def detect(pictures: Image) -> list[np.ndarray]:
        pixels = torch.from_numpy(pictures).to(device)
        with torch.inference_mode(), mixed_precision(pixels):
            return [part.cpu().numpy() for part in net.serve(pixels)]  # type: ignore[call-arg]

    task.mine(detect, Scale(*state["description"]["mm_per_px"]))
