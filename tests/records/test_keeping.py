"""What is kept never differs from what the events themselves say."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from django.db import transaction
from django.db.models import F

from scoring import play_sheet
from tests.factories import BY, finish, make_event, make_teams, save, tables, totals
from tests.players import tools as people
from tests.records.tools import check_reads, is_summed_afresh, tallied
from tournament.base.errors import Refused
from tournament.day.deleting_events import delete_event
from tournament.day.house_rules import change_house_rules
from tournament.day.leaving import reinstate_team, withdraw_team
from tournament.day.previews import preview
from tournament.day.undo import undo
from tournament.models import Event, Match, PairRecord, Player, PlayerRecord, Season, Sums, Tally
from tournament.subjects.players.erasing import erase_player
from tournament.subjects.players.merging import split_player
from tournament.subjects.players.people import Person
from tournament.subjects.records import tallies
from tournament.subjects.records.tallies import catch_up
from tournament.subjects.records.working_out import finished
from tournament.subjects.seasons.actions import (
    change_season,
    create_season,
    delete_season,
    mark_of,
    set_season,
)
from tournament.subjects.seasons.table import SeasonTable
from tournament.subjects.standings.public import is_finished
from tournament.subjects.teams.actions import create_teams, edit_team, signup_of
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


def night(numbers, *levels):
    event = make_event(0, *levels or ["Day:all:2"])
    make_teams(event, numbers)
    set_season(event, Season.objects.first() or create_season("Winter", {"place_points": "5,3,1"}), by=BY)
    return finish(event)


def correct(event, rng):
    match = rng.choice(list(Match.objects.of_event(event).exclude(sheet=None).order_by("pk")))
    save(match, play_sheet(event.rules, rng), reason="Misread")


def look_at_a_correction(event, rng):
    """Reads inside it too, as a page that shows what it would do may."""
    preview(event, lambda: (correct(event, rng), check_reads(Event.objects.all())))


def leave_or_come_back(event, rng):
    team = rng.choice(list(event.teams.all()))
    (withdraw_team if team.is_playing else reinstate_team)(team, by=BY)


def respell(event, rng):
    team = rng.choice(list(event.teams.all()))
    name = rng.choice(["", f"North {rng.randint(1, 9)}", f"Somebody {rng.randint(1, 3)}"])
    edit_team(team, replace(signup_of(team), player_1=name), by=BY)


def change_a_rule(event, rng):
    change_house_rules(event, {"bye_points": str(rng.randint(0, 20))}, by=BY, reason="The club's own")


def undo_the_last(event, rng):
    if last := event.undoables.first():
        undo(event, last.pk, by=BY)


CHANGES = [correct, correct, look_at_a_correction, leave_or_come_back, respell, change_a_rule, undo_the_last]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_read_follows_any_changes_at_once(seed):
    rng = random.Random(seed)
    events = [night(range(1, 6), "Day:all:2", "Final:4:1"), night(range(3, 8)), night(range(6, 9))]
    seen = set()
    for change in rng.sample(CHANGES * 3, len(CHANGES) * 3):
        event = Event.objects.get(pk=rng.choice(events).pk)
        with suppress(Refused), transaction.atomic():
            change(event, rng)
        if event.current_level() and rng.random() < 0.5:
            check_reads(Event.objects.all())
            with suppress(Refused):
                finish(event)
        seen.add(frozenset(check_reads(Event.objects.all())))
        assert (
            tallied() == set(finished(Event.objects.all())) == set(filter(is_finished, Event.objects.all()))
        )
        assert (is_summed_afresh(Season.objects.get()), Sums.objects.count()) == (False, 2)
    assert len(seen) > 8


def test_an_event_that_leaves_a_set_leaves_its_sums():
    first, _, third, fourth = (night(range(n, n + 2), "Day:all:1") for n in (1, 2, 5, 1))
    check_reads(Event.objects.exclude(pk=fourth.pk))
    check_reads(Event.objects.exclude(pk=third.pk))
    check_reads(Event.objects.filter(pk=first.pk))
    assert check_reads(Event.objects.none()) == []


def test_a_seasons_sums_are_ready_after_a_change_of_its_events_or_rules_and_go_with_it():
    first, last = (night(range(n, n + 2), "Day:all:1") for n in (1, 3))
    season = Season.objects.get()
    for change in (
        lambda: save(tables(last)[0], totals(4, 16), reason="Misread"),
        lambda: set_season(first, None, by=BY),
        lambda: change_season(season, "Winter", {"place_points": "9"}, expected_mark=mark_of(season)),
    ):
        change()
        season.refresh_from_db()
        check_reads(season.events.all(), top=len(season.rules.place_points))
        assert (is_summed_afresh(season), Sums.objects.count()) == (False, 2)
    delete_season(season, by=BY)
    assert not Sums.objects.exists()


def test_a_change_stands_and_shows_though_the_program_stops_before_tallying_it(monkeypatch):
    event = night(range(1, 3), "Day:all:1")
    before = check_reads(Event.objects.all())
    with monkeypatch.context() as patched:
        patched.setattr(tallies, "work_out", lambda event: 1 / 0)
        save(tables(event)[0], totals(4, 16), reason="Misread")
    assert check_reads(Event.objects.all()) != before
    assert (tallied(), is_summed_afresh(Season.objects.get())) == (set(), True)
    catch_up()
    assert (tallied(), is_summed_afresh(Season.objects.get())) == ({event}, False)


def test_an_event_that_changes_while_it_is_worked_out_keeps_the_later_tally(monkeypatch):
    event = night(range(1, 3), "Day:all:1")
    work_out = tallies.work_out

    def overtaken(event):
        monkeypatch.setattr(tallies, "work_out", work_out)
        records = work_out(event)
        save(tables(event)[0], totals(4, 16), reason="Misread")
        return records

    Tally.objects.all().delete()
    monkeypatch.setattr(tallies, "work_out", overtaken)
    catch_up()
    check_reads(Event.objects.all())
    assert tallied() == {event}


def test_an_event_with_a_stale_tally_or_none_is_worked_out_until_it_is_tallied():
    events = [night(range(n, n + 3)) for n in (1, 2, 3)]
    before = check_reads(Event.objects.all())
    Tally.objects.filter(event=events[0]).delete()
    Event.objects.filter(pk=events[1].pk).update(revision=F("revision") + 1)
    PlayerRecord.objects.filter(tally=events[1].pk).update(wins=99)
    assert (check_reads(Event.objects.all()), tallied()) == (before, {events[2]})
    catch_up()
    assert (check_reads(Event.objects.all()), tallied()) == (before, set(events))


def test_deleting_the_demo_leaves_no_record():
    event = night(range(1, 4))
    Event.objects.update(made_up=True)
    event.refresh_from_db()
    delete_event(event)
    assert not (Tally.objects.exists() or PlayerRecord.objects.exists() or PairRecord.objects.exists())


def test_every_read_follows_a_merge_a_split_an_erasure_and_their_undoing():
    events = [night(numbers, "Day:all:1") for numbers in ((1, 2), (3, 4), (3, 5), (6, 7), (8, 9))]
    kept, gone = (Player.objects.get(name=name) for name in ("North 1", "North 3"))

    def events_of(player):
        records = check_reads(Event.objects.all())
        assert tallied() == set(events)
        return sum(each.players == (player.pk,) for each in records)

    assert events_of(kept) == 1
    people.merge(kept, gone)
    assert events_of(kept) == 3
    other = split_player(kept, [events[2].pk], Person("Someone Else"), by=BY, expected=people.seen(kept))
    assert (events_of(kept), events_of(other)) == (2, 1)
    people.undo(kept)
    assert events_of(kept) == 3
    gone = people.undo(kept)
    assert (events_of(kept), events_of(gone)) == (1, 2)
    erase_player(gone, by=BY, expected=people.seen(gone))
    assert events_of(gone) == 2


def test_an_erased_name_is_not_kept_as_that_of_a_team():
    event = make_event(1, "Day:all:1")
    player = create_teams(event, [Signup(2, "", "Odessa Quill")], checked_in=True)[0].members.get().player
    set_season(finish(event), create_season("Winter"), by=BY)
    assert ("odessa quill",) in {each.players for each in check_reads(Event.objects.all())}
    erase_player(player, by=BY, expected=people.seen(player))
    assert "quill" not in str(check_reads(Event.objects.all())) + str(
        [*PairRecord.objects.values(), *Sums.objects.values()]
    )


@pytest.mark.parametrize("name", ["José Peña", "王 小明", "Mary O’Neil"])
def test_an_erased_name_is_found_however_stored_json_spells_it(name):
    event = make_event(1, "Day:all:1")
    player = create_teams(event, [Signup(2, "", name, "Bo Ray")], checked_in=True)[0].lineup[0].player
    Player.objects.filter(pk=player.pk).update(phone="313-555-0142")
    player.refresh_from_db()
    other = event.teams.filter(number=1)
    other.update(signed_up_as={"club": f"With {name.upper()}"}, club="Call 313 555 01 42")
    erase_player(player, by=BY, expected=people.seen(player))
    left = {"club": f"With Erased player {player.pk}"}, "Call (erased)"
    assert other.values_list("signed_up_as", "club").get() == left


def test_a_search_finds_a_team_by_a_word_of_each_name_in_its_place():
    night(range(1, 5), "Day:all:1")
    table = SeasonTable(Season.objects.get(), "teams")
    [row] = [row for row in table.rows if row.name == "North 3 & South 3"]
    assert table.part(0, 9, table.called("SOUTH north 3")) == [row] == [table.row(row.key)]
    assert table.called("north 3 4") == []
    assert [*table.part(0, 1), *table.part(1, 9)] == table.rows
