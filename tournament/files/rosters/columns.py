"""Which column of a sign-up list is which: from its headings, or from its cells if it has none."""

import re
from collections.abc import Callable, Collection

from tournament.base import limits
from tournament.files.grids.cells import Row, counting_number, mostly
from tournament.files.grids.headings import Layout, words_of
from tournament.files.rosters.players import is_full_name, is_pair
from tournament.files.rosters.remarks import GONE, PAID

MEANINGS = {
    "number": "Team number",
    "listed_as": "Place in the list (the team number, if free)",
    "team": "Team name",
    "player_1": "Player 1 (or the row's only player)",
    "player_2": "Player 2",
    "players": "Both players in one cell",
    "first_1": "Player 1, first name",
    "last_1": "Player 1, last name",
    "first_2": "Player 2, first name",
    "last_2": "Player 2, last name",
    "club": "Club or city",
    "phone": "Phone",
    "email": "Email",
    "stays": "Cannot move tables",
    "paid": "Paid",
    "order": "Order that partners share",
    "status": "Attending or canceled",
    "cancelled": "Canceled (yes leaves the row out)",
}
NAME_KEYS = frozenset({"team", "player_1", "player_2", "players", "first_1", "last_1", "first_2", "last_2"})
ONE_OF_MANY = frozenset(
    {"club", "phone", "email", "status", "cancelled"}
)  # of several such columns, the first is read

_FILLER = re.compile(r"\b(?:what|who|is|are|your|the|please|enter|of|full|optional|required|if any)\b")
_WHO = "(?:player|partner|member|teammate|teammember|name|p)"
_ONE = f"(?:{_WHO}(?:number)?(?:1|one|a)|(?:first|1st)(?:player|partner)|(?:team)?captain)"
_TWO = f"(?:{_WHO}(?:number)?(?:2|two|b)|(?:second|2nd)(?:player|partner)|partner|teammate)"
_FIRST, _LAST = "(?:first(?:name)?|givenname|forename)", "(?:last(?:name)?|surname|familyname)"
_PERSON = "(?:player|attendee|participant|guest)"
_PATTERNS = {
    "number": "(?:team)?(?:number|no|nr|num)|teamid",
    "team": "teams?(?:names?)?|nameteam",
    "players": "(?:team|both)?(?:players|members)(?:names?)?|playernames|names(?:players)?|partners|pair",
    "player_1": f"(?:name)?{_ONE}(?:name)?",
    "player_2": f"(?:name)?{_TWO}(?:name)?",
    "first_1": f"(?:{_ONE}|{_PERSON})?{_FIRST}|{_FIRST}(?:1|{_ONE})",
    "last_1": f"(?:{_ONE}|{_PERSON})?{_LAST}|{_LAST}(?:1|{_ONE})",
    "first_2": f"{_TWO}{_FIRST}|{_FIRST}(?:2|{_TWO})",
    "last_2": f"{_TWO}{_LAST}|{_LAST}(?:2|{_TWO})",
    "person": f"{_PERSON}(?:name)?",
    "name": "name",
    "club": "(?:home|card|whist|team)?(?:club|city|town|chapter)(?:name|state|orcity|orclub|city)?"
    "|(?:which)?(?:city|club|town)(?:youfrom|doyou.*)|whereyoufrom|from",
    "phone": f"(?:{_ONE}|contact|best|home)?(?:(?:cell|mobile|tele)?phone|cell|mobile|tel)(?:number|no|1)?",
    "email": f"(?:{_ONE}|contact)?email(?:address|1)?",
    "stays": "stays|stationary|(?:cannot|cant)move(?:tables)?",
    "paid": "(?:fee|entry|has)?paid|paymentstatus",
    "order": "(?:order|booking|confirmation|transaction)(?:number|no|id|ref|reference|code)?",
    "status": "(?:attendee|order|ticket|registration|rsvp)?status|rsvp"
    "|(?:will)?(?:you)?(?:be|still)?(?:attend(?:ing)?|coming)",
    "cancelled": "cancell?ed|refunded|withdrawn|wait(?:ing)?list(?:ed)?",
}
_HEADING_WORDS = re.compile(r"\b(?:names?|players?|partners?|person|one|two|first|second|captain)\b")


def _meaning(heading: str) -> str | None:
    words = _FILLER.sub("", words_of(re.sub(r"(?<=.)\(.*\)", "", heading))).replace(" ", "")
    return next((key for key, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)


def _names_somebody(keys: Collection[str]) -> bool:
    return any(key in NAME_KEYS or key in ("name", "person") for key in keys)


LAYOUT = Layout(
    name="teams",
    meaning=_meaning,
    is_enough=_names_somebody,
    example="team, player_1, player_2, club",
    most_rows=limits.ROSTER_ROWS,
)


def two_rows_as_one(heading: Row, under: Row) -> Row | None:
    """`Player 1` over `First` and `Last` as `Player 1 First` and `Player 1 Last`. None if `under` is a team."""
    spans = any(cell and not heading.cell(at) for at, cell in enumerate(under.cells))
    if not spans or len(under.filled) < 2 or not all(_meaning(cell[:200]) for cell in under.filled):
        return None
    cells, over = [], ""
    for at in range(max(len(heading.cells), len(under.cells))):
        over = heading.cell(at) or (over if under.cell(at) else "")
        cells.append(f"{over} {under.cell(at)}".strip())
    return Row(heading.number, cells)


def columns_by_heading(heading: Row, body: list[Row]) -> list[str]:
    """A key of MEANINGS, or "", for each column. A bare `Name` is settled by the columns beside it."""
    keys = [_meaning(cell[:200]) or "" for cell in heading.cells]
    clubs = [at for at, key in enumerate(keys) if key == "club"]
    for at in sorted(clubs, key=lambda at: "club" not in heading.cells[at].casefold())[1:]:
        keys[at] = ""
    for at, key in enumerate(keys):
        if key in ONE_OF_MANY and key in keys[:at]:
            keys[at] = ""
        elif key in ("name", "person"):
            keys[at] = _settle(key, keys, [row.cell(at) for row in body])
        elif key == "team" and keys.count("team") > 1 and "number" not in keys:
            keys[at] = "number" if _most_cells(counting_number, [row.cell(at) for row in body]) else key
    return keys


def _settle(key: str, keys: list[str], cells: list[str]) -> str:
    if "player_1" in keys or "first_1" in keys or "players" in keys:
        if key == "name" and "team" not in keys and ("player_2" in keys or "players" in keys):
            return "team"
        return "player_2" if key == "person" and not {"player_2", "first_2", "players"} & set(keys) else ""
    if "player_2" not in keys and _most_cells(is_pair, cells):
        return "players"
    alone = key == "name" and not {"team", "order", "player_2", "person"} & set(keys)
    return "" if alone else "team" if key == "name" and "person" in keys else "player_1"


def columns_by_cells(rows: list[Row]) -> tuple[list[str], bool]:
    """The best guess for a list with no headings, and whether it is the only sensible reading."""
    columns = [[row.cell(at) for row in rows] for at in range(max(len(row.cells) for row in rows))]
    keys = [""] * len(columns)
    used = [at for at, cells in enumerate(columns) if any(cells)]
    if all(counting_number(cell) for cell in columns[used[0]]):
        keys[used.pop(0)] = "listed_as"
    for key, pattern in _TELLING_CELLS.items():
        found = [at for at in used if _most_cells(re.compile(pattern).fullmatch, columns[at])]
        used = [at for at in used if at not in found]
        for at in found[:1]:
            keys[at] = key
    pairs = [_most_cells(is_pair, columns[at]) for at in used]
    people = [all(is_full_name(cell) for cell in columns[at] if cell) for at in used]
    readings = [
        reading
        for reading in _READINGS
        if len(reading) == len(used)
        and all(
            pair if key == "players" else person if key.startswith("player_") else not pair
            for key, pair, person in zip(reading, pairs, people, strict=True)
        )
    ]
    for at, key in zip(used, readings[0] if readings else (), strict=False):
        keys[at] = key
    return keys, len(readings) == 1 and not _may_be_headings(rows[0])


_TELLING_CELLS = {
    "email": r"\S+@\S+",
    "phone": r"[-+(). 0-9]{7,}",
    "paid": f"(?i){PAID}",
    "status": f"(?i){GONE}",
}
_READINGS = (
    ("team",),
    ("players",),
    ("player_1", "player_2"),
    ("team", "players"),
    ("players", "club"),
    ("team", "player_1", "player_2"),
    ("player_1", "player_2", "club"),
    ("team", "players", "club"),
    ("team", "player_1", "player_2", "club"),
)


def _may_be_headings(row: Row) -> bool:
    """Headings in words that we lack must not become a team: `Spieler Eins` and `Spieler Zwei`."""
    starts = [words.split()[0] for cell in row.filled if " " in (words := words_of(cell)) and "@" not in cell]
    return len(set(starts)) < len(starts) or any(_HEADING_WORDS.search(words_of(cell)) for cell in row.filled)


def _most_cells(test: Callable[[str], object], cells: list[str]) -> bool:
    return mostly(test(cell) for cell in cells if cell)


def columns_problem(keys: list[str]) -> str:
    """Why these columns cannot be read as teams, or nothing."""
    for key, meaning in MEANINGS.items():
        if keys.count(key) > 1:
            return f"Two columns are both “{meaning}”."
    if not NAME_KEYS & set(keys):
        return "No column is known to hold the players or the team's name."
    return ""
