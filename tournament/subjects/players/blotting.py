"""Taking one person's names and contacts out of text, and nobody else's. Plain values only."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from tournament.subjects.players.people import phone_key

ERASED = "(erased)"  # in place of a phone number or an email address
# Fields and JSON keys whose text the program reads, and which nobody types a name into.
NOT_PROSE = frozenset(
    {"house_rules", "game", "format", "written", "shape", "plan", "model", "tech", "bid", "bidder", "winner"}
    | {
        "forfeit",
        "side",
        "taps",
        "signed_a",
        "signed_b",
        "code",
        "token",
        "sender",
        "slug",
        "state",
        "status",
    }
    | {"form", "marks", "answers"}  # of a scan
)


def spelled(name: str) -> str:
    """A pattern for the name in any case and spacing. One word, such as Will, counts only as it was written."""
    words = [re.sub("['’]", "['’]", re.escape(word)) for word in name.split()]
    return "(?i:{})".format(r"\s+".join(words)) if words[1:] else words[0]


def whole(patterns: Iterable[str]) -> str:
    """Any of these, where it is not part of a longer word or of a double name."""
    longest_first = sorted(patterns, key=len, reverse=True)
    return rf"(?<!\w)(?<!\w-)(?:{'|'.join(longest_first) or '(?!)'})(?!-?\w)"


def _contact(contact: str) -> str:
    if "@" in contact:
        return rf"(?<![\w.+-])(?i:{re.escape(contact)})(?!\.?\w)"
    return r"(?<!\d)(?:\+?1[ .-]*)?\(?" + r"[ ().-]*".join(phone_key(contact)[-10:]) + r"(?!\d)"


class Blotter:
    def __init__(
        self, names: Collection[str], contacts: Collection[str], label: str, spared: Collection[str] = ()
    ) -> None:
        """`spared` has other people's names and teams that hold one of these names."""
        self._label = label
        self._pattern = re.compile(
            f"(?P<contact>{'|'.join(map(_contact, contacts)) or '(?!)'})"
            f"|(?P<spared>{whole(map(spelled, spared))})"
            rf"|{whole(map(spelled, names))}(?!,? (?:Jr|Sr|II|III)\b)"
        )

    def __call__(self, value: Any) -> Any:
        """Text, or whatever JSON holds, without the person."""
        if isinstance(value, str):
            return self._pattern.sub(self._instead, value)
        if isinstance(value, list):
            return [self(each) for each in value]
        if isinstance(value, dict):
            return {key: each if key in NOT_PROSE else self(each) for key, each in value.items()}
        return value

    def _instead(self, found: re.Match[str]) -> str:
        return ERASED if found["contact"] else found["spared"] or self._label
