"""What is kept or remembered never differs from what the events themselves say."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from scoring import play_sheet
from tests.factories import BY, finish, make_event, make_teams, save, tables, totals
from tests.players import tools as people
from tests.records.tools import check_reads, tallied
from tournament.base.errors import Refused
from tournament.day.deleting_events import delete_event
from tournament.day.house_rules import change_house_rules
from tournament.day.leaving import reinstate_team, withdraw_team
from tournament.day.previews import preview
from tournament.day.undo import undo
from tournament.models import Event, Match, PairRecord, Player, PlayerRecord, Tally
from tournament.subjects.players.erasing import erase_player
from tournament.subjects.players.merging import split_player
from tournament.subjects.players.people import Person
from tournament.subjects.records.reads import player_totals, team_totals
from tournament.subjects.records.tallies import catch_up
from tournament.subjects.records.working_out import finished
from tournament.subjects.standings.public import is_finished
from tournament.subjects.teams.actions import create_teams, edit_team, signup_of
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


def night(numbers, *levels):
    event = make_event(0, *levels or ["Day:all:2"])
    make_teams(event, numbers)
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
    assert len(seen) > 8


def test_an_event_that_leaves_a_set_leaves_its_sums():
    first, _, third, fourth = (night(range(n, n + 2), "Day:all:1") for n in (1, 2, 5, 1))
    check_reads(Event.objects.exclude(pk=fourth.pk))
    check_reads(Event.objects.exclude(pk=third.pk))
    check_reads(Event.objects.filter(pk=first.pk))
    assert check_reads(Event.objects.none()) == []


def test_a_correction_adds_up_only_those_in_its_event():
    *_, last = (night(range(n, n + 2), "Day:all:1") for n in (1, 3, 5))
    check_reads(Event.objects.all())
    save(tables(last)[0], totals(4, 16), reason="Misread")
    for read in (player_totals, team_totals):
        with CaptureQueriesContext(connection) as queries:
            read(Event.objects.all(), top=3)
        assert ["SELECT U0." in each["sql"] for each in queries if "SUM(" in each["sql"]] == [True]
    check_reads(Event.objects.all())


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
    finish(event)
    assert ("odessa quill",) in {each.players for each in check_reads(Event.objects.all())}
    erase_player(player, by=BY, expected=people.seen(player))
    assert "quill" not in str(check_reads(Event.objects.all())) + str(list(PairRecord.objects.values()))
