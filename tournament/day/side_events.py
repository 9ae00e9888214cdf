"""A side event for the teams that missed a cut."""

from dataclasses import replace

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.models import Event, Level, Membership, Team, TeamMember
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import CLUB_NIGHT, Plan


def start_side_event(level: Level, *, by: Actor) -> Event:
    """A new event for the teams that missed this level's cut, with their numbers, and the same rules and staff."""
    event = level.event
    with changing(event):
        level.refresh_from_db()
        following = level.after()
        if not level.is_posted or level.stale or following is None:
            raise Refused(f"Post the {level} first. A side event is for the teams that miss its cut.")
        slug = f"{event.slug[:50]}-side-{level.number}"
        if started := Event.objects.filter(slug=slug).first():
            raise Refused(f"The side event is already there: “{started}”, in the list of all events.")
        teams = list(
            event.teams.with_players()
            .filter(entries__level=level, status=Team.Status.PLAYING)
            .exclude(entries__level=following)
        )
        if len(teams) < 2:
            raise Refused("Fewer than two teams missed this cut, which is too few for a side event.")
        plan = replace(Plan.of(event), levels=[replace(CLUB_NIGHT[0], name="Side event")])
        name = f"Side event after the {level}: {event}"[: limits.NAME_LENGTH]
        side = create_event(name, plan, by=by, slug=slug, made_up=event.made_up)
        kept = ("number", "name", "club", "phone", "email", "stays")
        copies = Team.objects.bulk_create(
            Team(event=side, checked_in=True, **{key: getattr(team, key) for key in kept}) for team in teams
        )
        TeamMember.objects.bulk_create(
            TeamMember(team=copy, position=member.position, name=member.name, player_id=member.player_id)
            for team, copy in zip(teams, copies, strict=True)
            for member in team.lineup
        )
        Membership.objects.bulk_create(
            Membership(event=side, user_id=member.user_id, role=member.role) for member in event.staff.all()
        )
        log(event, by, f"Started a side event for the {len(teams)} teams that missed the {following}.")
        return side
