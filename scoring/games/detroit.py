"""The preset of Bid Whist that the Detroit Marathon plays: one joker, and a five-card kitty."""

from functools import cached_property

from scoring.games.bid_whist import BidWhist
from scoring.games.terms import BOSTON_NEEDS, BOSTON_POT, Terms, first_lead_rule
from scoring.rules.house_rules import TECH_POINTS, HouseRule, hands_rule, lowest_bid_rule, yes_or_no
from scoring.rules.rule_book import Game, Sections

HOUSE_RULES = (
    hands_rule("4"),
    lowest_bid_rule("4"),
    HouseRule(
        "set_scoring",
        "A set",
        "defenders",
        choices=(
            ("defenders", "The defenders score the value of the bid."),
            ("minus", "The bidders lose the value of the bid."),
        ),
    ),
    BOSTON_NEEDS,
    TECH_POINTS,
    yes_or_no(
        "tiebreak_boston",
        "A Boston in the tie-break",
        "no",
        yes="It is counted, though it adds no points.",
        no="It is not counted.",
    ),
    yes_or_no(
        "bury_joker",
        "The bidder's joker in no trump",
        "yes",
        yes="The bidder buries it in the kitty.",
        no="The bidder buries it, or throws it off like anyone else.",
    ),
    first_lead_rule("yes"),
    BOSTON_POT,
)


class Detroit(BidWhist):
    game = Game(
        "detroit",
        "Detroit Bid Whist",
        "The Marathon's game: one joker, a five-card kitty, and you get what you bid.",
        HOUSE_RULES,
        depths=("hands", "points", "totals"),
        has_bostons=True,
    )

    @cached_property
    def terms(self) -> Terms:
        """You get what you bid, not what you make."""
        return Terms(
            jokers=1,
            kitty=5,
            min_bid=int(self["min_bid"]),
            low_beats_high=True,
            no_trump="double",
            made_scoring="bid",
            set_scoring=self["set_scoring"],
            bostons=True,
            boston_points=13,
            boston_needs_seven=self["boston_needs"] == "seven",
            bidder_leads=self.on("declarer_leads"),
            after_joker_lead="partner",
            throw_joker_off=True,
            bury_joker=self.on("bury_joker"),
        )

    @property
    def sections(self) -> Sections:
        return [
            (
                "The deal",
                [
                    "Before round 1, everyone checks that the suits are complete, and "
                    "whoever opens the deck checks for its one joker.",
                    "Whoever gets the first diamond deals first. The player on the dealer's right cuts.",
                    "Deal clockwise and face down: 12 cards each, 5 to the kitty. Count yours "
                    "before you look. After a misdeal the same player deals.",
                    "Kitty cards are dealt between the dealer and the player on the left, "
                    "never from the first four or last four cards.",
                ],
            ),
            (
                "Bidding",
                [
                    "Bid or pass in turn from the dealer's left, so that the whole table "
                    "hears. A bid out of turn can cost its value.",
                    f"Bids run from {self.terms.min_bid} to 7. At one number a special (downtown) takes out a "
                    "straight (uptown), and no trump takes out both. If all pass, the dealer must bid.",
                    "The bidder keeps the kitty unshown, as the team's first "
                    "book. Once a card is played it stays closed.",
                ],
            ),
            (
                "Play",
                [
                    "Play in turn, follow suit if you can, and let everyone see each card. A card on "
                    "the board stays played, unless that would force a renege.",
                    "Uptown runs A K Q … 2, and downtown A 2 3 … K. The joker is the top trump.",
                    "In no trump the joker never wins. A player who holds it throws it off "
                    "when out of a suit, any time before the hand ends. If it has to be "
                    "led, the partner's card sets the suit.",
                    "One partner keeps the books, side by side. A turned book stays closed. "
                    "Play on until the last card, or until the bid is set.",
                    "No talking across the board. You may ask five things: the bid, the suit led, whose "
                    "turn it is, who dealt, and (only between books) what is trump.",
                ],
            ),
            (
                "Scoring",
                [
                    "A bid needs six books plus its number. Made, it scores its number, "
                    "doubled in no trump; extra books add nothing.",
                    "A Boston scores 13 instead, or 26 in no trump. Circle it.",
                    "When time is called, finish the hand and deal no other. More points wins. If "
                    "tied, one more hand names the winner and adds no points.",
                    "Both teams check and sign the sheet.",
                ],
            ),
            (
                "Calling a tech",
                [
                    "Stop play and call a director, who rules only when asked. Calling is your choice.",
                    "To prove a renege you may turn all the other team's books; find none and "
                    "you lose the hand. Nobody can be forced to renege.",
                ],
            ),
        ]
