"""A long run with faults, the model and the store: each board must get one result, and memory stay level."""

import itertools
import resource
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from knotline.grading.rules import UNGRADED, default_rules
from knotline.grading.sides import Side
from knotline.hardware.sim.belt import SimulatedBoard
from knotline.hardware.sim.faults import HARMLESS, SCRIPTS, SLIP, Strike
from knotline.hardware.sim.scenario import Scenario
from knotline.hardware.stitching import Aligner
from knotline.service.inspection import Inspector
from knotline.service.line.ports import PicturedFace
from knotline.service.records import BoardRecord
from knotline.service.simulation.coordinator import StandaloneCoordinator
from knotline.service.simulation.line import SimulatedLine
from knotline.service.store import Store
from knotline.service.store.types import BoardRow

WRONG = ("lost", "doubled", "spoilt_but_graded", "sound_but_ungraded")
STRIKE_EVERY = 5  # boards
TELL_EVERY = 10  # boards
MAX_GROWTH = 0.1


class Results:
    """What each board of a run got, held against what its fault should have given it."""

    def __init__(self, sides: Sequence[Side], strikes: Mapping[int, Strike]) -> None:
        self._sides, self._strikes = sorted(sides), strikes
        self.spoilt = {index for index, strike in strikes.items() if strike.fault not in HARMLESS}
        self._handed_over: Counter[str] = Counter()
        self.wrong: dict[str, dict[str, str]] = {name: {} for name in WRONG}  # each board's cause

    def add(self, records: Sequence[BoardRecord]) -> None:
        """One pass, as the line hands it over."""
        board, sides = records[0].source, sorted(record.side or "" for record in records)
        self._handed_over[board] += 1
        if self._handed_over[board] > 1:
            self._note("doubled", board, f"the line gave {self._handed_over[board]} results")
        if sides != self._sides:
            self._note("lost", board, f"it has only the sides {', '.join(sides)}")

    def check_grade(self, board: str, grade: str, reasons: Sequence[str]) -> None:
        spoilt = board.isdigit() and int(board) in self.spoilt
        if spoilt and grade != UNGRADED:
            self._note("spoilt_but_graded", board, f"grade {grade}")
        elif grade == UNGRADED and not spoilt:
            self._note("sound_but_ungraded", board, reasons[0])

    def check_stored(self, rows: Iterable[BoardRow], count: int) -> None:
        """The database must hold each of the boards once, and nothing else."""
        stored: Counter[str] = Counter()
        for row in rows:
            stored[row.source] += 1
            self.check_grade(row.source, row.grade, row.reasons)
            if row.faces_seen != len(self._sides):
                self._note("lost", row.source, f"{row.faces_seen} sides are stored")
        boards = Counter(map(str, range(count)))
        for board in boards - stored:
            self._note("lost", board, "no result is stored")
        for board in stored - boards:
            self._note("doubled", board, f"{stored[board]} results are stored")

    def _note(self, wrong: str, board: str, cause: str) -> None:
        strike = self._strikes.get(int(board)) if board.isdigit() else None
        fault = f" ({strike.fault}:{strike.camera})" if strike else ""
        self.wrong[wrong].setdefault(board, f"{cause}{fault}")


def endure(
    inspector: Inspector,
    aligner: Aligner,
    scenario: Scenario,
    boards: Sequence[SimulatedBoard],
    count: int,
    tell: Callable[[str], object],
) -> dict[str, Any]:
    """Runs `boards` round and round. Each fault strikes in turn, and each camera. `passed` sums it up."""
    sides, faults = scenario.sides, list(SCRIPTS)
    strikes = {
        index: Strike(faults[turn % len(faults)], camera=sides[(turn + turn // len(faults)) % len(sides)])
        for turn, index in enumerate(range(2, count, STRIKE_EVERY))
    }
    # So far apart that a fault costs no neighbour, whose grade can then be foretold.
    gap_mm = scenario.installation.geometry.gates_apart_mm + 50
    scenario = replace(scenario, slip=SLIP, strikes=strikes, gap_mm=gap_mm)
    numbered = (replace(board, name=str(n)) for n, board in zip(range(count), itertools.cycle(boards)))
    rules, results, memory_mb = default_rules(), Results(sides, strikes), []

    with tempfile.TemporaryDirectory(prefix="knotline-bench-") as folder, Store(Path(folder)) as store:

        def keep(faces: Sequence[PicturedFace]) -> None:
            first = faces[0].record
            results.add([face.record for face in faces])
            store.add_pass(faces, rules)
            result = store.local_result(first.id) or store.result(first.id)
            results.check_grade(first.source, result.grade, result.reasons)
            memory_mb.append(resident_mb())
            if len(memory_mb) % TELL_EVERY == 0:
                so_far = ", ".join(f"{name} {len(boards)}" for name, boards in results.wrong.items())
                tell(f"{len(memory_mb)} of {count} boards, {memory_mb[-1]:.0f} MB: {so_far}")

        listener = StandaloneCoordinator(rules, keep)
        line = SimulatedLine(scenario, numbered, inspector, listener, aligner=aligner)
        line.start()
        try:
            line.wait()
        finally:
            line.stop()
        if line.failure:
            raise line.failure
        store.flush()
        results.check_stored(store.export_rows(), count)

    # Each new shape of picture costs the runtime memory once, and faults make shapes of their own.
    growth = _growth(memory_mb, settled=STRIKE_EVERY * len(faults))
    return {
        "boards": count,
        "faults": len(strikes),
        "spoilt": len(results.spoilt),
        **results.wrong,
        "memory_mb": round(max(memory_mb, default=0)),
        "memory_growth": growth,
        "passed": not any(results.wrong.values()) and (growth or 0) <= MAX_GROWTH,
    }


def _growth(memory_mb: Sequence[float], settled: int) -> float | None:
    """From the first to the last tenth of the boards after `settled`. None if there are too few."""
    if len(later_mb := memory_mb[settled:]) < settled:
        return None
    tenth = max(1, len(later_mb) // 10)
    return round(statistics.median(later_mb[-tenth:]) / statistics.median(later_mb[:tenth]) - 1, 3)


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20
