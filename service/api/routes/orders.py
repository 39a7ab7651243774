"""The running batch's cut list, and how far each order has come. None of it needs the database."""

import asyncio
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from knotline.grading.cut_list import STOCK_ONLY, CutList, Product
from knotline.grading.messages import Text, Worded
from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, RUNS_LINE, TheBackend, TheCaller
from knotline.service.api.backend import Backend
from knotline.service.line.cut_list_text import MAX_CHARACTERS, read_products
from knotline.service.store.text_limits import Name

router = access.router("line")


class Progress(Worded):
    batch: str | None
    cut_list: CutList
    made: dict[str, int] = Field(description="Pieces in the plans of this line's boards, by product")
    faults: list[Text] = Field(description="Products that the rules in force cannot cut")


class Cells(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(max_length=MAX_CHARACTERS, description="Copied from a spreadsheet, with the headings")


def _progress(backend: Backend) -> Progress:
    run = backend.line.run_configuration.now
    if not run.batch:
        return Progress(batch=None, cut_list=STOCK_ONLY, made={}, faults=[])
    cut_list, counted = run.batch.cut_list or STOCK_ONLY, backend.store.orders.made(run.batch.name)
    made = {product.name: counted[product.name] for product in cut_list.products}
    return Progress(batch=run.batch.name, cut_list=cut_list, made=made, faults=cut_list.faults(run.rules))


@router.get("/batch/cut-list", openapi_extra=ANY_ROLE)
async def get_cut_list(backend: TheBackend) -> Progress:
    """The products, and how many pieces of each have been planned."""
    return await asyncio.to_thread(_progress, backend)


@router.put("/batch/cut-list", openapi_extra=RUNS_LINE)
async def set_cut_list(
    cut_list: CutList,
    backend: TheBackend,
    caller: TheCaller,
    batch: Annotated[Name | None, Query(description="Refuse it unless this batch is running")] = None,
) -> Progress:
    """Replaces it, from the next plan on. A product's count goes on under its name."""
    await asyncio.to_thread(backend.line.run_configuration.set_cut_list, cut_list, caller.who, batch)
    return await asyncio.to_thread(_progress, backend)


@router.post("/product-checks", openapi_extra=RUNS_LINE)
def read_pasted_products(cells: Cells, backend: TheBackend) -> list[Product]:
    """Reads products from a spreadsheet's cells or its CSV text, and changes nothing."""
    return read_products(cells.text, backend.line.run_configuration.now.rules.grade_names)
