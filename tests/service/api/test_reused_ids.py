"""Controllers reuse their ids. None may ever be answered with a namesake's grade."""

from contextlib import contextmanager

from knotline.service.line.announcements import Announced
from knotline.service.store import StoreUnavailable
from tests.serving import board_of, free_port, running


def grade_of(serving, external_id):
    return serving.client().get("/grade", params={"external_id": external_id}).json().get("grade")


def start_batch(serving, name):
    serving.client().put("/batch", json={"name": name}).raise_for_status()


@contextmanager
def database_just_gone(serving, monkeypatch):
    """Lookups fail, and the store has yet to notice. New records stay in the outbox."""

    def fail():
        raise StoreUnavailable("connection lost")

    forwarder = serving.service.store._forwarder
    assert forwarder.flush(60)
    with monkeypatch.context() as patch:
        patch.setattr(serving.backend.store, "_read", fail)
        patch.setattr(forwarder, "_step", lambda: False)
        patch.setattr(forwarder, "wait_for", lambda *_: False)
        yield


def test_an_id_has_no_grade_from_its_announcement_until_its_own_board_is_graded(serving):
    serving.pass_board("I", "7")
    start_batch(serving, "next")
    serving.post("/announcements", external_id="7")
    assert grade_of(serving, "7") is None
    admission = serving.line.admit()
    assert grade_of(serving, "7") is None
    serving.line.finish(admission, "reject")
    assert grade_of(serving, "7") == grade_of(serving, " 7 ") == "reject"


def test_an_id_that_went_to_no_inspected_board_has_no_grade(tmp_path):
    names = ["lifted", "skipped", "restarted"]
    with running(tmp_path) as serving:
        for name in names:
            serving.pass_board("I", name)
        serving.post("/announcements", external_id="lifted")
        serving.line.move(3000)
        serving.post("/disarm")
        serving.pass_board("reject", "skipped")
        serving.post("/announcements", external_id="restarted")
    with running(tmp_path) as serving:
        assert [grade_of(serving, name) for name in names] == [None] * 3
        assert [each["external_id"] for each in serving.events("announcement_lapsed")] == names[::2]
        assert serving.get("/grade", external_id="lifted", since="2020-01-01T00:00:00Z")["grade"] == "I"


def test_the_same_holds_for_a_plcs_numbers(tmp_path):
    with running(tmp_path, modbus={"port": free_port(), "number_is_external_id": True}) as serving:
        serving.pass_board("I", "7")
        serving.service.plc.announce_number(Announced(7), None)
        assert grade_of(serving, "7") is None
        serving.line.move(3000)
        assert grade_of(serving, "7") is None


def test_ids_that_come_round_again_are_new_boards(serving):
    for grade, name in [("reject", "B1"), ("II", "B2"), ("I", "B1"), ("I", "B2")]:
        serving.pass_board(grade, name)
        assert grade_of(serving, name) == grade
    assert [row["grade"] for row in serving.get("/boards")["items"]] == ["I", "I", "II", "reject"]


def test_a_board_that_is_run_again_gets_its_grade_and_still_lacks_its_other_side(serving):
    failed = serving.pass_board(board_of("I") * 0, "7")
    again = serving.pass_board("II", "7")
    assert [(each["grade"], each["side"]) for each in serving.events("board")] == [
        ("ungraded", "top"),
        ("II", "top"),
    ]
    assert serving.get("/grade", external_id="7")["cut_plan"]
    assert serving.client().get("/grade", params={"external_id": "7", "faces": 2}).status_code == 404
    other = serving.upload("III", external_id="7", side=" Bottom", reversed="true").json()
    assert [(face["id"], face["side"], face["reversed"], face["superseded"]) for face in other["faces"]] == [
        (failed, "top", False, True),
        (again, "top", False, False),
        (other["id"], "bottom", True, False),
    ]
    assert serving.get("/grade", external_id="7", faces=2)["grade"] == "III"


def test_a_pass_has_its_cameras_side_unless_its_announcement_names_another(tmp_path):
    hardware = {
        "calibration": "unused.json",
        "thickness_mm": 40,
        "controller": {"port": "unused", "entry_gate_mm": 300, "exit_gate_mm": 300},
        "camera": {"producer": "unused.cti", "side": "bottom"},
    }
    with running(tmp_path, hardware=hardware) as serving:
        ids = [
            serving.pass_board(),
            serving.pass_board("I", "7"),
            serving.pass_board("I", "7", side="TOP", reversed=True),
        ]
        grades = [serving.get("/grade", id=id) for id in ids]
    assert [(each["side"], each["reversed"], each["faces_seen"]) for each in grades] == [
        ("bottom", False, 1),
        ("bottom", False, 2),
        ("top", True, 2),
    ]


def test_a_lost_record_is_not_answered_with_its_namesakes(serving, monkeypatch):
    def full(*_, **__):
        raise OSError("No space left on device")

    serving.pass_board("I", "7")
    monkeypatch.setattr(serving.service.store, "add_pass", full)
    serving.pass_board("reject", "7")
    assert grade_of(serving, "7") == "ungraded"


def test_an_override_reaches_its_own_board_and_no_namesake(serving, monkeypatch):
    old = serving.pass_board("III", "7")
    start_batch(serving, "next")
    serving.pass_board("reject", "7")
    first, _ = serving.pass_board("I", "8"), serving.pass_board("I", "8", side="bottom")
    assert serving.service.store.flush()
    serving.post(f"/boards/{old}/overrides", grade="I", why="it was dirt")
    serving.post(f"/boards/{first}/overrides", grade="III", why="wane")
    with database_just_gone(serving, monkeypatch):
        assert (grade_of(serving, "7"), grade_of(serving, "8")) == ("reject", "III")


def test_a_good_face_does_not_pass_a_bad_board_at_the_moment_the_database_goes(serving, monkeypatch):
    serving.pass_board("reject", "7")
    with database_just_gone(serving, monkeypatch):
        serving.pass_board("I", "7", side="bottom")
        told = serving.events("board")[-1]
        assert (told["grade"], told["provisional"], told["cut_plan"]) == ("reject", True, [])
        answer = serving.upload("II", external_id="7").json()
        assert (answer["grade"], answer["faces_seen"], answer["cut_plan"]) == ("reject", 3, [])
