"""Reinspection on a Dask cluster. A worker needs this release of Knotline, but no settings, keys or model."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path

import dask
from distributed import Client, Future, KilledWorker
from distributed.comm import resolve_address

from knotline.models.finders import open_finder
from knotline.models.folder import ModelError
from knotline.service.inspection.inspector import DefectFinder
from knotline.service.inspection.reinspection import StoredFace, inspect_faces
from knotline.service.records import BoardRecord
from knotline.service.store.errors import StoreError
from knotline.service.store.opinions import Judge

BOARDS_A_THREAD = 2  # one in hand, and one on its way
RETRIES = 2


class Cluster:
    """Dask runs a dead worker's boards again on another. Only the caller writes to the database."""

    reads_links = True

    def __init__(self, address: str, model: Path, judge: Judge, runtime: str) -> None:
        try:
            resolve_address(address)  # given a malformed one, a client hangs as it closes
            self._client = Client(address, set_as_default=False)
        except (OSError, ValueError) as error:
            raise StoreError(f"no Dask scheduler answers at {address}: {error}") from None
        files = {
            path.relative_to(model).as_posix(): path.read_bytes()
            for path in model.rglob("*")
            if path.is_file() and path.suffix != ".safetensors"
        }
        # As a task, the files stay with the scheduler, which can hand them to a worker that joins later.
        with dask.config.set({"distributed.admin.large-graph-warning-threshold": "2GB"}):
            self._files: Future = self._client.submit(partial(dict, files), key=f"model-{judge.model_hash}")
        self._inspect = partial(_inspect, release=version("knotline"), judge=judge, runtime=runtime)

    def close(self) -> None:
        self._client.close()

    def threads(self) -> int:
        with _failures():
            return sum(self._client.nthreads().values())

    def boards_ahead(self) -> int:
        return BOARDS_A_THREAD * self.threads()

    def start(self, faces: list[StoredFace]) -> Callable[[], list[BoardRecord]]:
        # Inside a `partial`, Dask does not search the faces for its own objects.
        task = partial(self._inspect, faces)
        with _failures():
            return partial(_result, self._client.submit(task, self._files, pure=False, retries=RETRIES))


def _result(future: Future) -> list[BoardRecord]:
    with _failures():
        return future.result()


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except KilledWorker:
        raise ModelError("each worker that took this board died") from None
    except ModelError, StoreError:
        raise
    except Exception as error:  # Dask's own, or anything at all from a worker
        raise StoreError(
            f"the cluster failed, and the same command will go on from here: {error!r}"
        ) from None


_loading = threading.Lock()
_loaded: dict[tuple[Judge, str], tuple[DefectFinder, tempfile.TemporaryDirectory[str]]] = {}


def _inspect(
    faces: list[StoredFace], files: dict[str, bytes], *, release: str, judge: Judge, runtime: str
) -> list[BoardRecord]:
    """On a worker, whose threads share the last model that it was given."""
    if version("knotline") != release:
        raise StoreError(f"a worker has Knotline {version('knotline')}: install {release} on all of them")
    with _loading:
        if (judge, runtime) not in _loaded:
            _loaded.clear()
            folder = tempfile.TemporaryDirectory(prefix="knotline-model-")
            _loaded[judge, runtime] = _load(files, Path(folder.name), judge, runtime), folder
        finder, _ = _loaded[judge, runtime]
    return inspect_faces(finder, faces)


def _load(files: dict[str, bytes], folder: Path, judge: Judge, runtime: str) -> DefectFinder:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    try:
        finder = open_finder(folder, min_score=judge.min_score, runtime=runtime)
    except ModelError as error:  # no fault of any board's
        raise StoreError(f"a worker cannot load the model: {error}") from None
    if finder.model_hash != judge.model_hash:
        raise StoreError("the model has another hash on a worker: install the same Knotline on all of them")
    return finder
