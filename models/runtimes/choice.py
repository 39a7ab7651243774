"""Picks a runtime, and has it prove itself on a model before it sees a board."""

import ctypes
import importlib.util
import logging
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.boxes import STRIDES
from models.folder import Manifest, ModelError, ModelFolder
from models.reference import BFLOAT16_TOLERANCE, TOLERANCE, check_reference
from models.runtimes import Load, Runner, Shapes

log = logging.getLogger(__name__)

# TensorRT must be told its largest picture beforehand. This is wider than any that inspection accepts.
WIDEST_PICTURE_MM, USUAL_PICTURE_MM = 3200, 170


def _tensorrt(graph: Path, shapes: Shapes) -> Runner:
    from models.runtimes.tensorrt import TensorRtRunner

    return TensorRtRunner(graph, shapes)


def _onnxruntime(provider: str) -> Load:
    def load(graph: Path, _: Shapes) -> Runner:
        from models.runtimes.onnxruntime import OnnxRuntimeRunner

        return OnnxRuntimeRunner(graph, provider)

    return load


def _openvino(graph: Path, _: Shapes) -> Runner:
    from models.runtimes.openvino import OpenVinoRunner

    return OpenVinoRunner(graph)


class Runtime(NamedTuple):
    load: Load
    module: str
    install: str
    needs_gpu: bool = False
    tolerance: float = TOLERANCE


RUNTIMES = {
    "tensorrt": Runtime(_tensorrt, "tensorrt", "knotline[gpu]", needs_gpu=True),
    "onnxruntime-cuda": Runtime(
        _onnxruntime("CUDAExecutionProvider"), "onnxruntime", "knotline[gpu]", needs_gpu=True
    ),
    # It computes in bfloat16 on processors that have it.
    "openvino": Runtime(_openvino, "openvino", "openvino", tolerance=BFLOAT16_TOLERANCE),
    "onnxruntime-cpu": Runtime(_onnxruntime("CPUExecutionProvider"), "onnxruntime", "onnxruntime"),
}
"""Best first."""


@dataclass(frozen=True)
class Choice:
    runtime: str
    detect: Runner
    segment: Runner
    passed_over: dict[str, str]
    """Each better runtime, and why `auto` did not take it."""


def choose(asked: str, folder: ModelFolder, most_crops: int) -> Choice:
    """`auto` takes the best runtime that reproduces the folder's answers. Any other name is that or none."""
    asked = asked.strip().lower()
    if asked != "auto" and asked not in RUNTIMES:
        raise ModelError(f"no runtime is called {asked!r}: try auto, {', '.join(RUNTIMES)}")
    # Files are checked first, so that no runtime is blamed for a damaged folder.
    networks = [
        (folder.checked(f"{role}.onnx"), folder.checked(f"{role}.reference.npz"), shapes)
        for role, shapes in shapes_in_use(folder.manifest, most_crops).items()
    ]
    passed_over: dict[str, str] = {}
    for name in RUNTIMES if asked == "auto" else [asked]:
        if lack := lacking(name):
            passed_over[name] = lack
            continue
        try:
            detect, segment = (_proven(name, *network) for network in networks)
        except Exception as error:  # Each vendor has errors of its own, with no common base.
            passed_over[name] = str(error).strip() or type(error).__name__
            if asked == "auto":
                log.warning("runtime %s is refused: %s", name, passed_over[name])
        else:
            log.info("the model runs on %s", name)
            return Choice(name, detect, segment, passed_over)
    raise ModelError("\n".join(f"runtime {name} cannot be used: {why}" for name, why in passed_over.items()))


def shapes_in_use(manifest: Manifest, most_crops: int) -> dict[str, Shapes]:
    step, crop_px = STRIDES[-1], manifest.segmenter.crop_px

    def picture(rows: float, width_mm: float) -> tuple[int, ...]:
        sides = np.ceil(np.array([rows, width_mm / manifest.detector.mm_per_px[0]]) / step) * step
        return (1, *map(int, sides), 3)

    rows = manifest.detector.tile_rows_px
    return {
        # A tile is cut on the source's whole rows, so it can come out a little longer than planned.
        "detector": Shapes(
            (1, step, step, 3), picture(rows, USUAL_PICTURE_MM), picture(rows + step, WIDEST_PICTURE_MM)
        ),
        "segmenter": Shapes(*((crops, crop_px, crop_px, 3) for crops in (1, most_crops, most_crops))),
    }


def lacking(name: str) -> str | None:
    """What this machine lacks for a runtime, found without importing it."""
    runtime = RUNTIMES[name]
    if runtime.needs_gpu and _nvidia_driver() is None:
        return "no NVIDIA driver is installed"
    if runtime.module not in sys.modules and importlib.util.find_spec(runtime.module) is None:
        return f"{runtime.module} is not installed: pip install '{runtime.install}'"
    if runtime.needs_gpu and (status := _nvidia_driver().cuInit(0)):
        return f"the NVIDIA driver finds no usable GPU (CUDA error {status})"
    return None


def _nvidia_driver() -> Any:
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None


def _proven(name: str, graph: Path, reference: Path, shapes: Shapes) -> Runner:
    runner = RUNTIMES[name].load(graph, shapes)
    for batch in shapes.batches:
        check_reference(runner, reference, batch, name, RUNTIMES[name].tolerance)

    def guarded(*inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs = runner(*inputs)
        # NaN, as from a 16-bit overflow, passes no threshold and so would read as clear wood.
        if not all(np.isfinite(output).all() for output in outputs):
            raise ModelError(f"{name} gave values that are not finite from {graph.name}")
        return outputs

    return guarded
