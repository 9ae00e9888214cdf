"""Rounds whose teams hang on earlier results: a knockout's, and the championship round."""

from itertools import pairwise

from tournament.base.errors import Refused
from tournament.models import Level
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.drawing import knockout_slots
from tournament.subjects.draws.drawn import Drawn, DrawnRound
from tournament.subjects.draws.storing import drop_rounds, store_slots
from tournament.subjects.draws.words import team_list
from tournament.subjects.standings.final_four import championship_tables


def follow_results(level: Level, *, by: Actor) -> None:
    """Keep the draw in step with the sheets. Runs inside the change that saved one, which a refusal undoes."""
    if level.format == Level.Format.KNOCKOUT:
        if level.rounds.count() > 1:
            _follow_knockout(Drawn(level), by)
    elif level.round_count == 1:
        _follow_final_four(level, by)


def _follow_knockout(drawn: Drawn, by: Actor) -> None:
    for earlier, later in pairwise(drawn.rounds):
        if earlier.tables_out:
            continue
        winners = set(earlier.winners.values())
        wrong = (later.teams - winners) | (winners.intersection(drawn.playing) - later.teams)
        if not wrong:
            continue
        if later.gone:
            raise _too_late(drawn, later, wrong)
        with changing(drawn.level.event):
            drop_rounds(drawn, drawn.rounds[later.number :])
            store_slots(drawn, later.number, knockout_slots(drawn, later.number))
            log(drawn.level.event, by, f"Drew round {later.number} of {drawn.level} again: a winner changed.")
        return


def _follow_final_four(level: Level, by: Actor) -> None:
    due = {slot: (a.number, b.number) for slot, (a, b) in enumerate(championship_tables(level))}
    if not due and not level.rounds.filter(championship=True).exists():
        return
    drawn = Drawn(level)
    first, stored = drawn.rounds[0], drawn.round(2)
    seated = {line.slot: set(line.table.pair) for line in stored.lines} if stored else {}
    if first.tables_out or seated == {slot: set(pair) for slot, pair in due.items()}:
        return
    if stored and stored.has_sheet:
        if wrong := seated[0] ^ set(first.winners.values()):
            raise _too_late(drawn, stored, wrong)
        return
    with changing(level.event):
        if due:
            store_slots(drawn, 2, due, championship=True)
            log(
                level.event,
                by,
                f"Drew the championship round: {team_list(drawn, due[0])} play for the title.",
            )
        elif stored:
            drop_rounds(drawn, [stored])
            log(level.event, by, "Dropped the championship round, which the results no longer call for.")


def _too_late(drawn: Drawn, later: DrawnRound, teams: set[int]) -> Refused:
    return Refused(
        f"That would change the winner, and with it who plays next ({team_list(drawn, sorted(teams))}). "
        f"{later.record} of {drawn.level} already has a sheet in, so the winner stands. "
        "The points can still be corrected."
    )
