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

    def plane_mm(self, points_px, thickness_mm=0):
        """Where the rays of these pixels meet the plane so far above the belt."""
        focal_px, (width, height) = self.height_mm / self.belt_mm_per_px, self.size_px
        matrix = np.array([[focal_px, 0, width / 2 + 6], [0, focal_px, height / 2 - 4], [0, 0, 1]])
        turn = cv2.Rodrigues(np.radians([*self.tilt_deg, 0]))[0]
        points = np.asarray(points_px, float)
        rays = cv2.undistortPoints(points.reshape(-1, 1, 2), matrix, np.array([self.k1, 0.03, 0, 0]), R=turn)
        return rays.reshape(points.shape) * (self.height_mm - thickness_mm)

    def photograph(self, sheet, thickness_mm=0, place_mm=(0, 0), turn_deg=0):
        width, height = self.size_px
        # Rays are traced every 8 pixels, one cell past each edge, and interpolated to twice the size.
        traced = np.dstack(np.meshgrid(*(np.arange(-4.5, side + 8, 8) for side in (width, height))))
        on_plane = (self.plane_mm(traced, thickness_mm) - place_mm) @ np.array([1, 1j])
        on_sheet = on_plane * np.exp(1j * np.radians(turn_deg)) * PX_PER_SQUARE / sheet.square_mm
        drawing = sheet.draw(PX_PER_SQUARE)
        on_sheet += complex(*drawing.shape[::-1]) / 2
        x, y = (
            cv2.resize(part.astype(np.float32), None, fx=16, fy=16)[16:, 16:][: 2 * height, : 2 * width]
            for part in (on_sheet.real, on_sheet.imag)
        )
        seen = cv2.remap(cv2.blur(drawing, (3, 3)), x, y, cv2.INTER_LINEAR, borderValue=255)
        seen = cv2.GaussianBlur(cv2.resize(seen, self.size_px, interpolation=cv2.INTER_AREA), (0, 0), 0.7)
        lit = (20 + 0.8 * seen) * self.light()[..., 1] + np.random.default_rng(0).normal(0, 2, seen.shape)
        return cv2.cvtColor(lit.clip(0, 255).astype(np.uint8), cv2.COLOR_GRAY2BGR)

    def light(self):
        """Falls off towards the corners and to one side, and is greenish as on any raw sensor."""
        x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in self.size_px))
        return (1 - 0.2 * x**2 - 0.12 * y**2 + 0.05 * x)[..., None] * np.array([0.7, 1, 0.85])
