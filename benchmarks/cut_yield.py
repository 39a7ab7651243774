"""Yield and grades on real boards, from their published labels: python benchmarks/cut_yield.py VSB_FOLDER

The folder holds val/ (images/, masks/, index.csv) and boards/ (pictures, with boxes in JSON).
"""

import argparse
import csv
import json
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, islice, pairwise
from pathlib import Path

import cv2
import numpy as np
import shapely

from knotline.grading.cutting import KeptPiece, kept_length_mm, plan_cuts, plan_value
from knotline.grading.grades import grade_all, grade_board
from knotline.grading.measured_face import PER_MM, MeasuredFace
from knotline.grading.pieces import Pieces
from knotline.grading.rules import REJECT, RuleSet, default_rules
from knotline.grading.saw import Saw
from knotline.grading.types import KINDS, Detection, Image, Scale
from knotline.models.surface.mapper import SurfaceMapper
from knotline.service.evaluation.given import Given
from knotline.service.inspection import Inspector, read_image

RULES, MAPPER = default_rules(), SurfaceMapper()
FRAME_SCALE = Scale(0.275, 0.685)
FEWEST_FRAMES = 4
# The colour casts of the republished frames, by the column `tint` of index.csv.
TINTS_BGR = [(1, 1, 1), (1.19, 1.08, 1.19), (0.98, 0.81, 0.81), (0.88, 0.99, 0.99)]


def measured(image: Image, scale: Scale, labels: list[Detection]) -> MeasuredFace:
    inspector = Inspector(Given.labels(labels, MAPPER.map(image, scale)))
    record = inspector.inspect_image(image, scale, "y", RULES, "benchmark")
    if (board := record.measured()) is None:
        raise SystemExit(f"a real board came out ungraded: {record.reasons}")
    return board


def whole_boards(folder: Path) -> Iterator[MeasuredFace]:
    """Each labelled box stands for the ellipse inside it."""
    turn = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    circle = np.column_stack([np.cos(turn), np.sin(turn)]) / 2 + 0.5
    for path in sorted(folder.glob("*.json")):
        file = json.loads(path.read_text("utf-8"))
        boxes = [(d["kind"], np.array(d["box_px"], float)) for d in file["defects"]]
        labels = [Detection(kind, 1, box[:2] + circle * (box[2:] - box[:2])) for kind, box in boxes]
        yield measured(read_image(path.with_suffix(".jpg")), Scale(*[file["mm_per_px"]] * 2), labels)


def joined_pieces(folder: Path) -> Iterator[tuple[Image, MeasuredFace]]:
    """Frames with consecutive numbers adjoin. They are joined so that the board's left edge runs on."""
    with (folder / "index.csv").open(encoding="utf-8") as index:
        tints = {
            int(row["id"]): TINTS_BGR[int(row["tint"])] for row in csv.DictReader(index) if "tint" in row
        }
    numbers = sorted(int(path.stem) for path in (folder / "images").iterdir())
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        if len(run) < FEWEST_FRAMES:
            continue
        frames = [labelled_frame(folder, number, tints.get(number, TINTS_BGR[0])) for number in run]
        steps = [left_edge(above[-8:]) - left_edge(below[:8]) for above, below in pairwise(frames)]
        shifts = np.cumsum([0, *(step if abs(step) < 20 else 0 for step in steps)])
        shifts -= shifts.min()
        width = max(frame.shape[1] + shift for frame, shift in zip(frames, shifts, strict=True))
        piece = np.vstack(
            [
                np.pad(frame, ((0, 0), (shift, width - shift - frame.shape[1]), (0, 0)))
                for frame, shift in zip(frames, shifts, strict=True)
            ]
        )
        labels = [
            label for number, kind in enumerate(KINDS, 1) for label in outlined(piece[..., 3] == number, kind)
        ]
        image = np.ascontiguousarray(piece[..., :3])
        yield image, measured(image, FRAME_SCALE, labels)


def labelled_frame(folder: Path, number: int, tint_bgr: tuple[float, ...]) -> Image:
    """The picture without its tint, and the mask as a fourth channel."""
    image = (read_image(folder / f"images/{number}.jpg") / tint_bgr).clip(0, 255).astype(np.uint8)
    return np.dstack([image, read_image(folder / f"masks/{number}.png")[..., 0]])


def left_edge(rows: Image) -> int:
    return int(np.median(((rows[..., 2] > 50) | (rows[..., 3] > 0)).argmax(axis=1)))


def outlined(mask: Image, kind: str) -> Iterator[Detection]:
    for contour in cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) > 2:
            # A contour runs through the centres of the outermost pixels.
            edge = shapely.LinearRing(contour[:, 0] + 0.5).buffer(0.5, join_style="mitre", mitre_limit=1.5)
            yield Detection(kind, 1, shapely.get_coordinates(edge.exterior))


def uncut(board: MeasuredFace, rules: RuleSet) -> list[KeptPiece]:
    (grade,) = grade_all([board], rules)
    return [] if grade == REJECT else [KeptPiece(0, board.length / PER_MM, grade)]


def greedy(board: MeasuredFace, rules: RuleSet) -> list[KeptPiece]:
    """From the head on, always the longest piece that makes any grade. Same saw, same rules."""
    saw = Saw([board], rules.cutting, 0, np.zeros(0, int))
    starts, ends = saw.starts, saw.grid_ends
    rank = Pieces([board], rules, {}, starts, rules.cutting.shortest_mm).ranks(slice(None), ends[:, None])
    length_mm = (ends[:, None] - starts) / PER_MM
    allowed = (length_mm >= rules.cutting.shortest_mm) & (length_mm <= rules.cutting.longest_mm)
    allowed &= rank < len(rules.grades)
    plan, start = [], 0
    while start < len(starts):
        if len(reach := np.flatnonzero(allowed[:, start])):
            end = reach[-1]
            plan.append(
                KeptPiece(starts[start] / PER_MM, ends[end] / PER_MM, rules.grade_names[rank[end, start]])
            )
            start = saw.next_start(ends[end])
        else:
            start += 1
    return plan


def print_yields(title: str, boards: list[MeasuredFace]) -> None:
    length_m = sum(board.length for board in boards) / PER_MM / 1000
    print(
        f"\n{len(boards)} {title}, {length_m:.1f} m\n{'':14}{'kept':>7}{'as I':>7}{'value/m':>9}{'pieces':>8}"
    )
    methods: dict[str, Callable[[MeasuredFace, RuleSet], list[KeptPiece]]] = {
        "whole boards": uncut,
        "greedy cut": greedy,
        "cut plan": plan_cuts,
    }
    for name, method in methods.items():
        kept = [piece for board in boards for piece in method(board, RULES)]
        best = [piece for piece in kept if piece.grade == RULES.grade_names[0]]
        shares = "".join(f"{kept_length_mm(some) / 1000 / length_m:7.1%}" for some in (kept, best))
        print(f"{name:14}{shares}{plan_value(kept, RULES) / length_m:9.3f}{len(kept):8}")


def print_choices(boards: list[MeasuredFace]) -> None:
    names, usual = RULES.grade_names, grade_all(boards, RULES)
    print(f"\n{'':22}{''.join(f'{name:>7}' for name in names)}{'higher':>8}{'lower':>7}")
    windows = [("window_mm = 150", f"window_mm = {mm}") for mm in (150, 100, 200, 300)]
    for old, new in [*windows, ('knot_size = "width"', 'knot_size = "circle"')]:
        grades = grade_all(boards, RuleSet.parse(RULES.text.replace(old, new)))
        moves = Counter(
            np.sign([names.index(a) - names.index(b) for a, b in zip(grades, usual, strict=True)])
        )
        print(f"{new:22}{''.join(f'{grades.count(name):7}' for name in names)}{moves[-1]:8}{moves[1]:7}")
    print(f"borderline: {sum(bool(grade_board(board, RULES).doubts) for board in boards)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--most", type=int, help="use only this many boards, and pieces")
    options = parser.parse_args()
    print_yields("whole boards", list(islice(whole_boards(options.folder / "boards"), options.most)))
    pieces = [face for _, face in islice(joined_pieces(options.folder / "val"), options.most)]
    print_yields("pieces", pieces)
    print_choices(pieces)


if __name__ == "__main__":
    main()
