"""Two players' names out of the ways in which people write a partnership on one line."""

import re

SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|esq|ph\.?d|m\.?d)\b\.?(?! (?!and |with )\w)", re.IGNORECASE)
_STRONG_JOINER = re.compile(r"(?i)\n| w/ ?|[/&+;|]| and | with ")
_WEAK_JOINERS = (re.compile(" [-–—] "), re.compile(rf",(?! ?{SUFFIX.pattern})", re.IGNORECASE))
_LIST_MARK = re.compile(
    r"(?i)(?:(?:team )?[#(]?([0-9]{1,5}) ?(?:[.):]+ ?|[-–—] )|#([0-9]{1,5}) |[-–*•·] |•(?=.))(?![0-9])"
)
_NAME_FIRST = re.compile(r"(.+?)(?:: | [-–—] )(.+)")
_BRACKETS_LAST = re.compile(r"(.+?) ?\(([^()]+)\)")


def split_players(text: str) -> list[str]:
    """The names in `Ann & Bo`, `Ann and Bo`, `Ann / Bo` or `Ann, Bo`. A `, Jr.` stays with its owner."""
    for joiner in (_STRONG_JOINER, *_WEAK_JOINERS):
        if joiner.search(text):
            return [name for part in joiner.split(text) if (name := part.strip(" ,"))]
    return [text] if text else []


def is_full_name(text: str) -> bool:
    return 2 <= len(text.split()) <= 5 and not re.search(r"[\d@&/:?]|\b(?:and|[Tt]he)\b", text)


def is_pair(text: str) -> bool:
    names = split_players(text)
    return len(names) == 2 and all(len(name) > 1 for name in names)


def _are_players(text: str) -> bool:
    """A pair, and not a place such as `Flint, MI`."""
    return is_pair(text) and (
        bool(_STRONG_JOINER.search(text)) or all(map(is_full_name, split_players(text)))
    )


def without_list_mark(line: str) -> tuple[str, str]:
    """The number that a list gives a line, if any, and the line without its number or bullet."""
    mark = _LIST_MARK.match(line)
    return (mark[1] or mark[2] or "", line[mark.end() :].strip()) if mark else ("", line)


def parts_of_line(line: str) -> dict[str, str]:
    """`Aces: Ann & Bo (Flint)` or `Aces (Ann & Bo)` as the team, its players and its club."""
    parts = {"players": line}
    if (match := _BRACKETS_LAST.fullmatch(line)) and (is_pair(match[1]) or _are_players(match[2])):
        keys = ("team", "players") if _are_players(match[2]) else ("players", "club")
        parts = dict(zip(keys, match.groups(), strict=True))
    if "team" not in parts and (match := _NAME_FIRST.fullmatch(parts["players"])):
        if _are_players(match[2]) or ": " in line:
            parts |= {"team": match[1], "players": match[2]}
        elif is_pair(match[1]):
            parts |= {"players": match[1], "club": match[2]}
    return parts
