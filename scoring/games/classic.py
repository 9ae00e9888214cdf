"""Classic Bid Whist: no kitty and no jokers, and a bid counts honors as well as books."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from scoring.cards.play import Play
from scoring.games.terms import BOSTON_POT, bostons_rule
from scoring.hands.bids import TOP_BID
from scoring.hands.books import bidders, books_taken, odd_books, took
from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import Award
from scoring.rules.fields import Field, number_field, side_field
from scoring.rules.house_rules import TECH_POINTS, hands_rule, yes_or_no
from scoring.rules.rule_book import Game, Rules, Sections, ending_a_round
from scoring.rules.techs import Tech, bid_whist_techs
from scoring.text.cells import counted
from scoring.text.problems import Fault
from scoring.text.sides import SIDES, WHO, other, say

HONORS = 4
LOWEST_BID = 1

HOUSE_RULES = (
    hands_rule("4"),
    yes_or_no(
        "honors",
        "Honors",
        "yes",
        yes="The trump A, K, Q and J each count for the side that wins them. Bids run to 11.",
        no="Honors do not count. Bids run to 7.",
    ),
    TECH_POINTS,
    bostons_rule("no"),
    BOSTON_POT,
)


class Classic(Rules):
    game = Game(
        "classic",
        "Classic Bid Whist",
        "52 cards. Bid a number of odd books and honors, then name the trump.",
        HOUSE_RULES,
    )

    @property
    def top_bid(self) -> int:
        return TOP_BID + HONORS * self.on("honors")

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        honors = (
            number_field("honors", "honors", 0, HONORS).of("A"),
            number_field("honors", "honors", 0, HONORS, optional=True).of("B"),
        )
        return (
            side_field(),
            number_field("bid", "Bid", LOWEST_BID, self.top_bid),
            number_field("books", "Bidders' books"),
            *(honors if self.on("honors") else ()),
        )

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return bid_whist_techs(kitty=False, jokers=False)

    def completed(self, hand: Hand) -> Hand:
        """The hand with both sides' honors, since either side's tell the other's."""
        if not hand.honors_a and not hand.honors_b:
            return hand
        a = int(hand.honors_a) if hand.honors_a else HONORS - int(hand.honors_b)
        if hand.honors_b and a + int(hand.honors_b) != HONORS:
            raise Fault(
                "honors-total",
                "honors_b",
                f"The honors are written as {a} and {hand.honors_b}, but they must total 4.",
            )
        return replace(hand, honors_a=str(a), honors_b=str(HONORS - a))

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        bidder, bid, books = bidders(hand), int(hand.bid), books_taken(hand)
        honors = {"A": int(hand.honors_a or 0), "B": int(hand.honors_b or 0)}
        for side in SIDES:
            if honors[side] and not books[side]:
                raise Fault(
                    "honors-without-books",
                    f"honors_{side.lower()}",
                    say(
                        "{} has {} but no book. Honors go to the side that wins them in books.",
                        WHO[side],
                        counted(honors[side], "honor"),
                    ),
                    side=side,
                )
        count = {side: odd_books(books[side]) + honors[side] for side in SIDES}
        made = count[bidder] >= bid
        award = partial(
            Award.to,
            bidder,
            bidder=bidder,
            bid_number=bid,
            made=made,
            boston=next((side for side in SIDES if books[side] == BOOKS and self.game.has_bostons), None),
            words=say(
                "{} bid {} and {}, for a count of {}",
                WHO[bidder],
                bid,
                took(hand, books[bidder]),
                count[bidder],
            ),
        )
        if made:
            return award(count[bidder], rule="Bidders who reach their bid score their whole count.")
        rule = "On a set the bidders lose the bid, and the defenders score their own count."
        return award(-bid, count[other(bidder)], rule=rule)

    def lost_hand_value(self, hand: Hand) -> int:
        return int(hand.bid) if self.bid_prices_tech(hand) else LOWEST_BID

    @cached_property
    def play(self) -> Play:
        return Play(
            who_leads="The bidder names the trump suit and leads to the first book.",
            bidding="Only a higher number takes out a bid. The suit is not named until the bidding is over.",
            all_pass="The rules make nobody bid. If all four pass, deal again.",
            no_trump=False,
        )

    def bid_rank(self, bid: str) -> tuple[int, ...]:
        return (int(bid),)

    def sample_hand(self, rng: Random) -> Hand:
        hand = Hand(
            bidder=rng.choice(SIDES), bid=str(rng.randint(2, self.top_bid - 4)), books=str(rng.randint(6, 12))
        )
        return replace(hand, honors_a=str(rng.randint(0, HONORS))) if self.on("honors") else hand

    @property
    def sections(self) -> Sections:
        honors = ", plus the trump honors that it won in books" if self.on("honors") else ""
        return [
            (
                "Deal, bidding and play",
                [
                    "Deal 13 cards each from a deck of 52.",
                    f"Bid from the dealer's left, a number from 1 to {self.top_bid}. {self.play.bidding}",
                    f"{self.play.who_leads} Aces are high. Follow suit if you can.",
                ],
            ),
            (
                "Scoring",
                [
                    f"A side's count is its books past six{honors}.",
                    "Bidders whose count reaches the bid score that count, and the defenders nothing.",
                    "Otherwise the bidders lose the bid, and the defenders score their own count.",
                ],
            ),
            ending_a_round("After the last hand, the higher total wins."),
        ]
