"""Running the line. None of these routes needs the database, or a thread that QA's queries can occupy."""

import asyncio
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from knotline.grading.messages import Message
from knotline.grading.sides import Side
from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, CONTROLLER, RUNS_LINE, TheBackend, TheCaller, status_of
from knotline.service.api.errors import Error, Refusal
from knotline.service.line.announcements import Announced
from knotline.service.line.run_configuration import NewBatch
from knotline.service.line.status import Status
from knotline.service.monitoring.alarms import ActiveAlarm
from knotline.service.settings import AnyCase
from knotline.service.store.text_limits import Name, Numbers
from knotline.service.store.types import Batch

router = access.router("line")


class NewAnnouncement(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    external_id: Name
    side: Annotated[Side | None, AnyCase] = Field(
        None, description="The side that the camera will see. Default: the camera's own `side`"
    )
    reversed: bool = Field(False, description="It passes tail first")
    numbers: Numbers = Field({}, description="What other devices have measured of it")
    distance_mm: float | None = Field(
        None, ge=0, le=100_000, description="How far its head is from the gate now. Default: it is the next"
    )


@router.get("/status", openapi_extra=ANY_ROLE)
async def get_status(backend: TheBackend) -> Status:
    """The line, its batch, rules, devices, alarms and queues."""
    return await status_of(backend)


@router.get("/alarms", openapi_extra=ANY_ROLE)
async def list_alarms(backend: TheBackend) -> list[ActiveAlarm]:
    """The active alarms, oldest first. Each clears by itself when its cause has gone."""
    return (await status_of(backend)).alarms


@router.post("/arm", openapi_extra=RUNS_LINE)
async def arm(backend: TheBackend, caller: TheCaller) -> Status:
    """Inspects boards from the next gate edge on. Knotline never moves machinery."""
    await asyncio.to_thread(backend.line.run_configuration.arm, True, caller.who)
    return await status_of(backend)


@router.post("/disarm", openapi_extra=RUNS_LINE)
async def disarm(backend: TheBackend, caller: TheCaller) -> Status:
    """Lets boards pass uninspected. A board that has already reached the gate is finished."""
    await asyncio.to_thread(backend.line.run_configuration.arm, False, caller.who)
    return await status_of(backend)


@router.put("/batch", openapi_extra=RUNS_LINE)
async def set_batch(batch: NewBatch, backend: TheBackend, caller: TheCaller) -> Batch:
    """Puts boards in this batch from the next gate edge on."""
    return await asyncio.to_thread(backend.line.start_batch, batch, caller.who)


@router.delete("/batch", openapi_extra=RUNS_LINE, status_code=204)
async def end_batch(backend: TheBackend, caller: TheCaller) -> None:
    """Further boards have no batch, and are graded by the active rule set."""
    await asyncio.to_thread(backend.line.run_configuration.end_batch, caller.who)


@router.post(
    "/announcements",
    openapi_extra=CONTROLLER,
    status_code=202,
    responses={409: {"model": Error, "description": "There is no gate to tie the id to"}},
)
async def announce_board(announcement: NewAnnouncement, backend: TheBackend) -> NewAnnouncement:
    """Names the board at one coming gate edge. An `admitted` or `announcement_lapsed` event follows."""
    board = Announced(
        announcement.external_id, announcement.side, announcement.reversed, announcement.numbers
    )
    if not await asyncio.to_thread(backend.line.admissions.announce, board, announcement.distance_mm):
        raise Refusal(
            409, "no-gate", Message("no gate controller is connected, so an id cannot be tied to a board")
        )
    return announcement
