"""Any club's Bid Whist: each of the scorer's terms is a house rule."""

from collections.abc import Mapping
from functools import cached_property

from scoring.games.bid_whist import BidWhist
from scoring.games.terms import (
    ALL_PASS,
    BOSTON_NEEDS,
    BOSTON_POT,
    Terms,
    bostons_rule,
    cards_dealt,
    cards_each,
    downtown_rule,
    first_lead_rule,
)
from scoring.games.wording import club_sections
from scoring.rules.endings import Ends
from scoring.rules.house_rules import TECH_POINTS, HouseRule, hands_rule, lowest_bid_rule
from scoring.rules.rule_book import Game, Preset, Sections
from scoring.text.cells import counted, one_of, whole_number
from scoring.text.problems import Clash

KITTIES = (6, 5, 4, 2, 1, 0)
MOST_GAME, MOST_SETS, MOST_BOSTON_POINTS = 200, 9, 100


def _kitty_in_words(kitty: int) -> str:
    if not kitty:
        return "None. Each player has 13 cards."
    book = "the bidders' first book" if cards_each(kitty) == 12 else "no book"
    return f"{counted(kitty, 'card')}, counted as {book}."


def _read_boston_points(text: str) -> str | None:
    number = whole_number(text)
    if number is not None and 1 <= number <= MOST_BOSTON_POINTS:
        return str(number)
    return (text or "none") if text in ("", "none", "wins") else None


HOUSE_RULES = (
    HouseRule(
        "jokers", "Jokers", "2", choices=(("2", "Two, big and little."), ("1", "One."), ("0", "None."))
    ),
    HouseRule("kitty", "The kitty", "6", choices=tuple((str(n), _kitty_in_words(n)) for n in KITTIES)),
    lowest_bid_rule("4"),
    downtown_rule("yes"),
    HouseRule(
        "no_trump",
        "No trump",
        "double",
        choices=(
            ("double", "It doubles every score of the hand."),
            ("single", "It scores like any other bid."),
            ("none", "It may not be bid."),
        ),
    ),
    HouseRule(
        "made_scoring",
        "A made bid",
        "books",
        choices=(
            ("books", "It scores a point for each book past six."),
            ("bid", "It scores the bid, however many books are taken."),
            ("hands", "Only hands count: 1 point to the side that wins the hand, made or set."),
        ),
    ),
    HouseRule(
        "set_scoring",
        "A set",
        "minus",
        choices=(
            ("minus", "The bidders lose the value of the bid."),
            ("defenders", "The defenders score the value of the bid."),
            (
                "minus_and_books",
                "The bidders lose the value of the bid, and the defenders score their books past six.",
            ),
        ),
    ),
    bostons_rule("yes"),
    HouseRule(
        "boston_points",
        "A Boston's points",
        "none",
        "text",
        choices=(
            ("none", "It scores like any made bid."),
            ("wins", "It scores like any made bid, and wins the game at once."),
        ),
        help=f'Write "none" for nothing extra, "wins" if it wins the game, or its points, 1 to {MOST_BOSTON_POINTS}.',
        sentence="It scores {} in place of the hand's points.",
        lowest=1,
        highest=MOST_BOSTON_POINTS,
        reader=_read_boston_points,
    ),
    BOSTON_NEEDS,
    hands_rule("4", empty="As many as it takes to reach game."),
    HouseRule(
        "game",
        "Points for game",
        "",
        "number",
        help="Left empty: no total ends the game.",
        sentence="{}.",
        empty="No total ends the game.",
        lowest=1,
        highest=MOST_GAME,
    ),
    HouseRule(
        "sets_lose",
        "Sets that lose the game",
        "",
        "number",
        help="Left empty: no number of sets loses it.",
        sentence="{}, whatever the points.",
        empty="No number of sets loses it.",
        lowest=1,
        highest=MOST_SETS,
    ),
    HouseRule(
        "backdoor_points",
        "When a side goes out the back door",
        "none",
        choices=(
            ("none", "The winners keep the points that they have."),
            ("game", "The winners' total is raised to game."),
        ),
        help="A side goes out the back door at minus game, or on sets.",
    ),
    ALL_PASS,
    first_lead_rule("yes"),
    TECH_POINTS,
    BOSTON_POT,
)

PRESETS = (
    Preset("four_hands", "Four hands", {}),
    Preset("game_of_7", "Game of 7", {"hands": "", "game": "7"}),
    Preset(
        "no_kitty",
        "No kitty, game of 5",
        {"jokers": "0", "kitty": "0", "min_bid": "1", "hands": "", "game": "5"}
        | {"sets_lose": "2", "backdoor_points": "game", "bye_points": "5"},
    ),
    Preset("three_of_five", "Three of five hands", {"made_scoring": "hands", "hands": "5", "game": "3"}),
)


class AnyClub(BidWhist):
    game = Game(
        "bid_whist",
        "Bid Whist",
        "Your club's own game: choose the jokers, the kitty, the scoring and what ends a game.",
        HOUSE_RULES,
        depths=("hands", "points", "totals"),
        has_bostons=True,
        presets=PRESETS,
    )

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        jokers, kitty = int(self["jokers"]), int(self["kitty"])
        deck, needed = 52 + jokers, cards_dealt(kitty)
        if needed > deck:
            fitting = one_of(str(size) for size in KITTIES if cards_dealt(size) <= deck)
            raise Clash(
                f"The deck is too small. A kitty of {kitty} (kitty) takes {needed} cards, and with "
                f"{counted(jokers, 'joker') if jokers else 'no jokers'} (jokers) there are {deck}. "
                f"Play with {counted(needed - 52, 'joker')}, or a kitty of {fitting}.",
                ("kitty", "jokers"),
            )
        if not self["hands"] and not self["game"]:
            raise Clash(
                "Nothing ends the game. Give the hands in a round (hands), the points for game (game), or both.",
                ("hands", "game"),
            )
        if self["backdoor_points"] == "game" and not self["game"]:
            raise Clash(
                "The winners' total is to be raised to game (backdoor_points), but there are no points for "
                "game (game). Give them, or let the winners keep the points that they have.",
                ("backdoor_points", "game"),
            )

    @cached_property
    def terms(self) -> Terms:
        by_hands = self["made_scoring"] == "hands"
        return Terms(
            jokers=int(self["jokers"]),
            kitty=int(self["kitty"]),
            min_bid=int(self["min_bid"]),
            low_beats_high=self.on("low_beats_high"),
            no_trump="single" if by_hands and self["no_trump"] == "double" else self["no_trump"],
            made_scoring=self["made_scoring"],
            set_scoring="defenders" if by_hands else self["set_scoring"],
            bostons=self.on("bostons"),
            boston_points=whole_number(self["boston_points"])
            if self.on("bostons") and not by_hands
            else None,
            boston_needs_seven=self["boston_needs"] == "seven",
            bidder_leads=self.on("declarer_leads"),
            dealer_must_bid=self["all_pass"] == "dealer",
            throw_joker_off=True,
        )

    @cached_property
    def ends(self) -> Ends:
        return Ends(
            game=whole_number(self["game"]),
            goes_minus=self.terms.set_scoring != "defenders",
            sets_lose=whole_number(self["sets_lose"]),
            boston_wins=self.on("bostons") and self["boston_points"] == "wins",
            backdoor=self["backdoor_points"] == "game",
        )

    @cached_property
    def idle(self) -> frozenset[str]:
        idle = set(super().idle)
        if self.terms.made_scoring == "hands":
            idle |= {"set_scoring", "tech_points"}
        if not self.ends.game or not (self.ends.goes_minus or self.ends.sets_lose):
            idle.add("backdoor_points")
        return frozenset(idle)

    def value_in_force(self, key: str) -> str:
        if key == "boston_points" and not self.terms.boston_points and not self.ends.boston_wins:
            return "none"
        return self.terms.no_trump if key == "no_trump" else self[key]

    def worked_example(self) -> list[str]:
        """It also names the choices that counting only hands overrides."""
        *hands, ending = super().worked_example()
        overridden = {
            "no_trump": "no trump is not doubled",
            "boston_points": "a Boston has no points of its own",
        }
        lost = [
            words
            for key, words in overridden.items()
            if key not in self.idle and self.value_in_force(key) != self[key]
        ]
        return [*hands, *[f"Only hands count, so {' and '.join(lost)}."] * bool(lost), ending]

    @property
    def sections(self) -> Sections:
        return club_sections(self.terms, self.ends, self.hands)
