"""Grading image files, several at a time."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import cv2

from knotline.grading.rules import RuleSet
from knotline.grading.sides import NARROW_SIDES, SIDES
from knotline.grading.types import IMAGE_SUFFIXES, Image, Scale
from knotline.models.reading import ImageError, read_image
from knotline.service.inspection.inspector import Inspector
from knotline.service.inspection.overlay import draw_overlay
from knotline.service.inspection.scale import BoardWidth, read_size
from knotline.service.records import ANY_SIDE, Along, BoardRecord, View, ungraded_record

# Each worker holds a decoded picture, which for a whole board is hundreds of megabytes.
_MOST_WORKERS = 4
_OVERLAY_MARK = ".overlay"
_JPEG_MOST_PX = 65_500


def image_files(paths: Iterable[Path]) -> list[Path]:
    """The files as given, and each folder's images in name order."""
    files = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
        elif found := sorted(filter(_is_board_image, path.iterdir())):
            files += found
        else:
            raise FileNotFoundError(f"{path} holds no JPEG, PNG, TIFF or other image")
    return files


def _is_board_image(path: Path) -> bool:
    ours_or_hidden = path.stem.endswith(_OVERLAY_MARK) or path.name.startswith(".")
    return path.suffix.lower() in IMAGE_SUFFIXES and not ours_or_hidden and not path.is_dir()


class SideFile(NamedTuple):
    path: Path
    size: Scale | BoardWidth
    view: View


def side_files(
    sides: Sequence[str], turned: Sequence[str], size: Scale | BoardWidth, thickness_mm: str | None
) -> list[SideFile]:
    """From `top=a.jpg` and the like. `turned` names the sides that were pictured tail first."""
    paths: dict[str, Path] = {}
    for text in sides:
        name, _, path = text.partition("=")
        if (name := name.strip().lower()) not in SIDES or not path:
            raise ValueError(
                f"a side must look like top=a.jpg, with top, bottom, left or right, not {text!r}"
            )
        if name in paths:
            raise ValueError(f"the {name} side is given twice: grade one board at a time")
        paths[name] = Path(path).expanduser()
    reversed = {name.strip().lower() for text in turned for name in text.split(",")}
    if unknown := reversed - paths.keys():
        raise ValueError(f"--reversed {min(unknown)} names no side that --side gives")
    if isinstance(size, BoardWidth) and not thickness_mm and paths.keys() & set(NARROW_SIDES):
        raise ValueError("with --width-mm, a narrow side needs --thickness-mm for its scale")
    narrow = read_size(None, thickness_mm) if thickness_mm else size
    return [
        SideFile(
            paths[side],
            narrow if side in NARROW_SIDES else size,
            View(side, side in reversed, len(paths) == 1),
        )
        for side in SIDES
        if side in paths
    ]


@dataclass(frozen=True)
class FileJob:
    inspector: Inspector
    scale: Scale | BoardWidth
    along: Along | None
    rules: RuleSet
    overlay_folder: Path | None = None
    numbers: dict[str, float] = field(default_factory=dict)

    def run(self, files: Sequence[Path]) -> Iterator[BoardRecord]:
        """A record for each file, in order. A bad file is `ungraded`, and the others go on."""
        workers = min(os.process_cpu_count() or 1, _MOST_WORKERS)
        pool = ThreadPoolExecutor(workers)
        waiting: deque[Future[BoardRecord]] = deque()
        try:
            for path, name in zip(files, _distinct_stems(files), strict=True):
                waiting.append(pool.submit(self._inspect, path, name))
                if len(waiting) > 4 * workers:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)

    def run_sides(self, sides: Sequence[SideFile]) -> list[BoardRecord]:
        """A record for each side of one board, each with the board's grade and cut plan."""
        records = self._as_one_board([self._record(*side)[0] for side in sides])
        for side, record in zip(sides, records, strict=True):
            if self.overlay_folder and record.image_px:
                self._draw(read_image(side.path), record, f"{side.path.stem}.{record.side}")
        return records

    def _as_one_board(self, sides: list[BoardRecord]) -> list[BoardRecord]:
        from knotline.service.store.board_grade import as_one_board  # the store is slow to import

        return as_one_board([side.model_copy(update={"numbers": self.numbers}) for side in sides], self.rules)

    def _inspect(self, path: Path, overlay_name: str) -> BoardRecord:
        record, image = self._record(path, self.scale, ANY_SIDE)
        if self.numbers:
            [record] = self._as_one_board([record])
        if image is not None:
            self._draw(image, record, overlay_name)
        return record

    def _record(self, path: Path, size: Scale | BoardWidth, view: View) -> tuple[BoardRecord, Image | None]:
        source = os.fsencode(path).decode(errors="replace")
        try:
            image = read_image(path)
        except ImageError as error:
            return ungraded_record(source, [str(error)], rules=self.rules, side=view.side), None
        return self.inspector.inspect_image(image, size, self.along, self.rules, source, view=view), image

    def _draw(self, image: Image, record: BoardRecord, name: str) -> None:
        if self.overlay_folder:
            suffix = ".jpg" if max(image.shape) <= _JPEG_MOST_PX else ".png"
            encoded = cv2.imencode(suffix, draw_overlay(image, record))[1]
            (self.overlay_folder / f"{name}{_OVERLAY_MARK}{suffix}").write_bytes(encoded.data)


def _distinct_stems(files: Iterable[Path]) -> Iterator[str]:
    """`a/1.jpg` and `b/1.png` get `1` and `1-2`, so that no overlay replaces another."""
    times_used: dict[str, int] = {}
    for path in files:
        name, key = path.stem, path.stem.casefold()
        while name.casefold() in times_used:
            times_used[key] += 1
            name = f"{path.stem}-{times_used[key]}"
        times_used[name.casefold()] = 1
        yield name
