"""What the store says of many boards together."""

from datetime import datetime

from pydantic import BaseModel, Field


class GradeTotal(BaseModel):
    boards: int = 0
    length_m: float = 0
    volume_m3: float = 0
    value: float = 0


class Summary(BaseModel):
    """Yields are shares of the length that has a grade, and are null where there is none."""

    boards: int
    length_m: float
    volume_m3: float = Field(description="Of the boards whose thickness is known")
    boards_without_volume: int
    value: float = Field(description="Of the pieces in their cut plans")
    grades: dict[str, GradeTotal]
    whole_board_yield: float | None = Field(description="Not rejected, by the grades that stand")
    cut_yield: float | None = Field(description="Kept by the cut plans that the boards have")
    overridden: int
    borderline: int
    first_at: datetime | None
    last_at: datetime | None


class TrendPoint(Summary):
    start: datetime


class GroupSummary(Summary):
    name: str | None = Field(description="Null for boards whose batch named none")


class KindTotal(BaseModel):
    kind: str
    defects: int
    boards: int
    rejected_boards: int


class GradeChange(BaseModel):
    before: str
    after: str
    boards: int


class Agreement(BaseModel):
    """The machine's grade (`before`) against QA's (`after`), on boards that QA has judged."""

    judged: int = Field(description="Boards that the machine graded; the next three add up to it")
    agreed: int
    machine_too_high: int
    machine_too_low: int
    machine_ungraded: int
    rate: float | None
    rate_interval: tuple[float, float] | None = Field(description="95% Wilson interval")
    table: list[GradeChange]


class MovedBoard(BaseModel):
    id: str
    before: str
    after: str


class WhatIf(BaseModel):
    """The machine's grades as they were, against those that a draft rule set would give."""

    boards: int
    truncated: bool = Field(description="More boards match: these are the newest")
    table: list[GradeChange]
    yield_before: float | None
    yield_after: float | None
    cut_yield_before: float | None = Field(description="Of a sample of the boards")
    cut_yield_after: float | None = Field(description="Of the same sample")
    moved: int
    moved_boards: list[MovedBoard] = Field(description="The newest of them")
