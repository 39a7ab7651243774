import pytest
from typer.testing import CliRunner

from knotline.service.cli import app


@pytest.fixture(scope="session")
def frames(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames") / "set"
    assert (
        CliRunner().invoke(app, ["render", str(folder), "--count", "3", "--mm-per-px", "0.2"]).exit_code == 0
    )
    return folder
