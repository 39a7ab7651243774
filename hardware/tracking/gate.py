"""Reads one gate's edges as stretches of wood, by belt position rather than by time.

That makes a stop, a bounce and a belt that backs up all the same thing: edges at places already known.
A head behind the furthest position is new wood only if none backed out of the gate at that place.
"""

import math
from collections import deque
from dataclasses import dataclass

SETTLE_MM = 25.0  # clear belt that confirms a tail: half the smallest gap between boards
REPLAY_MM = 20.0  # an edge this far behind the furthest position was seen before, going forwards


@dataclass(eq=False)
class Stretch:
    head_mm: float
    tail_mm: float | None = None  # may still be withdrawn, until `settled`
    tail_s: float = 0.0
    settled: bool = False

    @property
    def end_mm(self) -> float:
        return math.inf if self.tail_mm is None else self.tail_mm


class GateReader:
    """Its methods return a stretch when it has just begun, and again when it has just settled."""

    def __init__(self) -> None:
        self.open: Stretch | None = None
        self._furthest_mm = -math.inf
        self._replayed_mm: float | None = None
        self._retraced_mm: deque[float] = deque(maxlen=1000)  # edges since the furthest position
        self._reported_mm, self._forwards = -math.inf, True

    @property
    def blocked(self) -> bool:
        return self.open is not None and self.open.tail_mm is None

    def edge(self, position_mm: float, blocked: bool, time_s: float) -> list[Stretch]:
        if position_mm < self._furthest_mm - REPLAY_MM:
            self._forwards &= position_mm > self._reported_mm - REPLAY_MM
            if not (blocked and self._is_new_wood(position_mm)):
                self._retraced_mm.append(position_mm)
                self._replayed_mm = position_mm
                return []
            self.open, self._furthest_mm = None, -math.inf
        elif position_mm < self._furthest_mm:
            self._retraced_mm.append(position_mm)
        self._replayed_mm = None
        return self._advance(position_mm) + self._change(position_mm, blocked, time_s)

    def state(self, position_mm: float, blocked: bool, time_s: float) -> list[Stretch]:
        """A periodic report. It also makes good an edge that was lost, or mistaken for a replay."""
        if position_mm != self._reported_mm:
            self._reported_mm, self._forwards = position_mm, position_mm > self._reported_mm
        if position_mm < self._furthest_mm:
            return []
        replayed_mm, self._replayed_mm = self._replayed_mm, None
        if replayed_mm is None or blocked == self.blocked:
            return self.edge(position_mm, blocked, time_s)
        return self._change(replayed_mm, blocked, time_s) + self._advance(position_mm)

    def found_clear(self, position_mm: float) -> None:
        """After a time unwatched: the tail passed somewhere before, so a head may come at once."""
        if self.open and self.blocked and position_mm >= self._furthest_mm:
            self.open.tail_mm, self.open.settled = position_mm, True
            self.open = None

    def _is_new_wood(self, position_mm: float) -> bool:
        known_mm = [*self._retraced_mm, self.open.end_mm if self.open else math.inf]
        return self._forwards and all(abs(position_mm - edge_mm) > SETTLE_MM for edge_mm in known_mm)

    def _advance(self, position_mm: float) -> list[Stretch]:
        if position_mm > self._furthest_mm:
            self._furthest_mm = position_mm
            self._retraced_mm.clear()
        if self.open is None or position_mm < self.open.end_mm + SETTLE_MM:
            return []
        done, self.open = self.open, None
        done.settled = True
        return [done]

    def _change(self, position_mm: float, blocked: bool, time_s: float) -> list[Stretch]:
        if blocked == self.blocked:
            return []
        if self.open is None:
            self.open = Stretch(position_mm)
            return [self.open]
        self.open.tail_mm, self.open.tail_s = None if blocked else position_mm, time_s
        return []
