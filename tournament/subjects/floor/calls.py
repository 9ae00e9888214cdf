"""A table calls, one director takes the call, and a ruling or a word closes it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Call, Event, Match
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.sheets.versions import fresh


def open_calls(event: Event) -> QuerySet[Call]:
    """The queue, oldest first."""
    return Call.objects.filter(
        match__round__level__event=event, match__round__level__number__isnull=False, closed=None
    ).select_related("match__round__level", "match__team_a", "match__team_b")


def open_call(match: Match) -> Call | None:
    return match.calls.filter(closed=None).first()


@contextmanager
def at_the_table(match: Match) -> Iterator[Match]:
    """A change that concerns one table, with the table as it is now."""
    with changing(match.round.level.event, only_for=(match.team_a_id, match.team_b_id)):
        yield fresh(match)


def call_director(match: Match, *, by: Actor, note: str = "") -> Call:
    """Puts the table in line for a director. One that is already waiting keeps its call and its place."""
    note = tidy_text(note, "the note", needed=False)
    if match.kind != Match.Kind.TABLE:
        raise Refused("This team has no table in this round. Go to the desk.")
    with at_the_table(match) as match:
        if call := open_call(match):
            if note and not call.note:
                call.note = note
                call.save(update_fields=["note"])
            return call
        if not by.is_director and match.calls.count() >= limits.CALLS_A_SHEET:
            raise Refused(f"This table has called {limits.CALLS_A_SHEET} times this round. Raise a hand.")
        log(match.round.level.event, by, f"Called a director to {match}." + (f" {note}" if note else ""))
        return Call.objects.create(match=match, at=timezone.now(), by=by.name, note=note)


def take_call(match: Match, *, by: Actor, instead_of: str = "") -> None:
    """Gives the call to this director. Taking it over must name the one who had it, so that two never go unawares."""
    with at_the_table(match) as match:
        call = open_call(match)
        if call is None:
            raise Refused(f"The call from table {match.table} has been dealt with.")
        if call.taken_by not in ("", by.name, instead_of):
            raise Refused(f"{call.taken_by} has just taken the call from table {match.table}.")
        call.taken_by = by.name
        call.save(update_fields=["taken_by"])


def close_call(match: Match, *, by: Actor) -> None:
    """Closes the table's call with no ruling."""
    with at_the_table(match) as match:
        if match.calls.filter(closed=None).update(closed=timezone.now()):
            log(match.round.level.event, by, f"Closed the call from {match}, with no ruling.")
