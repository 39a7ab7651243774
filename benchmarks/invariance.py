"""How much a real board's answer changes with how it lies, the camera's scale, the tiles and the pass.

    python benchmarks/invariance.py vsb/boards --mm-per-px 0.15 [--passes 2] [--model DIR]

Grades and knot ratios are compared on pieces, since nearly every whole board is a reject whatever happens.
Kept lengths are compared on whole boards. Each view is held against the file as it was scanned.
"""

import argparse
import json
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from knotline.grading.rules import default_rules
from knotline.grading.types import Scale
from knotline.models.cascade import Cascade
from knotline.service.inspection import Inspector, read_image
from knotline.service.inspection.files import image_files
from knotline.service.records import BoardRecord

AS_SCANNED = "as scanned"


def views(piece, mm_per_px):
    yield AS_SCANNED, piece, mm_per_px
    yield "tail first", cv2.rotate(piece, cv2.ROTATE_180), mm_per_px
    yield "mirrored", cv2.flip(piece, 1), mm_per_px
    for other in (0.1, 0.2, 0.3):
        zoom = mm_per_px / other
        method = cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA
        yield f"{other} mm/px", cv2.resize(piece, None, fx=zoom, fy=zoom, interpolation=method), other
    for belt_mm in (97, 233):
        moved = cv2.copyMakeBorder(piece, round(belt_mm / mm_per_px), 0, 7, 0, cv2.BORDER_CONSTANT)
        yield f"tiles moved by {belt_mm} mm", moved, mm_per_px


def simulated(images, args, seed):
    with tempfile.TemporaryDirectory() as folder:
        for number, image in enumerate(images):
            cv2.imwrite(f"{folder}/{number:04}.bmp", image)
        command = ["knotline", "simulate", "--boards", folder, "--mm-per-px", args.mm_per_px, "--seed", seed]
        command += ["--json", *(["--model", args.model] if args.model else [])]
        lines = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=False).stdout
    return [BoardRecord.model_validate_json(line) for line in lines.splitlines()]


def compared(images, inspector, args):
    """For each view, pairs of records: as scanned, and in that view."""
    records = defaultdict(list)
    for image in images:
        for name, view, mm_per_px in views(image, args.mm_per_px):
            scale = Scale(mm_per_px, mm_per_px)
            records[name].append(inspector.inspect_image(view, scale, "y", default_rules(), ""))
    for seed in range(args.passes):
        records[f"simulated line, pass {seed + 1}"] = simulated(images, args, seed)
    usual = records.pop(AS_SCANNED)
    pairs = {name: list(zip(usual, others, strict=True)) for name, others in records.items()}
    return pairs | {"all": [pair for each in pairs.values() for pair in each]}


def spread(name, changes):
    return {f"{name}_p{rank}": round(float(np.percentile(changes, rank)), 4) for rank in (50, 95)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("boards", type=Path)
    parser.add_argument("--mm-per-px", type=float, required=True)
    parser.add_argument("--piece-mm", type=float, default=450)
    parser.add_argument("--passes", type=int, default=1)
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    inspector = Inspector(Cascade(args.model))
    boards = [read_image(path) for path in image_files([args.boards])]
    pieces = [
        piece
        for board in boards
        for piece in np.array_split(board, round(len(board) * args.mm_per_px / args.piece_mm))
    ]
    whole = compared(boards, inspector, args)
    for name, pairs in compared(pieces, inspector, args).items():
        changed = [(a, b) for a, b in pairs if a.grade != b.grade]
        graded = [(a.indicators, b.indicators) for a, b in pairs if a.indicators and b.indicators]
        kept = [abs(b.kept_mm / max(a.kept_mm, 1) - 1) for a, b in whole[name]]
        figures = {
            "view": name,
            "pieces": len(pairs),
            "grade_changed": len(changed),
            "of_them_borderline": sum(a.borderline or b.borderline for a, b in changed),
            **spread("knot_ratio_change", [abs(a["knot_ratio"] - b["knot_ratio"]) for a, b in graded]),
            **spread("kept_length_change", kept),
            "boards": len(kept),
            "kept_length_within_3_percent": sum(change <= 0.03 for change in kept),
        }
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
