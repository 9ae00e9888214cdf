"""Mending a draw when a team arrives late or leaves, with as few moves as possible."""

from collections.abc import Collection, Sequence

from tournament.base.wording import numbered
from tournament.formats.pairing import knockout
from tournament.formats.pairing.schedule import mend_rounds
from tournament.formats.pairing.seating import seat
from tournament.formats.pairing.values import BYE, Pair, Pairs, bye_last
from tournament.models import Entrant, Level, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.drawing import draw_from, knockout_slots
from tournament.subjects.draws.drawn import Drawn, DrawnRound
from tournament.subjects.draws.following import follow_results
from tournament.subjects.draws.formats import Format, format_of, planned_rounds
from tournament.subjects.draws.storing import homes, store_missed, store_round, store_slots
from tournament.subjects.draws.words import team_list, unmet


def seat_late_teams(teams: Collection[Team], *, by: Actor) -> list[str]:
    """Bring teams into a draw that was made without them. Returns what happened, in words."""
    if not teams:
        return []
    event = next(iter(teams)).event
    with changing(event):
        level = event.current_level()
        if level is None or not level.rounds.exists():
            return []
        drawn = Drawn(level)
        late = _enter(drawn, sorted({team.number for team in teams}))
        if not late:
            return []
        return _mend(drawn, late, _missed_or_seated(drawn.afresh(), late), by)


def mend_draw(level: Level, *, by: Actor) -> list[str]:
    """Take the teams that have left out of every round that has not begun."""
    with changing(level.event):
        level.refresh_from_db(fields=["state", "seed"])
        return _mend(Drawn(level), [], [], by) if level.state == Level.State.PLAYING else []


def _enter(drawn: Drawn, arrived: list[int]) -> list[int]:
    """Those that lack a seat and may have one. Only a first level takes new teams."""
    seated = drawn.rounds[-1].teams
    late = [team for team in arrived if drawn.teams[team].is_playing and team not in seated]
    if drawn.level.number != 1:
        return [team for team in late if team in drawn.seeds]
    Entrant.objects.bulk_create(
        Entrant(level=drawn.level, team=drawn.teams[team]) for team in late if team not in drawn.seeds
    )
    return late


def _missed_or_seated(drawn: Drawn, late: list[int]) -> list[str]:
    """In rounds that have begun nobody moves: a late team takes a bye's seat while no sheet is in, or misses."""
    missed: dict[tuple[int, ...], list[int]] = {}
    rounds = drawn.begun[:1] if drawn.level.format == Format.KNOCKOUT else drawn.begun
    for begun in rounds:
        waiting = [team for team in late if team not in begun.teams]
        if not begun.gone:
            waiting = _join_round_under_way(drawn, begun, waiting)
        if absent := store_missed(drawn, begun, waiting):
            missed.setdefault(tuple(absent), []).append(begun.number)
    return [
        f"{team_list(drawn, teams)} missed {numbered('round', numbers)}. A missed round is a loss."
        for teams, numbers in missed.items()
    ]


def _join_round_under_way(drawn: Drawn, begun: DrawnRound, late: list[int]) -> list[int]:
    """Not even a team that cannot move takes a table from those playing at it. Returns the teams left over."""
    pairs, left_over = _in_byes_seats(drawn, begun, late)
    in_use = {table.number for table in begun.tables}
    free_homes = {team: table for team, table in homes(drawn, drawn.rounds).items() if table not in in_use}
    slots = _tree(begun, pairs) if drawn.level.format == Format.KNOCKOUT else None
    store_round(drawn, begun.number, seat(pairs, free_homes, begun.tables), slots)
    return left_over


def _in_byes_seats(drawn: Drawn, joined: DrawnRound, late: Sequence[int]) -> tuple[Pairs, list[int]]:
    """The round's pairs with late teams opposite its byes, and the teams for which there was none."""
    waiting = list(late)
    pairs = [
        (a, waiting.pop(0)) if b == BYE and waiting and drawn.teams[a].is_playing else (a, b)
        for a, b in joined.pairs
    ]
    return pairs, waiting


def _tree(before: DrawnRound, pairs: Pairs) -> dict[int, Pair]:
    """Pairs that stand in for a round's own, one for one, under the slots of those."""
    return {line.slot: pair for line, pair in zip(before.lines, pairs, strict=True) if pair != (BYE, BYE)}


def _mend(before: Drawn, late: list[int], notes: list[str], by: Actor) -> list[str]:
    level = before.level
    drawn = before.afresh() if late else before
    to_come = [r for r in drawn.rounds if not r.begun]
    playing = set(drawn.playing)
    if to_come and (late or any(r.teams - playing for r in to_come)):
        if format_of(drawn) == Format.KNOCKOUT:
            _mend_knockout(drawn, to_come[0], late)
        elif level.format == Format.ROUND_ROBIN and not drawn.begun and len(playing) > 1:
            _mend_round_robin(drawn)
        elif level.format == Format.ROUND_ROBIN and not late:
            for each in to_come:
                _give_byes(drawn, each)
        else:
            _mend_rounds(drawn, to_come, late)
    follow_results(level, by=by)
    mended = drawn.afresh()
    notes = [*notes, *_changes(before, mended, late)]
    if notes:
        log(level.event, by, f"Mended the draw of {level}. {' '.join(notes)}")
    return [*notes, *(unmet(mended, from_round=to_come[0].number, most=3) if to_come and notes else [])]


def _mend_rounds(drawn: Drawn, to_come: list[DrawnRound], late: list[int]) -> None:
    """Rounds are mended together when they seat the same teams, as they do unless a file left some out."""
    alike: dict[frozenset[int], list[DrawnRound]] = {}
    for each in to_come:
        alike.setdefault(frozenset(each.teams.intersection(drawn.playing).union(late)), []).append(each)
    schedule, home_tables = {r.number: r.pairs for r in drawn.rounds}, homes(drawn, drawn.rounds)
    for teams, rounds in alike.items():
        if all(each.teams == teams for each in rounds):
            continue
        before = [schedule.pop(each.number) for each in rounds]
        mended = mend_rounds(sorted(teams), before, drawn.lot("mend"), drawn.wishes, list(schedule.values()))
        for each, pairs in zip(rounds, mended, strict=True):
            schedule[each.number] = pairs
            store_round(drawn, each.number, seat(pairs, home_tables, each.tables))


def _mend_round_robin(drawn: Drawn) -> None:
    """Before play, one team more or fewer can change the number of rounds that it takes for all to meet."""
    if planned_rounds(drawn) == len(drawn.rounds):
        _mend_rounds(drawn, drawn.rounds, drawn.playing)
    else:
        draw_from(drawn, 1, keep_tables=True)


def _mend_knockout(drawn: Drawn, to_come: DrawnRound, late: list[int]) -> None:
    if to_come.number > 1:
        store_slots(drawn, to_come.number, knockout_slots(drawn, to_come.number))
        return
    pairs, unseated = _in_byes_seats(drawn, to_come, late)
    slots = _tree(to_come, _without_leavers(drawn, pairs))
    fits = len(slots) == 2 ** (knockout.rounds_needed(len(drawn.playing)) - 1)
    store_slots(drawn, 1, slots if (fits and not unseated) or not drawn.playing else knockout_slots(drawn, 1))


def _give_byes(drawn: Drawn, to_come: DrawnRound) -> None:
    """In a round robin the waiting opponents meet each other anyway, so each gets a bye and nobody moves."""
    pairs = [pair for pair in _without_leavers(drawn, to_come.pairs) if pair != (BYE, BYE)]
    store_round(drawn, to_come.number, seat(pairs, {}, to_come.tables))


def _without_leavers(drawn: Drawn, pairs: Pairs) -> Pairs:
    playing = set(drawn.playing)
    return [bye_last(a if a in playing else BYE, b if b in playing else BYE) for a, b in pairs]


def _changes(before: Drawn, after: Drawn, late: list[int]) -> list[str]:
    notes = []
    for team in late if len(late) <= 4 else ():
        if start := next(
            ((r, t) for r in after.rounds if not r.gone for t in r.tables if team in t.pair), None
        ):
            first, table = start
            other = table.b if table.a == team else table.a
            where = f"at table {table.number} against {after.teams[other]}" if table.number else "with a bye"
            notes.append(f"{after.teams[team]} starts in round {first.number} {where}.")
    old = {line.id for r in before.all_rounds for line in r.lines}
    for each in after.all_rounds:
        new = [line.table for line in each.lines if line.id not in old]
        tables, byes = [t.number for t in new if t.number], [t.a for t in new if not t.number]
        parts = [f"a new sheet for {numbered('table', tables)}"] if tables else []
        parts += [f"a bye for {team_list(after, byes)}"] if byes else []
        if parts:
            notes.append(f"{each.record} changes: {'; '.join(parts)}.")
    return notes
