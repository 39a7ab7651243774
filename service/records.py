"""A board's record: the one shape that the command line prints, the API returns and the store keeps."""

import uuid
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import BaseModel, Field

from knotline.grading.cut_list import STOCK_ONLY, CutList
from knotline.grading.cutting import KeptPiece, plan_value
from knotline.grading.face_geometry import Axes, FaceGeometry
from knotline.grading.grades import Gauge
from knotline.grading.measured_face import MeasuredFace, is_knot
from knotline.grading.messages import Message, Text, Worded
from knotline.grading.rule_file import PithRule
from knotline.grading.rules import UNGRADED, RuleSet
from knotline.grading.sides import NARROW_SIDES, Side
from knotline.grading.types import Scale

Along = Literal["x", "y"]

SIDES_NOT_SEEN = Message("faces not seen")
NOT_ASSESSED = (SIDES_NOT_SEEN, Message("slope of grain"), Message("strength"))
LIMITS_SKIPPED = Message("the rule set's limits on sides not seen")
_EDGE_STEP_MM = 100


class View(NamedTuple):
    """How a picture shows its board."""

    side: Side | None = None
    reversed: bool = False
    alone: bool = True
    """False if the board's other sides are seen with it."""


ANY_SIDE = View()


def new_id() -> str:
    return uuid.uuid4().hex


class DefectRecord(BaseModel):
    kind: str
    score: float
    size_mm: float = Field(
        description="Enclosing circle of a knot, void or decay, length of a crack along its course, "
        "extent along the grain of anything else"
    )
    width_mm: float = Field(description="Across the board for a knot, void or decay, else the mean width")
    area_mm2: float = Field(description="Less what a larger defect covers, so that areas add up to the union")
    along_mm: tuple[float, float] = Field(description="From and to, measured from the head")
    across_mm: tuple[float, float] = Field(description="From and to, measured from the left or top edge")
    part_of: int | None = Field(
        None, description="Index of the knot that this outline touches and counts with"
    )
    reach_mm: float | None = Field(
        None, description="The depth of wane, or how far a crack runs across the grain; else null"
    )
    box_px: tuple[float, float, float, float] = Field(description="Left, top, right, bottom")
    outline_px: list[tuple[float, float]]


class FaintKnot(BaseModel):
    """It nearly scored enough to be reported. It counts only towards `borderline`."""

    score: float
    along_mm: tuple[float, float]
    across_mm: tuple[float, float]
    box_px: tuple[float, float, float, float]


class UnreadablePatch(BaseModel):
    """Part of a face that is covered, or too poorly shown to prove that the wood is sound."""

    along_mm: tuple[float, float] = Field(description="From and to, measured from the head")
    box_px: tuple[float, float, float, float] = Field(description="Left, top, right, bottom")
    outline_px: list[tuple[float, float]]


class Stretch(BaseModel):
    start_mm: float
    end_mm: float
    outline_px: list[tuple[float, float]] = Field([], description="Its four corners in the image")


class Cut(BaseModel):
    """A piece to keep."""

    start_mm: float
    end_mm: float
    grade: str
    id: str | None = Field(None, description="For tracing; null until the board is stored")
    product: str | None = Field(None, description="Null for finger-joint stock")
    product_number: int | None = Field(None, description="Its place in the cut list at the time, from 1")
    kicker: int | None = None
    value: float | None = Field(None, description="By its product's price, or the rule set's for stock")

    @classmethod
    def of(cls, piece: KeptPiece, rules: RuleSet, cut_list: CutList = STOCK_ONLY) -> Cut:
        names = [product.name for product in cut_list.products]
        number = names.index(piece.product) + 1 if piece.product else None
        return Cut(**vars(piece), product_number=number, value=round(plan_value([piece], rules, cut_list), 4))


class Piece(Cut, Stretch):
    pass


class FaceEdges(BaseModel):
    """Where a face lies in its picture, in mm on the picture's axes once they are turned by `skew_rad`."""

    skew_rad: float
    head_mm: float
    left_mm: list[float] = Field(description="At even steps from head to tail")
    right_mm: list[float]

    @classmethod
    def of(cls, face: FaceGeometry) -> Self:
        stations = np.linspace(face.head_mm, face.tail_mm, 2 + int(face.length_mm / _EDGE_STEP_MM))
        left, right = (edge.round(1).tolist() for edge in face.edges_at(stations))
        skew_rad = round(face.axes.skew_rad, 6)
        return cls(skew_rad=skew_rad, head_mm=round(face.head_mm, 2), left_mm=left, right_mm=right)


class Cause(BaseModel):
    """Where to look for what cost a board the next better grade."""

    face_id: str
    side: Side | None = None
    indicator: str | None = None
    at_mm: float | None = Field(None, description="From the head")
    defect: int | None = Field(None, description="The largest of those concerned: its place in `defects`")

    @classmethod
    def of(cls, gauge: Gauge, faces: Sequence[BoardRecord], rules: RuleSet) -> Self:
        limit = next(limit for limit in rules.limits if limit.key == gauge.key)
        faces = [face for face in faces if gauge.side in (None, face.side)]
        at_mm, reach_mm = gauge.at_mm, (limit.window_mm or 0) / 2 + 0.1
        concerned = [
            (defect.area_mm2, place, index)
            for place, face in enumerate(faces if limit.measure else ())
            for index, defect in enumerate(face.defects)
            if (is_knot(defect.kind) if limit.kinds == "knots" else _is_among(defect.kind, limit.kinds))
            and (at_mm is None or defect.along_mm[0] - reach_mm <= at_mm <= defect.along_mm[1] + reach_mm)
        ]
        _, place, index = max(concerned, default=(0, 0, None))
        face = faces[place]
        return cls(face_id=face.id, side=face.side, indicator=gauge.key, at_mm=at_mm, defect=index)


def _is_among(kind: str, kinds: tuple[str, ...] | str) -> bool:
    return isinstance(kinds, str) or kind in kinds


class Grading(Worded):
    """The fields of a record that depend on what the board's ends show."""

    grade: str
    reasons: list[Text]
    borderline: bool
    notes: list[Text]
    cut_plan: list[Piece]
    decided_by: Cause | None = None
    awaited: list[str] = []


class PithLimit(BaseModel):
    """A face is graded before its board's ends are seen, so it is graded for both answers as well."""

    rule: PithRule
    free: Grading
    found: Grading


class BoardRecord(Worded):
    """`*_px` are continuous coordinates in the source image as a viewer shows it."""

    id: str = Field(default_factory=new_id)
    source: str
    grade: str = Field(description="A grade of the rule set, `reject` or `ungraded`")
    reasons: list[Text] = []
    decided_by: Cause | None = Field(None, description="Null where no limit is broken")
    numbers: dict[str, float] = Field({}, description="What other devices measured of the board")
    awaited: list[str] = Field([], description="Numbers, or `pith`, for lack of which a grade is withheld")
    borderline: bool = Field(False, description="The true grade may be lower, within measuring error")
    notes: list[Text] = Field([], description="What makes it borderline, and what the picture leaves out")
    length_mm: float | None = None
    width_mm: float | None = None
    thickness_mm: float | None = Field(None, description="The board's, if a narrow side was seen")
    faces_seen: int = 1
    whole: bool = Field(False, description="Both ends and both edges were seen")
    cut_plan: list[Piece] = Field([], description="The pieces to keep, head first; the rest is waste")
    indicators: dict[str, float] = Field({}, description="Empty when it was not properly seen")
    limits: dict[str, dict[str, float]] = Field({}, description="By grade, best first, then by indicator")
    knot_window: Stretch | None = Field(None, description="Where the knot ratio is worst")
    defects: list[DefectRecord] = []
    faint_knots: list[FaintKnot] = []
    unreadable: list[UnreadablePatch] = Field([], description="Any one of them makes the board `ungraded`")
    pith_limit: PithLimit | None = Field(None, description="Null unless the rule set limits pith")
    not_assessed: list[str] = [each.code for each in NOT_ASSESSED]  # whole entries need no `wording`
    mm_per_px: tuple[float, float] | None = Field(None, description="Along the image's x and y axes")
    scale_from_width: bool = Field(False, description="The scale follows from a width that was given")
    image_px: tuple[int, int] | None = Field(None, description="Width and height")
    along: Along = Field("y", description="The image axis that the board runs along")
    edges: FaceEdges | None = Field(None, description="Null where no face was measured")
    side: Side | None = Field(None, description="Null where nobody said which side of the board it is")
    reversed: bool = Field(False, description="The image shows the tail first, not the head")
    rules_name: str | None = None
    rules_hash: str | None = None
    model_hash: str | None = None
    line: str | None = None
    batch: str | None = None
    supplier: str | None = None
    delivery_note: str | None = None
    species: str | None = None
    nominal_thickness_mm: float | None = None
    external_id: str | None = None
    calibration: str | None = None
    inspected_at: datetime | None = None
    timings_ms: dict[str, float] = {}

    @property
    def kept_mm(self) -> float:
        """The length that the cut plan keeps."""
        return sum(piece.end_mm - piece.start_mm for piece in self.cut_plan)

    @property
    def is_narrow(self) -> bool:
        return self.side in NARROW_SIDES

    @property
    def was_seen(self) -> bool:
        """Properly. A face that is `ungraded` only until a number has come has indicators or limits."""
        judged = self.grade != UNGRADED or self.indicators or self.limits
        return bool(judged and self.length_mm and self.width_mm)

    def add_note(self, note: str) -> None:
        for grading in (self, *((self.pith_limit.free, self.pith_limit.found) if self.pith_limit else ())):
            grading.notes = [*grading.notes, note]

    def measured(self) -> MeasuredFace | None:
        """The numbers to grade this face again by other rules; None if it was not properly seen."""
        if not (self.was_seen and self.length_mm and self.width_mm):
            return None
        return MeasuredFace.of(self.length_mm, self.width_mm, self.defects, self.side, self.faint_knots)

    def geometry(self) -> FaceGeometry | None:
        """With the board along y, as a scan sees it."""
        if not (self.edges and self.mm_per_px and self.length_mm and self.width_mm):
            return None
        edges, scale = self.edges, Scale(*self.swapped(self.mm_per_px))
        head_mm, tail_mm = edges.head_mm, edges.head_mm + self.length_mm
        stations = np.linspace(head_mm, tail_mm, len(edges.left_mm))
        left, right = np.array(edges.left_mm), np.array(edges.right_mm)
        axes = Axes(scale, edges.skew_rad)
        return FaceGeometry(axes, head_mm, tail_mm, self.width_mm, stations, left, right)

    def swapped(self, xy: Any) -> Any:
        """From the image's x and y to across and along the board, or back."""
        return np.asarray(xy)[..., :: -1 if self.along == "x" else 1].tolist()

    def stretch(self, start_mm: float, end_mm: float) -> dict[str, Any]:
        """The fields of a `Stretch` of this face."""
        face = self.geometry()
        corners = self.swapped(face.corners_px(start_mm, end_mm).round(1)) if face else []
        return {"start_mm": round(start_mm, 2), "end_mm": round(end_mm, 2), "outline_px": corners}


def ungraded_record(
    source: str, reasons: Iterable[str], *, rules: RuleSet | None = None, id: str | None = None, **known: Any
) -> BoardRecord:
    """The record of a board that was not properly seen. `known` takes any other field of a record."""
    if rules is not None:
        known |= {"rules_name": rules.name, "rules_hash": rules.hash}
    return BoardRecord(id=id or new_id(), source=source, grade=UNGRADED, reasons=list(reasons), **known)
