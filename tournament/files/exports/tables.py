"""An event's teams, draw, sheets and standings as tables that the matching import reads back; and its ledger."""

from collections.abc import Iterator

from django.db.models import F

from scoring import Hand
from tournament.base.errors import Refused
from tournament.files.grids.writing import Cell, Sheet
from tournament.files.play.draws import PAIRING_HEADINGS
from tournament.files.play.sheets import HAND_COLUMNS, WHOLE_SHEET_COLUMNS
from tournament.models import Event, Level, Match, Method, SheetVersion, sides_in
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.money.accounts import PAID, accounts
from tournament.subjects.money.amounts import as_decimal
from tournament.subjects.standings.ranking import standings

EXPORTS = ("teams", "draw", "sheets", "standings", "money")


def export_table(event: Event, what: str, level: Level | None = None) -> Sheet:
    """The table that `export` writes. Without a level: all the teams, or the latest level that has a draw."""
    if what == "teams":
        return _teams(event, level)
    if what == "money":
        return _money(event)
    levels = event.reached_levels()
    level = level or levels.filter(rounds__isnull=False).last() or levels.get(number=1)
    return {"draw": _draw, "sheets": _sheets, "standings": _standings}[what](level)


def level_numbered(event: Event, number: int) -> Level:
    levels = {level.number: level for level in event.reached_levels()}
    if number not in levels:
        reached = ", ".join(f"{level.number} ({level})" for level in levels.values())
        raise Refused(f"{event} has not reached a level {number}. Its levels so far: {reached}.")
    return levels[number]


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _teams(event: Event, level: Level | None) -> Sheet:
    teams = event.teams.filter(entries__level=level) if level and level.number != 1 else event.teams.all()
    names = ("player",) if event.singles else ("team", "player_1", "player_2")
    header = ("number", *names, "club", "phone", "email", "stays", "paid")
    paid = {account.team.pk: _yes_or_no(account.stands == PAID) for account in accounts(event)}
    rows = [
        (
            t.number,
            *(t.name, *t.player_names)[: len(names)],
            t.club,
            t.phone,
            t.email,
            _yes_or_no(t.stays),
            paid.get(t.pk),
        )
        for t in teams.with_players()
    ]
    return Sheet(event.words("Teams"), header, rows)


def _money(event: Event) -> Sheet:
    """The amounts' total is the cash on hand, so a waiver's sum has a column of its own."""
    header = ("when", "number", "team", "kind", "method", "amount", "for", "waived", "payer", "note", "by")
    rows = [
        (
            line.at.isoformat(timespec="seconds"),
            *((line.team.number, line.team.name) if line.team else (None, None)),
            line.kind.lower(),
            "check" if line.method == Method.CHECK else line.method or None,
            as_decimal(line.money),
            line.purpose,
            as_decimal(line.cents) if line.method == Method.WAIVED else None,
            line.payer or None,
            line.note or None,
            line.by,
        )
        for line in event.ledger.select_related("team")
    ]
    return Sheet("Money", header, rows)


def _draw(level: Level) -> Sheet:
    """A round that a late team missed was never drawn for it."""
    matches = Match.objects.of_level(level).exclude(kind=Match.Kind.MISSED).in_order()
    if by_table(level):  # the order of the byes is part of the bracket
        matches = matches.order_by("round__number", F("table").asc(nulls_last=True), "slot")
    sides = sides_in(level.event)
    rows = matches.values_list("round__number", "table", *(f"{side}__number" for side in sides))
    return Sheet("Draw", ("level", "round", "table", *sides), [(level.number, *row) for row in rows])


def _standings(level: Level) -> Sheet:
    header = ("place", "number", "team", "wins", "losses", "points", "bostons", "advances")
    rows = [
        (s.place, s.team.number, s.team.name, s.wins, s.losses, s.points, s.bostons, _yes_or_no(s.advances))
        for s in standings(level)
    ]
    return Sheet("Standings", header, rows)


def _sheets(level: Level) -> Sheet:
    """Only the sheets that count: a disputed one is not yet a result."""
    columns = (*HAND_COLUMNS, "note", "reason", *WHOLE_SHEET_COLUMNS)
    matches, draw = list(Match.objects.of_level(level).at_tables().in_full().in_order()), StoredDraw(level)
    if draw.format.has_line:  # the order in which they came in made the line
        matches.sort(key=lambda match: draw.came_in.get(match.pk, 0))
    rows = [
        (level.number, match.round.number, *(team.number for team in match.teams), *map(cells.get, columns))
        for match in matches
        if match.sheet and match.is_in
        for cells in _sheet_rows(match.sheet)
    ]
    return Sheet("Sheets", (*PAIRING_HEADINGS, *columns), rows)


def _sheet_rows(sheet: SheetVersion) -> Iterator[dict[str, Cell]]:
    """The hands as entered, then a row for the whole sheet. A forfeit has no points of its own."""
    entry = sheet.entry
    yield from map(hand_cells, entry.hands)
    figures = {
        "total_a": sheet.points_a,
        "total_b": sheet.points_b,
        "bostons_a": sheet.bostons_a,
        "bostons_b": sheet.bostons_b,
    }
    yield {
        **({"forfeit": sheet.forfeit} if sheet.forfeit else figures),
        "winner": sheet.winner or None,
        "note": "time" if entry.time_called else None,
        "reason": entry.reason or None,
    }


def hand_cells(hand: Hand) -> dict[str, Cell]:
    """Those that have something in them."""
    cells = {key: _figure(text) for key, text in hand.cells.items()}
    cells |= {"reason": hand.reason, "note": "tiebreak" * hand.tiebreak}
    return {key: cell for key, cell in cells.items() if cell != ""}


def _figure(text: str) -> Cell:
    return int(text) if text.isascii() and text.removeprefix("-").isdigit() else text
