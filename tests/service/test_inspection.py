import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knotline.grading.grades import grade_all
from knotline.grading.rules import RuleSet, default_rules
from knotline.grading.surface import Surface
from knotline.grading.types import Detection, Scale
from knotline.models.folder import ModelError
from knotline.service.evaluation.given import Given
from knotline.service.inspection import Inspector
from knotline.service.inspection.scale import BoardWidth
from knotline.service.records import BoardRecord
from tests.stand_ins import (
    BELT_BGR,
    DarkBlobFinder,
    GivenDefects,
    painted_board,
)

SCALE = Scale(0.5, 0.5)
RULES = default_rules()
KNOTS = [(200, 50, 30), (500, 110, 10)]
BOARD = painted_board(knots=KNOTS)
BOARD.flags.writeable = False


def inspect(image, scale=SCALE, along="y", finder=None, rules=RULES):
    return Inspector(finder or DarkBlobFinder()).inspect_image(image, scale, along, rules, "board")


def turned(image, degrees):
    image = cv2.copyMakeBorder(image, 60, 60, 360, 360, cv2.BORDER_CONSTANT, value=BELT_BGR)
    height, width = image.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    return cv2.warpAffine(image, turn, (width, height), flags=cv2.INTER_CUBIC, borderValue=BELT_BGR)


def edited(rows, columns, value):
    image = BOARD.copy()
    image[rows, columns] = value(image[rows, columns]) if callable(value) else value
    return image


def test_a_boards_record():
    record = inspect(BOARD)
    assert (record.grade, record.length_mm, record.width_mm, record.whole) == ("II", 600, 150, True)
    assert record.reasons == ["knot ratio 20.0% at 200 mm is over grade I's 15%"]
    assert [defect.box_px for defect in record.defects] == [(110, 410, 170, 470), (250, 1030, 270, 1050)]
    assert record.defects[0].across_mm == (35, 65)
    assert np.allclose(record.knot_window.outline_px, [(40, 290), (340, 290), (340, 590), (40, 590)], atol=1)
    assert (record.rules_hash, record.model_hash) == (RULES.hash, "dark-blobs")
    stored = BoardRecord.model_validate_json(record.model_dump_json())
    assert stored == record
    assert grade_all([stored.measured()], RULES) == ["II"]


def test_a_board_along_x_has_the_same_sizes_and_its_own_pixels():
    scale = Scale(0.3, 0.7)
    upright = painted_board(knots=KNOTS, scale=scale)
    first, second = inspect(upright, scale, None), inspect(cv2.transpose(upright), Scale(0.7, 0.3), None)
    assert (first.along, second.along) == ("y", "x")
    assert (second.indicators, second.width_mm) == (first.indicators, first.width_mm)
    assert first.indicators["knot_ratio"] == pytest.approx(0.2, abs=0.002)
    assert second.defects[0].outline_px == [(y, x) for x, y in first.defects[0].outline_px]
    assert (second.image_px, second.mm_per_px) == (first.image_px[::-1], (0.7, 0.3))


@pytest.mark.parametrize("frame", [BOARD[300:620], BOARD[300:580, 40:-40]], ids=["on belt", "all wood"])
def test_in_a_nearly_square_frame_the_board_shows_its_direction(frame):
    assert inspect(frame, along=None).along == "y"
    assert inspect(cv2.transpose(frame), along=None).along == "x"


def test_a_model_that_fails_leaves_the_picture_ungraded():
    def fail(*_):
        raise ModelError("the GPU is gone")

    finder = GivenDefects()
    finder.detect = fail
    assert inspect(BOARD, finder=finder).reasons == ["the model failed: the GPU is gone"]


@settings(max_examples=10)
@given(st.lists(st.integers(0, len(BOARD)), max_size=12))
def test_the_record_does_not_depend_on_how_rows_arrive(splits):
    scan = Inspector(DarkBlobFinder()).begin(SCALE)
    for rows in np.split(BOARD, sorted(splits)):
        scan.feed(rows)
    whole = inspect(BOARD)
    assert scan.finish(RULES, source="board", id=whole.id) == whole


@pytest.mark.parametrize("degrees", [0.7, -3, 12, -30])
def test_a_skewed_board_is_measured_in_its_own_axes(degrees):
    record = inspect(turned(BOARD, degrees))
    assert record.grade == "II"
    assert record.width_mm == pytest.approx(150, abs=1)
    assert record.length_mm == pytest.approx(600, abs=1.5)
    assert record.defects[0].along_mm == pytest.approx((185, 215), abs=1.5)
    assert record.defects[0].across_mm == pytest.approx((35, 65), abs=1)


def test_a_skewed_stretch_that_runs_off_the_picture():
    record = inspect(turned(BOARD, 8)[300:800])
    assert (record.grade, record.width_mm) == ("II", pytest.approx(150, abs=1))
    assert record.length_mm == pytest.approx(250 / np.cos(np.radians(8)), abs=2)


@pytest.mark.parametrize(
    ("rows", "columns", "sides"),
    [
        (slice(40, -40), slice(40, -40), "both ends and both edges"),
        (slice(100, None), slice(None), "its head"),
        (slice(None), slice(None, -40), "its right edge"),
    ],
)
def test_a_file_is_graded_as_shown_but_the_line_wants_all_of_a_board(rows, columns, sides):
    record = inspect(BOARD[rows, columns])
    assert (record.grade, record.width_mm, record.whole) == ("II", 150, False)
    assert record.notes == [f"the board runs off the picture at {sides}, and is graded as shown"]

    scan = Inspector(DarkBlobFinder()).begin(SCALE)
    scan.feed(BOARD[rows, columns])
    record = scan.finish(RULES, source="line", whole=True)
    assert (record.grade, record.reasons) == ("ungraded", [f"the board runs off the picture at {sides}"])


def test_the_lines_problems_leave_a_board_ungraded_with_its_defects():
    scan = Inspector(DarkBlobFinder()).begin(SCALE)
    assert scan.finish(RULES, source="line").reasons == ["no picture was taken"]
    scan.feed(BOARD)
    record = scan.finish(RULES, source="line", problems=["a frame was lost"])
    assert (record.grade, record.reasons, len(record.defects)) == ("ungraded", ["a frame was lost"], 2)
    assert (record.cut_plan, record.indicators, record.measured()) == ([], {}, None)


@pytest.mark.parametrize("rows", [10, 60, len(BOARD) // 2])
def test_a_picture_that_a_problem_ended_early_is_not_blamed_for_what_it_lacks(rows):
    scan = Inspector(DarkBlobFinder()).begin(SCALE)
    scan.feed(BOARD[:rows])
    assert scan.finish(RULES, source="line", problems=["blur"], whole=True).reasons == ["blur"]


def square(left, top, right, bottom, kind="knot_void"):
    return Detection(kind, 0.9, np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float))


@pytest.mark.parametrize("top", [40, 600])
def test_a_black_void_at_an_edge_or_corner_is_face_and_a_mark_on_the_belt_is_not(top):
    image = edited(slice(top, top + 60), slice(40, 130), BELT_BGR)
    record = inspect(image, finder=GivenDefects([square(40, top, 130, top + 60), square(5, 300, 35, 330)]))
    assert (record.grade, record.width_mm, record.length_mm) == ("III", 150, 600)
    assert [defect.width_mm for defect in record.defects] == [45]


@pytest.mark.parametrize(
    ("rows", "columns", "depth_mm"),
    [
        (slice(600, 640), slice(40, 240), 100),  # a notch
        (slice(300, 1100), slice(190, 340), 75),  # half of the width, for most of the length
        (slice(40, 440), slice(40, 100), 30),  # a corner
    ],
)
def test_missing_wood_is_wane_and_no_piece_keeps_it(rows, columns, depth_mm):
    record = inspect(edited(rows, columns, BELT_BGR), finder=GivenDefects())
    assert (record.grade, record.width_mm, record.length_mm) == ("reject", 150, 600)
    assert [(d.kind, d.reach_mm) for d in record.defects] == [("wane", pytest.approx(depth_mm, abs=1.5))]
    middle_mm = (rows.start + rows.stop) / 4 - 20
    assert not any(piece.start_mm < middle_mm < piece.end_mm for piece in record.cut_plan)


@pytest.mark.parametrize("along", ["y", "x", None])
@pytest.mark.parametrize("belt_px", [0, 500])
def test_a_boards_width_stands_in_for_the_scale(along, belt_px):
    image = cv2.copyMakeBorder(BOARD, 0, 0, belt_px, 0, cv2.BORDER_CONSTANT, value=BELT_BGR)
    record = inspect(cv2.transpose(image) if along == "x" else image, BoardWidth(120), along)
    assert record.mm_per_px == pytest.approx((0.4, 0.4), rel=0.003)
    assert (record.width_mm, record.length_mm) == pytest.approx((120, 480), abs=1.5)
    assert record.defects[0].width_mm == pytest.approx(24, abs=0.3)


def test_a_board_split_from_end_to_end_is_one_rejected_board():
    image = edited(slice(None), slice(200, 206), BELT_BGR)
    record = inspect(image, finder=GivenDefects([square(200, 40, 206, 1240, "crack")]))
    assert (record.grade, record.width_mm) == ("reject", 150)


def beside(first, second, gap_mm):
    return np.hstack([first[:, :-40], first[:, : gap_mm * 2], second[:, 40:]])


BAD_PICTURES = {
    "black": (np.zeros_like(BOARD), "no board"),
    "one pixel": (BOARD[:1, :1], "check the scale"),
    "one row": (BOARD[500:501], "no board"),
    "sliver": (BOARD[:100], "only 30 mm"),
    "one frame black": (edited(slice(600, 880), slice(None), 0), "wide gap"),
    "two side by side": (beside(BOARD, BOARD, 15), "2 boards"),
    "two end to end": (np.vstack([BOARD, BOARD]), "2 boards"),
    "crosswise": (cv2.transpose(BOARD), "set along to x"),
}


@pytest.mark.parametrize("name", BAD_PICTURES)
def test_a_board_not_properly_seen_is_ungraded_with_the_cause(name):
    image, cause = BAD_PICTURES[name]
    record = inspect(np.ascontiguousarray(image), finder=GivenDefects())
    assert (record.grade, len(record.reasons)) == ("ungraded", 1)
    assert cause in record.reasons[0]


@pytest.mark.parametrize(
    ("mm_per_px", "cause"),
    [(5, "too coarse"), (1e300, "too coarse"), (0.03, "check the scale"), (1e-300, "check the scale")],
)
def test_a_scale_that_cannot_be_right_never_reaches_the_models(mm_per_px, cause):
    finder = DarkBlobFinder()
    finder.scan = None
    record = inspect(BOARD, Scale(mm_per_px, mm_per_px), finder=finder)
    assert record.grade == "ungraded"
    assert cause in record.reasons[0]


def test_a_board_wider_than_any_lamina_blames_the_scale():
    record = inspect(painted_board(1000, 500), Scale(1, 1))
    assert record.reasons == ["the board measures 1,000.0 mm across, outside 30 to 700 mm: check the scale"]


def test_a_limit_that_the_model_cannot_check_passes_no_board():
    text = RULES.text.replace("format = 1", 'format = 1\nown_kinds = ["burn"]')
    rules = RuleSet.parse(text.replace("[every_grade]", '[every_grade]\nforbid = ["burn"]'))
    assert inspect(BOARD, rules=rules).reasons == [
        "the rule set limits burn, which this model does not detect"
    ]


def test_a_board_that_waits_for_a_number_keeps_its_measurements():
    rules = RuleSet.parse(f'{RULES.text}[[limit]]\nnumber = "moisture"\nmax = 15')
    record = inspect(BOARD, rules=rules)
    assert (record.grade, record.cut_plan) == ("ungraded", [])
    assert grade_all([record.measured()], rules, numbers=[{"moisture": 12}]) == [inspect(BOARD).grade]


def test_a_model_that_knows_no_knots_passes_no_board():
    finder = GivenDefects()
    finder.kinds = ("crack", "resin")
    assert inspect(BOARD, finder=finder).reasons == [
        "the rule set limits knots, which this model does not detect"
    ]


def test_a_scan_is_measured_in_pixels_and_graded_at_a_corrected_scale():
    scan = Inspector(DarkBlobFinder()).begin(Scale(0.5, 0.5))
    scan.feed(painted_board(600, 150, [(200, 75, 30)])[:, :-60])
    size = scan.measure()
    assert (size.length_px, size.width_px) == pytest.approx((1200, 280), abs=3)
    assert size.ends_seen and not size.edges_seen
    scan.rescale(Scale(0.52, 0.52))
    record = scan.finish(default_rules(), source="")
    assert (record.length_mm, record.defects[0].size_mm) == pytest.approx((624, 31.2), abs=1.5)


@pytest.mark.parametrize(
    ("doubt", "length_mm", "grade"),
    [
        (0.15, 400, "I"),
        (0.25, 100, "I"),
        (0.25, 400, "ungraded"),
        (0.4, 150, "ungraded"),
        (0.9, 14, "ungraded"),
    ],
)
def test_the_larger_an_area_the_less_doubt_it_may_have(doubt, length_mm, grade):
    surface = GivenDefects().map_surface(BOARD, SCALE)
    area = np.s_[50 : 50 + length_mm // 2, 15:80]
    surface.shares[Surface.UNREADABLE][area], surface.shares[Surface.WOOD][area] = (
        255 * doubt,
        255 * (1 - doubt),
    )
    assert inspect(BOARD, finder=Given([], surface)).grade == grade
