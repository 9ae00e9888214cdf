"""A new event with an earlier one's setup: next week's, or a season's play-off."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from django.contrib.auth.models import User

from tournament.base import limits
from tournament.base.text import tidy_text
from tournament.models import Event, Membership, Player, Season, Team, TeamMember
from tournament.models.teams import POSITIONS
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.events.actions import create_event, setup_of
from tournament.subjects.events.plans import LevelPlan
from tournament.subjects.players.likeness import alike
from tournament.subjects.seasons.actions import locked, require_open
from tournament.subjects.seasons.schedule import in_order
from tournament.subjects.staff.roles import events_directed_by, events_of
from tournament.subjects.teams.actions import create_teams, require_room
from tournament.subjects.teams.signups import Signup

# Besides the setup. Sign-up is off until it is opened.
CARRIED = ("start_time", "venue", "host", "breaks", "change_minutes", "cap")
_OF_A_TEAM = ("club", "phone", "email", "stays")


@dataclass(frozen=True)
class Lineup:
    """A team to be. Its players are known people, who are not looked up by name."""

    players: Sequence[Player]
    name: str = ""  # empty: it is called after its players
    number: int | None = None  # None: its place in the list
    details: Mapping[str, Any] = field(default_factory=dict)  # other fields of a Signup


class StandIn(NamedTuple):
    substitute: TeamMember
    regular: Player


def event_like(
    last: Event,
    name: str,
    day: date | None,
    teams: Sequence[Lineup],
    *,
    by: Actor,
    director: User | None = None,
    levels: Sequence[LevelPlan] | None = None,
    season: Season | None = None,
) -> tuple[Event, bool]:
    """The event, with `last`'s setup and staff, and whether it is new: one of that name and date is made once."""
    name = tidy_text(name, "the event's name", most=limits.NAME_LENGTH)
    with changing(last, only_for=()):  # so that two clicks take turns
        last.refresh_from_db()
        if made := already_made(last, name, day, director):
            return made, False
        if season:
            require_open(locked(season))
        plan = setup_of(last)
        plan = replace(plan, levels=levels or plan.levels)
        event = create_event(name, plan, by=by, director=director, made_up=last.made_up)
        event.date, event.season = day, season
        for key in CARRIED:
            setattr(event, key, getattr(last, key))
        event.save()
        staff = last.staff.exclude(user=director) if director else last.staff.all()
        Membership.objects.bulk_create(Membership(event=event, user_id=m.user_id, role=m.role) for m in staff)
        require_room(event, len(teams))
        create_teams(event, [_signup(lineup, place) for place, lineup in enumerate(teams, 1)], by=by)
        log(event, by, f"Took its setup and staff from “{last}”, and listed {event.words.count(len(teams))}.")
        return event, True


def already_made(last: Event, name: str, day: date | None, director: User | None) -> Event | None:
    events = events_of(director) if director else Event.objects.all()
    return events.filter(name=name, date=day).exclude(pk=last.pk).first()


def stand_ins(last: Event) -> list[StandIn]:
    """Each substitute who ended the event on a team, with the regular whose place they took."""
    members = TeamMember.objects.filter(team__event=last).exclude(team__status=Team.Status.REMOVED)
    rows = list(members.select_related("team", "player").order_by("-id"))
    playing = {member.player_id for member in rows if not member.replaced}
    first = {(member.team_id, member.position): member for member in rows}
    listed = {name for member in rows for name in _listed(member.team)}
    found = []
    for member in sorted(rows, key=lambda each: (each.team.number, each.position)):
        if member.replaced:
            continue
        began = first[member.team_id, member.position]
        came_over = began.name in listed  # from another team, so in nobody's place
        regular = (not came_over and _listed_before(last, began)) or began.player
        if regular.pk not in playing and not regular.erased:
            playing.add(regular.pk)
            found.append(StandIn(member, regular))
    return found


def _listed(team: Team) -> list[str]:
    """Its players' names when it was added."""
    return [team.signed_up_as.get(f"player_{position}", "") for position in POSITIONS]


def _listed_before(last: Event, member: TeamMember) -> Player | None:
    """Who is replaced before play leaves no row. An earlier event's list has them, in the same place."""
    listed = _listed(member.team)[member.position - 1]
    if not listed or listed == member.name or alike({1: listed, 2: member.name}):  # only a better spelling
        return None
    earlier = TeamMember.objects.filter(
        team__event__season=last.season_id,
        team__event__lt=last.pk,
        team__event__made_up=last.made_up,
        team__number=member.team.number,
        position=member.position,
        name=listed,
    )
    regular = earlier.select_related("player").order_by("id").last()
    return regular.player if regular else None


def teams_again(last: Event, *, staying: Collection[int] = ()) -> list[Lineup]:
    """Its teams with their regulars, but for the substitutes whose ids are in `staying`.

    A team that went home early comes too. One that was removed, or that has an erased player, does not.
    """
    back = {each.substitute.pk: each.regular for each in stand_ins(last) if each.substitute.pk not in staying}
    players = Player.objects.filter(memberships__team__event=last).in_bulk()
    lineups = []
    for team in last.teams.exclude(status=Team.Status.REMOVED).with_players():
        members = sorted(team.lineup, key=lambda member: member.position)
        people = [back.get(member.pk) or players[member.player_id] for member in members]
        if not any(person.erased for person in people):
            name = "" if people and (last.singles or team.name == team.players) else team.name
            lineups.append(Lineup(people, name, team.number, {key: getattr(team, key) for key in _OF_A_TEAM}))
    return lineups


def each_alone(teams: Sequence[Lineup]) -> list[Lineup]:
    """Their players, for a mixer. A team's contact is nobody's own, so it stays behind."""
    return [
        Lineup([player], details={key: team.details[key] for key in ("club", "stays")})
        for team in teams
        for player in team.players
    ]


def as_a_mixer(last: Event) -> list[LevelPlan]:
    first = setup_of(last).levels[0]
    return [LevelPlan("Mixer", None, first.round_count, "mixer")]


def last_for_teams(mixer: Event, director: User) -> Event | None:
    """The latest event of its season that teams entered, to go back to."""
    events = events_directed_by(director).filter(season=mixer.season_id, playoff_of=None)
    latest_first = in_order(events).reverse() if mixer.season_id else ()
    return next((event for event in latest_first if not event.singles), None)


def _signup(lineup: Lineup, place: int) -> Signup:
    people: dict[str, Any] = {}
    for position, player in enumerate(lineup.players, 1):
        people |= {f"player_{position}": player.name, f"known_{position}": player.pk}
    return Signup(lineup.number or place, lineup.name, **people, **lineup.details)
