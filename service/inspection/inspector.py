"""The one inspection path: the line, an upload and the command line differ only in who feeds it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from knotline.grading.face_geometry import FaceGeometry
from knotline.grading.measure import Defect, measure_defects
from knotline.grading.messages import Message
from knotline.grading.rules import RuleSet
from knotline.grading.surface import Findings
from knotline.grading.types import Image, Points, Scale
from knotline.models.folder import ModelError
from knotline.service.inspection import checks
from knotline.service.inspection.direction import guess_along
from knotline.service.inspection.evidence import weigh
from knotline.service.inspection.face_finder import FoundFace, find_face
from knotline.service.inspection.face_grade import graded
from knotline.service.inspection.ports import DefectFinder, DefectScan
from knotline.service.inspection.record_outline import record_outline
from knotline.service.inspection.scale import BoardWidth, scale_from_width
from knotline.service.records import (
    ANY_SIDE,
    Along,
    BoardRecord,
    DefectRecord,
    FaceEdges,
    FaintKnot,
    UnreadablePatch,
    View,
    new_id,
    ungraded_record,
)

_STRIP_ROWS = 8192


@dataclass(frozen=True)
class FaceSize:
    """A face in pixels, and whether background shows all round it."""

    length_px: float
    width_px: float
    ends_seen: bool
    edges_seen: bool


class Inspector:
    """Thread-safe. A scan keeps the cascade it began with, so `cascade` may be replaced at any time."""

    def __init__(self, cascade: DefectFinder) -> None:
        self.cascade = cascade

    def begin(self, scale: Scale) -> BoardScan:
        return BoardScan(self.cascade, scale)

    def inspect_image(
        self,
        image: Image,
        scale: Scale | BoardWidth,
        along: Along | None,
        rules: RuleSet,
        source: str,
        *,
        id: str | None = None,
        view: View = ANY_SIDE,
    ) -> BoardRecord:
        """`along` is the image axis that the board runs along; None works it out."""
        try:
            scan = _scanned(image, scale, along, self.cascade)
            record = scan.finish(rules, source=source, id=id, view=view)
        except ModelError as error:
            known: dict[str, Any] = {"id": id, "side": view.side, "reversed": view.reversed}
            return ungraded_record(
                source, [Message("the model failed: {error}", error=error)], rules=rules, **known
            )
        record.scale_from_width = isinstance(scale, BoardWidth)
        return record


def _scanned(image: Image, size: Scale | BoardWidth, along: Along | None, finder: DefectFinder) -> BoardScan:
    height, width = image.shape[:2]
    if isinstance(size, Scale):
        scale, along = size, along or guess_along(image, size, finder)
    else:
        along = along or guess_along(image, Scale(*[size.mm / min(height, width)] * 2), finder)
        scale = scale_from_width(image, size, along, finder)
    turned = along == "x"
    scan = BoardScan(finder, Scale(scale.y, scale.x) if turned else scale, along)
    scan.expect(*((height, width) if turned else (width, height)))
    for first in range(0, width if turned else height, _STRIP_ROWS):
        strip = slice(first, first + _STRIP_ROWS)
        scan.feed(cv2.transpose(image[:, strip]) if turned else image[strip])
    if isinstance(size, BoardWidth) and (measured := scan.measure()):
        scan.rescale(size.scale(measured.width_px))
    return scan


class BoardScan:
    """One board's rows, head first. With `along="x"` they are an image's columns, and the record says so."""

    def __init__(self, cascade: DefectFinder, scale: Scale, along: Along = "y") -> None:
        self._cascade = cascade
        self._scale = scale
        self._along = along
        self._columns = self._rows = 0
        self._refusal: str | None = None
        self._scan: DefectScan | None = None
        self._finished: Findings | None = None
        self._found: FoundFace | None = None

    def expect(self, columns: int, rows: int) -> None:
        """Refuses a picture whose size shows that it cannot be graded, before any work is spent on it."""
        self._refusal = self._refusal or checks.unfit_picture(self._scale, columns, rows)

    def feed(self, rows: Image) -> None:
        """Any number of rows, of constant width. The array must not be overwritten afterwards."""
        if not len(rows):
            return
        if self._rows and rows.shape[1] != self._columns:
            raise ValueError(f"rows of {rows.shape[1]} pixels cannot follow rows of {self._columns}")
        self._columns, self._rows = rows.shape[1], self._rows + len(rows)
        self.expect(self._columns, self._rows)
        if self._refusal:
            return
        self._scan = self._scan or self._cascade.scan(self._scale)
        self._scan.feed(rows)

    def measure(self) -> FaceSize | None:
        """After the last rows. The line holds this against its gates and against the board's other sides."""
        found = self._face() if self._scan and not self._refusal else None
        if found is None:
            return None
        size_px = found.geometry.length_mm / self._scale.y, found.geometry.width_mm / self._scale.x
        return FaceSize(*size_px, all(found.ends_seen), all(found.edges_seen))

    def rescale(self, scale: Scale) -> None:
        """Before `finish`: the true scale, within a few per cent of the one that the scan began with."""
        if scale != self._scale:
            self._scale, self._found = scale, None

    def finish(
        self,
        rules: RuleSet,
        *,
        source: str,
        id: str | None = None,
        problems: Iterable[str] = (),
        whole: bool = False,
        view: View = ANY_SIDE,
    ) -> BoardRecord:
        """`problems` are the caller's reasons not to grade; `whole` demands both ends and both edges.

        A problem may have ended the picture early, so what such a picture lacks is no further reason.
        """
        faults = list(problems)
        known: dict[str, Any] = {
            "id": id or new_id(),
            "along": self._along,
            "side": view.side,
            "reversed": view.reversed,
            "mm_per_px": self._as_shown(self._scale.xy),
            "image_px": self._as_shown(np.array([self._columns, self._rows])),
            "model_hash": self._cascade.model_hash,
        }
        if self._refusal or self._scan is None:
            causes = faults or [self._refusal or Message("no picture was taken")]
            return ungraded_record(source, causes, rules=rules, **known)

        findings, found = self._findings(), self._face()
        if found is None:
            return ungraded_record(source, faults or [checks.NO_BOARD], rules=rules, **known)

        face, evidence = found.geometry.turned() if view.reversed else found.geometry, weigh(findings, found)
        defects = measure_defects(evidence.detections, face)
        unseen = checks.unseen_sides(found, self._along)
        known["unreadable"] = [self._patch(outline, face) for outline in evidence.unreadable_px]
        runs_off = whole and unseen and Message("the board runs off the picture at {unseen}", unseen=unseen)
        fault: str | None = checks.BOARDS_TOUCH if evidence.boards_touch else None
        if runs_off and not any(found.edges_seen):  # on a line the direction is known, and is not the cause
            fault = fault or runs_off
        fault = fault or checks.unfit_face(found, findings.surface, self._along, view.side)
        cause = fault or (checks.unreadable(known["unreadable"]) if known["unreadable"] else runs_off)
        ended_early = bool(faults) and not found.ends_seen[1]
        if cause and not ended_early:
            faults.append(cause)
        faults += rules.blind_spots(self._cascade.kinds)
        known["defects"] = [self._defect_record(defect) for defect in defects]
        faint = map(self._defect_record, measure_defects(evidence.faint_knots, face))
        known["faint_knots"] = [FaintKnot(**dict(knot)) for knot in faint]
        if not fault:
            known |= {"length_mm": round(face.length_mm, 1), "width_mm": round(face.width_mm, 1)}
            known["edges"] = FaceEdges.of(face)
        if faults:
            return ungraded_record(source, faults, rules=rules, **known)

        notes = (
            [Message("the board runs off the picture at {unseen}, and is graded as shown", unseen=unseen)]
            if unseen
            else []
        )
        record = ungraded_record(source, [], whole=not unseen, notes=notes, **known)
        return graded(record, rules, alone=view.alone)

    def _findings(self) -> Findings:
        assert self._scan
        self._finished = self._finished or self._scan.finish()
        return self._finished

    def _face(self) -> FoundFace | None:
        size_px = self._columns, self._rows
        self._found = self._found or find_face(self._findings().surface, self._scale, size_px)
        return self._found

    def _as_shown(self, xy: Points) -> Any:
        return (xy[..., ::-1] if self._along == "x" else xy).tolist()

    def _defect_record(self, defect: Defect) -> DefectRecord:
        shown = {"score": round(float(defect.score), 4), **self._outline(defect.outline_px)}
        return DefectRecord(**vars(defect) | shown)

    def _patch(self, outline_px: Points, face: FaceGeometry) -> UnreadablePatch:
        along_mm = (face.axes.to_mm(outline_px)[:, 1] - face.head_mm).clip(0, face.length_mm).round(1)
        return UnreadablePatch(along_mm=(along_mm.min(), along_mm.max()), **self._outline(outline_px))

    def _outline(self, outline_px: Points) -> dict[str, Any]:
        outline = record_outline(np.asarray(outline_px, float), self._scale)
        box = self._as_shown(outline.min(axis=0)) + self._as_shown(outline.max(axis=0))
        return {"outline_px": self._as_shown(outline), "box_px": box}
