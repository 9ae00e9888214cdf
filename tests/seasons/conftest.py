import pytest

from tests.seasons.league import week
from tournament.subjects.seasons.actions import create_season


@pytest.fixture
def season(db):
    return create_season("Winter", slug="winter")


@pytest.fixture
def league(season):
    """Two weeks with changing partners, which leave ties in second and fifth place."""
    week(season, "Aces: Ann Bo", "Cy Di", "Ed Flo", "Gus Hal")
    week(season, "Ann Cy", "Bo Ivy", "Gus Di", "Hal Flo")
    return season
