"""COCO's average precision of boxes, by kind and by size."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from knotline.grading.types import Detection
from knotline.service.evaluation.tally import mean

SIZES = ("small", "medium", "large")


class Ranking:
    def __init__(self, kinds: Sequence[str]) -> None:
        self._kinds = list(kinds)
        self._pictures = 0
        self._truth: list[dict[str, Any]] = []
        self._found: list[dict[str, Any]] = []

    def add(self, truth: Sequence[Detection], found: Sequence[Detection]) -> None:
        self._pictures += 1
        for rows, defects in ((self._truth, truth), (self._found, found)):
            for defect in defects:
                corner, size = defect.outline_px.min(axis=0), np.ptp(defect.outline_px, axis=0)
                place = {"bbox": [*corner, *size], "area": size.prod(), "iscrowd": 0, "score": defect.score}
                if defect.kind not in self._kinds:  # the surface map's wane or decay, which no label names
                    self._kinds.append(defect.kind)
                kind = self._kinds.index(defect.kind)
                rows.append({"id": len(rows) + 1, "image_id": self._pictures, "category_id": kind, **place})

    @cached_property
    def precisions(self) -> dict[str, np.ndarray]:
        """For each labelled kind: overlaps 0.5 to 0.95 (rows) by recalls 0 to 1 (columns)."""
        labelled = sorted({row["category_id"] for row in self._truth})
        return {self._kinds[kind]: self._table[:, :, kind, 0] for kind in labelled}

    @cached_property
    def by_size(self) -> dict[str, float | None]:
        """COCO's sizes part at boxes of 32x32 and 96x96 of the picture's pixels."""
        tables = {size: self._table[..., index] for index, size in enumerate(SIZES, 1)}
        return {size: mean(table[table >= 0].tolist()) for size, table in tables.items()}

    @cached_property
    def _table(self) -> np.ndarray:
        """Precision by overlap, recall, kind and size, with -1 where nothing was labelled."""
        if not self._truth or not self._found:
            return np.full((10, 101, len(self._kinds), 1 + len(SIZES)), 0.0 if self._truth else -1.0)
        pictures = [{"id": number + 1} for number in range(self._pictures)]
        kinds = [{"id": number} for number in range(len(self._kinds))]
        truth = COCO({"images": pictures, "categories": kinds, "annotations": self._truth})
        run = COCOeval_faster(truth, truth.loadRes(self._found), "bbox", print_function=lambda *_: None)
        run.evaluate()
        run.accumulate()
        return run.eval["precision"][..., -1]
