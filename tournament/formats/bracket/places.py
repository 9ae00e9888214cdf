"""Places by how long each team lasted. Games won and points part nobody."""

from itertools import pairwise

from scoring.standings.ranking import Figure, Standing, rank
from tournament.formats.bracket.walk import Walk
from tournament.formats.bracket.words import series_name
from tournament.formats.draw import Draw
from tournament.formats.tree import FINALS, LOSERS


def places(draw: Draw, walk: Walk) -> list[Standing]:
    lasted = _lasted(walk)
    figure = Figure(lambda standing: lasted.get(standing.team.number, 0), "", "", "")
    rows = rank(
        draw.cards,
        draw.results,
        draw.rules,
        left=draw.unplaced,
        settled=draw.settled,
        by=[figure],
        tiebreaks=(),
    )
    for upper, lower in pairwise(row for row in rows if row.place):
        if figure.of(upper) != figure.of(lower):
            upper.why = _why(walk, upper.team.number, lower.team.number)
        elif upper.team.number in walk.latest and upper.team.number not in walk.out:
            upper.why = "both are still in"
    return rows


def _lasted(walk: Walk) -> dict[int, int]:
    """Higher is longer. A team that is still in stands above every team that is out, and an unbeaten one highest."""
    still_in = 2 * walk.boxes[-1].stage + 2
    lasted = {team: still_in + (team not in walk.dropped) for team in walk.latest}
    drops_to = {
        source.slot: box for box in walk.boxes for source in box.sources if source.loser and box.is_played
    }
    for team, series in walk.out.items():
        # The loser of a play-off falls just short of the match that it was for.
        lasted[team] = 2 * drops_to[series.box.slot].stage - 1 if series.is_play_off else 2 * series.box.stage
    return lasted


def _why(walk: Walk, upper: int, lower: int) -> str:
    if lower not in walk.latest:
        return f"#{lower} missed the first round"
    if lower not in walk.out:
        return f"unbeaten, and #{lower} has lost once"
    lost = walk.out[lower]
    name = series_name(walk, lost).lower()
    if lost.winner == upper and (lost.box.side == FINALS or lost.box is walk.boxes[-1]):
        return f"won the {name}"
    where = "sooner on the losers' side" if name == f"{LOSERS}' side" else f"in the {name}"
    return f"lasted longer: #{lower} went out {where}"
