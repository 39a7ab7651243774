"""Lamellas, beams and packages, as the store and the REST API take and give them."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from knotline.grading.messages import Message
from knotline.service.store.text_limits import Name

AssemblyType = Literal["lamella", "beam", "package"]
Ids = Annotated[list[Name], Field(max_length=2000)]


class AssemblyName(BaseModel):
    type: AssemblyType
    id: Name


class NewAssembly(AssemblyName):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    pieces: Ids = Field([], description="Ids from cut plans, in order; a record's id for a board used whole")
    lamellas: Ids = Field([], description="Of a beam or a package, in order")
    beams: Ids = Field([], description="Of a package")
    why: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = Field(
        "", description="Needed to correct what was recorded under this id"
    )

    @model_validator(mode="after")
    def _has_fitting_parts(self) -> Self:
        if not (self.pieces or self.lamellas or self.beams):
            raise ValueError(Message("it needs pieces, lamellas or beams"))
        if (self.beams and self.type != "package") or (self.lamellas and self.type == "lamella"):
            raise ValueError(Message("only a package holds beams, and a lamella holds only pieces"))
        return self


class AssemblyRow(AssemblyName):
    part_count: int
    at: datetime
    line: str
    who: str
    why: str
    position: int = Field(description="Of its entry in the chain")
    hash: str


class TracedPiece(BaseModel):
    id: str
    lamella: str | None = None
    start_mm: float | None = Field(None, description="From the board's head; null for a whole board")
    end_mm: float | None = None
    grade: str = Field(description="As it was cut")
    product: str | None = None
    in_doubt: bool = Field(description="Its board's record does not now give this wood that grade")
    board_id: str
    board_grade: str | None = Field(None, description="Now; null if the record is lost")
    external_id: str | None = None
    batch: str | None = None
    supplier: str | None = None
    delivery_note: str | None = None
    species: str | None = None
    numbers: dict[str, float] = {}
    inspected_at: datetime | None = None
    rules_name: str | None = None
    rules_hash: str | None = None


class Assembly(AssemblyRow):
    parts: list[AssemblyName] = Field(description="Its lamellas and beams")
    pieces: list[TracedPiece] = Field(description="Its own and its lamellas', in order")
    within: list[AssemblyName]
    earlier: list[AssemblyRow] = Field(description="What was recorded before each correction")
