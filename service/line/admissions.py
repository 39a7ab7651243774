"""What is settled about a board at the gate: whether to inspect it, its id, side, batch and rules."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from pydantic import BaseModel

from knotline.grading.sides import Side
from knotline.service.line.announcements import Announced, Announcements
from knotline.service.line.belt_state import BeltState
from knotline.service.line.ports import Admission, LineStatus
from knotline.service.line.run_configuration import RunConfiguration
from knotline.service.modbus.plc import Plc
from knotline.service.records import new_id
from knotline.service.settings import Settings
from knotline.service.store.journal import Journal, StateChange, StateKey


class BoardInHand(BaseModel):
    """What is known of a board from the gate on."""

    batch: str | None
    external_id: str | None
    inspected_at: datetime
    side: Side | None = None
    reversed: bool = False
    numbers: dict[str, float] = {}
    cameras: list[Side] = []


IN_HAND = StateKey[dict[str, BoardInHand]]("in_hand", dict[str, BoardInHand], {})
ANNOUNCED = StateKey[list[str]]("announced", list[str], [])


class Admissions:
    def __init__(
        self, settings: Settings, journal: Journal, run: RunConfiguration, belt: BeltState, plc: Plc | None
    ) -> None:
        self._journal, self._run, self._belt, self._plc = journal, run, belt, plc
        self._camera_side: Side = next(iter(settings.hardware.by_side)) if settings.hardware else "top"
        self._lock = threading.Lock()
        self._names = Announcements[Announced[str]](settings.announce.gap_mm, settings.announce.tolerance_mm)
        self.in_hand = journal.get(IN_HAND)
        self._publish_lapsed(journal.get(ANNOUNCED))

    def interrupted(self) -> list[Admission]:
        """At a start: the boards that were in hand when the service was cut off."""
        rules = self._run.now.rules
        return [
            Admission(id, rules, side=each.side, reversed=each.reversed) for id, each in self.in_hand.items()
        ]

    @property
    def announced(self) -> list[str]:
        return [each.name.id for each in self._names.waiting]

    def announce(self, board: Announced[str], distance_mm: float | None) -> bool:
        """False while there is no gate to tie the id to."""
        if not self._belt.status.controller_ok:
            return False
        with self._lock:
            self._names.announce(board, self._belt.position_mm, distance_mm)
            self._journal.stage(ANNOUNCED.to(self._unsettled))
        return True

    def awaits(self, external_id: str) -> bool:
        """Whether a board with this id is on its way to the gate, or being inspected."""
        with self._lock:
            in_hand = [board.external_id for board in self.in_hand.values()]
            numbers = self._plc.coming_external_ids if self._plc else []
            return external_id in (*self._unsettled, *numbers, *in_hand)

    def admit(self, head_mm: float) -> Admission | None:
        # Names are claimed while disarmed too, or they would pass to the first board after arming.
        run, plc = self._run.now, self._plc
        with self._lock:
            numbered = plc.claim_number(head_mm) if plc else None
            named = self._names.claim(head_mm)
            number, external_id = numbered.id if numbered else None, named.id if named else None
            if number and plc and plc.settings.number_is_external_id:
                external_id = external_id or str(number)
            edge = {"external_id": external_id, "board_number": number, "position_mm": head_mm}
            announced = ANNOUNCED.to(self._unsettled)
            if not run.armed:
                self._journal.stage(("skipped", edge), announced)
                return None
            said = [each for each in (named, numbered) if each]
            id, batch = new_id(), run.batch
            self.in_hand[id] = board = BoardInHand(
                batch=batch.name if batch else None,
                external_id=external_id,
                inspected_at=datetime.now(UTC),
                side=next((each.side for each in said if each.side), self._camera_side),
                reversed=any(each.reversed for each in said),
                numbers={name: value for each in said for name, value in each.numbers.items()},
                cameras=list(self._belt.status.cameras),
            )
            self._journal.stage(("admitted", {"id": id, **edge}), IN_HAND.to(self.in_hand), announced)
        if plc:
            plc.expect(id, number or 0, head_mm)
        return Admission(id, run.rules, batch, external_id, board.side, board.reversed)

    def add_numbers(self, numbers: dict[str, float], id: str | None, external_id: str | None) -> bool:
        """False unless that board is in hand."""
        with self._lock:
            for own_id, board in reversed(self.in_hand.items()):
                if own_id == id or (external_id and board.external_id == external_id):
                    board.numbers = board.numbers | numbers
                    self._journal.stage(IN_HAND.to(self.in_hand))
                    return True
        return False

    @contextmanager
    def releasing(self, id: str) -> Iterator[StateChange]:
        """The caller stages the change with the board's event, so that a client never finds neither."""
        with self._lock:
            self.in_hand.pop(id, None)
            yield IN_HAND.to(self.in_hand)

    def follow(self, status: LineStatus) -> None:
        self._belt.update(status)
        with self._lock:
            self._names.follow(status)
            if lapsed := self._names.take_lapsed():
                self._publish_lapsed([each.id for each in lapsed])
        if self._plc:
            self._plc.follow(status)

    @property
    def _unsettled(self) -> list[str]:
        return [each.id for each in self._names.unsettled]

    def _publish_lapsed(self, ids: list[str]) -> None:
        events = [("announcement_lapsed", {"external_id": id}) for id in ids]
        self._journal.stage(*events, ANNOUNCED.to(self._unsettled))
