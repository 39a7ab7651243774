"""A graph with 8-bit convolutions, which a CPU runs faster than those in floating point."""

import logging
import math
import sys
from pathlib import Path

import numpy as np

from knotline.models.reference import worst_error, write_reference
from knotline.models.runtimes.openvino import openvino
from knotline.models.training.rounding import round_again
from knotline.models.training.task import Task

SAMPLES = "samples.npz"
SAMPLE_BATCHES = 8
LARGE_FILTER_WEIGHTS = 64 * 64 * 3 * 3
# A share of the answers' norm. Rounding costs about a tenth; twice that is a graph gone wrong.
MOST_ERROR = 0.2

log = logging.getLogger(__name__)


def keep_samples(task: Task, run: Path) -> None:
    """Inputs from training, from which export learns the range of every layer."""
    rng = np.random.default_rng(0)
    batches: list[list[np.ndarray]] = []
    while len(batches) < SAMPLE_BATCHES:
        batch = task.batch(task.usual_batch, rng)[: len(task.net.inputs)]
        if not batches or batch[0].shape == batches[0][0].shape:
            batches.append(batch)
    np.savez(run / SAMPLES, *map(np.concatenate, zip(*batches, strict=True)))


def write_eight_bit(graph: Path, samples: Path, reference_inputs: list[np.ndarray]) -> None:
    """Writes it beside `graph`, with answers of its own for a runtime to reproduce, if it stays true."""
    with np.load(samples) as stored:
        singles = [[part[None] for part in sample] for sample in zip(*stored.values(), strict=True)]
    exact = openvino.Core().read_model(graph)
    rounded = _quantised(exact.clone(), singles)
    round_again(rounded, exact, singles)
    wanted, got = (_answers(model, singles) for model in (exact, rounded))
    error = worst_error([part[None] for part in got], [part[None] for part in wanted])
    if not error <= MOST_ERROR:
        log.warning("The %s is %.0f%% off in 8 bits, and so will run more slowly.", graph.stem, 100 * error)
        return
    openvino.save_model(rounded, graph.with_suffix(".int8.xml"), compress_to_fp16=False)
    answers = _answers(rounded, [reference_inputs])
    write_reference(graph.with_suffix(".int8.reference.npz"), reference_inputs, answers)


def _answers(model: openvino.Model, batches: list[list[np.ndarray]]) -> list[np.ndarray]:
    run = openvino.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return [
        np.concatenate(parts) for parts in zip(*(run(batch).to_tuple() for batch in batches), strict=True)
    ]


def _quantised(model: openvino.Model, singles: list[list[np.ndarray]]) -> openvino.Model:
    # NNCF would report its use.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.disable_logging()
    # The segmenter's attention and the last layers are little of the work, and lose most by rounding.
    # A large filter among them is not little of the work.
    rounded = (_from_pixels_alone(model) - _last_convolutions(model)) | _large_convolutions(model)
    spared = nncf.Scope(
        names=[name for node in model.get_ops() if (name := node.get_friendly_name()) not in rounded],
        types=["Softmax", "ReduceSum", "ReduceMean", "Multiply", "Interpolate"],
        validate=False,
    )
    return nncf.quantize(
        model,
        nncf.Dataset(singles),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(singles),
        ignored_scope=spared,
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            # Without VNNI, a processor's sums of 8-bit products overflow unless the weights keep to 7.
            overflow_fix=nncf.OverflowFix.ENABLE,
            # The usual range is that of an average sample, and would clip the darkest defects.
            activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
        ),
    )


def _from_pixels_alone(model: openvino.Model) -> set[str]:
    inputs_of: dict[str, set[int]] = {
        parameter.get_friendly_name(): {index} for index, parameter in enumerate(model.get_parameters())
    }
    for node in model.get_ordered_ops():
        parents = [] if node.get_type_name() == "ShapeOf" else node.input_values()
        inherited = (inputs_of[parent.get_node().get_friendly_name()] for parent in parents)
        inputs_of.setdefault(node.get_friendly_name(), set().union(*inherited))
    return {name for name, inputs in inputs_of.items() if inputs == {0}}


def _large_convolutions(model: openvino.Model) -> set[str]:
    return {
        node.get_friendly_name()
        for node in model.get_ops()
        if node.get_type_name() == "Convolution"
        and math.prod(node.get_input_shape(1)) >= LARGE_FILTER_WEIGHTS
    }


def _last_convolutions(model: openvino.Model) -> set[str]:
    last, seen, waiting = set(), set(), list(model.get_results())
    while waiting:
        node = waiting.pop()
        if node.get_type_name() == "Convolution":
            last.add(node.get_friendly_name())
        elif node.get_type_name() != "ShapeOf" and node.get_name() not in seen:
            seen.add(node.get_name())
            waiting += [value.get_node() for value in node.input_values()]
    return last
