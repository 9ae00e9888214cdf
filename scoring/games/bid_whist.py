"""Bid Whist with bids of a number and a kind: the one scorer behind every club's way of playing it.

Detroit, Palace and any club's game are subclasses, which turn their own house rules into `Terms` and `Ends`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from random import Random

from scoring.cards.play import Play
from scoring.games.terms import Terms
from scoring.games.wording import how_it_ends
from scoring.hands.bids import DOWNTOWN, KINDS, NO_TRUMP, TOP_BID, UPTOWN, Bid, all_bids, read_bid
from scoring.hands.books import bidders, odd_books, took
from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import Award
from scoring.rules.fields import MADE_OR_SET, RESULT, Field, choice_field, number_field, side_field
from scoring.rules.house_rules import MOST_HANDS
from scoring.rules.rule_book import Rules
from scoring.rules.techs import Tech, bid_whist_techs
from scoring.text.cells import counted, quoted, whole_number
from scoring.text.problems import Fault
from scoring.text.sides import SIDES, WHO, Side, other, say

FEWEST_ROWS = 10


class BidWhist(Rules):
    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        game = self.ends.game or 0
        self.ending = str(self.ends)
        self.looks_back = self.ends.backdoor
        self.usual_rows = min(
            MOST_HANDS, 2 * game - 1 if self.terms.made_scoring == "hands" else max(FEWEST_ROWS, game)
        )

    @cached_property
    def terms(self) -> Terms:
        raise NotImplementedError

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        bidder, bid = bidders(hand), self.bid(hand.bid)
        made = int(hand.books) >= bid.books_needed if hand.books else hand.result != "set"
        award = self._made(hand, bidder, bid) if made else self._set(hand, bidder, bid)
        if self.terms.asks_books and hand.books:
            boston = say(", and a Boston for {}", WHO[award.boston]) if award.boston else ""
            outcome = say("{}: {}{}", took(hand, int(hand.books)), "made" if made else "set", boston)
            award = replace(award, words=outcome)
        words = say("{} bid {} and {}", WHO[bidder], bid, award.words)
        return replace(award, words=words, bidder=bidder, bid_number=bid.number, bid_kind=bid.kind, made=made)

    def _made(self, hand: Hand, bidder: Side, bid: Bid) -> Award:
        terms, times = self.terms, self.multiplier(bid)
        all_books = terms.bostons and (hand.result == "boston" or hand.books == str(BOOKS))
        boston = all_books and (bid.number == TOP_BID or not terms.boston_needs_seven)
        if boston and terms.boston_points:
            points = terms.boston_points * times
            rule = f"All 13 books score {terms.boston_points} in place of the bid."
        elif terms.made_scoring == "books":
            points, rule = odd_books(int(hand.books)) * times, "A made bid scores each book past six."
        elif terms.made_scoring == "bid":
            points, rule = self.value(bid), "A made bid scores its number, however many books are taken."
        else:
            points, rule = self.value(bid), "The side that wins a hand scores 1."
        words = "took all 13 books, which is a Boston here only on a bid of 7" if all_books else "made it"
        award = Award.to(bidder, points, words=words, rule=rule + self._doubling(bid))
        return replace(award, boston=bidder, words="ran a Boston") if boston else award

    def _set(self, hand: Hand, bidder: Side, bid: Bid) -> Award:
        if self.terms.made_scoring == "hands":
            points, rule = (0, self.value(bid)), "The side that wins a hand scores 1."
        elif self.terms.set_scoring == "defenders":
            points, rule = (0, self.value(bid)), "A set gives the defenders the bid's number."
        elif self.terms.set_scoring == "minus":
            points, rule = (-self.value(bid), 0), "A set costs the bidders the bid's number."
        else:
            points = -self.value(bid), odd_books(BOOKS - int(hand.books)) * self.multiplier(bid)
            rule = "On a set the bidders lose the bid, and the defenders score their books past six."
        boston = other(bidder) if self.terms.defenders_run_bostons and hand.books == "0" else None
        return Award.to(bidder, *points, boston=boston, words="was set", rule=rule + self._doubling(bid))

    def _doubling(self, bid: Bid) -> str:
        return " No trump doubles it." if self.multiplier(bid) > 1 else ""

    def bid(self, text: str) -> Bid:
        bid = read_bid(text, self.terms.min_bid)
        if bid.kind == NO_TRUMP and not self.terms.has_no_trump:
            raise Fault(
                "bid-out-of-range", "bid", f"The bid is {quoted(text)}, but no trump may not be bid here."
            )
        return bid

    @cached_property
    def bids(self) -> tuple[Bid, ...]:
        return all_bids(self.terms.min_bid, no_trump=self.terms.has_no_trump)

    def multiplier(self, bid: Bid) -> int:
        return 2 if bid.kind == NO_TRUMP and self.terms.no_trump == "double" else 1

    def value(self, bid: Bid) -> int:
        return 1 if self.terms.made_scoring == "hands" else bid.number * self.multiplier(bid)

    def lost_hand_value(self, hand: Hand) -> int:
        return self.value(self.bid(hand.bid) if self.bid_prices_tech(hand) else self.bids[0])

    def bid_rank(self, bid: str) -> tuple[int, ...]:
        called = self.bid(bid)
        return called.number, called.kind == NO_TRUMP, called.kind == DOWNTOWN and self.terms.low_beats_high

    @cached_property
    def outcomes(self) -> tuple[Award, ...]:
        bids = [bid for bid in self.bids if bid.kind != DOWNTOWN]
        hands = product(bids, range(self.terms.kitty_is_book, BOOKS + 1))
        played = [self.score(Hand("A", str(bid), str(books)), ()) for bid, books in hands]
        for_a = [Award(self.value(bid)) for bid in bids]
        for_a += [Award(*each.points, each.boston, bidder=each.set_side, made=each.made) for each in played]
        return tuple(dict.fromkeys([*for_a, *(each.swapped() for each in for_a)]))

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        low, middle, high = (min(TOP_BID, max(4, self.terms.min_bid) + step) for step in range(3))
        hint, on_paper = f"a bid such as {low}u (uptown)", f"such as {low} up, {middle} down"
        if self.terms.has_no_trump:
            hint, on_paper = f"{hint}, {middle}d (downtown) or {high}n (no trump)", f"{on_paper}, {high} no"
        else:
            hint += f" or {middle}d (downtown)"
        parts = tuple((str(bid), (str(bid.number), bid.kind)) for bid in self.bids)
        bid = replace(choice_field("bid", "Bid", hint, dict(parts)), paper_hint=on_paper, parts=parts)
        if not self.terms.asks_books:
            return side_field(), bid, RESULT if self.terms.bostons else MADE_OR_SET
        books = number_field("books", "Bidders' books", int(self.terms.kitty_is_book))
        enough = self.terms.enough_without_books
        hint = ", or ".join((books.hint, *enough))
        return side_field(), bid, replace(books, hint=hint, results=enough)

    def read_cell(self, field: Field, text: str) -> str:
        if field.key == "bid":
            return str(self.bid(text))
        if field.key == "books" and whole_number(text) == 0 and self.terms.kitty_is_book:
            reason = "The books are written as 0, but the kitty is the bidders' first book."
            raise Fault("books-without-kitty", "books", reason)
        return super().read_cell(RESULT if field.key == "result" else field, text)

    def completed(self, hand: Hand) -> Hand:
        """The hand with its result or its books filled in. `boston` stands for all 13, whatever they score."""
        if not hand.bid:
            return hand
        bid, result = self.bid(hand.bid), hand.result
        if self.terms.asks_books:
            took_all = result == "boston" or (result, bid.number) == ("made", TOP_BID)
            return replace(hand, books=str(BOOKS)) if took_all and not hand.books else hand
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
        if result == "boston" or (result, bid.number) == ("made", TOP_BID):
            result = "boston" if self.terms.bostons else "made"
        return replace(hand, result=result)

    def require_fields(self, hand: Hand) -> None:
        """Books are needed only where the score depends on them."""
        if not (hand.bidder and hand.bid and hand.result):
            super().require_fields(hand)
        elif self.terms.asks_books and not hand.books and hand.result not in self.terms.enough_without_books:
            scorers = "a made bid scores its" if hand.result == "made" else "the defenders score their"
            reason = f'"{hand.result.capitalize()}" is not enough here, since {scorers} books past six.'
            raise Fault("cell-missing", "books", f"{reason} Write the bidders' books.", unfinished=True)

    def worked_example(self) -> list[str]:
        terms, number = self.terms, max(4, self.terms.min_bid)
        bid = Bid(number, UPTOWN)
        made = min(bid.books_needed + 1, BOOKS - 1)
        hands = [(bid, made)] * (number < TOP_BID)
        hands += [(bid, 5 if terms.set_scoring == "minus_and_books" else bid.books_needed - 1)]
        hands += [(Bid(number, NO_TRUMP), bid.books_needed)] * terms.has_no_trump
        hands += [(Bid(TOP_BID, UPTOWN) if terms.boston_needs_seven else bid, BOOKS)]
        return [self._example(*hand) for hand in hands] + [" ".join(how_it_ends(self.ends, self.hands))]

    def _example(self, bid: Bid, books: int) -> str:
        award = self.score(Hand("A", str(bid), str(books)), ())
        gains = [counted(award.a, "point")] * (award.a > 0)
        gains += [f"you lose {counted(-award.a, 'point')}"] * (award.a < 0)
        gains += [f"the other side scores {award.b}"] * (award.b > 0)
        name = "a Boston, " if award.boston else "" if award.made else "set, so "
        wins = ", and it wins the game" if award.boston and self.ends.boston_wins else ""
        called = bid if bid.kind == NO_TRUMP else bid.number
        return f"Bid {called}, take {books} books: {name}{' and '.join(gains)}{wins}."

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return bid_whist_techs(
            kitty=self.play.kitty > 0,
            jokers=self.play.jokers > 0 and self.play.no_trump,
            kitty_is_shown=self.terms.kitty_is_shown,
        )

    @cached_property
    def play(self) -> Play:
        return self.terms.play

    def sample_hand(self, rng: Random) -> Hand:
        number = min(TOP_BID, self.terms.min_bid + rng.choices(range(4), (45, 38, 15, 2))[0])
        bid = Bid(number, rng.choices(KINDS, (40, 40, 20 * self.terms.has_no_trump))[0])
        if self.terms.asks_books:
            ending = {"books": str(min(BOOKS, bid.books_needed + rng.choice((-2, -1, 0, 0, 0, 1, 1, 2))))}
        else:
            ending = {"result": rng.choices(("made", "set", "boston"), (68, 27, 5 * self.terms.bostons))[0]}
        return Hand(bidder=rng.choice(SIDES), bid=str(bid)).with_cells(ending)
