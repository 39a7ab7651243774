"""`import knotline`."""

import json
import re
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

import knotline
from knotline.grading.types import Scale
from knotline.hardware.sim.wood import render_board
from knotline.service.cli import app
from tests.stand_ins import BELT_BGR, DarkBlobFinder, painted_board

ROOT = Path(__file__).parents[2]
MODEL = DarkBlobFinder()
BORDERLINE = painted_board(1000, knots=[(300, 50, 22)])[:-60]  # and its tail is off the picture
LAX = 'format = 1\nname = "lax"\n[[grade]]\nname = "any"\nknot_ratio = "60%"\n'
WITH_PITH = knotline.RuleSet.parse(LAX + '[pith]\nbest_grade = "reject"\n')


def inspected(picture=BORDERLINE, **options):
    return knotline.inspect(picture, **{"mm_per_px": 0.5, "model": MODEL} | options)


def but_ids(record):
    text = record if isinstance(record, str) else record.model_dump_json()
    return json.loads(re.sub(r'"[0-9a-f]{32}"', '""', text))


def test_the_examples_run_on_the_bundled_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    face = render_board(7, Scale(0.5, 0.5), length_mm=600, width_mm=150, quality=0.9).image
    picture = cv2.copyMakeBorder(face, *[40] * 4, cv2.BORDER_CONSTANT, value=BELT_BGR)
    for side in ("top", "bottom"):
        cv2.imwrite(f"{side}.jpg", picture)
    names = {}
    page = (ROOT / "docs/python.md").read_text()
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    record, board, by_jas = names["record"], names["board"], names["by_jas"]
    assert (record.width_mm, record.length_mm) == pytest.approx((150, 600), rel=0.02)
    assert "ungraded" not in (record.grade, board.grade, by_jas.grade)
    assert (board.faces_seen, by_jas.rules_name) == (2, "JAS-Ko-II")
    assert all(f"`{name}" in page for name in knotline.__all__)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, "b.png --mm-per-px 0.5"),
        ({"mm_per_px": (0.5, 0.6), "along": "y"}, "b.png --mm-per-px 0.5x0.6 --along y"),
        (
            {"mm_per_px": None, "width_mm": 140, "rules": "JAS-Ko-II"},
            "b.png --width-mm 140 --rules JAS-Ko-II",
        ),
        ({"side": "bottom", "reversed": True}, "--side bottom=b.png --reversed bottom --mm-per-px 0.5"),
        ({"numbers": {"MOE": np.float32(1.5)}}, "b.png --mm-per-px 0.5 --number moe=1.5"),
        ({"side": "left"}, "--side left=b.png --mm-per-px 0.5"),  # no grade from a narrow side alone
        ({"picture": "missing.png"}, "missing.png --mm-per-px 0.5"),
    ],
)
def test_the_record_is_the_command_lines(options, flags, tmp_path, monkeypatch):
    monkeypatch.setattr("knotline.models.finders.open_finder", lambda *_, **__: MODEL)
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("b.png", BORDERLINE)
    printed = CliRunner().invoke(app, ["inspect", "--json", *flags.split()]).stdout
    assert but_ids(inspected(**{"picture": Path("b.png")} | options)) == but_ids(printed)


def test_an_array_may_be_grey_or_a_view():
    assert inspected(BORDERLINE[..., 2]).width_mm == pytest.approx(150, abs=1)
    assert but_ids(inspected(BORDERLINE[..., ::-1].copy()[..., ::-1])) == but_ids(inspected())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"picture": BORDERLINE / 255}, "not float64"),
        ({"picture": np.zeros((3, 400, 300), np.uint8)}, r"not uint8 \(3, 400, 300\)"),
        ({"picture": BORDERLINE[:0]}, "an array must"),
        ({"mm_per_px": None}, "either the scale"),
        ({"width_mm": 150}, "not both"),
        ({"mm_per_px": 0}, "above zero"),
        ({"side": "Left"}, "side must be one of top, bottom, left, right"),
        ({"numbers": {"moisture": float("inf")}}, "numbers must look like"),
        ({"along": "X"}, "along must be one of x, y"),
    ],
)
def test_a_bad_argument_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        inspected(**options)


def test_a_regraded_record_is_the_one_that_those_rules_would_have_given():
    records = [(rules, inspected(rules=rules)) for rules in ("default", "JAS-Ko-II", WITH_PITH)]
    assert records[0][1].borderline and len(records[0][1].notes) == 2
    for _, before in records:
        for rules, after in records:
            assert but_ids(knotline.regrade(before, rules, model=MODEL)) == but_ids(after)


def test_a_record_is_regraded_with_its_numbers():
    dry = knotline.RuleSet.parse(LAX + '[[limit]]\nnumber = "moisture"\nmax = 15\n')
    records = [inspected(numbers=numbers) for numbers in ({"moisture": 12}, {"moisture": 19}, None)]
    assert [knotline.regrade(each, dry, model=MODEL).grade for each in records] == [
        "any",
        "reject",
        "ungraded",
    ]


def test_no_rules_give_a_grade_to_what_was_not_seen_or_not_looked_for():
    blank = inspected(np.zeros((900, 400, 3), np.uint8))
    again = knotline.regrade(blank, knotline.RuleSet.parse(LAX))
    assert (again.grade, again.reasons, again.rules_name) == ("ungraded", blank.reasons, "lax")
    bark = knotline.RuleSet.parse('own_kinds = ["bark"]\n' + LAX + 'forbid = ["bark"]\n')
    blind = knotline.regrade(inspected(), bark, model=MODEL)
    assert (blind.grade, blind.cut_plan) == ("ungraded", []) and "bark" in blind.reasons[0]
    with pytest.raises(ValueError, match="not from the bundled model"):
        knotline.regrade(inspected(), "default")


def test_a_board_of_several_sides_is_regraded_whole_or_not_at_all():
    top = inspected(side="top")
    bottom = inspected(painted_board(1000, knots=[(700, 50, 60)])[:-60], side="bottom")
    board = knotline.grade_sides([top, bottom], model=MODEL)
    assert (top.grade, [side.grade for side in board]) == ("I", ["reject", "reject"])
    lax = knotline.grade_sides(board, knotline.RuleSet.parse(LAX), model=MODEL)
    assert [(side.grade, len(side.notes)) for side in lax] == [("any", 2)] * 2
    with pytest.raises(ValueError, match="has 2 faces"):
        knotline.regrade(board[0], "default", model=MODEL)
    with pytest.raises(ValueError, match="given twice"):
        knotline.grade_sides([top, top], model=MODEL)
    unseen = knotline.grade_sides([top, inspected("missing.png", side="left")], model=MODEL)
    assert [side.grade for side in unseen] == ["ungraded"] * 2
    assert knotline.grade_sides(unseen, model=MODEL)[0].reasons == unseen[0].reasons


def sides_of(bottom, **options):
    top = inspected(painted_board(2400), side="top")
    return knotline.grade_sides([top, inspected(bottom, side="bottom", **options)], model=MODEL)


def test_sides_come_to_one_length_or_are_not_one_board():
    knotty = painted_board(2400, knots=[(2000, 50, 60)])
    board = sides_of(knotty, mm_per_px=0.509)
    for top, bottom in (board, knotline.grade_sides(board, model=MODEL)):
        assert (top.length_mm, bottom.length_mm) == pytest.approx((2400, 2400), abs=1)
        assert (np.mean(bottom.defects[0].along_mm), top.decided_by.at_mm) == pytest.approx(
            (2000,) * 2, abs=1
        )
        assert top.cut_plan[0].end_mm == pytest.approx(2000 - 30 - 3 * 60, abs=15)
    top, _ = sides_of(knotty, mm_per_px=0.512)
    assert (top.grade, top.cut_plan) == ("ungraded", []) and "2,400 to 2,458 mm" in top.reasons[0]


def test_a_side_that_is_scaled_by_its_width_has_no_say_in_the_boards_length():
    plain = painted_board(2400)
    left = inspected(painted_board(2400, 40), side="left", mm_per_px=None, width_mm=41.2)
    sides = [left, inspected(plain, side="bottom", mm_per_px=0.508), inspected(plain, side="top")]
    assert [round(side.length_mm) for side in knotline.grade_sides(sides, model=MODEL)] == [2400] * 3


def test_a_side_that_lacks_an_end_is_not_taken_for_one_with_a_wrong_scale():
    board = sides_of(painted_board(2400, knots=[(2000, 50, 60)])[:-120])
    for top, bottom in (board, knotline.grade_sides(board, model=MODEL)):
        assert (top.grade, top.cut_plan) == ("reject", []) and "no cut plan" in " ".join(top.notes)
        assert np.mean(bottom.defects[0].along_mm) == pytest.approx(2000, abs=1)


def test_the_command_line_starts_without_the_heavy_libraries():
    code = "import sys, knotline.service.cli; print({'cv2', 'openvino', 'sqlalchemy'} & sys.modules.keys())"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / ".package", text=True)
    assert found == "set()\n"
