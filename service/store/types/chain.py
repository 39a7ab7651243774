"""The hash chain's entries, and what a verification finds."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from knotline.grading.messages import Text, Worded


class LogEntry(BaseModel):
    """One entry of the hash chain. A face's `data` is a summary: its record is got by `id`."""

    position: int = Field(description="Counts all lines' entries in the order they became visible")
    id: str
    kind: Literal[
        "face",
        "end_face",
        "numbers",
        "opinion",
        "override",
        "correction",
        "purge",
        "batch",
        "rules",
        "activation",
        "reference",
        "loss",
        "assembly",
    ]
    subject: str = Field(description="The board's id, the batch's name or the rule set's hash")
    line: str
    at: datetime
    hash: str
    data: dict[str, Any]


class ChainFinding(Worded):
    type: Literal["changed", "removed", "inserted", "index", "image", "head"]
    id: str | None = Field(description="The record or entry concerned, where it is known")
    board_id: str | None = Field(None, description="The board that it is about, if any")
    message: Text


class Verification(BaseModel):
    ok: bool
    at: datetime
    head: str
    entries: int
    boards: int
    images: int
    lines_with_unchecked_images: list[str]
    problem_count: int
    problems: list[ChainFinding] = Field(description="The first 1,000")


class ChainState(BaseModel):
    head: str = Field(description="Keep it elsewhere, and give it to `knotline verify --head` later")
    position: int
    lines: dict[str, int] = Field(description="Entries in each line's chain")
    last_verification: Verification | None
