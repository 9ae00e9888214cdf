"""Putting teams on the list, and changing their details and players."""

from dataclasses import asdict, fields, replace
from typing import Any

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import one_line
from tournament.models import Event, Level, Match, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.teams.signups import LONGEST, TOO_MANY_TEAMS, Signup

DETAILS = tuple(field.name for field in fields(Signup))

_SIGNED_UP_AS = ("number", "name", "player_1", "player_2", "club")


def signup_of(team: Team) -> Signup:
    return Signup(**{key: getattr(team, key) for key in DETAILS})


def is_closed(event: Event) -> bool:
    """Nobody joins once the first level is posted."""
    return event.levels.filter(number=1, state=Level.State.POSTED).exists()


def require_room(event: Event, count: int) -> None:
    if is_closed(event):
        raise Refused("The first level is posted, so no team can join now. It could play in a side event.")
    if event.teams.count() + count > limits.TEAMS:
        raise Refused(TOO_MANY_TEAMS)


def edit_team(team: Team, signup: Signup, *, by: Actor) -> None:
    """A team that is called after its players goes on being so."""
    event, signup = team.event, checked_signup(signup)
    with changing(event):
        team.refresh_from_db()
        before = signup_of(team)
        follows_players = signup.players and signup.name == before.name == before.players
        name = signup.players if follows_players else signup.team_name
        signup = replace(signup, number=signup.number or team.number, name=name)
        changed = [key for key in DETAILS if getattr(signup, key) != getattr(before, key)]
        if "number" in changed:
            if team.seats.exists():
                raise Refused(f"{team} is in the draw under that number, so the number stays.")
            require_free(signup.number, set(event.teams.values_list("number", flat=True)))
        if not changed:
            return
        log(event, by, f"Changed {team}: {'; '.join(_change(key, before, signup) for key in changed)}.")
        for key in changed:
            setattr(team, key, getattr(signup, key))
        team.save(update_fields=changed)
        if {"name", "player_1", "player_2"} & set(changed):
            Match.objects.of_event(event).at_tables().filter(seats__team=team, sheet=None).update(
                reprint=True
            )


def replace_player(team: Team, leaving: str, joining: str, *, by: Actor) -> None:
    """The team keeps its record, and the sheets already in keep the old name."""
    with changing(team.event):
        team.refresh_from_db()
        seat = next((key for key in ("player_1", "player_2") if getattr(team, key) == leaving), None)
        if seat is None:
            raise Refused(f"{leaving} no longer plays for {team}.")
        details: dict[str, Any] = {seat: joining}
        edit_team(team, replace(signup_of(team), **details), by=by)


def checked_signup(signup: Signup) -> Signup:
    texts: dict[str, Any] = {key: one_line(getattr(signup, key)) for key in LONGEST}
    signup = replace(signup, **texts)
    if faults := signup.faults():
        raise Refused(*faults.values())
    return signup


def require_free(number: int | None, taken: set[int]) -> None:
    if number in taken:
        raise Refused(f"Another team has number {number}. Give a different one, or leave it empty.")


def new_team(event: Event, signup: Signup, checked_in: bool) -> Team:
    details = asdict(signup) | {"name": signup.team_name}
    signed_up_as = {key: details[key] for key in _SIGNED_UP_AS}
    return Team(event=event, checked_in=checked_in, signed_up_as=signed_up_as, **details)


def _change(key: str, before: Signup, after: Signup) -> str:
    """For the log, which leaves out phone numbers and addresses."""
    old, new = getattr(before, key), getattr(after, key)
    if key in ("phone", "email"):
        return f"new {key}"
    if isinstance(new, bool):
        return f"{key}: {'yes' if new else 'no'}"
    return f"{key.replace('_', ' ')} from “{old}” to “{new}”"
