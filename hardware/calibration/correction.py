"""Raw frame to BGR, evenly lit and straight, with wood moving towards row 0."""

import threading
from functools import cached_property

import cv2
import numpy as np

from knotline.grading.messages import Message
from knotline.grading.types import Image, Points
from knotline.hardware.calibration.model import Calibration, CalibrationError
from knotline.hardware.calibration.straighten import PAD_PX, Straightener, padded_blank
from knotline.hardware.events import Frame

# OpenCV's two-letter names, such as BayerRG, mean other patterns than GenICam's.
TO_BGR = {
    "BayerRG8": cv2.COLOR_BayerRGGB2BGR,
    "BayerGR8": cv2.COLOR_BayerGRBG2BGR,
    "BayerGB8": cv2.COLOR_BayerGBRG2BGR,
    "BayerBG8": cv2.COLOR_BayerBGGR2BGR,
    "RGB8": cv2.COLOR_RGB2BGR,
    "Mono8": cv2.COLOR_GRAY2BGR,
}
BAYER_CELLS = {"BayerRG8": "RGGB", "BayerGR8": "GRBG", "BayerGB8": "GBRG", "BayerBG8": "BGGR"}
TURNS = {"down": cv2.ROTATE_180, "left": cv2.ROTATE_90_CLOCKWISE, "right": cv2.ROTATE_90_COUNTERCLOCKWISE}


def to_bgr(pixels: Image, pixel_format: str, into: Image | None = None) -> Image:
    if pixel_format != "BGR8":
        return cv2.cvtColor(pixels, TO_BGR[pixel_format], into)
    if into is not None:
        into[:] = pixels
    return pixels


class Corrector:
    """Build one and keep it: it holds the tables. Thread-safe.

    With `shrink=2` a corrected frame has half the columns and rows, and twice the calibration's mm per pixel.
    With `grey`, frames must be Mono8, and keep their one channel.
    """

    def __init__(self, calibration: Calibration, shrink: int = 1, grey: bool = False) -> None:
        self.calibration = calibration
        self.shrink, self._grey = shrink, grey
        self.size_px = (calibration.frame_px[0] // shrink, calibration.frame_px[1] // shrink)
        self._unturned_px = (calibration.sensor_px[0] // shrink, calibration.sensor_px[1] // shrink)
        self._gains: dict[str, tuple[Image, float]] = {}
        self._thread = threading.local()

    def correct(self, frame: Frame) -> Image:
        return self._corrected(frame, self._whole)

    def cut(self, frame: Frame, to_frame: Points, size_px: tuple[int, int]) -> Image:
        """A part of the corrected frame, as `FrameView.colour` gives it. The cost follows its area."""
        return self._corrected(frame, self._straightener(to_frame, size_px))

    def check_size(self, frame: Frame) -> None:
        if frame.pixels.shape[1::-1] != self.calibration.sensor_px:
            found, wanted = (
                "{}x{}".format(*size) for size in (frame.pixels.shape[1::-1], self.calibration.sensor_px)
            )
            raise CalibrationError(
                Message(
                    "the frame is {found} pixels, but the calibration is for {wanted}",
                    found=found,
                    wanted=wanted,
                )
            )

    @cached_property
    def _whole(self) -> Straightener:
        return self._straightener(np.eye(3), self.size_px)

    def _straightener(self, to_frame: Points, size_px: tuple[int, int]) -> Straightener:
        """It works along the sensor's rows, so its part is turned afterwards."""
        travel = self.calibration.travel
        to_straight = _unturning(travel, self.size_px) @ to_frame @ np.linalg.inv(_unturning(travel, size_px))
        part_px = size_px if travel in ("up", "down") else size_px[::-1]
        return Straightener(self.calibration.lens, self._unturned_px, to_straight, part_px)

    def _corrected(self, frame: Frame, straightener: Straightener) -> Image:
        self.check_size(frame)
        if not hasattr(self._thread, "padded"):
            self._thread.padded = padded_blank(self._unturned_px, () if self._grey else (3,))
        self._demosaic(frame, *straightener.source, self._thread.padded[:, PAD_PX:-PAD_PX])
        part = straightener.straighten(self._thread.padded)
        turn = TURNS.get(self.calibration.travel)
        return part if turn is None else cv2.rotate(part, turn)

    def _demosaic(self, frame: Frame, rows: slice, columns: slice, picture: Image) -> None:
        """Fills that region of `picture`, and a rim that demosaicing needs, with evenly lit pixels."""
        region = _with_rim(rows, picture.shape[0]), _with_rim(columns, picture.shape[1])
        on_sensor = tuple(slice(part.start * self.shrink, part.stop * self.shrink) for part in region)
        raw: Image = frame.pixels[on_sensor]
        into = picture[region]
        if self.calibration.flat_field:
            # Before demosaicing there is a third as much to multiply.
            gains, step = self._gains_for(frame.pixel_format)
            raw = cv2.multiply(raw, gains[on_sensor], scale=step)
        if self._grey:
            into[:] = raw
        elif self.shrink == 1:
            to_bgr(raw, frame.pixel_format, into)
        elif self.shrink == 2 and frame.pixel_format in BAYER_CELLS:
            _join_cells(raw, BAYER_CELLS[frame.pixel_format], into)
        else:
            cv2.resize(to_bgr(raw, frame.pixel_format), into.shape[1::-1], into, interpolation=cv2.INTER_AREA)

    def _gains_for(self, pixel_format: str) -> tuple[Image, float]:
        """A gain for each raw sample, in 8 bits, and the gain that 1 stands for."""
        if pixel_format not in self._gains:
            coarse = np.array(self.calibration.flat_field, np.float32)
            step = float(coarse.max()) / 255
            planes = {
                colour: cv2.convertScaleAbs(cv2.resize(plane, self.calibration.sensor_px), alpha=1 / step)
                for colour, plane in zip("BGR", cv2.split(coarse), strict=True)
            }
            if pixel_format in ("RGB8", "BGR8"):
                gains = cv2.merge([planes[colour] for colour in pixel_format[:3]])
            else:
                gains = planes["G"].copy()
                for place, colour in enumerate(BAYER_CELLS.get(pixel_format, "")):
                    cells = np.s_[place // 2 :: 2, place % 2 :: 2]
                    gains[cells] = planes[colour][cells]
            self._gains[pixel_format] = gains, step
        return self._gains[pixel_format]


def _unturning(travel: str, size_px: tuple[int, int]) -> Points:
    """From the pixels of a picture of this size, to where they were before `TURNS` turned it."""
    right, bottom = size_px[0] - 1, size_px[1] - 1
    rows = {
        "up": [[1, 0, 0], [0, 1, 0]],
        "down": [[-1, 0, right], [0, -1, bottom]],
        "left": [[0, 1, 0], [-1, 0, right]],
        "right": [[0, -1, bottom], [1, 0, 0]],
    }[travel]
    return np.array([*rows, [0, 0, 1]], float)


def _with_rim(part: slice, size: int) -> slice:
    """Starts on an even pixel, which keeps the Bayer pattern's phase."""
    return slice(max(0, part.start - 2) // 2 * 2, min(size, part.stop + 2))


def _join_cells(raw: Image, colours: str, into: Image) -> None:
    """Each 2x2 Bayer cell becomes one pixel, with nothing interpolated."""
    samples = [sample for row in (0, 1) for sample in cv2.split(raw[row::2].reshape(len(raw) // 2, -1, 2))]
    green = cv2.addWeighted(samples[colours.index("G")], 0.5, samples[colours.rindex("G")], 0.5, 0)
    cv2.merge([samples[colours.index("B")], green, samples[colours.index("R")]], into)
