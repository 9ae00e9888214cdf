"""What tells one table's score sheet from another's, whichever kind of sheet it is."""

from collections.abc import Iterator, Sequence

from scoring.standings.ranking import TeamCard
from tournament.base.wording import dotted
from tournament.models import Level
from tournament.printing.boxes import Box
from tournament.printing.codes import draw_barcode
from tournament.printing.document import Document
from tournament.printing.fitting import LEADING, SLACK, height_of
from tournament.printing.pairings import Pairing, Side, by_round
from tournament.printing.pen import BLACK, WHITE, Pen
from tournament.printing.sheet_layout import BADGE, Words
from tournament.subjects.draws.sheet_numbers import barcode_text
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.days import days_of


def piles(
    document: Document, level: Level, pairings: Sequence[Pairing]
) -> Iterator[tuple[list[Pairing], list[Words]]]:
    """Each round's tables, and the words on their sheets."""
    draw = StoredDraw(level)
    for tables in by_round(pairing for pairing in pairings if pairing.table):
        moves = draw.format.moves(draw, tables[0].round, {each.table for each in tables if each.table})
        name = name_and_day(document, draw, tables[0].round)
        pile = [
            Words(
                name,
                each.stake or f"{level} · {each.round_name}",
                tuple(
                    (str(side[0]), str(side[1]) if side[1:] else side[0].players_under) for side in each.sides
                ),
                next_round(moves.get(each.table or 0, ())),
            )
            for each in tables
        ]
        yield tables, pile


def name_and_day(document: Document, draw: StoredDraw, round_number: int) -> str:
    """What tells one week's sheet from another's. A league's date is only that of its first day."""
    days = days_of(document.event.rules, draw.format.rounds_for(draw))
    day = next((f"Day {place}" for place, rounds in enumerate(days, 1) if round_number in rounds), "")
    return dotted(document.event.name, day) if day else document.name_and_date


def next_round(moves: Sequence[str]) -> str:
    return f"Next round: {' '.join(moves)}" if moves else ""


def draw_number(pen: Pen, number: int, bars: Box, words: Box) -> None:
    draw_barcode(pen, barcode_text(number), bars)
    pen.text(f"Sheet {number}", words, 14, bold=True, align="center")


def draw_badges(pen: Pen, places: Sequence[Box]) -> None:
    """A frame for each side, with its letter."""
    for side, place in zip("AB", places, strict=True):
        badge = place.cut_left(BADGE)[0]
        pen.fill(badge, BLACK)
        pen.text(side, badge, 22, bold=True, align="center", gray=WHITE)
        pen.frame(place, 1.2)


def draw_side(pen: Pen, side: Side, box: Box) -> None:
    needs = [pen.needs(team, box.width, bold=True) for team in side]
    for team, line in zip(side, rows_for_text(pen, box, needs) if side[1:] else [box], strict=True):
        draw_team(pen, team, line)


def team_height(team: TeamCard, width: float) -> float:
    return height_of(str(team), width, bold=True) + height_of(team.players_under, width)


def draw_team(pen: Pen, team: TeamCard, box: Box) -> None:
    """Writes a team's number and name, with its players under them."""
    players = team.players_under
    needs = (pen.needs(team, box.width, bold=True), pen.needs(players, box.width))
    name, under = rows_for_text(pen, box, needs, 3, 2) if players else box.rows(1, 0)
    pen.text(team, name, 15, bold=True)
    pen.text(players, under, 11)


def rows_for_text(pen: Pen, box: Box, needs: Sequence[float], *shares: float) -> list[Box]:
    """As `Box.rows_holding`. In a box that is too small for them all, the longest text gives up lines,
    and of two as long the lower.
    """
    needs, line = list(needs), pen.smallest * LEADING
    while sum(needs) > box.height + SLACK and max(needs) > line + SLACK:
        needs[max(range(len(needs)), key=lambda row: (round(needs[row] / line), row))] -= line
    return box.rows_holding(needs, *shares)
