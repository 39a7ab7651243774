"""A model folder: two ONNX graphs, their trainable weights, and a manifest that vouches for them."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

BUNDLED = Path(__file__).parent / "bundled"
MANIFEST = "manifest.json"

Share = Annotated[float, Field(gt=0, le=1)]


class ModelError(Exception):
    """A model folder that cannot be used; the message says why."""


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Network(Strict):
    network: str
    trained_steps: int


class DetectorEntry(Network):
    mm_per_px: tuple[PositiveFloat, PositiveFloat]
    """Across the board and along it."""
    tile_rows_px: Annotated[int, Field(ge=128)]


class SegmenterEntry(Network):
    crop_px: PositiveInt


class Thresholds(Strict):
    prior: Share
    """The least detector score that the segmenter is asked about."""
    report: dict[str, Share]
    """The least final score that is reported, by kind."""


class Manifest(Strict):
    format: Literal[1]
    kinds: list[str]
    detector: DetectorEntry
    segmenter: SegmenterEntry
    thresholds: Thresholds
    data_credit: list[str]
    sha256: dict[str, str]

    @model_validator(mode="after")
    def _every_kind_has_a_threshold(self) -> Self:
        if odd := set(self.kinds) ^ set(self.thresholds.report):
            raise ValueError(f"kinds and thresholds.report differ in {', '.join(sorted(odd))}")
        return self


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    manifest: Manifest

    @classmethod
    def open(cls, path: Path | None = None) -> Self:
        path = path or BUNDLED
        try:
            return cls(path, Manifest.model_validate(json.loads((path / MANIFEST).read_bytes())))
        except OSError as error:
            raise ModelError(f"{path} is not a model folder: {MANIFEST}: {error.strerror}") from None
        except ValidationError as error:
            causes = (f"{'.'.join(map(str, cause['loc']))}: {cause['msg']}" for cause in error.errors())
            raise ModelError(f"{path / MANIFEST}: {'; '.join(causes)}") from None
        except ValueError as error:
            raise ModelError(f"{path / MANIFEST} is not JSON: {error}") from None

    @property
    def hash(self) -> str:
        """Covers the thresholds and, through their own hashes, the files; not the manifest's layout."""
        return hashlib.sha256(json.dumps(self.manifest.model_dump(), sort_keys=True).encode()).hexdigest()

    def checked(self, name: str) -> Path:
        """The path of a file, which is the one that the manifest names."""
        path = self.path / name
        if not path.is_file():
            raise ModelError(f"{path} is missing")
        if file_hash(path) != self.manifest.sha256.get(name):
            raise ModelError(f"{path} does not match its hash in {MANIFEST}: it is damaged or was replaced")
        return path
