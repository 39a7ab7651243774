"""QA's decisions and corrections, and the training labels that follow from them."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_validator

from knotline.grading.messages import Message, joined
from knotline.service.records import Along

Verdict = Literal["agreed", "machine_too_high", "machine_too_low", "machine_ungraded"]
ReviewReason = Literal["ungraded", "disputed", "changed", "borderline", "sample"]


class Override(BaseModel):
    grade: str
    who: str
    why: str
    at: datetime


class NewCorrection(BaseModel):
    """QA's finding on one defect. It becomes a training label, and does not change the grade."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["wrong", "other_kind", "missed", "withdraw"]
    defect: int | None = Field(None, ge=0, description="wrong, other_kind: its place in `defects`, from 0")
    kind: str | None = Field(None, pattern=r"^\w{1,64}$", description="other_kind, missed: the true kind")
    outline_px: (
        Annotated[list[tuple[FiniteFloat, FiniteFloat]], Field(min_length=3, max_length=2000)] | None
    ) = Field(None, description="missed: its edge, in the picture's pixels")
    correction_id: str | None = Field(None, description="withdraw: the correction to take back")
    note: str = Field("", max_length=2000)

    @model_validator(mode="after")
    def _has_the_fields_of_its_type(self) -> Self:
        needed = {
            "wrong": ["defect"],
            "other_kind": ["defect", "kind"],
            "missed": ["kind", "outline_px"],
            "withdraw": ["correction_id"],
        }[self.type]
        given = [f for f in ("defect", "kind", "outline_px", "correction_id") if getattr(self, f) is not None]
        if given != needed:
            raise ValueError(
                Message(
                    "a correction of type {type} takes exactly: {needed}",
                    type=self.type,
                    needed=joined(needed),
                )
            )
        return self


class Correction(NewCorrection):
    id: str
    face_id: str
    who: str
    at: datetime


class Label(BaseModel):
    kind: str
    outline_px: list[tuple[float, float]]
    origin: Literal["model", "qa"] = Field(description="`qa`: QA drew it or changed its kind")


class LabelledFace(BaseModel):
    """A face's defects once QA's corrections are applied."""

    format: int = 1
    id: str
    mm_per_px: tuple[float, float] | None
    image_px: tuple[int, int] | None
    along: Along
    model_hash: str | None
    image_missing: str | None
    labels: list[Label]
    wrong_px: list[list[tuple[float, float]]] = Field(description="The model's outlines that QA struck out")
    corrections: list[Correction]
