"""One admitted board: its sides take their scales from each other, and are handed over together."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from knotline.grading.types import Image
from knotline.hardware.problems import Problem
from knotline.hardware.scales import other_pair, scale_at_head, scales_of_one_length
from knotline.hardware.tracking.updates import Arrived, Photographed
from knotline.service.line.ports import Admission, PicturedFace
from knotline.service.line.side_job import SideJob, Tools
from knotline.service.records import BoardRecord, new_id
from knotline.service.store.picture_file import BoardImage

Strip = tuple[SideJob, Image]

log = logging.getLogger(__name__)


class BoardJob:
    def __init__(self, arrival: Arrived, admission: Admission, source: str, tools: Tools) -> None:
        self.number, self._head_mm, self._admission = arrival.board, arrival.head_mm, admission
        self._source, self._tools = source, tools
        self._alarm = partial(tools.alarms.board_failed, arrival.head_mm)
        self.sides = {side: SideJob(side, tools, self._alarm) for side in tools.installation.sides}
        self.last_frame_s: float | None = None

    @property
    def seen_well(self) -> bool:
        return not any(job.problems for job in self.sides.values())

    def stitch(self, shot: Photographed | None) -> list[Strip]:
        """The rows that a frame completes, which may be other sides'. None says that no frame will follow."""
        if shot:
            self.sides[shot.side].add(shot)
        strips = []
        for job in self.sides.values():
            starts = job.scan is None and self._can_begin(job, over=shot is None)
            if starts:
                self._begin(job)
            if job.scan and (starts or (shot and shot.side == job.side)):
                strips += [(job, rows) for rows in job.stitch()]
        return strips

    def grade(self) -> list[BoardRecord]:
        """The first side's record has the admission's id."""
        # At once, since each side waits for the networks to finish its last tile.
        with ThreadPoolExecutor(len(self.sides), "line-measure") as pool:
            sizes = dict(zip(self.sides, pool.map(SideJob.measure, self.sides.values()), strict=True))
        sizes_px = {side: (size.length_px, size.width_px) for side, size in sizes.items() if size}
        at_head = {side: job.stitcher.mm_per_px for side, job in self.sides.items()}
        records: list[BoardRecord] = []
        for side, job in self.sides.items():
            mm_per_px, id = None, new_id() if records else self._admission.id
            with job.guard():
                mm_per_px = scales_of_one_length(self._tools.installation, sizes_px, at_head).get(side)
            records.append(job.grade(self._admission, self._source, id, mm_per_px))
        return records

    def images(self) -> list[BoardImage | None]:
        return [job.image() for job in self.sides.values()]

    def submit(self, records: list[BoardRecord], images: list[BoardImage | None]) -> None:
        faces = []
        for job, record, image in zip(self.sides.values(), records, images, strict=True):
            if job.picture_lost:  # perhaps after the grade was made, which does not wait for the encoder
                record = job.grade(self._admission, self._source, record.id, None)
            record.timings_ms = job.timings_ms
            faces.append(PicturedFace(record, image))
        if self.seen_well:
            self._tools.alarms.board_graded(self._head_mm)
        began_s = time.perf_counter()
        try:
            self._tools.listener.submit_pass(self._admission, faces)
        except Exception as error:
            log.exception("board %s could not be submitted", self._admission.id)
            self._alarm(Problem("record-lost", f"{type(error).__name__}: {error}"))
        self._tools.listener.observe("store", time.perf_counter() - began_s)

    def _can_begin(self, job: SideJob, over: bool) -> bool:
        """A side waits until the other pair has shown how near it lies, or never will."""
        others = [self.sides[side] for side in other_pair(job.side) if side in self.sides]
        return (
            job.stitcher.head_seen
            and not job.problems.keys() & {"calibration", "internal-error"}
            and (
                over
                or any(other.stitcher.head_edges for other in others)
                or all(other.stitcher.head_seen or other.problems for other in others)
            )
        )

    def _begin(self, job: SideJob) -> None:
        found = {side: other.stitcher.head_edges for side, other in self.sides.items()}
        edges_px = {side: edges.likeliest for side, edges in found.items() if edges}
        with job.guard():
            job.begin(
                scale_at_head(self._tools.installation, job.side, edges_px, self._admission.thickness_mm)
            )
