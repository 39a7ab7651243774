"""Tracing: which pieces are in a lamella, beam or package, and where a board's wood went."""

from typing import Annotated

from fastapi import Path, Query
from pydantic import Field

from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, TheBackend, TheCaller
from knotline.service.api.queries import Filter
from knotline.service.store import BoardFilter
from knotline.service.store.text_limits import Name
from knotline.service.store.types import Assembly, AssemblyRow, AssemblyType, NewAssembly

router = access.router("tracing")


class AssemblySearch(Filter):
    type: AssemblyType | None = None
    before: int | None = Field(None, ge=1, le=2**53, description="The last `position` of the page before")
    limit: int = Field(100, ge=1, le=1000)


@router.post("/assemblies", openapi_extra=ANY_ROLE, status_code=201)
def record_assembly(new: NewAssembly, backend: TheBackend, caller: TheCaller) -> Assembly:
    """Records what went into a lamella, beam or package. It needs the database, and is safe to repeat."""
    backend.line.store.wait_for_pieces(new)
    backend.line.store.add_assembly(new, backend.store.parts_of(new), who=caller.who)
    return backend.store.assembly(new.type, new.id)


@router.get("/assemblies", openapi_extra=ANY_ROLE)
def search_assemblies(search: Annotated[AssemblySearch, Query()], backend: TheBackend) -> list[AssemblyRow]:
    """Newest first. With conditions on boards, such as `batch`, those that hold wood of such a board."""
    conditions = search.model_dump(include=set(BoardFilter.model_fields), exclude_none=True)
    wanted = BoardFilter(**conditions) if conditions else None
    return backend.store.assemblies(search.type, wanted, search.before, search.limit)


@router.get("/assemblies/{type}/{id:path}", openapi_extra=ANY_ROLE)
def trace_assembly(type: AssemblyType, id: Annotated[Name, Path()], backend: TheBackend) -> Assembly:
    """Its pieces, each with its board, batch and supplier."""
    return backend.store.assembly(type, id)
