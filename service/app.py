"""The line's process: its parts wired together, started, watched and stopped. It knows nothing of HTTP."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Self

from knotline.grading.messages import Message
from knotline.service.inspection import Inspector
from knotline.service.inspection.model_registry import LoadModel, ModelRegistry
from knotline.service.line.admissions import Admissions
from knotline.service.line.belt_state import LINE_SILENT, BeltState
from knotline.service.line.coordinator import Coordinator
from knotline.service.line.ports import Line
from knotline.service.line.reference import Reference
from knotline.service.line.results import BoardResults
from knotline.service.line.run_configuration import NewBatch, RunConfiguration
from knotline.service.line.status import RulesInForce, Status
from knotline.service.modbus.plc import Plc
from knotline.service.modbus.server import ModbusServer
from knotline.service.monitoring.alarms import Alarms
from knotline.service.monitoring.metrics import Metrics
from knotline.service.monitoring.storage_alarms import review_storage
from knotline.service.periodic import repeating
from knotline.service.settings import Settings
from knotline.service.store import InvalidRequest, Store, StoreError, StoreUnavailable
from knotline.service.store.bucket import Bucket
from knotline.service.store.journal import Journal, StateKey
from knotline.service.store.outbox import Outbox
from knotline.service.store.outbox_file import lock_folder
from knotline.service.store.pictures import manage_reserve
from knotline.service.store.retention import RetentionPolicy
from knotline.service.store.types import Batch

TICK_S = 0.1
REVIEW_S = 1.0
LAST_CALL_S = 2.0  # how long a stopping service waits for the PLC to take its last results
GIL_TURN_S = 0.001
WARM_UP_S = 30
GRADES_WITHIN_S = 10  # a board may stand under the camera

HAS_REAL_LINE = StateKey[bool]("has_real_line", bool, False)

LineFactory = Callable[[Inspector, Coordinator], Line]


def open_store(settings: Settings, outbox: Outbox | None = None) -> Store:
    return Store(
        settings.data,
        settings.database_url.get_secret_value() if settings.database_url else None,
        line=settings.line,
        outbox=outbox,
        retention=RetentionPolicy(
            settings.image_retention_days, settings.image_keep_all_days, settings.image_full_size_days
        ),
        bucket=Bucket.of(settings) if outbox else None,
        upkeep=outbox is not None,
        sample_rate=settings.sample_rate,
        image_floor_gb=settings.image_floor_gb,
        disk_alarm_gb=settings.disk_alarm_gb,
    )


class Service:
    """A context manager: it runs inside the `with` block."""

    # The parts whose methods the web server may call. See `link.py`.
    admissions: Admissions
    coordinator: Coordinator
    journal: Journal
    metrics: Metrics
    models: ModelRegistry
    reference: Reference
    results: BoardResults
    run_configuration: RunConfiguration
    store: Store

    def __init__(
        self,
        settings: Settings,
        load_model: LoadModel,
        make_line: LineFactory | None = None,
        *,
        simulated: bool = False,
        belt: BeltState | None = None,
    ) -> None:
        self.settings, self._load_model, self.belt = settings, load_model, belt or BeltState()
        self._make_line, self._simulated = make_line, simulated
        self.metrics = Metrics()
        self.stopping, self._stop_lock = False, threading.Lock()
        self._line: Line | None = None
        self._version, self._started_at = version("knotline"), datetime.now(UTC)

    def __enter__(self) -> Self:
        with ExitStack() as self._running:  # unwinds at once if a part fails to start
            self._open()
            self._start()
            self._running = self._running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def _open(self) -> None:
        settings, belt, keep = self.settings, self.belt, self._running.enter_context
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        manage_reserve(settings.data, settings.image_floor_gb)
        keep(lock_folder(settings.data))
        self.outbox = outbox = keep(closing(Outbox(settings.data)))
        self.journal = journal = Journal(outbox)
        self._running.callback(journal.flush)
        if self._simulated and journal.get(HAS_REAL_LINE):
            raise StoreError(
                Message(
                    "{data} belongs to a real line: give the demo a folder of its own", data=settings.data
                )
            )
        if self.has_line and not self._simulated:
            journal.stage(HAS_REAL_LINE.to(True))
        self.models = models = ModelRegistry(settings, journal, self._load_model)
        self.store = store = keep(open_store(settings, outbox))
        self.alarms = alarms = Alarms(journal)
        self.results = results = BoardResults(store, journal, self.metrics, alarms)
        journal.stage(("started", {"version": self._version}))
        self.run_configuration = run = RunConfiguration(store, journal, lambda: models.cascade.kinds)
        self.reference = Reference(settings.reference, store, journal, alarms)
        self.plc = Plc(settings.modbus, settings.announce, belt, journal, alarms) if settings.modbus else None
        self.admissions = Admissions(settings, journal, run, belt, self.plc)
        self.coordinator = Coordinator(self.admissions, results, self.plc, alarms, self.metrics)

    def _start(self) -> None:
        # The line's threads give up the interpreter at each OpenCV call. With Python's usual 5 ms turns,
        # any other busy thread would cost them that much for every one.
        sys.setswitchinterval(GIL_TURN_S)
        self.coordinator.account_for_interrupted()
        keep = self._running.enter_context
        keep(repeating("review", REVIEW_S, self._review))
        keep(repeating("sync", REVIEW_S, self._copy_from_database))
        if self.plc:
            modbus = ModbusServer(
                self.plc, self.plc.settings.host, self.plc.settings.port, self.plc.settings.numbers
            )
            modbus.start()
            self._running.callback(modbus.stop)
        keep(repeating("tick", TICK_S, self._tick))
        self._running.callback(self.stop_line)
        if self._make_line:
            line = self._make_line(self.models.inspector, self.coordinator)
            line.start()
            self._line = line

    def start_batch(self, batch: NewBatch, who: str) -> Batch:
        if self._line and batch.nominal_thickness_mm:
            try:
                self._line.check_thickness(batch.nominal_thickness_mm)
            except ValueError as error:
                raise InvalidRequest(str(error)) from None
        return self.run_configuration.start_batch(batch, who)

    def activate_model(self, name: str, who: str) -> None:
        """Loading one model and freeing the other take time, so each begins just after a grade."""
        self._wait_for_grades()
        cascade = self.models.load(name)
        with self.run_configuration.fit_for(cascade.kinds):
            earlier = self.models.cascade
            self.models.use(name, cascade, who)
        # The thread holds it, or else the last board that uses it would free it on the way to its grade.
        threading.Thread(target=lambda _: self._wait_for_grades(), args=[earlier], daemon=True).start()

    def _wait_for_grades(self) -> None:
        """Of the boards that are in hand now."""
        in_hand, until_s = set(self.admissions.in_hand), time.monotonic() + GRADES_WITHIN_S
        while any(id in self.admissions.in_hand for id in in_hand) and time.monotonic() < until_s:
            time.sleep(TICK_S / 5)

    def stop_line(self) -> None:
        """Finishes the board in hand, and gives the PLC a moment to take its result."""
        with self._stop_lock:  # a second caller waits for the first
            if not self.stopping:
                self.stopping = True
                self._stop_line()

    def _stop_line(self) -> None:
        if self._line:
            self._line.stop()
        until_s = time.monotonic() + LAST_CALL_S
        while self.plc and self.plc.was_read and self.plc.status().waiting and time.monotonic() < until_s:
            time.sleep(TICK_S)
        self.journal.commit(("stopped", {}))

    def _tick(self) -> None:
        if self.plc:
            self.plc.tick(armed=self.run_configuration.now.armed and not self.stopping)
        self.journal.flush()

    def _review(self) -> None:
        self._storage = self.store.health()
        review_storage(self._storage, self.journal.failure, self.alarms)
        self.reference.review_alarms()
        warmed_up = self.belt.heard or (datetime.now(UTC) - self._started_at).total_seconds() > WARM_UP_S
        self.alarms.set_while(
            self._line and warmed_up and self.belt.silent and not self.stopping, LINE_SILENT
        )

    def _copy_from_database(self) -> None:
        with suppress(StoreUnavailable):
            self.run_configuration.remember_rule_sets()

    @property
    def has_line(self) -> bool:
        return self._make_line is not None

    @property
    def ready(self) -> bool:
        """The database is no part of this: the line grades without it."""
        return not self.stopping and (not self.has_line or self.belt.devices_ok)

    def status(self, uploads_waiting: int = 0) -> Status:
        """From memory alone."""
        last_event_id, run, cascade = self.journal.last_id, self.run_configuration.now, self.models.cascade
        return Status(
            line=self.settings.line,
            version=self._version,
            now=datetime.now(UTC),
            started_at=self._started_at,
            ready=self.ready,
            armed=run.armed,
            simulated=self._simulated,
            conveyor=self.belt.status if self.has_line else None,
            announced=self.admissions.announced,
            batch=run.batch,
            rules=RulesInForce.of(run.rules),
            batch_rules=RulesInForce.of(run.batch_rules) if run.batch_rules else None,
            active_rules=RulesInForce.of(run.active_rules),
            alarms=self.alarms.active,
            storage=self._storage,
            plc=self.plc.status() if self.plc else None,
            uploads_waiting=uploads_waiting,
            runtime=cascade.runtime,
            model=self.models.name,
            model_hash=cascade.model_hash,
            kinds=list(cascade.kinds),
            last_event_id=last_event_id,
        )
