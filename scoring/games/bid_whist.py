"""Bid Whist with bids of a number and a kind: the one scorer behind every club's way of playing it.

A preset, such as Detroit or Palace, is a subclass that turns its own house rules into `Terms` and adds its own words.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Literal

from scoring.cards.play import Play
from scoring.hands.bids import DOWNTOWN, KINDS, NO_TRUMP, TOP_BID, Bid, all_bids, read_bid
from scoring.hands.books import bidders, odd_books, took
from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import Award, total
from scoring.rules.fields import RESULT, Field, choice_field, number_field, side_field
from scoring.rules.house_rules import HouseRule, yes_or_no
from scoring.rules.rule_book import Rules
from scoring.rules.techs import Tech, bid_whist_techs
from scoring.text.cells import counted, whole_number
from scoring.text.problems import Fault
from scoring.text.sides import SIDES, WHO, Side, say


@dataclass(frozen=True)
class Terms:
    """All that differs from one Bid Whist to another."""

    jokers: int
    kitty_is_book: bool  # 12 cards each, and the kitty is the bidders' first book; or 13 each, and it is none
    min_bid: int
    low_beats_high: bool
    no_trump_doubles: bool
    made_scoring: Literal["books", "bid"]
    set_scoring: Literal["defenders", "minus", "minus_and_books"]
    boston_points: int | None = None  # in place of the hand's points; None: Bostons are not counted
    boston_needs_seven: bool = False
    game: int | None = None  # the sheet ends when a side reaches this, or minus this
    # What only the referee and the rules sheet ask about.
    bidder_leads: bool = False
    dealer_must_bid: bool = True
    kitty_is_shown: bool = False
    after_joker_lead: Literal["next", "partner"] = "next"
    joker_any_time: bool = False
    throw_joker_off: bool = False
    bury_joker: bool = False

    @property
    def needs_books(self) -> bool:
        """Whether a hand's points depend on its books. If not, "made", "set" or "boston" is enough."""
        return self.made_scoring == "books" or self.set_scoring == "minus_and_books"


def first_lead_rule(default: str) -> HouseRule:
    return yes_or_no(
        "declarer_leads",
        "The first lead",
        default,
        yes="The bidder leads.",
        no="The player on the dealer's left leads.",
    )


class BidWhist(Rules):
    looks_back = False

    @cached_property
    def terms(self) -> Terms:
        raise NotImplementedError

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        bidder, bid = bidders(hand), self.bid(hand.bid)
        made = int(hand.books) >= bid.books_needed if self.terms.needs_books else hand.result != "set"
        award = self._made(hand, bidder, bid) if made else self._set(hand, bidder, bid)
        if self.terms.needs_books:
            award = replace(award, words=f"{took(hand, int(hand.books))}: {'made' if made else 'set'}")
        words = say("{} bid {} and {}", WHO[bidder], bid, award.words)
        return replace(award, words=words, bidder=bidder, bid_number=bid.number, bid_kind=bid.kind, made=made)

    def _made(self, hand: Hand, bidder: Side, bid: Bid) -> Award:
        terms, times = self.terms, self.multiplier(bid)
        all_books = terms.boston_points is not None and (hand.result == "boston" or hand.books == str(BOOKS))
        if terms.boston_points and all_books and (bid.number == TOP_BID or not terms.boston_needs_seven):
            rule = f"All 13 books score {terms.boston_points} in place of the bid.{self._doubling(bid)}"
            return Award.to(
                bidder, terms.boston_points * times, boston=bidder, words="ran a Boston", rule=rule
            )
        words = "took all 13 books, which is a Boston here only on a bid of 7" if all_books else "made it"
        if terms.made_scoring == "books":
            points, rule = odd_books(int(hand.books)) * times, "A made bid scores each book past six."
        else:
            points, rule = self.value(bid), "A made bid scores its number, however many books are taken."
        return Award.to(bidder, points, words=words, rule=rule + self._doubling(bid))

    def _set(self, hand: Hand, bidder: Side, bid: Bid) -> Award:
        if self.terms.set_scoring == "defenders":
            points, rule = (0, self.value(bid)), "A set gives the defenders the bid's number."
        elif self.terms.set_scoring == "minus":
            points, rule = (-self.value(bid), 0), "A set costs the bidders the bid's number."
        else:
            points = -self.value(bid), odd_books(BOOKS - int(hand.books)) * self.multiplier(bid)
            rule = "On a set the bidders lose the bid, and the defenders score their books past six."
        return Award.to(bidder, *points, words="was set", rule=rule + self._doubling(bid))

    def _doubling(self, bid: Bid) -> str:
        return " No trump doubles it." if self.multiplier(bid) > 1 else ""

    def bid(self, text: str) -> Bid:
        return read_bid(text, self.terms.min_bid)

    def multiplier(self, bid: Bid) -> int:
        return 2 if bid.kind == NO_TRUMP and self.terms.no_trump_doubles else 1

    def value(self, bid: Bid) -> int:
        return bid.number * self.multiplier(bid)

    def lost_hand_value(self, hand: Hand) -> int:
        return self.value(self.bid(hand.bid)) if self.bid_prices_tech(hand) else self.terms.min_bid

    def game_is_won(self, awards: Sequence[Award]) -> bool:
        game = self.terms.game
        return game is not None and any(abs(total(awards, side)) >= game for side in SIDES)

    def bid_rank(self, bid: str) -> tuple[int, ...]:
        called = self.bid(bid)
        return called.number, called.kind == NO_TRUMP, called.kind == DOWNTOWN and self.terms.low_beats_high

    @cached_property
    def figures(self) -> dict[int, bool]:
        if self.terms.needs_books:
            return {}
        # Even under `minus` a side can gain 7 or 14, from a hand lost on a tech.
        bids = all_bids(self.terms.min_bid)
        values = {self.value(bid) for bid in bids}
        if self.terms.set_scoring == "minus":
            values |= {-figure for figure in values}
        bostons = {points * self.multiplier(bid) for bid in bids if (points := self.terms.boston_points)}
        return dict.fromkeys(sorted(values), False) | dict.fromkeys(sorted(bostons), True)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        hint = "a bid such as 4u (uptown), 5d (downtown) or 6n (no trump)"
        parts = tuple((str(bid), (str(bid.number), bid.kind)) for bid in all_bids(self.terms.min_bid))
        bid = choice_field("bid", "Bid", hint, dict(parts))
        books = number_field("books", "Bidders' books", lowest=int(self.terms.kitty_is_book))
        ending = books if self.terms.needs_books else RESULT
        return side_field(), replace(bid, paper_hint="such as 4 up, 5 down, 6 no", parts=parts), ending

    def read_cell(self, field: Field, text: str) -> str:
        if field.key == "bid":
            return str(self.bid(text))
        if field.key == "books" and whole_number(text) == 0 and self.terms.kitty_is_book:
            reason = "The books are written as 0, but the kitty is the bidders' first book."
            raise Fault("books-without-kitty", "books", reason)
        return super().read_cell(field, text)

    def completed(self, hand: Hand) -> Hand:
        """The hand with its result filled in from any books. `boston` stands for all 13, whatever they score."""
        if self.terms.needs_books or not hand.bid:
            return hand
        bid, result = self.bid(hand.bid), hand.result
        if hand.books:
            books = int(hand.books)
            result = "boston" if books == BOOKS else "made" if books >= bid.books_needed else "set"
            if hand.result not in ("", result) and (hand.result, result) != ("made", "boston"):
                needs = "A Boston is all 13" if hand.result == "boston" else f"{bid} needs {bid.books_needed}"
                raise Fault(
                    "result-differs",
                    "result",
                    f'The result is written as "{hand.result}", but with {counted(books, "book")} '
                    f'it is "{result}". {needs}.',
                )
        return replace(hand, result="boston" if (result, bid.number) == ("made", TOP_BID) else result)

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return bid_whist_techs(
            kitty=self.play.kitty > 0, jokers=self.play.jokers > 0, kitty_is_shown=self.terms.kitty_is_shown
        )

    @cached_property
    def play(self) -> Play:
        terms = self.terms
        leader = "The bidder" if terms.bidder_leads else "The player on the dealer's left"
        kinds = "downtown takes out uptown" if terms.low_beats_high else "uptown and downtown rank alike"
        return Play(
            who_leads=f"{leader} leads to the first book.",
            bidding=f"A higher number wins. At one number, {kinds}, and no trump takes out both.",
            all_pass=f"If the other three pass, the dealer must bid at least {terms.min_bid}."
            if terms.dealer_must_bid
            else "The dealer may pass too. The cards are then dealt again.",
            jokers=terms.jokers,
            cards_each=12 if terms.kitty_is_book else 13,
            kitty_is_book=terms.kitty_is_book,
            downtown=True,
            after_joker_lead=terms.after_joker_lead,
            joker_any_time=terms.joker_any_time,
            throw_joker_off=terms.throw_joker_off,
            bury_joker=terms.bury_joker,
        )

    def sample_hand(self, rng: Random) -> Hand:
        number = min(TOP_BID, self.terms.min_bid + rng.choices(range(4), (45, 38, 15, 2))[0])
        bid = Bid(number, rng.choices(KINDS, (40, 40, 20))[0])
        if self.terms.needs_books:
            ending = {"books": str(min(BOOKS, bid.books_needed + rng.choice((-2, -1, 0, 0, 0, 1, 1, 2))))}
        else:
            ending = {"result": rng.choices(("made", "set", "boston"), (68, 27, 5))[0]}
        return Hand(bidder=rng.choice(SIDES), bid=str(bid)).with_cells(ending)
