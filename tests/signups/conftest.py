import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def _nothing_counted_yet(db):
    cache.clear()
