"""A bracket's rounds and stakes, as players say them. Games won are no secret, since the seating shows them."""

from tournament.formats.bracket.shape import Box
from tournament.formats.bracket.walk import Series, Walk
from tournament.formats.tree import FINALS, ROUND_NAMES, SIDE_NAMES, WINNERS

PLAY_OFF = "Play-off for the losers' side"


def match_name(walk: Walk, box: Box) -> str:
    """Such as "Semifinal", "Losers' side" or "Second final"."""
    last = walk.boxes[-1]
    if not walk.is_double:
        rows = 2 ** (last.stage - box.stage)
        early = "First round" if box.stage == 1 else f"Round of {2 * rows}"
        return ROUND_NAMES[rows].removesuffix("s") if rows in ROUND_NAMES else early
    if box.side == FINALS:
        return "Final" if box.column == 1 else "Second final"
    final = walk.boxes[-last.column]
    if final.is_played and box.slot == final.sources[box.side != WINNERS].slot:
        return SIDE_NAMES[box.side].replace("side", "final")
    return SIDE_NAMES[box.side]


def series_name(walk: Walk, series: Series) -> str:
    return PLAY_OFF if series.is_play_off else match_name(walk, series.box)


def stakes(walk: Walk) -> dict[int, str]:
    """By the id of each game: what it is played for, as things stood when it was seated."""
    said = {}
    for series in walk.series.values():
        name, (a, b), for_a, for_b = series_name(walk, series), series.teams, 0, 0
        for number, game in enumerate(series.games if series.box.is_played else (), 1):
            said[game.id] = name
            if walk.best_of > 1:
                said[game.id] += f", game {number} of {walk.best_of}{_lead({a: for_a, b: for_b})}"
            if game.result.is_in:
                for_a, for_b = for_a + (game.winner != b), for_b + (game.winner != a)
    return said


def _lead(score: dict[int, int]) -> str:
    behind, ahead = sorted(score, key=lambda team: score[team])
    if not score[ahead]:
        return ""
    who = "tied" if score[ahead] == score[behind] else f"#{ahead} leads"
    return f", {who} {score[ahead]}-{score[behind]}"
