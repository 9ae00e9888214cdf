"""What the hall should be looking at. Scores come only through `standings.shown` and the bracket."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from scoring.standings.ranking import unseen_reasons
from tournament.base.text import alphabetical
from tournament.base.wording import ordinal
from tournament.formats.tree_layout import Wing
from tournament.models import ClockAhead, Event, Level, Round
from tournament.pages.projector.knockout import branches_of, parts_of
from tournament.pages.projector.seats import Place, tables_now, tables_of
from tournament.subjects.calendar.breaks import next_break
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.clock import round_name, state_of
from tournament.subjects.floor.clock_ahead import clock_ahead, state_ahead
from tournament.subjects.floor.days import between_days
from tournament.subjects.floor.extra_time import tables_with_extra
from tournament.subjects.floor.game_clocks import games_in_play
from tournament.subjects.floor.room import Room, read_room
from tournament.subjects.floor.rounds import Floor, read_floor
from tournament.subjects.standings.bracket import bracket
from tournament.subjects.standings.public import final_places, is_shown, shown_standings, shown_tree, so_far

FEW_TABLES = 8  # up to here tables are shown with their teams; beyond, teams with their tables
SHORT_LINE = 8
MOST_IN_A_STAGE = 16
MOST_STAGES = 3


@dataclass(frozen=True)
class Scene:
    """`when` is "play" or "after" for a scene shown only before, or only after, time is called."""

    kind: str  # names its template
    title: str
    facts: Any = None
    when: str = ""
    has_seats: bool = False  # it comes round again after each page of any other scene
    note: str = ""  # under the title

    @property
    def template(self) -> str:
        return f"projector/{self.kind}.html"


def screen(event: Event) -> dict[str, Any]:
    floor = read_floor(event)
    running, ahead = floor.running, clock_ahead(floor.level)
    return {
        "event": event,
        "level": floor.level,
        "clock": state_ahead(ahead) if ahead else state_of(running, event) if running else None,
        "extra_tables": [extra.match.table for extra in tables_with_extra(event)],
        "games": games_in_play(floor.level) if floor.level and floor.by_table else [],
        "scenes": [_ahead(ahead)] if ahead else _scenes(event, floor),
        "announcements": event.announcements.all(),
        "next_break": next_break(event),
    }


def _ahead(clock: ClockAhead) -> Scene:
    """The desk does not know yet who sits where."""
    draw = StoredDraw(clock.level)
    return Scene("word", f"After round {clock.number - 1}", draw.format.movement(draw, clock.number - 1))


def _scenes(event: Event, floor: Floor) -> list[Scene]:
    level = floor.level
    if level is None:
        return _the_end(event)
    if is_shown(level):
        return [_standings(level), *_knockout(level)]
    return _in_play(event, level, floor) + ([_standings(level)] if so_far(level) else [])


def _in_play(event: Event, level: Level, floor: Floor) -> list[Scene]:
    room = read_room(level) if floor.by_table else None
    if room and (room.tables or room.has_line):
        return [*_now(room), *_knockout(level)]
    if floor.running:
        playing = _seating(floor.running.round, "Who sits where")
        following = _next_seats(floor)
        if not following:
            return playing
        return [replace(each, when="play") for each in playing] + [
            replace(each, when="after") for each in following
        ]

    scenes = _next_seats(floor)
    before = level.before()
    if before and not any(each.begun for each in floor.rounds):
        scenes += [_standings(before), _bracket(event)]
    if scenes:
        return scenes
    if not floor.rounds:
        return [Scene("word", "Welcome", "The draw will show here.")]
    return [Scene("word", level.name, "The sheets are with the director. Stay close."), *_knockout(level)]


def _now(room: Room) -> list[Scene]:
    """The games in play, of whatever round. A few tables and a short line share one page."""
    if room.has_line and len(room.tables) <= FEW_TABLES and len(room.waiting) <= SHORT_LINE:
        return [Scene("line", "Winners stay, and the next in line sits down", room, has_seats=True)]
    tables = tables_now(room)
    if len(tables) <= FEW_TABLES:
        scenes = [Scene("tables", "Playing now", tables, has_seats=True)]
    else:
        places = sorted(place for table in tables for place in table.places)
        scenes = [Scene("seating", "Playing now", places, has_seats=True)]
    line = [Place(team.number, team.name, None, ordinal(turn)) for turn, team in enumerate(room.waiting, 1)]
    return scenes + ([Scene("seating", "The line", line)] if line else [])


def _next_seats(floor: Floor) -> list[Scene]:
    round_ = floor.next_round
    if round_ is None:
        return []
    waits = floor.playing not in (None, round_)
    scenes = _seating(round_, f"Next: {str(round_).lower()}" if waits else round_name(round_))
    if not round_.begun and (
        note := between_days(round_.level.event.rules, round_.number, len(floor.rounds))
    ):
        return [replace(each, note=note) for each in scenes]
    return scenes


def _the_end(event: Event) -> list[Scene]:
    levels, places = list(event.reached_levels()), final_places(event)
    scenes = _knockout(levels[-1]) or ([_bracket(event)] if len(levels) > 1 else [])
    scenes.append(_standings(levels[-1]))
    if winner := bracket(event).champion:
        runners_up = [each for each in places if each.team.id != winner.id][:3]
        scenes.insert(
            0, Scene("champion", levels[-1].words("Champion[s|]"), {"team": winner, "runners_up": runners_up})
        )
    return scenes


def _standings(level: Level) -> Scene:
    rows = [row for row in shown_standings(level) or [] if not row.left]
    settled = level.is_posted and not level.stale
    title = f"{level}: standings" if settled else f"{level}: provisional standings"
    if draw := so_far(level):
        title = f"{level}: standings {draw.words}"
    facts: dict[str, Any] = {"rows": rows, "settled": settled, "going_to": level.after()}
    last_in = next((row.team.number for row in reversed(rows) if row.advances), 0)
    if close := unseen_reasons(rows).get(last_in):
        facts["at_the_cut"] = f"#{last_in} is {close}"
    return Scene("standings", title, facts | {"has_disputes": any(row.disputed for row in rows)})


def _bracket(event: Event) -> Scene:
    """The last few levels. One too large to read from the back of the hall is left to its standings."""
    day = bracket(event)
    stages = [stage for stage in day.stages if stage.size <= MOST_IN_A_STAGE][-MOST_STAGES:] or day.stages[
        -1:
    ]
    columns = [(stage, (stage.lines or range(stage.size))[:MOST_IN_A_STAGE]) for stage in stages]
    return Scene("bracket", "The bracket", {"columns": columns, "champion": day.champion})


def _knockout(level: Level, seated: int | None = None, places: list[Place] | None = None) -> list[Scene]:
    """Nothing for a level that has no tree."""
    tree = shown_tree(level)
    if tree and StoredDraw(level).format.table_by_table:
        return _branches(level, branches_of(tree))
    parts = parts_of(tree, seated, places or []) if tree else []
    return [
        Scene("knockout", f"{level}: the bracket" + f", part {n} of {len(parts)}" * (len(parts) > 1), part)
        for n, part in enumerate(parts, 1)
    ]


def _branches(level: Level, branches: list[Wing]) -> list[Scene]:
    scenes = []
    for name, group in groupby(branches, key=lambda wing: wing.name):
        parts = list(group)
        title = f"{level}: {name.lower() or 'the bracket'}"
        games = parts[0].rounds[0].best_of
        title += f", best of {games}" * (games > 1)
        scenes += [
            Scene("wing", title + f", part {n} of {len(parts)}" * (len(parts) > 1), part)
            for n, part in enumerate(parts, 1)
        ]
    return scenes


def _seating(round_: Round, title: str) -> list[Scene]:
    """A knockout's bracket has the tables too, and is enough while it fits on one page."""
    tables = tables_of(round_)
    places = sorted(place for table in tables for place in table.places)
    if round_.level.words.singles:  # people know their names better than their numbers
        places.sort(key=lambda place: alphabetical(place.name))
        return [Scene("seating", title, places, has_seats=True)]
    tree = _knockout(round_.level, round_.number, places)
    if len(tree) == 1:
        return [replace(tree[0], title=title, has_seats=True)]
    if len(tables) <= FEW_TABLES:
        return [Scene("tables", title, tables, has_seats=True, note=_movement(round_)), *tree]
    return [Scene("seating", title, places, has_seats=True, note=_movement(round_)), *tree]


def _movement(round_: Round) -> str:
    """The move to a round that is still to begin, or else the move from it."""
    draw, after = StoredDraw(round_.level), round_.number if round_.begun else max(1, round_.number - 1)
    words = draw.format.movement(draw, after)
    return f"After round {after} · {words}" if words else ""
