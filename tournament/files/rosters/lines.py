"""A team written on one line: `2. Aces: Cy Dow and Di Fox (Flint) 313-555-0101 - paid`."""

import re

from tournament.files.grids.cells import quoted
from tournament.files.rosters import markers
from tournament.files.rosters.players import (
    SUFFIX,
    has_signs,
    is_pair,
    is_plain_pair,
    split_players,
    without_contacts,
)

_LIST_MARK = re.compile(
    r"(?i)(?:(?:team )?[#(]?([0-9]{1,5}) ?(?:[.):]+ ?|[-–—] )|#([0-9]{1,5}) |[-–*•·] |•(?=.))(?![0-9])"
)
_NAME_FIRST = re.compile(r"(.+?)(?:: | [-–—] )(.+)")
_BRACKETS_LAST = re.compile(r"(.+?) ?\(([^()]+)\)")
_DASH_LAST = re.compile(r"(.+) [-–—] (.+)")
_COMMA_LAST = re.compile(r"(.+), (.+)")
_LONGEST = 1000  # a longer line is left whole, and refused for its length


def without_list_mark(line: str) -> list[str]:
    """The line's number, or a bullet, or nothing; and the rest of it."""
    mark = _LIST_MARK.match(line)
    return [mark[1] or mark[2] or "•", line[mark.end() :].strip()] if mark else ["", line]


def without_markers(line: str) -> tuple[str, dict[str, str]]:
    """The line without its contacts and the markers that end it, and those by the key of their column."""
    line, found = without_contacts(line)
    for pattern in (_BRACKETS_LAST, _DASH_LAST, _COMMA_LAST) * 2:
        match = pattern.fullmatch(line) if len(line) < _LONGEST else None
        if not match or (pattern is _COMMA_LAST and not is_pair(match[1])):
            continue
        if markers.NOT_COMING.holds(match[2]):
            line, found["status"] = match.groups()
        elif markers.PAYING.starts(match[2]):
            line, found["paid"] = match.groups()
    return line, found


def parts_of_line(line: str) -> dict[str, str]:
    """The team, its players, its club and the rest, by the key of their column."""
    line, found = without_markers(line)
    parts = {"players": line}
    if len(line) >= _LONGEST:
        return found | parts
    if (match := _BRACKETS_LAST.fullmatch(line)) and (is_pair(match[1]) or is_plain_pair(match[2])):
        keys = ("team", "players") if is_plain_pair(match[2]) else ("players", "club")
        parts = dict(zip(keys, match.groups(), strict=True))
    if "team" not in parts and (match := _NAME_FIRST.fullmatch(parts["players"])):
        if is_plain_pair(match[2]) or ": " in line:
            parts |= {"team": match[1], "players": match[2]}
        elif is_pair(match[1]):
            parts |= {"players": match[1], "club": match[2]}
    return found | parts


def parts_of_single(line: str) -> dict[str, str]:
    """The same for a line that names one player: `Ann Lee (Flint) - paid`."""
    line, found = without_markers(line)
    match = (_BRACKETS_LAST.fullmatch(line) or _DASH_LAST.fullmatch(line)) if len(line) < _LONGEST else None
    if match and not (match.re is _DASH_LAST and is_plain_pair(line)):
        return found | {"player": match[1], "club": match[2]}
    return found | {"player": line}


def line_faults(parts: dict[str, str]) -> list[str]:
    """A line has no headings to say what its parts are, so each must be written like a name."""
    players, club = parts.get("player") or parts.get("players", ""), parts.get("club", "")
    has_capitals = not players.islower()
    faults = [
        f"{quoted(name)} is not written like a name. Take off any remark, or skip the row."
        for name in split_players(players)
        if (has_capitals and _ends_small(name)) or _ends_in_a_marker(name)
    ]
    marked = markers.NO_NAME.holds(club) or markers.NOT_COMING.within(club)
    marked = marked or markers.STATUS_OUT.starts(club) or markers.says_paid(club)
    if marked or has_signs(club) or (has_capitals and club[:1].islower()):
        faults.append(
            f"{quoted(club)} may be a club or a remark. Players see clubs, so clear it or skip the row."
        )
    return faults


def _ends_in_a_marker(name: str) -> bool:
    words = name.split()
    ends = [" ".join(words[-count:]) for count in (1, 2) if len(words) > 2]
    return any(markers.NOT_COMING.holds(end) or markers.PAYING.holds(end) for end in ends)


def _ends_small(name: str) -> bool:
    *before, last = name.split()
    return last.islower() and not SUFFIX.match(last) and (len(before) > 1 or name.islower())
