"""The one shape of every error, and the status that each refusal gets."""

import json
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.exceptions import HTTPException

from knotline.grading.input_faults import in_words
from knotline.grading.messages import SEMICOLON, Message, Text, Worded, joined, labelled
from knotline.grading.rules import RuleError
from knotline.models.folder import ModelError
from knotline.service.inspection import ImageError, ImageTooLarge
from knotline.service.line.announcements import TooManyAnnouncements
from knotline.service.link import LineUnavailable
from knotline.service.store import ImageGone, InvalidRequest, NotFound, StoreUnavailable
from knotline.service.store.errors import BoardChanged, BucketUnavailable
from knotline.service.store.journal import EventsGone
from knotline.service.store.picture_file import RegionError

MOST_FIELDS = 20


class FieldError(Worded):
    field: str
    message: Text


class Error(Worded):
    code: str = Field(description="Stable, for programs", examples=["not-found"])
    message: Text = Field(description="For people")
    fields: list[FieldError] = Field([], description="What is wrong with each part of the request")


class Refusal(HTTPException):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, message)
        self.code = code


REFUSALS: dict[type[Exception], tuple[int, str]] = {
    NotFound: (404, "not-found"),
    ImageGone: (404, "image-gone"),
    BoardChanged: (409, "changed"),
    EventsGone: (410, "events-gone"),
    ImageTooLarge: (413, "too-many-pixels"),
    ImageError: (422, "unreadable-image"),
    InvalidRequest: (422, "invalid"),
    RegionError: (422, "invalid"),
    RuleError: (422, "invalid-rules"),
    ModelError: (422, "unusable-model"),
    TooManyAnnouncements: (503, "busy"),
    LineUnavailable: (503, "not-ready"),
    StoreUnavailable: (503, "database-away"),
    BucketUnavailable: (503, "s3-away"),
}
_HTTP_CODES = {400: "malformed", 404: "not-found", 405: "wrong-method"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def error_response(status: int, error: Error, headers: Mapping[str, str] | None = None) -> Response:
    # A message may quote the request, and JSON can carry half a character, which UTF-8 cannot.
    body = json.dumps(error.model_dump(), ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    headers = {**_HEADERS.get(status, {}), **(headers or {})}
    return Response(body, status, headers, "application/json")


async def _answer(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        code = getattr(error, "code", None) or _HTTP_CODES.get(status, HTTPStatus(status).name.lower())
        return error_response(status, Error(code=code, message=error.detail), error.headers)
    if isinstance(error, RequestValidationError):
        fields = [
            FieldError(field=_field_name(fault["loc"]), message=in_words(fault))
            for fault in error.errors()[:MOST_FIELDS]
        ]
        message = joined((labelled(each.field, each.message) for each in fields), SEMICOLON)
        if isinstance(error.body, bytes):  # it was not parsed
            message = Message("send the body as JSON, with `Content-Type: application/json`")
        return error_response(422, Error(code="invalid", message=message, fields=fields))
    for kind in type(error).__mro__:
        if kind in REFUSALS:
            status, code = REFUSALS[kind]
            return error_response(status, Error(code=code, message=str(error)))
    return error_response(
        500, Error(code="internal", message=Message("the service failed: its log has the cause"))
    )


def _field_name(location: tuple[int | str, ...]) -> str:
    """`("body", "name")` as `name`."""
    return ".".join(map(str, location[1:] or location)).encode("ascii", "backslashreplace").decode()[:200]


def install_error_handlers(app: FastAPI) -> None:
    for kind in (*REFUSALS, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _answer)
