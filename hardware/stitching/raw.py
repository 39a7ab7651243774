"""Shows a raw frame to the stitcher, without correcting any pixel that it does not ask for."""

from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from knotline.grading.types import Image, Points
from knotline.hardware.calibration import Calibration, Corrector
from knotline.hardware.events import Frame
from knotline.hardware.stitching.view import shrink_for, shrunk


class Demosaicer:
    """Holds one calibration's tables: for full frames, for small grey ones and for previews."""

    def __init__(self, calibration: Calibration) -> None:
        self.cell_step = shrink_for(calibration.mm_per_px)
        # Averaging whole 2x2 cells turns a Bayer mosaic grey with no demosaicing.
        self.shrink = max(2, self.cell_step)
        self.full = Corrector(calibration)
        self.small = Corrector(_resized(calibration, self.shrink, 1), grey=True)
        self.preview = Corrector(_resized(calibration, 2 * self.cell_step, 2), shrink=2)

    def view(self, frame: Frame) -> "RawView":
        self.full.check_size(frame)
        return RawView(self, frame)


class RawView:
    def __init__(self, demosaicer: Demosaicer, frame: Frame) -> None:
        self._demosaicer, self._frame = demosaicer, frame
        self.width_px, self.height_px = demosaicer.full.size_px
        self.shrink, self.preview_shrink = demosaicer.shrink, 2 * demosaicer.cell_step

    @cached_property
    def grey(self) -> Image:
        pixels = self._frame.pixels
        small = shrunk(cv2.extractChannel(pixels, 1) if pixels.ndim == 3 else pixels, self.shrink)
        return self._demosaicer.small.correct(replace(self._frame, pixel_format="Mono8", pixels=small))

    @cached_property
    def preview(self) -> Image:
        """From a few whole 2x2 cells, which make a smaller mosaic of the same pattern."""
        corrector, pixels = self._demosaicer.preview, self._frame.pixels
        width, height = corrector.calibration.sensor_px
        rows = np.arange(height) // 2 * self.preview_shrink + np.arange(height) % 2
        cells = pixels[rows, : width * self._demosaicer.cell_step]
        cells = cells.reshape(height, cells.shape[1] // 2, -1)
        few: Image = cv2.resize(cells, (width // 2, height), interpolation=cv2.INTER_NEAREST)
        return corrector.correct(replace(self._frame, pixels=few.reshape(height, width, *pixels.shape[2:])))

    def colour(self, to_frame: Points, size_px: tuple[int, int]) -> Image:
        return self._demosaicer.full.cut(self._frame, to_frame, size_px)


def _resized(calibration: Calibration, every_px: int, keep_px: int) -> Calibration:
    size_px = tuple(side // every_px * keep_px for side in calibration.sensor_px)
    return calibration.model_copy(update={"sensor_px": size_px})
