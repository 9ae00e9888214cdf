"""A team's details as somebody gave them, typed or in a file, and whether two sign-ups are one team."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tournament.base import limits
from tournament.base.wording import Words, partnership_name
from tournament.subjects.players.people import Person

LONGEST = {
    "name": ("The team's name", limits.TEAM_NAME_LENGTH),
    "player_1": ("[Player 1's|The player's] name", limits.NAME_LENGTH),
    "player_2": ("Player 2's name", limits.NAME_LENGTH),
    "club": ("The club", limits.NAME_LENGTH),
    "phone": ("The phone number", limits.PHONE_LENGTH),
    "email": ("The email address", limits.EMAIL_LENGTH),
    "phone_1": ("[Player 1's|The] phone number", limits.PHONE_LENGTH),
    "email_1": ("[Player 1's|The] email address", limits.EMAIL_LENGTH),
    "phone_2": ("Player 2's phone number", limits.PHONE_LENGTH),
    "email_2": ("Player 2's email address", limits.EMAIL_LENGTH),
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
    # What says who its players are, and is no detail of the team: their own contacts, and `Person.known`.
    phone_1: str = field(default="", compare=False)
    email_1: str = field(default="", compare=False)
    phone_2: str = field(default="", compare=False)
    email_2: str = field(default="", compare=False)
    known_1: int | None = field(default=None, compare=False)
    known_2: int | None = field(default=None, compare=False)

    def people(self, *, singles: bool = False) -> dict[int, Person]:
        """By position, named or not. A single player's contacts are their own."""
        phone, email = (self.phone, self.email) if singles else ("", "")
        return {
            1: Person(
                self.player_1, self.phone_1 or phone, self.email_1 or email, self.known_1, self.player_2
            ),
            2: Person(self.player_2, self.phone_2, self.email_2, self.known_2, self.player_1),
        }

    @property
    def players(self) -> str:
        return partnership_name((self.player_1, self.player_2))

    @property
    def team_name(self) -> str:
        """Its name, or its players' if it gave none."""
        return self.name or self.players

    def faults(self, *, singles: bool = False) -> dict[str, str]:
        """What keeps these details from being a team, or with `singles` one player, by field."""
        faults = {
            key: f"{Words(singles)(label)} has {len(getattr(self, key)):,} letters. Shorten it to {longest}."
            for key, (label, longest) in LONGEST.items()
            if len(getattr(self, key)) > longest
        }
        if self.number is not None and not 1 <= self.number <= limits.TEAM_NUMBER:
            faults["number"] = Words(singles)(f"A team's number is from 1 to {limits.TEAM_NUMBER:,}.")
        if singles:
            if self.player_2:
                faults["player_1"] = "People enter this event alone. Add each player separately."
            elif not self.player_1:
                faults["player_1"] = "Give the player's name."
        elif bool(self.player_1) != bool(self.player_2):
            faults["player_2" if self.player_1 else "player_1"] = "There is only one player. Add the partner."
        elif not self.team_name:
            faults["player_1"] = "Give the two players, or a name for the team."
        return faults


TOO_MANY_TEAMS = f"An event takes at most {limits.TEAMS:,} teams. Split the field into two events."


def free_numbers(taken: set[int]) -> Iterator[int]:
    """The team numbers to give out: on from the highest, and from 1 once they run out."""
    yield from range(max(taken, default=0) + 1, limits.TEAM_NUMBER + 1)
    yield from (number for number in range(1, max(taken, default=0)) if number not in taken)


def comparable(name: str) -> str:
    """The name without its case, or the curl that phones and word processors give an apostrophe."""
    return name.casefold().replace("’", "'")


def partnership(signup: Signup) -> frozenset[str]:
    return frozenset(comparable(name) for name in (signup.player_1, signup.player_2) if name)


def identity(signup: Signup) -> object:
    return partnership(signup) or comparable(signup.name)


def _differ(one: str, other: str) -> bool:
    return bool(one and other and comparable(one) != comparable(other))


def is_same_team(one: Signup, other: Signup) -> bool:
    """Whether two sign-ups have the same players; with fewer than two, also no differing number or club."""
    if one.number and other.number and one.number != other.number:
        named_alike = one.player_2 and not _differ(one.team_name, other.team_name)
        return bool(named_alike) and partnership(one) == partnership(other)
    if identity(one) != identity(other):
        return False
    return bool(one.player_2) or not any(
        _differ(getattr(one, key), getattr(other, key)) for key in ("club", "phone", "email")
    )
