import pytest

from tests.running.program import installed


@pytest.fixture
def program(tmp_path):
    with installed(tmp_path / "home") as program:
        yield program
