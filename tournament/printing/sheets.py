"""Score sheets: two to a page where the game's hands allow it, and never split across pages."""

from collections.abc import Iterator, Sequence

from scoring.standings.ranking import TeamCard
from tournament.models import Level
from tournament.printing.boxes import Box
from tournament.printing.codes import draw_barcode
from tournament.printing.document import MARGIN, Document
from tournament.printing.pairings import Pairing, by_round
from tournament.printing.pen import BLACK, FAINT, QUIET, WHITE
from tournament.printing.sheet_form import CROWDED, draw_form
from tournament.subjects.draws.sheet_numbers import barcode_text

HALF_PAGE_ROWS = 5
LANDSCAPE_ROWS = 10
LARGE_PRINT = 1.4
EDGE = 24  # above and below a sheet


class Layout:
    """Where things go on a sheet of this size."""

    def __init__(self, width: float, height: float) -> None:
        self.whole = Box(0, 0, width, height)
        top, rest = self.whole.cut_top(50, gap=6)
        teams, self.form = rest.cut_top(44, gap=6)
        self.table, top = top.cut_left(70, gap=10)
        self.table_label, self.table_number = self.table.inset(4, 1).cut_top(12)
        title, code = top.cut_right(140)
        self.event, self.round = title.rows(2, 3)
        self.barcode, self.number = code.cut_top(32, gap=1)
        self.teams = teams.columns(1, 1, gap=8)


def draw_sheets(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    """Each round starts a page, so that its sheets can be cut and handed out as one pile."""
    for tables in by_round(pairing for pairing in pairings if pairing.table):
        for pairing, sheet in zip(tables, _empty_sheets(document, len(tables)), strict=True):
            _fill_in(document, sheet, level, pairing)


def draw_blank_sheets(document: Document) -> None:
    """Draws one page of blank sheets. The director copies each one's number from the draw."""
    for sheet in _empty_sheets(document, _sheets_a_page(document)):
        level, round_number = sheet.round.columns(2, 1, gap=10)
        document.signature("Level", level, 8)
        document.signature("Round", round_number, 8)
        document.signature(
            "Sheet number, from the director", sheet.barcode._replace(height=50).cut_left(12)[1], 8
        )
        for place in sheet.teams:
            document.signature("Team number, name and players", place.cut_left(30)[1].inset(6, 1), 8)


def _sheets_a_page(document: Document) -> int:
    rules = document.event.rules
    is_small = rules.rows <= HALF_PAGE_ROWS and len(rules.fields) < CROWDED and not rules.game.has_line
    return 2 if is_small and not document.large else 1


def _empty_sheets(document: Document, count: int) -> Iterator[Layout]:
    """Draws one empty sheet after another, and waits at each for it to be filled in."""
    rules, a_page = document.event.rules, _sheets_a_page(document)
    landscape = document.large and (rules.rows <= LANDSCAPE_ROWS or len(rules.fields) >= CROWDED)
    scale = LARGE_PRINT if document.large else 1
    paper = document.paper(landscape)
    places = [part.inset(EDGE if document.large else MARGIN, EDGE) for part in paper.rows(*[1] * a_page)]
    sheet = Layout(places[0].width / scale, places[0].height / scale)
    for index in range(count):
        if index % a_page == 0:
            document.bare_page(landscape=landscape)
            if a_page == 2:
                document.line((0, paper.middle), (paper.right, paper.middle), gray=FAINT, dashed=True)
        place = places[index % a_page]
        with document.moved(place.x, place.y, scale):
            document.stamp("sheet", sheet.whole, lambda: _draw_empty(document, sheet))
            yield sheet


def _draw_empty(document: Document, sheet: Layout) -> None:
    document.frame(sheet.table, 1.6, radius=6)
    document.text("Table", sheet.table_label, 10, bold=True, align="center")
    document.text(document.event.name, sheet.event, 12, bold=True, gray=QUIET)
    for side, place in zip("AB", sheet.teams, strict=True):
        badge = place.cut_left(30)[0]
        document.fill(badge, BLACK)
        document.text(side, badge, 22, bold=True, align="center", gray=WHITE)
        document.frame(place, 1.2)
    draw_form(document, document.event.rules, sheet.form)


def _fill_in(document: Document, sheet: Layout, level: Level, pairing: Pairing) -> None:
    assert pairing.number
    document.text(pairing.table, sheet.table_number, 30, bold=True, align="center")
    document.text(f"{level} · {pairing.round_name}", sheet.round, 20, bold=True)
    draw_barcode(document, barcode_text(pairing.number), sheet.barcode)
    document.text(f"Sheet {pairing.number}", sheet.number, 14, bold=True, align="center")
    for team, place in zip(pairing.teams, sheet.teams, strict=True):
        draw_team(document, team, place.cut_left(30)[1].inset(6, 2))


def draw_team(document: Document, team: TeamCard, box: Box) -> None:
    """Writes a team's number and name, with its players under them."""
    players = team.players_under
    name, under = box.rows(3, 2 if players else 0)
    document.text(team, name, 15, bold=True)
    document.text(players, under, 11)
