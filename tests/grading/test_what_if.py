from dataclasses import replace

import pytest

from knotline.grading.cutting import kept_length_mm, plan_cuts
from knotline.grading.grades import grade_all
from knotline.grading.rules import default_rules
from knotline.grading.what_if import GradedBoard, what_if
from tests.grading.boards import board, knot, rules_with

RULES = default_rules()
TIGHTER = rules_with(("knot_ratio = 0.35", "knot_ratio = 0.28"))


def stored(key, *faces):
    kept_mm = min(kept_length_mm(plan_cuts(face, RULES)) for face in faces)
    return GradedBoard(key, RULES.worst(grade_all(faces, RULES)), [face.pack() for face in faces], kept_mm)


BOARDS = [
    stored("clear", board()),
    stored("knotty", board(knot(1000, 30))),
    stored("two faces", board(), board(knot(1000, 30))),
    stored("bad", board(knot(1000, 40))),
    GradedBoard("unseen", "ungraded", [board().pack(), None], 0),
]


def test_the_table_the_moves_and_the_yields():
    result = what_if(iter(BOARDS), TIGHTER)
    assert result.boards == 5
    assert result.changes == {("I", "I"): 1, ("III", "reject"): 2, ("reject",) * 2: 1, ("ungraded",) * 2: 1}
    assert result.moved == [("knotty", "III", "reject"), ("two faces", "III", "reject")]
    assert (result.yield_before, result.yield_after) == (0.75, 0.25)
    assert result.cut_sample == 4
    assert result.cut_yield_after == pytest.approx((2000 + 1766 + 1766 + 1696) / 8000)
    assert result.cut_yield_before > result.cut_yield_after


def test_the_same_rules_change_nothing_over_many_batches():
    result = what_if(BOARDS * 500, RULES, cut_sample=5)
    assert (result.boards, result.moved_count, result.cut_sample) == (2500, 0, 5)
    assert result.yield_after == result.yield_before
    assert result.cut_yield_after == pytest.approx(result.cut_yield_before)


def test_the_list_of_moves_is_capped_but_all_are_counted():
    result = what_if(BOARDS * 10, TIGHTER, most_moved=3, cut_sample=0)
    assert (len(result.moved), result.moved_count, result.cut_yield_after) == (3, 20, None)


def test_no_rule_set_grades_a_board_whose_sides_differ_in_length():
    sides = replace(board(), side="top"), replace(board(length=1900), side="bottom")
    unequal = GradedBoard("unequal", "ungraded", [side.pack() for side in sides], 0)
    assert what_if([unequal], RULES).changes == {("ungraded", "ungraded"): 1}


def test_no_boards_have_no_yield():
    assert what_if([], RULES).yield_after is None
