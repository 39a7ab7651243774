"""Looking for the pith in uploaded pictures of a board's ends."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import BinaryIO, Protocol

from knotline.grading.types import Image, Pith
from knotline.service.inspection import ImageError
from knotline.service.inspection.end_checks import unfit_end_face
from knotline.service.inspection.uploads import Intake, demand_same_request, hash_request
from knotline.service.line.results import BoardResults
from knotline.service.records import new_id
from knotline.service.store.picture_file import encode_image
from knotline.service.store.reader import StoreReader
from knotline.service.store.types import End, NewEndFace, PithFinding, StoredBoard


class PithModel(Protocol):
    """What the service needs of `models.pith.finder.PithFinder`."""

    @property
    def model_hash(self) -> str: ...

    def find(self, image: Image) -> Pith: ...

    def end_grain_share(self, image: Image) -> float: ...


LoadPithModel = Callable[[], PithModel]
"""Raises `ModelError`."""


@dataclass(frozen=True)
class EndUpload:
    file: BinaryIO
    source: str
    end: End
    who: str
    key: str | None  # the idempotency key, made unique to its caller


class EndFaces:
    def __init__(
        self, load_model: LoadPithModel, intake: Intake, store: StoreReader, results: BoardResults
    ) -> None:
        self._model = cache(load_model)  # at first use: most lines have no end camera
        self._intake, self._store, self._results = intake, store, results

    def look(self, file: BinaryIO, source: str) -> PithFinding:
        """Stores nothing."""
        with self._intake.turn:
            return self._find(self._intake.decode(file.read()), source)

    def add(self, board_id: str, upload: EndUpload) -> tuple[StoredBoard, bool]:
        """The board's record, and whether an earlier request with the same key had added this picture."""
        with self._intake.turn:
            board, data = self._store.get(board_id), upload.file.read()
            id, request_hash = new_id(), None
            if upload.key is not None:
                id, request_hash = f"end-{self._intake.id_for(upload.key)}", hash_request(data, (upload.end,))
            if earlier := next((end for end in board.end_faces if end.id == id), None):
                demand_same_request(earlier.request_hash, request_hash)
                return board, True
            image = self._intake.decode(data)
            del data
            finding = self._find(image, upload.source)
            new = NewEndFace(
                **dict(finding), id=id, end=upload.end, who=upload.who, request_hash=request_hash
            )
            return self._results.add_end_face(board_id, new, encode_image(image)), False

    def _find(self, image: Image, source: str) -> PithFinding:
        model = self._model()
        if cause := unfit_end_face(image, model.end_grain_share):
            raise ImageError(cause)
        pith = model.find(image)
        return PithFinding(
            source=source,
            pith_px=pith.point_px and (round(pith.point_px[0], 1), round(pith.point_px[1], 1)),
            score=round(pith.score, 4),
            image_px=(image.shape[1], image.shape[0]),
            model_hash=model.model_hash,
        )
