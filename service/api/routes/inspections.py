"""Uploading a picture to be graded."""

from contextlib import AbstractContextManager
from typing import Annotated

from fastapi import File, Form, Header, Response, UploadFile

from grading.types import Scale
from service.api import access
from service.api.access import ANY_ROLE, GuardedRoute, TheCaller, TheService
from service.app import Service
from service.records import Along
from service.settings import AnyCase
from service.store import InvalidRequest
from service.store.types import StoredBoard
from service.text import Name
from service.uploads import Upload

LONGEST_SOURCE = 255


class UploadRoute(GuardedRoute):
    def body_limit(self, service: Service) -> int:
        return round(service.settings.limits.upload_mb * 1e6)

    def slot(self, service: Service) -> AbstractContextManager[None]:
        return service.upload_slots.take()


router = access.router("boards", UploadRoute)


@router.post("/inspections", openapi_extra=ANY_ROLE, status_code=201)
def inspect_upload(
    service: TheService,
    caller: TheCaller,
    response: Response,
    image: Annotated[UploadFile, File(description="JPEG, PNG, TIFF, BMP or WebP")],
    mm_per_px: Annotated[str, Form(max_length=64, examples=["0.15", "0.275x0.685"])],
    along: Annotated[Along | None, AnyCase, Form(description="Default: the physically longer axis")] = None,
    external_id: Annotated[Name | None, Form(description="Faces that share it are one board")] = None,
    idempotency_key: Annotated[str | None, Header(max_length=255)] = None,
) -> StoredBoard:
    """Grades and stores one face, in the line's current batch and by its current rules.

    A repeat with the same `Idempotency-Key` and token gets the first record again.
    """
    try:
        scale = Scale.parse(mm_per_px)
    except ValueError as error:
        raise InvalidRequest(str(error)) from None
    source = "".join(filter(str.isprintable, image.filename or ""))[-LONGEST_SOURCE:] or "upload"
    key = f"{caller.token_id}\n{idempotency_key}" if idempotency_key else None
    board, is_repeat = service.uploads.grade(Upload(image.file, source, scale, along, external_id, key))
    response.headers["Location"] = f"/api/v1/boards/{board.id}"
    if is_repeat:
        response.headers["Idempotency-Replayed"] = "true"
    return board
