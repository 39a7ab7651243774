"""What a line grades by: batches, rule sets and checks of the reference board."""

from datetime import datetime

from pydantic import BaseModel, Field

from knotline.grading.cut_list import CutList
from knotline.grading.messages import Text, Worded
from knotline.grading.sides import Side


class Batch(BaseModel):
    name: str
    supplier: str | None = None
    delivery_note: str | None = None
    species: str | None = None
    nominal_length_mm: float | None = None
    nominal_width_mm: float | None = None
    nominal_thickness_mm: float | None = None
    rules_name: str
    rules_hash: str
    cut_list: CutList | None = None


class StoredBatch(Batch):
    line: str
    who: str
    at: datetime


class RuleVersion(BaseModel):
    name: str
    version: int
    hash: str
    text: str
    who: str
    at: datetime


class ReferenceView(BaseModel):
    """What one camera made of the reference board."""

    length_mm: float
    width_mm: float
    brightness: float
    sharpness: list[float] = Field(description="Of each quarter of the width")


class ReferenceCheck(Worded):
    """One pass of the reference board. The four figures are its first camera's."""

    board_id: str
    is_baseline: bool = False
    length_mm: float | None
    width_mm: float | None
    brightness: float | None
    sharpness: float | None
    cameras: dict[Side, ReferenceView | None] = Field({}, description="Null where a side was not seen well")
    drift: list[Text] = Field([], description="Each way in which it is too far from the baseline")


class StoredReferenceCheck(ReferenceCheck):
    line: str
    who: str
    at: datetime
