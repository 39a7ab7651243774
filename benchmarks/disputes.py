"""Which of the line's grades a second opinion disputes: python -m benchmarks.disputes vsb/val

The line's model grades each piece, the second gets its stored picture, and the labels give its true grade.
"""

import json
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import typer

from benchmarks.cut_yield import FRAME_SCALE, RULES, joined_pieces
from knotline.grading.grades import grade_all
from knotline.grading.rules import UNGRADED
from knotline.grading.types import Image
from knotline.models.finders import open_finder
from knotline.models.folder import ModelError, RcnnManifest
from knotline.service.inspection import Inspector
from knotline.service.inspection.ports import DefectFinder
from knotline.service.inspection.reinspection import StoredFace, inspect_faces
from knotline.service.records import BoardRecord
from knotline.service.store.picture_file import encode_image

OPINIONS = ("lower", "higher", "same", UNGRADED, "failed")


def compared(grade: str, other: str) -> str:
    if grade == UNGRADED:
        return UNGRADED
    worse_by = RULES.grade_names.index(grade) - RULES.grade_names.index(other)
    return "lower" if worse_by > 0 else "higher" if worse_by < 0 else "same"


def opinion(finder: DefectFinder, record: BoardRecord, image: Image) -> str:
    picture = encode_image(image)
    try:
        (second,) = inspect_faces(finder, [StoredFace(record, RULES.text, picture.data, picture.sha256)])
    except ModelError:
        return "failed"
    return compared(second.grade, record.grade)


def main(
    frames: Path, line: Path | None = None, second: Path = RcnnManifest.bundled, most: int | None = None
) -> None:
    """--line and --second name model folders. --most uses only that many pieces."""
    inspector, finder = Inspector(open_finder(line)), open_finder(second)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for image, labelled in islice(joined_pieces(frames), most):
        record = inspector.inspect_image(image, FRAME_SCALE, "y", RULES, "benchmark")
        group = counts[compared(record.grade, *grade_all([labelled], RULES))]
        group["not asked" if record.grade == UNGRADED else opinion(finder, record, image)] += 1
    for key, name in {"higher": "too high", "same": "right", "lower": "too low", UNGRADED: UNGRADED}.items():
        group = counts[key]
        disputed = round((group["lower"] + group["higher"]) / group.total(), 3) if group else None
        figures = {"line_grade": name, "pieces": group.total(), "disputed_share": disputed}
        print(json.dumps(figures | {f"second_{each}": group[each] for each in OPINIONS}))


if __name__ == "__main__":
    typer.run(main)
