import csv
import io
import json

import numpy as np
import pytest

from knotline.grading.types import KINDS
from knotline.models.training.frames import read_frames
from knotline.models.training.labels.common import Vocabulary
from knotline.models.training.labels.sources import open_sources
from tests.service.api.test_end_faces import limit_pith
from tests.serving import running

MARKUP = '=1+1;<script>alert("x")</script>'


def test_search_pages_and_filters(serving):
    ids = [serving.pass_board(grade) for grade in ("I", "reject", "I")]
    first = serving.get("/boards", limit=2)
    second = serving.get("/boards", limit=2, cursor=first["next_cursor"])
    assert [row["id"] for row in first["items"] + second["items"]] == ids[::-1]
    assert [row["id"] for row in serving.get("/boards", grade="reject", batch="")["items"]] == [ids[1]]
    assert (
        serving.get("/boards", until="2020-01-01")["items"]
        == serving.get("/boards", kind="resin")["items"]
        == []
    )
    assert serving.get("/summary/shift")["grades"]["I"]["boards"] == 2
    assert serving.get("/summary/shift", at="2020-01-01T12:00Z")["boards"] == 0
    assert sum(point["boards"] for point in serving.get("/trend", step_s=60)) == 3
    assert [(kind["kind"], kind["rejected_boards"]) for kind in serving.get("/pareto")] == [("dead_knot", 1)]


def test_an_override_names_its_author_and_reaches_the_controller(serving):
    id, qa = serving.pass_board("I"), serving.client("qa")
    assert qa.post(f"/boards/{id}/overrides", json={"grade": "III"}).status_code == 422
    board = qa.post(f"/boards/{id}/overrides", json={"grade": "III", "why": "wane"}).json()
    assert (board["grade"], board["machine_grade"]) == ("III", "I")
    assert board["override"]["who"].startswith("the qa [")
    assert [entry["kind"] for entry in serving.get(f"/boards/{id}/history")] == ["face", "override"]
    assert serving.get("/grade", id=id)["grade"] == serving.events("override")[0]["grade"] == "III"
    assert (
        serving.get("/agreement")["machine_too_high"]
        == len(serving.get("/boards", overridden=True)["items"])
        == 1
    )
    assert serving.post("/chain/verifications", head=serving.get("/chain")["head"])["ok"]


def test_a_board_is_found_by_any_of_its_ids_in_any_letter_case(serving):
    first, second = (serving.upload(grade, external_id="Ab-7c").json()["id"] for grade in ("I", "II"))
    serving.upload(external_id="other")
    for name in (first, first[:8], second.upper(), "Ab-7c", " aB-7C "):
        assert [row["id"] for row in serving.get("/boards", board=name, grade="II")["items"]] == [first], name
    assert (
        serving.get("/boards", board=first[:7])["items"] == serving.get("/boards", board="%")["items"] == []
    )


def test_a_board_waits_for_qa_while_no_decision_covers_it(serving):
    def state():
        board = serving.get(f"/boards/{id}")
        assert len(serving.get("/boards", review="any")["items"]) == bool(board["review"])
        return board["grade"], board["overridden"], board["review"]

    limit_pith(serving)
    id = serving.upload("I", external_id="7", side="top").json()["id"]
    serving.post(f"/boards/{id}/overrides", grade="II")
    assert state() == ("II", False, None)
    for end in ("head", "tail"):
        serving.add_end(id, end).raise_for_status()
    assert state() == ("I", False, "changed")

    serving.post(f"/boards/{id}/overrides", grade="ungraded", why="look again")
    assert state() == ("ungraded", True, "ungraded")
    assert serving.get("/agreement")["judged"] == 0

    serving.post(f"/boards/{id}/overrides", grade="III", why="wane")
    assert state() == ("III", True, None)
    serving.upload("II", external_id="7", side="bottom").raise_for_status()
    assert state() == ("III", True, "changed")
    assert serving.post("/chain/verifications")["ok"]


def test_a_withdrawn_end_face_counts_for_nothing(serving):
    limit_pith(serving)
    id = serving.upload("I").json()["id"]
    for end, pith_px in (("head", None), ("tail", None), ("tail", (120, 40))):
        board = serving.add_end(id, end, pith_px).json()
    head, _, wrong = (f"/boards/{id}/end-faces/{end['id']}/withdrawal" for end in board["end_faces"])
    assert serving.client().post(wrong, json={"why": " "}).status_code == 422
    assert serving.client().post(f"{wrong}?revision=3", json={"why": "late"}).status_code == 409
    board = serving.post(f"{wrong}?revision={board['revision']}", why="another board's")
    assert (board["grade"], board["pith"]) == ("I", "not_found")
    assert serving.events("end_face")[-1]["grade"] == "I"
    assert serving.client().post(wrong, json={"why": "again"}).status_code == 404
    assert serving.post(head, why="blurred")["grade"] == "II"
    assert serving.post("/chain/verifications")["images"] == 4


def test_a_missed_defect_needs_an_area(serving):
    path = f"/boards/{serving.pass_board()}/corrections"
    for outline_px in ([(9, 9)] * 3, [(9, 9), (20, 20), (50, 50)]):
        answer = serving.client().post(
            path, json={"type": "missed", "kind": "wane", "outline_px": outline_px}
        )
        assert answer.json()["message"] == "the outline encloses no area"


def test_a_finding_outlasts_a_check_that_did_not_look_for_it(serving):
    def findings_after(**check):
        serving.post("/chain/verifications", **check)
        last = serving.get("/chain")["last_verification"]
        assert last["ok"] == (last["problem_count"] == 0)
        return sorted(problem["type"] for problem in last["problems"])

    serving.upload()
    assert findings_after(head=f"1:{'0' * 64}") == findings_after() == ["head"]
    assert findings_after(head=serving.get("/chain")["head"]) == []
    next(path for path in (serving.service.store.folder / "images").rglob("*") if path.is_file()).unlink()
    assert findings_after() == findings_after(images=False) == ["image"]


def test_typed_text_stays_text_in_exports_and_reports(serving):
    serving.client().put("/batch", json={"name": MARKUP, "species": MARKUP}).raise_for_status()
    id = serving.pass_board("II", "云杉")
    serving.post(f"/boards/{id}/overrides", grade="reject", why=MARKUP)
    assert serving.get("/summary/batch", name=MARKUP)["boards"] == 1

    [row] = csv.DictReader(
        io.StringIO(serving.client().get("/exports/boards.csv").content.decode("utf-8-sig"))
    )
    assert (row["id"], row["batch"], row["external_id"], row["grade"]) == (id, f"'{MARKUP}", "云杉", "reject")
    assert float(row["knot_ratio"]) == pytest.approx(0.2, abs=0.01)
    [line] = serving.client().get("/exports/boards.jsonl").text.splitlines()
    assert json.loads(line) == serving.get(f"/boards/{id}")
    assert serving.backend.export_limit.borrowed_tokens == 0

    for path, query in ((f"/boards/{id}/report", {}), ("/reports/batch", {"name": MARKUP})):
        report = serving.client().get(path, params=query)
        assert "&lt;script&gt;" in report.text and "<script" not in report.text
        assert "Reject" in report.text and "云杉" in report.text
        assert report.headers["content-security-policy"].startswith("default-src 'none'")


def test_an_ungraded_board_is_reviewed_and_has_a_report(serving):
    id = serving.pass_board(np.zeros((400, 300, 3), np.uint8))
    assert [row["id"] for row in serving.get("/boards", review="ungraded")["items"]] == [id]
    assert "Ungraded" in serving.client().get(f"/boards/{id}/report").raise_for_status().text


def test_corrections_export_as_labels_and_as_training_frames(serving, tmp_path):
    id = serving.pass_board("II")
    serving.post(f"/boards/{id}/corrections", type="other_kind", defect=0, kind="live_knot")
    labels = serving.client().get("/exports/labels.jsonl").json()["labels"]
    assert [(label["kind"], label["origin"]) for label in labels] == [("live_knot", "qa")]

    archive = tmp_path / "labels.zip"
    archive.write_bytes(serving.client().get("/exports/labels.zip").content)
    (source,) = open_sources([str(archive)], None, "y", Vocabulary(KINDS), tmp_path)
    (frame,) = read_frames(source, KINDS)
    assert (frame.scale.x, [KINDS[kind] for kind in frame.kinds]) == (0.5, ["live_knot"])
    assert frame.instances.sum() == pytest.approx(np.pi * 30**2, rel=0.03)
    assert frame.image[frame.instances > 0].mean() < 70


def test_a_draft_is_tried_saved_and_activated(serving):
    old = serving.pass_board("II")
    draft = serving.get("/rules/default")["text"].replace("knot_ratio = 0.15", "knot_ratio = 0.22")
    mistyped = serving.client().post("/rule-checks", json={"text": draft.replace("kerf_mm", "kerf")})
    assert mistyped.json()["code"] == "invalid-rules" and "cutting.kerf" in mistyped.json()["message"]

    assert serving.post("/what-if", text=draft)["moved_boards"] == [{"id": old, "before": "II", "after": "I"}]
    assert serving.post("/what-if?grade=I", text=draft)["boards"] == 0
    saved = serving.post("/rules", text=draft)
    assert saved["version"] == 2
    # Saving puts nothing in force, not even for a batch that names the set.
    serving.client().put("/batch", json={"name": "B", "rules": "default"}).raise_for_status()
    assert serving.get("/grade", id=serving.pass_board("II"))["grade"] == "II"

    status = serving.post(f"/rules/{saved['hash']}/activation")
    assert status["rules"]["hash"] == status["batch"]["rules_hash"] == saved["hash"]
    assert [serving.get("/grade", id=id)["grade"] for id in (old, serving.pass_board("II"))] == ["II", "I"]


def test_a_batch_with_its_own_rules_keeps_them_through_an_activation(serving):
    text = serving.get("/rules/default")["text"]
    serving.post("/rules", text=text.replace('name = "default"', 'name = "spruce / 云杉"'))
    assert serving.get("/rules")[-1]["name"] == "spruce / 云杉"
    serving.client().put("/batch", json={"name": "B", "rules": "spruce / 云杉"}).raise_for_status()
    status = serving.post("/rules/default/activation")
    assert (status["rules"]["name"], status["active_rules"]["name"]) == ("spruce / 云杉", "default")


def test_a_line_that_lost_its_journal_does_not_fall_back_to_the_default_rules(tmp_path):
    with running(tmp_path) as serving:
        serving.post("/rules", text=serving.get("/rules/default")["text"].replace("0.15", "0.10"))
        serving.post("/rules/default/activation")
        chosen = serving.get("/status")["rules"]["hash"]
    (tmp_path / "outbox.db").unlink()
    with running(tmp_path) as serving:
        assert serving.pass_board() is None
        assert serving.upload().json()["rules_hash"] == chosen


def test_a_line_that_lost_its_journal_waits_for_its_batch(tmp_path):
    with running(tmp_path) as serving:
        serving.client().put("/batch", json={"name": "B", "nominal_thickness_mm": 70}).raise_for_status()
    (tmp_path / "outbox.db").unlink()
    with running(tmp_path) as serving:
        assert serving.get("/status")["armed"] is False
