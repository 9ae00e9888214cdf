"""One side of a match, whether it is a team or two single players."""

from dataclasses import dataclass

from tournament.base.wording import partnership_name
from tournament.models.teams import Team


@dataclass(frozen=True)
class Partnership:
    entrants: tuple[Team, ...]

    def __str__(self) -> str:
        """Such as "#3 Aces", or "#3 Ann Lee & #9 Bo Ray"."""
        return partnership_name(map(str, self.entrants))

    @property
    def number(self) -> int:
        """The number by which a file names it."""
        return self.entrants[0].number

    @property
    def numbers(self) -> str:
        return partnership_name(f"#{each.number}" for each in self.entrants)

    @property
    def name(self) -> str:
        return partnership_name(each.name for each in self.entrants)

    @property
    def is_playing(self) -> bool:
        return all(each.is_playing for each in self.entrants)
