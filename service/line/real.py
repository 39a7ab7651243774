"""The line on its devices, with a thread for each. The simulator runs this same class."""

import logging
import threading
import time
from collections.abc import Callable

from knotline.grading.sides import Side
from knotline.hardware.events import Camera, Controller, Trigger
from knotline.hardware.installation import Installation
from knotline.hardware.settings import HardwareSettings
from knotline.hardware.stitching import Aligner
from knotline.service.inspection import Inspector
from knotline.service.line.belt_state import STANDSTILL_M_PER_MIN
from knotline.service.line.pipeline import Pipeline
from knotline.service.line.ports import LineListener

POLL_S = 0.05
STOP_PATIENCE_S = 15.0

log = logging.getLogger(__name__)


def real_line(
    settings: HardwareSettings,
    inspector: Inspector,
    listener: LineListener,
    *,
    aligner: Aligner | None = None,
) -> DeviceLine:
    """Raises `ValueError` for a calibration or geometry that cannot work. Devices are opened by `start`."""
    from knotline.hardware.camera.driver import GenICamCamera
    from knotline.hardware.controller.driver import SerialController

    installation = Installation.load(settings)
    return DeviceLine(
        Pipeline(installation, inspector, listener, aligner=aligner),
        lambda: SerialController(settings.controller.port, installation.trigger_plan),
        lambda side: GenICamCamera.as_calibrated(installation.cameras[side], installation.calibrations[side]),
    )


class DeviceLine:
    """`clock` is the one that the devices' events are timed by."""

    def __init__(
        self,
        pipeline: Pipeline,
        open_controller: Callable[[], Controller],
        open_camera: Callable[[Side], Camera],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.pipeline, self._clock = pipeline, clock
        self._open_controller, self._open_camera = open_controller, open_camera
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        self._controller = self._open_controller()
        self._cameras = {side: self._open_camera(side) for side in self.pipeline.installation.sides}
        for side, device in [(None, self._controller), *self._cameras.items()]:
            name = f"line-{side or 'controller'}"
            self._threads.append(
                threading.Thread(target=self._relay, args=(device, side), name=name, daemon=True)
            )
            self._threads[-1].start()

    def check_thickness(self, thickness_mm: float) -> None:
        self.pipeline.installation.check_thickness(thickness_mm)

    def stop(self) -> None:
        pipeline = self.pipeline
        pipeline.stop_admitting()
        give_up_s = self._clock() + STOP_PATIENCE_S
        while pipeline.boards_passing and self._clock() < give_up_s:
            time.sleep(POLL_S)
            if pipeline.status.speed_m_per_min < STANDSTILL_M_PER_MIN:
                give_up_s = min(give_up_s, self._clock() + 1)  # a frame may still be on its way
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        pipeline.close()

    def _relay(self, device: Controller | Camera, side: Side | None) -> None:
        while not self._stopping.is_set():
            for event in device.poll(POLL_S) or [None]:
                if isinstance(event, Trigger):
                    for camera in self._cameras.values():
                        camera.trigger()
                self.pipeline.serial_errors = self._controller.rejected_frames
                try:
                    self.pipeline.handle(event, self._clock(), side)
                except Exception:
                    log.exception("the line could not handle %s", type(event).__name__)
        device.close()
