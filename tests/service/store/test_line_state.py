"""What a backup keeps besides the records."""

import shutil

from tests.service.store.test_backup import knotline
from tests.serving import free_port, running
from tests.stand_ins import DarkBlobFinder


def test_the_batch_model_and_events_come_back_but_not_the_plcs_queue(tmp_path):
    data, backup, loaded = tmp_path / "data", tmp_path / "backup", []
    (data / "models/spruce").mkdir(parents=True)
    (data / "models/spruce/weights").write_text("the mill's own")

    def load(folder):
        loaded.append(folder and (folder / "weights").read_text())
        return DarkBlobFinder()

    with running(data, load_model=load, modbus={"port": free_port()}) as serving:
        serving.client().put("/batch", json={"name": "B7", "nominal_thickness_mm": 45})
        serving.post("/models/spruce/activation")
        id = serving.pass_board("II", "A7")
        serving.line.admit()  # in hand at the backup, and graded long before any restore
        events = serving.events("batch", "model", "board")
        assert serving.get("/status")["plc"]["waiting"] == 1
        assert [knotline("backup", backup, data, None).exit_code for _ in range(2)] == [0, 0]
    assert len(list(backup.glob("models/*"))) == 1

    assert knotline("restore", backup, tmp_path / "new", None).exit_code == 0
    with running(tmp_path / "new", load_model=load, modbus={"port": free_port()}) as serving:
        status = serving.get("/status")
        assert (status["armed"], status["batch"]["nominal_thickness_mm"], status["plc"]["waiting"]) == (
            False,
            45,
            0,
        )
        assert (status["model"], loaded[-1]) == ("spruce", "the mill's own")
        assert serving.events("batch", "model", "board") == events
        assert serving.get("/grade", external_id="A7")["id"] == id

    next(backup.glob("models/*")).write_text("bit rot")
    assert "models/spruce/weights is damaged" in knotline("restore", backup, tmp_path / "third", None).stderr


def test_a_newer_database_outranks_the_backups_orders_and_events(tmp_path):
    data, url = tmp_path / "data", f"sqlite:///{tmp_path}/shared.db"
    with running(data, database_url=url) as serving:
        serving.client().put("/batch", json={"name": "B7"})
        serving.pass_board("I", "A7")
        knotline("backup", tmp_path / "backup", data, url)
        serving.client().put("/batch", json={"name": "B8"})
        serving.pass_board("reject", "A7")
    (data / "images").rename(tmp_path / "images")  # they have a disk of their own
    shutil.rmtree(data)
    shutil.copytree(tmp_path / "images", data / "images")
    assert knotline("restore", tmp_path / "backup", data, url, "--keep-database").exit_code == 0
    with running(data, database_url=url) as serving:
        assert (serving.get("/status")["batch"], len(serving.events("board"))) == (None, 1)
        assert serving.get("/grade", external_id="A7")["grade"] == "reject"
