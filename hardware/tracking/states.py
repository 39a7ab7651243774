"""Every state that tracking keeps, and the one table of what changes it."""

from enum import Enum, auto
from typing import cast


class Wood(Enum):
    """A stretch of wood at a gate."""

    IN_BEAM = auto()
    CLEARED = auto()  # the beam is clear, but that may be a bounce or a hole
    SETTLED = auto()


class Progress(Enum):
    """A board between the gates. Its last frame and the exit gate's count may come in either order."""

    UNDER_WAY = auto()
    AWAITING_FRAMES = auto()
    AWAITING_EXIT = auto()
    OVER = auto()


class Capture(Enum):
    """One camera's frames of one board."""

    SOUND = auto()
    SPOILT = auto()


class Reports(Enum):
    """The controller's reports."""

    AWAY = auto()
    RESUMING = auto()  # after a break: a head that shows now passed the gate unseen
    FOLLOWING = auto()


class Direction(Enum):
    FORWARDS = auto()
    BACKWARDS = auto()


class ExitGate(Enum):
    WORKING = auto()
    STUCK = auto()


class Signal(Enum):
    BEAM_BLOCKED = auto()
    BEAM_CLEARED = auto()
    GAP_CONFIRMED = auto()
    FRAMES_ENDED = auto()
    COUNTED_OUT = auto()
    FAULT = auto()
    HELLO = auto()
    STATE_REPORTED = auto()
    REPORTS_LOST = auto()
    CONTROLLER_LOST = auto()
    POSITION_ROSE = auto()
    POSITION_FELL = auto()
    BLOCKED_TOO_LONG = auto()


TRANSITIONS: dict[Enum, dict[Signal, Enum]] = {
    Wood.IN_BEAM: {Signal.BEAM_CLEARED: Wood.CLEARED},
    Wood.CLEARED: {Signal.BEAM_BLOCKED: Wood.IN_BEAM, Signal.GAP_CONFIRMED: Wood.SETTLED},
    Wood.SETTLED: {},
    Progress.UNDER_WAY: {
        Signal.FRAMES_ENDED: Progress.AWAITING_EXIT,
        Signal.COUNTED_OUT: Progress.AWAITING_FRAMES,
    },
    Progress.AWAITING_FRAMES: {Signal.FRAMES_ENDED: Progress.OVER},
    Progress.AWAITING_EXIT: {Signal.COUNTED_OUT: Progress.OVER},
    Progress.OVER: {},
    Capture.SOUND: {Signal.FAULT: Capture.SPOILT},
    Capture.SPOILT: {},
    Reports.AWAY: {Signal.HELLO: Reports.RESUMING},
    Reports.RESUMING: {Signal.STATE_REPORTED: Reports.FOLLOWING, Signal.CONTROLLER_LOST: Reports.AWAY},
    Reports.FOLLOWING: {
        Signal.HELLO: Reports.RESUMING,
        Signal.REPORTS_LOST: Reports.RESUMING,
        Signal.CONTROLLER_LOST: Reports.AWAY,
    },
    Direction.FORWARDS: {Signal.POSITION_FELL: Direction.BACKWARDS},
    Direction.BACKWARDS: {Signal.POSITION_ROSE: Direction.FORWARDS},
    ExitGate.WORKING: {Signal.BLOCKED_TOO_LONG: ExitGate.STUCK},
    ExitGate.STUCK: {Signal.GAP_CONFIRMED: ExitGate.WORKING},
}


def awaits(state: Enum, cause: Signal) -> bool:
    return cause in TRANSITIONS[state]


def after[State: Enum](state: State, cause: Signal) -> State:
    """A cause that the table does not list for a state leaves it as it is."""
    return cast(State, TRANSITIONS[state].get(cause, state))
