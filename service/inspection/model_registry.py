"""The model in use, and switching to another between boards."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel, Field

from knotline.grading.messages import Message, joined
from knotline.models.folder import CascadeManifest, ModelError, ModelFolder
from knotline.models.surface.mapper import combined_hash
from knotline.service.inspection import Inspector
from knotline.service.inspection.ports import DefectFinder
from knotline.service.settings import Settings
from knotline.service.store import NotFound
from knotline.service.store.journal import Journal, StateKey
from knotline.service.store.line_state import MODELS_FOLDER

log = logging.getLogger(__name__)

BUNDLED, CONFIGURED = "bundled", "configured"


class LoadedFinder(DefectFinder, Protocol):
    @property
    def runtime(self) -> str: ...


LoadModel = Callable[[Path | None], LoadedFinder]
"""Loads a model folder, or with None the bundled one, and proves it. Raises `ModelError`."""


class RegisteredModel(BaseModel):
    name: str
    active: bool
    hash: str | None = None
    kinds: list[str] = []
    problem: str | None = Field(None, description="Why its manifest cannot be read")


class _Choice(BaseModel):
    name: str
    setting: str | None  # the setting `model` at the time


_CHOICE = StateKey[_Choice | None]("model", _Choice | None, None)


class ModelFolders:
    def __init__(self, settings: Settings, load: LoadModel) -> None:
        self._settings, self._load = settings, load

    def _folders(self) -> dict[str, Path | None]:
        """Names are looked up here and never joined to a path, so a request cannot reach other folders."""
        in_data = sorted((self._settings.data / MODELS_FOLDER).glob("[!.]*"))
        folders: dict[str, Path | None] = {path.name: path for path in in_data if path.is_dir()}
        folders[BUNDLED] = None
        if self._settings.model:
            folders[CONFIGURED] = self._settings.model
        return {name: path for name, path in folders.items() if name.isprintable()}

    def list(self, active: str) -> list[RegisteredModel]:
        models = []
        for name, path in self._folders().items():
            try:
                folder = ModelFolder.open(path, CascadeManifest)
                hash = combined_hash(folder)
            except ModelError as error:
                models.append(RegisteredModel(name=name, active=name == active, problem=str(error)))
            else:
                kinds = folder.manifest.kinds
                models.append(RegisteredModel(name=name, active=name == active, hash=hash, kinds=kinds))
        return models

    def load(self, name: str) -> LoadedFinder:
        folders = self._folders()
        if name not in folders:
            raise NotFound(
                Message(
                    "there is no model {name}: there are {folders}", name=repr(name), folders=joined(folders)
                )
            )
        return self._load(folders[name])


class ModelRegistry:
    def __init__(self, settings: Settings, journal: Journal, load: LoadModel) -> None:
        self._settings, self._journal, self.load = settings, journal, ModelFolders(settings, load).load
        self._lock = threading.Lock()
        self.name = CONFIGURED if settings.model else BUNDLED
        chosen = journal.get(_CHOICE)
        if chosen and chosen.setting == self._setting:  # a changed setting wins over the activation
            self.name = chosen.name
            try:
                self.cascade = self.load(self.name)
            except (ModelError, NotFound) as error:
                advice = Message("Restore it, or name another folder in the setting `model`.")
                raise ModelError(
                    Message(
                        "the model that was last activated is unusable: {error}. {advice}",
                        error=error,
                        advice=advice,
                    )
                ) from None
        else:
            self.cascade = self.load(self.name)
            journal.stage(_CHOICE.to(None))
        self.inspector = Inspector(self.cascade)

    @property
    def _setting(self) -> str | None:
        return str(self._settings.model) if self._settings.model else None

    def in_use(self) -> tuple[str, str]:
        """Its name and hash."""
        with self._lock:
            return self.name, self.cascade.model_hash

    def use(self, name: str, cascade: LoadedFinder, who: str) -> None:
        """A board that is being inspected keeps the model that it began with."""
        with self._lock:
            self.name, self.cascade, self.inspector.cascade = name, cascade, cascade
            facts = {"model": name, "model_hash": cascade.model_hash, "runtime": cascade.runtime, "who": who}
            self._journal.commit(("model", facts), _CHOICE.to(_Choice(name=name, setting=self._setting)))
        log.info("model switched", extra=facts)


class ModelCopy:
    """Gives the registry's model in another process, where uploads share no thread or lock with the line."""

    def __init__(self, folders: ModelFolders, registry: ModelRegistry) -> None:
        self._folders, self._registry = folders, registry
        self._lock = threading.Lock()
        self._cascade: LoadedFinder | None = None

    def __call__(self) -> LoadedFinder:
        with self._lock:
            name, model_hash = self._registry.in_use()
            if self._cascade is None or self._cascade.model_hash != model_hash:
                self._cascade = self._folders.load(name)
            if self._cascade.model_hash != model_hash:
                raise ModelError(
                    Message("the folder of model {name} has changed: activate it again", name=repr(name))
                )
            return self._cascade
