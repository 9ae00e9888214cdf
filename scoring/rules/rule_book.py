"""What a game declares. Each file in `games/` has one subclass of `Rules`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar

from scoring.cards.play import Play
from scoring.hands.entries import Hand
from scoring.hands.results import Award, total
from scoring.rules.endings import Ends
from scoring.rules.fields import Field
from scoring.rules.house_rules import TITLE_WITH_CARRY_OVER, TOURNAMENT_RULES, HouseRule
from scoring.rules.techs import REMOVALS, Tech
from scoring.text.cells import plain, quoted, read_choice, read_number, read_side
from scoring.text.problems import Clash, Fault, RuleError
from scoring.text.sides import SIDES, say

Sections = list[tuple[str, list[str]]]


@dataclass(frozen=True)
class Preset:
    """A way of playing a game that clubs know by name. `settings` are where it differs from the defaults."""

    key: str
    name: str
    settings: Mapping[str, str]


@dataclass(frozen=True)
class Game:
    key: str
    title: str
    summary: str
    house_rules: tuple[HouseRule, ...] = ()
    depths: tuple[str, ...] = ("hands",)
    has_bostons: bool = False
    has_line: bool = False
    presets: tuple[Preset, ...] = ()
    is_named: bool = True

    @property
    def name(self) -> str:
        """What players are told that they play. Empty if its title only stands in for many games."""
        return self.title if self.is_named else ""


class Rules:
    """A game under one event's house rules."""

    #: On an instance, `has_bostons` follows the house rule `bostons`, in a game that has it.
    game: Game
    #: Other spellings of the game's choices, in lower case and without spaces.
    spellings: ClassVar[Mapping[str, str]] = {}
    #: The total that ends the sheet, in a game that has one.
    target: ClassVar[int | None] = None
    #: How a sheet ends, when that is not by its number of hands alone.
    ending: str = ""
    #: Rows to print when the number of hands is not fixed.
    usual_rows: int = 0
    #: What a hand scores may depend on those before it. Where it cannot, `score` is given none of them.
    looks_back: bool = True

    def __init__(self, settings: Mapping[str, str]) -> None:
        self._house_rules = {rule.key: rule for rule in self.game.house_rules + TOURNAMENT_RULES}
        self._settings = {key: rule.default for key, rule in self._house_rules.items()}
        for written, text in settings.items():
            key = plain(written).replace("-", "_")
            if key not in self._house_rules:
                raise RuleError(
                    f"{self.game.title} has no house rule {quoted(written)}. "
                    f"It has: {', '.join(self._house_rules)}."
                )
            self._settings[key] = self._house_rules[key].tidy(text)
        if "bostons" in self._settings:
            self.game = replace(self.game, has_bostons=self.on("bostons"))
        self.minutes = int(self["minutes"])
        self.rank_by = tuple(self["rank_by"].split(","))
        if "bostons" in self.rank_by and not self.game.has_bostons:
            cure = ", or count them" if "bostons" in self._settings else ""
            raise Clash(
                f"Teams are to rank by Bostons (rank_by), but none are counted. Rank by something else{cure}.",
                ("rank_by", "bostons") if cure else ("rank_by",),
            )
        self.tiebreaks = tuple(filter(None, self["tiebreaks"].split(",")))
        self.carry_over = self.on("carry_over")
        self.final = self["final"]
        self.bye_points = None if self["bye_points"] == "average" else int(self["bye_points"])
        self.skip_levels = self.on("skip_levels")
        self.training = self.on("training")
        self.set_fee = int(self._settings.get("set_fee", "0").replace(".", ""))  # In cents.
        self.boston_pot = self._settings.get("boston_pot", "first_set")

    def __getitem__(self, key: str) -> str:
        return self._settings[key]

    @property
    def the_game(self) -> Game:
        """For templates, in which `rules.game` would find the house rule of that name first."""
        return self.game

    def on(self, key: str) -> bool:
        """Whether a yes-or-no house rule is in force. One that the game lacks is not."""
        return self._settings.get(key) == "yes"

    @property
    def settings(self) -> dict[str, str]:
        return dict(self._settings)

    @cached_property
    def idle(self) -> frozenset[str]:
        """The game's house rules that do not apply under its other choices."""
        about_bostons = {"boston_points", "boston_needs", "boston_pot"}
        return frozenset(() if self.game.has_bostons else about_bostons & self._settings.keys())

    def value_in_force(self, key: str) -> str:
        """What a house rule comes to, where another choice overrides the value that is set."""
        return self[key]

    def worked_example(self) -> list[str]:
        """A few hands in words, as the scorer scores them, and what ends the game."""
        return []

    def in_words(self, leave_out: Collection[str] = ()) -> list[tuple[str, str]]:
        words = {key: rule.in_words(self.value_in_force(key)) for key, rule in self._house_rules.items()}
        leave_out = {*leave_out, *self.idle}
        if self.carry_over and self.final == "points":
            words["final"] = TITLE_WITH_CARRY_OVER
        elif self.final == "points" and self.rank_by[:2] != ("wins", "points"):
            words["final"] = "The final four is ranked like any level."
        return [(rule.label, words[key]) for key, rule in self._house_rules.items() if key not in leave_out]

    @cached_property
    def hands(self) -> int | None:
        return int(self["hands"]) if self._settings.get("hands") else None

    @property
    def rows(self) -> int:
        """Hand rows on a printed sheet or a desk form, without the tie-break."""
        return self.hands or self.usual_rows

    @property
    def row_labels(self) -> tuple[str, ...]:
        return tuple(str(row) for row in range(1, self.rows + 1))

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return ()

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return REMOVALS

    @property
    def sections(self) -> Sections:
        """The rules in words, for the rules sheet and the look-up."""
        raise NotImplementedError

    @cached_property
    def play(self) -> Play | None:
        """How the cards are dealt and played; None if the referee does not know the game."""
        return None

    def bid_rank(self, bid: str) -> tuple[int, ...]:
        """A bid takes out those of lower rank. Where the first call stands, all rank alike."""
        return ()

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        """What a tidy, complete hand scores after the hands `before` it. It may raise a Fault."""
        raise NotImplementedError

    def sample_hand(self, rng: Random) -> Hand:
        """A plausible, legal hand. The middle of each range is the likeliest."""
        cells = {}
        for field in self.fields:
            if not field.optional:
                place = rng.triangular(0, len(field.choices))
                cells[field.key] = field.choices[int(place)][0]
        return Hand().with_cells(cells)

    def bid_prices_tech(self, hand: Hand) -> bool:
        """Whether a hand lost on a tech is worth its own bid, rather than the lowest bid."""
        return bool(hand.bid) and (hand.tech == "bid-out-of-turn" or self["tech_points"] == "standing_bid")

    def lost_hand_value(self, hand: Hand) -> int:
        """What a hand lost on a tech gives the other team, in a game that has such techs."""
        raise NotImplementedError

    @cached_property
    def outcomes(self) -> tuple[Award, ...]:
        """All that one hand can come to: its points, whose Boston it is, and who was set. A tech's `made` is None.

        Only a game that checks points or totals without the bids needs them.
        """
        return ()

    @cached_property
    def ends(self) -> Ends:
        """A Bid Whist's ways of ending a sheet early."""
        return Ends()

    def game_is_won(self, awards: Sequence[Award]) -> bool:
        at_target = any(self.target and total(awards, side) >= self.target for side in SIDES)
        return at_target or self.ends.reached(awards)

    def state_of_play(self, awards: Sequence[Award]) -> str:
        """Where an unfinished sheet stands, in a game whose totals do not show it."""
        return ""

    def tech(self, key: str) -> Tech | None:
        return next((tech for tech in self.techs if tech.key == key), None)

    def read_cell(self, field: Field, text: str) -> str:
        """A cell in its one spelling. It may raise a Fault."""
        values = [value for value, _ in field.choices]
        if field.kind == "side":
            return read_side(field.key, field.label, text)
        if field.kind == "number":
            return str(read_number(field.key, field.label, text, int(values[0]), int(values[-1]), field.side))
        spellings = {text: value for text, value in self.spellings.items() if value in values}
        return read_choice(field.key, field.label, text, values, spellings)

    def completed(self, hand: Hand) -> Hand:
        """The hand with the cells filled in that follow from its others. It may raise a Fault."""
        return hand

    def require_fields(self, hand: Hand) -> None:
        for field in self.fields:
            if not field.optional and not getattr(hand, field.key):
                message = say('"{}" is missing: write {}.', field.label, field.hint)
                raise Fault("cell-missing", field.key, message, side=field.side, unfinished=True)


def ending_a_round(winning: str) -> tuple[str, list[str]]:
    """The section of the rules that every game has, after its own sentence on who wins."""
    return "The round", [
        winning,
        "When time is called, finish the hand and deal no other.",
        "On tied points play one more hand. It adds nothing, and the side that does better on it wins.",
        "Both teams check and sign the sheet.",
    ]
