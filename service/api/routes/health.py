"""Health checks, which need no token, and metrics, which do."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel

from knotline.grading.messages import Message
from knotline.service.api import access
from knotline.service.api.access import TheBackend, status_of
from knotline.service.api.errors import Error, Refusal

checks = APIRouter(tags=["operation"])
router = access.router("operation", prefix="")


class Fine(BaseModel):
    status: Literal["ok"] = "ok"


@checks.get("/healthz", openapi_extra={"security": []})
async def check_alive() -> Fine:
    """The process answers."""
    return Fine()


@checks.get("/readyz", openapi_extra={"security": []}, responses={503: {"model": Error}})
async def check_ready(backend: TheBackend) -> Fine:
    """Boards can be graded: the model is loaded and the devices are connected. The database may be away."""
    if not (await status_of(backend)).ready:
        raise Refusal(503, "not-ready", Message("a device is not connected, or the service is stopping"))
    return Fine()


@router.get(
    "/metrics",
    openapi_extra=access.roles("metrics", "controller", "operator", "qa"),
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}},
)
async def get_metrics(backend: TheBackend) -> Response:
    """For Prometheus."""
    return Response(await asyncio.to_thread(backend.metrics.render), media_type=CONTENT_TYPE_PLAIN_0_0_4)
