import re
from datetime import date, time, timedelta

import pytest
from django.db.models import F

from scoring import GAMES, rules_for
from tests.factories import BY, make_event, post, tables
from tests.money.tools import all_pay, with_fees, with_shares
from tests.standings.days import level, one_round, seeds
from tournament.base.errors import Refused
from tournament.day.deleting_events import delete_event
from tournament.day.new_events import Occasion
from tournament.day.side_events import start_side_event
from tournament.models import Event
from tournament.subjects.events.actions import save_setup
from tournament.subjects.events.plans import LevelPlan, Plan, read_level
from tournament.subjects.events.ready_made import READY_MADE
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.money.books import Books
from tournament.subjects.seasons.actions import create_season

NO_BOSTONS = next(key for key, game in GAMES.items() if not game.has_bostons)


def form_of(response):
    """What the page's form would send untouched."""
    context = response.context
    data = {}
    for form in (context.get("form"), context["rules"], *context["levels"].forms):
        data |= {field.html_name: "" if field.value() is None else field.value() for field in form}
    return {
        **data,
        "start_from": data["start_from"] or "marathon",
        "game": data["game"] or "detroit",
        "paper": "a4",
    }


def test_the_form_s_default_is_the_marathon(director):
    director.post("/new/", {**form_of(director.get("/new/")), "name": "Q&A <Détroit>"})
    event = Event.objects.get()
    assert (event.slug, event.name, event.house_rules["set_scoring"]) == (
        "qa-detroit",
        "Q&A <Détroit>",
        "defenders",
    )
    assert [(each.size, each.round_count) for each in event.levels.all()] == [
        (None, 4),
        (16, 3),
        (8, 2),
        (4, 1),
    ]


def test_a_bad_level_or_house_rule_is_named_and_what_was_typed_stays(director):
    typed = {**form_of(director.get("/new/")), "name": "Winter Cup"}
    page = director.post("/new/", {**typed, "level2-round_count": "0"}).text
    assert "Give the Sweet 16 from 1 to 100 rounds" in page and 'value="Winter Cup"' in page
    page = director.post("/new/", {**typed, "rule-minutes": "soon"}).text
    assert "Minutes in a round (minutes)" in page and 'value="soon"' in page
    assert not Event.objects.exists()


@pytest.mark.parametrize("key", READY_MADE)
def test_each_ready_made_set_up_fills_the_form(director, key):
    typed = {**form_of(director.get("/new/")), "name": "Cup", "start_from": key}
    director.post("/new/", form_of(director.post("/new/", {**typed, "changed": "start_from"})))
    event, plan = Event.objects.get(), READY_MADE[key].plan
    assert Plan.of(event).levels == list(plan.levels) and event.paper == "a4"
    assert (event.game, event.house_rules) == (plan.game, rules_for(plan.game, plan.house_rules).settings)


def test_another_game_keeps_the_house_rules_that_every_game_has(director):
    shared = {"rule-minutes": "40", "rule-tiebreaks_0": "points_against", "rule-carry_over": "yes"}
    typed = {**form_of(director.get("/new/")), "name": "Cup", "game": "palace", **shared}
    form = director.post("/new/", {**typed, "changed": "game"}).context["rules"]
    kept = [form[key].value() for key in ("minutes", "tiebreaks", "carry_over", "min_bid")]
    assert kept == ["40", "points_against", "yes", "3"]


def test_the_next_event_starts_from_a_saved_set_up(director):
    last = make_event(0, "Heats:all:5:swiss", "Final:2:1", game="palace", jester="yes", minutes="20")
    setup = save_setup(last, "Our usual", by=BY)
    typed = {**form_of(director.get("/new/")), "name": "Next", "start_from": f"saved-{setup.pk}"}
    director.post("/new/", form_of(director.post("/new/", {**typed, "changed": "start_from"})))
    plan = Plan.of(Event.objects.get(name="Next"))
    assert (plan.game, plan.house_rules, plan.levels) == ("palace", last.house_rules, Plan.of(last).levels)


@pytest.mark.parametrize(("game", "boston_fee"), [("detroit", 500), (NO_BOSTONS, 0)])
def test_a_saved_set_up_keeps_the_fees_and_prizes_and_none_of_the_money(director, game, boston_fee):
    last = all_pay(with_shares(with_fees(make_event(2), boston=500), 60, 40, house=10, added=5000))
    typed = {**form_of(director.get("/new/")), "name": "Next"}
    typed["start_from"] = f"saved-{save_setup(last, 'Our usual', by=BY).pk}"
    page = director.post("/new/", {**typed, "changed": "start_from"})
    assert "entry $20 a player; Boston pot $5; the club takes 10%; prizes 60%, 40%" in page.text
    director.post(
        "/new/", form_of(director.post("/new/", {**form_of(page), "game": game, "changed": "game"}))
    )
    books = Books(Event.objects.get(name="Next"))
    assert (books.plan.team_fee, books.plan.boston_fee, books.in_hand) == (4000, boston_fee, 0)
    assert (books.plan.house, books.plan.prizes) == (plan_of(last).house, plan_of(last).prizes)


def test_the_form_sent_twice_makes_one_event(director):
    typed = {**form_of(director.get("/new/")), "name": "Cup"}
    assert [director.post("/new/", typed).url for _ in range(2)] == ["/run/cup/"] * 2
    page = director.post("/new/", {**typed, "rule-minutes": "41"}).text
    assert "You have just made" in page and 'value="41"' in page and Event.objects.count() == 1
    Event.objects.update(created=F("created") - timedelta(days=7))
    assert director.post("/new/", typed).url == "/run/cup-2/"


def test_the_same_name_on_another_date_is_another_event(director):
    typed = {**form_of(director.get("/new/")), "name": "Cup"}
    made = [director.post("/new/", typed | {"date": day}).url for day in ("2027-03-06", "2027-03-13")]
    assert made == ["/run/cup/", "/run/cup-2/"]


def test_the_form_and_the_command_set_the_day_the_place_the_season_and_sign_up(director, command):
    season = create_season("Winter", slug="winter")
    typed = {"name": "Cup", "date": "2027-03-06", "start_time": "7pm", "venue": "The hall", "host": "Us"}
    director.post(
        "/new/", form_of(director.get("/new/?season=winter")) | typed | {"signup_open": "on", "cap": 8}
    )
    flags = [
        "--date",
        "3/6/2027",
        "--time",
        "19:00",
        "--host",
        "Us",
        "--season",
        "winter",
        "--signup",
        "--cap",
        "8",
    ]
    assert (
        "/e/two/signup/, with room for 8 teams"
        in command("new_event", "two", *flags, "--venue", "The hall").out
    )
    wanted = Occasion(date(2027, 3, 6), time(19), "The hall", "Us", season, True, 8)
    assert [Occasion.of(event) for event in Event.objects.all()] == [wanted] * 2


@pytest.mark.parametrize(
    ("wrong", "opened"),
    [
        ({"name": ""}, set()),
        ({"date": ""}, set()),
        ({"start_time": "7:30"}, {"fold-place"}),
        ({"season": "999"}, {"fold-place"}),
        ({"rule-minutes": "soon"}, {"fold-rules"}),
        ({"level2-round_count": "0"}, {"fold-levels"}),
        ({"level2-size": "many", "paper": "napkin"}, {"fold-levels", "fold-hall"}),
    ],
)
def test_just_the_folds_that_hold_an_error_open(director, wrong, opened):
    page = director.post("/new/", form_of(director.get("/new/")) | {"name": "Cup", "venue": "Ours"} | wrong)
    assert set(re.findall(r'<details id="(\S+)" open', page.text)) == opened
    assert 'role="alert">' in page.text and 'value="Ours"' in page.text and not Event.objects.exists()


def test_a_mixer_s_form_says_players(director):
    page = director.post(
        "/new/", form_of(director.get("/new/")) | {"start_from": "mixer", "changed": "start_from"}
    )
    assert all(words in page.text for words in (">Players</th>", "how many players?", "Level 1: Players"))


def test_a_level_s_name_may_have_a_colon():
    assert read_level("Day 1: heats:all:5:swiss") == LevelPlan("Day 1: heats", None, 5, "swiss")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["cup", "--rules", "poker"], 2, next(iter(GAMES))),
        (["cup", "--set", "set_scoring=sometimes"], 2, "defenders"),
        (["cup", "--level", "Heats:5"], 2, "NAME:TEAMS:ROUNDS"),
        (["cup", "--level", "Heats:all:5:ladder"], 2, "swiss"),
        (["a cup"], 2, "letters, digits"),
        (["cup", "--level", "Heats:all:5", "--level", "Final:1:1"], 1, "from 2 to"),
        (["cup", "--date", "March 6"], 2, "has no year"),
        (["cup", "--time", "7:30"], 2, "AM or"),
        (["cup", "--season", "winter"], 1, "new_season"),
        (["cup", "--date", "2027-03-06", "--signup", "--cap", "0"], 1, "The cap is from 1"),
        (["taken"], 1, "already an event"),
    ],
)
def test_new_event_refuses_with_the_cure(command, arguments, status, words):
    command("new_event", "taken")
    ran = command("new_event", *arguments)
    assert (ran.status, Event.objects.count()) == (status, 1) and words in ran.err


def test_the_teams_that_missed_the_cut_go_into_a_side_event_once(db):
    event, _ = one_round([90, 80, 70], "Final:2:1")
    post(event)
    side = start_side_event(level(event, 1), by=BY)
    assert {team.number for team in side.teams.all()} == set(range(1, 7)) - {
        team.number for team in seeds(event)
    }
    with pytest.raises(Refused, match="already there"):
        start_side_event(level(event, 1), by=BY)


def test_the_demo_is_the_same_for_a_seed_replaces_itself_and_says_that_it_is_made_up(command):
    exports = []
    for _ in range(2):
        assert command("demo", "--teams", 9, "--seed", 5, "--finish").status == 0
        exports.append(command("export", "demo", "standings").out)
    assert exports[0] == exports[1] and "made-up" in Event.objects.get().name
    command("demo", "--teams", 9)
    assert {bool(match.sheet) for match in tables(Event.objects.get())} == {True, False}


def test_an_event_with_real_sheets_cannot_be_deleted_even_by_the_demo(command):
    event, _ = one_round([90, 80])
    with pytest.raises(Refused, match="is kept"):
        delete_event(event)
    Event.objects.update(slug="demo")
    assert command("demo").status == 1
