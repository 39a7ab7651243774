"""A simulated run kept on disk, so that making its frames costs neither time nor memory when it is played."""

import multiprocessing
import queue
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from knotline.hardware.events import Frame
from knotline.hardware.installation import Installation
from knotline.hardware.sim.belt import SimulatedBoard
from knotline.hardware.sim.devices import Timed
from knotline.hardware.sim.rig import Rig
from knotline.hardware.sim.scenario import Scenario
from knotline.hardware.stitching import Aligner
from knotline.service.inspection import Inspector
from knotline.service.line.ports import LineListener
from knotline.service.simulation.line import FRAMES_AHEAD, TimelineLine

MakeBoards = Callable[[], Iterable[SimulatedBoard]]


@dataclass(frozen=True)
class Recording:
    folder: Path
    events: list[Timed]  # frames are here without their pixels

    @classmethod
    def record(cls, scenario: Scenario, make_boards: MakeBoards, folder: Path) -> Recording:
        folder.mkdir()
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            return cls(folder, apart.submit(_record, scenario, make_boards, folder).result())

    @property
    def duration_s(self) -> float:
        return self.events[-1].time_s

    def play(self, start_s: float) -> Iterator[Timed]:
        """Reading a frame from its file stands for the copy that a camera's driver makes."""
        for number, timed in enumerate(self.events):
            assert timed.event
            event = replace(timed.event, time_s=start_s + timed.event.time_s)
            if isinstance(event, Frame):
                event = replace(event, pixels=np.load(self.folder / f"{number}.npy"))
            yield Timed(start_s + timed.time_s, event, timed.camera)


class RecordedLine(TimelineLine):
    """Plays recordings when it is told to, and stands still between them."""

    def __init__(
        self,
        installation: Installation,
        inspector: Inspector,
        listener: LineListener,
        aligner: Aligner | None = None,
    ) -> None:
        super().__init__(installation, inspector, listener, aligner)
        self._runs: queue.SimpleQueue[tuple[Recording, int, bool] | None] = queue.SimpleQueue()
        self._played: queue.SimpleQueue[list[tuple[float, int]]] = queue.SimpleQueue()

    def play(self, recording: Recording, rounds: int, paced: bool = False) -> list[tuple[float, int]]:
        """At the belt's own pace, which waits for nothing, or else flat out. Returns when every board is
        submitted, with how late each frame was fetched and how many were then waiting."""
        self._runs.put((recording, rounds, paced))
        frames = self._played.get()
        self.pipeline.wait_until_idle()
        if self.failure:
            raise self.failure
        return frames

    def stop(self) -> None:
        self._runs.put(None)
        super().stop()

    def _end(self, failure: Exception | None) -> None:
        super()._end(failure)
        self._played.put([])

    def _timeline(self) -> Iterator[Timed]:
        start_s = 0.0
        for recording, rounds, paced in iter(self._runs.get, None):
            self._origin_s, frames = time.monotonic() - start_s, []
            for _ in range(rounds):
                for timed in recording.play(start_s):
                    self._sleep_until(timed.time_s) if paced else self.pipeline.wait_for_room(FRAMES_AHEAD)
                    if isinstance(timed.event, Frame):
                        frames.append((self._wall_s() - timed.time_s, self.pipeline.status.frames_waiting))
                    yield timed
                start_s += recording.duration_s
            self._played.put(frames)


def _record(scenario: Scenario, make_boards: MakeBoards, folder: Path) -> list[Timed]:
    events: list[Timed] = []
    for timed in Rig(scenario, make_boards()).timeline():
        if isinstance(frame := timed.event, Frame):
            np.save(folder / f"{len(events)}.npy", frame.pixels)
            timed = replace(timed, event=replace(frame, pixels=np.empty(0, np.uint8)))
        events.append(timed)
    return events
