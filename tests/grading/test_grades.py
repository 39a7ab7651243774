from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knotline.grading.grades import grade_all, grade_board
from knotline.grading.measured_face import MeasuredFace
from knotline.grading.rules import default_rules
from tests.grading.boards import STRICT, board, defect, defects_on, knot, rules_with, slow_grade

RULES = default_rules()


def specks(count):
    return [defect("resin", 500 + 5 * n, 2, 2) for n in range(count)]


@pytest.mark.parametrize(
    ("defects", "grade"),
    [
        ([], "I"),
        ([knot(500, 15)], "I"),  # limits are included
        ([knot(500, 15.01)], "II"),
        ([knot(500, 5.1), knot(520, 4.7), knot(540, 5.2)], "I"),  # also where floats would not add up
        ([knot(500, 35)], "III"),
        ([knot(500, 35.01)], "reject"),
        ([knot(500, 10), knot(660, 10)], "II"),  # both touch one window
        ([knot(500, 10), knot(660.01, 10)], "I"),
        ([knot(500, 14), knot(510, 10, left=52, part_of=0)], "I"),  # outlines that touch are one knot
        ([knot(500, 14), knot(510, 10, left=60, part_of=0)], "II"),  # as wide as they are together
        ([defect("spike_knot", 500, 10, 30)], "III"),  # a mill's own kind of knot
        ([defect("blue_stain", 0, 400, 20, area=4000)], "I"),  # 2% of the face
        ([defect("blue_stain", 0, 400, 20, area=4001)], "II"),
        (specks(4), "I"),  # 2.7 in 100 cm²
        (specks(5), "II"),
        (specks(23), "reject"),
        ([*specks(4), defect("resin", 600, 3, 2)], "I"),  # 3 mm is not small
        ([*specks(4), defect("crack", 200, 400, 1.9)], "II"),  # a narrow crack is, at any length
        ([*specks(4), defect("crack", 200, 400, 2)], "I"),
        ([*specks(4), defect("mineral_streak", 200, 400, 2.9)], "II"),
        ([defect("crack", 100, 500, 1)], "I"),
        ([defect("crack", 100, 501, 1)], "reject"),
    ],
)
def test_the_default_rule(defects, grade):
    assert grade_board(board(*defects), RULES).grade == grade


@pytest.mark.parametrize(
    ("defects", "reasons"),
    [
        ([], ["meets every limit of grade I"]),
        ([knot(1230.9, 18.2)], ["knot ratio 18.2% at 1,240 mm is over grade I's 15%"]),
        ([knot(500, 15.02)], ["knot ratio 15.02% at 508 mm is over grade I's 15%"]),
        ([defect("crack", 100, 600, 3)], ["crack of 600.0 mm at 400 mm is over grade III's 500 mm"]),
        (
            [defect("marrow", 0, 1000, 12), *specks(6)],
            [
                "defect area ratio 3.0% is over grade I's 2%",
                "small defect density 4.0 per 100 cm² at 514 mm is over grade I's 3 per 100 cm²",
            ],
        ),
    ],
)
def test_reasons_say_what_cost_the_next_grade(defects, reasons):
    assert grade_board(board(*defects), RULES).reasons == reasons


@pytest.mark.parametrize(
    ("found", "reason"),
    [
        (defect("knot_void", 500, 4, 4), "knot void of 4.0 mm at 502 mm is not allowed in grade I"),
        (knot(500, 6, left=92), "an edge knot of 6.0% of the width at 503 mm is over grade I's 5%"),
        (knot(500, 16), "a knot of 16.0 mm at 508 mm is over grade II's 15 mm"),
        (knot(500, 6, left=80), "meets every limit of grade I"),
    ],
)
def test_a_mills_own_limits(found, reason):
    assert grade_board(board(found), rules_with(*STRICT)).reasons == [reason]


def test_knots_can_be_sized_by_their_circle():
    long_knot = board(defect("live_knot", 500, 30, 10))
    assert grade_board(long_knot, RULES).grade == "I"
    assert grade_board(long_knot, rules_with(('knot_size = "width"', 'knot_size = "circle"'))).grade == "III"


@pytest.mark.parametrize(
    ("defects", "doubts"),
    [
        ([knot(500, 14.5)], ["knot ratio 14.5% at 507 mm is within measuring error of grade I's 15%"]),
        ([knot(500, 15.4)], []),  # it can only be better than its grade
        # The second knot begins 4 mm after the window that holds the first.
        (
            [knot(500, 10), knot(664, 10)],
            ["knot ratio 10.0% at 505 mm is within measuring error of grade I's 15%"],
        ),
        ([knot(500, 10), knot(670, 10)], []),
        ([knot(500, 20)], []),
        ([knot(500, 15.4), defect("crack", 0, 900, 3)], []),  # rejected either way
    ],
)
def test_borderline_only_where_the_true_grade_may_be_lower(defects, doubts):
    assert grade_board(board(*defects), RULES).doubts == doubts


@pytest.mark.parametrize(
    ("faint_at_mm", "doubts"),
    [
        (560, ["with faint knots and measuring error, knot ratio 18.4% at 535 mm is over grade I's 15%"]),
        (900, []),
    ],
)
def test_a_faint_knot_raises_a_doubt_and_leaves_the_grade(faint_at_mm, doubts):
    face = board(knot(500, 10))
    verdict = grade_board(replace(face, faint_knots=[knot(faint_at_mm, 6)]), RULES)
    assert (verdict.grade, verdict.indicators["knot_ratio"], verdict.doubts) == ("I", 0.1, doubts)


def test_the_worst_window_is_centred_on_its_knots_and_stays_on_the_board():
    assert grade_board(board(knot(100, 5), knot(900, 10), knot(990, 10)), RULES).knot_window_mm == (875, 1025)
    assert grade_board(board(knot(1980, 10)), RULES).knot_window_mm == (1850, 2000)
    assert grade_board(board(), RULES).knot_window_mm is None


@given(st.lists(st.integers(50, 600).flatmap(lambda n: st.tuples(st.just(n), defects_on(n))), max_size=8))
def test_a_batch_of_packed_boards_grades_as_the_slow_rule_does(made):
    boards = [MeasuredFace.unpack(board(*defects, length=length).pack()) for length, defects in made]
    for rules in (RULES, rules_with(*STRICT)):
        expected = [slow_grade(defects, 0, length, rules) for length, defects in made]
        assert grade_all(boards, rules) == expected
        assert [grade_board(one, rules).grade for one in boards] == expected


def test_format_1_of_the_packed_board_stays_readable():
    packed = bytes.fromhex(
        "01 400d0300 10270000 0900 646561645f6b6e6f74"
        "00 01 50c30000 20cb0000 88130000 581b0000 d0070000 d0070000 204e0000"
    )
    assert MeasuredFace.unpack(packed).pack() == board(knot(500, 20)).pack()
    assert grade_all([MeasuredFace.unpack(packed)], RULES) == ["II"]
    with pytest.raises(ValueError, match="format 3"):
        MeasuredFace.unpack(b"\x03" + packed[1:])
