"""Picks a runtime, and has it prove itself on a model before it sees a board."""

import importlib.util
import logging
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knotline.models.folder import Manifest, ModelError, ModelFolder
from knotline.models.reference import COARSE_TOLERANCE, TOLERANCE, check_reference
from knotline.models.runtimes import Load, Runner, Shapes
from knotline.models.runtimes.nvidia import gpu_fault

log = logging.getLogger(__name__)

_GPU_TURN = threading.Lock()  # TensorRT times its kernels as it builds, and needs the GPU to itself


def _tensorrt(graph: Path, shapes: Shapes) -> Runner:
    from knotline.models.runtimes.tensorrt import TensorRtRunner

    return TensorRtRunner(graph, shapes)


def _onnxruntime(provider: str) -> Load:
    def load(graph: Path, _: Shapes) -> Runner:
        from knotline.models.runtimes.onnxruntime import OnnxRuntimeRunner

        return OnnxRuntimeRunner(graph, provider)

    return load


def _openvino(graph: Path, shapes: Shapes) -> Runner:
    from knotline.models.runtimes.openvino import OpenVinoRunner

    return OpenVinoRunner(graph, shapes)


class Runtime(NamedTuple):
    load: Load
    module: str
    install: str
    needs_gpu: bool = False
    tolerance: float = TOLERANCE
    endings: tuple[str, str] = "onnx", "reference.npz"
    """Of the names of the graph that it runs, and of the answers that it must give."""


# It computes in bfloat16 on processors that have it.
_OPENVINO = Runtime(_openvino, "openvino", "openvino", tolerance=COARSE_TOLERANCE)
RUNTIMES = {
    "tensorrt": Runtime(_tensorrt, "tensorrt", "knotline[gpu]", needs_gpu=True),
    "onnxruntime-cuda": Runtime(
        _onnxruntime("CUDAExecutionProvider"), "onnxruntime", "knotline[gpu]", needs_gpu=True
    ),
    "openvino-int8": _OPENVINO._replace(endings=("int8.xml", "int8.reference.npz")),
    "openvino": _OPENVINO,
    "onnxruntime-cpu": Runtime(_onnxruntime("CPUExecutionProvider"), "onnxruntime", "onnxruntime"),
}
"""Best first."""


@dataclass(frozen=True)
class Choice:
    runtime: str
    runners: dict[str, Runner]
    """By role."""
    passed_over: dict[str, str]
    """Each better runtime, and why `auto` did not take it."""


def choose(asked: str, folder: ModelFolder[Manifest], shapes: Mapping[str, Shapes]) -> Choice:
    """`auto` takes the best runtime that reproduces the folder's answers. Any other name is that or none."""
    asked = asked.strip().lower()
    if asked != "auto" and asked not in RUNTIMES:
        raise ModelError(f"no runtime is called {asked!r}: try auto, {', '.join(RUNTIMES)}")
    # Files are checked first, so that no runtime is blamed for a damaged folder.
    files = {
        name: folder.checked(name) for name in folder.manifest.sha256 if not name.endswith("safetensors")
    }
    passed_over: dict[str, str] = {}
    for name in RUNTIMES if asked == "auto" else [asked]:
        needed = [f"{role}.{ending}" for role in shapes for ending in RUNTIMES[name].endings]
        absent = next((f"the model folder has no {file}" for file in needed if file not in files), None)
        if lack := lacking(name) or absent:
            passed_over[name] = lack
            continue
        try:
            # Most of a start is compiling, which leaves the interpreter free.
            with ThreadPoolExecutor() as pool:
                proofs = {
                    role: pool.submit(_proven, name, folder.path, role, shapes[role]) for role in shapes
                }
            runners = {role: proof.result() for role, proof in proofs.items()}
        except Exception as error:  # Each vendor has errors of its own, with no common base.
            passed_over[name] = str(error).strip() or type(error).__name__
            if asked == "auto":
                log.warning("runtime %s is refused: %s", name, passed_over[name])
        else:
            log.info("the model runs on %s", name)
            return Choice(name, runners, passed_over)
    raise ModelError("\n".join(f"runtime {name} cannot be used: {why}" for name, why in passed_over.items()))


def lacking(name: str) -> str | None:
    """What this machine lacks for a runtime, found without importing it."""
    runtime = RUNTIMES[name]
    if runtime.needs_gpu and (fault := gpu_fault()):
        return fault
    if runtime.module not in sys.modules and importlib.util.find_spec(runtime.module) is None:
        return f"{runtime.module} is not installed: pip install '{runtime.install}'"
    return None


def _proven(name: str, folder: Path, role: str, shapes: Shapes) -> Runner:
    graph, reference = (folder / f"{role}.{ending}" for ending in RUNTIMES[name].endings)
    with _GPU_TURN if RUNTIMES[name].needs_gpu else nullcontext(), np.load(reference) as proof:
        runner = RUNTIMES[name].load(graph, shapes.including(proof["input0"].shape))
        for batch in shapes.batches:
            check_reference(runner, reference, batch, name, RUNTIMES[name].tolerance)

    def guarded(*inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs = runner(*inputs)
        # NaN, as from a 16-bit overflow, passes no threshold and so would read as clear wood.
        if not all(np.isfinite(output).all() for output in outputs):
            raise ModelError(f"{name} gave values that are not finite from {graph.name}")
        return outputs

    return guarded
