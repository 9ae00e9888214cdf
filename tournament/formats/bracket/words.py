"""A bracket's rounds and stakes, as players say them. Games won are no secret, since the seating shows them."""

from collections.abc import Iterable

from tournament.formats.bracket.shape import Box
from tournament.formats.bracket.walk import IN_DOUBT, Series, Walk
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


def match_numbers(boxes: Iterable[Box]) -> dict[int, int]:
    """By slot: the numbers that a double knockout's matches have on the wall."""
    played = sorted((box for box in boxes if box.is_played), key=lambda box: box.stage)
    return {box.slot: number for number, box in enumerate(played, 1)}


def series_name(walk: Walk, series: Series) -> str:
    return PLAY_OFF if series.is_play_off else match_name(walk, series.box)


def stakes(walk: Walk) -> dict[int, str]:
    """By the id of each game: what it is played for, as things stood when it was seated."""
    said, numbers = {}, match_numbers(walk.boxes if walk.is_double else ())
    for series in walk.series.values():
        name, (a, b), for_a, for_b = series_name(walk, series), series.teams, 0, 0
        if series.box.side != FINALS and name in SIDE_NAMES.values() and series.slot in numbers:
            name += f", match {numbers[series.slot]}"
        for number, game in enumerate(series.games if series.box.is_played else (), 1):
            said[game.id] = name
            if walk.best_of > 1:
                said[game.id] += f", game {number} of {walk.best_of}{_lead({a: for_a, b: for_b})}"
            if game.result.is_in:
                for_a, for_b = for_a + (game.winner != b), for_b + (game.winner != a)
    return said


def where_it_stands(walk: Walk, team: int) -> str:
    """For the phone of a team with no game. Like the public bracket, it does not say who won the last match."""
    if team not in walk.latest:
        return "You came too late for a place in the bracket. Ask at the desk."
    if any(series.winner == IN_DOUBT and team in series.teams for series in walk.series.values()):
        return "A sheet is with the director. Stay close: any next table will show here."
    if all(line.is_in for line in walk.latest.values()):
        return "Every game is played. The director will post the results."
    if team in walk.out:
        return "You are out of the bracket. Thank you for playing."
    if team in walk.dropped:
        return "You have lost one match, and are still in. Stay close: any next table will show here."
    return "You are still in. Stay close: any next table will show here."


def _lead(score: dict[int, int]) -> str:
    behind, ahead = sorted(score, key=lambda team: score[team])
    if not score[ahead]:
        return ""
    who = "tied" if score[ahead] == score[behind] else f"#{ahead} leads"
    return f", {who} {score[ahead]}-{score[behind]}"
