"""The forms of house rules: presets, the worked example, and the rules that come with a format."""

import pytest
from django.conf import settings

from scoring import GAMES, rules_for
from tests.events.test_starting import form_of
from tests.factories import drawn_event, make_event, play
from tests.previews import choose, undo_last, words
from tournament.models import Event
from tournament.subjects.events.plans import LevelPlan, Plan
from tournament.subjects.events.rules_in_play import house_rules_in_words, idle_rules, rules_of_formats


def redrawn(director, page, changed="rules", **typed):
    sent = {key.replace("__", "-"): value for key, value in typed.items()}
    return director.post("/new/", {**form_of(page), **sent, "changed": changed})


def made(director, page):
    director.post("/new/", {**form_of(page), "name": "Cup"})
    return Event.objects.get()


@pytest.fixture
def club(director):
    return director.get("/new/?rules=bid_whist")


@pytest.mark.parametrize("preset", GAMES["bid_whist"].presets, ids=lambda preset: preset.key)
def test_a_preset_replaces_the_one_before_it_and_keeps_the_tournament_s_rules(director, club, preset):
    page = redrawn(director, club, "preset", preset="no_kitty", rule__minutes="40")
    page = redrawn(director, page, "preset", preset=preset.key)
    assert [each for each, is_chosen in page.context["rules"].presets() if is_chosen] == [preset]
    assert (
        made(director, page).house_rules
        == rules_for("bid_whist", {**preset.settings, "minutes": "40"}).settings
    )


@pytest.mark.parametrize(
    ("typed", "field", "problem"),
    [
        ({"rule__jokers": "0"}, "kitty", "The deck is too small. A kitty of 6 takes 54 cards"),
        ({"rule__hands": ""}, "hands", "Nothing ends the game."),
        ({"rule__backdoor_points": "game"}, "backdoor_points", "no points for game."),
        ({"rule__bostons": "no", "rule__rank_by_0": "bostons"}, "rank_by", "none are counted"),
        ({"rule__rank_by_0": ""}, "rank_by", "must be wins"),
        ({"rule__boston_points_0": "number"}, "boston_points", "from 1 to 100"),
    ],
)
def test_an_impossible_mix_is_refused_beside_a_field_that_shows(director, club, typed, field, problem):
    page = redrawn(director, club, **typed)
    rules = page.context["rules"]
    assert list(rules.errors) == [field] and problem in rules.errors[field][0] and field not in rules.idle
    assert "not made yet" in director.post("/new/", {**form_of(page), "name": "Cup"}).text
    assert not Event.objects.exists()


def test_the_example_follows_the_choices_and_a_hidden_rule_holds_nothing_up(director, club):
    page = redrawn(director, club, rule__boston_points_0="number", rule__boston_points_1="20")
    assert "a Boston, 20 points" in words(page)
    page = redrawn(director, page, rule__bostons="no", rule__boston_points="lots")
    assert '<div id="rule-boston_points" data-rule hidden>' in page.text
    assert made(director, page).house_rules["boston_points"] == "none"


@pytest.mark.parametrize(
    ("levels", "shown"),
    [
        ([("", None, 4), ("", 4, 1)], {"final"}),
        ([("", None, 4), ("knockout", 4, None)], {"best_of"}),
        ([("double_knockout", None, None)], {"best_of", "second_final"}),
        ([("moving", None, 5)], set()),
    ],
)
def test_a_format_s_rules_come_only_with_it(levels, shown):
    plans = [LevelPlan("Level", size, rounds, key) for key, size, rounds in levels]
    assert {"final", *rules_of_formats()} - idle_rules(rules_for("detroit"), plans) == shown


def test_what_the_chooser_hands_over_outlasts_a_game_and_a_preset(director):
    page = director.get(
        "/new/?level=Heats:all:3:moving&level=Cup:4:all:knockout&set=best_of=3&set=minutes=25"
    )
    page = redrawn(director, redrawn(director, page, "game", game="bid_whist"), "preset", preset="game_of_7")
    assert "selected>As you chose" in page.text
    plan = Plan.of(made(director, page))
    assert plan.levels == [LevelPlan("Heats", None, 3, "moving"), LevelPlan("Cup", 4, None, "knockout")]
    assert [plan.house_rules[key] for key in ("best_of", "minutes", "game")] == ["3", "25", "7"]


@pytest.mark.parametrize(("query", "cure"), [("level=Heats:5", "NAME:TEAMS"), ("set=best_of=4", "1, 3 or 5")])
def test_a_wrong_address_says_so_above_the_usual_form(director, query, cure):
    page = director.get(f"/new/?{query}")
    assert cure in page.text and "Sweet 16" in page.text


def test_a_rule_that_is_not_sent_keeps_its_value_and_a_redrawing_saves_nothing(director):
    event = make_event(tiebreaks="bostons", rank_by="points,wins", set_scoring="minus")
    url, before = f"/run/{event.slug}/setup/rules/", event.house_rules
    director.post(url, {"rule-minutes": "50", "changed": "rules"})
    assert Event.objects.get().house_rules == before
    director.post(url, {"rule-minutes": "20"})
    assert Event.objects.get().house_rules == before | {"minutes": "20"}


def levels_sent(director, event, **typed):
    url = f"/run/{event.slug}/setup/"
    rows = director.get(url).context["levels"].forms
    sent = {field.html_name: field.value() or "" for form in rows for field in form}
    return director.post(url, sent | {"levels": ""} | {key.replace("__", "-"): typed[key] for key in typed})


def test_a_knockout_added_during_play_takes_its_best_of_with_no_reason_and_both_are_undone(director):
    event = drawn_event(4, "Heats:all:2")
    play(event, 1)
    cup = {"level2__name": "Cup", "level2__size": "4", "level2__format": "knockout", "rule__best_of": "3"}
    choose(director, levels_sent(director, event, **cup))
    assert dict(house_rules_in_words(Event.objects.get()))["A knockout match"].startswith("Best of 3")
    undo_last(director, event)
    assert (Event.objects.get().house_rules["best_of"], event.levels.count()) == ("1", 1)


def test_a_format_s_rule_that_has_been_played_under_takes_a_reason(director):
    event = drawn_event(4, "Cup:all:all:double_knockout")
    play(event, 1)
    assert "Give the reason" in levels_sent(director, event, rule__second_final="no").text
    choose(director, levels_sent(director, event, rule__second_final="no", reason="The hall closes"))
    assert Event.objects.get().house_rules["second_final"] == "no"


def test_no_page_takes_the_points_for_game_for_the_game(director):
    event = drawn_event(2, game="bid_whist")
    assert "Bid Whist: house rules" in director.get(f"/run/{event.slug}/setup/").text
    pages = (settings.ASSETS / "templates").rglob("*.html")
    assert [page.name for page in pages if "rules.game." in page.read_text(encoding="utf-8")] == []


def test_the_rules_in_words_leave_out_the_endings_that_the_game_lacks(director, club):
    said = dict(house_rules_in_words(made(director, redrawn(director, club, rule__game="9"))))
    assert said["Points for game"] == "9." and "Sets that lose the game" not in said


def test_a_knockout_is_described_as_it_will_be_played(director, club):
    page = redrawn(director, club, level1__format="knockout", level1__round_count="all")
    assert "Each match is a series" not in page.text
    assert "Each match is a series" in redrawn(director, page, rule__best_of="3").text
