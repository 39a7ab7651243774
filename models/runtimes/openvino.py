"""OpenVINO on the CPU."""

import sys
import threading
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

# Importing OpenVINO's model converter sends telemetry. Serving has no use for it, so it is barred.
sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]

import openvino  # noqa: E402


class OpenVinoRunner:
    def __init__(self, graph: Path) -> None:
        settings = {"PERFORMANCE_HINT": "THROUGHPUT", "ENABLE_CPU_PINNING": False}
        self._model = openvino.Core().compile_model(graph, "CPU", settings)
        self._own = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        if not hasattr(self._own, "request"):
            self._own.request = self._model.create_infer_request()
        return list(self._own.request.infer(inputs, share_inputs=True).to_tuple())
