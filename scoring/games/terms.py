"""All that differs from one Bid Whist to another, and the house rules that several of them share."""

from dataclasses import dataclass
from typing import Literal

from scoring.cards.play import Play
from scoring.rules.house_rules import HouseRule, yes_or_no

BOOK_OF_CARDS = 4  # A kitty of so many cards, or more, is a book.


def cards_each(kitty: int) -> int:
    return 12 if kitty >= BOOK_OF_CARDS else 13


def cards_dealt(kitty: int) -> int:
    return 4 * cards_each(kitty) + kitty


@dataclass(frozen=True)
class Terms:
    jokers: int
    kitty: int
    min_bid: int
    low_beats_high: bool
    no_trump: str  # double, single or none
    made_scoring: str  # books, bid or hands
    set_scoring: str  # minus, defenders or minus_and_books
    bostons: bool
    boston_points: int | None = None  # in place of the hand's points
    boston_needs_seven: bool = False
    # What only the referee and the rules sheet ask about.
    bidder_leads: bool = False
    dealer_must_bid: bool = True
    kitty_is_shown: bool = False
    after_joker_lead: Literal["next", "partner"] = "next"
    joker_any_time: bool = False
    throw_joker_off: bool = False
    bury_joker: bool = False

    @property
    def kitty_is_book(self) -> bool:
        return self.kitty >= BOOK_OF_CARDS

    @property
    def has_no_trump(self) -> bool:
        return self.no_trump != "none"

    @property
    def defenders_run_bostons(self) -> bool:
        return self.bostons and not self.boston_needs_seven and not self.kitty_is_book

    @property
    def enough_without_books(self) -> tuple[str, ...]:
        """The results whose score does not depend on the books."""
        return ("made",) * (self.made_scoring != "books") + ("set",) * (self.set_scoring != "minus_and_books")

    @property
    def asks_books(self) -> bool:
        """Whether a sheet has a column for books. If not, "made", "set" or "boston" says all."""
        return self.enough_without_books != ("made", "set") or self.defenders_run_bostons

    @property
    def play(self) -> Play:
        leader = "The bidder" if self.bidder_leads else "The player on the dealer's left"
        kinds = "downtown takes out uptown" if self.low_beats_high else "uptown and downtown rank alike"
        no_trump = ", and no trump takes out both." if self.has_no_trump else ". No trump may not be bid."
        return Play(
            who_leads=f"{leader} leads to the first book.",
            bidding=f"A higher number wins. At one number, {kinds}{no_trump}",
            all_pass=f"If the other three pass, the dealer must bid at least {self.min_bid}."
            if self.dealer_must_bid
            else "The dealer may pass too. The cards are then dealt again.",
            jokers=self.jokers,
            taken_out=52 + self.jokers - cards_dealt(self.kitty),
            cards_each=cards_each(self.kitty),
            kitty_is_book=self.kitty_is_book,
            no_trump=self.has_no_trump,
            downtown=True,
            after_joker_lead=self.after_joker_lead,
            joker_any_time=self.joker_any_time,
            throw_joker_off=self.throw_joker_off,
            bury_joker=self.bury_joker,
        )


def first_lead_rule(default: str) -> HouseRule:
    return yes_or_no(
        "declarer_leads",
        "The first lead",
        default,
        yes="The bidder leads.",
        no="The player on the dealer's left leads.",
    )


def downtown_rule(default: str) -> HouseRule:
    return yes_or_no(
        "low_beats_high",
        "Downtown against uptown",
        default,
        yes="Downtown takes out uptown at one number.",
        no="Uptown and downtown rank alike.",
    )


def bostons_rule(default: str) -> HouseRule:
    return yes_or_no("bostons", "Bostons", default, yes="They are counted.", no="They are not counted.")


ALL_PASS = HouseRule(
    "all_pass",
    "If all pass",
    "dealer",
    choices=(("dealer", "The dealer must bid."), ("redeal", "The cards are dealt again.")),
)

BOSTON_NEEDS = HouseRule(
    "boston_needs",
    "A Boston",
    "any_bid",
    choices=(
        ("any_bid", "All 13 books are a Boston on any bid."),
        ("seven", "Only a made 7 is a Boston. On a lower bid, 13 books are just a made bid."),
    ),
)

BOSTON_POT = HouseRule(
    "boston_pot",
    "The Boston pot, if there is one",
    "first_set",
    choices=(
        ("first_set", "It goes to the most Bostons in the first level, which everyone plays."),
        ("whole_event", "It goes to the most Bostons of the whole event."),
    ),
)
