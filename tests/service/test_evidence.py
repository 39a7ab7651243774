"""The bundled networks together: only wood that was seen to be sound gets a grade."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knotline.grading.rules import default_rules
from knotline.grading.surface import Surface
from knotline.grading.types import Detection, Scale
from knotline.hardware.sim.wood import render_board, render_sides
from knotline.hardware.sim.wood.conditions import BACKGROUNDS, HARMLESS, MARGIN_MM, in_condition
from knotline.models.cascade import Cascade
from knotline.service.evaluation.given import Given
from knotline.service.inspection import Inspector, read_image
from knotline.service.inspection.overlay import draw_overlay
from knotline.service.inspection.scale import BoardWidth
from knotline.service.records import View

SCALE = Scale(0.5, 0.5)
RULES = default_rules()
BEST_FIRST = ["I", "II", "III", "reject"]
# The surface map was trained on seeds below 500.
FACE = render_board(1003, SCALE, length_mm=600, width_mm=150, quality=0.95).image
BOARD = in_condition(FACE, SCALE, None)


@pytest.fixture(scope="module")
def cascade():
    return Cascade()


@pytest.fixture(scope="module")
def inspect(cascade):
    inspector = Inspector(cascade)
    return lambda image, scale=SCALE, along="y": inspector.inspect_image(image, scale, along, RULES, "board")


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_a_board_is_found_on_any_conveyor(inspect, background):
    record = inspect(in_condition(FACE, SCALE, None, background=background))
    assert (record.grade, record.whole) == ("I", True), record.reasons
    assert record.width_mm == pytest.approx(150, abs=1)
    # A roller that touches an end can pass for part of it.
    assert record.length_mm == pytest.approx(600, abs=8 if background == "rollers" else 2)


@pytest.mark.parametrize("condition", HARMLESS)
def test_a_harmless_change_leaves_the_grade(inspect, condition):
    record = inspect(in_condition(FACE, SCALE, condition))
    assert record.grade == "I", record.reasons


def test_a_grey_camera_and_a_known_width_will_do(inspect):
    record = inspect(cv2.cvtColor(BOARD[..., 1], cv2.COLOR_GRAY2BGR), BoardWidth(150), None)
    assert (record.grade, record.length_mm) == ("I", pytest.approx(600, rel=0.01))


@pytest.mark.parametrize(
    ("condition", "kind", "sizes_mm"),
    [
        ("split", "crack", [1.5, 3, 6, 9]),
        ("break", "crack", [40, 100, 160]),
        ("wane", "wane", [8, 25, 45, 70]),
        ("missing_wood", "wane", [8, 25, 75, 110]),
        ("hole", "knot", [12, 30, 70, 90]),
        ("decay", "decay", [25, 60, 100]),
        ("large_knot", "knot", [25, 45, 75, 110, 145]),
    ],
)
def test_a_growing_defect_never_gets_a_better_grade(inspect, condition, kind, sizes_mm):
    records = [inspect(in_condition(FACE, SCALE, condition, size_mm)) for size_mm in sizes_mm]
    places = [BEST_FIRST.index(r.grade.replace("ungraded", "reject")) for r in records]
    assert places == sorted(places)
    assert records[-2].grade in ("reject", "ungraded")
    assert any(kind in defect.kind for defect in records[-2].defects)
    assert records[-1].kept_mm < 560


@pytest.mark.parametrize("condition", ["covered", "glare", "blur", "haze", "coarse_texture"])
def test_a_patch_that_is_not_readable_is_outlined_and_leaves_the_board_ungraded(inspect, condition):
    image = in_condition(FACE, SCALE, condition, 80, seed=1)
    record = inspect(image)
    assert (record.grade, record.cut_plan) == ("ungraded", [])
    assert "not readable" in record.reasons[0]
    edited = cv2.dilate(cv2.absdiff(image, BOARD).max(axis=2), np.ones((15, 15), np.uint8)) > 3
    outlined = np.zeros(edited.shape, np.uint8)
    cv2.fillPoly(outlined, [np.int32(patch.outline_px) for patch in record.unreadable], 1)
    assert edited[outlined > 0].mean() > 0.8
    assert (draw_overlay(image, record) == (0, 255, 255)).all(axis=2).any()


@pytest.mark.parametrize("seed", [6159, 6249])
def test_blue_stain_is_neither_wane_nor_decay(inspect, seed):
    stained = render_board(seed, SCALE, length_mm=700, quality=0.3).image
    record = inspect(in_condition(stained, SCALE, None))
    assert {defect.kind for defect in record.defects} & {"blue_stain", "wane", "decay"} == {"blue_stain"}
    assert not record.unreadable


def test_a_rope_of_the_woods_colour_leaves_the_board_ungraded(inspect):
    y_mm, x_mm = np.indices(BOARD.shape[:2]) * SCALE.x
    rope = (1 + 0.2 * np.sin((x_mm + y_mm) / 1.5))[..., None] * np.median(FACE, axis=(0, 1)) * 0.9
    under_it = abs(x_mm - 90 - 25 * np.sin(y_mm / 45)) < 9
    assert inspect(np.where(under_it[..., None], rope, BOARD).astype(np.uint8)).grade == "ungraded"


@pytest.mark.parametrize("gap_mm", [1, 4])
def test_two_boards_that_touch_are_ungraded(inspect, gap_mm):
    other = render_board(1004, SCALE, length_mm=600, width_mm=120, quality=0.9).image
    both = np.hstack([FACE, np.full((len(FACE), 2 * gap_mm, 3), 25, np.uint8), other])
    record = inspect(in_condition(both, SCALE, None))
    assert (record.grade, record.reasons) == ("ungraded", ["the picture shows two boards that touch"])


def test_a_split_that_runs_closed_for_a_stretch_is_one_crack(inspect):
    image = BOARD.copy()
    y = np.arange(40, 1220, 10)
    course = np.column_stack([200 + 10 * np.sin(y / 150), y]).astype(np.int32)
    cv2.polylines(image, [course[:55], course[66:]], False, (25, 35, 50), 2, cv2.LINE_AA)
    record = inspect(image)
    assert (record.grade, record.cut_plan) == ("reject", [])
    assert record.indicators["crack_length_mm"] == pytest.approx(590, abs=30)


def test_a_break_through_which_a_pale_belt_shows_is_a_crack(inspect):
    image = in_condition(FACE, SCALE, None, background="pale")
    x = np.arange(image.shape[1])
    cv2.polylines(image, [np.int32([x, 600 + 8 * np.sin(x / 10)]).T], False, image[5, 5].tolist(), 9)
    record = inspect(image)
    assert record.grade in ("reject", "ungraded")
    assert not any(piece.start_mm < 285 < piece.end_mm for piece in record.cut_plan)


@pytest.mark.parametrize("thickness_mm", [15, 25, 45])
def test_a_narrow_side_is_graded_when_sound_and_stopped_when_broken_or_blurred(cascade, thickness_mm):
    sides = render_sides(1001, SCALE, ["left"], length_mm=400, thickness_mm=thickness_mm, quality=0.9)
    sound, broken = (in_condition(sides["left"].image, SCALE, name, 60) for name in (None, "break"))
    records = [
        Inspector(cascade).inspect_image(image, SCALE, "y", RULES, "side", view=View("left"))
        for image in (sound, broken, cv2.GaussianBlur(sound, (0, 0), 6))
    ]
    assert [record.grade for record in records] == ["I", "reject", "ungraded"]


@pytest.mark.parametrize(("gap", "mark"), [(250, 0), (60, 190)])
def test_neither_faint_branches_nor_a_likeness_to_ink_hide_a_break(cascade, gap, mark):
    surface = cascade.map_surface(BOARD, SCALE)
    surface.shares[Surface.GAP, 60:260, 40] = 70
    surface.shares[Surface.GAP, 150:152, 8:82], surface.shares[Surface.MARK, 150:152, 8:82] = gap, mark
    record = Inspector(Given([], surface)).inspect_image(BOARD, SCALE, "y", RULES, "board")
    assert record.grade == "reject"
    assert max(defect.reach_mm or 0 for defect in record.defects) > 130


def test_holes_whose_rims_pass_for_gaps_are_counted(cascade):
    surface = cascade.map_surface(BOARD, SCALE)
    for left in range(12, 80, 12):
        surface.shares[Surface.GAP, 150:157, left : left + 7] = 180
        surface.shares[Surface.HOLE, 153, left + 3] = 70
    record = Inspector(Given([], surface)).inspect_image(BOARD, SCALE, "y", RULES, "board")
    assert record.indicators["knot_ratio"] == pytest.approx(6 * 14 / 150, abs=0.08)


@pytest.mark.parametrize(("left", "grade"), [(11, "reject"), (40, "ungraded")])
def test_an_unreadable_patch_counts_unless_it_lies_within_wane(cascade, left, grade):
    surface = cascade.map_surface(BOARD, SCALE)
    surface.shares[Surface.WANE, 100:200, 8:26] = 250
    patch = np.s_[140:152, left : left + 10]
    surface.shares[Surface.WANE][patch], surface.shares[Surface.UNREADABLE][patch] = 0, 250
    assert Inspector(Given([], surface)).inspect_image(BOARD, SCALE, "y", RULES, "board").grade == grade


@pytest.mark.parametrize("kind", ["resin", "dead_knot"])
@pytest.mark.parametrize(("answer", "left"), [(Surface.WANE, 8), (Surface.DECAY, 40)])
def test_only_a_sure_defect_explains_wane_or_decay_away(cascade, answer, left, kind):
    surface = cascade.map_surface(BOARD, SCALE)
    surface.shares[answer, 140:160, left : left + 12] = 230
    outline_px = np.array([[left, 140], [left + 12, 140], [left + 12, 160], [left, 160]]) * surface.cell_px
    doubted, sure = (
        Inspector(Given([Detection(kind, score, outline_px)], surface)).inspect_image(
            BOARD, SCALE, "y", RULES, ""
        )
        for score in (0.5, 0.9)
    )
    assert doubted.grade == "reject" and answer.name.lower() in [defect.kind for defect in doubted.defects]
    assert [defect.kind for defect in sure.defects if defect.kind in ("wane", "decay")] == []


@pytest.mark.parametrize(("rows", "grade"), [(60, "I"), (300, "ungraded")])
def test_slight_doubt_is_allowed_in_a_patch_but_not_over_a_whole_board(cascade, rows, grade):
    surface = cascade.map_surface(BOARD, SCALE)
    surface.shares[Surface.UNREADABLE, 8 : 8 + rows, 8:82] = 33
    assert Inspector(Given([], surface)).inspect_image(BOARD, SCALE, "y", RULES, "board").grade == grade


def mottled(bgr, sigma, strength):
    shade = cv2.GaussianBlur(np.random.default_rng(0).normal(size=FACE.shape[:2]), (0, 0), sigma)
    return ((1 + strength * shade / shade.std())[..., None] * bgr).clip(0, 255).astype(np.uint8)


CORRUGATION = 1 + 0.04 * np.sin(np.arange(FACE.shape[1]) / 2.5)[:, None]
NOT_BOARDS = {
    "white": np.full_like(FACE, 255),
    "flat": np.full_like(FACE, (120, 175, 210)),
    "noise": np.random.default_rng(0).integers(0, 256, FACE.shape, np.uint8),
    "cork": mottled((120, 175, 210), 2, 0.08),
    "concrete": mottled((150, 152, 155), 1, 0.08),
    "cardboard": (mottled((105, 150, 185), 1, 0.02) * CORRUGATION).astype(np.uint8),
    "unlit": FACE // 9,
    "overexposed": cv2.convertScaleAbs(FACE, alpha=2.4),
    "out of focus": cv2.GaussianBlur(FACE, (0, 0), 6),
    "smeared": cv2.blur(FACE, (1, 60)),
}


@pytest.mark.parametrize("on_belt", [False, True])
@pytest.mark.parametrize("name", NOT_BOARDS)
def test_what_shows_no_wood_is_ungraded(inspect, name, on_belt):
    image = NOT_BOARDS[name]
    assert inspect(in_condition(image, SCALE, None) if on_belt else image).grade == "ungraded"


@settings(max_examples=20)
@given(
    st.integers(1, 400),
    st.integers(1, 400),
    st.integers(1, 60),
    st.sampled_from([0.05, 0.3, 1]),
    st.integers(0, 99),
)
def test_random_blotches_of_any_size_are_ungraded_and_never_an_error(
    inspect, rows, columns, cells, mm_per_px, seed
):
    blotches = np.random.default_rng(seed).integers(0, 256, (cells, cells, 3), np.uint8)
    image = cv2.resize(blotches, (columns, rows), interpolation=cv2.INTER_NEAREST)
    assert inspect(image, Scale(mm_per_px, mm_per_px), None).grade == "ungraded"


def test_a_long_boards_map_has_no_step_at_the_seams_of_its_tiles(inspect):
    scale = Scale(0.43, 0.77)
    face = render_board(1005, scale, length_mm=2000, width_mm=100, quality=0.95).image
    face[round(1700 / scale.y) : round(1740 / scale.y), :140] = 20
    record = inspect(in_condition(face, scale, None), scale)
    (notch,) = (defect for defect in record.defects if defect.width_mm > 30)
    assert notch.along_mm == pytest.approx((1700, 1740), abs=3)
    assert record.length_mm == pytest.approx(2000, abs=2)
    assert notch.box_px[1] * scale.y == pytest.approx(1700 + MARGIN_MM, abs=3)


def test_real_frames_are_graded(inspect, shared_data):
    paths = sorted((shared_data / "vsb/val/images").iterdir())[::12]
    records = [inspect(read_image(path), Scale(0.275, 0.685)) for path in paths]
    assert sum(record.grade == "ungraded" for record in records) <= 1


@pytest.mark.parametrize("name", ["99100003", "99100039", "99300051"])
def test_a_real_boards_width(inspect, shared_data, name):
    image = read_image(shared_data / f"vsb/boards/{name}.jpg")
    widths_mm = (image[::50, :, 2] > 50).sum(axis=1) * 0.15
    record = inspect(image, Scale(0.15, 0.15))
    assert record.grade != "ungraded"
    assert record.width_mm == pytest.approx(np.median(widths_mm), abs=1)


def test_a_knot_that_nearly_scores_enough_is_kept_as_faint(inspect):
    image = in_condition(FACE, SCALE, None)
    knot = max((d for d in inspect(image).defects if "knot" in d.kind), key=lambda d: d.score)
    doubting = Cascade(min_score=knot.score + 0.01).scan(SCALE)
    doubting.feed(image)
    findings = doubting.finish()
    assert max(faint.score for faint in findings.faint_knots) == pytest.approx(knot.score, abs=1e-3)
