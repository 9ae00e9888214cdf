"""Taking a level's draw from a file: all of it or none."""

from collections.abc import Iterator, Sequence
from itertools import count

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.files.grids.headings import refuse_faults
from tournament.files.play.draws import DrawFile, DrawRow
from tournament.formats.pairing.values import BYE, Pair, Table, meeting
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Entrant, Level
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.actions import keep_seed, require_open
from tournament.subjects.draws.drawn import Drawn, DrawnRound
from tournament.subjects.draws.formats import Format, planned_rounds
from tournament.subjects.draws.storing import store_round
from tournament.subjects.draws.words import unmet

HIGHEST_TABLE = 9999


def import_draw(level: Level, file: DrawFile, *, by: Actor) -> tuple[str, list[str]]:
    """The rounds in the file replace those drawn; the others stay. Returns the outcome, then any notes."""
    rows = file.rows
    back_up_before(f"importing the draw of {level}")
    with changing(level.event):
        require_open(level)
        ours = [row for row in rows if row.level in (None, level.number)]
        if not ours:
            raise Refused(
                f"Row {rows[0].row} is of level {rows[0].level}, but the level in play is {level.number} "
                f"({level}), and the file has no row of that."
            )
        drawn = Drawn(level)
        refuse_faults(list(_row_faults(drawn, ours)))
        if level.number == 1:
            _enter_teams(drawn)
            drawn = drawn.afresh()
        filed: dict[int, list[DrawRow]] = {}
        for row in sorted(ours, key=lambda row: row.round):
            filed.setdefault(row.round, []).append(row)
        changed = {number: rows for number, rows in filed.items() if not _is_stored(drawn, number, rows)}
        refuse_faults([fault for number in changed for fault in _round_faults(drawn, number, filed)])
        for number, round_rows in changed.items():
            _store(drawn.afresh() if level.format == Format.KNOCKOUT else drawn, number, round_rows)
        notes = (
            [] if len(ours) == len(rows) else [f"{len(rows) - len(ours)} rows of other levels were left out."]
        )
        notes += [f"Columns ignored: {', '.join(file.ignored)}."] if file.ignored else []
        if not changed:
            return "The file holds the draw as it already is. Nothing changed.", notes
        if level.seed is None:
            keep_seed(level, None)  # mending, and ties for a seeding, go by lot
        took = f"Took {numbered('round', list(changed))} of {level} from a file."
        log(level.event, by, took)
        stored = drawn.afresh()
        return took, [
            *notes,
            *_left_out(stored, list(changed)),
            *unmet(stored, from_round=min(changed), most=3),
        ]


def _enter_teams(drawn: Drawn) -> None:
    Entrant.objects.bulk_create(
        Entrant(level=drawn.level, team=team)
        for number, team in drawn.teams.items()
        if team.is_playing and number not in drawn.seeds
    )


def _pair(row: DrawRow) -> Pair:
    return row.team_a, BYE if row.team_b is None else row.team_b


def _row_faults(drawn: Drawn, rows: Sequence[DrawRow]) -> Iterator[str]:
    if len(rows) > 1 and all(row.team_b is None for row in rows):
        yield f"Row {rows[0].row}: team_b is empty here and in every row, so nobody would play. Fill it in."
    seats: dict[tuple[int, int], int] = {}
    tables: dict[tuple[int, int], int] = {}
    for row in rows:
        where = f"Row {row.row}:"
        if row.team_a == row.team_b:
            yield f"{where} team {row.team_a} is against itself. For a bye, leave team_b empty."
        for team in sorted(set(_pair(row)) - {BYE}):
            if team not in drawn.teams:
                yield f"{where} there is no team {team}. Use the numbers on the list of teams."
            elif drawn.level.number != 1 and team not in drawn.seeds:
                yield f"{where} {drawn.teams[team]} is not in {drawn.level}."
            elif (first := seats.setdefault((row.round, team), row.row)) != row.row:
                yield f"{where} {drawn.teams[team]} already sits in round {row.round}, on row {first}."
        if row.table is None or row.team_b is None:
            continue
        if not 1 <= row.table <= HIGHEST_TABLE:
            yield f"{where} a table's number runs from 1 to {HIGHEST_TABLE}, not {row.table}."
        elif (first := tables.setdefault((row.round, row.table), row.row)) != row.row:
            yield f"{where} table {row.table} is already taken in round {row.round}, on row {first}."


def _round_faults(drawn: Drawn, number: int, filed: dict[int, list[DrawRow]]) -> Iterator[str]:
    rows, stored = filed[number], drawn.round(number)
    where, last = f"Row {rows[0].row}:", min(planned_rounds(drawn), limits.ROUNDS)
    if stored and stored.begun:
        differing = next((row for row in rows if _table(row, stored) not in stored.tables), rows[0])
        yield (
            f"Row {differing.row}: round {number} has begun, and the file has it otherwise. "
            "Take that round out of the file. If teams sat at the wrong tables, swap them on the draw page."
        )
    elif number > last:
        yield f"{where} {drawn.level} has no round {number}; its last is {last}. The set-up can add rounds."
    elif number > 1 and number - 1 not in filed and not drawn.round(number - 1):
        yield f"{where} round {number - 1} is neither drawn nor in the file, so round {number} cannot follow it."
    else:
        row_of = {team: row.row for row in rows for team in _pair(row) if team != BYE}
        for team, row in row_of.items():
            if not drawn.teams[team].is_playing:
                yield f"Row {row}: {drawn.teams[team]} has left. Take it out of round {number}."
        if drawn.level.format == Format.KNOCKOUT and (before := drawn.round(number - 1)):
            yield from _knockout_faults(drawn, before, row_of)


def _knockout_faults(drawn: Drawn, before: DrawnRound, row_of: dict[int, int]) -> Iterator[str]:
    if not before.begun:
        return
    winners = set(before.winners.values())
    undecided = {team for line in before.lines if not line.is_in for team in line.table.pair}
    for team in sorted(row_of.keys() - winners - undecided):
        yield f"Row {row_of[team]}: {drawn.teams[team]} did not win round {before.number}, so it is out."
    for team in sorted(winners.intersection(drawn.playing) - row_of.keys()):
        yield f"Row {min(row_of.values())}: this round lacks {drawn.teams[team]}, who won round {before.number}."


def _table(row: DrawRow, stored: DrawnRound | None) -> Table:
    """A row with no table keeps the one that its pair has, if any."""
    pair = _pair(row)
    if row.team_b is not None and row.table is None and stored:
        return next((table for table in stored.tables if table.pair == pair), Table(None, *pair))
    return Table(None if row.team_b is None else row.table, *pair)


def _is_stored(drawn: Drawn, number: int, rows: list[DrawRow]) -> bool:
    stored = drawn.round(number)
    return stored is not None and {_table(row, stored) for row in rows} == set(stored.tables)


def _store(drawn: Drawn, number: int, rows: list[DrawRow]) -> None:
    stored, named = drawn.round(number), {row.table for row in rows if row.team_b is not None}
    tables = [_table(row, stored) for row in rows]
    taken = {table.number for table in tables}
    free = (table for table in count(1) if table not in taken)
    tables = [
        table._replace(number=next(free))
        if table.b != BYE and (table.number is None or (row.table is None and table.number in named))
        else table
        for row, table in zip(rows, tables, strict=True)
    ]
    slots = (
        _slots(drawn, number, [table.pair for table in tables])
        if drawn.level.format == Format.KNOCKOUT
        else None
    )
    store_round(drawn, number, tables, slots)


def _slots(drawn: Drawn, number: int, pairs: list[Pair]) -> dict[int, Pair]:
    """A pair's place in the tree follows from the round before if it can, and from the file's order if not."""
    if stored := drawn.round(number):
        kept = {line.slot: line.table.pair for line in stored.lines}
        if {meeting(*pair) for pair in kept.values()} == {meeting(*pair) for pair in pairs}:
            return kept
    before = drawn.round(number - 1)
    came_from = {team: line.slot for line in before.lines for team in line.table.pair} if before else {}
    slots = {came_from.get(pair[0], 0) // 2: pair for pair in pairs}
    return slots if len(slots) == len(pairs) else dict(enumerate(pairs))


def _left_out(drawn: Drawn, numbers: list[int]) -> Iterator[str]:
    for each in drawn.rounds:
        absent = sorted(set(drawn.playing) - each.teams)
        if absent and each.number in numbers and (drawn.level.format != Format.KNOCKOUT or each.number == 1):
            yield f"Round {each.number} leaves out {numbered('team', absent)}, who will have no result in it."
