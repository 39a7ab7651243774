"""Query parameters that several routes share."""

from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import Query
from pydantic import AfterValidator, ConfigDict, model_validator

from knotline.grading.messages import Message
from knotline.service.store import BoardFilter


def _in_range(moment: datetime) -> datetime:
    if not 1971 <= moment.year <= 9000:
        raise ValueError(Message("the year must be from 1971 to 9000"))
    return moment.replace(tzinfo=moment.tzinfo or UTC)


Moment = Annotated[datetime, AfterValidator(_in_range)]
"""A time with no zone is UTC."""


class Filter(BoardFilter):
    # A misspelt condition must not quietly select every board.
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A form sends its empty fields too."""
        return (
            {key: value for key, value in given.items() if value != ""} if isinstance(given, dict) else given
        )

    @model_validator(mode="after")
    def _times_in_range(self) -> Filter:
        for moment in filter(None, (self.since, self.until)):
            _in_range(moment)
        return self


Wanted = Annotated[Filter, Query()]
