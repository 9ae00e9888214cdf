import pytest

from tournament.laptop.backups import automatic, keeping


@pytest.fixture(autouse=True)
def home(settings, tmp_path, transactional_db):
    """A backup reads by a connection of its own, so these tests really commit."""
    settings.HOME = tmp_path / "home"
    settings.HOME.mkdir()
    yield settings.HOME
    automatic.finish()
    keeping.failures.clear()
