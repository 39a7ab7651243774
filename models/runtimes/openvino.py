"""OpenVINO on the CPU."""

import logging
import sys
import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knotline.models.reference import worst_error
from knotline.models.runtimes import Shapes

# Importing OpenVINO's model converter sends telemetry. Serving has no use for it, so it is barred.
sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]

import openvino  # noqa: E402

log = logging.getLogger(__name__)

FIXED_SHAPES_KEPT = 4  # each takes about 30 MB for every core that runs it
RECENT_CALLS = 256
CALLS_BEFORE_COMPILING = 16  # of the recent ones: more than one board's tiles, which would not repay it
# Enough for the last few shapes. OpenVINO's own 5,000 take 5 MB a core for each new shape, for hours.
KERNELS_KEPT = 400
SAME_ANSWER = 1e-4  # of its norm
_COMPILER = ThreadPoolExecutor(1, "compile")
_CORE = openvino.Core()
# A mapped file that is replaced while the line runs would change the weights.
_CORE.set_property({"ENABLE_MMAP": False})


def _wants_full_precision(model: openvino.Model) -> bool:
    """bfloat16 cannot hold the R-CNN's pixel positions, and saves nothing where all products are 8-bit."""
    operators = {node.get_type_name() for node in model.get_ops()}
    return "ROIAlign" in operators or ("FakeQuantize" in operators and "MatMul" not in operators)


class _Compiled:
    def __init__(self, graph: openvino.Model, shapes: Sequence[tuple[int, ...]] = ()) -> None:
        model = graph.clone()
        # OpenVINO 2026.5's fused kernels ("snippets") round in one way at a fixed shape and in another in
        # the general graph, and put the segmenter 15% off in bfloat16.
        settings = {"PERFORMANCE_HINT": "THROUGHPUT", "ENABLE_CPU_PINNING": False, "SNIPPETS_MODE": "DISABLE"}
        settings["CPU_RUNTIME_CACHE_CAPACITY"] = str(KERNELS_KEPT)
        if shapes:
            model.reshape(dict(enumerate(shapes)))
        if _wants_full_precision(model):
            settings["INFERENCE_PRECISION_HINT"] = "f32"
        self._model = _CORE.compile_model(model, "CPU", settings)
        self._idle: list[openvino.InferRequest] = []

    def __call__(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        try:
            request = self._idle.pop()
        except IndexError:
            request = self._model.create_infer_request()
        outputs = list(request.infer(inputs, share_inputs=True).to_tuple())
        self._idle.append(request)
        return outputs


class OpenVinoRunner:
    """A graph of fixed shape runs a sixth faster, so the common widths of the usual rows get their own.

    That is compiled in the background. Until then the general graph answers, and answers the same.
    """

    def __init__(self, graph: Path, shapes: Shapes) -> None:
        self._graph, self._usual = _CORE.read_model(graph), shapes.usual[:2]
        self._general = _Compiled(self._graph) if shapes.least != shapes.most else None
        # A graph of one shape is compiled by its proof, which shows the shapes of all its inputs.
        self._exactly = cache(partial(_Compiled, self._graph))
        self._fixed: dict[tuple[int, ...], Future[_Compiled]] = {}
        self._recent = deque[tuple[int, ...]](maxlen=RECENT_CALLS)
        self._lock = threading.Lock()

    def __call__(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        if self._general is None:
            return self._exactly(tuple(part.shape for part in inputs))(*inputs)
        fixed = self._fixed_for(inputs) if inputs[0].shape[:2] == self._usual else None
        return (fixed.result() if fixed and fixed.done() else self._general)(*inputs)

    def _fixed_for(self, inputs: Sequence[NDArray[Any]]) -> Future[_Compiled] | None:
        shape = inputs[0].shape
        with self._lock:
            self._recent.append(shape)
            if shape not in self._fixed and self._recent.count(shape) >= CALLS_BEFORE_COMPILING:
                # Only a width that has gone out of use makes room, or five in use would compile for ever.
                self._fixed = {kept: graph for kept, graph in self._fixed.items() if kept in self._recent}
                if len(self._fixed) < FIXED_SHAPES_KEPT:
                    self._fixed[shape] = _COMPILER.submit(self._compile, [*map(np.copy, inputs)])
            return self._fixed.get(shape)

    def _compile(self, inputs: Sequence[NDArray[Any]]) -> _Compiled:
        """The proof at start cannot cover every width, so each must first agree with the general graph."""
        assert self._general
        try:
            fixed = _Compiled(self._graph, [part.shape for part in inputs])
            if (error := worst_error(fixed(*inputs), self._general(*inputs))) <= SAME_ANSWER:
                return fixed
            # Rounding in bfloat16 does this, and a user has nothing to put right.
            log.info("the graph for %s is %.2f%% off, so a slower one is used", inputs[0].shape, 100 * error)
        except Exception as failure:  # or the width would fail for as long as its future is kept
            log.warning("the graph for %s failed (%s), so a slower one is used", inputs[0].shape, failure)
        return self._general
