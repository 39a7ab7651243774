"""Streamed exports. If one fails part of the way, the connection is cut, so it cannot pass for whole."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from fastapi.responses import StreamingResponse

from knotline.service.api import access
from knotline.service.api.access import HEAVY, QA, TheBackend
from knotline.service.api.queries import Wanted
from knotline.service.store.archive import zipped
from knotline.service.store.exports import csv_lines, json_lines
from knotline.service.store.training_set import training_files

router = access.router("exports")

CHUNK_BYTES = 64_000


def _export(media_type: str) -> dict[str, Any]:
    return {
        "openapi_extra": QA,
        "dependencies": HEAVY,
        "response_class": StreamingResponse,
        "responses": {200: {"content": {media_type: {}}}},
    }


def _chunks(parts: Iterable[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for part in parts:
        chunk += part
        if len(chunk) >= CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _download(parts: Iterable[bytes], name: str, media_type: str) -> StreamingResponse:
    chunks = _chunks(parts)
    first = list(islice(chunks, 1))  # while a database that is away can still be answered with 503
    headers = {"Content-Disposition": f'attachment; filename="knotline-{name}"'}
    return StreamingResponse(chain(first, chunks), headers=headers, media_type=media_type)


@router.get("/exports/boards.csv", **_export("text/csv"))
def export_csv(wanted: Wanted, backend: TheBackend) -> StreamingResponse:
    """A row for each board of a search, oldest first."""
    return _download(csv_lines(backend.store.export_rows(wanted)), "boards.csv", "text/csv")


@router.get("/exports/boards.jsonl", **_export("application/jsonl"))
def export_records(wanted: Wanted, backend: TheBackend) -> StreamingResponse:
    """The whole record of each face, oldest first."""
    lines = json_lines(backend.store.export_records(wanted))
    return _download(lines, "boards.jsonl", "application/jsonl")


@router.get("/exports/labels.jsonl", **_export("application/jsonl"))
def export_labels(wanted: Wanted, backend: TheBackend) -> StreamingResponse:
    """The outlines of each face that QA has corrected, with the corrections applied."""
    lines = json_lines(backend.store.export_labels(wanted))
    return _download(lines, "labels.jsonl", "application/jsonl")


@router.get("/exports/labels.zip", **_export("application/zip"))
def export_training_frames(wanted: Wanted, backend: TheBackend) -> StreamingResponse:
    """Pictures and masks around QA's corrections, in the folders that `knotline train` reads."""
    archive = zipped(training_files(backend.store.export_labels(wanted), backend.store.image))
    return _download(archive, "labels.zip", "application/zip")
