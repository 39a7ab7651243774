import json
import shutil

import numpy as np
import pytest

from knotline.models.cascade import Cascade
from knotline.models.folder import BUNDLED, MANIFEST, CascadeManifest, ModelError, ModelFolder, RcnnManifest
from knotline.models.reference import check_reference, write_reference


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUNDLED, tmp_path / "model")


@pytest.mark.parametrize(("sort", "most_bytes"), [(CascadeManifest, 30e6), (RcnnManifest, 20e6)])
def test_a_bundled_folder_is_small_whole_and_credited(sort, most_bytes):
    bundled, files = ModelFolder.open(None, sort), set(sort.bundled.iterdir())
    assert sum(path.stat().st_size for path in files) <= most_bytes
    assert {bundled.checked(name) for name in bundled.manifest.sha256} == files - {bundled.path / MANIFEST}
    assert "Kodytek" in bundled.manifest.data_credit[0]


@pytest.mark.parametrize("name", ["detector.onnx", "segmenter.int8.bin"])
def test_a_damaged_graph_is_refused(folder, name):
    with (folder / name).open("ab") as graph:
        graph.write(b"\0")
    with pytest.raises(ModelError, match=f"{name} does not match"):
        Cascade(folder)


def test_the_hash_follows_thresholds_and_not_layout(folder):
    fields = json.loads((folder / MANIFEST).read_text())
    (folder / MANIFEST).write_text(json.dumps(fields, indent=8), encoding="utf-8-sig", newline="\r\n")
    assert ModelFolder.open(folder, CascadeManifest).hash == ModelFolder.open(None, CascadeManifest).hash
    fields["thresholds"]["report"]["crack"] = 0.99
    (folder / MANIFEST).write_text(json.dumps(fields))
    assert ModelFolder.open(folder, CascadeManifest).hash != ModelFolder.open(None, CascadeManifest).hash


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format"),
        ({"kinds": ["wane"]}, "wane"),
        ({"thresholds": {"prior": 7}}, r"thresholds\.prior"),
    ],
)
def test_a_bad_manifest_names_its_fault(folder, change, cause):
    (folder / MANIFEST).write_text(json.dumps(json.loads((folder / MANIFEST).read_text()) | change))
    with pytest.raises(ModelError, match=cause):
        ModelFolder.open(folder, CascadeManifest)


def test_another_folder_is_no_model(tmp_path):
    with pytest.raises(ModelError, match="not a model folder"):
        ModelFolder.open(tmp_path, CascadeManifest)


@pytest.mark.parametrize("wrong", [lambda x: [x[:1].repeat(len(x), 0)], lambda x: [x * np.nan]])
def test_a_runtime_that_answers_wrongly_in_a_batch_is_refused(tmp_path, wrong):
    inputs = np.array([[1, 2, 3], [6, 5, 4]], np.float32)
    write_reference(tmp_path / "reference.npz", [inputs], [inputs])
    check_reference(lambda x: [x], tmp_path / "reference.npz", 8, "sound")
    with pytest.raises(ModelError, match="batch of 8"):
        check_reference(wrong, tmp_path / "reference.npz", 8, "miscompiled")
