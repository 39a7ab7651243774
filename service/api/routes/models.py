"""Switching the model."""

from knotline.service.api import access
from knotline.service.api.access import ADMIN, HEAVY, TheBackend, TheCaller
from knotline.service.inspection.model_registry import RegisteredModel
from knotline.service.line.status import Status

router = access.router("models")


@router.get("/models", openapi_extra=ADMIN)
def list_models(backend: TheBackend) -> list[RegisteredModel]:
    """The folders under `models/` in the data folder, the bundled model, and the one in the settings."""
    return backend.model_folders.list(backend.status().model)


@router.post("/models/{name}/activation", openapi_extra=ADMIN, dependencies=HEAVY)
def activate_model(name: str, backend: TheBackend, caller: TheCaller) -> Status:
    """Loads and proves it while the line runs, and uses it from the next board. A refusal changes nothing."""
    backend.line.activate_model(name, caller.who)
    backend.cascade()  # now, while the folder is as the line found it
    return backend.status()
