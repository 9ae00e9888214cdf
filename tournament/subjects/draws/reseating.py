"""Reseating a draw when a team arrives late or leaves, with as few moves as possible."""

from collections.abc import Collection, Sequence

from tournament.base.errors import Refused
from tournament.base.wording import listed, numbered
from tournament.formats.notes import unmet
from tournament.formats.redraw import Seating
from tournament.models import Level, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.actions import follow_results
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.line import join_line
from tournament.subjects.draws.progress import begin_rounds, last_round_over, rounds_to_join
from tournament.subjects.draws.saving import enter_teams, save_missed, save_redraw, save_round
from tournament.subjects.draws.stored import StoredDraw


def seat_late_teams(teams: Collection[Team], *, by: Actor, joins: int | None = None) -> list[str]:
    """Brings teams into a draw that was made without them. Returns what happened, in words.

    They start in round `joins`, and miss those before it. Without it, they start in the first round in which
    neither the clock nor a sheet shows that it is too late.
    """
    if not teams:
        return []
    event = next(iter(teams)).event
    with changing(event):
        level = event.current_level()
        if level is None or not level.rounds.exists():
            return []
        if joins is not None and (rounds := rounds_to_join(level)) and joins not in rounds:
            raise Refused(
                event.words(f"A late team cannot start in round {joins}. The first is now round {rounds[0]}.")
            )
        named = listed([str(team) for team in teams], most=3)
        with undoable(event, by, f"the seating of {named}"):
            draw = StoredDraw(level)
            late = _enter(draw, sorted({draw.goes_by(team.number) for team in teams}))
            if not late:
                return []
            if draw.format.has_line:
                return join_line(draw.afresh(), late, by=by)
            missed = last_round_over(level) if joins is None else joins - 1
            begin_rounds(level, missed)
            return _reseat(draw, late, _missed_or_seated(draw.afresh(), late, missed), by)


def seat_in_place_of(level: Level, leaving: Sequence[int], joining: Sequence[int], *, by: Actor) -> None:
    """Gives each joining team the seed and every seat of one that leaves, by their ids. Nobody else moves."""
    with changing(level.event):
        draw = StoredDraw(level)
        number_of = {team.id: number for number, team in draw.entered.items()}
        trade = {number_of[old]: number_of[new] for old, new in zip(leaving, joining, strict=True)}
        for old, new in zip(leaving, joining, strict=True):
            level.entrants.filter(team=old).update(team=new, left=False)
            level.entrants.filter(partner_of=old).update(partner_of=new)
        draw = draw.afresh()
        for each in draw.all_rounds if trade else ():
            tables = [table.with_traded(trade) for table in each.tables]
            slots = {line.slot: table.pair for line, table in zip(each.lines, tables, strict=True)}
            save_round(draw, Seating(each.number, tables, slots))
        seats = [
            f" {draw.entered[new]} takes the seats of {draw.entered[old]}." for old, new in trade.items()
        ]
        log(level.event, by, f"Kept the draw of {level}.{''.join(seats)}")


def reseat_without_leavers(level: Level, *, by: Actor) -> list[str]:
    """Takes the teams that have left out of every round that has not begun."""
    with changing(level.event):
        level.refresh_from_db(fields=["state", "seed"])
        return _reseat(StoredDraw(level), [], [], by) if level.state == Level.State.PLAYING else []


def _enter(draw: StoredDraw, arrived: list[int]) -> list[int]:
    """Those that lack a seat and may have one. Only a first level takes new teams."""
    seated = set() if draw.format.has_line else draw.rounds[-1].teams
    late = [team for team in arrived if draw.teams[team].is_playing and team not in seated]
    if draw.level.number != 1:
        return [team for team in late if team in draw.seeds]
    enter_teams(draw, late)
    return late


def _missed_or_seated(draw: StoredDraw, late: list[int], over: int) -> list[str]:
    """In rounds that have begun nobody moves: a late team takes a bye's seat while no sheet is in, or misses."""
    missed: dict[tuple[int, ...], list[int]] = {}
    for begun in draw.format.rounds_for_everyone(draw)[: len(draw.begun)]:
        waiting = [team for team in late if team not in begun.teams]
        if not begun.closed and begun.number > over:
            seating, waiting = draw.format.join(draw, begun, waiting)
            save_round(draw, seating)
        if absent := save_missed(draw, begun, waiting):
            missed.setdefault(tuple(absent), []).append(begun.number)
    return [
        f"{draw.named(teams)} missed {numbered('round', numbers)}. {draw.format.cost_of_missing}"
        for teams, numbers in missed.items()
    ]


def _reseat(before: StoredDraw, late: list[int], notes: list[str], by: Actor) -> list[str]:
    level = before.level
    draw = before.afresh() if late else before
    to_come = [] if draw.format.table_by_table and draw.begun else draw.to_come
    playing = set(draw.playing)
    if to_come and (late or any(r.teams - playing for r in to_come)):
        save_redraw(draw, draw.format.reseat(draw, late))
    follow_results(level, by=by)
    mended = draw.afresh()
    notes = [*notes, *_changes(before, mended, late)]
    if notes:
        log(level.event, by, f"Changed the draw of {level}. {' '.join(notes)}")
    if not to_come and mended.format.tables_ahead(mended):  # the room moves on with no draw to tell it
        return [*notes, *mended.format.remarks(mended)]
    return [*notes, *(unmet(mended, from_round=to_come[0].number, most=3) if to_come and notes else [])]


def _changes(before: StoredDraw, after: StoredDraw, late: list[int]) -> list[str]:
    notes = []
    for team in late if len(late) <= 4 else ():
        if start := next(
            ((r, t) for r in after.rounds if not r.closed for t in r.tables if team in t.entrants), None
        ):
            first, table = start
            where = f"at table {table.number} {after.company(team, table)}" if table.number else "with a bye"
            notes.append(f"{after.teams[team]} starts in round {first.number} {where}.")
    if len(after.rounds) < len(before.rounds) and len(after.playing) < after.format.fewest:
        notes.append(f"Too few are left to fill a table, so there is no round {len(after.rounds) + 1}.")
    old = {line.id for r in before.all_rounds for line in r.lines}
    for each in after.all_rounds:
        new = [line.table for line in each.lines if line.id not in old]
        tables, byes = [t.number for t in new if t.number], [t.a for t in new if not t.number]
        parts = [f"a new sheet for {numbered('table', tables)}"] if tables else []
        parts += [f"a bye for {after.named(byes)}"] if byes else []
        if parts:
            notes.append(f"{each} changes: {'; '.join(parts)}.")
    return notes
