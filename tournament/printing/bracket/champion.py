"""The champion in the bracket, as the ace of spades."""

from collections.abc import Mapping
from dataclasses import dataclass

from scoring.standings.ranking import TeamCard
from tournament.printing.boxes import Box
from tournament.printing.bracket.panels import Ends, MatchKey, Panel
from tournament.printing.fitting import height_of
from tournament.printing.pen import FAINT, PALE, WHITE, Pen
from tournament.printing.suits import SPADE, draw_suit

SHAPE = 1.55  # a card's height, in widths
LARGEST = 170  # a wider card has the same margins and spade as one this wide


@dataclass(frozen=True, kw_only=True)
class ChampionPanel(Panel):
    champion: TeamCard | None

    @property
    def share(self) -> float:
        return 1

    def fits(self, body: Box) -> bool:
        return self._height(body.width) <= min(body.height, body.width * SHAPE)

    def split(self, page: Box) -> list[Panel]:
        return [self]

    def even_with(self, body: Box, height: float) -> Box:
        """The card's place, with its middle as near to this height as the room allows."""
        card = body.centered(body.width, min(body.height, body.width * SHAPE))
        return card._replace(y=max(body.y, min(height - card.height / 2, body.bottom - card.height)))

    def draw(self, pen: Pen, body: Box, parts: Mapping[MatchKey, int]) -> Ends:
        champion, unit = self.champion, _unit(body.width)
        card = self.even_with(body, body.middle)
        pen.fill(card._replace(x=card.x + 2.5, y=card.y + 2.5), FAINT if champion else PALE, radius=8 * unit)
        pen.frame(card, 1.8, fill=WHITE, radius=8 * unit)
        inner = card.inset(5 * unit, 5 * unit)
        pen.frame(inner, 0.5, radius=4 * unit)
        top, foot = inner.inset(4 * unit, 3 * unit).cut_top(12 * unit)
        foot = foot.cut_bottom(12 * unit)[1]
        draw_suit(pen, SPADE, top.cut_left(9 * unit)[0])
        draw_suit(pen, SPADE, foot.cut_right(9 * unit)[1])
        spade, name, players = inner.inset(4 * unit, 17 * unit).rows_holding(
            self._needs(card.width), 40, 46, 24
        )
        draw_suit(pen, SPADE, spade)
        if champion:
            number = " & ".join(
                f"#{each.number}" for each in champion.entrants
            )  # in the corners, like a card's rank
            pen.text(number, top.inset(11 * unit), 10 * unit, bold=True)
            pen.text(number, foot.inset(11 * unit), 10 * unit, bold=True, align="right")
            pen.text(champion.name, name, 17 * unit, bold=True, align="center")
            lines = players.rows_holding([height_of(each, players.width) for each in self._players()])
            for player, line in zip(self._players(), lines, strict=True):
                pen.text(player, line, 9 * unit, align="center")
        else:
            for line in (name.rows(1, 1)[0], name):
                pen.underline(line._replace(y=line.y + 8 * unit), 0.5, FAINT)
        rows = {champion.number: card.middle} if champion else {}
        return Ends(card, [card.middle], [], rows, rows)

    def _height(self, width: float) -> float:
        return sum(self._needs(width)) + 44 * _unit(width)

    def _needs(self, width: float) -> tuple[float, float, float]:
        """The heights of the spade, the name and the players."""
        inside = width - 18 * _unit(width)
        name = height_of(self.champion.name if self.champion else "", inside, bold=True)
        return 20 * _unit(width), name, sum(height_of(each, inside) for each in self._players())

    def _players(self) -> tuple[str, str]:
        one, joiner, two = (self.champion.players_under if self.champion else "").partition(" & ")
        return one + joiner.rstrip(), two


def _unit(width: float) -> float:
    return min(width, LARGEST) / 100
