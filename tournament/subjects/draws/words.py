"""What a draw could not meet, and what it is waiting for, in the director's words."""

from collections.abc import Iterable
from itertools import groupby

from tournament.base.wording import listed, numbered
from tournament.formats.pairing.compromises import Compromise, compromises
from tournament.subjects.draws.drawn import Drawn
from tournament.subjects.draws.formats import Format, format_of

BY_DESIGN = {
    Format.POOLS: ("club",),
    Format.ROUND_ROBIN: ("club",),
    Format.KNOCKOUT: ("club", "second bye"),
}
THE_REST = {
    "rematch": "rematches",
    "second bye": "extra byes",
    "moved": "moves by teams that cannot move",
    "club": "tables with two teams of one club",
}


def unmet(drawn: Drawn, *, from_round: int = 1, most: int = 100) -> list[str]:
    """Up to `most` of each kind are named, and the rest are counted."""
    played_as = format_of(drawn)
    rounds = {r.number: r.tables for r in drawn.rounds}
    found = [
        compromise
        for compromise in compromises(rounds, drawn.playing, drawn.wishes)
        if compromise.round >= from_round and compromise.kind not in BY_DESIGN.get(played_as, ())
    ]
    notes = []
    if drawn.level.format == Format.POOLS and played_as != Format.POOLS:
        notes.append("The teams do not divide into pools of four, so they are drawn at random.")
    for kind, group in groupby(found, key=lambda compromise: compromise.kind):
        alike = list(group)
        said = alike if len(alike) <= most + 1 else alike[:most]
        notes += [_sentence(drawn, compromise) for compromise in said]
        if len(said) < len(alike):
            notes.append(f"There are {len(alike) - len(said)} more {THE_REST[kind]}.")
    return notes


def _sentence(drawn: Drawn, compromise: Compromise) -> str:
    kind, number, teams, earlier = compromise
    names = team_list(drawn, teams)
    return {
        "rematch": f"Round {number} has a rematch: {names} also meet in round {earlier}.",
        "second bye": f"Round {number}: {names} has another bye before every team has had as many.",
        "moved": f"Round {number}: {names} is marked as unable to move, but has to leave table {earlier}.",
        "club": f"Round {number}: {names} meet, though both are from {drawn.teams[teams[0]].club}.",
    }[kind]


def team_list(drawn: Drawn, teams: Iterable[int]) -> str:
    return listed([str(drawn.teams[team]) for team in teams])


def waiting_for(drawn: Drawn) -> list[str]:
    """The tables that hold up the next round of a Swiss or a knockout."""
    return [
        f"Round {r.number} is still missing {numbered('table', r.tables_out)}. "
        "The next round is drawn from its results, once every sheet is in and none is disputed."
        for r in drawn.rounds
        if r.tables_out
    ]
