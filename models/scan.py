"""What the cascade and the R-CNN share: a board is cut into tiles, and each is mapped and searched."""

import os
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import shapely

from knotline.grading.measured_face import is_knot
from knotline.grading.surface import Findings, SurfaceMap
from knotline.grading.types import Detection, Image, Scale
from knotline.models.boxes import Boxes
from knotline.models.crops import halved
from knotline.models.face_tiles import FaceTile
from knotline.models.folder import DefectManifest, DetectorEntry, ModelFolder
from knotline.models.merging import LINK_SHARE_OF_THRESHOLD, OutlinedDefect, merged
from knotline.models.outlines import outline_mm
from knotline.models.priors import Scores
from knotline.models.runtimes import Shapes
from knotline.models.runtimes.choice import choose
from knotline.models.surface.lighting import Lighting
from knotline.models.surface.mapper import SurfaceMapper, combined_hash, surface_folder
from knotline.models.tiles import Place, Tile, Tiler

# The networks are too small to share well among cores, so each core takes a tile or batch of its own.
_WORKERS = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "tile")
JOBS_LEFT_RUNNING = 6  # enough to keep the workers busy until the next rows come
FAINT_SHARE_OF_THRESHOLD = 0.7  # about a quarter of such knots are real


@dataclass(frozen=True)
class Candidate:
    """A window that may hold a defect. It keeps none of its tile's pixels alive."""

    tile: Place
    corner_mm: Boxes
    mm_per_px: Boxes
    """Of the mask that will cover the window."""
    scores: Scores


class Finder[C: Candidate]:
    """Any thread may use it, each with scans of its own."""

    candidates_at_once = 1

    def __init__(
        self,
        folder: ModelFolder[DefectManifest],
        tiles: DetectorEntry,
        shapes: Mapping[str, Shapes],
        min_score: float | None,
        runtime: str,
    ) -> None:
        self.model_hash, self.kinds = combined_hash(folder), tuple(folder.manifest.kinds)
        self.tile_scale, self.tile_mm = Scale(*tiles.mm_per_px), tiles.tile_rows_px * tiles.mm_per_px[1]
        self._wood_bgr = tiles.wood_bgr
        with ThreadPoolExecutor(1) as beside:
            mapper = beside.submit(SurfaceMapper, surface_folder(folder), runtime, self.tile_mm)
            choice = choose(runtime, folder, shapes)
        self.mapper = mapper.result()
        self.runtime, self.passed_over, self.runners = choice.runtime, choice.passed_over, choice.runners
        self.thresholds = folder.manifest.thresholds.report
        self.min_scores = self.thresholds if min_score is None else dict.fromkeys(self.kinds, min_score)
        self.outline_floor = min(
            *self.min_scores.values(), LINK_SHARE_OF_THRESHOLD * min(self.thresholds.values())
        )

    def scan(self, scale: Scale) -> "Scan[C]":
        return Scan(self, scale)

    def map_surface(self, image: Image, scale: Scale) -> SurfaceMap:
        return self.mapper.map(image, scale)

    def look(self, tile: Tile, scale: Scale, cell_length_px: float) -> tuple[SurfaceMap, list[C]]:
        cell_px = np.array([self.mapper.cell_px(tile.image.shape[1], scale)[0], cell_length_px])
        size_px = np.maximum(np.round(tile.image.shape[1::-1] * scale.xy / self.tile_scale.xy), 1)
        small, factor = halved(tile.image, size_px)
        picture = self.mapper.picture(small, cell_px / factor)
        surface = self.mapper.map_of(picture, cell_px)
        lighting = Lighting.of(picture, surface, self._wood_bgr)
        face = FaceTile.of(tile, scale, (small, factor), surface, lighting)
        return surface, self.candidates(face, scale) if face else []

    def candidates(self, tile: FaceTile, scale: Scale) -> list[C]:
        raise NotImplementedError

    def judged(self, candidates: Sequence[C]) -> tuple[Sequence[Scores], Sequence[Image]]:
        """Each candidate's final scores and mask logits."""
        raise NotImplementedError

    def outlined(self, candidates: Sequence[C]) -> list[OutlinedDefect]:
        defects = []
        for candidate, scores, mask in zip(candidates, *self.judged(candidates), strict=True):
            if (score := float(scores.max())) < self.outline_floor:
                continue
            kind, tile = self.kinds[scores.argmax()], candidate.tile
            window = candidate.corner_mm, candidate.mm_per_px
            if shape := outline_mm(mask, *window, tile.bounds_mm, stripe=not is_knot(kind)):
                defects.append(OutlinedDefect(kind, score, shape, tile.top_px, tile.cuts(shape.bounds)))
        return defects


class Scan[C: Candidate]:
    """One board, inspected as its rows arrive. Fed arrays must not be overwritten."""

    def __init__(self, finder: Finder[C], scale: Scale) -> None:
        self._finder, self._scale = finder, scale
        self._tiler = Tiler(scale, finder.tile_mm)
        # A whole number of cells lies between tiles, so that their maps join without resampling.
        self._step_cells = max(round(self._tiler.step_px * scale.y / finder.mapper.cell_mm), 1)
        self._cell_length_px = self._tiler.step_px / self._step_cells
        self._surfaces: list[SurfaceMap] = []
        self._looking: deque[Future[tuple[SurfaceMap, list[C]]]] = deque()
        self._waiting: list[C] = []
        self._judging: deque[Future[list[OutlinedDefect]]] = deque()
        self._outlined: list[OutlinedDefect] = []

    def feed(self, rows: Image) -> None:
        tiles = self._look_at(self._tiler.feed(rows))
        # Whoever has several tiles at hand is not waiting for a camera, so no core need run dry.
        self._collect(leave=JOBS_LEFT_RUNNING if tiles > 1 else 0)

    def finish(self) -> Findings:
        """Every defect once, from head to tail, in the pixels that were fed."""
        self._look_at(self._tiler.finish())
        self._collect(leave=0, last=True)
        reported, faint = [], []
        defects = merged(self._outlined, self._finder.thresholds)
        for defect in sorted(defects, key=lambda defect: defect.shape_mm.bounds[1]):
            outline_px = shapely.get_coordinates(defect.shape_mm.exterior)[:-1] / self._scale.xy
            detection, least = (
                Detection(defect.kind, defect.score, outline_px),
                self._finder.min_scores[defect.kind],
            )
            if defect.score >= least:
                reported.append(detection)
            elif is_knot(defect.kind) and defect.score >= FAINT_SHARE_OF_THRESHOLD * least:
                faint.append(detection)
        return Findings(reported, self._whole_surface(), faint)

    def _whole_surface(self) -> SurfaceMap:
        """Each tile gives way to the next in the middle of their overlap."""
        half, last = (self._surfaces[0].shares.shape[1] - self._step_cells) // 2, len(self._surfaces) - 1
        return SurfaceMap.joined(
            [
                part.rows(half if index else 0, None if index == last else self._step_cells + half)
                for index, part in enumerate(self._surfaces)
            ]
        )

    def _look_at(self, tiles: Iterator[Tile]) -> int:
        jobs = [_WORKERS.submit(self._finder.look, tile, self._scale, self._cell_length_px) for tile in tiles]
        self._looking += jobs
        return len(jobs)

    def _collect(self, leave: int, last: bool = False) -> None:
        """Batches are filled across tiles; the odd candidates wait for the next."""
        while self._looking and (len(self._looking) > leave or self._looking[0].done()):
            surface, candidates = self._looking.popleft().result()
            self._surfaces.append(surface)
            self._waiting += candidates
            self._judge(least=self._finder.candidates_at_once)
        if last:
            self._judge(least=1)
        while len(self._judging) > leave:
            self._outlined += self._judging.popleft().result()

    def _judge(self, least: int) -> None:
        step = self._finder.candidates_at_once
        while len(self._waiting) >= least:
            self._judging.append(_WORKERS.submit(self._finder.outlined, self._waiting[:step]))
            del self._waiting[:step]
