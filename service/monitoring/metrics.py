"""Prometheus metrics. Counts and times are added as they happen; the rest is read from the status."""

import math
from collections.abc import Callable, Iterator, Mapping

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from knotline.grading.sides import Side
from knotline.hardware.tracking.cameras import CameraStatus
from knotline.service.line.status import Status

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.02, 0.04, 0.08, 0.15, 0.25, 0.5, 1, 2, 5, 15)
_MEMORY, _CPU, _STARTED = "process_resident_memory_bytes", "process_cpu_seconds", "process_start_time_seconds"

ProcessFigures = Mapping[str, float]
"""By the names of Prometheus's process metrics."""


class Metrics:
    """What the line's process counts."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.stage_seconds = Histogram(
            "knotline_stage_seconds", "Time in a stage", ["stage"], buckets=SECONDS, registry=registry
        )
        self.boards = Counter("knotline_boards", "Results told", ["grade", "origin"], registry=registry)
        ProcessCollector(registry=registry)
        self._web_cpu_s: dict[float, float] = {}  # by the start of each web server's process

    def collect(self, of_web: ProcessFigures) -> list[Metric]:
        """Adds the web server's memory and processor time. The time of its earlier processes stays in."""
        if of_web:
            started = of_web[_STARTED]
            self._web_cpu_s[started] = max(of_web[_CPU], self._web_cpu_s.get(started, 0))
        added = {_MEMORY: of_web.get(_MEMORY, 0), _CPU: sum(self._web_cpu_s.values())}
        families = list(self._registry.collect())
        for family in families:
            if more := added.get(family.name):
                family.samples = [each._replace(value=each.value + more) for each in family.samples]
        return families


class WebMetrics(Collector):
    """All that Prometheus gets. With `own_process`, memory and processor time are sums with the line's."""

    def __init__(
        self,
        status: Callable[[], Status],
        of_line: Callable[[ProcessFigures], list[Metric]],
        own_process: bool,
    ) -> None:
        self._status, self._of_line = status, of_line
        self._process = ProcessCollector(registry=None) if own_process else None
        self.requests = Counter(
            "knotline_http_requests", "Requests answered", ["method", "route", "status"], registry=None
        )

    def render(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        own = {each.name: each.samples[0].value for each in self._process.collect()} if self._process else {}
        yield from self._of_line(own)
        yield from self.requests.collect()
        yield from _of_status(self._status())


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"knotline_{name}", meaning, value)


def _counter(name: str, meaning: str, value: float) -> Metric:
    return CounterMetricFamily(f"knotline_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    family = GaugeMetricFamily(f"knotline_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


def _of_each_camera(cameras: Mapping[Side, CameraStatus]) -> Iterator[Metric]:
    up: dict[str, float] = {side: camera.ok for side, camera in cameras.items()}
    yield _gauges("camera_up", "1 while a camera is connected", "side", up)
    for name, meaning in (
        ("frames", "Frames that arrived"),
        ("frames_lost", "Frames that never arrived whole"),
    ):
        family = CounterMetricFamily(f"knotline_camera_{name}", meaning, labels=["side"])
        for side, camera in cameras.items():
            family.add_metric([side], getattr(camera, name))
        yield family


def _of_status(status: Status) -> Iterator[Metric]:
    facts = status.model_dump(include={"line", "version", "runtime", "model_hash"})
    info = GaugeMetricFamily("knotline_info", "What is running", labels=list(facts))
    info.add_metric(list(facts.values()), 1)
    yield info
    yield _gauge("armed", "1 while boards are inspected", status.armed)
    yield _gauges("alarm", "Active alarms", "code", {alarm.code: 1 for alarm in status.alarms})
    yield _gauge("database_up", "1 while the database answers", not status.storage.database_error)
    yield _gauge("spool_records", "Records waiting for the database", status.storage.spooled)
    days_left = math.inf if status.storage.days_left is None else status.storage.days_left
    yield _gauge("disk_left_seconds", "Until pictures stop, at the present rate", days_left * 86_400)
    yield _gauge("disk_free_bytes", "Free space in the data folder", status.storage.free_bytes)
    queues: dict[str, float] = {"uploads": status.uploads_waiting}
    if line := status.conveyor:
        queues |= {"frames": line.frames_waiting, "boards": line.boards_in_hand}
        devices: dict[str, float] = {"controller": line.controller_ok, "camera": line.camera_ok}
        yield _gauges("device_up", "1 while a device is connected", "device", devices)
        yield _gauge("belt_speed_meters_per_minute", "Belt speed", line.speed_m_per_min)
        yield _counter("triggers", "Frames the controller asked for", line.triggers)
        yield _counter("frames", "Frames that arrived", line.frames)
        yield _counter("frames_lost", "Frames that never arrived whole", line.frames_lost)
        yield from _of_each_camera(line.cameras)
        yield _counter("serial_errors", "Garbled messages from the controller", line.serial_errors)
    if plc := status.plc:
        queues["plc"] = plc.waiting
        yield _counter("plc_dropped", "Results that did not fit the PLC's queue", plc.dropped)
        yield _counter("plc_late", "Boards reported ungraded at their deadline", plc.late)
    yield _gauges("queue_depth", "Items waiting", "queue", queues)
