"""A sign-up list for an event that people enter alone: which column holds the player."""

from dataclasses import replace

from tournament.base.errors import Refused
from tournament.files.grids.cells import Row, mostly, quoted
from tournament.files.rosters.columns import (
    NAME_KEYS,
    OWN_CONTACTS,
    columns_by_heading,
    columns_problem,
    heading_meaning,
)
from tournament.files.rosters.lines import without_markers
from tournament.files.rosters.players import is_full_name, is_plain_pair, may_be_one_name
from tournament.files.rosters.signup_lists import SignupList, read_list, without_headings

ONE_A_ROW = "In this event people enter alone, so give each player a row of their own."
_WHOLE_NAME = ("player_1", "person", "players", "name")  # the headings that may hold it, the surest first
_PARTNER = ("player_2", "first_2", "last_2")
_MOST_TITLES = 3


def read_players(data: bytes) -> SignupList:
    listed = read_list(data)
    above = [row for row in listed.grid.rows if row.number < listed.top]
    heading = listed.table.heading
    if (
        heading and len(heading.filled) == 1 and len(above) > _MOST_TITLES
    ):  # “Guest”, far down a list of names
        listed, heading = replace(without_headings(listed.grid), note=listed.note), None
    listed = replace(listed, singles=True, question="", is_ambiguous=False)
    # A person types a space after a comma, and a program that parts columns does not.
    listed = _by_heading(listed, heading) if heading else _by_cells(listed, b", " in data.replace(b"\0", b""))
    names = [without_markers(record["player"])[0] for record in listed.table.records() if record["player"]]
    if mostly(map(is_plain_pair, names)) and not any(map(may_be_one_name, names)):
        example = quoted(next(filter(is_plain_pair, names)))
        raise Refused(f"This is a list of pairs, such as {example}. {ONE_A_ROW}")
    return listed


def _by_heading(listed: SignupList, heading: Row) -> SignupList:
    said = [heading_meaning(cell[:200]) for cell in heading.cells]
    keys = columns_by_heading(heading, listed.table.body)
    keys = ["" if key in NAME_KEYS - {"first_1", "last_1", *_PARTNER} else key for key in keys]
    keys = ["" if OWN_CONTACTS.get(key) in keys else OWN_CONTACTS.get(key, key) for key in keys]
    whole = [at for key in _WHOLE_NAME for at, meaning in enumerate(said) if meaning == key]
    if whole and "first_1" not in keys:
        keys[whole[0]] = "first_1" if "last_1" in keys and said[whole[0]] == "name" else "player"
    if "player" in keys:
        keys = ["" if key in ("first_1", "last_1") else key for key in keys]
    listed = replace(listed, keys=keys, question=columns_problem(keys, singles=True))
    partners = [at for at, key in enumerate(keys) if key in _PARTNER]
    if partners and mostly(row.cell(partners[0]) for row in listed.table.body):
        question = f"The column {quoted(heading.cells[partners[0]])} names a second player. {ONE_A_ROW}"
        return replace(listed, question=question, is_ambiguous=True)
    return listed


def _by_cells(listed: SignupList, is_typed: bool) -> SignupList:
    rows = listed.table.body
    keys = ["" if key in NAME_KEYS or key == "club" else key for key in listed.keys]
    free = [at for at, key in enumerate(keys) if not key and mostly(row.cell(at) for row in rows)]
    if len(keys) == 1 + ("listed_as" in keys) or not free:
        free = [len(keys) - 1]
    keys[free[0]] = "player"
    if len(free) == 1:
        return replace(listed, keys=keys)
    one, two = ([row.cell(at) for row in rows if row.cell(at)] for at in free[:2])
    are_halves = not mostly(map(is_full_name, one))
    if (
        are_halves
        and len(free) == 2
        and is_typed
        and listed.grid.separator == ","
        and len(set(two)) * 2 > len(two)
    ):
        return listed.as_lines()
    if are_halves:
        keys[free[0]], keys[free[1]] = "first_1", "last_1"
    question = f"Row {rows[0].number} has no known headings to tell which column is which."
    if not are_halves and mostly(map(is_full_name, two)):
        question = (
            f"Row {rows[0].number}, {quoted(', '.join(rows[0].filled))}, may name two players. {ONE_A_ROW}"
        )
    return replace(listed, keys=keys, question=question, is_ambiguous=True)
