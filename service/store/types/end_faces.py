"""Pictures of a board's ends, and what the pith model found in them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from knotline.grading.messages import Text, Worded

End = Literal["head", "tail"]
PithSeen = Literal["found", "not_found", "unseen"]


class PithFinding(BaseModel):
    """What the pith model makes of one picture of an end face."""

    source: str
    pith_px: tuple[float, float] | None = Field(description="Null where there is no pith on the face")
    score: float
    image_px: tuple[int, int] = Field(description="Width and height")
    model_hash: str


class NewEndFace(PithFinding):
    id: str
    end: End
    who: str
    request_hash: str | None = None


class EndFace(NewEndFace, Worded):
    line: str
    at: datetime
    withdrawn: bool = Field(description="QA took it back, so it counts for nothing")
    image_sha256: str | None
    image_missing: Text | None = Field(description="Why there is no picture; null if there is one")
    request_hash: str | None = Field(None, exclude=True)
