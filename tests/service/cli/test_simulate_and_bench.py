import json
import shutil
import sys

import cv2
import pytest
from typer.testing import CliRunner

from knotline.hardware.sim.faults import SCRIPTS
from knotline.hardware.stitching import LearnedAligner
from knotline.models.folder import BUNDLED, AlignerManifest
from knotline.service.cli import app
from knotline.service.simulation.coordinator import StandaloneCoordinator
from knotline.service.simulation.endurance import WRONG
from tests.stand_ins import DarkBlobFinder, painted_board


@pytest.fixture
def knotline(monkeypatch, tmp_path):
    """The command with a stand-in finder, on a folder of two boards; the second lies along x."""
    for command in ("simulate", "bench"):
        monkeypatch.setattr(
            sys.modules[f"knotline.service.cli.{command}"], "load_cascade", lambda *_: DarkBlobFinder()
        )
    cv2.imwrite(tmp_path / "a.png", painted_board(400, knots=[(200, 70, 30)]))
    cv2.imwrite(tmp_path / "b.png", cv2.transpose(painted_board(500, knots=[(200, 70, 45)])))
    boards = ["--boards", str(tmp_path), "--mm-per-px", "0.5", "--camera-mm-per-px", "0.8", "--json"]
    return lambda command, *options: CliRunner().invoke(app, [command, *boards, *options])


def test_simulate_prints_a_record_a_board_and_alarms_apart(knotline):
    result = knotline("simulate", "--count", "4", "--fault", "lost-frame")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [record["source"] for record in records] == ["a.png", "b.png"] * 2
    assert [record["grade"] for record in records] == ["II", "ungraded", "II", "III"]
    assert result.exit_code == 0 and "alarm lost-frame" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--fault", "gremlins"], "lost-frame"),
        (["--fault", "blur:left"], "no 'left' camera"),
        (["--background", "gravel"], "rollers"),
        (["--cameras", "3"], "only wide sides"),
        (["--speed", "0"], "speed must be"),
        (["--speed", "nan"], "speed must be"),
        (["--camera-px", "10", "10"], "field"),
        (["--boards", "nowhere"], "nowhere does not exist"),
        (["--aligner", "lerned"], "classical, learned or a model folder"),
        (["--aligner", str(BUNDLED)], "not an aligner"),
    ],
)
def test_simulate_refuses_what_cannot_run(knotline, options, message):
    result = knotline("simulate", *options)
    assert result.exit_code == 2 and message in result.stderr


def test_a_picture_that_is_wider_than_long_goes_on_the_belt_with_its_grain(knotline, tmp_path):
    cv2.imwrite(tmp_path / "a.png", painted_board(140)[40:-40])
    record = json.loads(knotline("simulate", "--count", "1").stdout)
    assert (record["length_mm"], record["width_mm"]) == pytest.approx((140, 150), abs=3)


def test_simulate_pairs_pictures_as_top_and_bottom(knotline):
    result = knotline("simulate", "--cameras", "2", "--count", "2", "--fault", "Lost_Frame:bottom")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert {record["source"] for record in records} == {"a.png + b.png"}
    told = [(record["side"], record["grade"]) for record in records]
    assert told == [("top", "III"), ("bottom", "III"), ("top", "ungraded"), ("bottom", "ungraded")]
    assert "alarm lost-frame: bottom camera" in result.stderr


def test_bench_counts_results_under_faults_and_fails_on_a_wrong_one(knotline, monkeypatch):
    monkeypatch.setattr("knotline.service.simulation.endurance.SCRIPTS", ["lost-frame"])
    result = knotline("bench", "--faults", "5", "--cameras", "2", "--no-lens")
    assert result.exit_code == 0 and json.loads(result.stdout)["spoilt"] == 1
    monkeypatch.setitem(SCRIPTS, "lost-frame", SCRIPTS["belt-stop"])
    result = knotline("bench", "--faults", "5", "--no-lens")
    assert result.exit_code == 1 and list(json.loads(result.stdout)["spoilt_but_graded"]) == ["2"]


def test_bench_tells_a_lost_result_from_a_doubled_one_and_from_a_needless_ungraded(knotline, monkeypatch):
    def submit_badly(self, admission, faces):
        record = faces[0].record
        for copy in range({"0": 0, "1": 2}.get(record.source, 1)):
            self._take([faces[0]._replace(record=record.model_copy(update={"id": f"{record.id}-{copy}"}))])

    monkeypatch.setattr(StandaloneCoordinator, "submit_pass", submit_badly)
    monkeypatch.setitem(SCRIPTS, "belt-stop", SCRIPTS["lost-frame"])
    result = knotline("bench", "--faults", "10", "--no-lens")
    report = json.loads(result.stdout)
    assert [list(report[name]) for name in WRONG] == [["0"], ["1"], [], ["2"]] and result.exit_code == 1
    assert report["sound_but_ungraded"]["2"].endswith("(belt-stop:top)")
    assert "10 of 10 boards" in result.stderr


def test_the_chosen_aligner_is_the_one_that_stitches(knotline, monkeypatch, tmp_path_factory):
    own = shutil.copytree(AlignerManifest.bundled, tmp_path_factory.mktemp("own") / "aligner")
    result = knotline("simulate", "--aligner", str(own), "--fault", "encoder-slip")
    lengths_mm = [json.loads(line)["length_mm"] for line in result.stdout.splitlines()]
    assert lengths_mm == pytest.approx([400, 500], abs=3)

    monkeypatch.setattr(LearnedAligner, "align", lambda *_: None)
    assert "misaligned" not in knotline("simulate", "--count", "1").stdout
    assert "misaligned" in knotline("simulate", "--count", "1", "--aligner", "Learned").stdout
    assert "misaligned" in knotline("bench", "--count", "1", "--aligner", "learned").stderr


def test_simulate_names_a_picture_that_it_cannot_read(knotline, tmp_path):
    (tmp_path / "c.jpg").write_text("not a picture")
    result = knotline("simulate")
    assert len(result.stdout.splitlines()) == 2
    assert result.exit_code == 2 and "c.jpg" in result.stderr


def test_bench_times_every_stage_of_boards_that_were_graded(knotline):
    result = knotline("bench", "--count", "1", "--rounds", "1")
    assert result.exit_code == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["grades"] == {"II": 1} and report["frames"] == 3
    assert min(report["stages_ms_per_frame"].values()) > 0
    assert report["frames_per_s"] > 0 and report["tail_to_grade_ms_p99"] <= report["frame_to_grade_ms_p99"]
