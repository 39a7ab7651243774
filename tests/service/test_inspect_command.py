import json
import os

import cv2
import pytest
from typer.testing import CliRunner

from knotline.grading.rules import default_rules
from knotline.service.cli import app
from tests.stand_ins import DarkBlobFinder, painted_board

BOARD = painted_board(1000, knots=[(500, 50, 60)])


def encoded(suffix, image=BOARD):
    return cv2.imencode(suffix, image)[1].tobytes()


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.setattr("knotline.models.finders.open_finder", lambda *_, **__: DarkBlobFinder())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.png").write_bytes(encoded(".png"))
    return lambda *args: CliRunner().invoke(app, ["inspect", "--mm-per-px", "0,5", *args])


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_folder_is_graded_in_name_order_and_bad_files_stop_nothing(run, tmp_path):
    (tmp_path / "a.jpg").write_bytes(encoded(".jpg")[:5000])
    (tmp_path / "c 木板.PNG").write_bytes(encoded(".png", painted_board()))
    (tmp_path / os.fsdecode(b"d\xe4.png")).write_bytes(b"")
    (tmp_path / "._board.png").write_bytes(b"a Mac's resource fork")
    (tmp_path / "notes.txt").write_text("not a picture")
    result = run(".", "missing.png", "--json")
    assert result.exit_code == 1
    assert [(record["source"], record["grade"], record["reasons"][0]) for record in records(result)] == [
        ("a.jpg", "ungraded", "the image is truncated or damaged"),
        ("board.png", "reject", "knot ratio 40.0% at 500 mm is over grade III's 35%"),
        ("c 木板.PNG", "I", "meets every limit of grade I"),
        ("d\ufffd.png", "ungraded", "the file is empty"),
        ("missing.png", "ungraded", "the file cannot be read: No such file or directory"),
    ]


def test_the_table_shows_grade_reason_and_plan_and_names_stay_text(run, tmp_path):
    (tmp_path / "[bold]\x1b[2J.png").write_bytes(encoded(".png", painted_board(1200, knots=[(600, 50, 60)])))
    result = run(".")
    assert result.exit_code == 0
    for words in ("[bold]?[2J.png", "1,200 x 150.0", "over grade III's 35%", "0 to 378 mm as I", "2 reject"):
        assert words in result.stdout


def test_the_sides_of_one_board_get_one_grade_and_one_plan(run, tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(".png", painted_board(2400, knots=[(600, 50, 60)])))
    (tmp_path / "c.png").write_bytes(encoded(".png", painted_board(2400, 28, [(900, 14, 16)])))
    sides = "--side", "Left=c.png", "--side", "top=a.png", "--side", "bottom=a.png", "--reversed", "bottom"
    top, bottom, left = records(run(*sides, "--json", "--overlay", "drawn"))
    assert [(each["side"], each["grade"], len(each["cut_plan"])) for each in (top, bottom, left)] == [
        (side, "reject", 3) for side in ("top", "bottom", "left")
    ]
    assert sum(bottom["defects"][0]["along_mm"]) / 2 == pytest.approx(1800, abs=3)
    assert len([*(tmp_path / "drawn").iterdir()]) == 3
    table = run(*sides).stdout
    assert "2,400 x 150.0 x 28.0" in table and "bottom side: knot" in table and "1 reject" in table
    result = run("--side", "top=a.png", "--side", "left=missing.png")
    assert result.exit_code == 1 and "left side: the file cannot be read" in result.stdout


def test_sides_scaled_by_width_and_thickness_share_one_length(run, tmp_path):
    def measured(thickness_mm):
        sizes = "--width-mm", "150", "--thickness-mm", thickness_mm
        sides = "--side", "top=board.png", "--side", "left=c.png"
        return records(CliRunner().invoke(app, ["inspect", *sides, *sizes, "--json"]))[1]

    (tmp_path / "c.png").write_bytes(encoded(".png", painted_board(1000, 28, [(900, 14, 12)])))
    assert sum(measured("27")["defects"][0]["along_mm"]) / 2 == pytest.approx(900, abs=3)
    assert "a scale is wrong" in measured("35")["reasons"][0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "give either"),
        (["board.png", "--side", "top=board.png"], "give either"),
        (["--side", "front=board.png"], "top, bottom, left or right"),
        (["--side", "top=board.png", "--side", "TOP=board.png"], "given twice"),
        (["--side", "top=board.png", "--reversed", "left"], "names no side"),
    ],
)
def test_sides_that_make_no_board_are_refused(run, options, message):
    result = run(*options)
    assert result.exit_code == 2 and message in result.stderr


def test_a_rule_file_is_used_and_its_errors_name_it(run, tmp_path):
    lenient = default_rules().text.replace("0.35", "0.45").replace('"III"', '"芯层"')
    (tmp_path / "mill.toml").write_text(lenient, "utf-8-sig", newline="\r\n")
    assert records(run("board.png", "--rules", "mill.toml", "--json"))[0]["grade"] == "芯层"
    (tmp_path / "mill.toml").write_text(lenient.replace("0.45", "45"), "utf-8")
    result = run("board.png", "--rules", "mill.toml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("mill.toml: grade[3].knot_ratio: 45 is over 100%")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["board.png", "--mm-per-px", "fine"], "must look like 0.15"),
        (["board.png", "--rules", "none.toml"], "none.toml: No such file"),
        (["board.png", "--rules", "board.png"], "not UTF-8"),
        (["board.png", "--overlay", "board.png"], "board.png: File exists"),
        (["empty"], "empty holds no JPEG"),
    ],
)
def test_a_call_that_cannot_start_says_why(run, tmp_path, args, message):
    (tmp_path / "empty").mkdir()
    result = run(*args)
    assert result.exit_code == 2
    assert message in result.stderr


def test_overlays_dim_the_waste_replace_nothing_and_are_not_graded_again(run, tmp_path):
    (tmp_path / "board.bmp").write_bytes(encoded(".bmp", painted_board(1200, knots=[(600, 50, 60)])))
    for _ in range(2):
        assert len(records(run(".", "--overlay", ".", "--json"))) == 2
    assert sorted(path.name for path in tmp_path.glob("*.jpg")) == [
        "board-2.overlay.jpg",
        "board.overlay.jpg",
    ]
    red = cv2.imread("board.overlay.jpg")[..., 2]
    assert red[300:600, 100:300].mean() > 200
    assert red[900:1000, 100:300].mean() < 130


def test_named_numbers_release_a_grade(run, tmp_path):
    (tmp_path / "clear.png").write_bytes(encoded(".png", painted_board()))
    (tmp_path / "dry.toml").write_text(default_rules().text + '\n[[limit]]\nnumber = "moisture"\nmax = 15\n')

    def graded(*flags):
        [record] = records(run("clear.png", "--rules", "dry.toml", "--json", *flags))
        return record["grade"], record["awaited"], bool(record["cut_plan"])

    assert graded() == ("ungraded", ["moisture"], False)
    assert graded("--number", "moe=9000", "--number", "Moisture=12") == ("I", [], True)
    assert graded("--number", "moisture=19") == ("reject", [], False)
    assert run("clear.png", "--number", "12").exit_code == 2
