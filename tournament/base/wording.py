"""Figures and lists in words, and what an event calls its entrants."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


def ordinal(number: int) -> str:
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """A noun with its numbers, such as "table 4" or "rounds 2, 3 and 4"."""
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listed([str(number) for number in numbers])}"


def listed(items: Sequence[str], most: int = 40) -> str:
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def partnership_name(players: Iterable[str | None]) -> str:
    """The players' names together, such as "Ann Lee & Bo Ray"; empty if none is named."""
    return " & ".join(filter(None, players))


def after_number(team: object) -> str:
    """What follows a team's number: "Aces", or for two single players "Ann Lee & #9 Bo Ray"."""
    return str(team).partition(" ")[2]


def dotted(*facts: str) -> str:
    """Such as "Detroit Bid Whist · 16 teams", without those that are empty."""
    return " · ".join(filter(None, facts))


# The longest phrases come first. Where two people at a table are meant, they are a side.
_FOR_SINGLES = {
    "a team or a player": "a player",
    "team or player": "player",
    "your team is": "you are",
    "your team has": "you have",
    "your team's": "your",
    "your team": "you",
    "both teams": "both sides",
    "either team": "either side",
    "the other team": "the other side",
    "the team at fault": "the side at fault",
    "the team that called": "the side that called",
    "team A": "side A",
    "team B": "side B",
    "teams that": "players who",
    "team that": "player who",
    "teams": "players",
    "team": "player",
}
_FOR_SINGLES |= {old[0].upper() + old[1:]: new[0].upper() + new[1:] for old, new in _FOR_SINGLES.items()}
_EITHER = r'([^][|{}<>"\n]*)'
ABOUT_TEAMS = re.compile(rf"\[{_EITHER}\|{_EITHER}\]|\b(?:{'|'.join(_FOR_SINGLES)})\b")


@dataclass(frozen=True)
class Words:
    """Our own sentences about teams, as they read in one event. Call it before any user's text is put in.

    Where "player" for "team" is not enough, a sentence gives both: "Bring [it|them] back".
    """

    singles: bool = False  # people enter alone
    do_not_call_in_templates = True

    def __call__(self, text: str) -> str:
        return ABOUT_TEAMS.sub(self._phrase, text) if self.singles or "|" in text else text

    def _phrase(self, found: re.Match[str]) -> str:
        if found[1] is not None:
            return found[2] if self.singles else found[1]
        return _FOR_SINGLES[found[0]] if self.singles else found[0]

    def of_play(self, rule: str) -> str:
        """A rule of the game, in which a team is the two on one side. Only a removal is of one player."""
        if not self.singles:
            return rule
        return re.sub(r"\bteam", "side", re.sub(r"(?<=remove the )team|team(?= is removed)", "player", rule))

    def count(self, number: int) -> str:
        """Such as "1 team" or "22 players"."""
        return f"{number:,} {self('team' if number == 1 else 'teams')}"
