"""Making a season's play-off: an event like its last, with the top of its table seeded."""

from collections.abc import Sequence
from datetime import date

from django.contrib.auth.models import User

from tournament.base.errors import Refused
from tournament.base.wording import listed, partnership_name
from tournament.day.next_events import Lineup, event_like
from tournament.models import Event, Player, Season, Team, TeamMember
from tournament.models.players import name_key
from tournament.subjects.changes import Actor, changing_the_installation, log
from tournament.subjects.draws.partnered import seed_entrants
from tournament.subjects.events.plans import LevelPlan
from tournament.subjects.seasons.actions import locked, require_open
from tournament.subjects.seasons.playoff import MIXER, STEADY, Field, Wish
from tournament.subjects.seasons.schedule import in_order
from tournament.subjects.seasons.table import Row

FORMATS = ("knockout", "double_knockout", "round_robin")  # for teams


@changing_the_installation()
def make_playoff(
    season: Season,
    wish: Wish,
    name: str,
    *,
    by: Actor,
    director: User | None = None,
    day: date | None = None,
    played_as: str = FORMATS[0],
    mixer_rounds: int | None = None,
    gives_points: bool = False,
    expected_mark: str | None = None,
) -> Event:
    """Takes the place of any earlier play-off. `expected_mark` is that of the `Field` that was shown."""
    season = locked(season)
    field = Field(season, wish)
    if field.problems:
        raise Refused(*field.problems)
    if expected_mark not in (None, field.mark):
        raise Refused("Those who are in are not as you last saw them. Check the list, and make it again.")
    if gives_points:
        require_open(season)
    level = (
        ("Play-off", None, mixer_rounds, MIXER) if wish.who == MIXER else ("Play-off", None, None, played_as)
    )
    lineups = _lineups(field)
    event, is_new = event_like(
        Event.objects.get(pk=field.table.counted[-1].id),
        name,
        day,
        lineups,
        by=by,
        director=director,
        levels=[LevelPlan(*level)],
        in_season=gives_points,
    )
    if not is_new:
        listed_now = [team.name for team in event.teams.all()]
        if event == season.playoff and listed_now == [_name(lineup) for lineup in lineups]:
            return event  # a second click
        raise Refused(f"There is already an event called “{event}”. Give the play-off another name.")
    seed_entrants(event.levels.get(number=1), list(event.teams.values_list("pk", flat=True)))
    season.playoff = event
    season.save(update_fields=["playoff"])
    out = listed([row.name for row in field.table.rows if row.key in wish.left_out])
    log(event, by, f"Seeded the play-off from the table of “{season}”.{out and f' Left out: {out}.'}")
    return event


def _name(lineup: Lineup) -> str:
    return lineup.name or partnership_name(player.name for player in lineup.players)


def _lineups(field: Field) -> list[Lineup]:
    """A steady team keeps its latest name and details. Whoever could not move at their last event still cannot."""
    events = {each.id: each.number for each in field.table.counted}
    ids = [each for row in field.chosen for each in row.player_ids]
    players = Player.objects.in_bulk(ids)
    members = TeamMember.objects.filter(player__in=ids, team__event__in=field.table.events, replaced=False)
    teams: dict[int, list[Team]] = {each: [] for each in ids}
    for member in sorted(members.select_related("team"), key=lambda each: events.get(each.team.event_id, 0)):
        teams[member.player_id].append(member.team)
    lineups = []
    for rows in field.entrants:
        people = [players[each] for row in rows for each in row.player_ids]
        own = [teams[person.pk] for person in people]
        details: dict[str, object] = {"stays": any(each[-1].stays for each in own if each)}
        last = _last_team(field, rows[0], own) if field.wish.who == STEADY else None
        name = ""
        if last:
            details = {key: getattr(last, key) for key in ("club", "phone", "email", "stays")}
            name = last.name if not people or last.name != last.players else ""
        lineups.append(Lineup(people, name, details=details))
    return lineups


def _last_team(field: Field, row: Row, own: Sequence[list[Team]]) -> Team | None:
    if own:
        return next((team for team in reversed(own[0]) if team in own[1]), None)
    for event in in_order(field.table.events).reverse():
        for team in event.teams.filter(members=None):
            if name_key(team.name) == row.key:
                return team
    return None
