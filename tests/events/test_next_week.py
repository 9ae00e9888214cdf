"""Next week's event is last week's again, with nothing of last week's play or money."""

from dataclasses import replace
from datetime import date, time

import pytest

from tests.access.visits import Fields
from tests.factories import BY, drawn_event, finish, make_event, make_staff, play
from tournament.day.next_events import event_like, stand_ins, teams_again
from tournament.models import Event, MoneyPlan, Player, Role, Season, Team
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import setup_of
from tournament.subjects.events.series import date_after, next_date, next_name
from tournament.subjects.teams.actions import create_teams, edit_team, replace_player, signup_of
from tournament.subjects.teams.partners import change_partners, mark_of, numbers_of, paired
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db
MARCH_6, MARCH_13 = date(2027, 3, 6), date(2027, 3, 13)


def again(last, name="Week 2", **options):
    return event_like(last, name, MARCH_13, teams_again(last, **options), by=BY, season=last.season)[0]


def people(event):
    return {team.number: [member.player_id for member in team.lineup] for team in event.teams.with_players()}


@pytest.mark.parametrize(
    ("name", "then"),
    [
        ("Week 3", "Week 4"),
        ("Spring league, week 9 of 12", "Spring league, week 10 of 12"),
        ("WEEK THREE", "WEEK FOUR"),
        ("Club night #09", "Club night #10"),
        ("Whist, March 6th", "Whist, March 13th"),
        ("Night 2: Mar 6, 2027", "Night 3: Mar 13, 2027"),
        ("Club night 3/6", "Club night 3/13"),
        ("Whist 03/06/27", "Whist 03/13/27"),
        ("whist 2027-03-06", "whist 2027-03-13"),
        ("Game of 7 at Post 12, 2027", "Game of 7 at Post 12, 2027"),
        ("3rd Friday", "3rd Friday"),
    ],
)
def test_the_name_follows(name, then):
    assert next_name(name, MARCH_6, MARCH_13) == then


def test_a_month_in_the_name_follows():
    assert next_name("May whist", date(2027, 5, 8), date(2027, 6, 12)) == "June whist"


@pytest.mark.parametrize(
    ("days", "then"),
    [
        ("03-06", "03-13"),
        ("03-20 03-06", "04-03"),
        ("04-03 03-20 03-13 03-06", "04-10"),  # one week off
        ("03-13 02-13 01-09", "04-10"),  # second Saturdays
        ("04-24 03-27 02-27 01-30", "05-29"),  # last Saturdays
        ("04-15 03-15", "05-15"),
    ],
)
def test_the_date_keeps_the_clubs_gap(days, then):
    assert (
        date_after([date.fromisoformat(f"2027-{day}") for day in days.split()]).isoformat() == f"2027-{then}"
    )


def test_only_its_own_season_sets_the_gap():
    season = Season.objects.create(slug="s", name="S")
    for day, of in ((date(2027, 2, 20), season), (date(2027, 3, 5), None), (MARCH_6, season)):
        last = make_event()
        last.date, last.season = day, of
        last.save()
    assert next_date(last) == date(2027, 3, 20)


def test_the_setup_staff_and_people_come_and_the_days_marks_do_not():
    last = make_event(6, "Night:all:3", minutes="20")
    Event.objects.update(start_time=time(19), venue="The hall", host="Us", cap=8, signup_open=True)
    Event.objects.update(season=Season.objects.create(slug="s", name="S"), change_minutes=9)
    MoneyPlan.objects.create(event=last, entry_fee=500, prizes=[[0, 10000]])
    keeper = make_staff(last, Role.SCOREKEEPER)
    last.teams.update(paid=True, stays=True)
    last.teams.filter(number=2).update(status=Team.Status.WITHDRAWN)
    last.teams.filter(number=3).update(status=Team.Status.REMOVED)
    last.refresh_from_db()
    Player.objects.filter(name="North 4").update(erased=True)
    Player.objects.filter(name="North 5").update(name="North 6", key="north 6")  # two people of one name

    event = again(last)
    assert setup_of(event) == setup_of(last) and event.season == last.season
    assert (event.date, event.start_time, event.venue, event.host) == (MARCH_13, time(19), "The hall", "Us")
    assert (event.cap, event.signup_open, event.staff.get().user) == (8, False, keeper)
    assert event.change_minutes == 9
    assert people(event) == {number: people(last)[number] for number in (1, 2, 5, 6)}
    marks = set(event.teams.values_list("paid", "checked_in", "status", "stays"))
    assert marks == {(False, False, "playing", True)} and not event.ledger.exists()
    assert again(last) == event and Event.objects.count() == 2


def test_the_regular_comes_back_unless_the_substitute_is_to_stay():
    last = drawn_event(4, "Night:all:2")
    regulars = people(last)
    play(last, round=1)
    replace_player(last.teams.get(number=2), "South 2", "Sub", by=BY)
    (stand_in,) = stand_ins(last)
    assert people(again(last)) == regulars
    assert people(again(last, "Other", staying=[stand_in.substitute.pk])) == people(last) != regulars


def test_so_does_one_who_missed_the_whole_evening():
    first = make_event(4)
    second = again(first)
    replace_player(second.teams.get(number=2), "South 2", "Sub", by=BY)
    assert people(again(second, "Week 3")) == people(first)


def test_players_who_traded_places_are_no_substitutes():
    second = again(make_event(4, "Night:all:2"))
    numbers = numbers_of(paired(second))
    one, two = (second.teams.get(number=number).members.get(position=2).pk for number in (1, 2))
    change_partners(second, numbers | {one: 2, two: 1}, by=BY, expected_mark=mark_of(numbers))
    traded = people(second)
    second.teams.update(checked_in=True)
    draw_level(second.current_level(), by=BY, seed=1)
    play(second, round=1)
    replace_player(second.teams.get(number=2), "South 1", "Sub", by=BY)
    assert [(each.substitute.name, each.regular.name) for each in stand_ins(second)] == [("Sub", "South 1")]
    assert {number: set(ids) for number, ids in people(again(second, "Week 3")).items()} == {
        number: set(ids) for number, ids in traded.items()
    }


def test_a_league_plays_one_mixer_goes_back_to_its_teams_and_then_practices(director):
    first = make_event(4, "Night:all:3")
    season = Season.objects.create(slug="s", name="S")
    Event.objects.update(name="Week 1", date=MARCH_6, season=season)
    MoneyPlan.objects.create(event=first, entry_fee=1000, fee_per=MoneyPlan.Per.TEAM)

    def follow(slug, query="", **typed):
        page = director.get(f"/run/{slug}/next/{query}")
        director.post(f"/run/{slug}/next/{query}", Fields(page.text).values | typed)
        return page.text, Event.objects.latest("pk")

    said, mixer = follow(first.slug, "?as=players")
    assert "Bring the same 8 players" in said and "what a whole team paid" in said
    assert mixer.singles and mixer.levels.get().round_count == 3
    assert list(people(mixer).values()) == [[each] for team in people(first).values() for each in team]
    _, third = follow(mixer.slug, "?as=teams")
    assert (third.name, third.date, third.season) == ("Week 3", date(2027, 3, 20), season)
    assert people(third) == people(first) and setup_of(third) == setup_of(first)
    assert follow(third.slug, name="Practice", season="")[1].season is None


def test_a_mixers_players_come_alone():
    last = make_event(0, "Mixer:all:3:mixer")
    create_teams(last, [Signup(1, player_1="Ann"), Signup(2, player_1="Bo")])
    event = again(last)
    assert event.singles and people(event) == people(last)
    assert [team.name for team in event.teams.all()] == ["Ann", "Bo"]


def test_the_page_offers_the_next_name_and_date_and_a_double_click_makes_one(director):
    last = finish(make_event(4, "Night:all:1"))
    Event.objects.update(name="Week 3", date=MARCH_6, season=Season.objects.create(slug="s", closed=True))
    page = f"/run/{last.slug}/next/"
    assert page in director.get(f"/run/{last.slug}/").text
    typed = director.get(page).context["form"].initial
    assert typed.pop("season") and typed == {"name": "Week 4", "date": MARCH_13}
    assert [director.post(page, typed | {"teams": "on"}).url for _ in range(2)] == ["/run/week-4/teams/"] * 2
    event = Event.objects.get(name="Week 4")
    assert (event.teams.count(), event.season) == (4, None)
    assert "You have already made" in director.get(page).text
    director.post(page, typed | {"name": "Empty"})
    assert not Event.objects.get(name="Empty").teams.exists()


def test_a_better_spelling_is_no_substitute():
    second = again(make_event(4))
    team = second.teams.get(number=2)
    edit_team(team, replace(signup_of(team), player_2="Southe 2"), by=BY)
    assert stand_ins(second) == [] and people(again(second, "Week 3")) == people(second)
