"""What the routes work with. It reads records and inspects uploads; the line's process does all writing."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Self

from anyio import CapacityLimiter
from prometheus_client import Metric

from knotline.grading.sides import Side
from knotline.models.folder import ModelError
from knotline.models.pith.finder import PithFinder
from knotline.service.api.token_cache import TokenCache
from knotline.service.inspection.end_faces import EndFaces, LoadPithModel
from knotline.service.inspection.model_registry import LoadedFinder, LoadModel, ModelCopy, ModelFolders
from knotline.service.inspection.uploads import Intake, Uploads
from knotline.service.line.belt_state import LINE_SILENT
from knotline.service.line.grade_lookup import GradeLookup
from knotline.service.line.reference_checks import ReferenceChecks
from knotline.service.line.status import Status
from knotline.service.link import LineUnavailable, LinkClient
from knotline.service.monitoring.alarms import ActiveAlarm
from knotline.service.monitoring.metrics import ProcessFigures, WebMetrics
from knotline.service.periodic import repeating
from knotline.service.settings import Settings
from knotline.service.store import NotFound, StoreUnavailable
from knotline.service.store.database import Database, database_url
from knotline.service.store.outbox import Outbox
from knotline.service.store.pictures import Pictures
from knotline.service.store.reader import StoreReader

SYNC_S = 1.0


class Backend:
    """A context manager. In the line's own process, `cascade` gives that one's model and saves a copy."""

    def __init__(
        self,
        settings: Settings,
        link: LinkClient,
        load_model: LoadModel,
        *,
        cascade: Callable[[], LoadedFinder] | None = None,
        load_pith_model: LoadPithModel | None = None,
    ) -> None:
        self.settings, self.link, self.line = settings, link, link.service
        self.model_folders = ModelFolders(settings, load_model)
        self.cascade = cascade or ModelCopy(self.model_folders, self.line.models)
        self._load_pith_model = load_pith_model or partial(
            PithFinder, settings.pith_model, runtime=settings.runtime
        )
        self.upload_limit = CapacityLimiter(settings.limits.upload_queue)
        self.export_limit = CapacityLimiter(settings.limits.exports)
        self.listener_limit = CapacityLimiter(settings.limits.listeners)
        self.metrics = WebMetrics(self.status, self._line_metrics, own_process=cascade is None)
        self._last_status = self.line.status()

    def __enter__(self) -> Self:
        with ExitStack() as running:
            self._open(running)
            running.enter_context(repeating("sync", SYNC_S, self._sync))
            self._running = running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def _open(self, running: ExitStack) -> None:
        settings, line, keep = self.settings, self.line, running.enter_context
        url = settings.database_url.get_secret_value() if settings.database_url else None
        database = keep(closing(Database(database_url(settings.data, url))))
        outbox, pictures = keep(closing(Outbox(settings.data))), Pictures.of(settings)
        self.store = store = StoreReader(
            settings.data, settings.line, database, outbox, pictures, line.store.database_error
        )
        self.grades = keep(closing(GradeLookup(store, line.journal)))
        self.token_cache = TokenCache(settings, store, line.store, line.journal)
        self.reference_checks = ReferenceChecks(settings.reference, store, line.reference, self._cameras)
        intake = Intake(settings.line, round(settings.limits.upload_megapixels * 1e6))
        self.uploads = Uploads(self.cascade, intake, store, self.grades, line)
        self.end_faces = EndFaces(self._load_pith_model, intake, store, line.results)
        with suppress(ModelError, NotFound):  # an upload will get the cause
            self.cascade()  # now, while the folder is as the line found it

    def status(self) -> Status:
        """While the line's process hangs: the last that was known, with an alarm."""
        try:
            self._last_status = last = self.line.status(self.upload_limit.borrowed_tokens)
        except LineUnavailable:
            last = self._last_status
            alarms = {each.code: each for each in last.alarms}
            alarms.setdefault(LINE_SILENT.code, ActiveAlarm(**vars(LINE_SILENT), since=last.now))
            return last.model_copy(
                update={"now": datetime.now(UTC), "ready": False, "alarms": [*alarms.values()]}
            )
        return last

    def _cameras(self) -> list[Side]:
        conveyor = self.status().conveyor
        return list(conveyor.cameras) if conveyor else []

    def _line_metrics(self, of_web: ProcessFigures) -> list[Metric]:
        try:
            return self.line.metrics.collect(of_web)
        except LineUnavailable:
            return []

    def _sync(self) -> None:
        self.status()
        with suppress(StoreUnavailable, LineUnavailable):
            self.token_cache.refresh()
