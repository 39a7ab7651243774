"""The training loop of every network: seeded, resumable, with an averaged copy of the weights."""

import csv
import time
from collections import defaultdict
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from knotline.models.training.batches import batches
from knotline.models.training.curves import draw_losses
from knotline.models.training.devices import process_rank, shared_across_processes
from knotline.models.training.labels.common import TrainingError
from knotline.models.training.muon import Muon, suits_muon
from knotline.models.training.task import Plan, Task

CHECKPOINT = "checkpoint.pt"
SAVE_EVERY_S = 60
CURVE_POINTS = 30
WARM_UP_STEPS = 100
COOLING_SHARE = 0.6
AVERAGE_OVER_STEPS = 500
WEIGHT_DECAY = 0.05
PRETRAINED_RATE_SHARE = 0.3


def rate_share(step: int, steps: int) -> float:
    """Warm up, hold, cool to nearly nothing. Until it cools, a run can be given another length."""
    warm_up = min(WARM_UP_STEPS, steps / 10)
    return min((step + 1) / warm_up, 1, 0.01 + (1 - step / steps) / COOLING_SHARE)


def read_checkpoint(run: Path) -> dict[str, Any]:
    if not (run / CHECKPOINT).is_file():
        raise TrainingError(f"{run} holds no {CHECKPOINT}")
    return torch.load(run / CHECKPOINT, map_location="cpu", weights_only=True)


class Trainer:
    def __init__(self, task: Task, plan: Plan, run: Path) -> None:
        self.task, self.plan, self.run = task, plan, run
        task.to(plan.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self.average = {name: value.clone() for name, value in task.net.state_dict().items()}
        self.optimisers = (
            Muon(self._groups(muon=True), WEIGHT_DECAY),
            torch.optim.AdamW(self._groups(muon=False), betas=(0.9, 0.99), weight_decay=0, fused=True),
        )
        self.step = 0
        if (run / CHECKPOINT).exists():
            self._resume()
        if plan.compile:
            task.net.compile(dynamic=False)
        self._losses = shared_across_processes(task)

    def train(self, until_step: int | None = None) -> None:
        last_step = until_step or self.plan.steps
        self.run.mkdir(parents=True, exist_ok=True)
        recent: defaultdict[str, list[float]] = defaultdict(list)
        saved_at = time.monotonic()
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(
            *columns, console=Console(stderr=True), refresh_per_second=1, disable=process_rank() > 0
        ) as progress:
            bar = progress.add_task(self.run.name, total=self.plan.steps, completed=self.step)
            for batch in islice(batches(self.task, self.plan, self.step), max(last_step - self.step, 0)):
                for name, loss in self._learn(batch).items():
                    recent[name].append(loss)
                means = {name: float(np.mean(values)) for name, values in recent.items()}
                progress.update(
                    bar, advance=1, description=f"{self.run.name}, loss {sum(means.values()):.3f}"
                )
                on_the_curve = self.step % max(self.plan.steps // CURVE_POINTS, 10) == 0
                if self.step == last_step or on_the_curve or time.monotonic() - saved_at > SAVE_EVERY_S:
                    if process_rank() == 0:
                        self._save(means)
                    recent.clear()
                    saved_at = time.monotonic()
        if process_rank() == 0:
            draw_losses(self.run / "losses.csv", self.run / "losses.png")

    def _groups(self, muon: bool) -> list[dict[str, Any]]:
        by_share = defaultdict(list)
        for name, weight in self.task.net.named_parameters():
            if suits_muon(weight) == muon:
                by_share[PRETRAINED_RATE_SHARE if name.startswith("backbone.") else 1.0].append(weight)
        return [{"params": weights, "share": share} for share, weights in by_share.items()]

    def _learn(self, batch: list[Tensor]) -> dict[str, float]:
        # Networks draw from torch's generator too, and a resumed run must draw what an unbroken one would.
        torch.manual_seed(np.random.default_rng([self.plan.seed, self.step, process_rank()]).integers(2**31))
        losses = self._losses(*batch)
        torch.stack(list(losses.values())).sum().backward()
        if not nn.utils.clip_grad_norm_(self.task.parameters(), 10.0, foreach=True).isfinite():
            raise TrainingError(f"training diverged at step {self.step}: run it again with a lower --rate")
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = self.plan.rate * group["share"] * rate_share(self.step, self.plan.steps)
            optimiser.step()
            optimiser.zero_grad()
        self.step += 1
        self._update_average()
        return dict(zip(losses, torch.stack(list(losses.values())).tolist(), strict=True))

    def _update_average(self) -> None:
        now = {name: value for name, value in self.task.net.state_dict().items() if value.is_floating_point()}
        blend = get_ema_multi_avg_fn(1 - 1 / min(1 + self.step / 20, AVERAGE_OVER_STEPS))
        blend([self.average[name] for name in now], list(now.values()), None)

    def _save(self, losses: dict[str, float]) -> None:
        state = {
            "description": self.task.description,
            "step": self.step,
            "task": self.task.state_dict(),
            "average": self.average,
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
        }
        torch.save(state, self.run / "checkpoint.partial")
        (self.run / "checkpoint.partial").replace(self.run / CHECKPOINT)
        with (self.run / "losses.csv").open("a", newline="") as file:
            rows = csv.writer(file)
            if not file.tell():
                rows.writerow(["step", *losses])
            rows.writerow([self.step, *(f"{loss:.4f}" for loss in losses.values())])

    def _resume(self) -> None:
        state = read_checkpoint(self.run)
        if state["description"] != self.task.description:
            raise TrainingError(
                f"{self.run} holds a run of another network or other kinds: name an empty folder"
            )
        self.step = state["step"]
        self.task.load_state_dict(state["task"])
        for name, value in self.average.items():
            value.copy_(state["average"][name])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
