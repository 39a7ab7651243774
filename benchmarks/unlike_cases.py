"""Edits real boards in ways that the renderer does not, and counts what inspection gets wrong.

    python benchmarks/unlike_cases.py BOARDS --mm-per-px 0.15

BOARDS holds pictures of whole boards on a dark belt. The edits share no code with the training pictures.
Those do show some of the same things, such as rope, dye lines, shadows and mesh, drawn in another way.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np

from knotline.grading.rules import REJECT, UNGRADED, default_rules
from knotline.grading.types import Image, Scale
from knotline.models.cascade import Cascade
from knotline.service.inspection import Inspector, read_image
from knotline.service.inspection.files import image_files
from knotline.service.records import BoardRecord

MM_PER_PX, LENGTH_MM, PIECES = 0.4, 620, 6
Edit = Callable[[Image], Image]


def places(image: Image) -> tuple[Image, Image]:
    """Each pixel's mm from the middle of the picture, across and along."""
    y, x = np.indices(image.shape[:2], np.float32) * MM_PER_PX
    return x - x.mean(), y - y.mean()


def speckle(image: Image, size_mm: float, seed: int = 0) -> Image:
    white = np.random.default_rng(seed).standard_normal(image.shape[:2], np.float32)
    smooth = cv2.GaussianBlur(white, (0, 0), size_mm / MM_PER_PX / 2)
    return (smooth / smooth.std())[..., None]


def wood(image: Image) -> Image:
    return cv2.blur(image[..., 2], (5, 5)) > 50


def where(shape: Callable[..., Image], look: Callable[[Image], object], on_belt: bool = False) -> Edit:
    def edit(image: Image) -> Image:
        mask = shape(*places(image)) & (on_belt | wood(image))
        return np.where(mask[..., None], look(image), image)

    return edit


def belt(look: Callable[[Image], object]) -> Edit:
    def edit(image: Image) -> Image:
        face = np.maximum.accumulate(wood(image), 1) & np.maximum.accumulate(wood(image)[:, ::-1], 1)[:, ::-1]
        return np.where(face[..., None], image, look(image))

    return edit


def flat(*bgr: int) -> Callable[[Image], object]:
    return lambda _: bgr


def oval(x: Image, y: Image) -> Image:
    return np.hypot(x / 35, y / 55) < 1


def band(_: Image, y: Image) -> Image:
    return abs(y) < 60


def blocks(image: Image, side_mm: float) -> Image:
    small = cv2.resize(
        image, None, fx=MM_PER_PX / side_mm, fy=MM_PER_PX / side_mm, interpolation=cv2.INTER_AREA
    )
    return cv2.resize(small, image.shape[1::-1], interpolation=cv2.INTER_NEAREST)


def on_white(edit: Edit) -> Edit:
    return lambda image: edit(belt(flat(232, 234, 236))(image))


MUST_STOP: dict[str, Edit] = {
    "break at 45 degrees": where(lambda x, y: abs(x - y + 3 * np.sin(x / 4)) < 2, flat(20, 22, 25)),
    "hairline split": where(lambda x, y: abs(x - 20 - 4 * np.sin(y / 70)) < 0.3, lambda i: i * 0.3),
    "split that shows a white belt": on_white(
        where(lambda x, y: abs(x + 15 - 5 * np.sin(y / 90)) < 2, flat(205, 208, 210))
    ),
    "break that shows a white belt": on_white(
        where(lambda x, y: abs(y - 4 * np.sin(x / 5)) < 2.5, flat(205, 208, 210))
    ),
    "saw cut": where(lambda x, y: (abs(y) < 1.5) & (x < 30), flat(30, 40, 55)),
    "row of drilled holes": where(lambda x, y: np.hypot(x % 24 - 12, y) < 7, flat(15, 18, 20)),
    "square hole": where(lambda x, y: (abs(x) < 32) & (abs(y) < 40), flat(18, 20, 16)),
    "waist": where(lambda x, y: abs(x) > 40 + abs(y) / 2, flat(18, 20, 16)),
    "grey bark": where(
        lambda x, y: x > 40 + (y / 45) ** 2, lambda i: (1 + 0.25 * speckle(i, 5)) * (105, 112, 118)
    ),
    "charred patch": where(oval, lambda i: (1 + 0.4 * speckle(i, 3)) * (22, 26, 32)),
    "red rot": where(oval, lambda i: i * (1 + 0.1 * speckle(i, 4)) * (0.35, 0.45, 0.7)),
    "white fungus": where(oval, lambda i: 0.2 * i + 175 + 14 * speckle(i, 3)),
    "mud": where(oval, lambda i: (1 + 0.1 * speckle(i, 9) + 0.05 * speckle(i, 1)) * (70, 92, 112)),
    "snow": where(oval, lambda i: (1 + 0.03 * speckle(i, 2)) * (245, 238, 232)),
    "heap of sawdust": where(oval, lambda i: (1 + 0.14 * speckle(i, 1.2)) * (140, 190, 220)),
    "masking tape": where(lambda x, y: abs(y - 0.3 * x) < 15, flat(160, 205, 222), on_belt=True),
    "bar code": where(oval, lambda i: 130 + 110 * np.sign(np.sin(places(i)[1] ** 2 / 40))[..., None]),
    "offcut": where(
        lambda x, y: (abs(x + y / 3) < 25) & (abs(y) < 70), lambda i: np.roll(i[::-1, ::-1], 60, 1) * 0.85
    ),
    "stuck rows": where(band, lambda i: i[len(i) // 2], on_belt=True),
    "coarse pixels": where(band, lambda i: blocks(i, 8), on_belt=True),
    "noise": where(band, lambda i: 0.3 * i + 90 + 45 * speckle(i, 0.6), on_belt=True),
    "drop on the lens": where(oval, lambda i: cv2.medianBlur(i, 35)),
    "strobe too bright": where(band, lambda i: i * 2.8, on_belt=True),
    "strobe missed": where(band, lambda i: i * 0.08, on_belt=True),
    "grey primer": where(band, lambda i: 0.1 * i + 150),
    "split beside the edge": where(lambda x, y: abs(x - 58 - np.sin(y / 40)) < 0.8, lambda i: i * 0.35),
    "forked split": where(lambda x, y: abs(abs(x) - y.clip(0) / 9) < 0.7, lambda i: i * 0.3),
    "split full of dust": where(
        lambda x, y: abs(x - y / 14) < 1.6, lambda i: i * (0.62 + 0.15 * speckle(i, 3))
    ),
    "long slanting break": where(lambda x, y: abs(x - 0.35 * y + np.sin(y)) < 0.9, flat(35, 50, 70)),
    "break with its halves out of line": lambda i: where(lambda x, y: abs(y - x / 5) < 0.7, flat(40, 55, 75))(
        where(lambda x, y: y > x / 5, lambda i: np.roll(i, 15, 1), on_belt=True)(i)
    ),
    "slot": where(lambda x, y: (abs(x) < 30) & (abs(y) < 6) | (np.hypot(x, y) < 30), flat(45, 60, 80)),
    "spots of mould": where(oval, lambda i: np.where(speckle(i, 2) > 0, i * (0.4, 0.33, 0.22), i * 0.8)),
    "steel strap": where(
        lambda x, y: abs(y) < 10, lambda i: 120 + 50 * np.cos(places(i)[1][..., None] / 4), on_belt=True
    ),
    "oil": where(oval, lambda i: 0.12 * i + 200 * (speckle(i, 6) > 1.6)),
    "crumpled film": where(band, lambda i: 0.35 * i + 110 + 70 * np.exp(-((3 * speckle(i, 12)) ** 2))),
    "rope": where(
        lambda x, y: abs(x - 25 * np.sin(y / 45)) < 9,
        lambda i: (1 + 0.2 * np.sin(sum(places(i))[..., None] / 1.5)) * (110, 160, 190),
    ),
    "half of the sensor dead": where(lambda x, y: (x > 0) & (abs(y) < 90), flat(0, 0, 0), on_belt=True),
}
MUST_NOT_MOVE: dict[str, Edit] = {
    "green lamp": lambda i: i * (0.75, 1, 0.7),
    "magenta lamp": lambda i: i * (1.1, 0.75, 1),
    "a third of the light": lambda i: i / 3,
    "steep tone curve": lambda i: 255 * (i / 255) ** 1.5,
    "flat tone curve": lambda i: 255 * (i / 255) ** 0.65,
    "vignette": lambda i: i * (1 - (places(i)[0][..., None] / 130) ** 2),
    "flicker": lambda i: i * (0.9 + 0.1 * np.sin(places(i)[1][..., None] / 12)),
    "sensor noise": lambda i: i + 6 * speckle(i, 0.3),
    "strong JPEG": lambda i: cv2.imdecode(cv2.imencode(".jpg", i, [cv2.IMWRITE_JPEG_QUALITY, 35])[1], 1),
    "grey camera": lambda i: i[..., [1, 1, 1]],
    "blue belt": belt(flat(170, 90, 30)),
    "green belt": belt(flat(70, 130, 40)),
    "chequer plate": belt(
        lambda i: 130 + 50 * np.sign(np.prod(np.sin(np.array(places(i)) / 3), 0))[..., None]
    ),
    "damp patch": where(oval, lambda i: i * (0.78, 0.84, 0.9)),
    "green dye line": where(lambda x, y: abs(x - 30) < 1.5, lambda i: i * (0.7, 0.8, 0.3)),
    "red chalk ring": where(lambda x, y: abs(np.hypot(x, y) - 45) < 1.5, lambda i: i * (0.5, 0.4, 0.95)),
    "sodium lamp": lambda i: i * (0.3, 0.8, 1.05),
    "five bits": lambda i: i // 8 * 8 + 4,
    "sharpened": lambda i: 2.0 * i - cv2.GaussianBlur(i, (0, 0), 2),
    "colour fringes": lambda i: np.dstack([np.roll(i[..., n], n - 1, 1) for n in range(3)]),
    "shadow of a beam": where(lambda x, y: abs(y + x / 3) < 40, lambda i: i * 0.72, on_belt=True),
    "red belt": belt(lambda i: (1 + 0.1 * speckle(i, 2)) * (45, 50, 150)),
    "wire mesh": belt(lambda i: 30 + 150 * (np.sin(np.array(places(i))).max(axis=0) > 0.8)[..., None]),
    "orange spray": lambda i: (
        i * (1 - np.exp(-((np.hypot(*places(i)) / 22) ** 2))[..., None] * (0.6, 0.3, 0))
    ),
}


def pieces(folder: Path, scale: Scale) -> Iterator[Image]:
    rows = round(LENGTH_MM / MM_PER_PX)
    for path in image_files([folder]):
        zoom = scale.xy / MM_PER_PX
        board = cv2.resize(read_image(path), None, fx=zoom[0], fy=zoom[1], interpolation=cv2.INTER_AREA)
        yield from (board[top : top + rows] for top in range(rows // 3, len(board) - rows, rows // 2))


def stopped(record: BoardRecord, _: BoardRecord) -> bool:
    kept = any(piece.start_mm < LENGTH_MM / 2 < piece.end_mm for piece in record.cut_plan)
    return record.grade in (REJECT, UNGRADED) and not kept


def unmoved(record: BoardRecord, plain: BoardRecord) -> bool:
    if record.grade in (plain.grade, UNGRADED):
        return record.grade == plain.grade
    by_knots_alone = all("knot ratio" in reason for reason in record.reasons + plain.reasons)
    return by_knots_alone and abs(record.indicators["knot_ratio"] - plain.indicators["knot_ratio"]) <= 0.03


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("boards", type=Path)
    parser.add_argument("--mm-per-px", type=Scale.parse, required=True)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--pieces", type=int, default=PIECES)
    args = parser.parse_args()
    inspector, rules = Inspector(Cascade(args.model)), default_rules()

    def inspect(image: Image) -> BoardRecord:
        pixels = np.ascontiguousarray(np.clip(image, 0, 255), np.uint8)
        return inspector.inspect_image(pixels, Scale(MM_PER_PX, MM_PER_PX), "y", rules, "")

    every = ((piece, inspect(piece)) for piece in pieces(args.boards, args.mm_per_px))
    passing = [pair for pair in every if pair[1].grade not in (REJECT, UNGRADED)]
    passing = passing[:: max(1, len(passing) // args.pieces)][: args.pieces]
    for edits, is_right in ((MUST_STOP, stopped), (MUST_NOT_MOVE, unmoved)):
        right = 0
        for name, edit in edits.items():
            records = [(inspect(edit(piece)), plain) for piece, plain in passing]
            wrong = [record for record, plain in records if not is_right(record, plain)]
            right += len(records) - len(wrong)
            if wrong:
                print(f"{name}: {len(wrong)} wrong, such as {wrong[0].grade}: {wrong[0].reasons[0]}")
        print(f"{is_right.__name__}: {right} of {len(edits) * len(passing)}")


if __name__ == "__main__":
    main()
