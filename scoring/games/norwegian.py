"""Norwegian Whist: no trumps, and each hand is played to win books or to lose them."""

from collections.abc import Sequence
from functools import cached_property

from scoring.cards.play import Play
from scoring.hands.books import BOOK, after_renege, bidders, odd_books, offenders, took
from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import Award
from scoring.rules.fields import Field, choice_field, number_field, side_field
from scoring.rules.house_rules import HouseRule, yes_or_no
from scoring.rules.rule_book import Game, Rules, Sections, ending_a_round
from scoring.rules.techs import MISDEAL, REMOVALS, Tech, renege
from scoring.text.sides import WHO, other, say

RENEGE_BOOKS = 3
OUT_OF_TURN = 20

HOUSE_RULES = (
    HouseRule(
        "method",
        "Scoring method",
        "standard",
        choices=(
            ("standard", "Standard: only books past six count."),
            ("simple", "Simple: every book counts."),
        ),
    ),
    yes_or_no(
        "nullo_penalty",
        "A failed nullo",
        "yes",
        yes="By the standard method, the bidders also lose what the defenders score.",
        no="The defenders score, and the bidders lose nothing.",
    ),
)

TECHS = (
    MISDEAL,
    renege("The team hands over 3 books in grand, or is given 3 in nullo."),
    Tech(
        "call-out-of-turn",
        "Called out of turn",
        "Calls go clockwise from the dealer's left.",
        "adjust",
        "The other team scores 20 on top of the hand, and that player may not call.",
        keywords="bid early jumped",
    ),
    *REMOVALS,
)


class Norwegian(Rules):
    game = Game(
        "norwegian",
        "Norwegian Whist",
        "No trumps. Grand to win books, nullo to lose them, and game is 50.",
        HOUSE_RULES,
    )
    target = 50
    ending = "The game ends when a side reaches 50."
    usual_rows = 12

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        call = choice_field("bid", "Call", "grand or nullo (g, n)", ("grand", "nullo"))
        return side_field("Who called"), call, number_field("books", "Bidders' books")

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return TECHS

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        bidder, grand = bidders(hand), hand.bid == "grand"
        books = after_renege(hand, RENEGE_BOOKS if grand else -RENEGE_BOOKS)[bidder]
        made = (books > BOOK) == grand
        points = dict(zip((bidder, other(bidder)), self._points(grand, made, books), strict=True))
        words = say("{} called {} and {}", WHO[bidder], hand.bid, took(hand, books))
        if side := offenders(hand, "call-out-of-turn"):
            points[other(side)] += OUT_OF_TURN
            words = say(
                "{}, and {} called out of turn, which gives {} {}",
                words,
                WHO[side],
                WHO[other(side)],
                OUT_OF_TURN,
            )
        return Award(
            points["A"],
            points["B"],
            words=words,
            bidder=bidder,
            bid_kind=hand.bid,
            made=made,
            rule=self._scoring[not grand],
        )

    def _points(self, grand: bool, made: bool, books: int) -> tuple[int, int]:
        """The bidders' points and the defenders'. They come from the books of whoever has more."""
        most = max(books, BOOKS - books)
        if self["method"] == "simple":
            if made:
                return (4 if grand else 2) * most, 0
            return 0, (6 if grand else 2) * most
        odd = odd_books(most)
        if made:
            return (4 if grand else 2) * odd, 0
        if grand:
            return 0, 8 * odd
        return -2 * odd if self.on("nullo_penalty") else 0, 2 * odd

    @property
    def _scoring(self) -> tuple[str, str]:
        """The rule for grand, and the rule for nullo."""
        if self["method"] == "simple":
            return (
                "Grand: with 7 or more books the bidders score 4 for every book; with "
                "fewer, the defenders score 6 for every book of theirs.",
                "Nullo: the side with fewer books scores 2 for every book of the other side.",
            )
        penalty = " Bidders who take 7 or more also lose that much." if self.on("nullo_penalty") else ""
        return (
            "Grand: the bidders score 4 for each book past six; if they fall short, "
            "the defenders score 8 for each of theirs past six.",
            f"Nullo: the side with fewer books scores 2 for each book past six of the other side.{penalty}",
        )

    @cached_property
    def play(self) -> Play:
        return Play(
            who_leads="In grand the player on the bidder's right leads; in "
            "nullo, the player on the bidder's left.",
            bidding="The first call is played, and nothing takes it out.",
            all_pass="If all pass, the hand is the dealer's nullo.",
            trumps=False,
        )

    @property
    def sections(self) -> Sections:
        return [
            (
                "Deal, calls and play",
                [
                    "Deal 13 cards each from a deck of 52. There are never trumps, and aces are high.",
                    "From the dealer's left, pass, or call grand (to win books) or nullo (to lose them).",
                    f"{self.play.bidding} {self.play.all_pass}",
                    f"{self.play.who_leads} Follow suit if you can.",
                ],
            ),
            ("Scoring", list(self._scoring)),
            ending_a_round(f"{self.ending} The higher total wins."),
        ]
