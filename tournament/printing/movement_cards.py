"""A page to lie on each table, which says where its teams go after a game."""

from collections.abc import Sequence

from tournament.formats.movement import MovementCard
from tournament.models import Level
from tournament.printing.document import Document
from tournament.printing.tables import Column, draw_table

COLUMNS = (Column("Round", 1, "center", bold=True), Column("Team A", 3.5), Column("Team B", 3.5))
LEAST_HEAD = 290  # of the table's number and its moves, however many rounds are listed under them
ROW = 24


def draw_movement_cards(document: Document, level: Level, cards: Sequence[MovementCard]) -> None:
    for card in cards:
        page = document.start(f"{level}: leave this on table {card.table}")
        note = 3 * 18 * document.scale if card.note else 0
        listed = (len(card.visits) + 1.5) * ROW * document.scale if card.visits else 0
        head = document.take(max(LEAST_HEAD, page.height - note - listed - 12))
        number, moves = head.inset(0, 6).rows(2, 3, gap=8)
        document.frame(number, 5, radius=12)
        document.text(f"Table {card.table}", number.inset(16), 130, bold=True, align="center")
        for words, place in zip(card.moves, moves.rows(*[1] * len(card.moves)), strict=True):
            document.text(words, place, 52, bold=True, align="center")
        if card.note:
            document.text(card.note, document.take(note), 15 * document.scale, align="center", valign="top")
        draw_table(document, COLUMNS, card.visits, size=14, row_height=ROW)
