"""Teams out of a list that has a row for each person, as a ticket site's report does."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from tournament.base import limits
from tournament.files.grids.cells import plain_number
from tournament.files.grids.headings import Record
from tournament.files.rosters.rows import LeftOut, RosterRow
from tournament.subjects.players.people import same_email, same_phone


def partners_joined(rows: list[tuple[Record, RosterRow]], left_out: list[LeftOut]) -> list[RosterRow]:
    """Partners are the two on one order or under one number; failing that, they share a team's name."""
    rows = _letters_with_clubs(rows)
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


def joined_in_turn(rows: list[RosterRow]) -> list[RosterRow]:
    return [_joined(rows[at : at + 2], "") for at in range(0, len(rows), 2)]


def _letters_with_clubs(rows: list[tuple[Record, RosterRow]]) -> list[tuple[Record, RosterRow]]:
    """Where clubs letter or number their own teams, Eastside's A and Lakeview's A are two."""
    labels = Counter(record["team"].casefold() for record, _ in rows)
    are_letters = all(record["club"] and re.fullmatch(r"\w|\d\d", record["team"]) for record, _ in rows)
    if not are_letters or max(labels.values(), default=0) <= 2:
        return rows
    for record, _ in rows:
        record.values["team"] = f"{record['club']} {record['team']}"
    return [(record, replace(row, signup=replace(row.signup, name=record["team"]))) for record, row in rows]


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
    # One that stands on both rows is the buyer's, and may be either's.
    phones = ("", "") if same_phone(one.phone, two.phone) else (one.phone, two.phone)
    emails = ("", "") if same_email(one.email, two.email) else (one.email, two.email)
    signup = replace(
        one,
        number=one.number if two.number in (None, one.number) else None,
        name=one.name or two.name,
        player_2=two.player_1,
        club=one.club or two.club,
        phone=one.phone or two.phone,
        email=one.email or two.email,
        phone_1=phones[0][: limits.PHONE_LENGTH],
        email_1=emails[0][: limits.EMAIL_LENGTH],
        phone_2=phones[1][: limits.PHONE_LENGTH],
        email_2=emails[1][: limits.EMAIL_LENGTH],
        stays=one.stays or two.stays,
        paid=one.paid and two.paid,
    )
    look = (
        f"Of {signup.team_name}, only {(one if one.paid else two).player_1} is marked as paid, so nothing is booked. "
        "Take that half on the team's account."
    )
    written = f"{first.written} / {last.written}"
    return RosterRow(first.row, signup, written, tuple(misgivings), look=look * (one.paid != two.paid))
