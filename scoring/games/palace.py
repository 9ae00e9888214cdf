"""The preset of Bid Whist that the Whist Palace plays: two jokers, a kitty of six, and a game of seven."""

import re
from functools import cached_property

from scoring.games.bid_whist import BidWhist
from scoring.games.terms import ALL_PASS, BOSTON_POT, Terms, bostons_rule, downtown_rule, first_lead_rule
from scoring.games.wording import club_sections
from scoring.rules.endings import Ends
from scoring.rules.house_rules import TECH_POINTS, HouseRule, hands_rule, lowest_bid_rule, yes_or_no
from scoring.rules.rule_book import Game, Sections


def _read_fee(text: str) -> str | None:
    found = re.fullmatch(r"\$? ?(?=[0-9.])([0-9]{0,4})(?:\.([0-9]{1,2}))?", text)
    return f"{int(found[1] or 0)}.{found[2] or '':0<2}" if found else None


HOUSE_RULES = (
    hands_rule("", empty="As many as it takes to reach 7 or -7."),
    lowest_bid_rule("3"),
    ALL_PASS,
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
    downtown_rule("no"),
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
    bostons_rule("no"),
    BOSTON_POT,
)


class Palace(BidWhist):
    game = Game(
        "palace",
        "Whist Palace Bid Whist",
        "Two jokers and a six-card kitty. Every odd book counts, and game is 7.",
        HOUSE_RULES,
        depths=("hands", "points", "totals"),
    )
    ends = Ends(game=7)

    @cached_property
    def terms(self) -> Terms:
        return Terms(
            jokers=0 if self.on("no_jokers") else 2,
            kitty=6 - 2 * self.on("no_jokers") - 4 * self.on("small_kitty"),
            min_bid=int(self["min_bid"]),
            low_beats_high=self.on("low_beats_high"),
            no_trump="single" if self.on("single_nt") else "double",
            made_scoring="books",
            set_scoring="minus_and_books",
            bostons=self.on("bostons"),
            bidder_leads=self.on("declarer_leads"),
            dealer_must_bid=self["all_pass"] == "dealer",
            kitty_is_shown=self.on("sport_kitty"),
            joker_any_time=self.on("jester"),
        )

    @property
    def sections(self) -> Sections:
        return club_sections(self.terms, self.ends, self.hands)
