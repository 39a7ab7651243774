import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import islice

from prometheus_client.parser import text_string_to_metric_families

from knotline.service.line.ports import Alarm
from knotline.service.simulation.boards import supply
from knotline.service.simulation.line import SimulatedLine
from tests.postgres import PROGRAMS, Postgres
from tests.serving import eventually, running
from tests.simulating import COARSE


def streamed(response):
    """Each server-sent event that has data, as (id, data)."""
    fields = {}
    for line in response.iter_lines():
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line:
            if "data" in fields:
                yield fields.get("id"), json.loads(fields["data"])
            fields = {}


def test_a_long_poll_answers_when_the_announced_board_is_graded(serving):
    assert serving.client().get("/grade", params={"external_id": "A/1"}).status_code == 404
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(serving.get, "/grade", external_id="A/1", wait_s=50)
        eventually(lambda: serving.backend.listener_limit.borrowed_tokens)
        id = serving.pass_board("II", "A/1")
        assert (waiting.result()["id"], waiting.result()["grade"]) == (id, "II")
    assert serving.get("/grade", id=id)["external_id"] == "A/1"
    later = {"external_id": "A/1", "since": datetime.now(UTC).isoformat()}
    assert serving.client().get("/grade", params=later).status_code == 404


def test_lines_that_share_a_database_do_not_get_each_others_grades(tmp_path):
    url = f"sqlite:///{tmp_path}/shared.db"
    with (
        running(tmp_path / "a", database_url=url, line_name="A") as a,
        running(tmp_path / "b", database_url=url, line_name="B") as b,
    ):
        a.pass_board("I", external_id=17)
        assert a.service.store.flush()
        assert b.client().get("/grade?external_id=17").status_code == 404
        assert b.get("/grade", external_id=17, line="A")["grade"] == "I"


def test_a_board_lifted_off_the_belt_passes_its_id_to_no_other(serving):
    serving.post("/announcements", external_id="lifted")
    serving.line.move(3000)
    unnamed, named = serving.pass_board(), serving.pass_board(external_id="B")
    assert [serving.get("/grade", id=id)["external_id"] for id in (unnamed, named)] == [None, "B"]
    assert [event["external_id"] for event in serving.events("announcement_lapsed")] == ["lifted"]


def test_a_disarmed_line_skips_boards_and_spends_their_ids(serving):
    assert serving.post("/disarm")["armed"] is False
    assert serving.pass_board(external_id="skipped") is None
    serving.post("/arm")
    assert serving.get("/grade", id=serving.pass_board())["external_id"] is None
    assert [event["external_id"] for event in serving.events("skipped")] == ["skipped"]


def test_the_worst_face_grades_a_board(serving):
    first = serving.pass_board("III", "B7")
    assert serving.client().get("/grade", params={"external_id": "B7", "faces": 2}).status_code == 404
    second = serving.upload("I", external_id="B7").json()
    assert (second["grade"], second["faces_seen"], second["board_id"]) == ("III", 2, first)
    assert [event["grade"] for event in serving.events("board")] == ["III", "III"]
    assert len(serving.get("/boards")["items"]) == 1


def test_a_board_keeps_the_batch_it_entered_under(serving):
    serving.client().put("/batch", json={"name": "云杉 1", "nominal_thickness_mm": 45}).raise_for_status()
    admission = serving.line.admit()
    serving.client().put("/batch", json={"name": "next"}).raise_for_status()
    assert admission.thickness_mm == 45
    assert serving.get("/grade", id=serving.line.finish(admission, "I"))["batch"] == "云杉 1"
    assert serving.client().put("/batch", json={"name": "x", "rules": "none"}).status_code == 404
    serving.client().delete("/batch")
    assert serving.get("/status")["batch"] is None


def test_the_stream_resumes_after_a_restart_and_misses_nothing(tmp_path):
    with running(tmp_path) as serving, serving.client().stream("GET", "/events?after=0") as stream:
        serving.client().put("/batch", json={"name": "kept"})
        ids = [serving.pass_board()]
        last_id = next(id for id, event in streamed(stream) if event["type"] == "board")
        ids.append(serving.pass_board())
        ids.append(serving.line.admit().id)  # never submitted, as after a crash
        serving.post("/disarm")
    with running(tmp_path) as serving:
        status = serving.get("/status")
        assert (status["armed"], status["batch"]["name"]) == (False, "kept")
        with serving.client().stream("GET", "/events?after=0", headers={"Last-Event-ID": last_id}) as stream:
            rest = [event for _, event in islice(streamed(stream), status["last_event_id"] - int(last_id))]
        assert [each["event_id"] for each in rest] == list(
            range(int(last_id) + 1, status["last_event_id"] + 1)
        )
        boards = [(each["id"], each["grade"]) for each in rest if each["type"] == "board"]
        assert boards == [(ids[1], "I"), (ids[2], "ungraded")]
        assert "cut off" in serving.get(f"/boards/{ids[2]}")["reasons"][0]
        assert serving.client().get("/events", params={"after": 10_000}).status_code == 410


def test_listeners_past_the_limit_are_refused_until_one_leaves(tmp_path):
    with running(tmp_path, limits={"listeners": 1}) as serving:
        with serving.client().stream("GET", "/events?status=true") as stream:
            events = streamed(stream)
            assert next(event for id, event in events if id is None)["line"] == "line-1"
            refused = serving.client().get("/grade?id=x&wait_s=1")
            assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        eventually(lambda: serving.backend.listener_limit.borrowed_tokens == 0)


def test_alarms_and_readiness_follow_the_line(serving):
    serving.line.coordinator.raise_alarm(Alarm("camera-lost", "No camera.", "Check its cable."))
    serving.line.move(camera_ok=False, controller_ok=False)
    assert serving.get("/alarms")[0]["advice"] == "Check its cable."
    assert serving.client(None).get(f"{serving.url}/readyz").status_code == 503
    assert serving.client().post("/announcements", json={"external_id": "A"}).status_code == 409
    serving.line.coordinator.clear_alarm("camera-lost")
    serving.line.move()
    assert (serving.alarms(), serving.get("/status")["ready"]) == ([], True)
    serving.line.now_s += 10
    eventually(lambda: serving.alarms() == ["line-silent"])
    assert not serving.get("/status")["ready"]


def test_a_board_whose_record_cannot_be_saved_is_ungraded(serving, monkeypatch):
    def full(*_, **__):
        raise OSError("No space left on device")

    monkeypatch.setattr(serving.service.store, "add_pass", full)
    id = serving.pass_board("I")
    assert [event["grade"] for event in serving.events("board")] == ["ungraded"]
    assert serving.get("/grade", id=id)["grade"] == "ungraded"
    assert serving.alarms() == ["record-unsaved"]


def test_the_controller_is_served_while_the_database_is_away(tmp_path, program):
    with Postgres(program("pg_ctl", PROGRAMS), "fsync=off") as postgres:
        url = postgres.new_database()
        with running(tmp_path, database_url=url) as serving:
            text = serving.get("/rules/default")["text"]
            serving.post("/rules", text=text.replace('name = "default"', 'name = "spruce"'))
            serving.client().put("/batch", json={"name": "B", "rules": "spruce"}).raise_for_status()
            before, tokens = serving.pass_board("reject", "two faces"), serving._tokens
            assert serving.service.store.flush()
            postgres.crash()
            eventually(lambda: "database-away" in serving.alarms())
            assert serving.client().get("/boards").json()["code"] == "database-away"
            assert serving.client().get("/exports/boards.csv").status_code == 503

        with running(tmp_path, database_url=url) as serving:  # it even starts without it
            serving._tokens = tokens
            serving.post("/disarm")
            serving.post("/arm")
            serving.client().put("/batch", json={"name": "B", "rules": "spruce"}).raise_for_status()
            assert serving.get("/grade", id=before)["grade"] == "reject"
            second = serving.pass_board("I", "two faces", side="bottom")
            for asked in ({"external_id": "two faces"}, {"id": second}, {"id": before}):
                grade = serving.get("/grade", **asked)
                assert (grade["grade"], grade["faces_seen"], grade["provisional"]) == ("reject", 2, True)
            assert [serving.upload("II", key="once").json()["pending"] for _ in range(2)] == [True, True]
            assert serving.client(None).get(f"{serving.url}/readyz").status_code == 200

            postgres.start()
            eventually(lambda: not serving.alarms() and serving.service.store.flush())
            boards = serving.get("/boards")["items"]
            assert [(each["grade"], each["faces_seen"]) for each in boards] == [("II", 1), ("reject", 2)]


def test_an_upload_that_was_stored_is_answered_though_the_database_then_fails(tmp_path, program, monkeypatch):
    with (
        Postgres(program("pg_ctl", PROGRAMS), "fsync=off") as postgres,
        running(tmp_path, database_url=postgres.new_database()) as serving,
    ):
        store = serving.service.store

        def stored_and_then_away(_):
            assert store.flush()
            postgres.crash()

        monkeypatch.setattr(store, "wait_for", stored_and_then_away)
        assert serving.upload("II").json()["grade"] == "II"
        postgres.start()


def test_a_simulated_line_fills_the_records_and_the_metrics(tmp_path):
    def line(inspector, coordinator):
        return SimulatedLine(COARSE, supply(None, None, 2, 0.8), inspector, coordinator)

    with running(tmp_path, line=line) as serving:
        eventually(lambda: len(serving.events("board")) == len(serving.get("/boards")["items"]) == 2)
        text = serving.client().get(f"{serving.url}/metrics").text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def total(name, **labels):
        found = [
            s.value for s in samples if s.name == f"knotline_{name}" and labels.items() <= s.labels.items()
        ]
        assert found, name
        return sum(found)

    assert total("boards_total", origin="line") == 2
    assert total("frames_total") > 10 and total("frames_lost_total") == 0
    assert total("stage_seconds_count", stage="stitch") > 10
    assert total("info", runtime="stand-in") == total("database_up") == 1
    assert total("http_requests_total", route="/api/v1/boards", status="200") >= 1
