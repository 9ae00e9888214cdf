"""Reading a sign-up list as teams. Every row ends as a team, a fault to mend, or a row left out and why."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from tournament.base.errors import Unreadable
from tournament.base.text import one_line
from tournament.files.grids.cells import Row, counting_number, plain_number, quoted
from tournament.files.grids.headings import Record
from tournament.files.rosters.absentees import Absentees
from tournament.files.rosters.columns import LAYOUT, MEANINGS, NAME_KEYS
from tournament.files.rosters.players import is_pair, split_players
from tournament.files.rosters.remarks import GONE, is_nobody, without_contacts
from tournament.files.rosters.rows import LeftOut, RosterRow
from tournament.files.rosters.signup_lists import SignupList, is_foot, read_list
from tournament.subjects.teams.signups import Signup

_OUR_HEADINGS = ["number", "team", "player_1", "player_2", "club"]
_YES = re.compile(r"(?i)y|yes|true|x|1|[✓✔☑]\ufe0f?")
_HOW_PAID = r"(?:cash(?: ?app)?|check|cheque|card|venmo|zelle|paypal)"
_PAID = re.compile(
    rf"(?i)(?:paid(?: in full)?|pd)(?: (?:by |in |via |with )?{_HOW_PAID})?|{_HOW_PAID}|completed?"
)
_NO = re.compile(r"(?i)|n|no|false|\$?0(?:[.,]00)?|[-–—]|n/a|unpaid|not paid|not yet|due|owes|pending")


@dataclass(frozen=True)
class Roster:
    rows: list[RosterRow]
    left_out: list[LeftOut]
    ignored: list[str]
    notes: list[str]


def read_roster(data: bytes) -> Roster:
    """Reads a sign-up list for a caller that cannot ask which column is which."""
    listed = read_list(data)
    if listed.question:
        raise Unreadable(
            f"{listed.question} Head the columns like this: {LAYOUT.example}. "
            "Or import the file on the Teams page, which asks."
        )
    return roster_of(listed)


def roster_of(listed: SignupList) -> Roster:
    table = listed.table
    left_out = [
        LeftOut(row.number, _written(row.filled), "Above the list")
        for row in listed.grid.rows
        if row.number < listed.top
    ]
    absentees = Absentees(table)
    # An export must read back as the very same names, whatever they look like.
    is_export = table.heading is not None and table.heading.cells[:5] == _OUR_HEADINGS
    rows: list[tuple[Record, RosterRow]] = []
    notes = [note for note in (listed.note, "" if listed.has_headings else _how_read(listed)) if note]
    for row, record in zip(table.body, table.records(), strict=True):
        read = Row(row.number, list(record.values.values()))
        if why := absentees.why_left_out(row, record, notes):
            left_out.append(LeftOut(row.number, _written(row.filled), why))
        elif _is_yes(record, "cancelled", notes):
            left_out.append(LeftOut(row.number, _written(row.filled), "Marked as canceled"))
        elif not read.filled or is_foot(read):
            left_out.append(LeftOut(row.number, _written(row.filled), "A count or a remark"))
        elif len(read.filled) == 1 and counting_number(record["number"] or record["listed_as"]):
            left_out.append(LeftOut(row.number, _written(row.filled), "A number and no team"))
        else:
            signup = (_as_exported if is_export else _as_meant)(record, notes)
            place = counting_number(record["listed_as"])
            rows.append(
                (record, RosterRow(row.number, signup, _written(row.filled), tuple(record.faults), place))
            )
    teams = _partners_joined(rows, left_out) if _has_a_row_each(listed.keys) else [row for _, row in rows]
    if not listed.has_headings and _stands_apart(teams, {row.number for row in table.body}):
        notes.append(
            f"Row {teams[0].row}: {quoted(teams[0].written)} is taken as a team, though it stands apart like a title."
        )
    if sum(bool(row.signup.players) for row in teams) * 2 >= len(teams):
        notes += [
            f"Row {row.row}: {quoted(row.signup.name)} is taken as a team, though it names no players."
            for row in teams
            if row.signup.name and not row.signup.players and not row.misgivings
        ]
    return Roster(teams, sorted(left_out, key=lambda left: left.row), table.ignored, notes)


def _stands_apart(teams: list[RosterRow], filled: set[int]) -> bool:
    """Whether the first team has an empty row under it, and the next has none."""
    if len(teams) < 3 or teams[0].misgivings:
        return False
    return teams[0].row + 1 not in filled and teams[1].row + 1 in filled


def _written(cells: list[str]) -> str:
    text = one_line(" · ".join(cells)[:400])
    return text if len(text) <= 200 else text[:199] + "…"


def _how_read(listed: SignupList) -> str:
    table = listed.table
    used = [
        key
        for key, at in table.columns.items()
        if any(row.cell(at) for row in table.body if not is_foot(row))
    ]
    meanings = (MEANINGS[key].partition(" (")[0].lower() for key in used if key != "listed_as")
    return f"The list has no headings. It is read as: {'; '.join(meanings)}."


def _as_exported(record: Record, notes: list[str]) -> Signup:
    signup = _signup(record, notes)
    notes += [f"Row {record.row}: {quoted(name)} is taken as a player's name." for name in _nobodies(signup)]
    return signup


def _nobodies(signup: Signup) -> list[str]:
    return [name for name in (signup.player_1, signup.player_2) if is_nobody(name)]


def _as_meant(record: Record, notes: list[str]) -> Signup:
    """Players see names and clubs, so no phone number or email address stays in one."""
    for key in [key for key in record.values if key in NAME_KEYS or key == "club"]:
        text, contacts = without_contacts(record.values[key])
        if re.search(rf"(?i)\((?:{GONE})\)", text):
            record.faults.append(f"{quoted(text)} may not be coming. Skip the row, or take the remark off.")
        if contacts:
            record.values[key] = text
            record.values.update({kind: record[kind] or contact for kind, contact in contacts.items()})
            moved = " and ".join(map(quoted, contacts.values()))
            notes.append(f"Row {record.row}: {moved} is taken out of the names, which players see.")
    signup = _signup(record, notes)
    record.faults.extend(
        f"{quoted(name)} does not look like a player's name. Give the name." for name in _nobodies(signup)
    )
    return signup


def _signup(record: Record, notes: list[str]) -> Signup:
    players = [
        record[f"player_{n}"] or f"{record[f'first_{n}']} {record[f'last_{n}']}".strip() for n in (1, 2)
    ]
    together = record.values.get("players", "")
    if not together and not players[1] and is_pair(players[0]) and "," not in players[0]:
        together, players = players[0], ["", ""]
    if together and not any(players):
        players = [*split_players(together), "", "", ""]
        if players[2]:
            record.faults.append(f"{quoted(together)} reads as more than two players. Give only the two.")
    record.faults.extend(
        f"{quoted(record[key])} stands alone in a cell, so a comma has probably split a name. "
        "Put quotation marks around the whole name."
        for key in ("player_1", "player_2", "club", "phone")
        if re.fullmatch(r"[JS]r\.?|III?", record[key])
    )
    return Signup(
        number=record.number("number"),
        name=record["team"],
        player_1=players[0],
        player_2=players[1],
        club=record["club"],
        phone=record["phone"],
        email=record["email"],
        stays=_is_yes(record, "stays", notes),
        paid=bool(_PAID.fullmatch(record["paid"])) or _is_yes(record, "paid", notes),
    )


def _is_yes(record: Record, key: str, notes: list[str]) -> bool:
    """A sum or a remark may mean paid in part, so it counts as no, and is pointed out."""
    word = plain_number(record[key])
    if not _YES.fullmatch(word) and not _NO.fullmatch(word):
        notes.append(f"Row {record.row}: {key} is {quoted(record[key])}, not yes or no, and is taken as no.")
    return bool(_YES.fullmatch(word))


def _has_a_row_each(keys: list[str]) -> bool:
    """Whether a row is one person, as in a ticket site's report."""
    return bool({"player_1", "first_1", "last_1"} & set(keys)) and not {
        "player_2",
        "first_2",
        "last_2",
        "players",
    } & set(keys)


def _partners_joined(rows: list[tuple[Record, RosterRow]], left_out: list[LeftOut]) -> list[RosterRow]:
    """Partners are the two on one order or under one number; failing that, they share a team's name."""
    names = defaultdict(list)
    for record, _ in rows:
        names[_ticket(record)].append(record["team"].casefold())
    groups: dict[object, list[RosterRow]] = {}
    for record, row in rows:
        ticket = _ticket(record)
        of_two = ticket and len(names[ticket]) == 2 and len(set(names[ticket]) - {""}) < 2
        shared = record["team"].casefold() if record["team"] and not of_two else ticket
        group = groups.setdefault(shared if shared and not row.signup.player_2 else (row.row,), [])
        twin = next((other for other in group[:4] if other.signup.player_1 == row.signup.player_1), None)
        if twin and len(group) > 1:
            left_out.append(LeftOut(row.row, row.written, f"Repeats row {twin.row}"))
        else:
            group.append(row)
    teams = []
    for group in groups.values():
        doubt = f"{len(group)} people share this order or team. Check who plays with whom."
        teams += [
            _joined(group[at : at + 2], doubt if len(group) > 2 else "") for at in range(0, len(group), 2)
        ]
    return sorted(teams, key=lambda row: row.row)


def _ticket(record: Record) -> tuple[str, str] | None:
    return next(((key, plain_number(record[key])) for key in ("order", "number") if record[key]), None)


def _joined(partners: list[RosterRow], doubt: str) -> RosterRow:
    first, last = partners[0], partners[-1]
    one, two = first.signup, last.signup
    misgivings = [*first.misgivings, *([doubt] if doubt else [])]
    if first is last:
        return replace(first, misgivings=tuple(misgivings))
    misgivings += [f"In the partner's row {last.row}: {fault}" for fault in last.misgivings]
    if one.player_1 and one.player_1 == two.player_1:
        misgivings.append(f"Row {last.row} has the same person. Give the partner's name.")
    signup = replace(
        one,
        number=one.number if two.number in (None, one.number) else None,
        name=one.name or two.name,
        player_2=two.player_1,
        club=one.club or two.club,
        phone=one.phone or two.phone,
        email=one.email or two.email,
        stays=one.stays or two.stays,
        paid=one.paid and two.paid,
    )
    return RosterRow(first.row, signup, f"{first.written} / {last.written}", tuple(misgivings))
