"""The wheel, built from what Docker would be given."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = "grading", "hardware", "migrations", "models", "service"
LEFT_BY_TOOLS = "hardware/firmware/build/knotline.elf", "models/nets/__pycache__/blocks.cpython-314.pyc"


@pytest.fixture(scope="module")
def tracked(program):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    allowed = [line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    listed = subprocess.check_output([program("git"), "ls-files", *allowed, *FOLDERS], cwd=ROOT, text=True)
    assert {name.split("/")[0] for name in listed.splitlines()} <= set(allowed)
    return listed.splitlines()


@pytest.fixture(scope="module")
def wheel(tracked, tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in (*tracked, *LEFT_BY_TOOLS):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        if name in LEFT_BY_TOOLS:
            (source / name).touch()
        else:
            shutil.copy(ROOT / name, source / name, follow_symlinks=False)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True)
    (built,) = source.glob("dist/*.whl")
    with zipfile.ZipFile(built) as archive:
        yield archive


def test_it_holds_every_tracked_file_under_one_name_and_nothing_else(wheel, tracked):
    expected = {f"knotline/{name}" for name in tracked if name.split("/")[0] in FOLDERS}
    held = {name for name in wheel.namelist() if not name.split("/")[0].endswith(".dist-info")}
    assert held == expected | {"knotline/__init__.py", "knotline/py.typed"}


def test_it_works_beside_a_users_folders_of_the_same_names(wheel, tmp_path):
    wheel.extractall(tmp_path / "installed")
    for folder in FOLDERS:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "__init__.py").write_text("OWNER = 'user'")
    code = (
        "import models, knotline, knotline.service.cli; "
        "print(models.OWNER, knotline.load_rules().name, knotline.inspect.__code__.co_filename)"
    )
    variables = {"PYTHONPATH": str(tmp_path / "installed"), "HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=variables, text=True)
    assert printed.startswith(f"user default {tmp_path}/installed/knotline/")
