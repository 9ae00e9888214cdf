"""Everyone meets everyone, by the circle method."""

from collections.abc import Sequence

from tournament.formats.pairing.values import Pairs, bye_last, with_bye


def rounds_needed(teams: int) -> int:
    return teams if teams % 2 else teams - 1


def circle(teams: Sequence[int], rounds: int) -> list[Pairs]:
    """Rounds in which all meet: one seat stays and the rest turn around it. Past a full turn they repeat."""
    hub, *rim = with_bye(teams)
    size = len(rim)
    return [
        [
            bye_last(hub, rim[turn % size]),
            *(bye_last(rim[(turn + k) % size], rim[(turn - k) % size]) for k in range(1, size // 2 + 1)),
        ]
        for turn in range(rounds)
    ]
