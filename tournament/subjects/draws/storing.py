"""Storing a draw by its difference from the last, so that a printed sheet stays good while its table does."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from tournament.formats.pairing.seating import home_tables, seat
from tournament.formats.pairing.values import BYE, Pair, Table, meeting
from tournament.models import Match, Round, Seat, VoidNumber
from tournament.subjects.draws.drawn import Drawn, DrawnRound, Line
from tournament.subjects.draws.sheet_numbers import take_numbers


def homes(drawn: Drawn, rounds: Sequence[DrawnRound]) -> dict[int, int]:
    """Where each team that cannot move sits: as in these rounds, or as it last did in the level before."""
    stays = drawn.wishes.stays
    if not stays:
        return {}
    earlier = [*reversed([r for r in rounds if r.begun]), *(r for r in rounds if not r.begun)]
    if before := drawn.level.before():
        earlier += reversed(Drawn(before).all_rounds)
    return home_tables(stays, (r.tables for r in earlier))


def store_slots(drawn: Drawn, number: int, slots: Mapping[int, Pair], *, championship: bool = False) -> None:
    """Store a round of a tree, in which a pair that is already there keeps its table."""
    before = drawn.round(number)
    tables = seat(list(slots.values()), homes(drawn, drawn.all_rounds), before.tables if before else ())
    store_round(drawn, number, tables, slots, championship=championship)


def store_round(
    drawn: Drawn,
    number: int,
    tables: Sequence[Table],
    slots: Mapping[int, Pair] | None = None,
    *,
    championship: bool = False,
) -> None:
    """Make the round hold exactly these tables and byes."""
    before = drawn.round(number)
    record = (
        before.record
        if before
        else Round.objects.create(level=drawn.level, number=number, championship=championship)
    )
    stored = {line.table: line for line in before.lines} if before else {}
    slot_of = {meeting(*pair): slot for slot, pair in (slots or {}).items()}
    wanted = {table: slot_of.get(meeting(*table.pair), 0) for table in tables}
    seated = {team for table in tables for team in table.pair}

    dropped = [line for table, line in stored.items() if table not in wanted]
    dropped += [line for line in before.missed if line.table.a in seated] if before else []
    drop_lines(drawn, record, dropped)
    if slots:
        shifted = [(stored[table], slot) for table, slot in wanted.items() if table in stored]
        Match.objects.bulk_update(
            [Match(pk=line.id, slot=slot) for line, slot in shifted if line.slot != slot], ["slot"]
        )

    added = sorted((table for table in wanted if table not in stored), key=lambda table: table.number or 0)
    sheet_numbers = iter(take_numbers(sum(table.b != BYE for table in added)) if added else ())
    _create(
        Match(
            round_id=record.pk,
            kind=Match.Kind.BYE if table.b == BYE else Match.Kind.TABLE,
            table=table.number,
            slot=wanted[table],
            team_a_id=drawn.teams[table.a].pk,
            team_b_id=None if table.b == BYE else drawn.teams[table.b].pk,
            number=None if table.b == BYE else next(sheet_numbers),
            reprint=before is not None,
        )
        for table in added
    )


def store_missed(drawn: Drawn, missed: DrawnRound, teams: Collection[int]) -> list[int]:
    """A loss for each of these teams that has no line in the round. Returns those teams."""
    absent = sorted(set(teams) - missed.teams - {line.table.a for line in missed.missed})
    _create(Match(round=missed.record, kind=Match.Kind.MISSED, team_a=drawn.teams[team]) for team in absent)
    return absent


def drop_rounds(drawn: Drawn, rounds: Iterable[DrawnRound]) -> None:
    for dropped in rounds:
        drop_lines(drawn, dropped.record, [*dropped.lines, *dropped.missed])
        dropped.record.delete()


def drop_lines(drawn: Drawn, record: Round, lines: Sequence[Line]) -> None:
    if not lines:
        return
    VoidNumber.objects.bulk_create(void(drawn, record, line) for line in lines if line.sheet_number)
    Match.objects.filter(pk__in=[line.id for line in lines]).delete()


def void(drawn: Drawn, record: Round, line: Line, remark: str = "") -> VoidNumber:
    assert line.sheet_number is not None
    table, a, b = line.table
    was = f"{drawn.level}, {str(record).lower()}, table {table}: {drawn.teams[a]} against {drawn.teams[b]}"
    return VoidNumber(event_id=drawn.level.event_id, number=line.sheet_number, was=was + remark)


def _create(matches: Iterable[Match]) -> None:
    Seat.objects.bulk_create(
        Seat(round_id=match.round_id, match_id=match.pk, team_id=team)
        for match in Match.objects.bulk_create(matches)
        for team in (match.team_a_id, match.team_b_id)
        if team is not None
    )
