"""Opens any model folder that finds defects."""

from pathlib import Path

from knotline.models.cascade import Cascade
from knotline.models.folder import DefectManifest, ModelFolder, RcnnManifest
from knotline.models.rcnn.finder import Rcnn


def open_finder(
    folder: Path | None = None, *, min_score: float | None = None, runtime: str = "auto"
) -> Cascade | Rcnn:
    sort = Rcnn if isinstance(ModelFolder.open(folder, DefectManifest).manifest, RcnnManifest) else Cascade
    return sort(folder, min_score=min_score, runtime=runtime)
