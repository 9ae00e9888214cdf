"""Making a season's play-off: an event like its last, with the top of its table seeded."""

from datetime import date

from django.contrib.auth.models import User

from tournament.base.errors import Refused
from tournament.base.wording import listed, ordinal, partnership_name
from tournament.day.next_events import Lineup, event_like
from tournament.models import Event, Player, Role, Season
from tournament.subjects.changes import Actor, changing_the_installation, log
from tournament.subjects.draws.partnered import seed_entrants
from tournament.subjects.events.plans import LevelPlan
from tournament.subjects.seasons.actions import locked
from tournament.subjects.seasons.playoff import MIXER, STEADY, Field, Wish
from tournament.subjects.seasons.table import latest_teams, own_name
from tournament.subjects.staff.roles import role_at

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
    level = (
        ("Play-off", None, mixer_rounds, MIXER) if wish.who == MIXER else ("Play-off", None, None, played_as)
    )
    last = Event.objects.get(pk=field.table.counted[-1].id)
    if director and role_at(last, director) != Role.DIRECTOR:
        raise Refused(
            f"The play-off takes its setup and staff from {last}. Ask a director of that to make it."
        )
    lineups = _lineups(field)
    event, is_new = event_like(
        last,
        name,
        day,
        lineups,
        by=by,
        director=director,
        levels=[LevelPlan(*level)],
        season=season if gives_points else None,
    )
    if not is_new:
        listed_now = [team.name for team in event.teams.all()]
        if event == season.playoff and listed_now == [_name(lineup) for lineup in lineups]:
            return event  # a second click
        raise Refused(f"There is already an event called “{event}”. Give the play-off another name.")
    seed_entrants(event.levels.get(number=1), list(event.teams.values_list("pk", flat=True)))
    season.playoff = event
    season.save(update_fields=["playoff"])
    # By place: one who asks to be erased is looked for only in the logs of their own events.
    out = listed([ordinal(row.place) for row in field.table.rows if row.key in wish.left_out])
    log(
        event,
        by,
        f"Seeded the play-off from the table of “{season}”.{out and f' Left out, by place: {out}.'}",
    )
    return event


def _name(lineup: Lineup) -> str:
    return lineup.name or partnership_name(player.name for player in lineup.players)


def _lineups(field: Field) -> list[Lineup]:
    """A steady team keeps its latest name and details. Whoever could not move at their last event still cannot."""
    players = Player.objects.in_bulk([each for row in field.chosen for each in row.player_ids])
    teams = latest_teams(field.table.outings(field.chosen))
    lineups = []
    for rows in field.entrants:
        people = [players[each] for row in rows for each in row.player_ids]
        last = [teams[row.key] for row in rows]
        if field.wish.who == STEADY:
            details = {key: getattr(last[0], key) for key in ("club", "phone", "email", "stays")}
            lineups.append(Lineup(people, own_name(last[0]), details=details))
        else:
            lineups.append(Lineup(people, details={"stays": any(team.stays for team in last)}))
    return lineups
