"""Undoing a change, for as long as nothing rests on it."""

from contextlib import suppress
from typing import Any

from django.core import serializers
from django.db import IntegrityError, transaction
from django.db.models import Q

from tournament.base.errors import Refused
from tournament.day.house_rules import require_bostons_for_the_pot
from tournament.day.side_events import FOLLOWING, side_events_following
from tournament.models import (
    SIDES_OF_A_MATCH,
    Clock,
    Entrant,
    Event,
    Level,
    Match,
    Round,
    Ruling,
    Seat,
    SheetVersion,
    Team,
    Undoable,
    VoidNumber,
)
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.actions import follow_results
from tournament.subjects.draws.journal import TRACKED, Rows, read_rows, shape_of
from tournament.subjects.draws.rounds import DRAWN, ENDED, IN_PLAY, Happened, move_round
from tournament.subjects.draws.seats import seat_players
from tournament.subjects.players.lineups import lineups_of
from tournament.subjects.players.returning import with_todays_players

_SINCE = {
    "release": "the program has been upgraded",
    "rules": "the house rules have changed",
    "standings": "standings have been posted or shown",
    "draw": "the draw, or who is in it, has changed again",
    "rounds": "another round has begun",
}
_APART = {(Round, "state"), (Match, "sheet_id")}  # each is put back by a function of its own
_SEATING = {f"{side}_id" for side in SIDES_OF_A_MATCH}


def undo(event: Event, change: int, *, by: Actor) -> str:
    """Puts back all that the change with this id altered, and returns what it was. The log keeps both."""
    with changing(event):
        noted = event.undoables.filter(pk=change).first()
        if noted is None:
            raise Refused("That change is undone already, or is too old to undo.")
        if noted.what == FOLLOWING:
            raise Refused("This follows the main event's cut. Undo the change there, and both go back.")
        _undo(event, noted, by)
        return noted.what


def _undo(event: Event, noted: Undoable, by: Actor) -> None:
    if since := what_rests_on(noted, read_rows(event)):
        raise Refused(f"It is too late to undo {noted.what}: {since} since.")
    try:
        with transaction.atomic(), side_events_following(event, by):
            for side in Undoable.objects.filter(pk__in=noted.rows["elsewhere"]):
                # If it is too late, its teams follow the cut like any late or departing ones.
                with suppress(Refused), changing(side.event):
                    _undo(side.event, side, by)
            _put_back(noted, by)
    except IntegrityError:
        raise Refused(f"It is too late to undo {noted.what}: its place has been taken since.") from None
    event.refresh_from_db()
    require_bostons_for_the_pot(event, event.rules)
    if level := event.current_level():
        follow_results(level, by=by)
    log(event, by, f"Undid {noted.what}.")
    noted.delete()


def what_rests_on(noted: Undoable, now: Rows) -> str:
    """What has happened since the change that keeps it from being undone, or "" if nothing has."""
    shape = shape_of(now)
    if differing := [words for key, words in _SINCE.items() if noted.shape.get(key) != shape[key]]:
        return differing[0]
    if now["Team"] and any("singles" in row for row in noted.rows["Event"]["changed"].values()):
        return "the list has been started"
    posted = [
        pk
        for pk, row in noted.rows["Level"]["changed"].items()
        if Level.State.POSTED in row.get("state", [])[1:]
    ]
    if any(level.side_event() for level in Level.objects.filter(pk__in=posted)):
        return "a side event has been started"
    matches = noted.rows["Match"]
    own = [*matches["added"], *(pk for pk, row in matches["changed"].items() if row.keys() - {"reprint"})]
    # A change of the rules scored every sheet, so any later one rests on it.
    tables = Q() if noted.rows["Event"]["changed"] else Q(match__in=own)
    later = tables & Q(match__round__level__event=noted.event_id)
    for model, words in ((SheetVersion, "sheet {} has been entered"), (Ruling, "sheet {} has had a ruling")):
        found = model.objects.filter(later, pk__gt=noted.rows["newest"][model.__name__])
        if number := found.values_list("match__number", flat=True).first():
            return words.format(number)
    return ""


def _put_back(noted: Undoable, by: Actor) -> None:
    rows, matches = noted.rows, noted.rows["Match"]
    rounds = _rounds_to_take_back(rows)
    deleted = [each.object for each in serializers.deserialize("json", noted.deleted or "[]")]
    for row in with_todays_players(noted.event, deleted):
        row.save_base(raw=True)
    # A late team stays on the list, and gets a seat when it is checked in again.
    late = Entrant.objects.filter(pk__in=rows["Entrant"]["added"], level__number=1)
    Team.objects.filter(entries__in=late).update(checked_in=False)
    void = _new_numbers(noted)
    _take_back_sheets(noted, by)
    for tracked in reversed(TRACKED):
        tracked.model._base_manager.filter(pk__in=rows[tracked.name]["added"]).delete()
    levels = Level.objects.filter(pk__in=rows["Level"]["changed"])
    stood = {("Level", str(each.pk)): {"state": each.state, "number": each.number} for each in levels}
    # Out of each other's way first, since the database allows one level in play and one of each number.
    levels.update(state=Level.State.SET_ASIDE, number=None)
    for tracked in TRACKED:
        stored = tracked.model._base_manager
        for pk, fields in rows[tracked.name]["changed"].items():
            before = {key: was for key, (was, _) in fields.items() if (tracked.model, key) not in _APART}
            stored.filter(pk=pk).update(**stood.get((tracked.name, pk), {}) | before)
        if not tracked.only:
            stored.bulk_create(
                tracked.model(pk=pk, **row) for pk, row in rows[tracked.name]["dropped"].items()
            )
    moved = [pk for pk, fields in matches["changed"].items() if _SEATING & fields.keys()]
    _seat_again(noted.event, [int(pk) for pk in (*moved, *matches["dropped"])])
    good = set(Match.objects.of_event(noted.event).values_list("number", flat=True))
    VoidNumber.objects.bulk_create((each for each in void if each.number not in good), ignore_conflicts=True)
    for round_, happened in rounds:
        move_round(round_, happened)


def _rounds_to_take_back(rows: dict[str, Any]) -> list[tuple[Round, Happened]]:
    """The rounds that the change began or ended, or that have ended since with a forfeit that it entered."""
    was = {pk: row["state"][0] for pk, row in rows["Round"]["changed"].items() if "state" in row}
    forfeited = [pk for pk, row in rows["Match"]["changed"].items() if row.get("sheet_id", [0])[0] is None]
    stopped = Clock.objects.filter(running_since=None).values("round")
    rounds = Round.objects.filter(Q(pk__in=was) | Q(matches__in=forfeited)).exclude(pk__in=stopped)
    happened = {
        DRAWN: Happened.START_TAKEN_BACK,
        IN_PLAY: Happened.CLOCK_RESUMED,
        ENDED: Happened.TABLES_CHANGED,
    }
    return [(each, happened[was.get(str(each.pk), IN_PLAY)]) for each in rounds.distinct()]


def _new_numbers(noted: Undoable) -> list[VoidNumber]:
    """The sheet numbers that the change gave out, which may have been printed."""
    matches = noted.rows["Match"]
    new = [*matches["added"], *(pk for pk, row in matches["changed"].items() if "number" in row)]
    return [
        VoidNumber(event=noted.event, number=each.number, was=f"{each}: {each.side_a} against {each.side_b}")
        for each in Match.objects.filter(pk__in=new).in_full()
        if each.number
    ]


def _take_back_sheets(noted: Undoable, by: Actor) -> None:
    """A forfeit that nobody wrote goes. A sheet that was changed gets its earlier version again, as a new one."""
    for pk, fields in noted.rows["Match"]["changed"].items():
        if "sheet_id" not in fields:
            continue
        versions = SheetVersion.objects.filter(match=pk)
        if sheet := versions.filter(pk=fields["sheet_id"][0]).first():
            sheet = sheet.repeated(by.name, f"Undid {noted.what}.")
        Match.objects.filter(pk=pk).update(sheet=sheet)
        if sheet is None:
            versions.delete()


def _seat_again(event: Event, ids: list[int]) -> None:
    """With today's players, unless the team has already played that round with others."""
    seats = Seat.objects.filter(match__in=ids)
    played = list(seats.exclude(match__sheet=None))
    seats.delete()
    seat_players(Match.objects.filter(pk__in=ids), lineups_of(event.pk))
    for seat in played:
        seats.filter(round=seat.round_id, team=seat.team_id, position=seat.position).update(
            member=seat.member_id
        )
