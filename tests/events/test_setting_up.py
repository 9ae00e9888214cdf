from dataclasses import replace

import pytest

from scoring import Entry, Hand
from tests.factories import BY, drawn_event, play, post, save, tables, totals
from tests.previews import choose
from tournament.base.errors import Refused
from tournament.day.house_rules import change_house_rules
from tournament.day.levels import change_levels
from tournament.models import VoidNumber
from tournament.subjects.events.plans import MARATHON, LevelPlan, Plan
from tournament.subjects.standings.public import champion

pytestmark = pytest.mark.django_db

A_SET_ONCE = Entry((Hand("A", "7", result="set"), Hand("A", "6n", result="made")), time_called=True)


def test_a_level_in_play_can_be_renamed_and_shortened_and_later_ones_reshaped():
    event = drawn_event(20)
    play(event, 1)
    plans = [LevelPlan("Morning", None, 3), LevelPlan("Top 12", 12, 2), MARATHON[3]]
    change_levels(event, plans, by=BY)
    assert Plan.of(event).levels == plans
    assert (len(tables(event)), VoidNumber.objects.count()) == (30, 10)


@pytest.mark.parametrize("change", [{"round_count": 1}, {"format": "swiss"}])
def test_what_has_been_played_cannot_be_planned_away(change):
    event = drawn_event(8)
    play(event, 1)
    play(event, 2)
    with pytest.raises(Refused, match="has begun"):
        change_levels(event, [replace(MARATHON[0], **change)], by=BY)
    assert Plan.of(event).levels == list(MARATHON)


def test_the_page_puts_a_level_added_in_a_spare_row_in_its_place(director):
    event = drawn_event(4, "Heats:all:2", "Final:2:1")
    rows = director.get(f"/run/{event.slug}/setup/").context["levels"].forms
    typed = {field.html_name: field.value() or "" for form in rows for field in form}
    typed |= {"levels": "", "level3-name": "Semis", "level3-size": "4", "level3-round_count": "1"}
    director.post(f"/run/{event.slug}/setup/", typed)
    assert [each.name for each in event.levels.all()] == ["Heats", "Semis", "Final"]


def test_locked_house_rules_change_only_after_a_preview_and_with_a_reason(director):
    event = drawn_event(4, "Night:all:1")
    first, second = tables(event)
    save(first, A_SET_ONCE)
    save(second, Entry((Hand("A", "5n", result="made"),), time_called=True))
    post(event)
    url = f"/run/{event.slug}/setup/rules/"
    typed = {f"rule-{key}": value for key, value in event.house_rules.items()} | {"rule-set_scoring": "minus"}
    assert "Give the reason" in director.post(url, typed).text

    preview = director.post(url, {**typed, "reason": "It was announced so"})
    assert "wins, 5 to 0. Before," in preview.text and "Becomes champion" in preview.text
    assert champion(event).id == first.team_a_id

    choose(director, preview)
    event.refresh_from_db()
    assert champion(event).id == second.team_a_id
    assert [(v.points_a, v.points_b) for v in first.versions.all()] == [(12, 7), (5, 0)]


def test_a_sheet_that_the_new_rules_cannot_give_is_parked_or_if_posted_stops_the_change():
    event = drawn_event(2, "Night:all:1")
    save(tables(event)[0], totals(16, 0))
    assert change_house_rules(event, {"min_bid": "5"}, by=BY, reason="Announced")
    assert tables(event)[0].is_disputed
    save(tables(event)[0], totals(20, 0), reason="Misread")
    post(event)
    with pytest.raises(Refused, match="does not fit the new rules"):
        change_house_rules(event, {"min_bid": "6"}, by=BY, reason="Announced")
    event.refresh_from_db()
    assert event.house_rules["min_bid"] == "5"
