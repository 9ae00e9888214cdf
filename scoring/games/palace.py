"""Bid Whist as the Whist Palace plays it: two jokers, a kitty of six, and a game of seven."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from random import Random

from scoring.cards.play import Play
from scoring.games.kitty_games import KittyGame, first_lead_rule
from scoring.hands.bids import DOWNTOWN, KINDS, NO_TRUMP, TOP_BID, Bid
from scoring.hands.books import bidders, odd_books, took
from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import Award, total
from scoring.rules.fields import Field, number_field, side_field
from scoring.rules.house_rules import TECH_POINTS, HouseRule, hands_rule, lowest_bid_rule, yes_or_no
from scoring.rules.rule_book import Game, Sections, ending_a_round
from scoring.rules.techs import Tech, bid_whist_techs
from scoring.text.cells import SIDES, counted

GAME = 7


def _read_fee(text: str) -> str | None:
    found = re.fullmatch(r"\$? ?(?=[0-9.])([0-9]{0,4})(?:\.([0-9]{1,2}))?", text)
    return f"{int(found[1] or 0)}.{found[2] or '':0<2}" if found else None


HOUSE_RULES = (
    hands_rule("", empty="As many as it takes to reach 7 or -7."),
    lowest_bid_rule("3"),
    HouseRule(
        "all_pass",
        "If all pass",
        "dealer",
        choices=(("dealer", "The dealer must bid."), ("redeal", "The cards are dealt again.")),
    ),
    TECH_POINTS,
    HouseRule(
        "set_fee",
        "Fee for a set",
        "0.00",
        "text",
        choices=(("0.00", "None."),),
        help="Write a sum of money, such as 2 or 0.50. The bidders owe it for each set.",
        sentence="The bidders owe ${} for each set.",
        reader=_read_fee,
    ),
    first_lead_rule("no"),
    yes_or_no(
        "jester",
        "Jester",
        "no",
        yes="In no trump a joker may be played at any turn.",
        no="In no trump a joker is no excuse for not following suit.",
    ),
    yes_or_no(
        "low_beats_high",
        "Downtown against uptown",
        "no",
        yes="Downtown takes out uptown at one number.",
        no="Uptown and downtown rank alike.",
    ),
    yes_or_no(
        "no_jokers",
        "Jokers",
        "no",
        yes="None, and the kitty is two cards smaller.",
        no="Both are in the deck.",
    ),
    yes_or_no(
        "single_nt", "No trump", "no", yes="It is not doubled.", no="It doubles every score of the hand."
    ),
    yes_or_no(
        "small_kitty",
        "The kitty's size",
        "no",
        yes="13 cards each, and the kitty is not a book.",
        no="12 cards each, and the kitty is the bidders' first book.",
    ),
    yes_or_no(
        "sport_kitty",
        "Sporting the kitty",
        "no",
        yes="The kitty is shown to all.",
        no="The kitty is not shown.",
    ),
    yes_or_no(
        "training",
        "Training or real",
        "no",
        yes="This is practice: sheets are scored, and count in no standings.",
        no="Every sheet counts.",
    ),
)


class Palace(KittyGame):
    game = Game(
        "palace",
        "Whist Palace Bid Whist",
        "Two jokers and a six-card kitty. Every odd book counts, and game is 7.",
        HOUSE_RULES,
    )
    ending = "The game ends when a side reaches 7 or -7."
    usual_rows = 10

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        books = number_field("books", "Bidders' books", lowest=int(self.play.kitty_is_book))
        return side_field(), self.bid_field, books

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return bid_whist_techs(
            kitty=self.play.kitty > 0, jokers=self.play.jokers > 0, kitty_is_shown=self.on("sport_kitty")
        )

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        bidder, bid, books = bidders(hand), self.bid(hand.bid), int(hand.books)
        made, times = books >= bid.books_needed, self.multiplier(bid)
        doubled = " No trump doubles it." if times > 1 else ""
        award = partial(
            Award.to,
            bidder,
            bidder=bidder,
            bid_number=bid.number,
            bid_kind=bid.kind,
            made=made,
            words=f"{bidder} bid {bid} and {took(hand, books)}: {'made' if made else 'set'}",
        )
        if made:
            return award(odd_books(books) * times, rule=f"A made bid scores each book past six.{doubled}")
        rule = f"On a set the bidders lose the bid, and the defenders score their books past six.{doubled}"
        return award(-self.value(bid), odd_books(BOOKS - books) * times, rule=rule)

    def game_is_won(self, awards: Sequence[Award]) -> bool:
        return any(abs(total(awards, side)) >= GAME for side in SIDES)

    @cached_property
    def play(self) -> Play:
        kinds = "downtown takes out uptown" if self.on("low_beats_high") else "uptown and downtown rank alike"
        return Play(
            who_leads=self.who_leads,
            bidding=f"A higher number wins. At one number, {kinds}, and no trump takes out both.",
            all_pass=f"If the other three pass, the dealer must bid at least {self.min_bid}."
            if self["all_pass"] == "dealer"
            else "The dealer may pass too. The cards are then dealt again.",
            jokers=0 if self.on("no_jokers") else 2,
            cards_each=13 if self.on("small_kitty") else 12,
            kitty_is_book=not self.on("small_kitty"),
            downtown=True,
            joker_any_time=self.on("jester"),
        )

    def bid_rank(self, bid: str) -> tuple[int, ...]:
        called = self.bid(bid)
        return called.number, called.kind == NO_TRUMP, called.kind == DOWNTOWN and self.on("low_beats_high")

    def sample_hand(self, rng: Random) -> Hand:
        bid = Bid(min(TOP_BID, self.min_bid + rng.choice((0, 0, 1, 1, 2))), rng.choice(KINDS))
        books = min(BOOKS, bid.books_needed + rng.choice((-2, -1, 0, 0, 0, 1, 1, 2)))
        return Hand(bidder=rng.choice(SIDES), bid=str(bid), books=str(books))

    @property
    def sections(self) -> Sections:
        play = self.play
        kitty = f"{counted(play.kitty, 'card')} to the kitty" if play.kitty else "there is no kitty"
        jokers = [
            "With trumps, the jokers are the top trumps, big over little. In no trump they "
            "never win, and if one is led the first other card sets the suit."
        ]
        return [
            (
                "Deal and bidding",
                [
                    f"Deal {play.cards_each} cards each from a deck of {play.deck}; {kitty}.",
                    "Bidding goes round once from the dealer's left, from "
                    f"{self.min_bid} to 7. {play.bidding}",
                    "The bidder names the trump suit, or the direction in no "
                    "trump, before taking up any kitty.",
                ],
            ),
            (
                "Play",
                [
                    f"{play.who_leads} Follow suit if you can.",
                    "Uptown runs A K Q … 2, and downtown A 2 3 … K.",
                    *(jokers if play.jokers else []),
                ],
            ),
            (
                "Scoring",
                [
                    "A bid needs six books plus its number. Made, it scores every book past six.",
                    "Set, the bidders lose the bid, and the defenders score their own books past six.",
                ],
            ),
            ending_a_round(f"{self.ending} The higher total wins."),
        ]
