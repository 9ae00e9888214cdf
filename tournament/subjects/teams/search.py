"""Finding a team from what somebody says at the door."""

import unicodedata

from tournament.models import Team

_STROKED = str.maketrans("đłøħı", "dlohi")  # letters whose marks are not separate accents


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())


def team_matches(query: str, number: int, names: str) -> bool:
    """Whether every word is somewhere in the names, whatever the case, accents and punctuation.

    A number must be the team's own, or a whole word of its names, so that 1 does not find 12.
    """
    text = _plain(names)
    whole = {str(number), *text.split()}
    return all(
        word in (whole if word.isascii() and word.isdigit() else text) for word in _plain(query).split()
    )


def find(teams: list[Team], query: str) -> list[Team]:
    """The teams that match. The one whose number was typed comes first."""
    found = [
        team for team in teams if team_matches(query, team.number, f"{team.name} {team.players} {team.club}")
    ]
    return sorted(found, key=lambda team: [str(team.number)] != _plain(query).split())
