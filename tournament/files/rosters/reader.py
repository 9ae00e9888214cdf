"""Reading a sign-up list as teams. Every row ends as a team, a fault to fix, or a row left out and why."""

from collections.abc import Collection
from dataclasses import dataclass

from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.base.text import one_line
from tournament.base.wording import Words
from tournament.files.grids.cells import Row, counting_number, mostly, plain_number, quoted
from tournament.files.grids.headings import Record
from tournament.files.rosters import markers
from tournament.files.rosters.columns import LAYOUT, NAME_KEYS, has_a_row_each
from tournament.files.rosters.left_out import reasons_to_leave_out
from tournament.files.rosters.lines import line_faults, parts_of_line, parts_of_single, without_markers
from tournament.files.rosters.oddities import with_oddities
from tournament.files.rosters.partners import joined_in_turn, partners_joined
from tournament.files.rosters.players import (
    garbled_fault,
    is_pair,
    may_be_one_name,
    name_fault,
    split_players,
    without_contacts,
)
from tournament.files.rosters.rows import LeftOut, RosterRow
from tournament.files.rosters.signup_lists import SignupList, read_list
from tournament.files.rosters.single_lists import read_players
from tournament.files.rosters.single_names import settle_names
from tournament.subjects.teams.signups import Signup

_OUR_HEADINGS = ["number", "team", "player_1", "player_2", "club"]
_OUR_SINGLE_HEADINGS = ["number", "player", "club", "phone", "email", "stays", "paid"]


@dataclass(frozen=True)
class Roster:
    rows: list[RosterRow]
    left_out: list[LeftOut]
    ignored: list[str]
    notes: list[str]


def read_signups(data: bytes, *, singles: bool) -> SignupList:
    return read_players(data) if singles else read_list(data)


def read_roster(data: bytes, *, singles: bool = False) -> Roster:
    """Reads a sign-up list for a caller that cannot ask which column is which."""
    listed = read_signups(data, singles=singles)
    if listed.question:
        example = "player, club" if singles else LAYOUT.example
        raise (Refused if listed.is_ambiguous else Unreadable)(
            f"{listed.question} Head the columns like this: {example}. "
            + Words(singles)("Or import the file on the Teams page, which asks.")
        )
    return roster_of(listed)


def roster_of(listed: SignupList, put_back: Collection[int] = ()) -> Roster:
    """`put_back` has the rows that the director wants read, whatever speaks against them."""
    table = listed.table
    records = {record.row: _with_parts(record, listed) for record in table.records()}
    notes = [listed.note] if listed.note else []
    reasons = reasons_to_leave_out(table, records, notes, singles=listed.singles)
    # An export must read back as the very same names, whatever they look like.
    ours = _OUR_SINGLE_HEADINGS if listed.singles else _OUR_HEADINGS
    is_export = table.heading is not None and table.heading.cells[: len(ours)] == ours
    left_out, read = [], []
    for row in listed.grid.rows:
        record = records.get(row.number)
        if record is None:
            if row.number != listed.top:
                why = "Above the list" if row.number < listed.top else "The headings again"
                left_out.append(LeftOut(row.number, _written(row), why))
        elif row.number not in put_back and (row.number in reasons or _is_yes(record, "cancelled", notes)):
            why = reasons.get(row.number, "Marked as canceled")
            left_out.append(LeftOut(row.number, _written(row), why, can_return=True))
        else:
            read.append((row, record))
    is_numbered = mostly(record["listed_as"] for _, record in read)
    has_commas = mostly(may_be_one_name(record["players"]) for _, record in read)
    if listed.singles and not is_export:
        settle_names((record for _, record in read), notes)
    rows = []
    for row, record in read:
        if is_numbered and not record["listed_as"]:
            fault = "It has no number or bullet, as the others have. If it is no team, skip it."
            record.faults.append(Words(listed.singles)(fault))
        elif not has_commas and may_be_one_name(record["players"]):
            record.faults.append(
                f"{quoted(record['players'])} may be two players, one, or no team. Say which."
            )
        signup = _signup(record, notes) if is_export else _checked_signup(record, notes)
        place = counting_number(record["listed_as"])
        rows.append((record, RosterRow(row.number, signup, _written(row), tuple(record.faults), place)))
    teams = [row for _, row in rows]
    if "in_turn" in listed.keys:
        teams = joined_in_turn(teams)
    elif has_a_row_each(listed.keys) and not listed.singles:
        teams = partners_joined(rows, left_out)
    teams = with_oddities(teams, listed)
    if not listed.has_headings:
        used = [
            key for key in listed.meanings if key != "listed_as" and any(record[key] for _, record in read)
        ]
        meanings = "; ".join(listed.meanings[key].partition(" (")[0].lower() for key in used)
        notes.insert(bool(listed.note), f"The list has no headings. It is read as: {meanings or 'nothing'}.")
    return Roster(teams, sorted(left_out, key=lambda left: left.row), table.ignored, notes)


def _written(row: Row) -> str:
    text = one_line(" · ".join(cell for cell in row.filled if cell != "•")[:400])
    return text if len(text) <= 200 else text[:199] + "…"


def _with_parts(record: Record, listed: SignupList) -> Record:
    """A whole line, as the cells that it would have under headings."""
    if listed.singles and "player" not in record.values:
        record.values["player"] = " ".join(
            record.values.pop(key, "") for key in ("first_1", "last_1")
        ).strip()
    elif listed.singles and not listed.has_headings:
        parts = parts_of_single(record["player"])
        record.values.update(parts)
        record.faults.extend(line_faults(parts))
    elif "line" in record.values:
        parts = parts_of_line(record.values.pop("line"))
        record.values.update(parts)
        record.faults.extend(line_faults(parts))
    elif not listed.has_headings and listed.keys in (["team"], ["listed_as", "team"]):
        record.values["team"], found = without_markers(record.values["team"])
        record.values.update(found)
    return record


def _checked_signup(record: Record, notes: list[str]) -> Signup:
    """Players see names and clubs, so no phone number or email address stays in one."""
    for key in [key for key in record.values if key in NAME_KEYS or key == "club"]:
        text, contacts = without_contacts(record.values[key])
        if contacts:
            record.values[key] = text
            record.values.update({kind: record[kind] or contact for kind, contact in contacts.items()})
            moved = " and ".join(map(quoted, contacts.values()))
            notes.append(f"Row {record.row}: {moved} is taken out of the names, which players see.")
    signup = _signup(record, notes)
    name = signup.name or record["player"]
    if "status" in without_markers(name)[1]:
        record.faults.append(f"{quoted(name)} may not be coming. Skip the row, or take the remark off.")
    players = (signup.player_1, signup.player_2)
    record.faults.extend(filter(None, map(name_fault, players)))
    record.faults.extend(filter(None, map(garbled_fault, (signup.name, *players, signup.club))))
    record.faults.extend(
        f"{quoted(cell)} stands alone in a cell, so a comma has probably split a name. "
        "Put quotation marks around the whole name."
        for cell in (signup.club, signup.phone)
        if cell.rstrip(".") in ("Jr", "Sr", "II", "III")
    )
    return signup


def _players(record: Record) -> list[str]:
    if "player" in record.values:
        return [record["player"], ""]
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
    return players


def _signup(record: Record, notes: list[str]) -> Signup:
    players = _players(record)
    return Signup(
        number=record.number("number"),
        name=record["team"],
        player_1=players[0] or record["in_turn"],
        player_2=players[1],
        club=record["club"],
        phone=record["phone"] or record["phone_1"],
        email=record["email"] or record["email_1"],
        phone_1=record["phone_1"][: limits.PHONE_LENGTH],
        email_1=record["email_1"][: limits.EMAIL_LENGTH],
        phone_2=record["phone_2"][: limits.PHONE_LENGTH],
        email_2=record["email_2"][: limits.EMAIL_LENGTH],
        stays=_is_yes(record, "stays", notes),
        paid=markers.says_paid(record["paid"]) or _is_yes(record, "paid", notes),
    )


def _is_yes(record: Record, key: str, notes: list[str]) -> bool:
    """A sum or a remark may mean paid in part, so it counts as no, and is pointed out."""
    word = plain_number(record[key])
    if markers.YES.holds(word) and not set(word) & set("?-$"):
        return True
    if word.strip("-–—$0.,") and not markers.NO.holds(word):
        notes.append(f"Row {record.row}: {key} is {quoted(record[key])}, not yes or no, and is taken as no.")
    return False
