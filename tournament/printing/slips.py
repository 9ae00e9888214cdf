"""Each team's itinerary, with the code that opens its page on a phone. Several to a page."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scoring.standings.ranking import TeamCard
from tournament.base.wording import Words
from tournament.laptop.hall.address import hall_url
from tournament.models import Level, Match
from tournament.printing.boxes import Box
from tournament.printing.codes import draw_qr
from tournament.printing.document import Document
from tournament.printing.fitting import height_of
from tournament.printing.pairings import Pairing, side_name
from tournament.printing.pen import FAINT, QUIET
from tournament.printing.sheet_head import draw_team, team_height
from tournament.subjects.draws.stored import StoredDraw

EDGE = 18  # of the page, which a printer cannot reach
PADDING = 11
TITLE, TEAM, HEADING, ROW, CODE, QR = 12, 36, 13, 19.2, 18, 66  # heights, at the least
SHARES = {"": 60, "Table": 38, "Side": 28, "Against": 150}  # of the width, by heading
SINGLE_SHARES = {"": 64, "Table": 44, "Side": 38, "Partner": 146, "Against": 260}
SINGLE, SINGLE_ROW = 24, 18  # one person's name has no line under it
LARGE_PRINT = 1.6
MOST_ROUNDS = 12  # a longer itinerary goes on to a second slip
AWAY = {
    Match.Kind.BYE.value: "[No game|Sit out]: it counts as a win",
    Match.Kind.MISSED.value: "Came too late: a loss",
}


class Slip(NamedTuple):
    """With the height that its team's name needs, and each of its rounds."""

    team: TeamCard
    name: float
    rounds: list[tuple[Pairing, float]]
    singles: bool

    @property
    def shares(self) -> dict[str, int]:
        return SINGLE_SHARES if self.singles else SHARES

    def people(self, pairing: Pairing) -> list[str]:
        """A round's last cells: a single player's partner, and the opponents."""
        if not pairing.b:
            return [""] * self.singles + [Words(self.singles)(AWAY[pairing.kind])]
        against = next(side for side in pairing.sides if self.team not in side)
        return [str(pairing.partner_of(self.team))] * self.singles + [side_name(against)]

    @property
    def height(self) -> float:
        return self.name + sum(height for _, height in self.rounds)


def draw_slips(document: Document, level: Level, teams: Mapping[TeamCard, Sequence[Pairing]]) -> None:
    codes = dict(document.event.teams.values_list("id", "code"))
    address, title = hall_url(), f"{document.name_and_date} · {level}"
    singles = document.event.singles
    scale, across = (LARGE_PRINT, 1) if document.large else (1, 1 if singles else 2)
    page = document.paper().inset(EDGE, EDGE)
    width = page.width / across / scale - 2 * PADDING
    title_height = max(TITLE, height_of(title, width))
    foot_height = max(QR, 44 + height_of(f"{address}/t/", width - QR - 4)) if address else CODE
    draw = StoredDraw(level)
    movement = draw.format.movement(draw, max(1, draw.rounds_drawn - 1))
    move_height = height_of(movement, width, 10, bold=True) + 8 * bool(movement)
    around = 2 * PADDING + title_height + move_height + HEADING + foot_height + 2
    tall = page.height / scale
    slips = [
        slip for team, rounds in teams.items() for slip in _slips(team, rounds, width, tall - around, singles)
    ]
    while slips:
        down = next(
            count
            for count in range(int(tall // (around + slips[0].height)), 0, -1)
            if count == 1 or all(around + slip.height <= tall / count for slip in slips[: count * across])
        )
        document.bare_page()
        places = [place for row in page.rows(*[1] * down) for place in row.columns(*[1] * across)]
        for slip, place in zip(slips, places, strict=False):
            _draw_cut_lines(document, place)
            with document.moved(place.x, place.y, scale):
                room = Box(0, 0, place.width / scale, place.height / scale).inset(PADDING, PADDING)
                room = document.headline(title, room, title_height, 9, gray=QUIET)
                name, room = room.cut_top(slip.name, gap=2)
                draw_team(document, slip.team, name)
                room, foot = room.cut_bottom(foot_height)
                room, move = room.cut_bottom(move_height)
                document.text(movement, move, 10, bold=True)
                if slip.rounds:
                    _draw_rounds(document, slip, room)
                _draw_code(document, codes[slip.team.id], address, foot)
        del slips[: len(places)]


def _slips(
    team: TeamCard, rounds: Sequence[Pairing], width: float, tallest: float, singles: bool
) -> Iterator[Slip]:
    slip = Slip(team, max(SINGLE if singles else TEAM, team_height(team, width)), [], singles)
    widths = [place.inset(2).width for place in Box(0, 0, width, 0).columns(*slip.shares.values())[3:]]
    for pairing in rounds:
        height = max(SINGLE_ROW if singles else ROW, *map(height_of, slip.people(pairing), widths))
        if len(slip.rounds) == MOST_ROUNDS or slip.height + height > tallest:
            yield slip
            slip = slip._replace(rounds=[])
        slip.rounds.append((pairing, height))
    yield slip


def _draw_cut_lines(document: Document, box: Box) -> None:
    """Always rightward or down, so that the dashes of neighbors coincide."""
    for y in (box.y, box.bottom):
        document.line((box.x, y), (box.right, y), gray=FAINT, dashed=True)
    for x in (box.x, box.right):
        document.line((x, box.y), (x, box.bottom), gray=FAINT, dashed=True)


def _draw_rounds(document: Document, slip: Slip, box: Box) -> None:
    heading, box = box.cut_top(HEADING)
    document.fill(heading)
    for words, place in zip(slip.shares, heading.columns(*slip.shares.values()), strict=True):
        document.text(
            words,
            place.inset(2),
            8.5,
            bold=True,
            align="left" if words in ("Partner", "Against") else "center",
        )
    needs = [height for _, height in slip.rounds]
    box = box._replace(height=min(box.height, sum(max(need, 1.5 * ROW) for need in needs)))
    for (pairing, _), row in zip(slip.rounds, box.rows_holding(needs), strict=True):
        name, table, side, *people = (place.inset(2) for place in row.columns(*slip.shares.values()))
        document.text(pairing.round_name, name, 11)
        document.text(pairing.seat, table, 14, bold=True, align="center")
        if pairing.b:
            document.text("A" if slip.team in pairing.sides[0] else "B", side, 11, align="center")
        for words, place in zip(slip.people(pairing), people, strict=True):
            document.text(words, place, 11, bold=place is not people[-1])
        document.underline(row, 0.4, FAINT)


def _draw_code(document: Document, code: str, address: str | None, box: Box) -> None:
    words = document.event.words(f"[Team|Your] code: {code[:5]} {code[5:]}")
    if not address:
        mine, advice = box.columns(3, 2)
        document.text(words, mine, 11, bold=True, valign="bottom")
        document.text(
            document.event.words("Keep it to [yourselves|yourself]."),
            advice,
            8.5,
            align="right",
            valign="bottom",
            gray=QUIET,
        )
        return
    text, square = box.cut_right(QR, gap=4)
    draw_qr(document, f"{address}/t/{code}/", square.centered(QR, QR))
    needs = (0, document.needs(f"{address}/t/", text.width), 0)
    advice, where, mine = text.inset(0, 7).rows_holding(needs, 1, 1.2, 1.4)
    document.text("On a phone, scan the square or type in:", advice, 9.5)
    document.text(f"{address}/t/", where, 12)
    document.text(words, mine, 13, bold=True)
