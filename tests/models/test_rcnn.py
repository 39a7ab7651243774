"""The bundled R-CNN, on rendered boards."""

import cv2
import numpy as np
import pytest

from knotline.grading.rules import default_rules
from knotline.hardware.sim.wood import render_board
from knotline.models.boxes import overlaps
from knotline.models.folder import ModelError
from knotline.models.rcnn.finder import Rcnn
from knotline.service.inspection import Inspector
from tests.models.test_cascade import SCALE, knot_boxes, scanned


@pytest.fixture(scope="module")
def rcnn():
    return Rcnn(None)


@pytest.fixture(scope="module")
def board():
    return render_board(1001, SCALE, length_mm=900, width_mm=120, quality=0.2)


@pytest.mark.parametrize(("runtime", "head_px"), [("openvino", 0), ("onnxruntime-cpu", 240)])
def test_each_knot_is_found_once(board, runtime, head_px):
    image = cv2.copyMakeBorder(board.image, head_px, 0, 200, 40, cv2.BORDER_CONSTANT)
    truth = knot_boxes(board.defects) + np.array([200, head_px, 200, head_px])
    truth = truth[truth[:, 2] - truth[:, 0] > 5 / SCALE.x]
    overlap = overlaps(truth, knot_boxes(scanned(Rcnn(None, runtime=runtime), image)))
    assert len(truth) >= 4
    assert (overlap > 0.1).sum(axis=1).tolist() == [1] * len(truth)
    assert overlap.max(axis=1).min() > 0.5


def crowd(board, rows, columns):
    """Copies of one of the board's knots, 36 mm apart."""
    x0, y0, x1, y1 = knot_boxes(board.defects)[3].astype(int)
    margin = (x1 - x0) // 3
    patch = board.image[y0 - margin : y1 + margin, max(x0 - margin, 0) : x1 + margin]
    patch = cv2.resize(patch, (72, 72), interpolation=cv2.INTER_AREA)
    # Blended into clear wood, or the surface map would not take the picture for a board.
    inside = (6 - np.hypot(*np.indices((72, 72)) - 35.5) / 5).clip(0, 1)[..., None]
    darkening = np.pad(inside * (patch / np.median(patch[0], axis=0) - 1), ((36, 36), (36, 36), (0, 0)))
    shade = np.tile(1 + darkening, (rows, columns, 1))
    face = render_board(1003, SCALE, length_mm=150, width_mm=36 * columns + 20, quality=1).image.astype(float)
    face[12 : 12 + len(shade), 40 : 40 + shade.shape[1]] *= shade
    return cv2.copyMakeBorder(face.clip(0, 255).astype(np.uint8), 0, 0, 60, 60, cv2.BORDER_CONSTANT)


def test_forty_knots_in_one_stretch_are_not_too_many(rcnn, board):
    assert len(scanned(rcnn, crowd(board, 4, 10))) == pytest.approx(40, abs=2)


def test_a_crowded_stretch_is_refused(rcnn, board):
    with pytest.raises(ModelError, match="48 defects or more"):
        scanned(rcnn, crowd(board, 4, 15))


def test_the_surface_map_stops_a_board_that_is_covered(rcnn):
    board = render_board(1001, SCALE, length_mm=400, width_mm=120, quality=0.9).image
    board = cv2.copyMakeBorder(board, 0, 0, 60, 60, cv2.BORDER_CONSTANT)
    covered = cv2.rectangle(board.copy(), (180, 600), (420, 900), (190, 110, 40), -1)
    clean, stopped = (
        Inspector(rcnn).inspect_image(image, SCALE, "y", default_rules(), "") for image in (board, covered)
    )
    assert (clean.grade, clean.unreadable) == ("I", [])
    assert (stopped.grade, len(stopped.unreadable)) == ("ungraded", 1)
