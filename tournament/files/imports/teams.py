"""Adding the teams of a sign-up list: only the new ones, and none while any row is faulty."""

from collections.abc import Sequence
from dataclasses import replace

from tournament.base.errors import Refused
from tournament.day.arrivals import Added, add_teams
from tournament.files.grids.headings import refuse_faults
from tournament.files.imports.roster_sorting import Known, Sorted, sort_rows
from tournament.files.rosters.rows import RosterRow
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event
from tournament.subjects.changes import Actor, changing
from tournament.subjects.players.doubles import near_misses
from tournament.subjects.players.matching import known_and_new, playing_in
from tournament.subjects.teams.actions import recognize, require_room, signup_of
from tournament.subjects.teams.signups import Signup


def sort_for(event: Event, rows: Sequence[RosterRow]) -> Sorted:
    """What importing these rows would do."""
    known = [
        Known(signup_of(team), Signup(**team.signed_up_as) if team.signed_up_as else signup_of(team))
        for team in event.teams.with_players()
    ]
    return sort_rows(rows, known, singles=event.singles)


def with_players_told(event: Event, result: Sorted) -> Sorted:
    """The same, with how many players are known, and a note on each guess and near miss."""
    found = recognize(event, [row.signup for row in result.new])
    doubts = [each.doubt for each in found if each.doubt]
    misses = near_misses(found, made_up=event.made_up, taken=playing_in(event))
    return replace(result, players=known_and_new(found), doubts=doubts, notes=[*result.notes, *misses])


def import_teams(
    event: Event, rows: Sequence[RosterRow], *, by: Actor, joins: int | None = None
) -> tuple[Sorted, Added]:
    """Adds the rows that are new teams, or none if any row is faulty. Late ones start in round `joins`."""
    if not rows:
        raise Refused(event.words("The list has no teams to add. Check that it is the right one."))
    with changing(event):
        result = _ready(event, rows)
        if not result.new:
            return result, Added([], [])
        back_up_before("importing teams")
        return result, add_teams(event, [row.signup for row in result.new], by=by, joins=joins)


def for_a_mixer(event: Event, result: Sorted) -> str:
    """What to do with a list of single players in an event for teams; nothing for any other list."""
    alone = [row for row, _ in result.faulty if row.signup.player_1 and not row.signup.player_2]
    if event.singles or len(alone) < 4 or result.new or result.present:
        return ""
    return (
        "This list has one player on each row, and this event is for teams of two. "
        "For people who enter alone and change partners, make the first level a mixer, under Setup."
    )


def _ready(event: Event, rows: Sequence[RosterRow]) -> Sorted:
    result = sort_for(event, rows)
    faults = [f"Row {row.row} ({row.written}): {' '.join(faults)}" for row, faults in result.faulty]
    refuse_faults([*filter(None, [for_a_mixer(event, result)]), *faults])
    if result.new:
        require_room(event, len(result.new))
    return with_players_told(event, result)
