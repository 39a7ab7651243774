"""Runtimes behind one interface: an ONNX file goes in, a function of arrays comes out."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from numpy.typing import NDArray

from models.folder import ModelError


class Runner(Protocol):
    def __call__(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        """Inputs and outputs are in the graph's order. Any thread may call."""


def runtime_named(name: str) -> tuple[str, Callable[[Path], Runner]]:
    if name not in ("auto", "openvino"):
        raise ModelError(f"no runtime is called {name}: try auto or openvino")
    from models.runtimes.openvino import OpenVinoRunner

    return "openvino", OpenVinoRunner
