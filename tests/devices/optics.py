"""A pinhole camera with OpenCV's own lens model, which is not the one that calibration fits."""

from dataclasses import dataclass

import cv2
import numpy as np

PX_PER_SQUARE = 120


@dataclass(frozen=True)
class Optics:
    size_px: tuple[int, int] = (1024, 680)
    belt_mm_per_px: float = 0.3
    height_mm: float = 400
    k1: float = -0.12
    tilt_deg: tuple[float, float] = (1.0, -0.6)

    def photograph(self, sheet, thickness_mm=0, place_mm=(0, 0), turn_deg=0):
        printed = cv2.cvtColor(cv2.blur(sheet.draw(PX_PER_SQUARE), (3, 3)), cv2.COLOR_GRAY2BGR)
        printed = cv2.convertScaleAbs(printed, alpha=0.8, beta=20)
        return self.see(printed, sheet.square_mm / PX_PER_SQUARE, 224, thickness_mm, place_mm, turn_deg)

    def white(self, level=220):
        return self._expose(np.full((*self.size_px[::-1], 3), level))

    def see(self, thing, mm_per_px, around, thickness_mm=0, place_mm=(0, 0), turn_deg=0):
        """A flat thing with its middle at `place_mm`, on a plane whose level is `around`."""
        width, height = self.size_px
        # Rays are traced every 8 pixels, one cell past each edge, and interpolated to twice the size.
        traced = np.dstack(np.meshgrid(*(np.arange(-4.5, side + 8, 8) for side in self.size_px)))
        on_plane = (self._plane_mm(traced, thickness_mm) - place_mm) @ np.array([1, 1j])
        on_thing = on_plane * np.exp(1j * np.radians(turn_deg)) / mm_per_px + complex(*thing.shape[1::-1]) / 2
        x, y = (
            cv2.resize(part.astype(np.float32), None, fx=16, fy=16)[16:, 16:][: 2 * height, : 2 * width]
            for part in (on_thing.real, on_thing.imag)
        )
        seen = cv2.remap(thing, x, y, cv2.INTER_LINEAR, borderValue=(around,) * 3)
        seen = cv2.resize(seen, self.size_px, interpolation=cv2.INTER_AREA)
        return self._expose(cv2.GaussianBlur(seen, (0, 0), 0.6))

    def _plane_mm(self, points_px, thickness_mm):
        """Where the rays of these pixels meet the plane so far above the belt."""
        focal_px, (width, height) = self.height_mm / self.belt_mm_per_px, self.size_px
        matrix = np.array([[focal_px, 0, width / 2 + 6], [0, focal_px, height / 2 - 4], [0, 0, 1]])
        turn = cv2.Rodrigues(np.radians([*self.tilt_deg, 0]))[0]
        rays = cv2.undistortPoints(
            points_px.reshape(-1, 1, 2), matrix, np.array([self.k1, 0.03, 0, 0]), R=turn
        )
        return rays.reshape(points_px.shape) * (self.height_mm - thickness_mm)

    def _expose(self, scene):
        """The light falls off towards the corners and to one side, and is greenish as on any raw sensor."""
        x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in self.size_px))
        light = (1 - 0.2 * x**2 - 0.12 * y**2 + 0.05 * x)[..., None] * np.array([0.7, 1, 0.85])
        noise = 2 * np.random.default_rng(int(scene.sum())).standard_normal((*x.shape, 1), np.float32)
        return (scene * light + noise).round().clip(0, 255).astype(np.uint8)


def as_bayer_rg(bgr):
    raw = bgr[..., 1].copy()
    raw[::2, ::2], raw[1::2, 1::2] = bgr[::2, ::2, 2], bgr[1::2, 1::2, 0]
    return raw
