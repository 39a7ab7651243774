"""The reference board: one board, passed each shift, whose pictures should always measure the same."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, Field

from knotline.grading.messages import SEMICOLON, Message, joined
from knotline.service.line.ports import Alarm
from knotline.service.monitoring.alarms import Alarms
from knotline.service.settings import ReferenceSettings
from knotline.service.store import Store, StoreUnavailable
from knotline.service.store.journal import Journal, StateKey
from knotline.service.store.types import ReferenceCheck, StoredReferenceCheck

CHECKS_RECALLED = 10_000  # about nine years of shifts

DUE = Alarm(
    "reference-due",
    Message("The reference board has not been passed for too long."),
    Message("Pass the reference board, open its record and choose the reference check."),
)
DRIFT_ADVICE = Message(
    "Clean the lens, the lamps and the reference board, and pass it again. If it still "
    "drifts, check focus and calibration, and have QA review boards since the last good "
    "check."
)


class ReferenceState(BaseModel):
    baseline: StoredReferenceCheck | None = None
    last_check: StoredReferenceCheck | None = Field(None, description="The baseline itself, at first")
    due_at: datetime | None = None


_STATE = StateKey[ReferenceState]("reference", ReferenceState, ReferenceState())


class Reference:
    def __init__(self, settings: ReferenceSettings, store: Store, journal: Journal, alarms: Alarms) -> None:
        self._settings, self._store, self._journal, self._alarms = settings, store, journal, alarms
        if journal.get(_STATE).baseline is None:
            with suppress(StoreUnavailable):
                self._recall()

    def _recall(self) -> None:
        """From the chain, so that a restore neither forgets the baseline nor silences a drift alarm."""
        checks = self._store.reference_checks(self._store.line, CHECKS_RECALLED)
        if baseline := next((check for check in checks if check.is_baseline), None):
            self._journal.stage(_STATE.to(ReferenceState(baseline=baseline, last_check=checks[0])))

    @property
    def state(self) -> ReferenceState:
        state = self._journal.get(_STATE)
        if state.last_check:
            state.due_at = state.last_check.at + timedelta(hours=self._settings.every_hours)
        return state

    def review_alarms(self) -> None:
        state = self.state
        found = state.last_check.drift if state.last_check else []
        message = Message("The reference board has drifted: {found}.", found=joined(found, SEMICOLON))
        self._alarms.set_while(found, Alarm("reference-drift", message, DRIFT_ADVICE))
        self._alarms.set_while(state.due_at and state.due_at < datetime.now(UTC), DUE)

    def keep(
        self, check: ReferenceCheck, baseline: StoredReferenceCheck | None, who: str, passed_at: datetime
    ) -> StoredReferenceCheck:
        self._store.log_reference_check(check, who=who)
        kept = StoredReferenceCheck(**dict(check), line=self._store.line, who=who, at=passed_at)
        state = ReferenceState(baseline=baseline or kept, last_check=kept)
        self._journal.commit(("reference", {"check": kept}), _STATE.to(state))
        self.review_alarms()
        return kept
