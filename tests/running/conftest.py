import pytest


@pytest.fixture
def program(install):
    return install()


@pytest.fixture
def new_program(install):
    """Never run before: it has no data folder yet."""
    return install(migrated=False)
