"""A model folder: ONNX graphs, their trainable weights, and a manifest that vouches for them."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Generic, Literal, Self, TypeVar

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


class NetworkEntry(Strict):
    network: str
    trained_steps: int


class DetectorEntry(NetworkEntry):
    mm_per_px: tuple[PositiveFloat, PositiveFloat]
    """Across the board and along it."""
    tile_rows_px: Annotated[int, Field(ge=128)]
    wood_bgr: tuple[PositiveFloat, PositiveFloat, PositiveFloat] | None = None
    """The colour that its training brought all wood to. Without it, pictures keep their colours."""


class SegmenterEntry(NetworkEntry):
    crop_px: PositiveInt


class PithEntry(NetworkEntry):
    side_px: PositiveInt
    """A picture's longer side is scaled to this."""
    min_score: Share = 0.5


class SurfaceEntry(NetworkEntry):
    mm_per_px: PositiveFloat


class Thresholds(Strict):
    report: dict[str, Share]
    """The least final score that is reported, by kind."""


class CascadeThresholds(Thresholds):
    prior: Share
    """The least detector score that the segmenter is asked about."""


class Manifest(Strict):
    roles: ClassVar[tuple[str, ...]]
    """Its networks. Each has an entry of that name, and files that begin with it."""
    purpose: ClassVar[str]
    bundled: ClassVar[Path] = BUNDLED

    format: Literal[1]
    data_credit: list[str]
    sha256: dict[str, str]


class DefectManifest(Manifest):
    purpose = "a defect finder"

    kinds: list[str]
    thresholds: Thresholds

    @model_validator(mode="after")
    def _every_kind_has_a_threshold(self) -> Self:
        if odd := set(self.kinds) ^ set(self.thresholds.report):
            raise ValueError(f"kinds and thresholds.report differ in {', '.join(sorted(odd))}")
        return self


class CascadeManifest(DefectManifest):
    roles, purpose = ("detector", "segmenter"), "a cascade"

    detector: DetectorEntry
    segmenter: SegmenterEntry
    thresholds: CascadeThresholds


class RcnnManifest(DefectManifest):
    roles, purpose = ("rcnn",), "a second opinion"
    bundled = Path(__file__).parent / "rcnn" / "bundled"

    rcnn: DetectorEntry


class PithManifest(Manifest):
    roles, purpose = ("pith",), "a pith finder"
    bundled = Path(__file__).parent / "pith" / "bundled"

    pith: PithEntry


class AlignerManifest(Manifest):
    roles, purpose = ("aligner",), "an aligner"
    bundled = Path(__file__).parent / "aligner" / "bundled"

    aligner: NetworkEntry


class SurfaceManifest(Manifest):
    roles, purpose = ("surface",), "a surface map"
    bundled = Path(__file__).parent / "surface" / "bundled"

    surface: SurfaceEntry


MANIFESTS: dict[str, type[Manifest]] = {
    role: sort
    for sort in (CascadeManifest, RcnnManifest, PithManifest, AlignerManifest, SurfaceManifest)
    for role in sort.roles
}
M = TypeVar("M", bound=Manifest, covariant=True)


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class ModelFolder(Generic[M]):  # noqa: UP046 (`__replace__` would make an inferred M invariant)
    path: Path
    manifest: M

    @staticmethod
    def open(path: Path | None, wanted: type[M]) -> "ModelFolder[M]":
        """None is the bundled one. A folder for another purpose than `wanted` is refused."""
        path = path or wanted.bundled
        try:
            fields = json.loads((path / MANIFEST).read_bytes())
            roles = [role for role in MANIFESTS if isinstance(fields, dict) and role in fields]
            sort = MANIFESTS[roles[0]] if roles else wanted
            if not issubclass(sort, wanted):
                raise ModelError(f"{path} holds {sort.purpose}, not {wanted.purpose}")
            return ModelFolder(path, sort.model_validate(fields))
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
        fields = self.manifest.model_dump(exclude_none=True)
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()

    def checked(self, name: str) -> Path:
        """The path of a file, which is the one that the manifest names."""
        path = self.path / name
        if not path.is_file():
            raise ModelError(f"{path} is missing")
        if file_hash(path) != self.manifest.sha256.get(name):
            raise ModelError(f"{path} does not match its hash in {MANIFEST}: it is damaged or was replaced")
        return path
