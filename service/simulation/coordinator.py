"""A listener for a line that runs without the service: it admits every board, and keeps what it is told."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence

from knotline.grading.rules import RuleSet
from knotline.service.line.ports import Admission, Alarm, LineStatus, PicturedFace
from knotline.service.records import new_id
from knotline.service.store.picture_file import BoardImage

TIMES_KEPT = 100_000


class StandaloneCoordinator:
    def __init__(
        self,
        rules: RuleSet,
        take: Callable[[Sequence[PicturedFace]], object],
        tell: Callable[[str], object] = lambda text: None,
        expect: Callable[[Sequence[BoardImage]], object] = lambda images: None,
    ) -> None:
        self._rules, self._take, self._tell, self._expect = rules, take, tell, expect
        self.status = LineStatus()
        self.alarms: dict[str, Alarm] = {}
        self.seconds: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=TIMES_KEPT))

    def admit(self, head_mm: float) -> Admission | None:
        return Admission(new_id(), self._rules)

    def expect_pictures(self, images: Sequence[BoardImage]) -> None:
        self._expect(images)

    def submit_pass(self, admission: Admission, faces: Sequence[PicturedFace]) -> None:
        self._take(faces)

    def raise_alarm(self, alarm: Alarm) -> None:
        self.alarms[alarm.code] = alarm
        self._tell(f"alarm {alarm.code}: {alarm.message}. {alarm.advice}")

    def clear_alarm(self, code: str) -> None:
        del self.alarms[code]
        self._tell(f"alarm {code} is over")

    def report(self, status: LineStatus) -> None:
        self.status = status

    def observe(self, stage: str, seconds: float) -> None:
        self.seconds[stage].append(seconds)
