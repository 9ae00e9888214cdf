"""Each team's itinerary, with the code that opens its page on a phone. Several to a page."""

from collections.abc import Mapping, Sequence

from scoring.standings.ranking import TeamCard
from tournament.laptop.hall.address import hall_url
from tournament.models import Level, Match
from tournament.printing.boxes import Box
from tournament.printing.codes import draw_qr
from tournament.printing.document import Document
from tournament.printing.pairings import Pairing
from tournament.printing.pen import FAINT, QUIET
from tournament.printing.sheets import draw_team

EDGE = 18  # of the page, which a printer cannot reach
PADDING = 11
TITLE, TEAM, HEADING, ROW, CODE, QR = 12, 36, 13, 19, 18, 66  # heights
MOST_ROUNDS = 12  # a longer itinerary goes on to a second slip
AWAY = {Match.Kind.BYE.value: "No game: it counts as a win", Match.Kind.MISSED.value: "Came too late: a loss"}


def draw_slips(document: Document, level: Level, teams: Mapping[TeamCard, Sequence[Pairing]]) -> None:
    codes = dict(document.event.teams.values_list("id", "code"))
    address = hall_url()
    slips = [
        (team, rounds[start : start + MOST_ROUNDS])
        for team, rounds in teams.items()
        for start in range(0, len(rounds), MOST_ROUNDS)
    ]
    most_rows = max(len(rounds) for _, rounds in slips)
    height = 2 * PADDING + TITLE + TEAM + HEADING + ROW * most_rows + (QR if address else CODE) + 2
    scale = 1.6 if document.large else 1
    page = document.paper().inset(EDGE, EDGE)
    down = page.rows(*[1] * int(page.height / scale // height))
    places = [place for row in down for place in row.columns(*[1] * (1 if document.large else 2))]
    for index, (team, rounds) in enumerate(slips):
        if index % len(places) == 0:
            document.bare_page()
        place = places[index % len(places)]
        corners = [
            (place.x, place.y),
            (place.right, place.y),
            (place.right, place.bottom),
            (place.x, place.bottom),
        ]
        for start, end in (
            (0, 1),
            (1, 2),
            (3, 2),
            (0, 3),
        ):  # always rightward or down, so that dashes coincide
            document.line(corners[start], corners[end], gray=FAINT, dashed=True)
        with document.moved(place.x, place.y, scale):
            slip = Box(0, 0, place.width / scale, place.height / scale).inset(PADDING, PADDING)
            title, slip = slip.cut_top(TITLE)
            document.text(f"{document.event.name} · {level}", title, 9, gray=QUIET)
            name, slip = slip.cut_top(TEAM, gap=2)
            draw_team(document, team, name)
            slip, foot = slip.cut_bottom(QR if address else CODE)
            _draw_rounds(
                document, team, rounds, slip, min(1.5 * ROW, (slip.height - HEADING - 4) / most_rows)
            )
            _draw_code(document, codes[team.id], address, foot)


def _draw_rounds(
    document: Document, team: TeamCard, rounds: Sequence[Pairing], box: Box, height: float
) -> None:
    shares = (60, 38, 28, 150)
    heading, box = box.cut_top(HEADING)
    document.fill(heading)
    for words, place in zip(("", "Table", "Side", "Against"), heading.columns(*shares), strict=True):
        document.text(words, place.inset(2), 8.5, bold=True, align="left" if words == "Against" else "center")
    for pairing in rounds:
        row, box = box.cut_top(height)
        name, table, side, against = (place.inset(2) for place in row.columns(*shares))
        document.text(pairing.round_name, name, 11)
        document.text(pairing.seat, table, 14, bold=True, align="center")
        if pairing.b:
            document.text("A" if team == pairing.a else "B", side, 11, align="center")
            document.text(pairing.b if team == pairing.a else pairing.a, against, 11)
        else:
            document.text(AWAY[pairing.kind], against, 11)
        document.underline(row, 0.4, FAINT)


def _draw_code(document: Document, code: str, address: str | None, box: Box) -> None:
    words = f"Team code: {code[:5]} {code[5:]}"
    if not address:
        mine, advice = box.columns(3, 2)
        document.text(words, mine, 11, bold=True, valign="bottom")
        document.text("Keep it to yourselves.", advice, 8.5, align="right", valign="bottom", gray=QUIET)
        return
    text, square = box.cut_right(QR, gap=4)
    draw_qr(document, f"{address}/t/{code}/", square)
    advice, where, mine = text.inset(0, 7).rows(1, 1.2, 1.4)
    document.text("On a phone, scan the square or type in:", advice, 9.5)
    document.text(f"{address}/t/", where, 12)
    document.text(words, mine, 13, bold=True)
