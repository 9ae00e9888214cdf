"""Adding teams, changing their details, checking them in and deleting them."""

from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from typing import Any, NamedTuple

from django.db.models import ProtectedError, Q

from tournament import limits
from tournament.changes import Actor, changing, log
from tournament.draws.mending import mend_draw, seat_late_teams
from tournament.errors import Refused
from tournament.files.cells import one_line
from tournament.files.signups import LONGEST, Signup
from tournament.models import Event, Level, Match, Team
from tournament.teams.sorting import TOO_MANY, free_numbers, is_same_team

DETAILS = tuple(field.name for field in fields(Signup))
_SIGNED_UP_AS = ("number", "name", "player_1", "player_2", "club")


class Added(NamedTuple):
    teams: list[Team]
    moves: list[str]  # what changed in the draw


def signup_of(team: Team) -> Signup:
    return Signup(**{key: getattr(team, key) for key in DETAILS})


def is_closed(event: Event) -> bool:
    """Nobody joins once the first level is posted."""
    return event.levels.filter(number=1, state=Level.State.POSTED).exists()


def require_room(event: Event, count: int) -> None:
    if is_closed(event):
        raise Refused("The first level is posted, so no team can join now. It could play in a side event.")
    if event.teams.count() + count > limits.TEAMS:
        raise Refused(TOO_MANY)


def add_teams(event: Event, signups: Iterable[Signup], *, by: Actor, checked_in: bool = False) -> Added:
    """All of them or none. After the draw they are seated at once."""
    sound = [_checked(signup) for signup in signups]
    with changing(event):
        require_room(event, len(sound))
        taken = set(event.teams.values_list("number", flat=True))
        for number in (signup.number for signup in sound if signup.number):
            _require_free(number, taken)
            taken.add(number)
        numbers = free_numbers(taken)
        teams = Team.objects.bulk_create(
            _new_team(event, replace(signup, number=signup.number or next(numbers)), checked_in)
            for signup in sound
        )
        log(event, by, f"Added {', '.join(map(str, teams))}.")
        return Added(teams, seat_late_teams(teams, by=by))


def sign_up(event: Event, signup: Signup, *, by: Actor, checked_in: bool = False) -> Added:
    """A team typed in, which a double click or a second desk must not add twice."""
    signup = _checked(signup)
    with changing(event):
        if twin := next((team for team in event.teams.all() if is_same_team(signup, signup_of(team))), None):
            cure = "a name and a number" if signup.players else "its players or a number"
            raise Refused(
                f"{twin} is already on the list. If this is another team, give it {cure} of its own."
            )
        return add_teams(event, [signup], by=by, checked_in=checked_in)


def edit_team(team: Team, signup: Signup, *, by: Actor) -> None:
    """A team that is called after its players goes on being so."""
    event, signup = team.event, _checked(signup)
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
            _require_free(signup.number, set(event.teams.values_list("number", flat=True)))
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


def check_in(team: Team, *, by: Actor, present: bool = True) -> list[str]:
    """Returns what changed in the draw, if the team had been left out of it."""
    with changing(team.event):
        team.refresh_from_db()
        if present and not team.is_playing:
            raise Refused(f"{team} has left. Bring it back first.")
        if team.checked_in != present:
            team.checked_in = present
            team.save(update_fields=["checked_in"])
            log(team.event, by, f"Checked in {team}." if present else f"Undid the check-in of {team}.")
        return _seat_if_left_out(team.event, [team], by) if present else []


def check_in_all(event: Event, *, by: Actor) -> list[str]:
    with changing(event):
        awaited = event.teams.filter(checked_in=False, status=Team.Status.PLAYING)
        teams = list(awaited)
        if awaited.update(checked_in=True):
            log(event, by, f"Checked in all the teams still awaited ({len(teams)}).")
        return _seat_if_left_out(event, teams, by)


def delete_team(team: Team, *, by: Actor) -> list[str]:
    """For a team that should never have been on the list. Returns what changed in the draw."""
    event, name = team.event, str(team)
    instead = "so it cannot be deleted. Withdraw it instead, which keeps its record."
    with changing(event):
        team.refresh_from_db()
        matches = Match.objects.filter(seats__team=team)
        matches.filter(kind=Match.Kind.MISSED).delete()
        if is_closed(event) or matches.filter(Q(round__begun=True) | Q(sheet__isnull=False)).exists():
            raise Refused(f"{name} has results or a round under way, {instead}")
        if team.paid:
            raise Refused(f"{name} is marked as paid, {instead}")
        event.teams.filter(pk=team.pk).update(status=Team.Status.WITHDRAWN)  # so that the draw lets it go
        moves = mend_draw(event.levels.get(number=1), by=by) if team.entries.update(left=True) else []
        try:
            team.delete()
        except ProtectedError:
            raise Refused(f"{name} has payments or other records, {instead}") from None
        log(event, by, f"Deleted {name}.")
        return moves


def _checked(signup: Signup) -> Signup:
    texts: dict[str, Any] = {key: one_line(getattr(signup, key)) for key in LONGEST}
    signup = replace(signup, **texts)
    if faults := signup.faults():
        raise Refused(*faults.values())
    return signup


def _require_free(number: int | None, taken: set[int]) -> None:
    if number in taken:
        raise Refused(f"Another team has number {number}. Give a different one, or leave it empty.")


def _new_team(event: Event, signup: Signup, checked_in: bool) -> Team:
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


def _seat_if_left_out(event: Event, teams: list[Team], by: Actor) -> list[str]:
    entered = set(event.teams.filter(entries__level__number=1).values_list("pk", flat=True))
    return seat_late_teams([team for team in teams if team.pk not in entered], by=by)
