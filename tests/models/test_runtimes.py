"""Choosing a runtime, and each real one that this machine can run."""

import ctypes
import itertools
import os
import shutil
import subprocess
import sys
import threading
from functools import partial

import numpy as np
import pytest
import shapely

from knotline.grading.types import Scale
from knotline.hardware.checkup import Finding
from knotline.hardware.sim.wood import render_board
from knotline.models.cascade import Cascade, shapes_in_use
from knotline.models.folder import BUNDLED, CascadeManifest, ModelError, ModelFolder
from knotline.models.nets.served import drawn_knots
from knotline.models.priors import find_priors
from knotline.models.reference import check_reference, worst_error, write_reference
from knotline.models.runtimes import Shapes, nvidia, openvino
from knotline.models.runtimes.choice import RUNTIMES, choose, lacking
from knotline.models.runtimes.engine_cache import engine_path
from knotline.models.runtimes.onnxruntime import CUDA, OnnxRuntimeRunner, onnxruntime
from knotline.models.tiles import Tiler
from knotline.service.inspection.checks import COARSEST_MM_PER_PX, WIDEST_PICTURE_MM
from knotline.service.monitoring.doctor import check_everything
from tests.models.simulated_gpu import driver_library

SCALE = Scale(0.4, 0.7)
MANIFEST = ModelFolder.open(None, CascadeManifest).manifest
SHAPES = shapes_in_use(MANIFEST)


@pytest.fixture(params=RUNTIMES)
def runtime(request):
    """Those for a GPU run wherever there is one."""
    if lack := lacking(request.param):
        pytest.skip(lack)
    if request.param == "onnxruntime-cuda" and CUDA not in onnxruntime.get_available_providers():
        pytest.skip("needs onnxruntime-gpu")
    return request.param


@pytest.fixture
def no_gpu(monkeypatch):
    monkeypatch.setattr(nvidia, "driver_library", lambda: None)


def defects_found(cascade, image):
    scan = cascade.scan(SCALE)
    scan.feed(image)
    return [
        (shapely.Polygon(defect.outline_px).buffer(0), defect.score) for defect in scan.finish().detections
    ]


@pytest.fixture(scope="module")
def board():
    image = render_board(11, SCALE, length_mm=600, width_mm=150, quality=0.1).image
    found = defects_found(Cascade(runtime="onnxruntime-cpu"), image)
    return image, [shape for shape, score in found if score > 0.5]


def test_every_runtime_outlines_what_plain_fp32_does(runtime, board):
    image, wanted = board
    cascade = Cascade(runtime=runtime)
    assert (cascade.runtime, cascade.passed_over) == (runtime, {})
    found = [shape for shape, _ in defects_found(cascade, image)]
    assert wanted
    for shape in wanted:
        assert max((shape & other).area / (shape | other).area for other in found) > 0.8


def test_auto_says_why_it_took_the_cpu(no_gpu, caplog):
    cascade = Cascade(runtime=" Auto ")
    assert cascade.runtime == "openvino-int8"
    assert cascade.passed_over == dict.fromkeys(
        ["tensorrt", "onnxruntime-cuda"], "no NVIDIA driver is installed"
    )
    assert not caplog.messages


def test_a_folder_without_8_bit_graphs_runs_as_it_is(no_gpu, tmp_path, caplog):
    folder = shutil.copytree(BUNDLED, tmp_path / "model", ignore=shutil.ignore_patterns("*.int8.*"))
    kept = {name: digest for name, digest in MANIFEST.sha256.items() if (folder / name).exists()}
    (folder / "manifest.json").write_text(MANIFEST.model_copy(update={"sha256": kept}).model_dump_json())
    assert Cascade(folder).runtime == "openvino"
    assert not caplog.messages
    with pytest.raises(ModelError, match=r"has no detector\.int8\.xml"):
        Cascade(folder, runtime="openvino-int8")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("tensorrt", "no NVIDIA driver"),
        ("onnxruntime-cuda", "no NVIDIA driver"),
        ("tpu", "try auto, tensorrt"),
    ],
)
def test_a_named_runtime_never_falls_back(no_gpu, name, message):
    with pytest.raises(ModelError, match=message):
        Cascade(runtime=name)


def test_doctor_names_a_driver_that_is_too_old(monkeypatch, tmp_path):
    monkeypatch.setattr(nvidia, "driver_library", lambda: driver_library(cuda=12040))
    finding = next(each for each in check_everything(None, tmp_path, None) if "driver" in str(each))
    assert finding == Finding("gpu", "warning", lacking("tensorrt")) and "driver 580" in lacking("tensorrt")


def test_a_driver_with_no_gpu_and_a_missing_package_are_named(monkeypatch):
    monkeypatch.setattr(nvidia, "driver_library", lambda: driver_library(status=100))
    monkeypatch.setitem(RUNTIMES, "tensorrt", RUNTIMES["tensorrt"]._replace(module="not_installed"))
    assert "no usable GPU" in lacking("onnxruntime-cuda")
    for machine, remedy in [
        ({"cuda": 12090}, "install driver 580"),
        ({"capability": (7, 0)}, "capability 7.0, and 7.5 is needed"),
        ({"capability": (7, 5)}, "pip install 'knotline[gpu]'"),
        ({"capability": (12, 0), "cuda": 14000}, "pip install 'knotline[gpu]'"),
    ]:
        monkeypatch.setattr(nvidia, "driver_library", partial(driver_library, **machine))
        assert remedy in lacking("tensorrt")


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_onnxruntime_may_not_slip_from_cuda_to_the_cpu(monkeypatch):
    if CUDA in onnxruntime.get_available_providers() and not lacking("onnxruntime-cuda"):
        pytest.skip("CUDA works here")
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CUDA])
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: None)
    with pytest.raises(ModelError, match="would run on the CPU"):
        OnnxRuntimeRunner(BUNDLED / "detector.onnx", CUDA)


@pytest.mark.parametrize("fault", [None, "is 1.00% off", "failed (no kernel)"])
def test_a_new_width_waits_for_no_compiling_and_keeps_its_answer(fault, monkeypatch, caplog):
    caplog.set_level("INFO", openvino.__name__)
    may_compile, answered_by = threading.Event(), []

    class Watched(openvino._Compiled):
        def __init__(self, graph, shapes=()):
            assert not shapes or may_compile.wait(60)
            if shapes and fault == "failed (no kernel)":
                raise RuntimeError("no kernel")
            super().__init__(graph, shapes)
            self.name, self.gain = ("fixed", 1.01 if fault else 1) if shapes else ("general", 1)

        def __call__(self, *inputs):
            answered_by.append(self.name)
            return [output * self.gain for output in super().__call__(*inputs)]

    monkeypatch.setattr(openvino, "_Compiled", Watched)
    monkeypatch.setattr(openvino, "CALLS_BEFORE_COMPILING", 2)
    tile = drawn_knots(1, MANIFEST.detector.tile_rows_px, 96)
    detect = openvino.OpenVinoRunner(BUNDLED / "detector.int8.xml", SHAPES["detector"])
    wanted, *_ = (detect(tile) for _ in range(3))
    assert answered_by == ["general"] * 3
    may_compile.set()
    openvino._COMPILER.submit(int).result()
    assert worst_error(detect(tile), wanted) < 1e-6
    assert answered_by[-1] == ("general" if fault else "fixed")
    assert fault in caplog.text if fault else not caplog.messages


def test_only_a_few_common_widths_are_compiled_and_only_an_unused_one_makes_room(monkeypatch):
    detect, compiled = (
        openvino.OpenVinoRunner(
            BUNDLED / "detector.int8.xml", Shapes((1, 32, 32, 3), (1, 32, 64, 3), (1, 32, 320, 3))
        ),
        [],
    )
    monkeypatch.setattr(detect, "_general", lambda *_: [])  # thousands of calls follow
    monkeypatch.setattr(
        detect, "_compile", lambda inputs: compiled.append(inputs[0].shape[2]) or (lambda _: [])
    )

    def widths_compiled_for(widths):
        compiled.clear()
        for width in widths:
            detect(np.zeros((1, 32, width, 3), np.uint8))
        openvino._COMPILER.submit(int).result()
        return compiled

    assert widths_compiled_for(([32] * 50 + [320]) * 40) == [32]  # the other is rare, however long it lasts
    assert widths_compiled_for([32, 64, 96, 128, 160] * 200) == [64, 96, 128]
    assert widths_compiled_for([32, 64, 96, 160] * 200) == [160]


def test_openvino_keeps_nothing_for_good_for_each_new_shape():
    class Heap(ctypes.Structure):  # glibc's `mallinfo2`: unlike the resident size, it counts no free memory
        _fields_ = [("other", ctypes.c_size_t * 7), ("used", ctypes.c_size_t), ("more", ctypes.c_size_t * 2)]

    def used_mb_after(sizes):
        for size in sizes:
            detect(np.zeros((1, *size, 3), np.uint8))
        return heap().used / 2**20

    heap = ctypes.CFUNCTYPE(Heap)(("mallinfo2", ctypes.CDLL(None)))
    detect = openvino.OpenVinoRunner(BUNDLED / "detector.int8.xml", SHAPES["detector"])
    sizes = list(itertools.product(range(256, 0, -32), repeat=2))
    warm_mb = used_mb_after(sizes[:32])
    assert used_mb_after(sizes[32:]) - warm_mb < 32


def test_an_overflow_is_an_error_and_not_clear_wood(monkeypatch):
    sound, gain = RUNTIMES["onnxruntime-cpu"], [1.0]

    def load(*arguments):
        runner = sound.load(*arguments)
        return lambda *inputs: [output * gain[0] for output in runner(*inputs)]

    monkeypatch.setitem(RUNTIMES, "onnxruntime-cpu", sound._replace(load=load))
    detect = choose("onnxruntime-cpu", ModelFolder.open(None, CascadeManifest), SHAPES).runners["detector"]
    gain[0] = np.nan
    with pytest.raises(ModelError, match="not finite"):
        detect(np.zeros((1, 32, 32, 3), np.uint8))


@pytest.mark.parametrize("wrong", [lambda x: [np.roll(x, 2, axis=0)], lambda x: [x.ravel()], lambda x: []])
def test_swapped_samples_and_wrong_shapes_are_refused(tmp_path, wrong):
    inputs = np.float32([[1, 2, 3], [6, 5, 4]])
    write_reference(tmp_path / "reference.npz", [inputs], [inputs])
    with pytest.raises(ModelError, match="batch of 4"):
        check_reference(wrong, tmp_path / "reference.npz", 4, "miscompiled")


@pytest.mark.parametrize("mm_per_px", [0.61, 0.87, 0.9958, COARSEST_MM_PER_PX])
def test_engines_are_planned_for_every_picture_that_inspection_accepts(mm_per_px):
    scale, detector = Scale(mm_per_px, mm_per_px), MANIFEST.detector
    tiler = Tiler(scale, tile_mm := detector.tile_rows_px * detector.mm_per_px[1])
    tile = next(
        tiler.feed(
            np.full((int(tile_mm / mm_per_px) + 2, int(WIDEST_PICTURE_MM / mm_per_px), 3), 200, np.uint8)
        )
    )

    def detect(pixels):
        raise OverflowError(pixels.shape)

    with pytest.raises(OverflowError) as seen:
        find_priors(detect, Scale(*detector.mm_per_px), tile.image, scale, 0.5)
    assert (np.array(seen.value.args[0]) <= SHAPES["detector"].most).all()


def test_engines_of_different_graphs_are_kept_apart():
    paths = {engine_path(graph, "GPU", "11.0", SHAPES["detector"]) for graph in (b"one", b"other")}
    assert len(paths) == 2


def started(runtime, home, then):
    """A fresh process, as at a mill: CI's variables would switch telemetry off by themselves."""
    kept = {name: os.environ[name] for name in os.environ if name.endswith("PATH") or name.startswith("CUDA")}
    imports = "import sys\nfrom knotline.models.cascade import Cascade"
    script = f"{imports}\ncascade = Cascade(runtime={runtime!r})\n{then}"
    return subprocess.run(
        [sys.executable, "-B", "-c", script],
        env=kept | dict.fromkeys(["HOME", "TMPDIR"], str(home)),
        cwd=home,
        capture_output=True,
        text=True,
        check=True,
    ).stdout.split()


def test_no_runtime_leaves_a_trace_of_telemetry(runtime, tmp_path):
    assert "openvino_telemetry" not in started(runtime, tmp_path, "print(*sys.modules)")
    left = [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".engine"]
    assert [path for path in left if ".nv" not in path.parts] == []  # .nv is the driver's kernel cache


@pytest.mark.skipif(not lacking("onnxruntime-cuda"), reason="this machine has a GPU")
def test_auto_imports_nothing_for_a_gpu_that_is_not_there(tmp_path):
    modules = set(started("auto", tmp_path, "print(*sys.modules)"))
    assert modules & {"openvino", "tensorrt", "cuda", "onnx", "onnxruntime", "torch"} == {"openvino"}
