"""Taking a level's draw from a file: all of it or none."""

from collections.abc import Iterator, Sequence
from itertools import count

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.files.grids.headings import refuse_faults
from tournament.files.play.draws import DrawFile, DrawRow
from tournament.formats.draw import DrawRound
from tournament.formats.notes import unmet
from tournament.formats.pairing.values import BYE, Table
from tournament.formats.redraw import Seating
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Level
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import follow_results, keep_seed, require_open
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.saving import drop_rounds, enter_teams, save_redraw, save_round
from tournament.subjects.draws.stored import StoredDraw

HIGHEST_TABLE = 9999


def import_draw(level: Level, file: DrawFile, *, by: Actor) -> tuple[str, list[str]]:
    """Stores the file's rounds in place of those drawn, and leaves the others. Returns the outcome and any notes."""
    rows = file.rows
    with undoable(level.event, by, f"taking the draw of {level} from a file"):
        back_up_before(f"importing the draw of {level}")
        require_open(level)
        ours = [row for row in rows if row.level in (None, level.number)]
        if not ours:
            raise Refused(
                f"Row {rows[0].row} is of level {rows[0].level}, but the level in play is {level.number} "
                f"({level}), and the file has no row of that."
            )
        draw = StoredDraw(level)
        refuse_faults(list(_row_faults(draw, ours)))
        if level.number == 1:
            enter_teams(draw, (number for number, team in draw.teams.items() if team.is_playing))
            draw = draw.afresh()
        filed: dict[int, list[DrawRow]] = {}
        for row in sorted(ours, key=lambda row: row.round):
            filed.setdefault(row.round, []).append(row)
        foregone = [n for n in _later_rounds(draw, filed) if not _is_stored(draw, n, filed.pop(n))]
        changed = {number: rows for number, rows in filed.items() if not _is_stored(draw, number, rows)}
        refuse_faults([fault for number in changed for fault in _round_faults(draw, number, filed)])
        for number, round_rows in changed.items():
            leads_on = draw.format.round_by_round or draw.format.seats_lead_on
            _store(draw.afresh() if leads_on else draw, number, round_rows)
        notes = (
            [] if len(ours) == len(rows) else [f"{len(rows) - len(ours)} rows of other levels were left out."]
        )
        notes += [f"Columns ignored: {', '.join(file.ignored)}."] if file.ignored else []
        if foregone:
            notes.append(f"Left out {numbered('round', foregone)}: the sheets seat every game after round 1.")
        if not changed:
            return "The file holds the draw as it already is. Nothing changed.", notes
        if level.seed is None:
            keep_seed(draw, None)  # late teams, and ties for a seeding, go by lot
        took = f"Took {numbered('round', list(changed))} of {level} from a file."
        log(level.event, by, took)
        if draw.format.table_by_table:
            follow_results(level, by=by)
        elif draw.format.seats_lead_on and max(filed) < draw.rounds_drawn:
            notes.append(_move_on(draw.afresh(), max(filed)))
        stored = draw.afresh()
        return took, [
            *notes,
            *_left_out(stored, list(changed)),
            *stored.format.nearness(stored),
            *unmet(stored, from_round=min(changed), most=3),
        ]


def _later_rounds(draw: StoredDraw, filed: dict[int, list[DrawRow]]) -> list[int]:
    """Those after round 1, if they hang on sheets and none is in: the file is of a level played elsewhere."""
    return sorted(filed.keys() - {1}) if draw.format.results_seat and 1 in filed and not draw.begun else []


def _move_on(draw: StoredDraw, last: int) -> str:
    """Seats the rounds after the file's last again, so that they follow from it. Returns that in words."""
    later = draw.rounds[last:]
    drop_rounds(draw, later)
    draw, rounds = draw.afresh(), range(last + 1, later[-1].number + 1)
    save_redraw(draw, draw.format.seat(draw, rounds))
    return f"The movement goes on from round {last}, so {numbered('round', rounds)} changed too."


def _line(draw: StoredDraw, row: DrawRow) -> Table:
    """The row as the file has it. Partners who are a team for the whole level are no part of a line."""
    if row.team_b is None:
        return Table(None, row.team_a, BYE)
    partners = (row.partner_a, row.partner_b) if draw.format.singles else ()
    return Table(row.table, row.team_a, row.team_b, *partners)


def _partner_faults(draw: StoredDraw, row: DrawRow) -> Iterator[str]:
    given = row.partner_a, row.partner_b
    if not draw.format.singles:
        for team, partner in zip((row.team_a, row.team_b), given, strict=True):
            if team in draw.seeds and partner not in (None, draw.teams[team].partner):
                yield f"{draw.teams[team]} are a team for all of {draw.level}, so the partner cannot be {partner}."
    elif row.team_b is None and given != (None, None):
        yield "it has a partner but no team_b. A table has four players, and whoever sits out has a row alone."
    elif row.team_b is not None and None in given:
        yield "a table has four players. Fill in partner_a and partner_b."
    elif row.team_b is not None and len({row.team_a, row.team_b, *given}) < 4:
        yield "it has one player twice. A table has four different players."


def _row_faults(draw: StoredDraw, rows: Sequence[DrawRow]) -> Iterator[str]:
    if len(rows) > 1 and all(row.team_b is None for row in rows):
        yield f"Row {rows[0].row}: team_b is empty here and in every row, so nobody would play. Fill it in."
    seats: dict[tuple[int, int], int] = {}
    tables: dict[tuple[int, int], int] = {}
    for row in rows:
        where = f"Row {row.row}:"
        if faults := [f"{where} {fault}" for fault in _partner_faults(draw, row)]:
            yield from faults
        elif row.team_a == row.team_b:
            yield f"{where} team {row.team_a} is against itself. For a bye, leave team_b empty."
        for team in sorted(set(_line(draw, row).entrants)):
            if team not in draw.teams:
                yield draw.level.event.words(
                    f"{where} there is no team {team}. Use the numbers on the list of teams."
                )
            elif (first := draw.goes_by(team)) != team:
                yield f"{where} {draw.teams[first]} go by {first}, not {team}."
            elif draw.level.number != 1 and team not in draw.seeds:
                yield f"{where} {draw.teams[team]} is not in {draw.level}."
            elif (first := seats.setdefault((row.round, team), row.row)) != row.row:
                yield f"{where} {draw.teams[team]} already sits in round {row.round}, on row {first}."
        if row.table is None or row.team_b is None:
            continue
        if not 1 <= row.table <= HIGHEST_TABLE:
            yield f"{where} a table's number runs from 1 to {HIGHEST_TABLE}, not {row.table}."
        elif (first := tables.setdefault((row.round, row.table), row.row)) != row.row:
            yield f"{where} table {row.table} is already taken in round {row.round}, on row {first}."


def _round_faults(draw: StoredDraw, number: int, filed: dict[int, list[DrawRow]]) -> Iterator[str]:
    rows, stored = filed[number], draw.round(number)
    where, last = f"Row {rows[0].row}:", min(draw.format.rounds_for(draw), limits.ROUNDS)
    if stored and stored.begun:
        differing = next((row for row in rows if _table(draw, row, stored) not in stored.tables), rows[0])
        yield (
            f"Row {differing.row}: round {number} has begun, and the file has it otherwise. "
            + draw.level.words(
                "Take that round out of the file. If teams sat at the wrong tables, swap them on the draw page."
            )
        )
    elif number > last and not draw.format.has_line:
        yield f"{where} {draw.level} has no round {number}; its last is {last}. The setup can add rounds."
    elif number > 1 and number - 1 not in filed and not draw.round(number - 1):
        yield f"{where} round {number - 1} is neither drawn nor in the file, so round {number} cannot follow it."
    else:
        row_of = {team: row.row for row in rows for team in _line(draw, row).entrants}
        for team, row in row_of.items():
            if not draw.teams[team].is_playing:
                them = draw.level.event.words("[it|them]")
                yield f"Row {row}: {draw.teams[team]} has left. Take {them} out of round {number}."
        if (due := draw.format.tables_ahead(draw)) and not _fills(due, rows):
            yield f"{where} {draw.level} is played at {numbered('table', due)}. Fill each of them, and no other."
        for at_fault, why in draw.format.faults_in(draw, number, set(row_of)):
            yield f"Row {row_of[at_fault] if at_fault else min(row_of.values())}: {why}"


def _fills(tables: range, rows: list[DrawRow]) -> bool:
    named = [row.table for row in rows if row.team_b is not None]
    return len(named) == len(tables) and all(table is None or table in tables for table in named)


def _table(draw: StoredDraw, row: DrawRow, stored: DrawRound | None) -> Table:
    """A row with no table keeps the one that its pair has, if any."""
    line = _line(draw, row)
    if line.number is None and stored:
        return next((table for table in stored.tables if table.sides == line.sides), line)
    return line


def _is_stored(draw: StoredDraw, number: int, rows: list[DrawRow]) -> bool:
    stored = draw.round(number)
    return stored is not None and {_table(draw, row, stored) for row in rows} == set(stored.tables)


def _store(draw: StoredDraw, number: int, rows: list[DrawRow]) -> None:
    stored, named = draw.round(number), {row.table for row in rows if row.team_b is not None}
    tables = [_table(draw, row, stored) for row in rows]
    taken = {table.number for table in tables}
    free = (table for table in count(1) if table not in taken)
    tables = [
        table._replace(number=next(free))
        if table.b != BYE and (table.number is None or (row.table is None and table.number in named))
        else table
        for row, table in zip(rows, tables, strict=True)
    ]
    slots = draw.format.slots_for(draw, number, tables)
    save_round(draw, Seating(number, tables, slots))


def _left_out(draw: StoredDraw, numbers: list[int]) -> Iterator[str]:
    for each in draw.format.rounds_for_everyone(draw):
        absent = sorted(set(draw.playing) - each.teams)
        if absent and each.number in numbers:
            named = numbered(draw.level.words("team"), absent)
            yield f"Round {each.number} leaves out {named}, who will have no result in it."
