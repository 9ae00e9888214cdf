"""Dutch Whist: five deals, each played a different way."""

from collections.abc import Sequence
from functools import cached_property

from scoring.cards.play import Play
from scoring.games.american import RENEGE_BOOKS
from scoring.hands.books import after_renege, odd_books, took
from scoring.hands.entries import Hand
from scoring.hands.results import Award
from scoring.rules.fields import Field, number_field
from scoring.rules.house_rules import HouseRule
from scoring.rules.rule_book import Game, Rules, Sections, ending_a_round
from scoring.rules.techs import MISDEAL, REMOVALS, Tech, renege
from scoring.text.sides import say

DEALS = (
    ("Trump turned", "The last card dealt is turned up, and its suit is trump."),
    ("No trump", "There is no trump."),
    ("Trump named", "The leader names the trump suit with the first lead."),
    ("Nullo", "There is no trump, and the aim is to lose books."),
    (
        "Trump hidden",
        "The dealer cuts a card for trump and hides it in the deck. Nobody may ask for it again.",
    ),
)
NULLO = 4

HOUSE_RULES = (
    HouseRule(
        "nullo_counts",
        "The nullo deal",
        "odd",
        choices=(
            ("odd", "A side scores the other side's books past six."),
            ("all", "A side scores all of the other side's books."),
        ),
    ),
    HouseRule(
        "nullo_renege",
        "A renege in the nullo deal",
        "2",
        "number",
        sentence="The offenders are given {} of the other side's books.",
        lowest=1,
        highest=13,
    ),
)


class Dutch(Rules):
    game = Game(
        "dutch",
        "Dutch Whist",
        "Five deals: trump turned, no trump, trump named, nullo and trump hidden.",
        HOUSE_RULES,
    )

    @cached_property
    def hands(self) -> int:
        return len(DEALS)

    @property
    def row_labels(self) -> tuple[str, ...]:
        return tuple(f"{number} {name}" for number, (name, _) in enumerate(DEALS, 1))

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (number_field("books", "books").of("A"),)

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        penalty = f"The team hands over 2 books, or in the nullo deal is given {self['nullo_renege']}."
        return MISDEAL, renege(penalty), *REMOVALS

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        nullo = len(before) + 1 == NULLO and not hand.tiebreak
        books = after_renege(hand, -int(self["nullo_renege"]) if nullo else RENEGE_BOOKS)
        words = say("{A} {}", took(hand, books["A"]))
        if not nullo:
            return Award(
                odd_books(books["A"]),
                odd_books(books["B"]),
                words=words,
                rule="Each book past six is a point.",
            )
        words = say("{} in the nullo deal", words)
        if self["nullo_counts"] == "all":
            return Award(
                books["B"], books["A"], words=words, rule="In it a side scores all the other's books."
            )
        rule = "In it a side scores the other's books past six."
        return Award(odd_books(books["B"]), odd_books(books["A"]), words=words, rule=rule)

    @cached_property
    def play(self) -> Play:
        return Play(who_leads="The player on the dealer's left leads to the first book.")

    @property
    def sections(self) -> Sections:
        return [
            (
                "Deal and play",
                [
                    "Deal 13 cards each from a deck of 52. Nobody bids.",
                    f"{self.play.who_leads} Aces are high. Follow suit if you can.",
                ],
            ),
            ("The five deals", [f"Deal {number}: {how}" for number, (_, how) in enumerate(DEALS, 1)]),
            (
                "Scoring",
                [
                    "Each book past six is a point. In the nullo deal a side "
                    "scores from the other side's books.",
                    "A tie-break hand is played like the first deal.",
                ],
            ),
            ending_a_round("After the five deals, the higher total wins."),
        ]
