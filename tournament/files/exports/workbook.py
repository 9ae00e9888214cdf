"""One workbook with everything, for the director's own records: it has phone numbers and the money."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from tournament.base.dates import date_words, time_words
from tournament.files.exports.tables import export_table
from tournament.files.grids.writing import Cell, Sheet, write_workbook
from tournament.models import Event, Match, Method, Ruling
from tournament.models.money import FEES
from tournament.subjects.events.rules_in_play import house_rules_in_words
from tournament.subjects.money.amounts import as_decimal
from tournament.subjects.money.awards import awarded
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import summary
from tournament.subjects.results.posted import Results
from tournament.subjects.sheets.readings import read_out

_NAMED = {
    "team_a": "name of A",
    "team_b": "name of B",
    "partner_a": "A's partner",
    "partner_b": "B's partner",
}


def workbook(results: Results) -> bytes:
    """The whole event as an xlsx file, less any worksheet that would be empty."""
    event = results.event
    sheets = [*_results(results), *_money(event), *_record(event)]
    return write_workbook(sheet for sheet in sheets if sheet.rows)


def _results(results: Results) -> Iterator[Sheet]:
    event = results.event
    yield Sheet(
        "Final places",
        ("place", "number", event.words("team"), "players", "club", "last level"),
        [
            (place, each.number, each.name, team.players, each.club, level.name)
            for place, team, level in results.places
            for each in team.entrants
        ],
    )
    yield export_table(event, "teams")
    names = dict(event.teams.values_list("number", "name"))
    for level, _ in results.levels:
        for what in ("standings", "draw", "sheets"):
            yield replace(
                _to_be_read(export_table(event, what, level), names), title=f"{level.name[:21]} {what}"
            )
    yield _hands(results)
    yield Sheet(
        "Bostons",
        ("place", "number", event.words("team"), "bostons"),
        [(place, team.number, team.name, bostons) for place, team, bostons in results.bostons],
    )
    bids = results.bidding.bids
    called = sorted({bid._replace(made=True) for bid in bids}, key=lambda bid: (bid.number or 0, bid.kind))
    yield Sheet(
        "Bids",
        ("bid", "kind", "made", "set"),
        [(bid.number, bid.kind, bids[bid], bids[bid._replace(made=False)]) for bid in called],
    )


def _hands(results: Results) -> Sheet:
    """What each hand scored, which the sheets leave to be worked out from the bid."""
    rules = results.event.rules
    rows: list[Sequence[Cell]] = [
        (
            level.name,
            match.round.number,
            match.table,
            *map(str, match.sides),
            label,
            hand.words,
            hand.a,
            hand.b,
        )
        for level, _ in results.levels
        for match in Match.objects.of_level(level).at_tables().in_full().in_order()
        if match.sheet and match.is_in
        for label, hand in read_out(match, match.sheet.entry, rules, match.sheet).hands
    ]
    headings = (
        "level",
        "round",
        "table",
        *map(results.event.words, ("team A", "team B")),
        "hand",
        "what",
        "A's points",
        "B's points",
    )
    return Sheet("Hands", headings, rows)


def _to_be_read(export: Sheet, names: dict[Any, str]) -> Sheet:
    """An export without its empty columns, and with each side's name beside its number."""
    columns: dict[str, Sequence[Cell]] = {}
    for heading, cells in zip(export.header, zip(*export.rows, strict=True), strict=False):
        if any(cell is not None for cell in cells):
            columns[heading] = cells
        if heading in _NAMED:
            columns[_NAMED[heading]] = [names.get(number) for number in cells]
    return Sheet(export.title, list(columns), list(zip(*columns.values(), strict=True)))


def _payouts(books: Books) -> Iterator[tuple[Cell, ...]]:
    for p in books.payouts:
        yield p.what, p.why, p.team.number, p.team.name, p.team.players, as_decimal(p.cents)
    for each in awarded(books):
        what = f"{each.award.title}: {each.award.what}"
        yield from ((what, each.note, team.number, team.name, team.players, None) for team in each.teams)
        if not each.teams:
            yield what, each.note, None, None, None, None


def _money(event: Event) -> Iterator[Sheet]:
    books = Books(event)
    yield Sheet(
        "Treasurer",
        ("part", "item", "dollars"),
        [
            (part.heading, item, as_decimal(cents))
            for part in summary(books).parts
            for item, cents in [*part.lines, (part.total_label, part.total)]
        ],
    )
    yield Sheet(
        "Payouts",
        ("for", "note", "number", "team", "players", "dollars"),
        list(_payouts(books)),
    )
    yield Sheet(
        "Accounts",
        ("number", "team", "entry fee paid", "Boston pot paid", "fees for sets paid", "owes"),
        [
            (each.team.number, each.team.name, *map(as_decimal, [*map(each.paid, FEES), each.owes]))
            for each in books.accounts
            if any(map(each.charged, FEES)) or each.lines
        ],
    )
    yield Sheet(
        "Ledger",
        ("when (UTC)", "by", "number", "team", "what", "for", "how", "payer", "note", "dollars", "waived"),
        [
            (
                *(_moment(line.at), line.by),
                *((line.team.number, line.team.name) if line.team else (None, None)),
                line.kind,
                *(line.get_purpose_display(), line.get_method_display(), line.payer, line.note),
                *(
                    (None, as_decimal(line.cents))
                    if line.method == Method.WAIVED
                    else (as_decimal(line.cents), None)
                ),
            )
            for line in event.ledger.select_related("team")
        ],
    )


def _record(event: Event) -> Iterator[Sheet]:
    row = (event.name, date_words(event.date), time_words(event.start_time), event.venue, event.host)
    yield Sheet(
        "When and where", ("event", "date", "start", "venue", "host"), [row] if event.when_and_where else []
    )
    yield Sheet(
        "House rules", ("rule", "here"), [("Game", event.rules.game.title), *house_rules_in_words(event)]
    )
    rulings = Ruling.objects.filter(match__round__level__event=event).values_list(
        *("at", "by", "match__round__level__name", "match__round__number", "match__table"),
        *("hand", "tech", "against__number", "note", "overturned"),
    )
    yield Sheet(
        "Rulings",
        ("when (UTC)", "by", "level", "round", "table", "hand", "tech", "against", "note", "overturned"),
        [(_moment(at), *rest) for at, *rest in rulings],
    )
    entries = event.log.order_by("id").values_list("at", "by", "text")
    yield Sheet("Log", ("when (UTC)", "by", "what"), [(_moment(at), by, text) for at, by, text in entries])


def _moment(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M:%S}"
