"""A graph with 8-bit convolutions, which a CPU runs at twice the speed of bfloat16."""

import sys
from pathlib import Path

import numpy as np

from models.runtimes.openvino import openvino
from models.training.loop import Task

SAMPLES = "samples.npz"
SAMPLE_BATCHES = 8


def keep_samples(task: Task, run: Path) -> None:
    """Inputs from training, from which export learns the range of every layer."""
    rng = np.random.default_rng(0)
    batches = [task.batch(task.usual_batch, rng)[: len(task.net.inputs)] for _ in range(SAMPLE_BATCHES)]
    np.savez(run / SAMPLES, *map(np.concatenate, zip(*batches, strict=True)))


def write_eight_bit(graph: Path, samples: Path, path: Path) -> None:
    # NNCF would report its use.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    import nncf

    nncf.disable_logging()
    with np.load(samples) as stored:
        singles = [[part[None] for part in sample] for sample in zip(*stored.values(), strict=True)]
    model = openvino.Core().read_model(graph)
    # Attention and the last layers are little of the work, and lose most by rounding.
    spared = nncf.Scope(
        names=_last_convolutions(model),
        types=["MatMul", "Softmax", "ReduceSum", "ReduceMean", "MVN", "Multiply", "Interpolate"],
        validate=False,
    )
    quantised = nncf.quantize(
        model,
        nncf.Dataset(singles),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(singles),
        ignored_scope=spared,
        # Without VNNI, a processor's sums of 8-bit products overflow unless the weights keep to 7.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    openvino.save_model(quantised, path, compress_to_fp16=False)


def _last_convolutions(model: openvino.Model) -> list[str]:
    last, seen, waiting = [], set(), list(model.get_results())
    while waiting:
        node = waiting.pop()
        if node.get_type_name() == "Convolution":
            last.append(node.get_friendly_name())
        elif node.get_type_name() != "ShapeOf" and node.get_name() not in seen:
            seen.add(node.get_name())
            waiting += [value.get_node() for value in node.input_values()]
    return last
