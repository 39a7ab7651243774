import shutil
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from knotline.models.cascade import Cascade
from knotline.models.folder import BUNDLED, CascadeManifest, ModelError, ModelFolder
from knotline.models.surface.mapper import combined_hash
from tests.serving import SCALE, board_of, eventually, running
from tests.stand_ins import DarkBlobFinder


def stand_in(folder):
    """Named for its folder. The one called `knots-only` finds no cracks."""
    finder = DarkBlobFinder()
    finder.model_hash = folder.name if folder else "bundled"
    if finder.model_hash == "knots-only":
        finder.kinds = tuple(kind for kind in finder.kinds if kind != "crack")
    return finder


@pytest.fixture
def data(tmp_path):
    for name in ("spruce", "knots-only"):
        (tmp_path / "models" / name).mkdir(parents=True)
    return tmp_path


def test_a_switch_falls_between_boards_and_is_remembered(data):
    with running(data, load_model=stand_in) as serving:
        in_hand = serving.line.inspector.begin(SCALE)
        assert serving.post("/models/spruce/activation")["model"] == "spruce"
        in_hand.feed(board_of("I"))
        assert (
            in_hand.finish(serving.service.run_configuration.now.rules, source="camera").model_hash
            == "bundled"
        )
        after = [serving.get(f"/boards/{serving.pass_board()}"), serving.upload().json()]
        assert [record["model_hash"] for record in after] == ["spruce", "spruce"]
        assert serving.events("model")[0]["who"].startswith("the admin")
    with running(data, load_model=stand_in) as serving:
        assert serving.get("/status")["model_hash"] == "spruce"
    (data / "models" / "spruce").rmdir()
    with pytest.raises(ModelError, match="last activated"), running(data, load_model=stand_in):
        pass
    with running(data, load_model=stand_in, model=data / "elsewhere") as serving:
        assert serving.get("/status")["model_hash"] == "elsewhere"


def test_a_load_waits_for_the_grade_of_the_board_in_hand(data, monkeypatch):
    monkeypatch.setattr("knotline.service.app.GRADES_WITHIN_S", 60)
    with running(data, load_model=stand_in) as serving, ThreadPoolExecutor() as pool:
        serving.client()
        admission = serving.line.admit()
        switch = pool.submit(serving.post, "/models/spruce/activation")
        eventually(lambda: serving.backend.export_limit.borrowed_tokens)
        id = serving.line.finish(admission, "I")
        assert switch.result()["model"] == "spruce"
        assert serving.get(f"/boards/{id}")["model_hash"] == "bundled"
        assert [each["type"] for each in serving.events("board", "model")] == ["board", "model"]


def test_the_earlier_model_is_freed_only_after_its_last_board_has_its_grade(data, monkeypatch):
    monkeypatch.setattr("knotline.service.app.GRADES_WITHIN_S", 60)
    admitted = []

    def load(folder):
        if folder:
            admitted.append(serving.line.admit())
        return stand_in(folder)

    with running(data, load_model=load) as serving:
        earlier = weakref.ref(serving.service.models.cascade)
        serving.post("/models/spruce/activation")
        assert earlier()
        serving.line.finish(admitted[0], "I")
        eventually(lambda: earlier() is None)


def test_model_and_rules_must_fit_whichever_changes(data):
    with running(data, load_model=stand_in) as serving:
        client, default = serving.client(), serving.get("/rules/default")["text"]
        refused = client.post("/models/knots-only/activation")
        assert refused.status_code == 422 and "crack" in refused.json()["message"]
        lenient = default.replace('name = "default"', 'name = "lenient"').replace("crack_length_mm = 500", "")
        serving.post("/rules", text=lenient)
        serving.post("/rules/lenient/activation")
        serving.post("/models/knots-only/activation")
        assert client.post("/rules/default/activation").status_code == 422
        assert client.put("/batch", json={"name": "B", "rules": "default"}).status_code == 422
        assert serving.get("/status")["rules"]["name"] == "lenient"


def test_a_real_folder_is_proved_and_a_damaged_one_changes_nothing(tmp_path):
    for name in ("good", "damaged"):
        shutil.copytree(BUNDLED, tmp_path / "models" / name, ignore=shutil.ignore_patterns("*.safetensors"))
    (tmp_path / "models" / "damaged" / "detector.onnx").write_bytes(b"cut short")
    (tmp_path / "models" / "empty").mkdir()
    with running(
        tmp_path, load_model=lambda folder: Cascade(folder) if folder else DarkBlobFinder()
    ) as serving:
        listed = [(each["name"], each["active"], bool(each["problem"])) for each in serving.get("/models")]
        assert listed == [
            ("damaged", False, False),
            ("empty", False, True),
            ("good", False, False),
            ("bundled", True, False),
        ]
        for name, code in (
            ("damaged", "unusable-model"),
            ("empty", "unusable-model"),
            ("%2E%2E", "not-found"),
        ):
            assert serving.client().post(f"/models/{name}/activation").json()["code"] == code
        assert serving.get("/status")["model"] == "bundled"
        assert serving.post("/models/good/activation")["model_hash"] == combined_hash(
            ModelFolder.open(None, CascadeManifest)
        )
