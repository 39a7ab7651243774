import shutil
from contextlib import closing
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from knotline.service.cli import app
from knotline.service.store.database import Database, database_url
from knotline.service.store.retention import RetentionPolicy
from tests.service.store.making import RULES, START, edit, face, picture, save
from tests.serving import eventually, running


def knotline(command, place, folder, url, *flags):
    arguments = [command, str(place), "--data", str(folder), *flags]
    return CliRunner().invoke(app, arguments, env={"KNOTLINE_DATABASE_URL": url}, catch_exceptions=False)


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_of_a_running_store_restores_into_either_database(
    store, folder, url, into, new_url, opened, tmp_path
):
    first = save(store, "II", image=picture(90), external_id="7")
    store.override(first, "III", who="ann", why="wane")
    store.create_token("ann", "qa")
    head = store.chain_state().head
    with (
        closing(Database(database_url(folder, url))) as other,
        other.load(),
    ):  # keeps the next one in the outbox
        store.add(face(id="waiting"), picture(), RULES, wait_s=0)
        assert knotline("backup", tmp_path / "backup", folder, url).exit_code == 0

    other_url = new_url(into)
    result = knotline("restore", tmp_path / "backup", tmp_path / "new", other_url, "--keep-tokens")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, f"Head: {head}")
    restored = opened(tmp_path / "new", other_url)
    save(restored)
    assert (restored.get(first), restored.tokens()) == (store.get(first), store.tokens())
    assert restored.image(first).data == picture(90).data
    checked = restored.verify(head)
    assert (checked.ok, checked.boards, checked.images) == (True, 3, 2)


def test_a_later_backup_of_damaged_records_says_so_and_spares_the_earlier(opened, folder, tmp_path):
    store, backup = opened(folder, None), tmp_path / "backup"
    save(store, "reject", id="a", image=picture())
    knotline("backup", backup, folder, None)
    [good] = backup.glob("2*")
    edit(folder, None, "UPDATE boards SET grade = 'I'")
    result = knotline("backup", backup, folder, None)
    assert (result.exit_code, "record a was changed" in result.stdout) == (1, True)
    assert knotline("restore", backup, tmp_path / "newest", None).exit_code == 1
    assert knotline("restore", good, tmp_path / "good", None).exit_code == 0
    assert len(list(backup.glob("images/*/*/*"))) == 1


def test_a_restore_never_overwrites_but_can_bring_back_a_lines_pictures(store, folder, url, tmp_path):
    id = save(store, image=picture())
    knotline("backup", tmp_path / "backup", folder, url)
    save(store)
    shutil.rmtree(folder / "images")
    result = knotline("restore", tmp_path / "backup", folder, url)
    assert (result.exit_code, "not empty" in result.stderr) == (2, True)
    assert knotline("restore", tmp_path / "backup", folder, url, "--keep-database").exit_code == 0
    assert (store.image(id).data, store.summary().boards) == (picture().data, 2)


def test_the_newest_snapshot_is_found_after_the_clock_went_back(opened, folder, tmp_path):
    store, backup = opened(folder, None), tmp_path / "backup"
    save(store)
    knotline("backup", backup, folder, None)
    next(backup.glob("2*")).rename(backup / "2099-01-01T000000.000000Z")
    save(store)
    knotline("backup", backup, folder, None)
    assert "Intact: 2 boards" in knotline("restore", backup, tmp_path / "new", None).stdout


def test_what_a_killed_backup_left_is_removed_by_the_next(opened, folder, tmp_path):
    save(opened(folder, None))
    left = [
        tmp_path / "backup" / name
        for name in ("2026-01-01T000000.000000Z/records.db", "images/d/h/a.partial")
    ]
    for path in [*left, own := tmp_path / "backup/notes/read-me"]:
        path.parent.mkdir(parents=True)
        path.touch()
    assert knotline("backup", tmp_path / "backup", folder, None).exit_code == 0
    assert [path.exists() for path in (left[0].parent, left[1], own)] == [False, False, True]


def test_a_restore_revives_no_revoked_token(opened, folder, tmp_path):
    with running(folder) as serving:
        kept, dismissed, dismissed_later = (
            serving.backend.token_cache.create(name, "qa")[0] for name in "abc"
        )
        knotline("backup", tmp_path / "backup", folder, None)
        serving.backend.token_cache.revoke(dismissed.id)
    with opened(folder, None) as store:  # as the command does, with the service stopped
        store.revoke_token(dismissed_later.id)
    (folder / "records.db").unlink()
    for data, in_force in ((folder, [kept.id]), (tmp_path / "new", [])):
        result = knotline("restore", tmp_path / "backup", data, None)
        assert f"Revoked {3 - len(in_force)} tokens" in result.stdout
        assert [token.id for token in opened(data, None).tokens() if not token.revoked_at] == in_force


def test_a_wrong_place_is_named(opened, folder, tmp_path):
    opened(folder, None)
    (tmp_path / "file").touch()
    for command, place, data, cause in [
        ("backup", tmp_path / "backup", tmp_path / "typo", "no records at"),
        ("backup", folder / "backup", folder, "inside the data folder"),
        ("backup", tmp_path / "file", folder, "File exists"),
        ("restore", tmp_path / "backup", tmp_path / "new", "no finished backup"),
    ]:
        result = knotline(command, place, data, None)
        assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_restore_leaves_out_purged_pictures(opened, folder, tmp_path):
    backup, today = tmp_path / "backup", START + timedelta(days=10)
    with opened(folder, None) as store:
        save(store, image=picture(), inspected_at=START)
        save(store, image=picture(), inspected_at=today)
    knotline("backup", backup, folder, None)
    with opened(folder, None, retention=RetentionPolicy(1), clock=lambda: today):
        eventually(lambda: len(list(folder.glob("images/*/*/*"))) == 1)
    knotline("backup", backup, folder, None)
    for data, flags in ((tmp_path / "new", []), (folder, ["--keep-database"])):
        assert knotline("restore", backup, data, None, *flags).exit_code == 0
        assert len(list(data.glob("images/*/*/*"))) == 1


def test_an_outbox_that_cannot_be_reached_is_not_left_out(store, folder, url, tmp_path):
    save(store, "II")
    store.close()
    (folder / "outbox.db").unlink()
    (folder / "outbox.db").symlink_to("outbox.db")  # unlike a permission, this stops root too
    result = knotline("backup", tmp_path / "backup", folder, url)
    assert result.exit_code != 0 and "outbox.db" in result.output
    assert not list((tmp_path / "backup").glob("*/backup.json"))
