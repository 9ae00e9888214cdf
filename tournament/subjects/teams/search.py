"""Finding a team from what somebody says at the door."""

import re
import unicodedata
from collections.abc import Collection
from typing import TypeVar

from tournament.models import Team

T = TypeVar("T")
_STROKED = str.maketrans("đłøħı", "dlohi")  # letters whose marks are not separate accents
_MARKS = re.compile(r"[^\w\s]|_")


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return _MARKS.sub("", letters if letters.isascii() else letters.translate(_STROKED))


def team_matches(query: str, number: int, names: str) -> bool:
    """Whether every word is somewhere in the names, whatever the case, accents and punctuation.

    A number must be the team's own, or a whole word of its names, so that 1 does not find 12.
    """
    text = _plain(names)
    whole = {str(number), *text.split()}
    return all(
        word in (whole if word.isascii() and word.isdigit() else text) for word in _plain(query).split()
    )


def matching_each(query: str, names: Collection[tuple[T, str]]) -> list[set[T]]:
    """For each word, the ids of those in whose name it is, as loosely. Thousands are made plain in one piece."""
    plain = _plain("\n".join([name.replace("\n", " ") for _, name in names])).split("\n")
    words = set(_plain(query).split())
    return [{pk for (pk, _), name in zip(names, plain, strict=False) if word in name} for word in words]


def matching(query: str, names: Collection[tuple[int, str]]) -> set[int]:
    """The ids of those in one of whose names each word is."""
    return {pk for pk, _ in names}.intersection(*matching_each(query, names))


def find(teams: list[Team], query: str) -> list[Team]:
    """The teams that match. The one whose number was typed comes first."""
    found = [
        team for team in teams if team_matches(query, team.number, f"{team.name} {team.players} {team.club}")
    ]
    return sorted(found, key=lambda team: [str(team.number)] != _plain(query).split())
