"""Beams in either database: found, verified, backed up and restored."""

from contextlib import closing

import pytest

from knotline.service.store import BoardFilter
from knotline.service.store.backup import back_up, restore
from knotline.service.store.database import Database, database_url
from knotline.service.store.types import NewAssembly
from tests.service.store.making import edit, save


@pytest.fixture
def beam(store):
    pieces = [piece.id for piece in store.get(save(store, batch="A", supplier="Nord")).cut_plan]
    for new in (
        NewAssembly(type="lamella", id="L1", pieces=pieces),
        NewAssembly(type="beam", id="B1", lamellas=["L1"]),
    ):
        store.add_assembly(new, store.parts_of(new), who="press")
    return store.assembly("beam", "B1")


def test_a_restored_store_has_its_beams(beam, store, opened, folder, url, tmp_path):
    assert [each.name for each in store.summaries("supplier")] == ["Nord"]
    assert [each.id for each in store.assemblies("beam", BoardFilter(supplier="Nord"))] == ["B1"]
    with closing(Database(database_url(folder, url))) as database:
        assert back_up(database, folder, tmp_path / "backup")[1].ok
    with closing(Database(database_url(tmp_path / "new", None))) as database:
        assert restore(tmp_path / "backup", database, tmp_path / "new")[1].ok
    assert opened(tmp_path / "new", None).assembly("beam", "B1") == beam


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM parts WHERE whole = 'beam:B1'",
        "UPDATE parts SET board_id = 'other'",
        "INSERT INTO parts VALUES (999, 0, 'beam:B1', 'lamella:L2', NULL)",
        "UPDATE entries SET body = replace(body, 'L1', 'L2') WHERE subject = 'beam:B1'",
    ],
)
def test_verification_finds_a_changed_beam(beam, store, folder, url, statement):
    assert store.verify().ok
    edit(folder, url, statement)
    assert not store.verify().ok
