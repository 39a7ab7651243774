"""Freezes samples of what a release stores, and of the answers that it gives from them.

Run it in a checkout of the release: `python -m tests.released.freeze VERSION`. It refuses a version that
has a folder, since the samples of a release that is out must never change.
"""

import json
import shutil
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import numpy as np
from typer.testing import CliRunner

from knotline.grading.rules import RuleSet
from knotline.hardware.calibration import Calibration, Lens
from knotline.hardware.sim.wood import render_sides
from knotline.models.folder import MANIFEST, MANIFESTS, ModelFolder
from knotline.service.cli import app
from knotline.service.records import ungraded_record
from knotline.service.store import Store
from knotline.service.store.backup import back_up
from knotline.service.store.database import Database, database_url
from tests.dashboard.rendered import rendered, submit
from tests.serving import SCALE, eventually, free_port, png, running
from tests.stand_ins import BELT_BGR, GivenDefects

RULES = """\
format = 1
name = "云杉-lamina"

[measure]
knot_size = "circle"

[every_grade]
crack_length_mm = 300

[[grade]]
name = "outer"
knot_ratio = "20%"
forbid = ["knot_void"]
value_per_m = 2.4

[[grade]]
name = "inner"
knot_ratio = 0.5

[[limit]]
measure = "count"
sides = "all"
together = true
window_mm = 300
max = { outer = 9, inner = 30 }

[[limit]]
number = "moisture"
max = { outer = 15 }

[pith]
best_grade = "inner"
ends = 1

[cutting]
shortest_mm = 100
knot_clearance = 1
end_trim_mm = 5
"""
BATCH = {
    "name": "B7",
    "nominal_thickness_mm": 20,
    "supplier": "Nord",
    "delivery_note": "4711",
    "species": "spruce",
}
STUD = {"name": "stud", "grade": "inner", "length_mm": 120, "price": 6.5, "quantity": 400, "kicker": 2}
CALIBRATION = Calibration(
    name="line-1",
    sensor_px=(3072, 2048),
    mm_per_px=0.1,
    distance_mm=400,
    counts_per_mm=10.2,
    travel="left",
    camera_levels={"Gain": 2.5},
    lens=Lens(k1=-0.03, tilt=(0.01, 0)),
    flat_field=[[(1.1, 1, 0.9), (1, 1, 1)]] * 2,
)


def board(seed, **fields):
    record, image = rendered(seed, SCALE, length_mm=320, width_mm=90)
    return record.model_copy(update=fields), image


def sides(seed):
    faces = render_sides(seed, SCALE, length_mm=320, width_mm=60, thickness_mm=20, quality=0.6)
    belt = np.array(BELT_BGR, np.uint8)
    pictures = {side: np.tile(belt, (*np.add(face.image.shape[:2], 32), 1)) for side, face in faces.items()}
    for side, picture in pictures.items():
        picture[16:-16, 16:-16] = faces[side].image
    return pictures


def knotline(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def add_single_faces(serving):
    ids = [submit(serving, board(seed, external_id=name)) for seed, name in ((2, "A"), (3, "A"), (4, "B"))]
    submit(serving, (ungraded_record("camera", ["a trigger gave no frame"]), None))
    serving.service.store.flush()
    serving.post(f"/boards/{ids[2]}/overrides", grade="reject", why="wane")
    outline_px = [(50, 50), (70, 50), (60, 80)]
    serving.post(f"/boards/{ids[0]}/corrections", type="missed", kind="resin", outline_px=outline_px)
    serving.client().put("/reference/baseline", json={"board_id": ids[0]}).raise_for_status()
    serving.post("/reference/checks", board_id=ids[2])


def add_whole_boards(serving):
    """One from four cameras, run again after one failed; one uploaded, reversed and with a wrong scale."""
    serving.client().put("/batch/cut-list", json={"products": [STUD], "stock_kicker": 9}).raise_for_status()
    pictures = sides(6)
    for left in (pictures["left"] * 0, pictures["left"]):
        serving.post("/announcements", external_id="E", numbers={"moisture": 11.5})
        passed = serving.line.finish(serving.line.admit(), **pictures | {"left": left})
    pictures = sides(7)
    serving.upload(data=png(pictures["top"]), external_id="F", side="top").raise_for_status()
    turned = {"data": png(np.rot90(pictures["bottom"], 2)), "reversed": "true", "mm_per_px": "0.508"}
    uploaded = serving.upload(external_id="F", side="bottom", **turned).raise_for_status().json()["id"]
    serving.service.store.flush()

    serving.post("/numbers", external_id="F", numbers={"moisture": 17})
    outline_px = [(50, 50), (70, 50), (60, 80)]
    serving.post(f"/boards/{uploaded}/corrections", type="missed", kind="dead_knot", outline_px=outline_px)
    [end] = serving.add_end(passed, pith_px=(120, 40)).raise_for_status().json()["end_faces"]
    serving.post(f"/boards/{passed}/end-faces/{end['id']}/withdrawal", why="a knot, not the pith")
    serving.add_end(passed, "tail").raise_for_status()

    pieces = [serving.get(f"/boards/{id}")["cut_plan"][0]["id"] for id in (passed, uploaded)]
    serving.post("/assemblies", type="lamella", id="L1", pieces=pieces)
    serving.post("/assemblies", type="beam", id="GL-7", lamellas=["L1"])
    serving.post("/assemblies", type="package", id="P1", beams=["GL-7"])


def fill(data):
    """Gives a token's secret."""
    with running(data, sample_rate=0.5) as serving:
        purged, small = (submit(serving, board(1), ago=timedelta(days)) for days in (30, 10))
        serving.service.store.flush()
    retention = {"image_retention_days": 20, "image_full_size_days": 7}
    with running(data, sample_rate=0.5, modbus={"port": free_port()}, **retention) as serving:
        eventually(lambda: serving.get(f"/boards/{purged}")["image_missing"])
        eventually(lambda: serving.get(f"/boards/{small}")["image_small"])
        serving.client().put("/batch", json=BATCH).raise_for_status()
        add_single_faces(serving)
        serving.post(f"/rules/{serving.post('/rules', text=RULES)['hash']}/activation")
        serving.upload("II", external_id="C").raise_for_status()
        add_whole_boards(serving)
        serving.post("/announcements", external_id="D")
        token = serving.token("qa")
    with patch("knotline.models.finders.open_finder", return_value=GivenDefects()):
        knotline("reinspect", "--model", "second", "--data", data, "--nice", 0, "--limit", 2)
    knotline("verify", "--data", data)
    return token


def answers_from(data):
    """Once the record that waits in the outbox has reached the database."""
    with running(data) as serving:
        serving.service.store.flush()
        paths = ["/boards", "/boards?review=any", "/rules", "/batches", "/summary", "/chain/entries"]
        paths += ["/batch/cut-list", "/summary/by/supplier", "/assemblies", "/assemblies/package/P1"]
        paths += ["/reference/checks", "/grade?external_id=E", "/grade?external_id=F"]
        for row in serving.get("/boards")["items"]:
            faces = serving.get(f"/boards/{row['id']}")["faces"]
            paths += [f"/boards/{face['id']}" for face in faces if not face["superseded"]]
        answers = {path: serving.client().get(path).raise_for_status().json() for path in paths}
        return {"answers": answers, "board_events": len(serving.events("board"))}


def copy_manifests(out):
    """Gives the bundled models' hashes, which the records carry."""
    hashes = {}
    for sort in {sort for sort in MANIFESTS.values() if sort.bundled}:
        (out / sort.roles[0]).mkdir(parents=True)
        shutil.copy(sort.bundled / MANIFEST, out / sort.roles[0])
        hashes[sort.roles[0]] = ModelFolder.open(None, sort).hash
    return dict(sorted(hashes.items()))


def main(out):
    out.mkdir()
    (out / "rules.toml").write_text(RULES, "utf-8")
    CALIBRATION.save(out / "calibration.json")
    expected = {"rules_hash": RuleSet.parse(RULES).hash, "calibration": CALIBRATION.label}
    expected["model_hashes"] = copy_manifests(out / "models")
    with tempfile.TemporaryDirectory() as name:
        data, backup = Path(name, "data"), Path(name, "backup")
        expected |= {"token": fill(data), "pictures": len([*data.glob("images/*/*/*")])}
        with Store(data, f"sqlite:///{name}/away/records.db", image_floor_gb=0) as store:
            record, image = board(5, id="spooled", external_id="S")
            store.add(record, image, RuleSet.parse(RULES), wait_s=0)
        with closing(Database(database_url(data, None))) as database:
            expected["head"] = back_up(database, data, backup)[1].head
        for folder in (data, backup):
            shutil.make_archive(str(out / folder.name), "xztar", folder, owner="root", group="root")
        expected |= answers_from(data)
    (out / "expected.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(__file__).parent / sys.argv[1])
