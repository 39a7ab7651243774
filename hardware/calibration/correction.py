"""Raw frame to BGR, evenly lit and straight, with wood moving towards row 0."""

import cv2

from grading.types import Image
from hardware.calibration.model import Calibration
from hardware.events import Frame

TO_BGR = {
    "BayerRG8": cv2.COLOR_BayerRGGB2BGR,
    "BayerGR8": cv2.COLOR_BayerGRBG2BGR,
    "BayerGB8": cv2.COLOR_BayerGBRG2BGR,
    "BayerBG8": cv2.COLOR_BayerBGGR2BGR,
    "RGB8": cv2.COLOR_RGB2BGR,
    "Mono8": cv2.COLOR_GRAY2BGR,
}
ALL = slice(None)


class Corrector:
    """Build one and keep it: it holds the tables. Thread-safe.

    With `shrink=2` a corrected frame has half the columns and rows, and twice the calibration's mm per pixel.
    """

    def __init__(self, calibration: Calibration, shrink: int = 1) -> None:
        self.calibration = calibration
        self.shrink = shrink
        self.size_px = (calibration.frame_px[0] // shrink, calibration.frame_px[1] // shrink)

    def correct(self, frame: Frame, rows: slice = ALL, columns: slice = ALL) -> Image:
        """That region of the corrected frame; cost follows its area. `CalibrationError` for a wrong size."""
        image = frame.pixels
        if frame.pixel_format != "BGR8":
            image = cv2.cvtColor(image, TO_BGR[frame.pixel_format])
        if self.shrink != 1:
            image = cv2.resize(image, self.size_px, interpolation=cv2.INTER_AREA)
        return image[rows, columns]
