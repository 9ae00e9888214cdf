"""Drawing rounds in each format. These run inside a change that an action has opened."""

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.formats.pairing import knockout
from tournament.formats.pairing.pools import pool_rounds
from tournament.formats.pairing.schedule import draw_rounds
from tournament.formats.pairing.seating import seat
from tournament.formats.pairing.swiss import swiss_round
from tournament.formats.pairing.values import Pair, Pairs, meetings
from tournament.subjects.draws.drawn import Drawn
from tournament.subjects.draws.formats import Format, format_of, planned_rounds
from tournament.subjects.draws.storing import drop_rounds, homes, store_round, store_slots
from tournament.subjects.standings.ranking import ranked


def draw_from(drawn: Drawn, first: int, *, keep_tables: bool = False) -> list[int]:
    """Draw round `first`, and those after it unless they depend on its results. Returns their numbers."""
    played_as, last = format_of(drawn), planned_rounds(drawn)
    if last > limits.ROUNDS:
        raise Refused(
            f"{drawn.level} would take {last} rounds, and the most is {limits.ROUNDS}. "
            "Give it a number of rounds, or another format, in the set-up."
        )
    earlier = drawn.rounds[: first - 1]
    played = [r.pairs for r in earlier]
    slots: dict[int, Pair] = {}
    if played_as == Format.KNOCKOUT:
        slots = knockout_slots(drawn, first)
        schedule = [list(slots.values())]
    elif played_as == Format.SWISS:
        schedule = [_swiss(drawn, played, last - first)]
    elif played_as == Format.POOLS and (pools := _pools(drawn, played, last)):
        schedule = pools
    else:
        schedule = draw_rounds(drawn.playing, last - first + 1, drawn.lot(first), drawn.wishes, played)

    numbers = list(range(first, first + len(schedule)))
    drop_rounds(drawn, [r for r in drawn.all_rounds if r.number >= first + len(schedule)])
    if slots and keep_tables:
        store_slots(drawn, first, slots)
        return numbers
    home_tables = homes(drawn, drawn.rounds if keep_tables else earlier)
    for number, pairs in zip(numbers, schedule, strict=True):
        before = drawn.round(number) if keep_tables else None
        store_round(drawn, number, seat(pairs, home_tables, before.tables if before else ()), slots)
    return numbers


def knockout_slots(drawn: Drawn, number: int) -> dict[int, Pair]:
    if number == 1:
        return knockout.first_round(drawn.seeded())
    winners = drawn.rounds[number - 2].winners
    return knockout.next_round({slot: team for slot, team in winners.items() if drawn.teams[team].is_playing})


def _pools(drawn: Drawn, played: list[Pairs], last: int) -> list[Pairs]:
    """Nothing if the rounds so far were not these pools' own, as after a withdrawal or a swap."""
    seeded = drawn.seeded()
    schedule = pool_rounds(seeded, last)
    same_teams = len(seeded) == 2 * len(schedule[0])
    return (
        schedule[len(played) :]
        if same_teams and meetings(schedule[: len(played)]) == meetings(played)
        else []
    )


def _swiss(drawn: Drawn, played: list[Pairs], rounds_after: int) -> Pairs:
    order, wins = drawn.seeded(), dict.fromkeys(drawn.playing, 0)
    if played or drawn.level.event.rules.carry_over:
        record = {row.team.number: (row.wins, row.points) for row in ranked(drawn.level)}
        order.sort(key=record.__getitem__, reverse=True)
        wins = {team: record[team][0] for team in order}
    return swiss_round(order, wins, played, drawn.lot(len(played) + 1), drawn.wishes, rounds_after)
