"""American Whist: the last card dealt is trump, nobody bids, and game is seven."""

from collections.abc import Sequence
from functools import cached_property

from scoring.cards.play import Play
from scoring.hands.books import BOOK, after_renege, odd_books, offenders, took
from scoring.hands.entries import Hand
from scoring.hands.results import Award, total
from scoring.rules.fields import Field, number_field
from scoring.rules.rule_book import Game, Rules, Sections, ending_a_round
from scoring.rules.techs import MISDEAL, REMOVALS, Tech, renege
from scoring.text.sides import WHO, Side, say

GAME = 7
RENEGE_BOOKS = 2


class American(Rules):
    game = Game(
        "american",
        "American Whist",
        "The last card dealt is trump. A point for each odd book, and game is 7.",
    )
    target = GAME
    ending = "The game ends when a side reaches 7."
    usual_rows = 13

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (number_field("books", "books").of("A"),)

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return MISDEAL, renege("The team hands over 2 books, and cannot pass 6 on that hand."), *REMOVALS

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        books = after_renege(hand, RENEGE_BOOKS)
        side: Side = "A" if books["A"] > BOOK else "B"
        points, rule = odd_books(books[side]), "Each book past six is a point."
        if offenders(hand, "renege") == side:
            points = min(points, GAME - 1 - total(before, side))
            rule += " A side that reneges cannot pass 6 on that hand."
        return Award.to(side, points, words=say("{} {}", WHO[side], took(hand, books[side])), rule=rule)

    @cached_property
    def play(self) -> Play:
        return Play(who_leads="The player on the dealer's left leads to the first book.", no_trump=False)

    @property
    def sections(self) -> Sections:
        return [
            (
                "Deal and play",
                [
                    "Deal 13 cards each from a deck of 52. The dealer turns "
                    "up the last card: its suit is trump.",
                    f"Nobody bids. {self.play.who_leads} Aces are high. Follow suit if you can.",
                ],
            ),
            ("Scoring", ["The side with more books scores a point for each one past six."]),
            ending_a_round(f"{self.ending} The higher total wins."),
        ]
