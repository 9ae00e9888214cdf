"""Putting teams on the list, and changing their details and players."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import one_line
from tournament.base.wording import Words
from tournament.models import Event, Level, Match, Player, Team
from tournament.subjects.changes import COMMAND_LINE, Actor, changing, log
from tournament.subjects.players.actions import add_members, change_players
from tournament.subjects.players.matching import Found, playing_in, who_are
from tournament.subjects.teams.entry_fees import book_paid_beforehand, entry_fee
from tournament.subjects.teams.signups import LONGEST, TOO_MANY_TEAMS, Signup

DETAILS = tuple(field.name for field in fields(Signup) if field.compare)

_POSITIONS = {"player_1": 1, "player_2": 2}
_SIGNED_UP_AS = ("number", "name", "player_1", "player_2", "club")


class TeamChanged(Refused):
    """The team is no longer as its form showed it. `merged` is the team now, with what was typed on top."""

    def __init__(self, *reasons: str, merged: Signup) -> None:
        super().__init__(*reasons)
        self.merged = merged


def signup_of(team: Team) -> Signup:
    """The team's details as they now stand."""
    players: dict[str, Any] = dict(zip(_POSITIONS, team.player_names, strict=True))
    return Signup(**{key: players[key] if key in players else getattr(team, key) for key in DETAILS})


def recognize(event: Event, signups: Sequence[Signup]) -> list[Found]:
    """Who the players of these sign-ups would be, if they were added now."""
    people = (person for signup in signups for person in signup.people(singles=event.singles).values())
    return who_are([each for each in people if each.name], made_up=event.made_up, taken=playing_in(event))


def create_teams(
    event: Event, signups: Sequence[Signup], *, checked_in: bool = False, by: Actor = COMMAND_LINE
) -> list[Team]:
    """Stores sound, numbered sign-ups as teams with their players, and books those that paid. It seats none."""
    teams = Team.objects.bulk_create(_new_team(event, signup, checked_in) for signup in signups)
    if (paid := [team for team in teams if team.paid]) and (fee := entry_fee(event)):
        book_paid_beforehand(event, dict.fromkeys(paid, fee), by=by)
    places = [
        (team, position, person)
        for team, signup in zip(teams, signups, strict=True)
        for position, person in signup.people(singles=event.singles).items()
        if person.name
    ]
    add_members(event, places)
    return teams


def is_closed(event: Event) -> bool:
    """Whether the first level is posted, after which nobody joins."""
    return event.levels.filter(number=1, state=Level.State.POSTED).exists()


def require_room(event: Event, count: int) -> None:
    """Refuses if the event is closed, or cannot hold so many more teams."""
    if is_closed(event):
        closed = "The first level is posted, so no team can join now. [It|They] could play in a side event."
        raise Refused(event.words(closed))
    if event.teams.count() + count > limits.TEAMS:
        raise Refused(event.words(TOO_MANY_TEAMS))


def edit_team(
    team: Team, signup: Signup, *, by: Actor, same_people: bool = True, expected: Signup | None = None
) -> None:
    """Gives the team these details. One that is called after its players goes on being so.

    A changed name is taken for a better spelling of the same person's, unless `same_people` is off.
    `expected` is the team as its form showed it.
    """
    event, signup = team.event, checked_signup(team.event, signup)
    with changing(event):
        team.refresh_from_db()
        before = signup_of(team)
        if expected and expected != before:
            _require_saved_already(expected, signup, before, event.words)
            return
        follows_players = signup.players and signup.name == before.name == before.players
        name = signup.players if follows_players else signup.team_name
        signup = replace(signup, number=signup.number or team.number, name=name)
        changed = [key for key in DETAILS if getattr(signup, key) != getattr(before, key)]
        if "number" in changed:
            if team.seats.exists():
                raise Refused(f"{team} is in the draw under that number, so the number stays.")
            require_free(event, signup.number, set(event.teams.values_list("number", flat=True)))
        if "paid" in changed and entry_fee(event):
            raise Refused(f"This event has an entry fee, so record what {team} paid under Money.")
        playing = {member.position: member.player_id for member in team.lineup}
        people = {
            at: person
            for at, person in signup.people().items()
            if f"player_{at}" in changed or (person.name and person.known not in (None, playing.get(at)))
        }
        if not changed and not people:
            return
        told = [key for key in changed if not (event.singles and key == "player_1" and "name" in changed)]
        others = [f"another {person.name}" for at, person in people.items() if f"player_{at}" not in changed]
        log(
            event,
            by,
            f"Changed {team}: {'; '.join([*(_change(key, before, signup) for key in told), *others])}.",
        )
        own = [key for key in changed if key not in _POSITIONS]
        for key in own:
            setattr(team, key, getattr(signup, key))
        team.save(update_fields=own)
        for key in {"phone", "email"} & set(own) if event.singles else ():  # which is the player's own
            same = Player.objects.filter(
                pk__in=playing.values(), erased=False, **{f"{key}__in": ("", getattr(before, key))}
            )
            if people.keys().isdisjoint(playing):
                same.update(**{key: getattr(signup, key)})
        if people:
            change_players(team, people, same_people=same_people)
        if {"name", *_POSITIONS} & set(changed):
            Match.objects.of_event(event).at_tables().of_team(team).filter(sheet=None).update(reprint=True)


def _require_saved_already(seen: Signup, typed: Signup, now: Signup, words: Words) -> None:
    """A form that is out of date passes only as the second click of a double click."""
    edits = {key: getattr(typed, key) for key in DETAILS if getattr(typed, key) != getattr(seen, key)}
    merged = replace(now, **edits)
    if edits and replace(merged, number=merged.number or now.number, name=merged.team_name) == now:
        return
    since = "; ".join(_change(key, seen, now) for key in DETAILS if getattr(seen, key) != getattr(now, key))
    raise TeamChanged(
        f"Not saved, because this {words('team')} was changed after you opened the form: {since}. "
        + words(
            "The form now shows the team as it is, with what you typed on top. Check it, and save again."
        ),
        merged=merged,
    )


def replace_player(team: Team, leaving: str, joining: str, *, by: Actor, known: int | None = None) -> None:
    """Seats a substitute. The team keeps its record, and the sheets already in stay with the player who left."""
    with changing(team.event):
        team.refresh_from_db()
        if team.event.current_level() is None:
            raise Refused(
                "The event is finished, so nobody can take a seat now. A wrong name can still be fixed."
            )
        seat = next(
            (key for key, name in zip(_POSITIONS, team.player_names, strict=True) if name == leaving), None
        )
        if seat is None:
            raise Refused(f"{leaving} no longer plays for {team}.")
        details: dict[str, Any] = {seat: joining, f"known_{_POSITIONS[seat]}": known}
        edit_team(team, replace(signup_of(team), **details), by=by, same_people=False)


def checked_signup(event: Event, signup: Signup) -> Signup:
    """The sign-up with its text tidied, or a refusal that lists its faults. A single player has no other name."""
    texts: dict[str, Any] = {key: one_line(getattr(signup, key)) for key in LONGEST}
    signup = replace(signup, **texts)
    if event.singles:
        signup = replace(signup, name="", player_1=signup.player_1 or signup.name)
    if faults := signup.faults(singles=event.singles):
        raise Refused(*faults.values())
    return signup


def require_free(event: Event, number: int | None, taken: set[int]) -> None:
    if number in taken:
        raise Refused(
            event.words(f"Another team has number {number}. Give a different one, or leave it empty.")
        )


def _new_team(event: Event, signup: Signup, checked_in: bool) -> Team:
    details = {key: getattr(signup, key) for key in DETAILS} | {"name": signup.team_name}
    signed_up_as = {key: details[key] for key in _SIGNED_UP_AS}
    own = {key: value for key, value in details.items() if key not in _POSITIONS}
    return Team(event=event, checked_in=checked_in, signed_up_as=signed_up_as, **own)


def _change(key: str, before: Signup, after: Signup) -> str:
    """For the log, which leaves out phone numbers and addresses."""
    old, new = getattr(before, key), getattr(after, key)
    if key in ("phone", "email"):
        return f"new {key}"
    if isinstance(new, bool):
        return f"{key}: {'yes' if new else 'no'}"
    return f"{key.replace('_', ' ')} from “{old}” to “{new}”"
