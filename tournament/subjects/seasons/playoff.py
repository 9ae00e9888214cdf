"""Who a season's table sends to its play-off."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scoring.standings.season import partnered, tied_on_the_line
from tournament.base.digests import digest
from tournament.base.wording import listed, ordinal
from tournament.models import Player, Season
from tournament.subjects.seasons.table import PLAYERS, TEAMS, Row, SeasonTable

STEADY, BEST_WITH_WORST, IN_ORDER, MIXER = "teams", "best_with_worst", "in_order", "mixer"
NEXT_IN_LINE = 4  # shown under the cut


@dataclass(frozen=True)
class Wish:
    """`size` counts steady teams, or else players. `left_out` has the keys of rows."""

    who: str
    size: int
    left_out: Collection[str] = ()


class Candidate(NamedTuple):
    row: Row
    status: str
    is_in: bool = False
    is_tied: bool = False


class Field:
    """The table from the top down, less those who cannot play. It is final only if it has no `problems`."""

    def __init__(self, season: Season, wish: Wish) -> None:
        self.wish, self.table = wish, SeasonTable(season, TEAMS if wish.who == STEADY else PLAYERS)
        self.unit = "steady teams" if wish.who == STEADY else "players"
        self._why_not: dict[str, str] = {}
        self._able: list[Row] = []
        self._clashes: list[tuple[Row, Row]] = []
        erased = set(Player.objects.filter(erased=True).values_list("pk", flat=True))
        taken: dict[int, Row] = {}
        for row in self.table.rows:
            if len(self._able) >= wish.size + NEXT_IN_LINE and row.place > self._able[wish.size - 1].place:
                break
            if row.key in wish.left_out:
                self._why_not[row.key] = "Left out"
            elif erased.intersection(row.player_ids):
                self._why_not[row.key] = "Passed over: erased from the club's records"
            elif ahead := next((taken[each] for each in row.player_ids if each in taken), None):
                self._why_not[row.key] = f"Passed over: shares a player with {ahead.name}"
                if ahead.place == row.place and ahead in self.chosen:
                    self._clashes.append((ahead, row))
            else:
                self._able.append(row)
                taken |= dict.fromkeys(row.player_ids, row)

    @property
    def chosen(self) -> list[Row]:
        return self._able[: self.wish.size]

    @cached_property
    def tied(self) -> list[Row]:
        return [self._able[at] for at in tied_on_the_line([row.place for row in self._able], self.wish.size)]

    @property
    def problems(self) -> list[str]:
        size = self.wish.size
        if len(self._able) < size:
            return [
                f"The table has only {len(self._able)} {self.unit} who can play. Ask for fewer than {size}."
            ]
        settle = "Settle it with a hand or a cut of the cards, then leave out"
        problems = [
            f"{one.name} and {other.name} are tied, and share a player. {settle} one of them."
            for one, other in self._clashes
        ]
        if self.tied:
            places = len([row for row in self.tied if row in self.chosen])
            problems.append(
                f"{listed([row.name for row in self.tied], most=8)} are tied in {ordinal(self.tied[0].place)} place, "
                f"with room for {places}. {settle} {len(self.tied) - places} of them."
            )
        return problems

    @property
    def candidates(self) -> list[Candidate]:
        """Down to those next in line. Whoever was left out is listed wherever they stand."""
        chosen, tied, able = ({row.key for row in rows} for rows in (self.chosen, self.tied, self._able))
        tied |= {row.key for pair in self._clashes for row in pair}
        found = []
        for row in self.table.rows:
            key = row.key
            if key in tied:
                found.append(Candidate(row, "Tied", is_tied=True))
            elif key in able:
                found.append(Candidate(row, "In" if key in chosen else "Next in line", key in chosen))
            elif key in self._why_not or key in self.wish.left_out:
                found.append(Candidate(row, self._why_not.get(key, "Left out")))
        return found

    @property
    def entrants(self) -> list[tuple[Row, ...]]:
        """The rows that make up each entrant, best seed first."""
        chosen = self.chosen
        if self.wish.who in (STEADY, MIXER):
            return [(row,) for row in chosen]
        pairs = partnered(len(chosen), best_with_worst=self.wish.who == BEST_WITH_WORST)
        return [(chosen[one], chosen[other]) for one, other in pairs]

    @property
    def has_equals(self) -> bool:
        return len({row.place for row in self.chosen}) < len(self.chosen)

    @property
    def mark(self) -> str:
        """Changes whenever other entrants, or the same in another order, would be seeded."""
        keys = [[row.key for row in rows] for rows in self.entrants]
        return digest((self.wish.who, keys))
