"""Compares reported defects with true ones: misses, kinds, masks, boundaries and sizes."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from knotline.grading.measured_face import is_knot
from knotline.models.boxes import overlaps
from knotline.service.records import DefectRecord

SAME_DEFECT_BOX_OVERLAP = 0.2
BOUNDARY_PX = 2
NOTHING = "nothing"

Pair = tuple[DefectRecord | None, DefectRecord | None]
"""A true defect and the one reported for it; either may be absent."""


def paired(truth: Sequence[DefectRecord], found: Sequence[DefectRecord]) -> list[Pair]:
    """One to one, whatever their kinds, the best overlap first."""
    overlap = overlaps(*(np.reshape([defect.box_px for defect in side], (-1, 4)) for side in (truth, found)))
    partner: dict[int, int] = {}
    while overlap.max(initial=0) > SAME_DEFECT_BOX_OVERLAP:
        row, column = map(int, np.unravel_index(overlap.argmax(), overlap.shape))
        partner[row] = column
        overlap[row] = overlap[:, column] = 0
    pairs: list[Pair] = [
        (real, found[partner[row]] if row in partner else None) for row, real in enumerate(truth)
    ]
    return pairs + [(None, seen) for column, seen in enumerate(found) if column not in partner.values()]


def region(defects: Sequence[DefectRecord]) -> shapely.Geometry:
    return shapely.union_all([shapely.make_valid(shapely.Polygon(defect.outline_px)) for defect in defects])


def mean(values: Sequence[float]) -> float | None:
    return round(float(np.mean(values)), 4) if len(values) else None


class Tally:
    def __init__(self) -> None:
        self.kinds: Counter[tuple[str, str]] = Counter()
        """How often each true kind was reported as each kind, or as NOTHING."""
        self._size_errors: list[float] = []
        self._knot_shortfalls: list[float] = []
        self._masks: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros(2))
        self._boundaries: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros(2))

    def add(self, pairs: Sequence[Pair], outlined: bool = True) -> None:
        """One picture's pairs. Labels that are boxes say nothing of masks or sizes."""
        self.kinds.update(
            (real.kind if real else NOTHING, seen.kind if seen else NOTHING) for real, seen in pairs
        )
        if not outlined:
            return
        self._size_errors += [
            seen.size_mm / real.size_mm - 1 for real, seen in pairs if real and seen and real.size_mm
        ]
        self._knot_shortfalls += [
            real.width_mm / seen.width_mm - 1
            for real, seen in pairs
            if real and seen and seen.width_mm and is_knot(real.kind) and is_knot(seen.kind)
        ]
        truth, found = [real for real, _ in pairs if real], [seen for _, seen in pairs if seen]
        for kind in {defect.kind for defect in truth + found}:
            a, b = (region([defect for defect in side if defect.kind == kind]) for side in (truth, found))
            self._masks[kind] += (a & b).area, (a | b).area
            a, b = a - a.buffer(-BOUNDARY_PX), b - b.buffer(-BOUNDARY_PX)
            self._boundaries[kind] += (a & b).area, (a | b).area

    @property
    def figures(self) -> dict[str, float | None]:
        pairs = list(self.kinds.elements())
        labelled = {real for real, _ in pairs}
        masks, boundaries = (
            [shared / whole for kind, (shared, whole) in areas.items() if kind in labelled and whole]
            for areas in (self._masks, self._boundaries)
        )
        return {
            "labelled": sum(real != NOTHING for real, _ in pairs),
            "miss_rate": mean([seen == NOTHING for real, seen in pairs if real != NOTHING]),
            "false_rate": mean([real == NOTHING for real, seen in pairs if seen != NOTHING]),
            "knot_miss_rate": mean([not is_knot(seen) for real, seen in pairs if is_knot(real)]),
            "miou": mean(masks),
            "boundary_iou": mean(boundaries),
            "size_error": mean([abs(error) for error in self._size_errors]),
            "size_bias": mean(self._size_errors),
            "knot_width_shortfall_p90": mean(
                np.quantile(self._knot_shortfalls, [0.9]).tolist() if self._knot_shortfalls else []
            ),
        }
