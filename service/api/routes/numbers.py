"""What other devices measure of a board after it has reached the gate."""

import asyncio
from typing import Self

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from knotline.grading.messages import Message
from knotline.service.api import access
from knotline.service.api.access import TheBackend, TheCaller
from knotline.service.api.backend import Backend
from knotline.service.api.errors import Error, Refusal
from knotline.service.store import NotFound
from knotline.service.store.text_limits import Name, Numbers
from knotline.service.store.types import BoardResult

router = access.router("line")


class NewNumbers(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    id: Name | None = Field(None, description="A record's")
    external_id: Name | None = Field(None, description="In place of `id`: its last use on this line")
    numbers: Numbers

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.id is None) == (self.external_id is None) or not self.numbers:
            raise ValueError(Message("give some numbers, and either id or external_id"))
        return self


@router.post(
    "/numbers",
    openapi_extra=access.roles("controller", "qa"),
    status_code=201,
    responses={
        202: {"description": "The board is being inspected, and will be graded with them"},
        409: {"model": Error, "description": "The board has not reached the gate"},
    },
)
async def add_numbers(
    new: NewNumbers, backend: TheBackend, caller: TheCaller, response: Response
) -> BoardResult | None:
    """Adds named numbers to a board, whose grade and cut plan follow. The latest of each name counts."""
    result = await asyncio.to_thread(_add, new, backend, caller.who)
    if result is None:
        response.status_code = 202
    return result


def _add(new: NewNumbers, backend: Backend, who: str) -> BoardResult | None:
    if backend.line.coordinator.add_numbers(new.numbers, new.id, new.external_id):
        return None
    id = new.id or _last_use(new.external_id or "", backend)
    return backend.line.results.add_numbers(id, new.numbers, who)


def _last_use(external_id: str, backend: Backend) -> str:
    if backend.line.admissions.awaits(external_id):  # an earlier board with this id must not get them
        raise Refusal(
            409, "not-at-gate", Message("this board has not reached the gate: announce it with its numbers")
        )
    if board := backend.grades.by_external_id(external_id, backend.store.line, None):
        return board.id
    raise NotFound(Message("no board has the external id {external_id}", external_id=repr(external_id)))
