"""Where pictures are kept: a folder, which with an S3 store holds only those that wait to be sent there."""

import hashlib
import logging
import os
import shutil
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, Literal, Self
from zipfile import BadZipFile

from knotline.grading.messages import Message
from knotline.service.settings import Settings
from knotline.service.store.bucket import Bucket
from knotline.service.store.errors import ImageGone
from knotline.service.store.paths import exists
from knotline.service.store.picture_file import BoardImage
from knotline.service.store.schema import from_us

log = logging.getLogger(__name__)

IMAGES_FOLDER = "images"
GB = 1_000_000_000
RECENT_PICTURES = 8
RESERVE_FILE = "reserve"
RESERVE_BYTES = 32_000_000

DiskState = Literal["ok", "filling", "full"]


@contextmanager
def durable_file(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all, and is on the disk when the block ends."""
    with (
        _durable_name(path, path.with_name(f"{uuid.uuid4().hex}.partial")) as partial,
        _synced(partial) as file,
    ):
        yield file


@contextmanager
def _synced(path: Path) -> Iterator[BinaryIO]:
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _durable_name(path: Path, partial: Path) -> Iterator[Path]:
    """Moves the file `partial` to `path` when the block ends, or deletes it."""
    new_folders = [folder for folder in path.parents if not folder.exists()]
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    for changed in (path, *new_folders):
        descriptor = os.open(changed.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _moved(partial: Path, path: Path) -> bool:
    """False if it has been deleted, or if `path` is on another disk."""
    try:
        with _durable_name(path, partial):
            pass
    except OSError:
        return False
    return True


def manage_reserve(folder: Path, floor_gb: float) -> None:
    """Holds a little room, and gives it up at a start on a full disk: SQLite needs some even to open."""
    reserve, size = folder / RESERVE_FILE, round(min(RESERVE_BYTES, floor_gb * GB))
    free = shutil.disk_usage(folder).free
    if free < size:
        reserve.unlink(missing_ok=True)
    elif size and free > 3 * size and not reserve.exists():
        with suppress(OSError), reserve.open("wb") as file:
            os.posix_fallocate(file.fileno(), 0, size)


class Pictures:
    """A picture reaches the bucket before it leaves the folder, so whoever looks in that order finds it."""

    def __init__(
        self,
        data_folder: Path,
        floor_gb: float = 1.0,
        alarm_gb: float | None = None,
        bucket: Bucket | None = None,
    ) -> None:
        self._data_folder, self.bucket = data_folder, bucket
        self._folder = data_folder / IMAGES_FOLDER
        self.floor_bytes, self._alarm_gb = floor_gb * GB, alarm_gb
        self.write_error: str | None = None
        self.bytes_added = 0
        """To the folder since this was made, less those that have left it."""
        self._counting = threading.Lock()
        self._written_ahead: dict[str, Path] = {}  # by the content's hash
        # A viewer asks for one picture's tiles many times over.
        self._recent_content = lru_cache(RECENT_PICTURES)(self.content)

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(settings.data, settings.image_floor_gb, settings.disk_alarm_gb, Bucket.of(settings))

    def disk(self) -> tuple[DiskState, int]:
        """The state and free bytes of the fuller disk, if the pictures have one of their own."""
        usages = [shutil.disk_usage(path) for path in (self._data_folder, self._folder) if path.is_dir()]
        total, _, free = min(usages, key=lambda usage: usage.free)
        alarm = self.floor_bytes + min(total / 10, 20 * GB) if self._alarm_gb is None else self._alarm_gb * GB
        return "full" if free < self.floor_bytes else "filling" if free < alarm else "ok", free

    def write_ahead(self, images: Sequence[BoardImage]) -> None:
        """Puts the next board's pictures on the disk, so that `save` has only to name them. For one thread.

        A fault is left for `save` to meet and report.
        """
        with suppress(OSError, KeyError):
            while self._written_ahead:  # of a board that was not saved
                self._written_ahead.popitem()[1].unlink()
        for image in images:
            partial = self._folder / f"{uuid.uuid4().hex}.partial"
            try:
                if self.disk()[0] != "full" and image.sha256 not in self._written_ahead:
                    with _synced(partial) as file:
                        file.write(image.data)
                    self._written_ahead[image.sha256] = partial
            except OSError:
                with suppress(OSError):
                    partial.unlink()

    def delete_written_ahead(self) -> None:
        """What a crash left, which retention would never find. Another line here writes its own again."""
        for partial in self._folder.glob("*.partial"):
            with suppress(OSError):
                partial.unlink()

    def save(self, face_id: str, at_us: int, image: BoardImage | None) -> dict[str, str]:
        """What the face's entry says of its picture: `path` and `sha256`, or why it is `missing`."""
        if image is None:
            return {"missing": Message("no picture was taken")}
        if self.disk()[0] == "full":
            return {"missing": Message("the disk was full")}
        # An id may be any text, so the name is made from its hash.
        name = hashlib.sha256(f"{face_id} {image.sha256}".encode(errors="replace")).hexdigest()[:32]
        path = f"{from_us(at_us):%Y-%m-%d/%H}/{name}.zip"
        try:
            self._write(path, image.data, self._written_ahead.pop(image.sha256, None))
        except OSError as error:
            self.write_error = error.strerror or str(error)
            log.error("the picture of %s could not be saved: %s", face_id, error)
            return {"missing": Message("it could not be saved: {write_error}", write_error=self.write_error)}
        self.write_error = None
        return {"path": path, "sha256": image.sha256}

    def put(self, path: str, content: bytes) -> None:
        """Straight to where it will stay. Unlike `save`, it waits for the bucket."""
        if self.bucket:
            self.bucket.put(_inside(path), content)
        else:
            self._write(path, content)

    def open(self, path: str, line: str) -> BoardImage:
        try:
            return BoardImage(self._recent_content(path, line) if self.bucket else self.file(path))
        except FileNotFoundError:
            raise self._elsewhere(line) from None
        except BadZipFile:
            self._recent_content.cache_clear()
            raise ImageGone(Message("the picture's file is damaged: restore it from a backup")) from None

    def content(self, path: str, line: str) -> bytes:
        if (content := self.read(path)) is None:
            raise self._elsewhere(line)
        return content

    def read(self, path: str) -> bytes | None:
        try:
            return self.file(path).read_bytes()
        except FileNotFoundError:
            return self.bucket.get(path) if self.bucket else None

    def has(self, path: str) -> bool:
        return exists(self.file(path)) or bool(self.bucket and self.bucket.has(path))

    def link(self, path: str) -> str | None:
        """For another computer; None while the picture is in the folder."""
        return self.bucket.link(path) if self.bucket and not exists(self.file(path)) else None

    def file(self, path: str) -> Path:
        return self._folder / _inside(path)

    def sha256(self, path: str) -> str | None:
        return None if (content := self.read(path)) is None else hashlib.sha256(content).hexdigest()

    def paths_in_folder(self) -> Iterator[str]:
        """Newest hour first."""
        for day in sorted(self._folder.glob("*/"), reverse=True):
            for hour in sorted(day.glob("*/"), reverse=True):
                yield from (file.relative_to(self._folder).as_posix() for file in hour.glob("*.zip"))

    def delete(self, path: str) -> None:
        self.delete_file(path)
        if self.bucket:
            self.bucket.delete(path)

    def delete_file(self, path: str) -> None:
        """From the folder alone."""
        file = self.file(path)
        with suppress(FileNotFoundError):
            size = file.stat().st_size
            file.unlink()
            self._count(-size)
        if path < f"{datetime.now(UTC):%Y-%m-%d}":  # today's folders may be about to get a picture
            with suppress(OSError):  # they still hold others
                file.parent.rmdir()
                file.parent.parent.rmdir()

    def _write(self, path: str, content: bytes, written_ahead: Path | None = None) -> None:
        if not (written_ahead and _moved(written_ahead, self.file(path))):
            with durable_file(self.file(path)) as file:
                file.write(content)
        self._count(len(content))

    def _count(self, added_bytes: int) -> None:
        with self._counting:
            self.bytes_added += added_bytes

    def _elsewhere(self, line: str) -> ImageGone:
        place = Message("this data folder or the S3 store") if self.bucket else Message("this data folder")
        return ImageGone(
            Message("the picture was saved by line {line}, and is not in {place}", line=line, place=place)
        )


def _inside(path: str) -> str:
    """A path comes from a database that others can write to."""
    if Path(path).is_absolute() or ".." in Path(path).parts:
        raise ValueError(f"{path!r} is outside the folder of pictures")
    return path
