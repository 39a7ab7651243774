"""Finding boards, looking at them, and QA's decisions on them."""

from collections.abc import Callable
from typing import Annotated, Any

from anyio.to_thread import run_sync
from fastapi import Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, QA, TheBackend, TheCaller
from knotline.service.api.errors import Error
from knotline.service.api.queries import Filter
from knotline.service.store.picture_file import BoardImage, encode_jpeg
from knotline.service.store.qa import MAX_REASON_CHARACTERS
from knotline.service.store.search import MAX_PAGE
from knotline.service.store.text_limits import Name
from knotline.service.store.types import ChainFinding, Correction, LogEntry, NewCorrection, Page, StoredBoard

router = access.router("boards")

FAR_PX = 10_000_000
JPEG: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {"image/jpeg": {}}}}}
QA_ENTRY: dict[str, Any] = {
    "openapi_extra": QA,
    "status_code": 201,
    "responses": {409: {"model": Error, "description": "The board has changed since that revision"}},
}

Revision = Annotated[int | None, Query(description="Refuse it unless the board still has this `revision`")]


class Search(Filter):
    cursor: str | None = Field(None, max_length=100, description="`next_cursor` of the page before")
    limit: int = Field(50, ge=1, le=MAX_PAGE)


class PictureQuery(BaseModel):
    """Pixels of the full-size picture. What lies outside it is left out."""

    model_config = ConfigDict(extra="forbid")

    left: int = Field(0, ge=-FAR_PX, le=FAR_PX)
    top: int = Field(0, ge=-FAR_PX, le=FAR_PX)
    right: int = Field(FAR_PX, ge=-FAR_PX, le=FAR_PX)
    bottom: int = Field(FAR_PX, ge=-FAR_PX, le=FAR_PX)
    zoom: float | None = Field(None, gt=0, le=64, description="Pixels sent for each stored one")
    max_px: int = Field(2048, ge=1, le=16_384, description="Without `zoom`: shrink to this longest side")


class NewOverride(BaseModel):
    model_config = ConfigDict(extra="forbid")

    grade: Name
    why: str = Field("", max_length=MAX_REASON_CHARACTERS, description="Needed unless it only confirms")


class Withdrawal(BaseModel):
    model_config = ConfigDict(extra="forbid")

    why: str = Field(max_length=MAX_REASON_CHARACTERS)


@router.get("/boards", openapi_extra=ANY_ROLE)
def search_boards(search: Annotated[Search, Query()], backend: TheBackend) -> Page:
    """Newest first. `review=any` is the review queue: the boards that wait for QA."""
    return backend.store.search(search, search.cursor, search.limit)


@router.get("/boards/{id}", openapi_extra=ANY_ROLE)
def get_board(id: str, backend: TheBackend) -> StoredBoard:
    """The record of one face, with the grade of its whole board."""
    return backend.store.get(id)


@router.get("/boards/{id}/image", openapi_extra=ANY_ROLE, **JPEG)
async def get_image(
    id: str, region: Annotated[PictureQuery, Query()], request: Request, backend: TheBackend
) -> Response:
    """Any part of a face's picture at any zoom, up to 32 million pixels."""
    return await _picture(lambda: backend.store.image(id), region, request)


@router.get("/boards/{id}/end-faces/{end_face_id}/image", openapi_extra=ANY_ROLE, **JPEG)
async def get_end_face_image(
    id: str, end_face_id: str, region: Annotated[PictureQuery, Query()], request: Request, backend: TheBackend
) -> Response:
    """Any part of an end face's picture."""
    return await _picture(lambda: backend.store.image(id, end_face_id), region, request)


async def _picture(open_image: Callable[[], BoardImage], region: PictureQuery, request: Request) -> Response:
    def render() -> bytes:
        image = open_image()
        width = min(region.right, image.width_px) - max(region.left, 0)
        height = min(region.bottom, image.height_px) - max(region.top, 0)
        zoom = region.zoom or min(1.0, region.max_px / max(width, height, 1))
        return encode_jpeg(image.region((region.left, region.top, region.right, region.bottom), zoom), 90)

    jpeg = await run_sync(render, limiter=request.app.state.image_threads)
    headers = {"Cache-Control": "private, max-age=3600", "Vary": "Cookie"}  # not for the next person
    return Response(jpeg, media_type="image/jpeg", headers=headers)


@router.get("/boards/{id}/history", openapi_extra=ANY_ROLE)
def get_history(id: str, backend: TheBackend) -> list[LogEntry]:
    """Every entry of the hash chain about this board, oldest first."""
    return backend.store.history(id)


@router.get("/boards/{id}/findings", openapi_extra=ANY_ROLE)
def get_findings(id: str, backend: TheBackend) -> list[ChainFinding]:
    """What the last verification found altered in this board's record. It checks nothing itself."""
    return backend.store.findings(id)


@router.post("/boards/{id}/overrides", **QA_ENTRY)
def override_grade(
    id: str, override: NewOverride, backend: TheBackend, caller: TheCaller, revision: Revision = None
) -> StoredBoard:
    """Adds QA's grade; the machine's stays in the record. Giving the machine's own grade confirms it."""
    return backend.line.results.override(id, override.grade, caller.who, override.why, revision)


@router.post("/boards/{id}/corrections", **QA_ENTRY)
def correct_defect(
    id: str, correction: NewCorrection, backend: TheBackend, caller: TheCaller, revision: Revision = None
) -> Correction:
    """Marks a defect as wrong, of another kind, or missed. It makes a training label, not a new grade.

    After the last two, the board's cut plan is made again.
    """
    return backend.line.store.correct(id, correction, who=caller.who, revision=revision)


@router.post("/boards/{id}/end-faces/{end_face_id}/withdrawal", **QA_ENTRY)
def withdraw_end_face(
    id: str,
    end_face_id: str,
    reason: Withdrawal,
    backend: TheBackend,
    caller: TheCaller,
    revision: Revision = None,
) -> StoredBoard:
    """Takes back an end face that was added by mistake. The grade follows, and the picture stays."""
    return backend.line.results.withdraw_end_face(id, end_face_id, caller.who, reason.why, revision)
