"""What each release stored still opens whole. `freeze.py` made the samples, with that release's code."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from typer.testing import CliRunner

from knotline import load_rules, migrations
from knotline.hardware.calibration import Calibration
from knotline.models.folder import MANIFESTS, ModelFolder
from knotline.service.cli import app
from knotline.service.store.database import database_url
from tests.postgres import PROGRAMS, Postgres
from tests.serving import free_port, running

UNTIL_0_2 = {"pictures": 4, "board_events": 6, "model_hashes": {}}
CORRECTED = ("kept_mm", "cut_yield")  # until 0.2.0 they counted plans that were never issued


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return UNTIL_0_2 | json.loads((release / "expected.json").read_text())


def unpacked(release, name, tmp_path):
    shutil.unpack_archive(release / f"{name}.tar.xz", tmp_path / name, filter="data")
    return tmp_path / name


def knotline(*arguments, url=None):
    result = CliRunner().invoke(app, [*map(str, arguments)], env={"KNOTLINE_DATABASE_URL": url})
    assert result.exit_code == 0, result.output
    return result.stdout


def as_then(now, then, but):
    """An answer without the fields that were added since."""
    if isinstance(then, dict):
        return {key: as_then(now[key], value, but) for key, value in then.items() if key not in but}
    if isinstance(then, list):
        return [as_then(*pair, but) for pair in zip(now, then, strict=True)]
    return round(now, 4) if isinstance(now, float) else now  # shares were given to four decimals


def test_rule_files_calibrations_and_models_keep_their_hashes(release, expected):
    rules = load_rules(release / "rules.toml")
    assert (rules.hash, rules.grade_names) == (expected["rules_hash"], ("outer", "inner", "reject"))
    assert Calibration.load(release / "calibration.json").label == expected["calibration"]
    for role, hash in expected["model_hashes"].items():
        assert ModelFolder.open(release / "models" / role, MANIFESTS[role]).hash == hash


def test_the_service_gives_the_same_answers(release, expected, tmp_path):
    data = unpacked(release, "data", tmp_path)
    (data / "spool.db").unlink(missing_ok=True)  # its record was not there when the answers were given
    but = CORRECTED if release.name in ("0.1.0", "0.2.0") else ()
    with running(data) as serving:
        assert serving.service.store.flush()
        client = serving.client(token=expected["token"])
        for path, then in expected["answers"].items():
            assert as_then(client.get(path).json(), then, but) == as_then(then, then, but), path
        for row in client.get("/boards").json()["items"]:
            faces = client.get(f"/boards/{row['id']}").json()["faces"]
            plans = [client.get(f"/boards/{face['id']}").json()["cut_plan"] for face in faces]
            assert row["kept_mm"] == max(sum(p["end_mm"] - p["start_mm"] for p in plan) for plan in plans)
            for face in faces:
                picture = client.get(f"/boards/{face['id']}/image")
                assert picture.is_success == (not face["image_missing"]), picture.text
        status = client.get("/status").json()
        assert (status["batch"]["name"], status["rules"]["hash"]) == ("B7", expected["rules_hash"])
        assert len(serving.events("board")) == expected["board_events"]


def test_the_spool_and_the_journal_move_into_the_outbox_while_the_database_is_away(tmp_path):
    data = unpacked(Path(__file__).parent / "0.2.0", "data", tmp_path)
    token = json.loads((Path(__file__).parent / "0.2.0/expected.json").read_text())["token"]
    away = f"sqlite:///{tmp_path}/away/records.db"
    for url in (away, None):
        with running(data, database_url=url, modbus={"port": free_port()}) as serving:
            serving._tokens["admin"] = token
            assert url or serving.service.store.flush()
            grade = serving.get("/grade", id="spooled")
            # Their lengths differ, but 0.2.0 had joined them. One has a grade foreign to the rule set.
            assert (grade["grade"], grade["faces_seen"], grade["provisional"]) == ("ungraded", 2, bool(url))
            assert serving.get("/status")["plc"]["waiting"] == 4
            assert [each["external_id"] for each in serving.events("announcement_lapsed")] == ["D"]
        assert not [*data.glob("spool*"), *data.glob("journal*")]


def add_to(data, expected, url=None):
    """Every board is there, the spooled one too, and the chain goes on from the release's head."""
    with running(data, database_url=url) as serving:
        assert serving.service.store.flush()
        boards = serving.client(token=expected["token"]).get("/boards").json()["items"]
        then = [row["id"] for row in expected["answers"]["/boards"]["items"] if row["id"] != "spooled"]
        assert [row["id"] for row in boards] == ["spooled", *then]
        assert serving.client().get("/boards/spooled/image").status_code == 200
        serving.upload("I", external_id="C").raise_for_status()
        serving.add_end(then[0], pith_px=(120, 40)).raise_for_status()
        serving.post(f"/boards/{then[-1]}/overrides", grade="III", why="a second look")
    verified = knotline("verify", "--data", data, "--head", expected["head"], url=url)
    assert f" {expected['pictures'] + 3} pictures" in verified


def test_a_data_folder_verifies_before_and_after_it_is_added_to(release, expected, tmp_path):
    data = unpacked(release, "data", tmp_path)
    stored = (data / "records.db").read_bytes()
    ending = f" {expected['pictures']} pictures\nHead: {expected['head']}\n"
    assert knotline("verify", "--data", data).endswith(ending)
    assert knotline("backup", tmp_path / "new-backup", "--data", data).endswith(f"{expected['head']}\n")
    assert "that this release reads" in " ".join(knotline("doctor", "--data", data).split())
    assert (data / "records.db").read_bytes() == stored
    add_to(data, expected)


def test_a_backup_restores_into_sqlite(release, expected, tmp_path):
    knotline("restore", unpacked(release, "backup", tmp_path), "--data", tmp_path / "data", "--keep-tokens")
    add_to(tmp_path / "data", expected)


@pytest.fixture(scope="module")
def postgres(program):
    with Postgres(program("pg_ctl", PROGRAMS), "fsync=off") as server:
        yield server


def test_a_backup_restores_into_postgresql(release, expected, tmp_path, postgres):
    url = postgres.new_database()
    knotline(
        "restore",
        unpacked(release, "backup", tmp_path),
        "--data",
        tmp_path / "data",
        "--keep-tokens",
        url=url,
    )
    add_to(tmp_path / "data", expected, url)


def test_the_releases_rows_migrate_in_postgresql(release, expected, tmp_path, postgres):
    data, url, tables = unpacked(release, "data", tmp_path), postgres.new_database(), sa.MetaData()
    source, target = (
        sa.create_engine(database_url(data, each), poolclass=sa.NullPool) for each in (None, url)
    )
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", migrations.__path__[0])
        command.upgrade(config, reading.scalar(sa.text("SELECT version_num FROM alembic_version")))
        tables.reflect(writing)
        for table in (table for table in tables.sorted_tables if table.name != "alembic_version"):
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), rows)
    (data / "records.db").unlink()
    assert knotline("verify", "--data", data, url=url).endswith(f"{expected['head']}\n")
    add_to(data, expected, url)
