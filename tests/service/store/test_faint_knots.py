"""Faint knots keep their place, and their say in `borderline`, whatever is done to a board."""

import numpy as np
import pytest

from knotline.grading.rules import default_rules
from knotline.grading.types import Detection, Scale
from knotline.service.inspection import Inspector
from knotline.service.inspection.face_grade import regraded
from knotline.service.records import FaintKnot, View
from knotline.service.store.types import NewCorrection
from tests.stand_ins import GivenDefects, painted_board

RULES, PICTURE = default_rules(), painted_board(2000)
CORNERS_PX = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * 30.0 + np.array([150, 500])


def face(view, scale, *outlines_px):
    finder = GivenDefects(Detection("live_knot", 0.9, each) for each in outlines_px)
    record = Inspector(finder).inspect_image(PICTURE, scale, "y", RULES, "", view=view)
    return record.model_copy(update={"external_id": "7"})


def test_a_faint_knot_on_a_reversed_and_stretched_side(opened, folder):
    store, view = opened(folder, None), View("bottom", reversed=True)
    true, short = Scale(0.5, 0.5), Scale(0.5, 0.495)
    bottom = face(view, short, CORNERS_PX + np.array([0, 100]), CORNERS_PX)
    knot, faint = bottom.defects
    bottom = bottom.model_copy(update={"defects": [knot], "faint_knots": [FaintKnot(**dict(faint))]})
    bottom = regraded(bottom, RULES, ["live_knot", "knot_void", "crack"], alone=True)
    for each in (face(View("top"), true), bottom):
        store.add(each, None, RULES)
    store.correct(bottom.id, NewCorrection(type="other_kind", defect=0, kind="dead_knot"), who="qa")

    shown = store.get(bottom.id)
    [exported] = [each for each in store.export_records() if each.id == bottom.id]
    [as_measured] = face(view, true, CORNERS_PX).defects
    assert exported.faint_knots == shown.faint_knots
    assert shown.faint_knots[0].along_mm == pytest.approx(as_measured.along_mm, abs=0.5)
    assert (shown.grade, shown.borderline) == ("I", True)
    assert sum("with faint knots" in note for note in shown.notes) == 1
    assert store.verify().ok
