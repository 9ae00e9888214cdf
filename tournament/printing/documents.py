"""Every printout by its name: the one way in for the pages and the command."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from scoring.standings.ranking import TeamCard
from tournament.base.errors import Refused
from tournament.formats import FORMATS
from tournament.formats.movement import MovementCard
from tournament.laptop.hall.address import hall_url
from tournament.models import Event, Level, Match, Team
from tournament.printing import seating
from tournament.printing.book import draw_book
from tournament.printing.bracket.pages import draw_bracket
from tournament.printing.bracket.poster import draw_poster
from tournament.printing.certificates import draw_certificates
from tournament.printing.document import Document
from tournament.printing.flyer import draw_flyer
from tournament.printing.line import draw_line
from tournament.printing.movement_cards import draw_movement_cards
from tournament.printing.pairings import Pairing, as_one_round, by_team, pairings_of
from tournament.printing.payouts import draw_payouts, draw_treasurers_summary
from tournament.printing.rules import draw_rules
from tournament.printing.scan.map import write_map
from tournament.printing.scan.sheets import draw_scan_sheets
from tournament.printing.sheets import draw_blank_sheets, draw_sheets, draw_sheets_ahead
from tournament.printing.slips import draw_slips
from tournament.printing.standings import draw_standings
from tournament.printing.timetable import draw_timetable
from tournament.subjects.draws.rounds import by_table, has_begun
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.events.scan_sheets import require_circles


@dataclass(frozen=True)
class Order:
    """What was asked for. A printout passes over the options that mean nothing to it."""

    event: Event
    asked_level: Level | None = None
    round: int | None = None
    after: int | None = None  # only the rounds after this one
    until: int | None = None  # and only up to this one
    large: bool = False
    changed: bool = False  # only what has changed since the draw was printed
    since: int | None = None  # only the sheets still to be played whose matches have a later id
    by: str = ""  # seating by "table" or by "name" alone
    places: int | None = None  # certificates down to this place

    def level(self) -> Level:
        """Unless one was named, the latest that has a draw."""
        level = self.asked_level or latest_drawn(self.event) or self.event.current_level()
        if level is None or not level.rounds.exists():
            raise Refused(f"{level} has no draw yet. Draw it first, then print.")
        return level

    def pairings(self, level: Level) -> list[Pairing]:
        pairings = [
            each
            for each in pairings_of(level)
            if self.round in (None, each.round)
            and (self.after or 0) < each.round <= (self.until or each.round)
        ]
        if not pairings:
            number = (self.after or 0) + 1 if self.round is None else self.round
            raise Refused(f"Round {number} of {level} is not drawn. Draw it first, or choose another round.")
        return pairings


def render(event: Event, what: str, level: Level | None = None, **options: Any) -> bytes:
    """Makes a printout. `what` is a key of PRINTOUTS, and the options are those of Order."""
    title, draw = PRINTOUTS[what]
    order = Order(event, level, **options)
    large = order.large and what != "scan-sheets"  # the reader knows them in one size
    document = Document(event, event.words(title), large=large)
    draw(document, order)
    return document.finish()


def latest_drawn(event: Event) -> Level | None:
    return event.reached_levels().filter(rounds__isnull=False).last()


def scan_map(event: Event, level: Level | None = None) -> str:
    """The map of what `render` gives for "scan-sheets"."""
    require_circles(event.rules)
    return write_map(*_tables(Order(event, level)))


def _scan_sheets(document: Document, order: Order) -> None:
    require_circles(order.event.rules)
    draw_scan_sheets(document, *_tables(order))


def _sheets(document: Document, order: Order) -> None:
    _draw_as_chosen(document, *_tables(order))


def _draw_as_chosen(document: Document, level: Level, pairings: list[Pairing]) -> None:
    """Scan sheets come in one size, so large print has ordinary sheets."""
    draw = draw_scan_sheets if document.event.prints_scan_sheets and not document.large else draw_sheets
    draw(document, level, pairings)


def _tables(order: Order) -> tuple[Level, list[Pairing]]:
    """Those whose sheets were asked for."""
    level = order.level()
    tables = [each for each in order.pairings(level) if each.table and (each.changed or not order.changed)]
    if order.since is not None:
        unplayed = Match.objects.of_level(level).filter(sheet=None, pk__gt=order.since)
        numbers = set(unplayed.values_list("number", flat=True))
        if not (tables := [each for each in tables if each.number in numbers]):
            raise Refused(f"No game of {level} is waiting for its sheet.")
    if not tables:
        why = "has changed since it was printed" if order.changed else "is needed, as no table is drawn"
        raise Refused(f"No sheet of {level} {why}.")
    return level, tables


def _sheets_ahead(document: Document, order: Order) -> None:
    level = order.level()
    draw_sheets_ahead(document, level)
    if not document.pages:
        raise Refused(f"The {level} has no round that is played before it is drawn. Print its score sheets.")


def _slips(document: Document, order: Order) -> None:
    """A slip always has all of its team's rounds. A team that has left needs none."""
    level = order.level()
    gone = set(order.event.teams.exclude(status=Team.Status.PLAYING).values_list("id", flat=True))
    teams = {
        team: rounds
        for team, rounds in sorted(
            _itineraries(level, pairings_of(level)).items(), key=lambda item: item[0].number
        )
        if team.id not in gone and (not order.changed or any(each.changed for each in rounds))
    }
    if not teams:
        why = (
            "has changed since it was printed"
            if order.changed
            else order.event.words("is needed, as every team has left")
        )
        raise Refused(f"No slip of {level} {why}.")
    draw_slips(document, level, teams)


def _itineraries(level: Level, pairings: list[Pairing]) -> dict[TeamCard, list[Pairing]]:
    """Where there is a line, a slip is for its code alone, and teams that have yet to sit down need one too."""
    if FORMATS[level.format].has_line:
        return {card: [] for card in StoredDraw(level).cards}
    return by_team(pairings)


def _cards(document: Document, order: Order) -> None:
    level = order.level()
    if not (cards := _cards_of(level)):
        raise Refused(
            f"The {level} has no movement cards. Its slips and seating say where each {order.event.words('team')} goes."
        )
    draw_movement_cards(document, level, cards)


def _cards_of(level: Level) -> list[MovementCard]:
    draw = StoredDraw(level)
    return draw.format.movement_cards(draw)


def _seating(document: Document, order: Order) -> None:
    level = order.level()
    pairings = order.pairings(level)
    if order.by != "name":
        seating.draw_by_table(document, level, pairings)
    if order.by != "table":
        seating.draw_by_team(document, level, pairings)
        seating.draw_by_player(document, level, pairings)


def _round_one(document: Document, order: Order) -> None:
    """The list for the wall, any cards, and the sheets.

    The slips follow if they carry codes for phones in use, or are single players' only guide to their partners.
    Last come the sheets of any rounds that will not wait for their draw.
    """
    level = order.level()
    pairings = pairings_of(level)
    first = [each for each in pairings if each.round == pairings[0].round]
    # Table by table, teams with byes may be seated already.
    at_once = pairings if by_table(level) and not has_begun(level) else first
    seating.draw_by_team(document, level, as_one_round(at_once))
    if FORMATS[level.format].has_line and not level.is_posted:
        draw_line(document, level)
    draw_movement_cards(document, level, _cards_of(level))
    _draw_as_chosen(document, level, at_once)
    if hall_url() or order.event.singles:
        draw_slips(document, level, _itineraries(level, pairings))
    draw_sheets_ahead(document, level)


PRINTOUTS: dict[str, tuple[str, Callable[[Document, Order], None]]] = {
    "round-one": ("What round 1 needs", _round_one),
    "sheets": ("Score sheets", _sheets),
    "scan-sheets": ("Scan sheets", _scan_sheets),
    "sheets-ahead": ("Sheets for the rounds to come", _sheets_ahead),
    "blank-sheets": ("Blank score sheets", lambda document, _: draw_blank_sheets(document)),
    "slips": ("Team slips", _slips),
    "cards": ("Movement cards", _cards),
    "seating": ("Seating", _seating),
    "line": ("The line", lambda document, order: draw_line(document, order.level())),
    "standings": ("Standings", lambda document, order: draw_standings(document, order.level())),
    "bracket": ("Bracket", lambda document, _: draw_bracket(document)),
    "poster": ("Bracket poster", lambda document, _: draw_poster(document)),
    "flyer": ("Flyer", lambda document, _: draw_flyer(document)),
    "timetable": ("Timetable", lambda document, _: draw_timetable(document)),
    "rules": ("Rules", lambda document, _: draw_rules(document)),
    "payouts": ("Payouts", lambda document, _: draw_payouts(document)),
    "treasurer": ("Treasurer's summary", lambda document, _: draw_treasurers_summary(document)),
    "book": ("Results book", lambda document, _: draw_book(document)),
    "certificates": ("Certificates", lambda document, order: draw_certificates(document, order.places)),
}
