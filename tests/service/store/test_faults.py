"""Crashes, a database that is away, and a full disk."""

import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from knotline.service.store import ImageGone, NotFound, StoreUnavailable, forwarder, retention
from knotline.service.store.database import Database, database_url
from knotline.service.store.outbox import Outbox
from knotline.service.store.pictures import Pictures
from knotline.service.store.retention import RetentionPolicy
from knotline.service.store.types import Batch, NewCorrection
from tests.service.store.making import RULES, START, edit, face, ids, minutes, picture, save

SIDE_OF = {"a": "top", "b": "bottom", "c": "left"}
SAVE_FOR_EVER = """
import itertools, pathlib, sys
from knotline.service.store import Store
from tests.service.store.making import RULES, face, picture
store = Store(pathlib.Path(sys.argv[1]), sys.argv[2], image_floor_gb=0)
record, image = face(), picture()
for number in itertools.count():
    store.add(record.model_copy(update={"id": str(number)}), image, RULES, wait_s=number % 7 == 0)
    print(number, flush=True)
"""


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_whatever_was_acknowledged_survives_kill_9(opened, folder, url):
    command = [sys.executable, "-c", SAVE_FOR_EVER, folder, url or ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[3]) as child:
        try:
            printed = [child.stdout.readline() for _ in range(26)]
        finally:
            child.kill()
        acknowledged = "".join([*printed, child.stdout.read()]).split()
    assert len(acknowledged) >= 26
    store = opened(folder, url)
    assert store.flush(120)
    assert ids(store)[::-1][: len(acknowledged)] == acknowledged
    assert store.verify().ok


def test_an_entry_committed_but_still_in_the_outbox_arrives_once(opened, folder, url, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    store = opened(folder, url)
    save(store)
    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "settle", fail)
        store.add(face(id="a", external_id="7"), picture(), RULES, wait_s=0)
        eventually(lambda: store.health().database_error)
    assert store.flush(120)
    assert (store.get("a").faces_seen, store.image("a").width_px, store.verify().entries) == (1, 100, 3)


def test_records_wait_on_the_local_disk_while_the_database_is_away_and_arrive_once(
    opened, folder, postgres, new_url
):
    url = new_url("postgresql")
    store = opened(folder, url)
    before = save(store, "II", external_id="6")
    postgres.crash()
    try:
        for id, grade, external_id in [
            ("a", "III", "7"),
            ("b", "I", "7"),
            ("a", "I", "7"),
            ("c", "reject", "6"),
        ]:
            assert not store.add(face(grade, id=id, external_id=external_id), picture(), RULES)
        store.start_batch(Batch(name="B", rules_name="default", rules_hash=RULES.hash), who="plc")
        store = opened(folder, url)  # it starts without the database, beside the first that still tries
        assert (store.health().spooled, bool(store.health().database_error)) == (4, True)
        assert (store.get("b").grade, store.get("b").pending, store.find("7")) == ("III", True, "b")
        assert store.image("b").sha256 == picture().sha256
        for call in (
            store.search,
            lambda: store.get(before),
            lambda: store.override("a", "I", who="ann", why="x"),
        ):
            with pytest.raises(StoreUnavailable):
                call()
    finally:
        postgres.start()
    assert store.flush(120)
    assert [entry.id for entry in store.feed() if entry.kind == "face"] == [before, "a", "b", "c"]
    assert (store.get(before).grade, store.get("b").pending, store.batches()[0].name) == (
        "reject",
        False,
        "B",
    )
    assert (store.health().spooled, store.verify().ok, len(list(folder.glob("images/*/*/*")))) == (0, True, 3)


def test_a_database_that_hangs_holds_up_no_record(store, folder, url, monkeypatch):
    first = save(store, "I", external_id="7")
    with closing(Database(database_url(folder, url))) as other, other.load():
        assert not store.add(face("reject", id="second", external_id="7"), None, RULES, wait_s=0.05)
        assert [(board.grade, board.pending) for board in map(store.get, (first, "second"))] == [
            ("reject", True)
        ] * 2
        monkeypatch.setattr(forwarder, "HUNG_AFTER_S", 0.01)
        eventually(lambda: store.health().database_error)
        monkeypatch.undo()
    assert store.flush(120)
    assert ids(store, grade="reject") == [first]


def test_a_record_that_the_database_refuses_is_kept_and_blocks_no_other(opened, folder, url):
    store = opened(folder, url)
    save(store, batch="B")
    edit(folder, url, "CREATE UNIQUE INDEX stray ON boards (batch)")
    store.add(face(id="refused", batch="B"), None, RULES, wait_s=0)
    save(store)
    assert (store.health().refused, store.get("refused").pending) == (1, True)
    edit(folder, url, "DROP INDEX stray")
    store = opened(folder, url)
    assert store.flush(120)
    assert (store.health().refused, store.summary().boards) == (0, 3)


def test_lines_share_one_database_and_the_feed_misses_nothing(opened, tmp_path, new_url):
    url = new_url("postgresql")
    with ThreadPoolExecutor() as pool:
        lines = list(pool.map(lambda name: opened(tmp_path / name, url, line=name), "abc"))
        saving = [
            pool.submit(
                lambda line=line: [
                    save(line, batch="B", external_id=str(n), image=picture(), side=SIDE_OF[line.line])
                    for n in range(10)
                ]
            )
            for line in lines
        ]
        followed = []

        def follow():
            done = all(future.done() for future in saving)
            followed.extend(lines[0].feed(followed[-1].position if followed else 0))
            return done

        eventually(follow)
    saved = [future.result() for future in saving]
    assert sorted(entry.id for entry in followed if entry.kind == "face") == sorted(
        id for own in saved for id in own
    )
    assert [row.faces_seen for row in lines[1].search().items] == [3] * 10
    result = lines[0].verify()
    assert (result.ok, result.images, result.lines_with_unchecked_images) == (True, 10, ["b", "c"])
    with pytest.raises(ImageGone, match="saved by line c"):
        lines[0].image(saved[2][0])


def test_a_filling_disk_is_reported_and_a_full_one_stops_pictures_but_not_records(opened, tmp_path):
    filling = opened(tmp_path / "filling", None, disk_alarm_gb=1e9)
    assert filling.health().disk == "filling"
    assert filling.get(save(filling, image=picture())).image_missing is None
    full = opened(tmp_path / "full", None, image_floor_gb=1e9)
    assert full.health().disk == "full"
    assert full.get(save(full, image=picture())).image_missing == "the disk was full"
    assert full.verify().ok


def test_a_picture_that_cannot_be_written_costs_no_record(opened, folder):
    store = opened(folder, None)
    (folder / "images").write_text("in the way")
    assert "could not be saved" in store.get(save(store, image=picture())).image_missing
    assert store.health().image_error
    (folder / "images").unlink()
    save(store, image=picture())
    assert store.health().image_error is None


def test_pictures_written_ahead_are_only_moved_and_unclaimed_ones_are_deleted(opened, folder):
    store, other_line = opened(folder, None), Pictures(folder, 0)
    store.expect_pictures([picture(10)])  # there is no folder for it yet
    assert store.image(save(store, image=picture(10))).data == picture(10).data
    store.expect_pictures([picture(20), picture(30)])
    written = {path.read_bytes(): path.stat().st_ino for path in folder.glob("images/*.partial")}
    other_line.write_ahead([picture(40)])
    for shade in (50, 20):
        assert store.image(save(store, image=picture(shade))).data == picture(shade).data
    assert written[picture(20).data] in [path.stat().st_ino for path in folder.glob("images/*/*/*.zip")]
    store.expect_pictures([])
    assert [path.read_bytes() for path in folder.glob("images/*.partial")] == [picture(40).data]
    assert store.verify().ok


def test_a_start_deletes_pictures_that_a_crash_left_and_costs_a_running_line_none(opened, folder):
    running = opened(folder, None, upkeep=False)
    save(running, image=picture(10))
    running.expect_pictures([picture(20)])
    assert list(folder.glob("images/*.partial"))
    opened(folder, None)
    assert not list(folder.glob("images/*.partial"))
    assert running.image(save(running, image=picture(20))).data == picture(20).data


def test_with_no_room_in_the_outbox_a_record_goes_straight_to_the_database(store):
    save(store)
    store._outbox.run("PRAGMA max_page_count = 1")  # no more pages than it has: SQLite reports a full disk
    id = save(store, source="x" * 100_000)
    assert not store.get(id).pending
    assert store.result(id).grade == "I"


def test_retention_purges_old_pictures_logs_each_and_keeps_the_records(opened, folder, url, monkeypatch):
    monkeypatch.setattr(retention, "AT_ONCE", 2)
    now = [START]
    store = opened(folder, url, retention=RetentionPolicy(1), clock=lambda: now[0])
    *old, labelled = [save(store, image=picture()) for _ in range(6)]
    store.correct(labelled, NewCorrection(type="wrong", defect=0), who="ann")
    recent = save(store, image=picture(), inspected_at=minutes(60))
    now[0] = minutes(24 * 60 + 30)
    eventually(lambda: len(list(folder.glob("images/*/*/*.zip"))) == 2)
    for id in old:
        assert store.history(id)[-1].data["sha256"] == picture().sha256
        with pytest.raises(ImageGone, match="purged it on 2026-03-03"):
            store.image(id)
    assert store.image(labelled).data == store.image(recent).data == picture().data
    result = store.verify()
    assert (result.ok, result.boards, result.images) == (True, 7, 2)


def test_a_purge_that_was_logged_but_not_carried_out_is_finished_later(opened, folder, monkeypatch):
    store = opened(folder, None)
    id = save(store, image=picture(), inspected_at=START)
    with monkeypatch.context() as patch:
        patch.setattr(Pictures, "delete", lambda self, path: None)
        with opened(folder, None, retention=RetentionPolicy(1)):
            eventually(lambda: store.get(id).image_missing)
    assert list(folder.glob("images/*/*/*"))
    opened(folder, None, retention=RetentionPolicy(1))
    eventually(lambda: not list(folder.glob("images/*")))
    with pytest.raises(NotFound):
        store.image(id)
