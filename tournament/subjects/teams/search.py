"""Finding a team from what somebody says at the door."""

import unicodedata

from tournament.models import Team

_STROKED = str.maketrans("đłøħı", "dlohi")  # letters whose marks are not separate accents


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())


def find(teams: list[Team], query: str) -> list[Team]:
    """Those with every word somewhere in their names, whatever the case, accents and punctuation.

    The team whose number was typed comes first.
    """
    words = _plain(query).split()

    def has_every_word(team: Team) -> bool:
        names = _plain(f"{team.name} {team.players} {team.club}")
        return all(word in names or word == str(team.number) for word in words)

    return sorted(filter(has_every_word, teams), key=lambda team: [str(team.number)] != words)
