import numpy as np
import pytest

from knotline.grading.types import Detection
from knotline.service.evaluation.ranking import Ranking
from knotline.service.evaluation.tally import NOTHING, Tally, paired
from knotline.service.records import DefectRecord


def square(kind, left, side):
    outline = [(left, 0), (left + side, 0), (left + side, side), (left, side)]
    sizes = {
        "size_mm": side,
        "width_mm": side,
        "area_mm2": side**2,
        "along_mm": (0, side),
        "across_mm": (0, side),
    }
    return DefectRecord(kind=kind, score=1, box_px=(left, 0, left + side, side), outline_px=outline, **sizes)


def test_figures_of_a_case_worked_by_hand():
    truth = [square("live_knot", 0, 10), square("dead_knot", 100, 10), square("dead_knot", 200, 10)]
    found = [square("live_knot", 0, 11), square("resin", 100, 10), square("resin", 300, 10)]
    tally = Tally()
    tally.add(paired(truth, found))
    assert tally.kinds["dead_knot", NOTHING] == tally.kinds["dead_knot", "resin"] == 1
    assert tally.figures == pytest.approx(
        {
            "labelled": 3,
            "miss_rate": 1 / 3,
            "false_rate": 1 / 3,
            "knot_miss_rate": 2 / 3,
            "miou": (100 / 121 + 0) / 2,
            "boundary_iou": (51 / 85 + 0) / 2,  # rings of 64 and 72 px², which share 51
            "size_error": 0.05,
            "size_bias": 0.05,
            "knot_width_shortfall_p90": 10 / 11 - 1,
        },
        abs=1e-3,
    )


def test_a_surer_false_box_halves_the_precision():
    def box(left, score):
        return Detection("crack", score, np.array([[left, 0], [left + 9, 9]], float))

    ranking = Ranking(["live_knot", "crack"])
    ranking.add([box(0, 1)], [box(50, 0.9), box(0, 0.8)])
    assert {kind: table.mean() for kind, table in ranking.precisions.items()} == {"crack": pytest.approx(0.5)}

    # The surface map may add a kind that neither the labels nor the model know.
    ranking = Ranking(["crack"])
    ranking.add([box(0, 1)], [box(0, 0.8), Detection("wane", 0.9, box(50, 1).outline_px)])
    assert {kind: table.mean() for kind, table in ranking.precisions.items()} == {"crack": pytest.approx(1)}
