"""A table calls, one director takes the call, and a ruling, a word or the end of its round closes it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import SIDES_OF_A_MATCH, Call, Event, Level, Match, Round, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.sheets.versions import fresh

_FROM_A_TABLE = Q(away=False, match__kind=Match.Kind.TABLE)


def open_calls(event: Event) -> QuerySet[Call]:
    """The queue, oldest first. A call lapses with its round, unless its table's sheet is in dispute.

    Where the room is in no one round, a table's call lapses when its sheet is in.
    """
    reached = round_reached(event)
    lasts = Q(last_round__gte=_number_now(reached))
    if reached is None and (level := event.current_level()) and by_table(level):
        lasts = ~_FROM_A_TABLE | Q(match__sheet=None)
    return (
        Call.objects.filter(
            match__round__level__event=event, match__round__level__state=Level.State.PLAYING, closed=None
        )
        .alias(last_round=F("match__round__number") + F("rounds_later"))
        .filter(lasts | Q(match__sheet__dispute__gt=""))
        .select_related("match__round__level", "team", *(f"match__{each}" for each in SIDES_OF_A_MATCH))
    )


def open_call(match: Match, away: Team | None = None) -> Call | None:
    """The table's call, or that of a team that is `away` from any table."""
    return _calls_of(match, away).first()


def calls_heard_by(team: Team) -> QuerySet[Call]:
    """The team's own call, and that of a table at which it sits."""
    at_its_table = _FROM_A_TABLE & Q(match__in=Match.objects.of_team(team))
    return open_calls(team.event).filter(Q(team=team) | at_its_table)


def call_heard_by(team: Team, its_matches: list[Match]) -> Call | None:
    """The newest of those. Every phone asks, and few have one, so a cheap look comes first."""
    maybe = Call.objects.filter(Q(team=team) | Q(match__in=its_matches), closed=None)
    return calls_heard_by(team).last() if maybe.exists() else None


@contextmanager
def at_the_table(match: Match) -> Iterator[Match]:
    """A change that concerns one table, with the table as it is now."""
    with changing(match.round.level.event, only_for=match.entrant_ids):
        yield fresh(match) if match.number else match


def call_director(
    match: Match, *, by: Actor, note: str = "", team: Team | None = None, away: bool = False
) -> Call:
    """Puts the table in line for a director. One that is already waiting keeps its call and its place.

    `team` is the one whose phone calls. If it is `away` from any table, `match` is where it last was.
    """
    note = tidy_text(note, "the note", needed=False)
    if match.kind != Match.Kind.TABLE and not away:
        raise Refused(match.round.level.event.words("This team has no table in this round. Go to the desk."))
    with at_the_table(match) as match:
        event = match.round.level.event
        if call := open_call(match, team if away else None):
            if note and not call.note:
                call.note = note
                call.save(update_fields=["note"])
            return call
        if not by.is_director and match.calls.count() >= limits.CALLS_A_SHEET:
            raise Refused(f"This table has called {limits.CALLS_A_SHEET} times this round. Raise a hand.")
        log(event, by, f"Called a director to {team if away else match}." + (f" {note}" if note else ""))
        return Call.objects.create(
            match=match,
            team=team,
            away=away,
            rounds_later=max(_number_now(round_reached(event)) - match.round.number, 0),
            at=timezone.now(),
            by=by.name,
            note=note,
        )


def take_call(match: Match, *, by: Actor, instead_of: str = "", away: Team | None = None) -> None:
    """Gives the call to this director. Taking it over must name the one who had it, so that two never go unawares."""
    with at_the_table(match) as match:
        call, caller = open_call(match, away), away or f"table {match.table}"
        if call is None:
            raise Refused(f"The call from {caller} has been dealt with.")
        if call.taken_by not in ("", by.name, instead_of):
            raise Refused(f"{call.taken_by} has just taken the call from {caller}.")
        _calls_of(match, away).update(taken_by=by.name)


def close_call(match: Match, *, by: Actor, away: Team | None = None) -> None:
    """Closes the call with no ruling."""
    with at_the_table(match) as match:
        if _calls_of(match, away).update(closed=timezone.now()):
            log(match.round.level.event, by, f"Closed the call from {away or match}, with no ruling.")


def withdraw_call(team: Team, *, by: Actor) -> None:
    """Takes back the call that this team's phone made, and nobody else's."""
    with changing(team.event, only_for=(team.pk,)):
        for call in open_calls(team.event).filter(team=team):
            with at_the_table(call.match):
                call.closed = timezone.now()
                call.save(update_fields=["closed"])
                log(team.event, by, team.event.words("Withdrew [its|their] call for a director."))


def calls_answered_at(match: Match) -> QuerySet[Call]:
    """The calls that a ruling at this table answers: its own, and those of its teams from elsewhere."""
    own = _FROM_A_TABLE & Q(match=match)
    return open_calls(match.round.level.event).filter(own | (~_FROM_A_TABLE & Q(team__in=match.entrant_ids)))


def _calls_of(match: Match, away: Team | None) -> QuerySet[Call]:
    calls = open_calls(match.round.level.event)
    return (
        calls.filter(team=away).exclude(_FROM_A_TABLE) if away else calls.filter(_FROM_A_TABLE, match=match)
    )


def _number_now(reached: Round | None) -> int:
    """The number of the round in play, or between rounds of the one that follows."""
    return reached.number + reached.ended if reached else 1
