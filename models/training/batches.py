"""Batches for the training loop. A GPU uses them far faster than one core can make them."""

from collections import deque
from collections.abc import Iterator

import cv2
import numpy as np
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from knotline.models.training.devices import process_rank
from knotline.models.training.task import Plan, Task

BATCHES_KEPT = 100


class _Made(Dataset[list[np.ndarray]]):
    def __init__(self, task: Task, plan: Plan) -> None:
        self._task, self._plan, self._rank = task, plan, process_rank()

    def __getitem__(self, step: int) -> list[np.ndarray]:
        # A batch depends on the seed and the step alone, so a resumed run sees what an unbroken one would.
        rng = np.random.default_rng([self._plan.seed, step, self._rank])
        return self._task.batch(self._plan.batch or self._task.usual_batch, rng)


def batches(task: Task, plan: Plan, first_step: int) -> Iterator[list[Tensor]]:
    """One for each step. With `plan.reuse`, each is a recent one, mirrored at random."""
    made = DataLoader(
        _Made(task, plan),
        batch_size=None,
        sampler=range(first_step, plan.steps, plan.reuse),
        num_workers=plan.workers,
        # Forked, so that the workers share the frames.
        multiprocessing_context="fork" if plan.workers else None,
        worker_init_fn=lambda _: cv2.setNumThreads(0),
    )
    kept: deque[list[Tensor]] = deque(maxlen=BATCHES_KEPT if plan.reuse > 1 else 1)
    rng = np.random.default_rng([plan.seed, first_step])
    for batch in made:
        kept.append([part.to(plan.device) for part in batch])
        yield kept[-1]
        for _ in range(plan.reuse - 1):
            yield task.mirrored(kept[rng.integers(len(kept))], np.flatnonzero(rng.random(2) < 0.5).tolist())
