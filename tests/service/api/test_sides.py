"""A board with several sides, as its controller and QA see it."""

import csv
from itertools import pairwise

import numpy as np
import pytest

from knotline.grading.rules import default_rules
from knotline.hardware.tracking.cameras import CameraStatus
from tests.serving import png, running
from tests.stand_ins import painted_board

LENGTH_MM = 2400


def wide(*knots_mm, size_mm=60):
    return painted_board(LENGTH_MM, knots=[(along_mm, 60, size_mm) for along_mm in knots_mm])


def narrow(*knots_mm, thickness_mm=28):
    return painted_board(LENGTH_MM, thickness_mm, [(along_mm, thickness_mm / 2, 12) for along_mm in knots_mm])


def upload(serving, side, picture, **fields):
    answer = serving.upload(data=png(picture), external_id="7", side=side, **fields)
    return answer.raise_for_status().json()


def cut_out(board):
    """The middle of each stretch between two pieces."""
    plan = board["cut_plan"]
    return [(a["end_mm"] + b["start_mm"]) / 2 for a, b in pairwise(plan)]


def near(*places_mm):
    return pytest.approx(places_mm, abs=15)


def test_a_pass_under_two_cameras_has_one_grade_and_one_event(serving):
    id = serving.line.finish(serving.line.admit(), top="I", bottom="III")
    [event] = serving.events("board")
    assert (event["id"], event["grade"], event["faces_seen"]) == (id, "III", 2)
    assert [face["side"] for face in serving.get(f"/boards/{id}")["faces"]] == ["top", "bottom"]


@pytest.mark.parametrize(
    ("said", "sides"),
    [
        ({}, ["top", "left"]),
        ({"side": "bottom"}, ["bottom", "right"]),  # rolled over
        ({"side": "bottom", "reversed": True}, ["bottom", "left"]),  # tipped end over end
        ({"reversed": True}, ["top", "right"]),  # swung round
    ],
)
def test_an_announced_side_tells_what_every_camera_sees(serving, said, sides):
    serving.post("/announcements", external_id="7", **said)
    id = serving.line.finish(serving.line.admit(), top="I", left="I")
    assert [face["side"] for face in serving.get(f"/boards/{id}")["faces"]] == sides


def test_four_sides_have_one_grade_and_one_cut_plan_everywhere(serving):
    id = serving.line.finish(
        serving.line.admit(), top=wide(600, size_mm=55), bottom=wide(1800), left=narrow(300), right=narrow()
    )
    [told] = serving.events("board")
    assert (told["grade"], cut_out(told)) == ("reject", near(600, 1800))
    assert (told["width_mm"], told["thickness_mm"]) == pytest.approx((150, 28), abs=1)
    assert [reason.split(":")[0] for reason in told["reasons"]] == ["top side", "bottom side"]
    assert serving.service.store.flush()
    for face in serving.get(f"/boards/{id}")["faces"]:
        record = serving.get(f"/boards/{face['id']}")
        assert (record["grade"], cut_out(record)) == ("reject", cut_out(told))
        assert record["cut_plan"][1]["outline_px"][0][1] / 2 - 20 == pytest.approx(
            told["cut_plan"][1]["start_mm"], abs=1
        )
        assert "faces not seen" not in record["not_assessed"]
    assert {each["side"] for each in record["gauges"] if each["indicator"] == "knot_ratio"} == {
        "top",
        "bottom",
    }
    kept_mm = sum(piece["end_mm"] - piece["start_mm"] for piece in told["cut_plan"])
    [row] = csv.DictReader(serving.client().get("/exports/boards.csv").text.splitlines())
    assert [float(row[name]) for name in ("kept_mm", "thickness_mm")] == pytest.approx([kept_mm, 28], abs=1)
    what_if = serving.post("/what-if", text=default_rules().text)
    yields = [serving.get("/summary")["cut_yield"], what_if["cut_yield_before"], what_if["cut_yield_after"]]
    assert yields == pytest.approx([kept_mm / LENGTH_MM] * 3, abs=0.002) and what_if["moved"] == 0
    assert serving.service.store.verify().ok


@pytest.mark.parametrize(("along", "is_up"), [("y", True), ("x", False)])
def test_a_reversed_upload_is_turned_onto_the_boards_axes(tmp_path, along, is_up):
    url = None if is_up else f"sqlite:///{tmp_path}/away/records.db"
    with running(tmp_path, database_url=url, admin_token=(token := "a" * 40)) as serving:
        serving._tokens["admin"] = token
        upload(serving, "top", wide(500, size_mm=30))
        tail_first = np.rot90(wide(1800), 2)
        bottom = upload(serving, "bottom", tail_first if along == "y" else np.rot90(tail_first), reversed="1")
        [knot] = bottom["defects"]
        assert np.mean(knot["along_mm"]) == pytest.approx(1800, abs=3)
        assert (
            bottom["decided_by"].items() >= {"face_id": bottom["id"], "side": "bottom", "defect": 0}.items()
        )
        in_picture_mm = np.array(bottom["cut_plan"][0]["outline_px"])[:, "xy".index(along)] / 2 - 20
        assert in_picture_mm.max() == pytest.approx(LENGTH_MM - bottom["cut_plan"][0]["start_mm"], abs=1)
        told = serving.get("/grade", external_id="7", faces=2)
        assert (told["grade"], cut_out(told)[-1:], told["provisional"]) == ("reject", near(1800), not is_up)
    with running(tmp_path) as serving:
        assert serving.service.store.flush()
        assert serving.get("/grade", external_id="7") == told | {"provisional": False}


def test_a_narrow_side_has_only_our_own_limits_and_grades_no_board_alone(serving):
    left = upload(serving, "left", narrow(900, thickness_mm=15))
    assert (left["grade"], left["reasons"], left["cut_plan"]) == ("ungraded", ["no wide side was seen"], [])
    assert upload(serving, "top", wide())["grade"] == "I"
    split = narrow(thickness_mm=15)
    split[600:1900, 52:58] = (30, 50, 80)
    told = serving.get("/grade", id=upload(serving, "right", split)["id"])
    assert told["grade"] == "reject" and told["reasons"][0].startswith("right side: crack of")
    assert told["width_mm"] == pytest.approx(150, abs=1)


def test_a_limit_on_sides_together_lowers_a_grade_that_each_side_has_alone(serving):
    limit = '[[limit]]\nmeasure = "count"\nsides = "all"\ntogether = true\nmax = { I = 1 }\n'
    rules = serving.post("/rules", text=f"{default_rules().text}\n{limit}")
    serving.post(f"/rules/{rules['hash']}/activation")
    upload(serving, "top", wide(500, size_mm=12))
    board = upload(serving, "bottom", wide(510, size_mm=12))
    assert (board["grade"], [face["grade"] for face in board["faces"]]) == ("II", ["I", "I"])


def test_the_plan_is_made_again_for_what_qa_finds(serving):
    top = upload(serving, "top", wide(600))["id"]
    bottom = upload(serving, "bottom", wide(), reversed="true")["id"]
    turns = np.linspace(0, 6, 24)
    outline = np.c_[190 + 60 * np.cos(turns), 2 * (20 + 600) + 60 * np.sin(turns)].tolist()

    def correct(id, **correction):
        made = serving.post(f"/boards/{id}/corrections", **correction)
        return made["id"], cut_out(serving.get("/grade", external_id="7"))

    missed, cuts = correct(bottom, type="missed", kind="dead_knot", outline_px=outline)
    assert cuts == near(600, 1800)
    upload(serving, "left", narrow())
    assert cut_out(serving.get("/grade", external_id="7")) == near(600, 1800)
    unknown, cuts = correct(top, type="other_kind", defect=0, kind="rot")  # no rule would cut it out
    assert cuts == [] and "withdrawn" in serving.get(f"/boards/{top}")["notes"][-1]
    assert correct(top, type="withdraw", correction_id=unknown)[1] == near(600, 1800)
    assert correct(bottom, type="withdraw", correction_id=missed)[1] == near(600)
    assert serving.get(f"/boards/{top}")["grade"] == "reject" and serving.service.store.verify().ok


def test_the_new_plan_holds_when_qa_sets_the_grade_that_its_find_leads_to(serving):
    id = serving.pass_board(wide(900, size_mm=14))
    assert serving.service.store.flush()
    serving.post(f"/boards/{id}/corrections", type="other_kind", defect=0, kind="decay")
    assert serving.post(f"/boards/{id}/overrides", grade="II", why="by eye")["cut_plan"] == []
    assert cut_out(serving.post(f"/boards/{id}/overrides", grade="reject", why="decay")) == near(900)


@pytest.mark.parametrize(
    ("nominal", "fault"),
    [
        ({"width": 145, "length": 2300, "thickness": 25}, None),
        ({"width": 120}, "top side: its width is 150 mm, and the batch's is 120 mm"),
        ({"length": 3000}, "top side: its length is 2,400 mm, and the batch's is 3,000 mm"),
        ({"thickness": 45}, "left side: its thickness is 28 mm, and the batch's is 45 mm"),
    ],
)
def test_a_board_far_from_its_batchs_size_raises_an_alarm_and_says_so(serving, nominal, fault):
    serving.client().put("/batch", json={"name": "B"} | {f"nominal_{k}_mm": v for k, v in nominal.items()})
    id = serving.line.finish(serving.line.admit(), top=wide(), left=narrow())
    assert serving.get(f"/boards/{id}")["notes"][:1] == ([fault] if fault else [])
    assert serving.alarms() == (["wrong-size"] if fault else [])


def test_a_wrong_scale_shows_in_a_batch_until_a_board_has_the_right_size(serving):
    serving.client().put("/batch", json={"name": "B", "nominal_width_mm": 150})
    assert "width is 120 mm" in serving.upload(mm_per_px="0.4").json()["notes"][0]
    assert serving.alarms() == ["wrong-size"]
    assert serving.upload().json()["notes"] == serving.alarms() == []


@pytest.mark.parametrize("order", [1, -1])
def test_sides_that_are_scaled_by_their_width_come_to_one_length(serving, order):
    sides = [("top", wide(2200, size_mm=20), "150"), ("left", narrow(2200), "29.2")]  # it is 28 mm thick
    ids = [upload(serving, *side, mm_per_px="", width_mm=mm)["id"] for *side, mm in sides[::order]]
    for face in (serving.get(f"/boards/{id}") for id in ids):
        assert (face["faces_seen"], face["length_mm"]) == (2, pytest.approx(LENGTH_MM, abs=3))
        assert np.mean(face["defects"][0]["along_mm"]) == pytest.approx(2200, abs=3)


@pytest.mark.parametrize(("mm_per_px", "turned"), [("0.5095", False), ("0.4905", True)])
def test_a_side_with_a_slightly_wrong_scale_is_brought_to_the_boards_axes(serving, mm_per_px, turned):
    picture = wide(1900, size_mm=14)
    picture = np.rot90(picture, 2) if turned else picture
    id = upload(serving, "bottom", picture, mm_per_px=mm_per_px, reversed=str(turned))["id"]
    upload(serving, "top", wide(600))
    bottom = serving.get(f"/boards/{id}")
    [knot] = bottom["defects"]
    assert [bottom["length_mm"], np.mean(knot["along_mm"])] == pytest.approx([LENGTH_MM, 1900], abs=1)
    assert bottom["notes"][-1].startswith("bottom side: it measured 2,")

    serving.post(f"/boards/{id}/corrections", type="other_kind", defect=0, kind="decay")
    plan = serving.get(f"/boards/{id}")["cut_plan"]
    assert [plan[1]["end_mm"], plan[2]["start_mm"]] == pytest.approx([1888, 1912], abs=5)
    drawn_mm = plan[2]["outline_px"][0][1] / 2 - 20
    assert (LENGTH_MM - drawn_mm if turned else drawn_mm) == pytest.approx(plan[2]["start_mm"], abs=1)
    what_if = serving.post("/what-if", text=default_rules().text)
    assert what_if["cut_yield_after"] == pytest.approx(what_if["cut_yield_before"])
    assert serving.service.store.verify().ok


def test_a_pass_that_a_crash_cut_off_gets_a_record_for_each_side(tmp_path):
    with running(tmp_path) as serving:
        serving.line.move(cameras={"top": CameraStatus(), "left": CameraStatus()})
        serving.post("/announcements", external_id="7", side="bottom")
        serving.line.admit()
    with running(tmp_path) as serving:
        told = serving.get("/grade", external_id="7", faces=2)
        faces = serving.get(f"/boards/{told['id']}")["faces"]
        assert (told["grade"], [face["side"] for face in faces]) == ("ungraded", ["bottom", "right"])
        assert len(serving.events("board")) == 1
