"""A training run: a folder with a checkpoint for each network of one model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file

from knotline.grading.types import KINDS, Image, Scale
from knotline.models.folder import MANIFESTS, DefectManifest, Manifest, ModelFolder
from knotline.models.nets.catalogue import BACKBONE_FROM, CUT_DOWN_FROM, FASTER_IN_8_BITS, RCNNS, ROLES, build
from knotline.models.nets.mask2former import DefectMask2Former
from knotline.models.nets.served import Network
from knotline.models.training.detection import DetectionTask
from knotline.models.training.devices import mixed_precision, process_rank, wait_for_other_processes
from knotline.models.training.eight_bit import keep_samples
from knotline.models.training.labels.common import TrainingError
from knotline.models.training.labels.sources import Source
from knotline.models.training.lighting import Edit
from knotline.models.training.loop import CHECKPOINT, Trainer, read_checkpoint
from knotline.models.training.rcnn import ResnetRcnnTask, SmallRcnnTask
from knotline.models.training.segmentation import SegmentationTask
from knotline.models.training.task import Plan, Task


@dataclass(frozen=True)
class Start:
    """The networks to train, and their first weights: a folder's, or random with or without ImageNet's."""

    networks: list[str]
    folder: ModelFolder[Manifest] | None
    imagenet: bool = False

    @classmethod
    def named(cls, weights: str, networks: Sequence[str]) -> "Start":
        if unknown := [network for network in networks if network not in ROLES]:
            raise TrainingError(f"no network is called {unknown[0]}: try {', '.join(ROLES)}")
        sort = model_sort([ROLES[network] for network in networks]) if networks else Manifest
        if weights in ("random", "imagenet"):
            return cls(
                list(networks or _networks(ModelFolder.open(None, Manifest))), None, weights == "imagenet"
            )
        path = sort.bundled if weights == "bundled" else Path(weights)
        folder = ModelFolder.open(path, Manifest if BACKBONE_FROM.keys() & networks else sort)
        for network in networks:
            if not {network, CUT_DOWN_FROM.get(network), BACKBONE_FROM.get(network)} & set(_networks(folder)):
                advice = "bundled" if network in BACKBONE_FROM else "imagenet"
                raise TrainingError(f"{path} has no {network} to start from: try --weights {advice}")
        return cls(list(networks or _networks(folder)), folder)

    @property
    def usual_rate(self) -> float:
        """Gentle where every network is trained already."""
        known = self.folder.manifest.roles if self.folder else ()
        return 0.0002 if all(ROLES[network] in known for network in self.networks) else 0.002

    @property
    def kinds(self) -> Sequence[str]:
        manifest = self.folder and self.folder.manifest
        return manifest.kinds if isinstance(manifest, DefectManifest) else KINDS


def _networks(folder: ModelFolder[Manifest]) -> list[str]:
    return [getattr(folder.manifest, role).network for role in folder.manifest.roles]


def model_sort(roles: Sequence[str]) -> type[Manifest]:
    sort, *others = dict.fromkeys(MANIFESTS[role] for role in roles)
    if others:
        raise TrainingError(f"{sort.purpose} and {others[0].purpose} need a run each")
    return sort


def trained_roles(run: Path) -> list[str]:
    return [role for role in MANIFESTS if (run / role / CHECKPOINT).is_file()]


def trained_network(folder: Path) -> tuple[Network, dict[str, Any]]:
    """A checkpoint's averaged weights in their network, and the checkpoint."""
    state = read_checkpoint(folder)
    net = build(state["description"]["network"], len(state["description"].get("kinds", ())))
    net.load_state_dict(state["average"])
    return net.eval(), state


def defect_task(
    sources: Sequence[Source],
    kinds: Sequence[str],
    edit: Edit,
    run: Path,
    device: str,
    network: str,
    imagenet: bool,
) -> Task:
    if ROLES[network] == "detector":
        return DetectionTask(network, sources, kinds, edit, imagenet)
    if network in RCNNS:
        return ResnetRcnnTask(network, sources, kinds, edit, imagenet)
    if ROLES[network] == "rcnn":
        return SmallRcnnTask(network, sources, kinds, edit)
    task = SegmentationTask(network, sources, kinds, edit, imagenet)
    if "detector" in trained_roles(run):
        _mine(task, run / "detector", device)
    return task


def train_networks(
    start: Start, task_for: Callable[[str, bool], Task], plan: Plan, run: Path, teacher: Path | None = None
) -> None:
    """`task_for` takes a network's name, and whether its backbone starts from ImageNet.

    `teacher` is a run that holds a network for each role.
    """
    roles = [ROLES[network] for network in start.networks]
    model_sort([*trained_roles(run), *roles])
    if teacher and (untaught := set(roles) - ({"detector", "segmenter"} & set(trained_roles(teacher)))):
        raise TrainingError(f"{teacher} holds no run that can teach a {min(untaught)}")
    # The detector goes first, so that the segmenter can learn from its boxes.
    for network in sorted(start.networks, key=ROLES.__getitem__):
        role = ROLES[network]
        fresh = role not in trained_roles(run)
        torch.manual_seed(plan.seed)
        task = task_for(network, fresh and start.imagenet)
        if fresh and start.folder and role not in start.folder.manifest.roles:
            _take_backbone(task.net, load_file(start.folder.checked("detector.safetensors")))
        elif fresh and start.folder:
            _take_weights(task.net, load_file(start.folder.checked(f"{role}.safetensors")), len(start.kinds))
        if teacher:
            task.teacher = _teacher(teacher / role, task, plan.device)
        Trainer(task, plan, run / role).train()
        if network in FASTER_IN_8_BITS and process_rank() == 0:
            keep_samples(task, run / role)
        del task  # its frames fill much of the memory
        wait_for_other_processes()


def _take_backbone(net: Network, weights: dict[str, torch.Tensor]) -> None:
    backbone = net.get_submodule("backbone")
    backbone.load_state_dict({name: weights[name] for name in backbone.state_dict()})


def _take_weights(net: Network, weights: dict[str, torch.Tensor], known_kinds: int) -> None:
    for name, own in net.state_dict().items():
        given = weights[name]
        if own.numel() == given.numel():
            own.copy_(given.view_as(own))
        elif own.shape[2:] != given.shape[2:]:  # a filter that was cut down to one tap
            own.copy_(given.sum(dim=(2, 3), keepdim=True))
        else:
            # Rows for added kinds stay as made: after the known kinds, and before the segmenter's "none".
            known, none = given.tensor_split(
                [known_kinds if isinstance(net, DefectMask2Former) else len(given)]
            )
            own[: len(known)], own[len(own) - len(none) :] = known, none


def _teacher(folder: Path, task: Task, device: str) -> Callable[..., Any]:
    net, state = trained_network(folder)
    for key in ("kinds", "crop_px"):
        if state["description"].get(key) != task.description.get(key):
            raise TrainingError(f"the teacher in {folder} was trained with other {key}")
    return _frozen(net.to(device, memory_format=torch.channels_last))  # type: ignore[call-overload]


def _frozen(answer: Callable[..., Any]) -> Callable[..., Any]:
    def run(pixels: torch.Tensor, *others: torch.Tensor) -> Any:
        with torch.no_grad(), mixed_precision(pixels):
            return answer(pixels, *others)

    return run


def _mine(task: SegmentationTask, folder: Path, device: str) -> None:
    net, state = trained_network(folder)
    serve = _frozen(net.to(device, memory_format=torch.channels_last).serve)  # type: ignore[call-overload]

    def detect(pictures: Image) -> list[np.ndarray]:
        return [part.cpu().numpy() for part in serve(torch.from_numpy(pictures).to(device))]

    task.mine(detect, Scale(*state["description"]["mm_per_px"]))
