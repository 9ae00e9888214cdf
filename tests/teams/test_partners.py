"""Players trade places before the draw, and stay who they are."""

import re
from html import unescape

import pytest

from tests.access.visits import Fields
from tests.factories import BY, make_event
from tournament.models import Player, TeamMember
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.teams.actions import create_teams, replace_player
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


@pytest.fixture
def event():
    event = make_event(0, "Night:all:1")
    teams = [("", "Ann", "Bo"), ("Aces", "Cy", "Di"), ("", "Ed", "Flo"), ("Nameless", "", "")]
    create_teams(event, [Signup(number, *team) for number, team in enumerate(teams, 1)], checked_in=True)
    return event


def address(event):
    return f"/run/{event.slug}/teams/partners/"


def typed(director, event, **numbers):
    ids = dict(TeamMember.objects.values_list("name", "pk"))
    form = Fields(director.get(address(event)).text).values
    return form | {f"p{ids[name]}": number for name, number in numbers.items()}


def listed(event):
    return [(team.name, *team.player_names) for team in event.teams.with_players()][:3]


def test_a_trade_keeps_everybodys_record_counts_once_and_can_be_put_back(director, event):
    before, people = listed(event), set(TeamMember.objects.values_list("name", "player"))
    assert address(event) in director.get(f"/run/{event.slug}/teams/").text
    form = typed(director, event, Bo=2, Cy=3, Ed=1)
    done = director.post(address(event), form, follow=True)
    assert director.post(address(event), form).status_code == 302
    assert listed(event) == [("Ann & Ed", "Ann", "Ed"), ("Aces", "Bo", "Di"), ("Cy & Flo", "Cy", "Flo")]
    assert set(TeamMember.objects.values_list("name", "player")) == people and Player.objects.count() == 6
    back = director.get(unescape(re.search(r'href="([^"]+)">Put them back', done.text)[1]))
    director.post(address(event), Fields(back.text).values)
    assert listed(event) == before


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        ({"Bo": "2"}, "Number 2 is given to Bo, Cy and Di. Give it to two players."),
        ({"Ann": "4", "Bo": "4"}, "Number 4 is given to Ann and Bo, but no team on this page has it."),
        ({"Bo": "two"}, "Enter a whole number."),
    ],
)
def test_numbers_that_make_no_pairs_are_refused_and_stay_typed(director, event, numbers, words):
    before, form = listed(event), typed(director, event, **numbers)
    page = director.post(address(event), form)
    assert words in page.text and listed(event) == before
    assert all(Fields(page.text).values[key] == form[key] for key in form if key.startswith("p"))


def test_a_stale_page_is_told_and_the_draw_ends_the_trading(director, event):
    form = typed(director, event, Bo=2, Cy=1)
    replace_player(event.teams.get(number=3), "Ed", "Gus", by=BY)
    before = listed(event)
    assert "changed after you opened" in director.post(address(event), form).text
    form = typed(director, event, Bo=2, Cy=1)
    draw_level(event.current_level(), by=BY, seed=1)
    assert "The draw is made" in director.post(address(event), form).text
    assert listed(event) == before
