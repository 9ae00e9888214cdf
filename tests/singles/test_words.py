"""Where people enter alone, our own words say "player", and nobody else's are touched."""

import html
import re

import pytest
from django.urls import reverse

from tests.factories import BY, finish, make_event, tables
from tests.singles.drives import NAMES, make_drive
from tournament.base.wording import Words
from tournament.models import Event
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.money.actions import set_fees

PAGES = (
    "event_home teams teams_import draw paper clock desk standings_now results phones public_event projector"
)
PAGES += " money money_door money_fees money_prizes money_payouts money_ledger look_up event_setup house_rules undo"
OWN_PAGES = "team_edit team_withdraw money_account phone_code public_team"


@pytest.mark.parametrize(
    ("ours", "for_teams", "for_singles"),
    [
        ("Teams that tie", "Teams that tie", "Players who tie"),
        ("Both teams sign for team A.", "Both teams sign for team A.", "Both sides sign for side A."),
        ("Give the team a code", "Give the team a code", "Give the player a code"),
        ("Your team has left.", "Your team has left.", "You have left."),
        ("Bring [it|them] back", "Bring it back", "Bring them back"),
        ("teamwork, team_a, [1]", "teamwork, team_a, [1]", "teamwork, team_a, [1]"),
    ],
)
def test_a_sentence(ours, for_teams, for_singles):
    assert (Words(False)(ours), Words(True)(ours)) == (for_teams, for_singles)


def test_a_rule_is_about_a_side_unless_it_removes():
    rule = "The team loses the hand. The team is removed."
    assert Words(True).of_play(rule) == "The side loses the hand. The player is removed."


def words_on(director, event):
    urls = [reverse(name, args=[event.slug]) for name in PAGES.split()]
    urls += [reverse(name, args=[event.slug, 1]) for name in OWN_PAGES.split()]
    urls += [f"/t/{event.teams.first().code}/"]
    for url in urls:
        response = director.get(url, follow=True)
        assert response.status_code == 200
        yield html.unescape(re.sub(r"(?s)<script.*?</script>|<[^>]*>", " ", response.text))


@pytest.mark.slow
def test_no_page_of_a_drive_speaks_of_teams(director):
    event = make_drive(5, "Drive:all:1:mixer")
    set_fees(event, by=BY, entry_fee=1000, fee_per="player", boston_fee=500)
    pages = list(words_on(director, event))
    draw_level(event.current_level(), by=BY, seed=1)
    pages += words_on(director, event)
    pages += words_on(director, finish(event))
    assert {found for page in pages for found in re.findall(r"(?i).{0,30}\bteams?\b.{0,30}", page)} == set()


@pytest.mark.slow
def test_no_page_for_teams_shows_both_wordings(director):
    event = make_event(4)
    draw_level(event.current_level(), by=BY, seed=1)
    assert [found for page in words_on(director, event) for found in re.findall(r"\[.*\|.*\]", page)] == []


def test_a_later_level_is_of_teams_or_of_players_by_its_format(director):
    event = make_drive(0, "Drive:all:3:mixer", "Top:8:2:mixer", "Final:2:1")
    today = director.get(reverse("event_home", args=[event.slug])).text
    assert re.findall(r"<span>(\d+ \w+)</span>", today) == ["8 players", "2 teams"]


def test_a_users_text_is_left_alone(director):
    event = make_drive(4, "Team [A|B]:all:1:mixer", names=["Team [Ann|Bo] <b>", *NAMES])
    Event.objects.filter(pk=event.pk).update(name="Dream Team Night")
    draw_level(event.current_level(), by=BY, seed=1)
    form = director.get(reverse("desk_open", args=[event.slug]), {"sheet": tables(event)[0].number}).json()[
        "form"
    ]
    assert "Team [Ann|Bo] &lt;b&gt;" in form
    finish(event)
    for name in ("results", "standings_now", "public_event"):
        page = director.get(reverse(name, args=[event.slug]), follow=True).text
        assert all(text in page for text in ("Dream Team Night", "Team [A|B]", "Team [Ann|Bo] &lt;b&gt;"))
        assert "Player [" not in page
