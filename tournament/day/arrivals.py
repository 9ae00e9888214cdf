"""A team arrives, or turns out not to belong on the list; and what that does to the draw."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from django.db.models import ProtectedError

from tournament.base.errors import Refused
from tournament.models import Event, Match, Player, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.reseating import reseat_without_leavers, seat_late_teams
from tournament.subjects.draws.rounds import BEGUN
from tournament.subjects.players.actions import forget_unused_players
from tournament.subjects.teams.actions import (
    checked_signup,
    create_teams,
    is_closed,
    require_free,
    require_room,
    signup_of,
)
from tournament.subjects.teams.signups import Signup, free_numbers, is_same_team


class Added(NamedTuple):
    teams: list[Team]
    moves: list[str]  # what changed in the draw


def add_teams(
    event: Event, signups: Iterable[Signup], *, by: Actor, checked_in: bool = False, joins: int | None = None
) -> Added:
    """Adds all of these teams or none. After the draw they are seated at once, from round `joins`."""
    sound = [checked_signup(event, signup) for signup in signups]
    with changing(event):
        require_room(event, len(sound))
        taken = set(event.teams.values_list("number", flat=True))
        for number in (signup.number for signup in sound if signup.number):
            require_free(event, number, taken)
            taken.add(number)
        numbers = free_numbers(taken)
        numbered = [replace(signup, number=signup.number or next(numbers)) for signup in sound]
        teams = create_teams(event, numbered, checked_in=checked_in, by=by)
        log(event, by, f"Added {', '.join(map(str, teams))}.")
        return Added(teams, seat_late_teams(teams, by=by, joins=joins))


def sign_up(
    event: Event, signup: Signup, *, by: Actor, checked_in: bool = False, joins: int | None = None
) -> Added:
    """Adds a team that was typed in, unless a double click or a second desk has added it already."""
    signup = checked_signup(event, signup)
    with changing(event):
        if twin := next(
            (team for team in event.teams.with_players() if is_same_team(signup, signup_of(team))), None
        ):
            cure = "a name and a number" if signup.players else "its players or a number"
            another = (
                f"If this is another team, [give it {cure} of its own|add an initial to tell the two apart]."
            )
            raise Refused(f"{twin} is already on the list. {event.words(another)}")
        return add_teams(event, [signup], by=by, checked_in=checked_in, joins=joins)


def check_in(team: Team, *, by: Actor, present: bool = True, joins: int | None = None) -> list[str]:
    """Marks the team as here, or not. Returns what changed in the draw, if it had been left out."""
    with changing(team.event):
        team.refresh_from_db()
        if present and not team.is_playing:
            raise Refused(f"{team} has left. " + team.event.words("Bring [it|them] back first."))
        if team.checked_in != present:
            team.checked_in = present
            team.save(update_fields=["checked_in"])
            log(team.event, by, f"Checked in {team}." if present else f"Undid the check-in of {team}.")
        return _seat_if_left_out(team.event, [team], by, joins) if present else []


def check_in_all(event: Event, *, by: Actor, joins: int | None = None) -> list[str]:
    """Checks in every team still awaited. Returns what changed in the draw."""
    with changing(event):
        awaited = event.teams.filter(checked_in=False, status=Team.Status.PLAYING)
        teams = list(awaited)
        if awaited.update(checked_in=True):
            log(event, by, event.words(f"Checked in all the teams still awaited ({len(teams)})."))
        return _seat_if_left_out(event, teams, by, joins)


def delete_team(team: Team, *, by: Actor) -> list[str]:
    """Deletes a team that has neither played nor paid. Returns what changed in the draw."""
    event, name = team.event, str(team)
    instead = event.words(
        "so [it|they] cannot be deleted. Withdraw [it|them] instead, which keeps [its|their] record."
    )
    rows = chain(
        Player.objects.filter(memberships__team=team),
        Team.objects.filter(pk=team.pk),
        team.members.all(),
        team.acceptances.all(),
    )
    with undoable(event, by, f"the deletion of {name}", deleting=rows):
        team.refresh_from_db()
        matches = Match.objects.of_team(team)
        matches.filter(kind=Match.Kind.MISSED).delete()
        if is_closed(event) or matches.filter(round__state__in=BEGUN).exists():
            raise Refused(f"{name} has results or a round under way, {instead}")
        if team.paid:
            raise Refused(f"{name} is marked as paid, {instead}")
        event.teams.filter(pk=team.pk).update(status=Team.Status.WITHDRAWN)  # so that the draw lets it go
        moves = (
            reseat_without_leavers(event.levels.get(number=1), by=by)
            if team.entries.update(left=True)
            else []
        )
        try:
            Team.objects.filter(pk=team.pk).delete()
        except ProtectedError:
            raise Refused(f"{name} has payments or other records, {instead}") from None
        forget_unused_players()
        log(event, by, f"Deleted {name}.")
        return moves


def _seat_if_left_out(event: Event, teams: list[Team], by: Actor, joins: int | None) -> list[str]:
    entered = set(event.teams.filter(entries__level__number=1).values_list("pk", flat=True))
    return seat_late_teams([team for team in teams if team.pk not in entered], by=by, joins=joins)
