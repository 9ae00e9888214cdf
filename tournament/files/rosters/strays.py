"""The lines of a pasted message that have the shape of a team, and may be something else."""

import re
import unicodedata
from collections.abc import Mapping

from tournament.files.grids.cells import mostly, quoted
from tournament.files.rosters.players import SUFFIX, is_full_name, is_pair, split_players

_CHAT = re.compile(
    r"(?i)\d|[?!]|^(?:thanks?|hi|hello|dear|regards|sincerely|see|please)\b|\b(?:you|your|our|are|is|provided)\b"
)
_REMARK = re.compile(
    r"(?i)\?|\b(?:maybe|tentative|possibly|probably|unsure|needs?|wants?|can(?:'|’|no)?t|won['’]t|will|not|if"
    r"|late|early|coming|leaving|bringing|wheelchair|sick)\b"
)


def doubts_about(parts: Mapping[int, Mapping[str, str]], marked: set[int]) -> dict[int, dict[str, str]]:
    """By row and column, what sets a line apart from the rest. `marked` rows have a number or a bullet."""
    names = {row: split_players(part["players"]) for row, part in parts.items()}
    listed = mostly(row in marked for row in parts)
    in_full = mostly(all(map(is_full_name, pair)) for pair in names.values())
    capitals = mostly(not _uncapitalised(pair) for pair in names.values())
    doubts: dict[int, dict[str, str]] = {row: {} for row in parts}
    for row, part in parts.items():
        pair, club = names[row], part.get("club", "")
        unlike = (
            listed
            or (capitals and _uncapitalised(pair))
            or (in_full and any(_CHAT.search(name) for name in pair))
            or (in_full and not any(map(is_full_name, pair)))
        )
        if unlike and row not in marked and "team" not in part and is_pair(part["players"]):
            doubts[row]["players"] = (
                "are not written like those on the other lines. If this is no team, skip the row."
            )
        elif trailed := next(filter(_ends_in_a_remark, pair), None):
            doubts[row]["players"] = f"include {quoted(trailed)}. Take off whatever is not the name."
        if _REMARK.search(club) or (capitals and _uncapitalised([club])):
            doubts[row]["club"] = (
                f"is {quoted(club)}, which reads as a remark. Players see clubs, so clear it, "
                "or skip the row if the team is not coming."
            )
    return doubts


def _ends_in_a_remark(name: str) -> bool:
    """`Jo Lane running late`, or a thumbs-up after the name."""
    *before, last = name.split() or [""]
    drops_its_capitals = last.islower() and not name.islower() and not SUFFIX.match(last)
    is_remark = drops_its_capitals and (len(before) > 1 or bool(_REMARK.search(last)))
    return is_remark or any(unicodedata.category(letter) == "So" for letter in name)


def _uncapitalised(names: list[str]) -> bool:
    return any(name.islower() for name in names)
