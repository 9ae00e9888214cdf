"""What a change does, in words: the difference between the event before it and after it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from scoring.text.cells import counted
from tournament.base.digests import digest
from tournament.base.wording import listed, numbered
from tournament.day.outlook import LevelView, Outlook
from tournament.formats.draw import DrawRound, Line

_NAMED = 6  # teams or rounds, after which the rest are counted
_SIDE_ON_PAPER = (
    "If the side event has started a round on paper, start its clock first, and that round stands."
)


class Reseated(NamedTuple):
    where: str
    was: str
    now: str


@dataclass
class Effects:
    """What a change does. It holds no new sheet number, which could differ when the change is made."""

    moves: list[str] = field(default_factory=list)  # of the cut, the title and the draw
    sheets: list[str] = field(default_factory=list)
    voids: list[str] = field(default_factory=list)
    tables: list[Reseated] = field(default_factory=list)

    @property
    def matter(self) -> bool:
        return bool(self.moves or self.voids or self.tables)

    @property
    def mark(self) -> str:
        return digest(self)


def difference(before: Outlook, after: Outlook) -> Effects:
    effects = Effects(
        [f"{rule}: {words}" for rule, words in after.rules.items() if before.rules.get(rule) != words],
        voids=list(_new_sheet_form(before, after)),
    )
    for position in sorted(before.levels.keys() | after.levels.keys()):
        old, new = before.levels.get(position), after.levels.get(position)
        if old and (new is None or new.level.pk != old.level.pk):
            effects.voids += _dropped(old, new)
        elif old and new:
            effects.moves += [*_teams(old, new), *_ties(old, new), *_cut(old, new), *_draw(old, new)]
            effects.voids += _voids(old, new)
            effects.sheets += _sheets(old, new)
            effects.tables += _tables(old, new)
    effects.voids += _pictures(before, after)
    for name in after.sides.keys() & before.sides.keys():
        side = difference(before.sides[name], after.sides[name])
        effects.moves += [f"In the side event: {move}" for move in _list(before, after, name) + side.moves]
        effects.voids += [f"In the side event: {void}" for void in side.voids]
        effects.moves += [_SIDE_ON_PAPER] * bool(side.voids)
        effects.tables += side.tables
    return effects


def _new_sheet_form(before: Outlook, after: Outlook) -> Iterator[str]:
    if before.sheet_form == after.sheet_form:
        return
    lines = (line for view in after.levels.values() for _, line in view.lines.values())
    if any(line.sheet_number and not line.has_sheet for line in lines):
        yield "Score sheets already printed have the wrong boxes. Print them again, and the rules. Their numbers stay."
    if cleared := before.tables_tapping - after.tables_tapping:
        yield f"The hands entered by phone at {counted(cleared, 'table')} are cleared."


def _list(before: Outlook, after: Outlook, side: str) -> list[str]:
    old, new = (next(iter(each.sides[side].levels.values())).teams for each in (before, after))
    was, now = ({team for team in teams.values() if team.is_playing} for teams in (old, new))
    was_there, is_there = ({team.number: team for team in teams} for teams in (was, now))
    return [
        *(f"{team} is taken out." for number, team in sorted(was_there.items()) if number not in is_there),
        *(f"{team} joins." for number, team in sorted(is_there.items()) if number not in was_there),
    ]


def _dropped(old: LevelView, new: LevelView | None) -> Iterator[str]:
    tables = [line for _, line in old.lines.values() if line.sheet_number]
    played = sum(line.has_sheet for line in tables)
    if new and new.level.pk < old.level.pk:
        back = sum(line.has_sheet for _, line in new.lines.values())
        yield f"The {new.level} is as it was before the cut was reopened, with its {counted(back, 'sheet')}."
    else:
        yield f"The {old.level} {'starts again' if new else 'is taken back, with its teams and any draw'}."
    if played:
        yield f"Its {counted(played, 'sheet')} entered so far {_are(played)} kept, but set aside and not counted."
    if unplayed := len(tables) - played:
        yield f"Its {counted(unplayed, 'score sheet')} still to play {_are(unplayed)} void."


def _teams(old: LevelView, new: LevelView) -> Iterator[str]:
    """Those who come or go: what they miss, where they start, and what is still owed to the desk."""
    had = {(each.number, line.table.a) for each in old.rounds.values() for line in each.missed}
    missed: dict[int, list[int]] = {}
    for each in new.rounds.values():
        for line in each.missed:
            if (each.number, line.table.a) not in had:
                missed.setdefault(line.table.a, []).append(each.number)
    for rounds in sorted(set(map(tuple, missed.values()))):
        teams = [team for team, theirs in missed.items() if tuple(theirs) == rounds]
        verb = "misses" if len(teams) == 1 else "miss"
        yield f"{new.named(teams)} {verb} {numbered('round', rounds)}. {new.draw.format.cost_of_missing}"
    came, went = sorted(new.playing - old.playing), sorted(old.playing - new.playing)
    for team in came if len(came) <= _NAMED else ():
        if team in new.records:
            yield f"{new.teams[team]} is listed in the {new.level} at {new.records[team]}."
        elif new.level.number == 1:
            yield from islice(_seats(team, old, new), 1)
    for each, line in new.lines.values():
        if each.begun and line.sheet_number and not line.has_sheet and set(went) & set(line.table.entrants):
            yield f"{_where(each, line)} stands as played. Enter its sheet, {line.sheet_number}, at the desk."


def _seats(team: int, old: LevelView, new: LevelView) -> Iterator[str]:
    for each, line in new.lines.values():
        if line.id not in old.lines and team in (table := line.table).entrants:
            how = f", {new.draw.company(team, table)}" if table.number else ", with a bye"
            yield f"{new.teams[team]} starts in {_where(each, line, capital=False)}{how}."


def _ties(old: LevelView, new: LevelView) -> Iterator[str]:
    for tie in new.level.settled_ties[len(old.level.settled_ties) :]:
        yield f"Settled by {tie['how']}: {', then '.join(str(new.teams[team]) for team in tie['order'])}."
        if not old.level.is_posted and new.following:
            yield f"Goes on to the {new.following}: {new.named([t for t in tie['order'] if t in new.through])}."
            yield f"Is out: {new.named([team for team in tie['order'] if team not in new.through])}."
    if new.tied and new.tied != old.tied:
        stake = "across the cut" if new.following else "for the title"
        yield f"Tied {stake}, for you to settle under Standings: {new.named(new.tied)}."


def _cut(old: LevelView, new: LevelView) -> Iterator[str]:
    if old.level.is_posted and not new.level.is_posted:
        yield f"The {new.level} is no longer posted{'' if old.following else ', and there is no champion yet'}."
    if new.level.stale or not new.level.is_posted:
        return
    came = [team for team in new.through if team not in old.through and new.teams[team].is_playing]
    went = [team for team in old.through if team not in new.through]
    if came and (old.level.is_posted or not new.following):
        yield f"{f'Moves into the {new.following}' if new.following else 'Becomes champion'}: {new.named(came)}."
    if went:
        yield f"{f'Drops out of the {old.following}' if old.following else 'No longer champion'}: {old.named(went)}."
    if left_out := [team for team in new.left_out if team not in (*old.left_out, *went)]:
        yield f"The {new.following} has begun, so the cut stands and leaves out {new.named(left_out)}."


def _draw(old: LevelView, new: LevelView) -> Iterator[str]:
    by_rounds = not new.draw.format.table_by_table
    shown = max((number for number, each in new.rounds.items() if each.has_sheet), default=0)
    waiting = [number for number, each in old.rounds.items() if number > shown and not each.begun]
    begun = [number for number in waiting if number in new.rounds and new.rounds[number].begun]
    if begun and by_rounds:
        yield f"{numbered('Round', begun)} of the {new.level} {_are(len(begun))} taken as begun."
    if reseeded := [team for team, seed in new.seeds.items() if old.seeds.get(team, seed) != seed]:
        yield f"In the {new.level}, {new.level.words.count(len(reseeded))} {_are(len(reseeded))} seeded differently."
    paired = [team for team in new.seeds if new.teams[team].partner]
    if formed := [team for team in paired if new.teams[team].partner != old.teams[team].partner]:
        yield f"New partners in the {new.level}: {new.named(formed)}."
    if (out := old.playing - new.playing) and new.draw.rounds_drawn:
        yield from _left_behind(sorted(out), old, new)
    if new.playing - old.playing and old.draw.rounds_drawn:
        said = old.draw.format.remarks(old.draw)
        yield from [each for each in new.draw.format.remarks(new.draw) if each not in said][:_NAMED]
    if added := [
        f"{'a ' * each.championship}{str(each).lower()}"
        for number, each in new.rounds.items()
        if number not in old.rounds and by_rounds
    ]:
        yield f"The {new.level} gains {listed(added, most=_NAMED)}."


def _left_behind(went: list[int], old: LevelView, new: LevelView) -> Iterator[str]:
    """What a single player's leaving does to those they were playing with."""
    for team in went:
        if team in new.seeds and new.teams[team].partner:
            yield f"{new.teams[team]} are out of the {new.level} together, as a team needs both its players."
    for key, (each, line) in new.lines.items():
        if line.result.walked_out in went and key in old.lines and not old.lines[key][1].has_sheet:
            free = [
                other.table.a
                for other in each.lines
                if not other.table.number and other.table.a in new.playing
            ]
            if free:
                yield (
                    f"To have table {line.table.number} play instead, go back, and on the draw page swap "
                    f"{new.teams[line.result.walked_out]} with {new.teams[free[0]]}, who sits out. Then come here again."
                )


def _voids(old: LevelView, new: LevelView) -> Iterator[str]:
    printed = {line.sheet_number for _, line in old.lines.values() if line.sheet_number}
    kept = {line.sheet_number for _, line in new.lines.values()}
    if void := len(printed - kept):
        yield f"{void} of the {counted(len(printed), 'score sheet')} of the {new.level} {_are(void)} void."


def _pictures(before: Outlook, after: Outlook) -> Iterator[str]:
    """The games that the change voids or forfeits, though a picture of the sheet shows that they were played."""
    now = {line.sheet_number: line for view in after.levels.values() for _, line in view.lines.values()}
    lost = [
        _where(each, line, capital=False)
        for view in before.levels.values()
        for each, line in view.lines.values()
        if line.sheet_number in after.pictured and not line.has_sheet
        if line.sheet_number not in now or now[line.sheet_number].result.forfeit
    ]
    if lost:
        yield (
            f"A sheet is waiting at the camera desk for {listed(lost, most=_NAMED)}. "
            "If it is to count, go back and accept it first."
        )


def _sheets(old: LevelView, new: LevelView) -> list[str]:
    return [
        f"{new.level}, {_where(each, line, capital=False)}: {new.result(line)}."
        + (f" Before, {old.result(was)}." if was.has_sheet else "")
        for key, (each, line) in new.lines.items()
        if key in old.lines and new.result(line) != old.result(was := old.lines[key][1])
    ]


def _tables(old: LevelView, new: LevelView) -> Iterator[Reseated]:
    for number in sorted(old.rounds.keys() | new.rounds.keys()):
        was, now = (_seating(view, number) for view in (old, new))
        title = f"{new.level}, {str(new.rounds.get(number) or old.rounds[number]).lower()}"
        for place in sorted(was.keys() | now.keys(), key=lambda table: table or float("inf")):
            if was.get(place) != now.get(place):
                where = f"{title}, {f'table {place}' if place else 'bye'}"
                yield Reseated(where, was.get(place, ""), now.get(place, ""))


def _seating(view: LevelView, number: int) -> dict[int, str]:
    """By table, with the byes at 0."""
    lines = view.rounds[number].lines if number in view.rounds else []
    byes = [line.table.a for line in lines if not line.table.number]
    seating = {line.table.number: view.pair(line) for line in lines if line.table.number}
    return seating | ({0: view.named(byes)} if byes else {})


def _where(round_: DrawRound, line: Line, *, capital: bool = True) -> str:
    name = str(round_) if capital else str(round_).lower()
    return f"{name}, table {line.table.number}" if line.table.number else name


def _are(count: int) -> str:
    return "is" if count == 1 else "are"
