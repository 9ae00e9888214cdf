"""What a game declares about its cards, for the referee."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Play:
    """The deck, the deal and the contracts. The sentences are empty in a game with no bidding."""

    who_leads: str
    bidding: str = ""
    all_pass: str = ""
    jokers: int = 0
    #: Spare low cards, left out so that the deal comes out even.
    taken_out: int = 0
    cards_each: int = 13
    kitty_is_book: bool = False
    trumps: bool = True
    no_trump: bool = True
    downtown: bool = False
    #: Whose card sets the suit when a joker is led in no trump.
    after_joker_lead: Literal["next", "partner"] = "next"
    #: In no trump, a joker may be played by someone who could follow suit.
    joker_any_time: bool = False
    #: In no trump, a joker's holder must throw it off.
    throw_joker_off: bool = False
    #: In no trump, the bidder must leave the joker in the kitty.
    bury_joker: bool = False

    @property
    def deck(self) -> int:
        return 52 + self.jokers - self.taken_out

    @property
    def kitty(self) -> int:
        return self.deck - 4 * self.cards_each
