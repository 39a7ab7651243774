"""Switching the model."""

from knotline.service.api import access
from knotline.service.api.access import ADMIN, HEAVY, TheCaller, TheService
from knotline.service.inspection.model_registry import RegisteredModel
from knotline.service.line.status import Status

router = access.router("models")


@router.get("/models", openapi_extra=ADMIN)
def list_models(service: TheService) -> list[RegisteredModel]:
    """The folders under `models/` in the data folder, the bundled model, and the one in the settings."""
    return service.model_folders.list(service.status().model)


@router.post("/models/{name}/activation", openapi_extra=ADMIN, dependencies=HEAVY)
def activate_model(name: str, service: TheService, caller: TheCaller) -> Status:
    """Loads and proves it while the line runs, and uses it from the next board. A refusal changes nothing."""
    service.line.activate_model(name, caller.who)
    service.cascade()  # now, while the folder is as the line found it
    return service.status()
