"""The preset of Bid Whist that the Whist Palace plays: two jokers, a kitty of six, and a game of seven."""

import re
from functools import cached_property

from scoring.games.bid_whist import BidWhist, Terms, first_lead_rule
from scoring.rules.house_rules import TECH_POINTS, HouseRule, hands_rule, lowest_bid_rule, yes_or_no
from scoring.rules.rule_book import Game, Sections, ending_a_round
from scoring.text.cells import counted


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


class Palace(BidWhist):
    game = Game(
        "palace",
        "Whist Palace Bid Whist",
        "Two jokers and a six-card kitty. Every odd book counts, and game is 7.",
        HOUSE_RULES,
    )
    ending = "The game ends when a side reaches 7 or -7."
    usual_rows = 10

    @cached_property
    def terms(self) -> Terms:
        return Terms(
            jokers=0 if self.on("no_jokers") else 2,
            kitty_is_book=not self.on("small_kitty"),
            min_bid=int(self["min_bid"]),
            low_beats_high=self.on("low_beats_high"),
            no_trump_doubles=not self.on("single_nt"),
            made_scoring="books",
            set_scoring="minus_and_books",
            game=7,
            bidder_leads=self.on("declarer_leads"),
            dealer_must_bid=self["all_pass"] == "dealer",
            kitty_is_shown=self.on("sport_kitty"),
            joker_any_time=self.on("jester"),
        )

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
                    "Bidding goes around once from the dealer's left, from "
                    f"{self.terms.min_bid} to 7. {play.bidding}",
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
