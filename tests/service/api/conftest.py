import pytest

from tests.serving import running


@pytest.fixture
def serving(tmp_path):
    with running(tmp_path / "data") as serving:
        yield serving
