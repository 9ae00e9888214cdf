"""What a draw could not meet, in the director's words."""

from itertools import groupby

from tournament.base.wording import Words
from tournament.formats import format_of
from tournament.formats.draw import Draw
from tournament.formats.pairing.compromises import Compromise, compromises

THE_REST = {
    "rematch": "rematches",
    "second bye": "extra byes",
    "moved": "moves by teams that cannot move",
    "club": "tables with two teams of one club",
}


def unmet(draw: Draw, *, from_round: int = 1, most: int = 100) -> list[str]:
    """Up to `most` of each kind are named, and the rest are counted."""
    played_as = format_of(draw)
    words = Words(played_as.singles)
    intended = played_as.intended(draw)
    rounds = {r.number: r.tables for r in draw.rounds}
    found = [
        compromise
        for compromise in compromises(rounds, draw.playing, draw.wishes)
        if compromise.round >= from_round and compromise.kind not in intended
    ]
    notes = played_as.remarks(draw)[:most]
    for kind, group in groupby(found, key=lambda compromise: compromise.kind):
        alike = list(group)
        said = alike if len(alike) <= most + 1 else alike[:most]
        notes += [_sentence(draw, compromise, words) for compromise in said]
        if len(said) < len(alike):
            notes.append(f"There are {len(alike) - len(said)} more {words(THE_REST[kind])}.")
    return notes


def _sentence(draw: Draw, compromise: Compromise, words: Words) -> str:
    kind, number, teams, earlier = compromise
    names = draw.named(teams)
    return {
        "rematch": f"Round {number} has a rematch: {names} also meet in round {earlier}.",
        "second bye": f"Round {number}: {names} has another bye before every {words('team')} has had as many.",
        "moved": f"Round {number}: {names} is marked as unable to move, but has to leave table {earlier}.",
        "club": f"Round {number}: {names} meet, though both are from {draw.teams[teams[0]].club}.",
    }[kind]
