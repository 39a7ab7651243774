"""Printable reports. Each is one file with its pictures inside, so that it can be saved or mailed."""

import base64
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, get_args

from fastapi import Query
from fastapi.responses import HTMLResponse
from pydantic import Field

from knotline.grading.sides import ROUND_THE_BOARD
from knotline.service.api import access
from knotline.service.api.access import STAFF, TheBackend
from knotline.service.api.backend import Backend
from knotline.service.api.pages import page
from knotline.service.api.queries import Filter
from knotline.service.api.report_picture import lay_out
from knotline.service.api.routes.audit import summarise_batch
from knotline.service.records import NOT_ASSESSED
from knotline.service.store import ImageGone, StoreUnavailable
from knotline.service.store.picture_file import BoardImage, encode_jpeg
from knotline.service.store.reports import Grouping
from knotline.service.store.search import MAX_PAGE
from knotline.service.store.text_limits import Name
from knotline.service.store.types import AssemblyType

router = access.router("exports")

PICTURE_PX = 6000
END_PICTURE_PX = 800
_LANG = "`zh` for Simplified Chinese"


class BatchSearch(Filter):
    name: Name
    lang: str = Field("en", description=_LANG)


def _report(template: str, backend: Backend, lang: str, **values: object) -> HTMLResponse:
    chain = None
    with suppress(StoreUnavailable):
        chain = backend.store.chain_state()

    def local(moment: datetime) -> str:
        return moment.astimezone(backend.settings.timezone).isoformat(" ", "seconds")

    return page(
        template,
        200,
        lang,
        **values,
        chain=chain,
        local=local,
        now=datetime.now(UTC),
        not_assessed=NOT_ASSESSED,
    )


def _inline(image: BoardImage, longest_side_px: int) -> str:
    return base64.b64encode(encode_jpeg(image.overview(longest_side_px))).decode()


@router.get("/boards/{id}/report", openapi_extra=STAFF, response_class=HTMLResponse)
def report_board(
    id: str, backend: TheBackend, lang: Annotated[str, Query(description=_LANG)] = "en"
) -> HTMLResponse:
    """One board: its grade and why, sides, defects, cut plan and provenance."""
    board, jpegs, missing = backend.store.get(id), {}, {}
    current = [face for face in board.faces if not face.superseded]
    sides = [board]
    if not board.superseded and all(face.side for face in current):  # only those share the board's axes
        in_order = sorted(current, key=lambda face: ROUND_THE_BOARD.index(face.side))
        sides = [board if face.id == board.id else backend.store.get(face.id) for face in in_order]
    for face in sides:
        try:
            jpegs[face.id] = _inline(backend.store.image(face.id), PICTURE_PX)
        except ImageGone as cause:
            missing[face.id] = str(cause)
    end_pictures = {}
    for end in board.end_faces:
        with suppress(ImageGone):
            end_pictures[end.id] = _inline(backend.store.image(id, end.id), END_PICTURE_PX)
    pictures = {
        "sides": sides,
        "picture": lay_out(sides, jpegs),
        "missing": missing,
        "end_pictures": end_pictures,
    }
    history = [] if board.pending else backend.store.history(id)
    corrected = {(each.face_id, each.defect): each for face in sides for each in face.corrections}
    later = {"history": history, "corrected": corrected, "findings": backend.store.findings(id)}
    return _report("board.html", backend, lang, board=board, **later, **pictures)


@router.get("/reports/batch", openapi_extra=STAFF, response_class=HTMLResponse)
def report_batch(search: Annotated[BatchSearch, Query()], backend: TheBackend) -> HTMLResponse:
    """A batch's boards that meet any other conditions: grade mix, yield, defects, and the newest 1,000."""
    batch, store = summarise_batch(search.name, backend), backend.store
    wanted = search.model_copy(update={"batch": search.name})
    conditions = search.model_dump(exclude_none=True, exclude={"name", "batch", "lang"})
    return _report(
        "batch.html",
        backend,
        search.lang,
        batch=batch,
        conditions=conditions,
        totals=store.summary(wanted) if conditions else batch,
        kinds=store.pareto(wanted),
        groups={by: store.summaries(by, wanted) for by in get_args(Grouping)},
        beams=store.assemblies("beam", wanted, limit=MAX_PAGE)[::-1],
        boards=store.search(wanted, limit=MAX_PAGE).items[::-1],
    )


@router.get("/reports/assembly", openapi_extra=STAFF, response_class=HTMLResponse)
def report_assembly(
    type: AssemblyType, id: Name, backend: TheBackend, lang: Annotated[str, Query(description=_LANG)] = "en"
) -> HTMLResponse:
    """A beam's, lamella's or package's record: each piece, its board, and where that came from."""
    assembly = backend.store.assembly(type, id)
    origins = Counter(
        (p.batch, p.supplier, p.delivery_note, p.species, p.rules_name, p.rules_hash) for p in assembly.pieces
    )
    return _report("assembly.html", backend, lang, assembly=assembly, origins=origins)
