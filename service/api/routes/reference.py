"""The reference board."""

import asyncio

from pydantic import BaseModel, ConfigDict, Field

from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, QA, STAFF, TheBackend, TheCaller
from knotline.service.line.reference import ReferenceState
from knotline.service.store.text_limits import Name
from knotline.service.store.types import StoredReferenceCheck

router = access.router("reference")


class Pass(BaseModel):
    model_config = ConfigDict(extra="forbid")

    board_id: Name = Field(description="The record of this pass of the reference board")


@router.get("/reference", openapi_extra=ANY_ROLE)
async def get_reference(backend: TheBackend) -> ReferenceState:
    """This line's baseline, its last check, and when the next is due."""
    return await asyncio.to_thread(lambda: backend.line.reference.state)


@router.put("/reference/baseline", openapi_extra=QA)
def set_baseline(seen: Pass, backend: TheBackend, caller: TheCaller) -> StoredReferenceCheck:
    """Takes this pass as how the reference board should look."""
    return backend.reference_checks.set_baseline(seen.board_id, caller.who)


@router.post("/reference/checks", openapi_extra=STAFF, status_code=201)
def check_reference(seen: Pass, backend: TheBackend, caller: TheCaller) -> StoredReferenceCheck:
    """Drift in size, brightness or sharpness raises an alarm, which is active until a check is good."""
    return backend.reference_checks.check(seen.board_id, caller.who)


@router.get("/reference/checks", openapi_extra=STAFF)
def list_reference_checks(backend: TheBackend) -> list[StoredReferenceCheck]:
    """This line's last 100, newest first."""
    return backend.store.reference_checks(backend.settings.line)
