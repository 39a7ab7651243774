"""Times the line from raw frames to the database's commit."""

import resource
import tempfile
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from knotline.grading.rules import UNGRADED, default_rules
from knotline.hardware.calibration import Calibration, Lens
from knotline.hardware.geometry import M_PER_MIN_IN_MM_PER_S
from knotline.hardware.sim.belt import SimulatedBoard
from knotline.hardware.sim.camera import Optics
from knotline.hardware.sim.faults import SLIP
from knotline.hardware.sim.scenario import FIELD_MM, Scenario, ideal_calibration
from knotline.hardware.stitching import Aligner
from knotline.service.inspection import Inspector
from knotline.service.line.ports import PicturedFace
from knotline.service.records import BoardRecord
from knotline.service.simulation.boards import rendered_boards
from knotline.service.simulation.coordinator import StandaloneCoordinator
from knotline.service.simulation.recording import MakeBoards, RecordedLine, Recording
from knotline.service.store import Store

FRAME_STAGES = ("correct", "align", "stitch", "encode", "inspect")
BOARD_STAGES = ("measure", "grade", "store")
FULL_WIDTH_MM = FIELD_MM[0] - 27  # leaves room to wander, and background to show


class BenchError(RuntimeError):
    """The run did not do the work that it was to time."""


def bench_calibration(mm_per_px: float) -> Calibration:
    """A camera as they really are, with barrel distortion and dark corners to correct."""
    y, x = np.mgrid[-1:1:9j, -1:1:13j]
    gains = np.dstack([1 + 0.12 * (x**2 + y**2)] * 3)
    measured = {"lens": Lens(k1=-0.03), "flat_field": gains.tolist()}
    return Calibration.model_validate(ideal_calibration(mm_per_px).model_dump() | measured)


def measure(
    inspector: Inspector,
    aligner: Aligner,
    scenario: Scenario,
    make_boards: MakeBoards,
    rounds: int,
    tell: Callable[[str], object],
) -> dict[str, Any]:
    """`make_boards` is called in another process. `tell` hears of progress."""
    scenario = replace(scenario, gap_mm=100, slip=SLIP, optics=Optics(turn_deg=0.1))
    calibration, cameras = scenario.calibration, len(scenario.sides)
    with tempfile.TemporaryDirectory(prefix="knotline-bench-") as name, Store(Path(name, "data")) as store:
        tell("Making frames")
        recording = Recording.record(scenario, make_boards, Path(name, "boards"))
        widest = Recording.record(scenario, partial(_full_width, scenario), Path(name, "wide"))
        player = _Player(scenario, inspector, aligner, store)
        try:
            tell("Warming up")
            player.play(recording, 1)
            tell("Running flat out")
            fast = player.play(recording, rounds)
            tell(f"Running at {scenario.speed_m_per_min:g} m/min, for {rounds * recording.duration_s:.0f} s")
            paced = player.play(recording, rounds, paced=True)
            peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            tell("Running a board that fills the frame's width")
            wide = player.play(widest, 2 * rounds, only_frames_count=True)
        finally:
            player.close()

    pitch_mm = scenario.installation.geometry.pitch_mm
    boards = len(fast.records) // cameras
    grades_by_board = np.reshape([record.grade for record in fast.records], (boards, cameras)).tolist()
    figures = {
        "frames_per_s": fast.frames_per_s,
        "sustains_m_per_min": fast.frames_per_s / cameras * pitch_mm * M_PER_MIN_IN_MM_PER_S,
        "full_width_frames_per_s": wide.frames_per_s,
        "cpu_ms_per_frame": 1000 * fast.cpu_s / fast.frames,
        **{
            f"{span}_ms_p{rank}": 1000 * np.percentile(paced.seconds[span], rank)
            for span in ("tail_to_grade", "frame_to_grade")
            for rank in (50, 99)
        },
        "peak_memory_mb": peak_mb,
    }
    return {
        **{name: round(float(value), 1) for name, value in figures.items()},
        "stages_ms_per_frame": {s: round(1000 * sum(fast.seconds[s]) / fast.frames, 2) for s in FRAME_STAGES},
        "stages_ms_per_board": {s: round(1000 * sum(fast.seconds[s]) / boards, 2) for s in BOARD_STAGES},
        "frame_px": calibration.sensor_px,
        "mm_per_px": calibration.mm_per_px,
        "frames": fast.frames,
        "boards": boards,
        "cameras": cameras,
        "speed_m_per_min": scenario.speed_m_per_min,
        "defects": sum(len(record.defects) for record in fast.records),
        "grades": Counter(map(default_rules().worst, grades_by_board)),
    }


def _full_width(scenario: Scenario) -> Iterable[SimulatedBoard]:
    """So wide a board would come too near to cameras beside the belt, unless they stood further back."""
    width_mm = FULL_WIDTH_MM - 40 * scenario.installation.measures_thickness
    return islice(rendered_boards(scenario.calibration.mm_per_px, 1, None, width_mm, scenario.sides), 1)


@dataclass(frozen=True)
class _Pass:
    frames: int
    wall_s: float
    cpu_s: float
    seconds: dict[str, deque[float]]
    records: list[BoardRecord]

    @property
    def frames_per_s(self) -> float:
        return self.frames / self.wall_s


class _Player:
    def __init__(self, scenario: Scenario, inspector: Inspector, aligner: Aligner, store: Store) -> None:
        self._store, self._rules = store, default_rules()
        self._listener = StandaloneCoordinator(self._rules, self._keep, expect=store.expect_pictures)
        self._line = RecordedLine(scenario.installation, inspector, self._listener, aligner)
        self._records: list[BoardRecord] = []
        self._line.start()
        self.close = self._line.stop

    def play(
        self, recording: Recording, rounds: int, paced: bool = False, only_frames_count: bool = False
    ) -> _Pass:
        self._records = []
        self._listener.seconds.clear()
        began_s, began_cpu_s = time.perf_counter(), time.process_time()
        frames = len(self._line.play(recording, rounds, paced))
        wall_s, cpu_s = time.perf_counter() - began_s, time.process_time() - began_cpu_s
        # A board that is given up costs little, and would flatter every figure.
        # One that inspection refuses after measuring it has still cost all the work on its frames.
        lost = [r for r in self._records if r.grade == UNGRADED and not (only_frames_count and r.length_mm)]
        if len(lost) <= len(self._records) / 4:  # so has one with an unreadable patch, and `grades` shows it
            lost = [r for r in lost if not (r.unreadable and r.length_mm)]
        alarms = [alarm.message for alarm in self._listener.alarms.values() if alarm.code != "not-gradable"]
        if causes := [f"{r.source}, {r.side}: {r.reasons[0]}" for r in lost] or alarms:
            raise BenchError(f"a board was not graded and stored, so there is nothing to time: {causes[0]}")
        return _Pass(frames, wall_s, cpu_s, dict(self._listener.seconds), self._records)

    def _keep(self, faces: Sequence[PicturedFace]) -> None:
        self._records += [face.record for face in faces]
        if not self._store.add_pass(faces, self._rules, wait_s=60):
            raise BenchError("the database did not take the record")
