"""How faithfully and fast each aligner stitches, beside the encoder alone and OpenCV's scans mode.

    python benchmarks/stitching.py BOARDS --mm-per-px 0.15

Each picture is cut into frames with 3% encoder slip, 2 mm of wander to either side and by default no noise.
The result is laid over the source once, at the head, so every error further along counts in full.
An aligner's time is the processor time of the whole process while it works, the median of its pairs.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from knotline.grading.types import Image, Scale
from knotline.hardware.calibration import Calibration
from knotline.hardware.events import Frame
from knotline.hardware.sim.belt import Laid, SimulatedBoard, SimulatedFace
from knotline.hardware.sim.camera import Optics, SimulatedCamera
from knotline.hardware.sim.faults import SLIP
from knotline.hardware.sim.scenario import ideal_calibration
from knotline.hardware.stitching import (
    Aligner,
    EncoderAligner,
    FrameView,
    Motion,
    Mounting,
    PictureView,
    Placed,
    Stitcher,
)
from knotline.hardware.stitching.raw import Demosaicer
from knotline.service.inspection.files import image_files
from knotline.service.line.aligners import open_aligner
from knotline.service.simulation.boards import photographed_boards

METHODS = "classical", "learned", "encoder-only", "opencv-scans"
_BAND_ROWS = 2000
DARKEST_WOOD = 40  # the measure, unlike the stitcher, needs a dark belt
FROM_ENTRY_MM = 150.0


@dataclass(frozen=True)
class Cut:
    """How a board is cut into frames."""

    face: SimulatedFace
    calibration: Calibration
    optics: Optics
    slip: float = SLIP
    bayer: bool = False
    background: str | None = None
    margin_mm: float = 45.0  # so wide that the picture never leans, which would count as error

    @property
    def pitch_mm(self) -> float:
        return 0.7 * self.calibration.sensor_px[1] * self.calibration.mm_per_px

    def frames(self) -> Iterator[Placed]:
        camera, mm_per_px = (
            SimulatedCamera(self.calibration, self.optics, "top", self.background),
            self.calibration.mm_per_px,
        )
        boards, demosaicer = (
            [Laid(0, SimulatedBoard("", {"top": self.face}), 0.0)],
            Demosaicer(self.calibration),
        )
        length_mm = self.face.length_mm * (1 + self.slip)
        for number in range(count := math.ceil(length_mm / self.pitch_mm)):
            encoder_mm = (number + 0.5) * self.pitch_mm
            true_mm = (FROM_ENTRY_MM + encoder_mm) / (1 + self.slip) - FROM_ENTRY_MM
            if self.bayer:
                frame = Frame(0.0, number, "BayerRG8", camera.raw(boards, true_mm))
                view: FrameView = demosaicer.view(frame)
            else:
                view = PictureView(camera.picture(boards, true_mm), mm_per_px)
            yield Placed(view, encoder_mm, length_mm, last=number == count - 1)

    def stitcher(self, aligner: Aligner) -> Stitcher:
        return Stitcher(
            Mounting(self.pitch_mm, FROM_ENTRY_MM, self.calibration.mm_per_px, margin_mm=self.margin_mm),
            aligner,
        )


@dataclass(frozen=True)
class Fidelity:
    psnr_db: float
    ssim: float
    length_error: float


@dataclass
class Clocked:
    aligner: Aligner
    cpu_s: list[float] = field(default_factory=list)

    def align(self, earlier: Image, later: Image, reach_px: tuple[int, int]) -> Motion | None:
        began_s = time.process_time()
        motion = self.aligner.align(earlier, later, reach_px)
        self.cpu_s.append(time.process_time() - began_s)
        return motion


def stitch(cut: Cut, aligner: Aligner) -> Image:
    stitcher, strips = cut.stitcher(aligner), []
    for frame in cut.frames():
        stitcher.add(frame)
        strips += stitcher.take()
    if stitcher.problem:
        raise ValueError(stitcher.problem)
    return np.vstack(strips)


def stitch_with_opencv(cut: Cut) -> Image:
    pictures = [f.view.colour(np.eye(3), (f.view.width_px, f.view.height_px)) for f in cut.frames()]
    status, picture = cv2.Stitcher.create(cv2.Stitcher_SCANS).stitch(pictures)
    if status != cv2.Stitcher_OK:
        raise ValueError(f"status {status}")
    return picture


def fidelity(stitched: Image, mm_per_px: float, face: SimulatedFace) -> Fidelity:
    """On the source's own pixels, over the wood alone: PSNR in colour, SSIM in grey."""
    source, zoom = face.picture, face.scale.y / mm_per_px
    x_px, y_px = _head_offset_px(stitched, source, zoom)
    squared_error = similarity = pixels = 0.0
    for top in range(0, len(source), _BAND_ROWS):
        band = source[top : top + _BAND_ROWS]
        first = max(0, int(top * zoom + y_px) - 4)
        rows = stitched[first : first + int(_BAND_ROWS * zoom) + 8]
        matrix = np.array([[zoom, 0, x_px], [0, zoom, top * zoom + y_px - first]])
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        laid = (
            cv2.warpAffine(rows, matrix, band.shape[1::-1], flags=flags) if len(rows) else np.zeros_like(band)
        )
        bright = _grey(band) > DARKEST_WOOD
        wood = np.maximum.accumulate(bright, axis=1) & np.maximum.accumulate(bright[:, ::-1], axis=1)[:, ::-1]
        squared_error += cv2.norm(band, laid, cv2.NORM_L2SQR, wood.astype(np.uint8)) / 3
        similarity += float(_ssim_map(_grey(band), _grey(laid))[wood].sum())
        pixels += wood.sum()
    length_error = _length_px(stitched) / zoom / _length_px(source) - 1
    return Fidelity(10 * math.log10(255**2 * pixels / squared_error), similarity / pixels, length_error)


def _grey(picture: Image) -> Image:
    return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32)


def _length_px(picture: Image) -> int:
    wood_px = (picture[..., 1] > DARKEST_WOOD).sum(axis=1)
    return int(np.ptp(np.flatnonzero(wood_px > np.percentile(wood_px, 75) / 2))) + 1


def _head_offset_px(stitched: Image, source: Image, zoom: float) -> tuple[float, float]:
    """Where the source's first pixel lies in the stitched picture."""
    head = _grey(source[: source.shape[1] // 2])
    inset = 8
    patch = cv2.warpAffine(
        head,
        np.array([[zoom, 0, -inset], [0, zoom, -inset]]),
        [round(side * zoom) - 2 * inset for side in head.shape[::-1]],
        flags=cv2.INTER_CUBIC,
    )
    pad = len(patch)
    searched = np.pad(_grey(stitched[: 3 * pad]), pad)
    x, y = cv2.minMaxLoc(cv2.matchTemplate(searched, patch, cv2.TM_CCOEFF_NORMED))[3]
    shift = np.array([[1, 0, x], [0, 1, y]], np.float32)
    shift = cv2.findTransformECC(patch, searched, shift, cv2.MOTION_TRANSLATION)[1]
    return float(shift[0, 2]) - pad - inset, float(shift[1, 2]) - pad - inset


def _ssim_map(a: Image, b: Image) -> Image:
    """Wang et al. 2004, with its 11x11 Gaussian window."""
    mean = partial(cv2.GaussianBlur, ksize=(11, 11), sigmaX=1.5)
    mean_a, mean_b = mean(a), mean(b)
    variances = mean(a * a + b * b) - mean_a**2 - mean_b**2
    covariance = mean(a * b) - mean_a * mean_b
    c1, c2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
    return (
        (2 * mean_a * mean_b + c1) * (2 * covariance + c2) / ((mean_a**2 + mean_b**2 + c1) * (variances + c2))
    )


def _row(cut: Cut, aligner: Aligner | None) -> str:
    clocked = aligner and Clocked(aligner)
    try:
        picture = stitch(cut, clocked) if clocked else stitch_with_opencv(cut)
        result = fidelity(picture, cut.calibration.mm_per_px, cut.face)
    except (ValueError, cv2.error) as error:
        return f"failed: {str(error).splitlines()[0]} | | |"
    cpu_ms = f"{1000 * np.median(clocked.cpu_s):.1f}" if clocked and clocked.cpu_s else ""
    return f"{result.psnr_db:.1f} | {result.ssim:.3f} | {result.length_error:+.3%} | {cpu_ms}"


def main(
    boards: Path,
    mm_per_px: Annotated[float, typer.Option(help="The pictures' scale.")],
    camera_mm_per_px: float = 0.1,
    bayer: Annotated[bool, typer.Option(help="Raw frames, so that demosaicing counts too.")] = False,
    noise: Annotated[float, typer.Option(help="Of raw frames, in grey levels.")] = 0,
    method: Annotated[
        list[str] | None, typer.Option(help=f"Any of {', '.join(METHODS)}, or an aligner's folder.")
    ] = None,
) -> None:
    calibration = ideal_calibration(camera_mm_per_px)
    baselines = {"encoder-only": EncoderAligner(), "opencv-scans": None}
    aligners = {
        name: baselines[name] if name in baselines else open_aligner(name) for name in method or METHODS
    }
    print("| board | method | PSNR, dB | SSIM | length error | CPU ms a pair |\n|---|---|---|---|---|---|")
    for board in photographed_boards(image_files([boards]), Scale(mm_per_px, mm_per_px), camera_mm_per_px):
        uncut = replace(board.faces["top"], wood=None)  # so that only stitching changes the picture
        cut = Cut(uncut, calibration, Optics(noise=noise), bayer=bayer)
        for name, aligner in aligners.items():
            print(f"| {board.name} | {name} | {_row(cut, aligner)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
