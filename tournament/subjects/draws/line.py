"""Teams joining a level's line, stepping out of it, and getting up from games that will not be played."""

from collections.abc import Collection, Sequence

from tournament.base.errors import Refused
from tournament.base.wording import ordinal
from tournament.formats.line import LineUp
from tournament.models import Level, Match, Team
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import follow_results, require_open
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.saving import drop_games, drop_rounds
from tournament.subjects.draws.stored import StoredDraw

_NAMED = 4  # teams that join together, after which their places go unsaid


def step_out(level: Level, team: Team, *, by: Actor) -> None:
    """The team keeps its wins and its place in the standings. A game that it is seated at is dropped."""
    with undoable(level.event, by, f"{team} stepping out of the line"):
        draw = _with_a_line(level, team)
        if team.number in LineUp(draw).away:
            return
        _note(draw, [team.number], out=True)
        log(level.event, by, f"{team} stepped out of the line.")
        unseat(level, Match.objects.of_level(level).of_team(team).filter(sheet=None), by=by)


def step_in(level: Level, team: Team, *, by: Actor) -> list[str]:
    """Puts a team that stepped out at the end of the line. Returns where it now is, in words."""
    with undoable(level.event, by, f"{team} coming back to the line"):
        draw = _with_a_line(level, team)
        return join_line(draw, [team.number], by=by) if team.number in LineUp(draw).away else []


def put_first(level: Level, team: Team, *, by: Actor) -> None:
    """Gives a waiting team the next turn, as when the line in the room is not the one on the screen."""
    with undoable(level.event, by, f"putting {team} first in line"):
        draw = _with_a_line(level, team)
        waiting = LineUp(draw).waiting
        if team.number not in waiting:
            raise Refused(f"{team} is no longer waiting in line.")
        if team.number != waiting[0]:
            _note(draw, [team.number], first=True)
            log(level.event, by, f"Put {team} first in line.")


def join_line(draw: StoredDraw, teams: Sequence[int], *, by: Actor) -> list[str]:
    """Puts teams of the level at the end of its line, inside a change. Returns where they now are, in words."""
    _note(draw, teams)
    log(draw.level.event, by, f"{draw.named(teams)} joined the line.")
    follow_results(draw.level, by=by)
    if len(teams) > _NAMED:
        return [f"{len(teams)} teams join the line."]
    now = LineUp(draw.afresh())
    return [f"{draw.teams[team]} is {where_is(now, team)}." for team in teams]


def where_is(line_up: LineUp, team: int) -> str:
    """Such as "2nd in line"."""
    if team in line_up.waiting:
        return f"{ordinal(line_up.waiting.index(team) + 1)} in line"
    games = line_up.of_team.get(team)
    return f"at table {games[-1].table.number}" if games and not games[-1].is_in else "through its rounds"


def is_under_way(level: Level, team: Team) -> bool:
    """Whether a sheet has come in since the team was seated from a line, which shows that its game has begun."""
    draw = StoredDraw(level)
    game = next((line for line in draw.in_play if team.number in line.table.pair), None)
    if not (draw.format.has_line and game):
        return False
    pair = set(game.table.pair)
    led_to_it = [
        draw.came_in.get(line.id, 0)
        for line in draw.lines
        if line.table.number == game.table.number or pair.intersection(line.table.pair)
    ]
    return len(draw.came_in) > max(led_to_it + [move.after for move in draw.line_moves if move.team in pair])


def unseat(level: Level, games: Collection[Match], *, by: Actor) -> None:
    """Drops games that will not be played, inside a change. Whoever is left at them has the next turn."""
    drop_games(StoredDraw(level), {match.pk for match in games})
    follow_results(level, by=by)


def drop_unplayed(level: Level, *, by: Actor) -> None:
    """Ends a level that has a line, inside the change that posts it."""
    draw = StoredDraw(level)
    if not draw.format.has_line:
        return
    if unplayed := [line for line in draw.in_play if not line.has_sheet]:
        drop_games(draw, {line.id for line in unplayed})
        draw = draw.afresh()
        drop_rounds(draw, [each for each in draw.all_rounds if not each.lines])
        log(level.event, by, f"Dropped the games of the {level} that were not played ({len(unplayed)}).")


def _with_a_line(level: Level, team: Team) -> StoredDraw:
    require_open(level)
    draw = StoredDraw(level)
    if not (draw.format.has_line and draw.rounds_drawn and team.number in draw.playing):
        raise Refused(f"{team} is not in a line of the {level}.")
    return draw


def _note(draw: StoredDraw, teams: Sequence[int], *, out: bool = False, first: bool = False) -> None:
    """Only a team's last move counts, so no earlier one is kept."""
    level = draw.level
    level.refresh_from_db(fields=["line_moves"])
    ids = [draw.teams[team].id for team in teams]
    earlier = [move for move in level.line_moves if move[0] not in ids]
    level.line_moves = earlier + [[pk, len(draw.came_in), out, first] for pk in ids]
    level.save(update_fields=["line_moves"])
