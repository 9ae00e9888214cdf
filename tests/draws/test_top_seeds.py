"""The director names the best teams of a first-level knockout."""

import pytest

from tests.draws.helpers import arrive, byes, draw, leave, lines, sheets
from tests.factories import drawn_event, make_event
from tests.previews import choose, undo_last, words
from tournament.models import Entrant

pytestmark = pytest.mark.django_db

SINGLE, DOUBLE = "Cup:all:all:knockout", "Cup:all:all:double_knockout"


def seeds():
    return list(Entrant.objects.exclude(seed=None).order_by("seed").values_list("team__number", flat=True))


def undrawn(level=SINGLE, **rules):
    event = make_event(11, level, **rules)
    return event, f"/run/{event.slug}/draw/1/"


@pytest.mark.parametrize(("level", "best_of"), [(SINGLE, "1"), (SINGLE, "3"), (DOUBLE, "1")])
def test_they_get_the_byes_and_a_late_team_takes_the_least_deserved(director, level, best_of):
    event, url = undrawn(level, best_of=best_of)
    assert "Name the top seeds" in words(director.get(url))
    director.post(url, {"top_seeds": " #2, 1;7  9,4 11"})
    assert (sorted(byes(event)), seeds()) == ([1, 2, 4, 7, 9], [2, 1, 7, 9, 4, 11])
    arrive(event, 12)
    assert (4, 12) in [(a, b) for *_, a, b in lines(event, 1)]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3, Aces", "“Aces” is not a team's number"),
        ("3, 40", "no team has that number"),
        ("3 4 3", "#3 Team 3 is among the top seeds twice"),
        ("5", "#5 Team 5 is not in this draw"),
    ],
)
def test_a_wrong_list_draws_nothing_and_stays_in_the_form(director, typed, said):
    event, url = undrawn()
    leave(event, 5)
    page = director.post(url, {"top_seeds": typed})
    assert said in words(page) and f'value="{typed}"' in page.text
    assert not lines(event) and not seeds()


def test_drawing_again_keeps_them_or_changes_them_and_can_be_undone(director):
    event, url = undrawn()
    draw(event, top_seeds=[8, 3])
    draw(event)
    assert seeds() == [8, 3] and {8, 3} < set(byes(event))
    assert 'value="8, 3"' in director.get(url).text
    before = sheets(event)
    choose(director, director.post(url, {"top_seeds": "6"}))
    assert seeds() == [6] and 6 in byes(event)
    undo_last(director, event)
    assert (seeds(), sheets(event)) == ([8, 3], before)


def test_other_formats_do_not_ask(director):
    event = drawn_event(6, "Night:all:3")
    assert "top seeds" not in words(director.get(f"/run/{event.slug}/draw/1/"))
