"""Uploading a picture: a face to be graded, or an end face to be searched for its pith."""

from contextlib import AbstractContextManager
from typing import Annotated

from fastapi import File, Form, Header, Response, UploadFile

from knotline.grading.sides import Side
from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, GuardedRoute, TheBackend, TheCaller
from knotline.service.api.backend import Backend
from knotline.service.api.token_cache import Caller
from knotline.service.inspection.end_faces import EndUpload
from knotline.service.inspection.named_numbers import read_numbers
from knotline.service.inspection.scale import read_size
from knotline.service.inspection.uploads import Upload
from knotline.service.records import Along, View
from knotline.service.settings import AnyCase
from knotline.service.store import InvalidRequest
from knotline.service.store.text_limits import Name
from knotline.service.store.types import End, PithFinding, StoredBoard

LONGEST_SOURCE = 255


class UploadRoute(GuardedRoute):
    def body_limit(self, backend: Backend) -> int:
        return round(backend.settings.limits.upload_mb * 1e6)

    def slot(self, backend: Backend) -> AbstractContextManager[None]:
        return access.one_of(backend.upload_limit, "uploads")


router = access.router("boards", UploadRoute)

Picture = Annotated[UploadFile, File(description="JPEG, PNG, TIFF, BMP or WebP")]
IdempotencyKey = Annotated[str | None, Header(max_length=255)]


@router.post("/inspections", openapi_extra=ANY_ROLE, status_code=201)
def inspect_upload(
    backend: TheBackend,
    caller: TheCaller,
    response: Response,
    image: Picture,
    mm_per_px: Annotated[str | None, Form(max_length=64, examples=["0.15", "0.275x0.685"])] = None,
    width_mm: Annotated[
        str | None, Form(max_length=64, description="The board's width, in place of `mm_per_px`")
    ] = None,
    along: Annotated[Along | None, AnyCase, Form(description="Default: the physically longer axis")] = None,
    external_id: Annotated[Name | None, Form(description="Faces that share it can be one board")] = None,
    side: Annotated[Side | None, AnyCase, Form(description="Which side of the board this is")] = None,
    reversed: Annotated[bool, Form(description="The picture shows it tail first")] = False,
    numbers: Annotated[str, Form(max_length=4000, examples=["moisture=11.5, moe=12400"])] = "",
    idempotency_key: IdempotencyKey = None,
) -> StoredBoard:
    """Grades and stores one face, in the line's current batch and by its current rules.

    A repeat with the same `Idempotency-Key` and token gets the first record again.
    """
    try:
        scale, named = read_size(mm_per_px, width_mm), read_numbers(numbers)
    except ValueError as error:
        raise InvalidRequest(str(error)) from None
    key = _own_key(caller, idempotency_key)
    upload = Upload(image.file, _source(image), scale, along, external_id, View(side, reversed), named, key)
    return _created(response, *backend.uploads.grade(upload))


@router.post("/end-faces", openapi_extra=ANY_ROLE)
def find_pith(backend: TheBackend, image: Picture) -> PithFinding:
    """Looks for the pith in a picture of an end face, and stores nothing."""
    return backend.end_faces.look(image.file, _source(image))


@router.post("/boards/{id}/end-faces", openapi_extra=ANY_ROLE, status_code=201)
def add_end_face(
    id: str,
    backend: TheBackend,
    caller: TheCaller,
    response: Response,
    image: Picture,
    end: Annotated[End, AnyCase, Form()],
    idempotency_key: IdempotencyKey = None,
) -> StoredBoard:
    """Adds a picture of one end to a board, whose grade follows if its rule set limits pith.

    A repeat with the same `Idempotency-Key` and token adds nothing.
    """
    upload = EndUpload(image.file, _source(image), end, caller.who, _own_key(caller, idempotency_key))
    return _created(response, *backend.end_faces.add(id, upload))


def _source(image: UploadFile) -> str:
    return "".join(filter(str.isprintable, image.filename or ""))[-LONGEST_SOURCE:] or "upload"


def _own_key(caller: Caller, idempotency_key: str | None) -> str | None:
    return f"{caller.token_id}\n{idempotency_key}" if idempotency_key else None


def _created(response: Response, board: StoredBoard, is_repeat: bool) -> StoredBoard:
    response.headers["Location"] = f"/api/v1/boards/{board.id}"
    if is_repeat:
        response.headers["Idempotency-Replayed"] = "true"
    return board
