"""A team's details as somebody gave them, typed or in a file."""

from dataclasses import dataclass

from tournament import limits

LONGEST = {
    "name": ("The team's name", limits.TEAM_NAME_LENGTH),
    "player_1": ("Player 1's name", limits.NAME_LENGTH),
    "player_2": ("Player 2's name", limits.NAME_LENGTH),
    "club": ("The club", limits.NAME_LENGTH),
    "phone": ("The phone number", limits.PHONE_LENGTH),
    "email": ("The e-mail address", limits.EMAIL_LENGTH),
}


@dataclass(frozen=True)
class Signup:
    number: int | None = None
    name: str = ""
    player_1: str = ""
    player_2: str = ""
    club: str = ""
    phone: str = ""
    email: str = ""
    stays: bool = False
    paid: bool = False

    @property
    def players(self) -> str:
        return " & ".join(name for name in (self.player_1, self.player_2) if name)

    @property
    def team_name(self) -> str:
        """A team that gave no name is called after its players."""
        return self.name or self.players

    def faults(self) -> dict[str, str]:
        """What keeps these details from being a team, by field."""
        faults = {
            field: f"{label} has {len(getattr(self, field)):,} letters. Shorten it to {longest}."
            for field, (label, longest) in LONGEST.items()
            if len(getattr(self, field)) > longest
        }
        if self.number is not None and not 1 <= self.number <= limits.TEAM_NUMBER:
            faults["number"] = f"A team's number is from 1 to {limits.TEAM_NUMBER:,}."
        if bool(self.player_1) != bool(self.player_2):
            faults["player_2" if self.player_1 else "player_1"] = "There is only one player. Add the partner."
        elif not self.team_name:
            faults["player_1"] = "Give the two players, or a name for the team."
        return faults


@dataclass(frozen=True)
class RosterRow:
    """A would-be team from a file. `misgivings` are faults that only a look at the row can settle."""

    row: int
    signup: Signup
    written: str = ""
    misgivings: tuple[str, ...] = ()
    listed_as: int | None = None  # a pasted list's own numbering, which is kept if those numbers are free


@dataclass(frozen=True)
class LeftOut:
    row: int
    written: str
    why: str

    def __str__(self) -> str:
        return f"Row {self.row} is left out ({self.written}). {self.why}."
