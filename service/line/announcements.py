"""Ties a name that the controller announces to one gate edge. No I/O and no clock.

Names do not wait in a first-in, first-out queue: there, one board lifted off the belt would pass its name to
the next board, and so on for the rest of the shift. Each name holds for a stretch of belt, and lapses there.
"""

import math
from dataclasses import dataclass, field, replace

from knotline.grading.messages import Message
from knotline.grading.sides import Side
from knotline.service.line.ports import LineStatus

MOST_WAITING = 100


class TooManyAnnouncements(Exception):
    pass


@dataclass(frozen=True)
class Announced[Name]:
    """What a controller says of a coming board."""

    id: Name
    side: Side | None = None  # the one that the camera will see; None for the camera's usual side
    reversed: bool = False
    numbers: dict[str, float] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Announcement[Name]:
    """The name goes to a head that breaks the gate between these belt positions."""

    name: Name
    from_mm: float
    until_mm: float
    given_mm: float

    @property
    def is_for_next(self) -> bool:
        return self.from_mm == -math.inf


class Announcements[Name]:
    def __init__(self, gap_mm: float, tolerance_mm: float) -> None:
        self._gap_mm = gap_mm
        self._tolerance_mm = tolerance_mm
        self.waiting: list[Announcement[Name]] = []
        self._lapsed: list[Name] = []

    def announce(self, name: Name, position_mm: float, distance_mm: float | None = None) -> None:
        """Names the next head, or the one now `distance_mm` before the gate. It displaces rival names."""
        if distance_mm is None:
            new = Announcement(name, -math.inf, position_mm + self._gap_mm, position_mm)
        else:
            due_mm = position_mm + distance_mm
            new = Announcement(name, due_mm - self._tolerance_mm, due_mm + self._tolerance_mm, position_mm)
        others = [old for old in self.waiting if old.name != name]
        rivals = [old for old in others if old.from_mm <= new.until_mm and new.from_mm <= old.until_mm]
        if len(others) - len(rivals) >= MOST_WAITING:
            raise TooManyAnnouncements(
                Message(
                    "{most_waiting} announced boards have yet to reach the gate", most_waiting=MOST_WAITING
                )
            )
        self.waiting = [*others, new]
        self._lapse(rivals)

    def follow(self, status: LineStatus) -> None:
        """Takes each report of the line. Without the controller, edges may pass unseen, so names lapse."""
        if not status.controller_ok:
            self._lapse(self.waiting)
        if status.gate_blocked:
            # Only empty belt counts against the next board: the one now in the gate may be any length.
            until_mm = status.position_mm + self._gap_mm
            self.waiting = [replace(a, until_mm=until_mm) if a.is_for_next else a for a in self.waiting]
        self._lapse([each for each in self.waiting if each.until_mm < status.position_mm])

    def claim(self, head_mm: float) -> Name | None:
        """The name of the board whose head broke the gate here, if it has one."""
        self._lapse([each for each in self.waiting if each.until_mm < head_mm])
        due = [each for each in self.waiting if each.from_mm <= head_mm]
        # An edge is reported a little after it happened. A name given in between may be the follower's.
        if len(due) != 1 or (due[0].is_for_next and head_mm < due[0].given_mm):
            self._lapse(due)  # no name is better than a wrong one
            return None
        self.waiting.remove(due[0])
        return due[0].name

    @property
    def unsettled(self) -> list[Name]:
        """The names that wait, and those whose lapse has yet to be taken."""
        return [*(each.name for each in self.waiting), *self._lapsed]

    def take_lapsed(self) -> list[Name]:
        """The names that went to no board since the last call."""
        lapsed, self._lapsed = self._lapsed, []
        return lapsed

    def _lapse(self, gone: list[Announcement[Name]]) -> None:
        self._lapsed += [each.name for each in gone]
        self.waiting = [each for each in self.waiting if each not in gone]
