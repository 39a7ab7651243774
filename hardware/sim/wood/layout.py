"""Which defects a face has, and where. Millimetres only: the scale never enters."""

from collections.abc import Callable

import numpy as np

from knotline.grading.measured_face import is_knot
from knotline.grading.types import Points
from knotline.hardware.sim.wood.grain import Grain
from knotline.hardware.sim.wood.shapes import Defect, knot, stripe
from knotline.hardware.sim.wood.texture import log_uniform

_GAP_MM = 1.5
_TRIES = 12
_DWARFS = 0.06  # the share of each kind that is below its usual sizes, down to 1 mm

# Of each kind, the range of widths and then of lengths in mm. A knot's length follows from its width.
_Sizes = dict[str, tuple[tuple[float, float], tuple[float, float] | None]]
_ANY_SIZE: _Sizes = {
    "live_knot": ((3, 38), None),
    "dead_knot": ((3, 28), None),
    "knot_with_crack": ((9, 42), None),
    "knot_void": ((3, 24), None),
    "crack": ((0.3, 2.2), (20, 300)),
    "resin": ((1.2, 6), (8, 70)),
    "marrow": ((2.5, 8), (40, 320)),
    "mineral_streak": ((2, 8), (35, 300)),
    "blue_stain": ((6, 30), (80, 450)),
}
_SMALL: _Sizes = {
    "live_knot": ((1, 3), None),
    "dead_knot": ((1, 3), None),
    "knot_void": ((1, 3), None),
    "crack": ((0.3, 1.2), (2.5, 25)),
    "mineral_streak": ((1, 3), (4, 25)),
}


class Layout:
    """Places defects on a face so that none touches another, and only where `allowed` takes the outline."""

    def __init__(
        self,
        rng: np.random.Generator,
        width_mm: float,
        length_mm: float,
        grain: Grain | None = None,
        allowed: Callable[[Points], bool] = lambda outline_mm: True,
    ) -> None:
        self.defects: list[Defect] = []
        self._rng, self._width_mm, self._length_mm, self._grain = rng, width_mm, length_mm, grain
        self._allowed = allowed
        self._boxes_mm = np.empty((0, 2, 2))

    def add_natural(self, quality: float) -> None:
        """A tree's defects: knots in whorls, the worst of which mostly sets the grade, and a few others."""
        rng, poor = self._rng, 1 - quality
        if quality < 0.2 and rng.random() < 0.4:
            self._add("crack", rng.uniform(1.2, 3), rng.uniform(550, 1100))
        whorls_mm = np.cumsum(rng.uniform(300, 560, int(self._length_mm / 300) + 1))
        whorls_mm -= whorls_mm[0] - rng.uniform(0.2, 0.8) * min(self._length_mm, 400)
        whorls_mm = whorls_mm[whorls_mm < self._length_mm]
        shares = rng.uniform(0.35, 1, len(whorls_mm))
        for y_mm, share in zip(whorls_mm.tolist(), (shares / shares.max()).tolist(), strict=True):
            self._add_whorl(y_mm, share * (0.04 + 0.4 * poor) * self._width_mm, poor)
        square_m = self._length_mm * self._width_mm / 1e6
        per_square_m = {
            "resin": 2 + 3 * poor,
            "crack": 0.5 + 5 * poor,
            "mineral_streak": 1 + 2 * poor,
            "marrow": 2.5 * poor,
            "blue_stain": 2.5 * poor,
        }
        for kind, rate in per_square_m.items():
            for _ in range(rng.poisson(rate * square_m)):
                self._add_sized(kind, _ANY_SIZE)
        self.add_small(rng.poisson((5 + 12 * poor) * square_m))

    def add_given(self, defect: Defect) -> None:
        """One whose place is settled already. Those added later keep clear of it."""
        box_mm = [defect.outline_mm.min(axis=0), defect.outline_mm.max(axis=0)]
        self._boxes_mm = np.concatenate([self._boxes_mm, [box_mm]])
        self.defects.append(defect)

    def add_assorted(self, count: int) -> None:
        """Defects of any size, every kind about as likely as another."""
        for kind in self._rng.choice([*_ANY_SIZE, "live_knot", "dead_knot", "crack"], count).tolist():
            self._add_sized(kind, _ANY_SIZE)

    def add_small(self, count: int) -> None:
        """Defects that the grading rule counts as small."""
        for kind in self._rng.choice(list(_SMALL), count, p=(0.22, 0.26, 0.18, 0.2, 0.14)).tolist():
            self._add_sized(kind, _SMALL)

    def _add_whorl(self, y_mm: float, total_mm: float, poor: float) -> None:
        rng = self._rng
        count = int(total_mm / 32) + int(rng.integers(1, 3))
        for width_mm in (total_mm * rng.dirichlet([6] * count)).tolist():
            odds = {
                "live_knot": 1.0,
                "dead_knot": 0.4 + 0.4 * poor,
                "knot_with_crack": 0.5 * (width_mm > 10),
                "knot_void": 0.2 * poor,
            }
            kind = str(rng.choice(list(odds), p=np.array(list(odds.values())) / sum(odds.values())))
            self._add(kind, max(width_mm, 1), near_y_mm=y_mm)

    def _add_sized(self, kind: str, sizes: _Sizes) -> None:
        widths, lengths = sizes[kind]
        width_mm = min(log_uniform(self._rng, *widths), self._width_mm / 3)
        shortest_mm = width_mm * (9 if kind == "crack" else 4)
        length_mm = max(log_uniform(self._rng, *lengths), shortest_mm) if lengths else 0.0
        if widths[0] > 1 and self._rng.random() < _DWARFS:
            shrink = log_uniform(self._rng, 1, widths[0]) / width_mm
            width_mm, length_mm = width_mm * shrink, length_mm * shrink
        self._add(kind, width_mm, length_mm)

    def _add(
        self, kind: str, width_mm: float, length_mm: float = 0.0, near_y_mm: float | None = None
    ) -> None:
        """Tries a few places, and leaves the defect out if none is free."""
        rng, grain = self._rng, self._grain
        for _ in range(_TRIES):
            y_mm = rng.uniform(0, self._length_mm) if near_y_mm is None else near_y_mm + rng.uniform(-30, 30)
            x_mm = self._across(kind, width_mm, y_mm)
            defect: Defect = (
                knot(rng, kind, x_mm, y_mm, width_mm)
                if is_knot(kind)
                else stripe(
                    rng, kind, x_mm, y_mm, width_mm, length_mm, grain.drift if grain else np.zeros_like
                )
            )
            low, high = defect.outline_mm.min(axis=0), defect.outline_mm.max(axis=0)
            touching = (self._boxes_mm[:, 0] < high + _GAP_MM) & (self._boxes_mm[:, 1] > low - _GAP_MM)
            if not touching.all(axis=1).any() and self._allowed(defect.outline_mm):
                self.add_given(defect)
                return

    def _across(self, kind: str, width_mm: float, y_mm: float) -> float:
        rng = self._rng
        if kind == "marrow" and self._grain:
            return self._grain.pith_x_mm + self._grain.drift(np.array(y_mm)).item()
        # Stain lives in the sapwood, and a knot falls out most easily where the saw has opened its side.
        if width_mm > 4 and rng.random() < {"blue_stain": 0.7, "knot_void": 0.5}.get(kind, 0.08):
            inset_mm = width_mm * rng.uniform(0.05, 0.45)
            return inset_mm if rng.random() < 0.5 else self._width_mm - inset_mm
        inset_mm = min(width_mm / 2 + 2, self._width_mm / 2)
        return rng.uniform(inset_mm, self._width_mm - inset_mm)
