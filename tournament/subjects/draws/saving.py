"""Storing a draw by its difference from the last, so that a printed sheet stays good while its table does.

These run inside a change that their caller has opened.
"""

from collections.abc import Collection, Iterable, Sequence

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.formats.draw import DrawRound, Line
from tournament.formats.pairing.values import BYE, Table, meeting
from tournament.formats.redraw import Redraw, Seating
from tournament.models import SIDES_OF_A_MATCH, Entrant, Match, Round, Ruling, VoidNumber
from tournament.subjects.draws.rounds import Happened, move_round
from tournament.subjects.draws.seats import seat_players
from tournament.subjects.draws.sheet_numbers import take_numbers
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.players.lineups import lineups_at


def save_redraw(draw: StoredDraw, redraw: Redraw) -> None:
    if redraw.drop_after is not None:
        drop_rounds(draw, [each for each in draw.all_rounds if each.number > redraw.drop_after])
    for seating in redraw.seatings:
        save_round(draw, seating)
    mark_changed_moves(draw)


def mark_changed_moves(before: StoredDraw) -> None:
    """A sheet says where its teams go next, so it is printed again when that changes. It keeps its number."""
    if not before.format.seats_lead_on or not before.to_come:
        return
    after, stale = before.afresh(), []
    for each in after.to_come:
        tables = set(each.tables_out)
        was, now = (draw.format.moves(draw, each.number, tables) for draw in (before, after))
        for line in each.lines:
            if (table := line.table.number) in was and was[table] != now.get(table, was[table]):
                stale.append(line.id)
    Match.objects.filter(pk__in=stale).update(reprint=True)


def save_round(draw: StoredDraw, seating: Seating) -> None:
    """Makes the round hold exactly these tables and byes. The sheet of any table that goes is void."""
    number, tables, slots, championship = seating
    if number > limits.ROUNDS:
        raise too_many_rounds(draw)
    before = draw.round(number)
    round_id = (before or Round.objects.create(level=draw.level, number=number, championship=championship)).id
    by_table = draw.format.table_by_table
    if not before or (by_table and draw.level.provisional):  # no score shows while there is a round to play
        draw.level.provisional = False
        draw.level.save(update_fields=["provisional"])
    stored = {line.table: line for line in before.lines if _has_its_partners(draw, line)} if before else {}
    slot_of = {meeting(*pair): slot for slot, pair in slots.items()}
    wanted = {table: slot_of.get(meeting(*table.pair), 0) for table in tables}
    if before:
        seated = {team for table in tables for team in table.entrants}
        dropped = [line for line in before.lines if line.table not in wanted or line.table not in stored]
        _drop_lines(draw, before, dropped + [line for line in before.missed if line.table.a in seated])
    if slots:
        shifted = [(stored[table], slot) for table, slot in wanted.items() if table in stored]
        Match.objects.bulk_update(
            [Match(pk=line.id, slot=slot) for line, slot in shifted if line.slot != slot], ["slot"]
        )
    added = sorted((table for table in wanted if table not in stored), key=lambda table: table.number or 0)
    sheet_numbers = take_numbers(draw, number, [table for table in added if table.b != BYE])
    # In play, a table is new paper, and no change to what was printed.
    changed = before is not None and not (by_table and (draw.begun or draw.format.has_line))
    matches = Match.objects.bulk_create(
        Match(
            round_id=round_id,
            kind=Match.Kind.BYE if table.b == BYE else Match.Kind.TABLE,
            table=table.number,
            slot=wanted[table],
            number=sheet_numbers.get(table),
            reprint=changed,
            **sides_of(draw, table),
        )
        for table in added
    )
    seat_players(matches, lineups_at(matches) if by_table and before else draw.lineups)
    if by_table and before and before.begun:
        move_round(draw.level.rounds.get(pk=round_id), Happened.TABLES_CHANGED)


def sides_of(draw: StoredDraw, table: Table) -> dict[str, int | None]:
    """The ids that a match holds for this line, by field."""
    numbers = (table.a, None if table.b == BYE else table.b, *draw.partners(table))
    return {
        f"{field}_id": None if number is None else draw.teams[number].id
        for field, number in zip(SIDES_OF_A_MATCH, numbers, strict=True)
    }


def _has_its_partners(draw: StoredDraw, line: Line) -> bool:
    """A cut that is made again can leave a team its number and give it another second player."""
    stored = line.result.partner_a, line.result.partner_b
    return stored[0] is None or stored == draw.partners(line.table)


def too_many_rounds(draw: StoredDraw) -> Refused:
    return Refused(
        f"{draw.level} would take {draw.format.rounds_for(draw)} rounds, and the most is {limits.ROUNDS}. "
        "Give it a number of rounds, or another format, in the setup."
    )


def save_missed(draw: StoredDraw, missed: DrawRound, teams: Collection[int]) -> list[int]:
    """Stores a loss for each of these teams that has no line in the round, and returns those teams."""
    absent = sorted(set(teams) - missed.teams - {line.table.a for line in missed.missed})
    matches = Match.objects.bulk_create(
        Match(round_id=missed.id, kind=Match.Kind.MISSED, **sides_of(draw, Table(None, team, BYE)))
        for team in absent
    )
    seat_players(matches, draw.lineups)
    return absent


def enter_teams(draw: StoredDraw, teams: Iterable[int]) -> None:
    """Puts teams in a first level, which takes them from the list and not from a cut."""
    Entrant.objects.bulk_create(
        Entrant(level_id=draw.level.pk, team_id=draw.teams[team].id)
        for team in teams
        if team not in draw.seeds
    )


def drop_rounds(draw: StoredDraw, rounds: Iterable[DrawRound]) -> None:
    for dropped in rounds:
        _drop_lines(draw, dropped, [*dropped.lines, *dropped.missed])
        Round.objects.filter(pk=dropped.id).delete()


def drop_games(draw: StoredDraw, ids: Collection[int]) -> None:
    """Voids these tables, which have no sheet, and leaves the rest of their rounds."""
    for each in draw.all_rounds:
        if lines := [line for line in each.lines if line.id in ids]:
            _drop_lines(draw, each, lines)
            move_round(draw.level.rounds.get(pk=each.id), Happened.TABLES_CHANGED)


def void_number(draw: StoredDraw, round_: DrawRound, line: Line, remark: str = "") -> VoidNumber:
    """The record, unsaved, of what this table's sheet number stood for."""
    assert line.sheet_number is not None
    sides = " against ".join(draw.as_seated(line))
    was = f"{draw.level}, {str(round_).lower()}, table {line.table.number}: {sides}"
    return VoidNumber(event_id=draw.level.event_id, number=line.sheet_number, was=was + remark)


def _require_unplayed(draw: StoredDraw, lines: Sequence[Line]) -> None:
    ruled = set(Ruling.objects.filter(match__in=[line.id for line in lines]).values_list("match", flat=True))
    for line in lines:
        if line.has_sheet or line.id in ruled:
            why = (
                "a sheet, so it stands"
                if line.has_sheet
                else "a ruling. Enter its sheet, or a forfeit, first"
            )
            raise Refused(
                f"That would unseat {draw.named(line.table.pair)} at table {line.table.number}, "
                f"but their game already has {why}."
            )


def _drop_lines(draw: StoredDraw, round_: DrawRound, lines: Sequence[Line]) -> None:
    if lines and draw.format.table_by_table:
        _require_unplayed(draw, lines)
    if lines:
        VoidNumber.objects.bulk_create(void_number(draw, round_, line) for line in lines if line.sheet_number)
        Match.objects.filter(pk__in=[line.id for line in lines]).delete()
