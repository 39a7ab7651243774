"""From pixels to a surface map."""

import hashlib

import cv2
import numpy as np

from knotline.grading.surface import SurfaceMap
from knotline.grading.types import Image, Points, Scale
from knotline.models.boxes import STRIDES
from knotline.models.crops import halved
from knotline.models.folder import DefectManifest, ModelFolder, SurfaceManifest
from knotline.models.runtimes.choice import choose
from knotline.models.tiles import picture_shapes

OWN_FOLDER = "surface"
PX_PER_CELL = 2
_USUAL_LENGTH_MM = 470
_LEAST_ROWS = 64  # on a processor with AMX, OpenVINO 2026.5 crashes on 32x32 pixels


def surface_folder(finder: ModelFolder[DefectManifest]) -> ModelFolder[SurfaceManifest]:
    """The one inside a defect finder's folder, or else the bundled one."""
    own = finder.path / OWN_FOLDER
    return ModelFolder.open(own if own.exists() else None, SurfaceManifest)


def combined_hash(finder: ModelFolder[DefectManifest]) -> str:
    """A grade depends on both folders."""
    return hashlib.sha256(f"{finder.hash} {surface_folder(finder).hash}".encode()).hexdigest()


class SurfaceMapper:
    """Raises `ModelError` if the folder or the runtime cannot be used. Any thread may call."""

    def __init__(
        self, folder: ModelFolder[SurfaceManifest] | None = None, runtime: str = "auto", tile_mm: float = 0
    ) -> None:
        folder = folder or ModelFolder.open(None, SurfaceManifest)
        self.mm_per_px = folder.manifest.surface.mm_per_px
        self.cell_mm = PX_PER_CELL * self.mm_per_px
        shapes = picture_shapes(self.mm_per_px, round(max(tile_mm, _USUAL_LENGTH_MM) / self.mm_per_px))
        self._run = choose(runtime, folder, {"surface": shapes}).runners["surface"]

    def map(self, image: Image, scale: Scale) -> SurfaceMap:
        """In one look. On a GPU, the picture must be no longer than a tile."""
        cell_px = self.cell_px(image.shape[1], scale)
        return self.map_of(self.picture(image, cell_px), cell_px)

    def cell_px(self, width_px: int, scale: Scale) -> Points:
        """Stretched across to a width that the network takes: a belt beside padding would look like wane."""
        steps = max(1, round(width_px * scale.x / self.mm_per_px / STRIDES[-1] + 0.2))
        return np.array([width_px * PX_PER_CELL / (steps * STRIDES[-1]), self.cell_mm / scale.y])

    def picture(self, image: Image, cell_px: Points) -> Image:
        """The image as the network takes it: a whole number of cells, each of exactly this size."""
        cells = np.maximum(np.round(image.shape[1::-1] / cell_px), 1).astype(int)
        image, factor = halved(image, cells * PX_PER_CELL)
        while image.shape[1] >= 2.4 * PX_PER_CELL * cells[0]:
            image, factor = cv2.resize(image, None, fx=0.5, fy=1), factor * (2, 1)
        step = cell_px / PX_PER_CELL / factor
        warp = np.column_stack([np.diag(step), (step - 1) / 2])
        flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (cells * PX_PER_CELL).tolist()
        return cv2.warpAffine(image, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)

    def map_of(self, picture: Image, cell_px: Points) -> SurfaceMap:
        size_px = np.array(picture.shape[1::-1])
        right, below = np.maximum(-size_px % STRIDES[-1], (0, _LEAST_ROWS) - size_px).tolist()
        padded = cv2.copyMakeBorder(picture, 0, below, 0, right, cv2.BORDER_REFLECT)
        (face,), (end,) = self._run(padded[None])
        columns, rows = size_px // PX_PER_CELL
        planes = [cv2.convertScaleAbs(plane[:rows, :columns], alpha=255) for plane in (*face, *end)]
        return SurfaceMap(np.stack(planes), cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cell_px)
