"""One board: its whole record, and the result that a controller needs."""

from datetime import datetime
from typing import Self

from pydantic import BaseModel, Field

from knotline.grading.messages import Text, Worded
from knotline.grading.sides import Side
from knotline.service.records import BoardRecord, Cut, DefectRecord, Piece
from knotline.service.store.types.end_faces import EndFace, PithSeen
from knotline.service.store.types.qa import Correction, Override, ReviewReason, Verdict


class Face(Worded):
    id: str
    side: Side | None = None
    reversed: bool = False
    superseded: bool
    line: str
    inspected_at: datetime
    grade: str
    cut_plan: list[Piece]
    image_sha256: str | None
    image_missing: Text | None = Field(description="Why there is no picture; null if there is one")


class Gauge(BaseModel):
    """One indicator on one side."""

    indicator: str
    side: Side | None = Field(description="Null for sides counted together, and where no side was given")
    value: float
    limits: dict[str, float] = Field(description="By grade, best first")
    is_minimum: bool = False


class Opinion(Worded):
    """What another model made of the board's stored pictures. It never changes the grade."""

    id: str
    at: datetime
    model: str = Field(description="The name of the model's folder")
    model_hash: str
    min_score: float | None = Field(description="Null for the model's own thresholds")
    grade: str = Field(description="Of the whole board, by the rules that graded it")
    reasons: list[Text]
    disputes: bool = Field(description="It holds the board in the review queue")
    indicators: dict[str, float] = Field(description="Of this face")
    defects: list[DefectRecord] = Field(description="On this face")


class StoredBoard(BoardRecord):
    """One face's record, in which the grade, its reasons and the cut plan speak for the whole board."""

    board_id: str = Field(description="The id of the board's first face")
    revision: int = Field(description="Counts the board's entries, so it grows with every change")
    superseded: bool = Field(description="A later look at this face counts instead")
    machine_grade: str = Field(description="The grade of the worst face, given what the ends have shown")
    overridden: bool
    override: Override | None = Field(
        description="QA's latest decision, which may confirm the machine's grade"
    )
    qa_verdict: Verdict | None
    review: ReviewReason | None
    faces: list[Face]
    gauges: list[Gauge] = Field(description="Of all sides")
    corrections: list[Correction] = Field(description="Those in force on this face")
    ends_seen: int
    pith: PithSeen
    end_faces: list[EndFace] = Field(description="Oldest first")
    opinions: list[Opinion] = Field(description="Each model's latest, oldest first")
    image_sha256: str | None
    image_missing: Text | None = Field(description="Why there is no picture; null if there is one")
    image_small: bool = Field(description="Retention has shrunk the picture to an eighth")
    pending: bool = Field(description="Safe on the line's disk, but not yet in the database")
    request_hash: str | None = Field(None, exclude=True)


class BoardResult(Worded):
    """A board's grade as a controller needs it. The id, side and length are those of one face."""

    id: str
    external_id: str | None
    batch: str | None
    inspected_at: datetime | None
    side: Side | None = None
    reversed: bool = False
    grade: str = Field(description="Of the whole board: its worst face, or QA's decision")
    reasons: list[Text]
    borderline: bool
    faces_seen: int = Field(description="How many different sides")
    ends_seen: int = 0
    length_mm: float | None
    width_mm: float | None
    thickness_mm: float | None = None
    numbers: dict[str, float] = Field({}, description="What other devices measured")
    awaited: list[str] = Field([], description="Numbers, or `pith`, for lack of which a grade is withheld")
    rules_name: str | None = None
    rules_hash: str | None = None
    cut_plan: list[Cut] = Field(description="From the board's head, also where this face was `reversed`")
    provisional: bool = Field(
        False, description="The database could not be asked: what other lines have added may be left out"
    )

    @classmethod
    def of(cls, record: BoardRecord) -> Self:
        result = cls.model_validate(record, from_attributes=True)
        return result.model_copy(update={"width_mm": None}) if record.is_narrow else result
