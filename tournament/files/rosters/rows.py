"""A team's details as somebody gave them, typed or in a file."""

from dataclasses import dataclass

from tournament.subjects.teams.signups import Signup


@dataclass(frozen=True)
class RosterRow:
    """A would-be team from a file. `misgivings` are faults that only a look at the row can settle."""

    row: int
    signup: Signup
    written: str = ""
    misgivings: tuple[str, ...] = ()
    listed_as: int | None = None  # a pasted list's own numbering, which is kept if those numbers are free
    look: str = ""  # what is worth a look, though it holds nothing up


@dataclass(frozen=True)
class LeftOut:
    row: int
    written: str
    why: str
    can_return: bool = False  # whether the director can put it back

    def __str__(self) -> str:
        return f"Row {self.row} is left out ({self.written}). {self.why}."
