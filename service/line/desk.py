"""A desk for a line that runs without the service: it admits every board, and keeps what it is told."""

from collections import defaultdict
from collections.abc import Callable

from grading.rules import RuleSet
from service.images import BoardImage
from service.line.ports import Alarm, LineStatus, Ticket
from service.records import BoardRecord, new_id


class PlainDesk:
    def __init__(self, rules: RuleSet, take: Callable[[BoardRecord, BoardImage | None], object]) -> None:
        self._rules, self._take = rules, take
        self.status = LineStatus()
        self.alarms: dict[str, Alarm] = {}
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def admit(self, head_mm: float) -> Ticket | None:
        return Ticket(new_id(), self._rules)

    def submit(self, ticket: Ticket, record: BoardRecord, image: BoardImage | None) -> None:
        self._take(record, image)

    def raise_alarm(self, alarm: Alarm) -> None:
        self.alarms[alarm.code] = alarm

    def clear_alarm(self, code: str) -> None:
        del self.alarms[code]

    def report(self, status: LineStatus) -> None:
        self.status = status

    def observe(self, stage: str, seconds: float) -> None:
        self.seconds[stage].append(seconds)
