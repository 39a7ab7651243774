"""A search for boards, and the rows that it gives."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from knotline.service.store.types.end_faces import PithSeen
from knotline.service.store.types.qa import ReviewReason, Verdict


class BoardFilter(BaseModel):
    """Boards that meet every condition given. A time with no zone is UTC."""

    model_config = ConfigDict(frozen=True)

    since: datetime | None = Field(None, description="Inspected at or after this time")
    until: datetime | None = Field(None, description="Inspected before this time")
    grade: str | None = Field(None, description="The present grade, after any override")
    kind: str | None = Field(None, description="The machine found a defect of this kind on some face")
    batch: str | None = None
    supplier: str | None = None
    species: str | None = None
    line: str | None = None
    external_id: str | None = None
    board: str | None = Field(
        None, description="A record's id or its first 8 or more digits, or an external id in any letter case"
    )
    overridden: bool | None = Field(None, description="The present grade is not the machine's")
    borderline: bool | None = None
    reviewed: bool | None = Field(None, description="QA has confirmed or overridden the grade")
    sampled: bool | None = Field(None, description="In the random sample of passed boards")
    review: Literal["any", ReviewReason] | None = Field(None, description="Waiting for QA, for this reason")
    pith: PithSeen | None = Field(None, description="What its end faces showed; `unseen` if it has none")


class BoardRow(BaseModel):
    """One board in a list. The fields from `source` to `calibration` are those of its worst face."""

    id: str
    inspected_at: datetime
    line: str
    batch: str | None
    external_id: str | None
    grade: str
    machine_grade: str
    overridden: bool
    qa_verdict: Verdict | None
    review: ReviewReason | None
    borderline: bool
    faces_seen: int
    kept_mm: float = Field(description="Length that the board's cut plan keeps; 0 if it has none")
    kinds: dict[str, int] = Field(description="Defects of each kind, on all faces")
    source: str
    length_mm: float | None
    width_mm: float | None
    reasons: list[str]
    indicators: dict[str, float]
    rules_name: str
    rules_hash: str
    model_hash: str | None
    calibration: str | None
    ends_seen: int
    pith: PithSeen
    second_grade: str | None = Field(None, description="By the opinion that disputes it, or else the newest")
    thickness_mm: float | None = None
    supplier: str | None = None
    delivery_note: str | None = None
    species: str | None = None
    volume_m3: float | None = Field(None, description="Null where the thickness is not known")
    value: float | None = Field(None, description="Of the pieces in its cut plan")
    numbers: dict[str, float] = {}


class Page(BaseModel):
    items: list[BoardRow]
    next_cursor: str | None
