"""`knotline reinspect`, beside an open store."""

import json
import os
import subprocess
import sys
from datetime import timedelta
from unittest.mock import Mock

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from knotline.grading.rules import RuleSet
from knotline.grading.types import Detection, Scale
from knotline.models.folder import ModelError
from knotline.service.cli import app
from knotline.service.inspection import Inspector
from knotline.service.store.picture_file import TILE_COLUMNS, TILE_ROWS, encode_image
from tests.service.store.making import RULES, START, edit, ids, save
from tests.service.store.test_end_faces import add_end
from tests.serving import KNOT_MM, SCALE, board_of
from tests.stand_ins import DarkBlobFinder, GivenDefects, painted_board


def seeing(grade):
    """A model that sees one knot on any board, of the size that gives this grade."""
    angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    outline_px = np.c_[np.cos(angles), np.sin(angles)] * KNOT_MM[grade] + (190, 440)
    finder = GivenDefects([Detection("live_knot", 0.8, outline_px)])
    finder.model_hash = f"sees-{grade}"
    return finder


def inspected(store, grade="I", rules=RULES, image=None, scale=SCALE, along="y", **fields):
    image = board_of(grade, 300) if image is None else image
    record = Inspector(DarkBlobFinder()).inspect_image(image, scale, along, rules, "camera")
    record = record.model_copy(update=fields)
    assert store.add(record, encode_image(image), rules, wait_s=120)
    return record.id


@pytest.fixture
def reinspect(folder, url, monkeypatch):
    def run(finder, *flags, exit_code=0):
        monkeypatch.setattr("knotline.models.finders.open_finder", lambda *_, **__: finder)
        arguments = ["reinspect", "--model", "second", "--data", str(folder), "--nice", "0", "--json", *flags]
        result = CliRunner().invoke(
            app, arguments, env={"KNOTLINE_DATABASE_URL": url}, catch_exceptions=False
        )
        assert result.exit_code == exit_code, result.output
        return [json.loads(line) for line in result.stdout.splitlines()] if exit_code < 2 else result.stderr

    return run


on_sqlite = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


def results(findings):
    return [finding["result"] for finding in findings]


def test_a_disagreement_is_queued_once_and_the_record_stays(store, folder, url, reinspect):
    same, other = inspected(store, "III"), inspected(store, "I")
    before, head = store.get(other), store.chain_state().head
    assert results(reinspect(seeing("III"), "--dry-run")) == ["differs", "agrees"]
    assert store.chain_state().head == head

    assert results(reinspect(seeing("III"), "--limit", "1")) == ["differs"]
    assert results(reinspect(seeing("III"), "--limit", "1")) == ["judged_before", "agrees"]
    board = store.get(other)
    [opinion] = board.opinions
    assert (opinion.model, opinion.grade, opinion.disputes, len(opinion.defects)) == (
        "second",
        "III",
        True,
        1,
    )
    assert board.model_copy(update={"opinions": [], "review": None, "revision": 1}) == before
    assert (ids(store, review="any"), ids(store, review="disputed")) == ([other], [other])
    assert [(row.id, row.second_grade) for row in store.search().items] == [(other, "III"), (same, "III")]
    assert store.history(other)[-1].data["faces"] == {other: "III"}

    store.override(other, "I", who="ann")
    assert (ids(store, review="any"), store.verify(head).ok) == ([], True)
    edit(folder, url, """UPDATE entries SET body = replace(body, '"III"', '"I"') WHERE kind = 'opinion'""")
    assert opinion.id in [problem.id for problem in store.verify().problems]


@on_sqlite
@pytest.mark.parametrize(
    ("machine", "qa", "second", "reopened"),
    [
        ("II", "II", "III", True),  # QA may have missed what the line missed
        ("II", "II", "I", False),  # QA's grade is the safer one
        ("III", "I", "III", False),  # QA has overruled this very grade
        ("I", "III", "III", False),
        ("I", "II", "reject", True),
    ],
)
def test_only_a_new_and_lower_grade_reopens_qas_decision(store, reinspect, machine, qa, second, reopened):
    id = inspected(store, machine)
    judged = store.override(id, qa, who="ann", why="by eye")
    assert reinspect(seeing(second))[0]["disputed"] == reopened
    board = store.get(id)
    assert (board.grade, board.qa_verdict, board.review) == (
        qa,
        judged.qa_verdict,
        "disputed" if reopened else None,
    )
    assert store.override(id, qa, who="ann", why="looked again").review is None


@on_sqlite
def test_a_board_is_judged_whole_and_again_when_it_gains_a_face(store, reinspect):
    id = inspected(store, "I", external_id="7")
    assert results(reinspect(seeing("II"))) == ["differs"]
    inspected(store, "II", external_id="7")
    assert store.get(id).review is None  # both now say II
    assert results(reinspect(seeing("II"))) == ["agrees"]
    assert results(reinspect(seeing("II"), "--min-score", "0.2")) == ["agrees"]
    assert [opinion.min_score for opinion in store.get(id).opinions] == [None, 0.2]


@on_sqlite
def test_the_boards_own_rules_and_ends_apply(store, reinspect):
    rules = RuleSet.parse(RULES.text.replace("0.15", "0.22") + '[pith]\nbest_grade = "III"\nends = 1')
    free, boxed = inspected(store, "I", rules), inspected(store, "I", rules)
    add_end(store, free, "a", None)
    add_end(store, boxed, "b")
    assert [(f["result"], f["second_grade"]) for f in reinspect(seeing("II"))] == [
        ("agrees", "III"),
        ("agrees", "I"),
    ]


@on_sqlite
def test_two_missing_grades_are_no_agreement(store, reinspect):
    inspected(store, "I", RuleSet.parse(RULES.text + '\n[[limit]]\nnumber = "moisture"\nmax = 15'))
    (finding,) = reinspect(seeing("I"))
    assert finding["grade"] == finding["second_grade"] == "ungraded"
    assert finding["result"] == "no_grade"


@on_sqlite
@pytest.mark.parametrize("along", ["x", "y"])
def test_the_same_model_finds_the_same_in_strips_of_a_long_board(store, reinspect, along):
    scale, fed = Scale(0.5, 0.25), []
    image = painted_board(1100, 100, [(1004, 50, 20)], scale=scale)  # the knot lies across two tiles
    if along == "x":
        image, scale = cv2.transpose(image), Scale(scale.y, scale.x)
    id = inspected(store, image=image, scale=scale, along=along)

    class Watched(DarkBlobFinder):
        def scan(self, scale):
            scan = super().scan(scale)
            feed = scan.feed
            scan.feed = lambda rows: (fed.append(len(rows)), feed(rows))
            return scan

    assert results(reinspect(Watched())) == ["agrees"]
    board = store.get(id)
    assert board.opinions[0].defects[0].box_px == pytest.approx(board.defects[0].box_px, abs=1)
    assert max(fed) == {"x": TILE_COLUMNS, "y": TILE_ROWS}[along] < sum(fed)


@on_sqlite
def test_what_cannot_be_judged_is_reported_and_nothing_is_stored(store, folder, reinspect):
    inspected(store, "I")
    next(folder.glob("images/*/*/*")).unlink()
    inspected(store, "I")
    next(folder.glob("images/*/*/*")).write_bytes(encode_image(board_of("II")).data)
    save(store)
    save(store, "ungraded", image=encode_image(board_of("I")))
    head = store.chain_state().head
    findings = reinspect(seeing("II"), exit_code=1)
    assert results(findings) == ["not_seen", "no_picture", "no_picture", "no_picture"]
    for finding, cause in zip(
        findings, ["frame was lost", "was taken", "not the one", "not in this"], strict=True
    ):
        assert (cause in finding["reasons"][0], finding["second_grade"]) == (True, None)
    blind = DarkBlobFinder()
    blind.kinds = ("live_knot",)
    assert results(reinspect(blind, "--grade", "I", exit_code=1)) == ["unfit_model"] * 3
    assert store.chain_state().head == head


@on_sqlite
def test_a_board_on_which_the_model_fails_does_not_stop_the_run(store, reinspect):
    older, _ = inspected(store), inspected(store)
    finder = seeing("I")
    finder.detect = Mock(side_effect=[ModelError("too many defects"), finder.detections])
    assert results(reinspect(finder, exit_code=1)) == ["unfit_model", "agrees"]
    assert [row.id for row in store.search().items if row.second_grade] == [older]


@on_sqlite
def test_the_conditions_of_a_search(store, reinspect):
    old = inspected(store, batch="B7", inspected_at=START)
    new = inspected(store, "II", inspected_at=START + timedelta(days=2))
    for flags, expected in {
        "--batch B7": [old],
        "--since 2026-03-03": [new],
        "--until 2026-03-02T15:00+08:00 --no-reviewed --pith unseen": [old],
        "--kind crack": [],
    }.items():
        assert [finding["id"] for finding in reinspect(seeing("I"), "--dry-run", *flags.split())] == expected
    assert reinspect(seeing("I"), "--since", "02/03/2026", exit_code=2).startswith("--since: ")
    assert reinspect(seeing("I"), "--batch", "", exit_code=2).startswith("--batch is empty")
    assert "'disputed'" in reinspect(seeing("I"), "--review", "all", exit_code=2)


@on_sqlite
def test_the_bundled_rcnn_in_a_process_of_lower_priority(store, folder):
    id = inspected(store)
    tell_priority = (
        "import atexit, os; from knotline.service import cli; "
        "atexit.register(lambda: print(os.nice(0))); cli.app()"
    )
    arguments = ["reinspect", "--data", folder, "--nice", "1"]
    done = subprocess.run([sys.executable, "-c", tell_priority, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    line, _, priority = done.stdout.splitlines()
    assert (line.startswith(f"{id}: I, "), int(priority)) == (True, min(os.nice(0) + 1, 19))
    assert [opinion.model for opinion in store.get(id).opinions] == ["bundled R-CNN"]
