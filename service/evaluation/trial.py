"""Runs models over labelled pictures. Labels are measured and graded by the same code as results."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from rich.console import Console
from rich.progress import track

from knotline.grading.measured_face import MeasuredFace
from knotline.grading.rules import UNGRADED, RuleSet
from knotline.grading.tallies import Defects
from knotline.grading.types import Detection
from knotline.models.outlines import level_lines
from knotline.models.scan import Finder
from knotline.models.training.frames import LabelledFrame, read_frames
from knotline.models.training.labels.sources import Source
from knotline.service.evaluation.given import Given
from knotline.service.evaluation.ranking import Ranking
from knotline.service.evaluation.tally import Pair, Tally, mean, paired
from knotline.service.inspection import Inspector
from knotline.service.records import BoardRecord, DefectRecord

RANKING_FLOOR = 0.01
WORST_CASES = 12


@dataclass(frozen=True)
class Case:
    frame: LabelledFrame
    truth: BoardRecord
    found: BoardRecord
    badness: tuple[int, float]
    """Grades too high, then the area of missed and false defects."""


def labelled_defects(frame: LabelledFrame, kinds: Sequence[str]) -> list[Detection]:
    defects = []
    for index, (x0, y0, x1, y1) in enumerate(frame.boxes_px.astype(int)):
        logits = np.where(frame.instances[y0:y1, x0:x1] == index + 1, 8, -8).astype(np.float32)
        defects.append(
            Detection(kinds[frame.kinds[index]], 1.0, max(level_lines(logits), key=len) + np.array([x0, y0]))
        )
    return defects


def is_small(defect: DefectRecord, rules: RuleSet) -> bool:
    alone = MeasuredFace.of(defect.along_mm[1] + 1, 1, [defect.model_copy(update={"part_of": None})])
    return bool(Defects([alone], rules.measure).small()[0])


def small_pairs(pairs: Sequence[Pair], rules: RuleSet) -> list[Pair]:
    return [(real, seen) for real, seen in pairs if (defect := real or seen) and is_small(defect, rules)]


class Trial:
    """One model's results. Its finder reports down to RANKING_FLOOR; all but AP use its own thresholds."""

    def __init__(self, name: str, finder: Finder, kinds: Sequence[str], rules: RuleSet) -> None:
        self.name, self.finder, self.kinds, self.rules = name, finder, kinds, rules
        self.all, self.small, self._ranking = Tally(), Tally(), Ranking(kinds)
        self.grades: Counter[tuple[str, str]] = Counter()
        self.worst: list[Case] = []

    def add(self, frame: LabelledFrame) -> None:
        scan = self.finder.scan(frame.scale)
        scan.feed(frame.image)
        labelled, (ranked, surface, _) = labelled_defects(frame, self.kinds), scan.finish()
        sure = [defect for defect in ranked if defect.score >= self.finder.thresholds[defect.kind]]
        truth, found = (
            Inspector(given).inspect_image(frame.image, frame.scale, "y", self.rules, "")
            for given in (Given.labels(labelled, surface, self.kinds), Given(sure, surface, self.kinds))
        )
        added = [defect for defect in found.defects if defect.kind not in self.finder.kinds]
        self._ranking.add(
            labelled, ranked + [Detection(d.kind, d.score, np.array(d.outline_px)) for d in added]
        )
        pairs = paired(truth.defects, found.defects)
        self.all.add(pairs, bool(frame.outlined.all()))
        self.small.add(small_pairs(pairs, self.rules), bool(frame.outlined.all()))
        self.grades[truth.grade, found.grade] += 1
        wrong_mm2 = sum(defect.area_mm2 for pair in pairs if None in pair for defect in pair if defect)
        badness = (max(self._too_high(truth.grade, found.grade), 0), wrong_mm2)
        if any(badness):
            self.worst.append(Case(frame, truth, found, badness))
            self.worst = sorted(self.worst, key=lambda case: case.badness, reverse=True)[:WORST_CASES]

    def _too_high(self, true_grade: str, grade: str) -> int:
        names = self.rules.grade_names
        return 0 if UNGRADED in (true_grade, grade) else names.index(true_grade) - names.index(grade)

    @property
    def precisions(self) -> dict[str, np.ndarray]:
        return self._ranking.precisions

    @cached_property
    def figures(self) -> dict[str, float | None]:
        graded = [pair for pair in self.grades.elements() if pair[0] != UNGRADED]
        return {
            "pictures": self.grades.total(),
            "map50": mean([table[0].mean() for table in self.precisions.values()]),
            "map50_95": mean([table.mean() for table in self.precisions.values()]),
            **{f"map50_95_{size}": value for size, value in self._ranking.by_size.items()},
            **{f"ap50_{kind}": mean(table[0]) for kind, table in self.precisions.items()},
            **self.all.figures,
            **{f"small_{name}": value for name, value in self.small.figures.items()},
            "grade_agreement": mean([truth == found for truth, found in graded]),
            "graded_too_high": mean([self._too_high(*pair) > 0 for pair in graded]),
        }


def run_trials(
    finders: Mapping[str, Finder], sources: Sequence[Source], kinds: Sequence[str], rules: RuleSet
) -> list[Trial]:
    trials = [Trial(name, finder, kinds, rules) for name, finder in finders.items()]
    frames = (frame for source in sources for frame in read_frames(source, kinds))
    total = sum(len(source.labels) for source in sources)
    for frame in track(frames, "Evaluating", total, console=Console(stderr=True), transient=True):
        for trial in trials:
            trial.add(frame)
    return trials
