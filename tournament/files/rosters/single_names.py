"""The one player of a row, in an event that people enter alone."""

import re
from collections.abc import Iterable

from tournament.files.grids.cells import mostly, quoted
from tournament.files.grids.headings import Record
from tournament.files.rosters.players import SUFFIX, is_pair, may_be_one_name, split_players
from tournament.files.rosters.single_lists import ONE_A_ROW


def settle_names(records: Iterable[Record], notes: list[str]) -> None:
    """Turns `Hall, Marcus` around where the list has that habit, and holds up a row that may be two people."""
    records = list(records)
    turned = [record["player"] for record in records if may_be_one_name(record["player"])]
    last_first = mostly(_first_name_first(record["player"]) for record in records) and turned
    if last_first:
        notes.append(
            f"The last names come first, so {quoted(turned[0])} is read as {quoted(_first_name_first(turned[0]))}."
        )
    for record in records:
        name = record["player"]
        other_way = _first_name_first(name)
        if other_way and last_first:
            record.values["player"] = other_way
        elif other_way:
            record.faults.append(
                f"{quoted(name)} may be two players, or one. If it is one, write {quoted(other_way)}."
            )
        elif is_pair(record.values.get("player", "")) or len(split_players(name)) > 2:
            record.faults.append(f"{quoted(name)} reads as more than one player. {ONE_A_ROW}")
        if partner := record["player_2"] or f"{record['first_2']} {record['last_2']}".strip():
            record.faults.append(f"It also names {quoted(partner)}, who is not added by it. {ONE_A_ROW}")


def _first_name_first(name: str) -> str:
    """`Hayes, Odell, Jr.` as `Odell Hayes, Jr.`; nothing for a name with no such comma."""
    parts = split_players(name)
    if len(parts) != 2 or not re.match(rf"{re.escape(parts[0])} ?,", name) or not name.endswith(parts[1]):
        return ""
    last, first = parts
    suffix = re.search(rf",? {SUFFIX.pattern}$", first, re.IGNORECASE)
    return f"{first[: suffix.start()]} {last}{suffix[0]}" if suffix else f"{first} {last}"
