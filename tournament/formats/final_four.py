"""The final four: one round at two tables, and perhaps a championship round after it."""

from collections.abc import Sequence

from scoring.standings.progress import FINAL_FOUR, championship_due
from scoring.standings.records import Result
from tournament.formats.draw import Draw, Line
from tournament.formats.format import FOR_THE_TITLE, Format
from tournament.formats.links import Link, Slot, arrivals, winner_stands
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.values import Pair
from tournament.formats.redraw import Redraw, seating_of

CHAMPIONSHIP = 2  # that round's number
TITLE, THIRD = Slot(CHAMPIONSHIP, 0), Slot(CHAMPIONSHIP, 1)


class FinalFour(Format):
    """No director chooses it by name. The format that was chosen, `opening`, seats its one round."""

    house_rules = ("final",)

    def __init__(self, opening: Format) -> None:
        self.opening, self.key, self.label = opening, opening.key, opening.label

    @classmethod
    def is_played_in(cls, draw: Draw, chosen: Format) -> bool:
        """A last level of four teams and one round, ranked by its totals; or one that has drawn its championship."""
        if draw.rounds_asked != 1 or not chosen.ranks_by_totals or chosen.singles:
            return False
        return cls._has_its_four(draw) or draw.rounds_drawn == CHAMPIONSHIP

    @staticmethod
    def _has_its_four(draw: Draw) -> bool:
        return draw.is_last and len(draw.seeds) == FINAL_FOUR

    def link(self, line: Line) -> Link:
        return Link(winner=TITLE, loser=THIRD)

    def rounds_expected(self, draw: Draw) -> int:
        return CHAMPIONSHIP if championship_due(draw.rules, forfeit=False) else 1

    def next_round(self, draw: Draw) -> int | None:
        if draw.rounds_drawn == 1 and self._championship(draw):
            return CHAMPIONSHIP
        return super().next_round(draw)

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        if CHAMPIONSHIP in rounds:
            return Redraw([seating_of(draw, CHAMPIONSHIP, self._championship(draw), championship=True)])
        return self.opening.seat(draw, rounds, keep_tables=keep_tables)

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        return self.opening.reseat(draw, late)

    def follow_results(self, draw: Draw) -> Redraw | None:
        due, stored = self._championship(draw), draw.round(CHAMPIONSHIP)
        seated = {line.slot: set(line.table.pair) for line in stored.lines} if stored else {}
        if seated == {slot: set(pair) for slot, pair in due.items()} or draw.rounds[0].tables_out:
            return None
        if stored and stored.has_sheet:
            if wrong := seated[TITLE.number] ^ draw.rounds[0].winners:
                raise winner_stands(draw, stored, wrong)
            return None
        if not due:
            words = "Dropped the championship round, which the results no longer call for."
            return Redraw(drop_after=1, words=words)
        words = f"Drew the championship round: {draw.named(due[TITLE.number])} play for the title."
        return Redraw([seating_of(draw, CHAMPIONSHIP, due, championship=True)], words=words)

    def how(self, draw: Draw) -> str:
        return self.opening.how(draw)

    def stakes(self, draw: Draw) -> dict[int, str]:
        stored = draw.round(CHAMPIONSHIP) if draw.rounds_drawn == CHAMPIONSHIP else None
        said = {TITLE.number: FOR_THE_TITLE, THIRD.number: "For third"}
        return {line.id: said[line.slot] for line in stored.lines} if stored else {}

    def remarks(self, draw: Draw) -> list[str]:
        return self.opening.remarks(draw)

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        return self.opening.intended(draw)

    def deciding_results(self, draw: Draw) -> Sequence[Result]:
        stored = draw.round(CHAMPIONSHIP)
        return [line.result for line in sorted(stored.lines, key=lambda line: line.slot)] if stored else ()

    def _championship(self, draw: Draw) -> dict[int, Pair]:
        """Its pairs by slot. Empty while that round is not due, or its teams are not known."""
        played = [line for each in draw.rounds for line in each.lines if line.result.is_in]
        forfeit = any(line.result.forfeit for line in played)
        if (
            not self._has_its_four(draw)
            or len(played) != 2
            or not championship_due(draw.rules, forfeit=forfeit)
        ):
            return {}
        # A team that left after this round was drawn keeps its seat there, and forfeits it.
        stored = draw.round(CHAMPIONSHIP)
        present = {*draw.playing, *(stored.teams if stored else ())}
        slots = {
            slot: (teams[0], teams[1])
            for slot, sent in arrivals(played, self.link, CHAMPIONSHIP).items()
            if len(teams := [team for team in sent if team in present]) == 2
        }
        return slots if TITLE.number in slots else {}
