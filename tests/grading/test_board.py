"""Boards of several sides, and cut lists."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from knotline.grading import plan_search
from knotline.grading.board import assess
from knotline.grading.cut_list import CutList, Product
from knotline.grading.cutting import KeptPiece, plan_cuts, plan_value
from knotline.grading.measured_face import MeasuredFace, is_knot
from knotline.grading.rules import default_rules
from tests.grading.boards import board, defect, knot, rules_with
from tests.grading.general import LIMITS, faces_of, random_sides, rules_of, sure_grade

RULES = default_rules()


def test_the_table_holds_on_wide_sides_and_only_our_own_limits_on_narrow_ones():
    sides = {"top": [knot(300, 10)], "bottom": [knot(1500, 20)], "left": [knot(900, 28, left=5)], "right": []}
    verdict = assess(faces_of(sides, 2000), RULES).verdict
    assert verdict.reasons == ["bottom side: knot ratio 19.8% at 1,510 mm is over grade I's 15%"]
    assert (verdict.grade, verdict.decided_by.side, verdict.decided_by.at_mm) == ("II", "bottom", 1510)
    assert [gauge.side for gauge in verdict.gauges if gauge.key == "knot_ratio"] == ["top", "bottom"]
    assert verdict.indicators["knot_ratio"] == 20 / 101

    verdict, plan = assess(faces_of(sides | {"right": [defect("crack", 0, 600, 1, left=9)]}, 2000), RULES)
    assert verdict.reasons == ["right side: crack of 600.0 mm at 300 mm is over grade III's 500 mm"]
    assert plan[0].start_mm == 602


def test_a_defect_past_the_shortest_sides_tail_is_not_lost():
    faces = [
        MeasuredFace.of(1985, 100, [], "top"),
        MeasuredFace.of(2000, 100, [defect("decay", 1988, 12, 9)], "bottom"),
    ]
    assert assess(faces, RULES).plan == [KeptPiece(0, 1978, "I")]


@pytest.mark.parametrize(
    ("seen", "grade", "reason"),
    [
        ([(2000, "left")], "ungraded", "no wide side was seen"),
        ([(2000, "top"), (2000, None)], "I", "meets"),  # which way round the second lay is not known
    ],
)
def test_faces_that_give_no_plan(seen, grade, reason):
    verdict, plan = assess([MeasuredFace.of(length, 100, [], side) for length, side in seen], RULES)
    assert (verdict.grade, verdict.reasons[0][: len(reason)], plan) == (grade, reason, [])


def test_stock_of_one_length_is_cut_to_it():
    rules = rules_with(
        ("shortest_mm = 300", "shortest_mm = 1200"), ("longest_mm = 6500", "longest_mm = 1200")
    )
    assert plan_cuts(board(length=2500), rules) == [KeptPiece(0, 1200, "I"), KeptPiece(1204, 2404, "I")]


def test_a_product_is_cut_until_its_quantity_is_met():
    stud = Product(name="stud", grade="II", length_mm=1203, price=5, quantity=3, kicker=2)
    cut_list = CutList(products=[stud], end_trim_mm=15, stock_kicker=9)
    plans = [plan_cuts(board(length=4000.4), RULES, cut_list=cut_list.after({"stud": n})) for n in (0, 2, 3)]
    assert [Counter(piece.kicker for piece in plan)[2] for plan in plans] == [3, 1, 0]
    assert plans[0][0] == KeptPiece(15, 1218, "I", "stud", 2)
    assert plans[2] == [KeptPiece(15, 3985.4, "I", None, 9)]


def test_a_product_of_an_unknown_grade_is_named_and_not_cut():
    cut_list = CutList(products=[Product(name="stud", grade="C24", length_mm=1200, price=5)])
    assert cut_list.faults(RULES) == ['stud: "C24" is not a grade; name one of I, II, III']
    assert plan_cuts(board(), RULES, cut_list=cut_list) == plan_cuts(board(), RULES)


def random_job(seed):
    chance = random.Random(seed)
    length = chance.randint(60, 150)
    cutting = {
        "shortest_mm": chance.choice([20, 36]),
        "longest_mm": chance.choice([36, 60, 500]),
        "kerf_mm": chance.choice([0, 4]),
        "joint_cost": chance.choice([0, 0.02]),
        "knot_clearance": chance.choice([0, 0, 1]),
        "end_trim_mm": chance.choice([0, 0, 7]),
        "grid_mm": chance.choice([10, 15]),
    }
    settings = "[cutting]\n" + "".join(f"{key} = {value}\n" for key, value in cutting.items())
    products = []
    for n in range(chance.randint(0, 3)):
        shortest, per = chance.randint(15, 50), chance.choice(["piece", "metre"])
        products.append(
            Product(
                name=f"p{n}",
                grade=chance.choice("AB"),
                length_mm=shortest,
                longest_mm=chance.choice([None, shortest + chance.randint(1, 40)]),
                price=chance.uniform(1, 8) * (0.03 if per == "piece" else 1),
                per=per,
                quantity=chance.choice([None, 0, 1, 1, 2]),
            )
        )
    rules = rules_of(*chance.sample(LIMITS, 3), more=settings)
    return random_sides(chance, length, 2), length, rules, {"moisture": chance.randint(9, 15)}, products


def best_value(sides, length, rules, numbers, products):
    """Tries every piece at every mm, as everything that it could be sold as."""
    saw = rules.cutting
    kerf, trim, grid = int(saw.kerf_mm), int(saw.end_trim_mm), int(saw.grid_mm)
    knots = [d for defects in sides.values() for d in defects if is_knot(d.kind)]
    exact = {each for p in products if p.quantity != 0 for each in (p.length_mm, p.longest_mm)}
    if saw.longest_mm - saw.shortest_mm < grid:
        exact |= {saw.shortest_mm, saw.longest_mm}

    def clear(first):
        zones = ((*d.along_mm, d.size_mm * saw.knot_clearance) for d in knots)
        return all(first + kerf <= start - by or first >= end + by for start, end, by in zones)

    def on_grid(first):
        return (first + kerf // 2) % grid == 0 and 0 < first < length - kerf

    @cache
    def pieces_from(start):
        if not (start == 0 or clear(start - kerf)):
            return []
        found = []
        for end in range(start + 15, length - trim + 1):
            gridded = (start == trim or on_grid(start - kerf)) and (end == length - trim or on_grid(end))
            if (gridded or end - start in exact) and (end == length or clear(end)):
                found.append((end, sure_grade(sides, start, end, rules, numbers)))
        return [(end, grade) for end, grade in found if grade != "reject"]

    @cache
    def best(start, left):
        if start >= length:
            return 0
        values = [best(start + 1, left)]
        for end, grade in pieces_from(start):
            size = end - start
            if saw.shortest_mm <= size <= saw.longest_mm:
                values.append({"A": 3, "B": 2}[grade] * size / 1000 - saw.joint_cost + best(end + kerf, left))
            for n, p in enumerate(products):
                if left[n] != 0 and grade <= p.grade and p.length_mm <= size <= (p.longest_mm or p.length_mm):
                    rest = (*left[:n], left[n] and left[n] - 1, *left[n + 1 :])
                    values.append(p.price * (size / 1000 if p.per == "metre" else 1) + best(end + kerf, rest))
        return max(values)

    return best(trim, tuple(product.quantity for product in products))


@pytest.mark.parametrize("seed", range(80))
def test_the_plan_is_the_best_of_all_and_holds_on_every_side(seed, monkeypatch):
    sides, length, rules, numbers, products = job = random_job(seed)
    cut_list = CutList(products=products)
    best = assess(faces_of(sides, length), rules, numbers=numbers, cut_list=cut_list).plan
    assert plan_value(best, rules, cut_list) == pytest.approx(best_value(*job), abs=1e-7)

    monkeypatch.setattr(plan_search, "MOST_WEIGHED", 0)
    for plan in best, assess(faces_of(sides, length), rules, numbers=numbers, cut_list=cut_list).plan:
        assert all(
            second.start_mm - first.end_mm >= rules.cutting.kerf_mm for first, second in pairwise(plan)
        )
        assert all(p.grade == sure_grade(sides, p.start_mm, p.end_mm, rules, numbers) for p in plan)
        for product in products:
            sizes = [p.end_mm - p.start_mm for p in plan if p.product == product.name]
            assert product.quantity is None or len(sizes) <= product.quantity
            assert all(
                product.length_mm <= size <= (product.longest_mm or product.length_mm) for size in sizes
            )
