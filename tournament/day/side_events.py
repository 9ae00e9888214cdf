"""A side event for the teams that missed a cut, and keeping it in step with that cut."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.formats import FORMATS
from tournament.models import Event, Level, Membership, Team, TeamMember
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.reseating import reseat_without_leavers, seat_late_teams
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import CLUB_NIGHT, Plan
from tournament.subjects.standings.snapshots import read_snapshot
from tournament.subjects.teams.signups import free_numbers

FOLLOWING = "following the main event's cut"  # a change that is undone only with the main event's


def start_side_event(level: Level, *, by: Actor) -> Event:
    """A new event for the teams that missed this level's cut, with their numbers, and the same rules and staff."""
    event = level.event
    with changing(event):
        level.refresh_from_db()
        following = level.after()
        if not level.is_posted or level.stale or following is None:
            raise Refused(
                f"Post the {level} first. " + event.words("A side event is for the teams that miss its cut.")
            )
        if started := level.side_event():
            raise Refused(f"The side event is already there: “{started}”, in the list of all events.")
        teams = list(
            event.teams.with_players()
            .filter(entries__level=level, status=Team.Status.PLAYING)
            .exclude(entries__level=following)
        )
        main = Plan.of(event)
        played_as = main.levels[0].format if event.singles else CLUB_NIGHT[0].format
        if len(teams) < FORMATS[played_as].fewest:
            raise Refused(
                event.words("Fewer than [two|four] teams missed this cut, which is too few for a side event.")
            )
        plan = replace(main, levels=[replace(CLUB_NIGHT[0], name="Side event", format=played_as)])
        name = f"Side event after the {level}: {event}"[: limits.NAME_LENGTH]
        side = create_event(name, plan, by=by, slug=level.side_slug, made_up=event.made_up)
        _copy_teams(teams, side)
        Membership.objects.bulk_create(
            Membership(event=side, user_id=member.user_id, role=member.role) for member in event.staff.all()
        )
        log(
            event,
            by,
            f"Started a side event for the {len(teams)} {event.words('teams that')} missed the {following}.",
        )
        return side


@contextmanager
def side_events_following(event: Event, by: Actor) -> Iterator[None]:
    """After the block, a team that moved into a cut leaves its side event, and one that dropped out joins it."""
    sides = [
        (level, side, _through(level)) for level in event.reached_levels() if (side := level.side_event())
    ]
    yield
    for level, side, before in sides:
        after = _through(level)
        if after and after != before and (playing := side.current_level()) and playing.number == 1:
            _exchange(playing, after - before, [team for team in before - after if team.is_playing], by)


def _through(level: Level) -> set[Team]:
    """As last posted, which holds while a tie or a reopening leaves the next level without its teams."""
    posting = level.postings.last()
    rows = read_snapshot(posting) if posting else []
    through = [each.id for row in rows if row.advances for each in row.team.entrants]
    return set(level.event.teams.filter(pk__in=through))


def _exchange(level: Level, leaving: set[Team], joining: list[Team], by: Actor) -> None:
    """A sheet of a round that has begun is left for the side event's desk."""
    side = level.event
    with undoable(side, by, FOLLOWING):
        listed = {(team.number, team.name): team for team in side.teams.all()}
        gone = [copy.pk for team in leaving if (copy := listed.get((team.number, team.name)))]
        back = [copy.pk for team in joining if (copy := listed.get((team.number, team.name)))]
        for ids, was, now in (
            (gone, Team.Status.PLAYING, Team.Status.WITHDRAWN),
            (back, Team.Status.WITHDRAWN, Team.Status.PLAYING),
        ):
            side.teams.filter(pk__in=ids, status=was).update(status=now)
            level.entrants.filter(team__in=ids, team__status=now).update(left=now != Team.Status.PLAYING)
        new = _copy_teams([team for team in joining if (team.number, team.name) not in listed], side)
        seat_late_teams([*new, *side.teams.filter(pk__in=back)], by=by)
        reseat_without_leavers(level, by=by)
        log(side, by, side.words("Changed its teams to follow the main event's cut."))


def _copy_teams(teams: Sequence[Team], side: Event) -> list[Team]:
    """Each under its own number, if that is free."""
    taken = set(side.teams.values_list("number", flat=True))
    spare = free_numbers(taken | {team.number for team in teams})
    kept = ("name", "club", "phone", "email", "stays")
    copies = Team.objects.bulk_create(
        Team(
            event=side,
            number=next(spare) if team.number in taken else team.number,
            checked_in=True,
            **{key: getattr(team, key) for key in kept},
        )
        for team in teams
    )
    TeamMember.objects.bulk_create(
        TeamMember(team=copy, position=member.position, name=member.name, player_id=member.player_id)
        for team, copy in zip(teams, copies, strict=True)
        for member in team.lineup
    )
    return copies
