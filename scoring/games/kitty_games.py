"""What the games with a kitty share: bids with a number and a kind, and what they are worth."""

from dataclasses import replace
from functools import cached_property

from scoring.hands.bids import NO_TRUMP, Bid, all_bids, read_bid
from scoring.hands.entries import Hand
from scoring.rules.fields import Field, choice_field
from scoring.rules.house_rules import HouseRule, yes_or_no
from scoring.rules.rule_book import Rules
from scoring.text.cells import Fault, whole_number


def first_lead_rule(default: str) -> HouseRule:
    return yes_or_no(
        "declarer_leads",
        "The first lead",
        default,
        yes="The bidder leads.",
        no="The player on the dealer's left leads.",
    )


class KittyGame(Rules):
    @property
    def min_bid(self) -> int:
        return int(self["min_bid"])

    @property
    def who_leads(self) -> str:
        leader = "The bidder" if self.on("declarer_leads") else "The player on the dealer's left"
        return f"{leader} leads to the first book."

    @cached_property
    def bid_field(self) -> Field:
        hint = "a bid such as 4u (uptown), 5d (downtown) or 6n (no trump)"
        field = choice_field("bid", "Bid", hint, map(str, all_bids(self.min_bid)))
        return replace(field, paper_hint="such as 4 up, 5 down, 6 no")

    def bid(self, text: str) -> Bid:
        return read_bid(text, self.min_bid)

    def multiplier(self, bid: Bid) -> int:
        return 2 if bid.kind == NO_TRUMP and not self.on("single_nt") else 1

    def value(self, bid: Bid) -> int:
        return bid.number * self.multiplier(bid)

    def lost_hand_value(self, hand: Hand) -> int:
        return self.value(self.bid(hand.bid)) if self.bid_prices_tech(hand) else self.min_bid

    def read_cell(self, field: Field, text: str) -> str:
        if field.key == "bid":
            return str(self.bid(text))
        if field.key == "books" and whole_number(text) == 0 and self.play and self.play.kitty_is_book:
            raise Fault("books", "The books are written as 0, but the kitty is the bidders' first book.")
        return super().read_cell(field, text)
