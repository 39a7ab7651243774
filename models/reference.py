"""Reference answers: a runtime that cannot reproduce what PyTorch gave is not trusted with a board."""

from pathlib import Path

import numpy as np

from models.folder import ModelError
from models.runtimes import Runner

# Wide enough for 16-bit arithmetic, and far below what a miscompiled graph does.
MOST_RELATIVE_ERROR = 0.1


def write_reference(path: Path, inputs: list[np.ndarray], outputs: list[np.ndarray]) -> None:
    arrays = {f"input{i}": array for i, array in enumerate(inputs)}
    arrays |= {f"output{i}": array.astype(np.float16) for i, array in enumerate(outputs)}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def check_reference(runner: Runner, path: Path, batch: int, runtime: str) -> None:
    with np.load(path) as stored:
        inputs, wanted = (
            [stored[name].take(range(batch), axis=0, mode="wrap") for name in stored if name.startswith(side)]
            for side in ("input", "output")
        )
    for got, want in zip(runner(*inputs), wanted, strict=True):
        flat = want.reshape(batch, -1).astype(np.float32)
        spread = np.maximum(np.linalg.norm(flat, axis=1), 1)
        error = (np.linalg.norm(got.reshape(batch, -1) - flat, axis=1) / spread).max()
        if not error <= MOST_RELATIVE_ERROR:
            raise ModelError(f"{runtime} is {error:.0%} off the answers in {path} at a batch of {batch}")
