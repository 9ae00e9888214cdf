"""Which column of a sign-up list is which: from its headings, or from its cells if it has none."""

import re
from collections.abc import Callable, Collection

from tournament.base import limits
from tournament.files.grids.cells import Row, counting_number, mostly
from tournament.files.grids.headings import Layout, words_of
from tournament.files.rosters import markers
from tournament.files.rosters.players import is_full_name, is_pair, is_plain_pair

MEANINGS = {
    "number": "Team number",
    "listed_as": "Place in the list (the team number, if free)",
    "team": "Team name",
    "player_1": "Player 1 (or the row's only player)",
    "player_2": "Player 2",
    "players": "Both players in one cell",
    "line": "A whole team, as in “Aces: Ann & Bo (Flint)”",
    "in_turn": "One player, whose partner is on the next row",
    "first_1": "Player 1, first name",
    "last_1": "Player 1, last name",
    "first_2": "Player 2, first name",
    "last_2": "Player 2, last name",
    "club": "Club or city",
    "phone": "Phone",
    "email": "Email",
    "phone_1": "Player 1's own phone",
    "email_1": "Player 1's own email",
    "phone_2": "Player 2's own phone",
    "email_2": "Player 2's own email",
    "stays": "Cannot move tables",
    "paid": "Paid",
    "order": "Order that partners share",
    "status": "Attending or canceled",
    "cancelled": "Canceled (yes leaves the row out)",
}
SINGLE_MEANINGS = {
    "number": "Player number",
    "listed_as": "Place in the list (the player number, if free)",
    "player": "Player",
    "first_1": "First name",
    "last_1": "Last name",
    **{key: MEANINGS[key] for key in ("club", "phone", "email", "stays", "paid", "status", "cancelled")},
}
_FIRST_PLAYER_KEYS = frozenset({"player_1", "first_1", "last_1", "in_turn"})
PLAYER_KEYS = _FIRST_PLAYER_KEYS | {"player_2", "first_2", "last_2", "players", "line", "player"}
NAME_KEYS = PLAYER_KEYS | {"team"}
OWN_CONTACTS = {
    "phone_1": "phone",
    "email_1": "email",
    "phone_2": "",
    "email_2": "",
}  # and what each is in a mixer
_FIRST_IS_READ = frozenset(
    {"club", "phone", "email", "status", "cancelled", *OWN_CONTACTS}
)  # if there are several

_FILLER = re.compile(r"\b(?:what|who|is|are|your|the|please|enter|of|full|optional|required|if any)\b")
_WHO = "(?:player|partner|member|teammate|teammember|name|p)"
_ONE = f"(?:{_WHO}(?:number)?(?:1|one|a)|(?:first|1st)(?:player|partner)|(?:team)?captain)"
_TWO = f"(?:{_WHO}(?:number)?(?:2|two|b)|(?:second|2nd)(?:player|partner)|partner|teammate)"
_FIRST, _LAST = "(?:first(?:name)?|givenname|forename)", "(?:last(?:name)?|surname|familyname)"
_PERSON = "(?:player|attendee|participant|guest)"
_PHONE, _EMAIL = "(?:(?:cell|mobile|tele)?phone|cell|mobile|tel)(?:number|no|1)?", "email(?:address|1)?"
_PATTERNS = {
    "number": "(?:team)?(?:number|no|nr|num)|teamid",
    "team": "teams?(?:names?)?|nameteam",
    "players": "(?:team|both)?(?:players|members)(?:names?)?|playernames|names(?:players)?|partners|pair",
    "player_1": f"(?:name)?{_ONE}(?:name)?",
    "player_2": f"(?:name)?{_TWO}(?:name)?",
    "first_1": f"(?:{_ONE}|{_PERSON}|a|1)?{_FIRST}|{_FIRST}(?:a|1|{_ONE})",
    "last_1": f"(?:{_ONE}|{_PERSON}|a|1)?{_LAST}|{_LAST}(?:a|1|{_ONE})",
    "first_2": f"(?:{_TWO}|b|2){_FIRST}|{_FIRST}(?:b|2|{_TWO})",
    "last_2": f"(?:{_TWO}|b|2){_LAST}|{_LAST}(?:b|2|{_TWO})",
    "person": f"{_PERSON}(?:name)?",
    "name": "name",
    "club": "(?:home|card|whist|team)?(?:club|city|town|chapter)(?:name|state|orcity|orclub|city)?"
    "|(?:which)?(?:city|club|town)(?:youfrom|doyou.*)|whereyoufrom|from",
    "phone": f"(?:{_PERSON}s?|contact|best|home)?{_PHONE}",
    "email": f"(?:{_PERSON}s?|contact)?{_EMAIL}",
    "phone_1": f"{_ONE}s?{_PHONE}|{_PHONE}{_ONE}",
    "email_1": f"{_ONE}s?{_EMAIL}|{_EMAIL}{_ONE}",
    "phone_2": f"{_TWO}s?{_PHONE}|{_PHONE}{_TWO}",
    "email_2": f"{_TWO}s?{_EMAIL}|{_EMAIL}{_TWO}",
    "stays": "stays|stationary|(?:cannot|cant)move(?:tables)?",
    "paid": "(?:fee|entry|has)?paid|paymentstatus",
    "order": "(?:order|booking|confirmation|transaction)(?:number|no|id|ref|reference|code)?",
    "status": "(?:attendee|order|ticket|registration|rsvp)?status|rsvp"
    "|(?:will)?(?:you)?(?:be|still)?(?:attend(?:ing)?|coming)",
    "cancelled": "cancell?ed|refunded|withdrawn|wait(?:ing)?list(?:ed)?",
}
_HEADING_WORDS = re.compile(r"\b(?:names?|players?|partners?|person|one|two|first|second|captain)\b")


def heading_meaning(heading: str) -> str | None:
    words = _FILLER.sub("", words_of(re.sub(r"(?<=.)\(.*\)", "", heading))).replace(" ", "")
    return next((key for key, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)


def _names_somebody(keys: Collection[str]) -> bool:
    return any(key in NAME_KEYS or key in ("name", "person") for key in keys)


LAYOUT = Layout(
    name="teams",
    meaning=heading_meaning,
    is_enough=_names_somebody,
    example="team, player_1, player_2, club",
    most_rows=limits.ROSTER_ROWS,
)


def two_rows_as_one(heading: Row, under: Row) -> Row | None:
    """`Player 1` over `First` and `Last` as `Player 1 First` and `Player 1 Last`. None if `under` is a team."""
    spans = any(cell and not heading.cell(at) for at, cell in enumerate(under.cells))
    if not spans or len(under.filled) < 2 or not all(heading_meaning(cell[:200]) for cell in under.filled):
        return None
    cells, over = [], ""
    for at in range(max(len(heading.cells), len(under.cells))):
        over = heading.cell(at) or (over if under.cell(at) else "")
        cells.append(f"{over} {under.cell(at)}".strip())
    return Row(heading.number, cells)


def columns_by_heading(heading: Row, body: list[Row]) -> list[str]:
    """A key of MEANINGS, or "", for each column. A bare `Name` is settled by the columns beside it."""
    keys = [heading_meaning(cell[:200]) or "" for cell in heading.cells]
    clubs = [at for at, key in enumerate(keys) if key == "club"]
    for at in sorted(clubs, key=lambda at: "club" not in heading.cells[at].casefold())[1:]:
        keys[at] = ""
    for at, key in enumerate(keys):
        if key in _FIRST_IS_READ and key in keys[:at]:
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
    if "player_2" not in keys and _most_cells(is_plain_pair, cells):
        return "players"
    alone = key == "name" and not {"team", "order", "player_2", "person"} & set(keys)
    return "" if alone else "team" if key == "name" and "person" in keys else "player_1"


def columns_by_cells(rows: list[Row], *, marked: bool) -> tuple[list[str], bool]:
    """The best guess for a list with no headings, and whether it is the only sensible reading.

    In a `marked` list the first column holds the lines' numbers or bullets.
    """
    columns = [[row.cell(at) for row in rows] for at in range(max(len(row.cells) for row in rows))]
    keys = [""] * len(columns)
    used = [at for at, cells in enumerate(columns) if any(cells) or (marked and at == 0)]
    if marked or all(counting_number(cell) for cell in columns[used[0]]):
        keys[used.pop(0)] = "listed_as"
    for key, test in _TELLING_CELLS.items():
        found = [at for at in used if _most_cells(test, columns[at])]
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


_TELLING_CELLS: dict[str, Callable[[str], object]] = {
    "email": re.compile(r"\S+@\S+").fullmatch,
    "phone": re.compile(r"[-+(). 0-9]{7,}").fullmatch,
    "paid": markers.PAYING.starts,
    "status": markers.NOT_COMING.holds,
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


def has_a_row_each(keys: Collection[str]) -> bool:
    """Whether a row is one person, as in a ticket site's report."""
    players = PLAYER_KEYS.intersection(keys)
    return bool(players) and players <= _FIRST_PLAYER_KEYS


def may_hold_players(columns: list[list[str]]) -> bool:
    """Whether these unknown columns have the shape of two players: one of pairs, or two of names."""
    of_names = [
        cells
        for cells in columns
        if _most_cells(lambda cell: cell[0].isupper() and not re.search(r"[\d@]", cell), cells)
        and len(set(cells) - {""}) * 2 > len(cells)
    ]
    return len(of_names) > 1 or any(_most_cells(is_plain_pair, cells) for cells in of_names)


def columns_problem(keys: list[str], *, singles: bool = False) -> str:
    """Why these columns cannot be read as teams, or as single players; or nothing."""
    for key, meaning in (SINGLE_MEANINGS if singles else MEANINGS).items():
        if keys.count(key) > 1:
            return f"Two columns are both “{meaning}”."
    if singles and not {"player", "first_1", "last_1"} & set(keys):
        return "No column is known to hold the player's name."
    if not NAME_KEYS & set(keys):
        return "No column is known to hold the players or the team's name."
    ways = [key for key in ("line", "players", "in_turn", "player_1", "first_1") if key in keys]
    if len(ways) > 1 and {"line", "in_turn"} & set(ways):
        return f"“{MEANINGS[ways[0]]}” and “{MEANINGS[ways[1]]}” both give the players. Keep one."
    return ""
