"""Bridge-Whist: the dealer's side names the trump, and a rubber is two games of 30."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from scoring.cards.play import Play
from scoring.hands.books import BOOK, after_renege, bidders, books_taken, odd_books, offenders, took
from scoring.hands.entries import Hand
from scoring.hands.results import Award
from scoring.rules.fields import Field, choice_field, number_field, side_field
from scoring.rules.house_rules import HouseRule
from scoring.rules.rule_book import Game, Rules, Sections, ending_a_round
from scoring.rules.techs import MISDEAL, REMOVALS, Tech, renege
from scoring.text.cells import quoted, squeezed, whole_number
from scoring.text.problems import Fault
from scoring.text.sides import SIDES, WHO, Side, joined, other, say

BOOK_VALUES = {"spades": 2, "clubs": 4, "diamonds": 6, "hearts": 8, "no trump": 12}
DOUBLES = {"doubled": 2, "redoubled": 4}
SLAMS = {12: 20, 13: 40}
GAME, RUBBER, MOST_AFTER_RENEGE = 30, 100, 28
#: Trump honors, in book values. `4` is four split between partners; `4+0` is four in one hand.
HONORS = {"3": 2, "4": 4, "5": 5, "4+0": 8, "4+1": 9, "5+0": 10}
ACES = {"3": 30, "4": 40, "4+0": 100}
HONORS_IN_WORDS = ("3", "4 split", "5 split", "4 in one hand", "4 in one, 1 with partner", "5 in one hand")

HOUSE_RULES = (
    HouseRule(
        "renege_books",
        "A renege",
        "3",
        "number",
        sentence="The offenders hand over {} of their books.",
        lowest=1,
        highest=13,
    ),
)


def _honors_field(side: Side) -> Field:
    choices = tuple(zip(HONORS, HONORS_IN_WORDS, strict=True))
    return Field(
        "honors",
        "honors",
        "3, 4, 5, 4+0, 4+1 or 5+0",
        "choice",
        choices,
        optional=True,
        paper_hint="Honors: write 3, 4 or 5. If one player holds four or more, write each partner's: 4+0, 4+1 or 5+0.",
    ).of(side)


def _read_honors(field: Field, text: str) -> str:
    """`1+4` is `4+1`, `2+2` is `4`, and a side's 1 or 2 are read though they score nothing."""
    found = re.fullmatch(r"([0-5]) ?\+ ?([0-5])", text)
    hands = (int(found[1]), int(found[2])) if found else ()
    held = sum(hands) if hands else whole_number(text)
    if held is None or not 0 <= held <= 5:
        message = say("{} must be {}, not {}.", field.label, field.hint, quoted(text))
        raise Fault("not-a-choice", field.key, message, side=field.side, unfinished=text in ("4+", "5+"))
    return f"{max(hands)}+{min(hands)}" if hands and max(hands) >= 4 else str(held or "")


def _held(honors: str) -> int:
    return sum(map(int, honors.split("+"))) if honors else 0


def _check_holdings(hand: Hand, honors: dict[Side, str], chicanes: dict[Side, int]) -> None:
    """Raises a Fault for honors and chicanes that no deal could give."""
    no_trump = hand.bid == "no trump"
    name, in_deck = ("aces", 4) if no_trump else ("trump honors", 5)
    for side in SIDES:
        rival, cell = other(side), side.lower()
        held, others = _held(honors[side]), _held(honors[rival])
        if held + others > in_deck:
            reason = f"{held + others} {name} are written, but the deck has {in_deck}."
            raise Fault("honors-total", f"honors_{cell}", reason, side=side)
        if held and in_deck - held >= 3 and held + others != in_deck:
            reason = say(
                "{} held {} of the {}, so {} held {}. Write those.",
                WHO[side],
                held,
                name,
                WHO[rival],
                in_deck - held,
            )
            raise Fault("honors-total", f"honors_{rival.lower()}", reason, side=rival, unfinished=not others)
        if chicanes[side] and no_trump:
            reason = "Chicane is a hand with no trumps, so there is none in no trump."
            raise Fault("chicane-impossible", f"chicane_{cell}", reason, side=side)
        split = honors[side] in ("4", "5", "4+1")
        if (chicanes[side] == 2 and held) or (chicanes[side] and split):
            reason = say(
                "{}'s honors are written as {}, but a player with chicane holds none.",
                WHO[side],
                honors[side],
            )
            raise Fault("chicane-impossible", f"chicane_{cell}", reason, side=side)
    if sum(chicanes.values()) == 4:
        raise Fault(
            "chicane-impossible", "chicane_b", "All four players have chicane, but somebody holds the trumps."
        )


def _rubber(awards: Sequence[Award]) -> tuple[dict[Side, int], dict[Side, int]]:
    """Each side's games, and its points toward the next. A game wipes out both part scores."""
    games, part = dict.fromkeys(SIDES, 0), dict.fromkeys(SIDES, 0)
    for award in awards:
        part = {"A": part["A"] + award.below_a, "B": part["B"] + award.below_b}
        for side in SIDES:
            if part[side] >= GAME:
                games[side] += 1
                part = dict.fromkeys(SIDES, 0)
    return games, part


class BridgeWhist(Rules):
    game = Game(
        "bridge_whist",
        "Bridge-Whist",
        "The forerunner of bridge: doubling, honors, slams and a rubber of two games.",
        HOUSE_RULES,
        has_line=True,
    )
    spellings = {"nt": "no trump", "notrumps": "no trump", "x": "doubled", "xx": "redoubled"}
    ending = "The rubber ends when a side has won two games."
    usual_rows = 10

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (
            side_field("Who named it"),
            choice_field("bid", "Trump", "a suit or no trump (s, c, d, h, n)", BOOK_VALUES),
            number_field("books", "Namers' books"),
            choice_field("double", "Doubled", "doubled or redoubled (d, r)", DOUBLES, optional=True),
            _honors_field("A"),
            _honors_field("B"),
            *(number_field("chicane", "chicanes", 1, 2, optional=True).of(side) for side in SIDES),
        )

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        penalty = (
            f"The team hands over {self['renege_books']} of its books, which count toward no slam. "
            "On that hand it scores no slam and cannot pass 28 toward game."
        )
        return MISDEAL, renege(penalty), *REMOVALS

    def read_cell(self, field: Field, text: str) -> str:
        if field.key.startswith("honors"):
            return _read_honors(field, text)
        if field.optional and (whole_number(text) == 0 or squeezed(text) in ("no", "none")):
            return ""
        return super().read_cell(field, text)

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        books, reneged = after_renege(hand, int(self["renege_books"])), offenders(hand, "renege")
        side: Side = "A" if books["A"] > BOOK else "B"
        games, part = _rubber(before)
        below = odd_books(books[side]) * BOOK_VALUES[hand.bid] * DOUBLES.get(hand.double, 1)
        if side == reneged:
            below = min(below, MOST_AFTER_RENEGE - part[side])
        above = self._above_the_line(hand)
        won = ""
        if part[side] + below >= GAME:
            won = " and the rubber" if games[side] else " and game"
            above[side].append((RUBBER * games[side], "the rubber"))
        parts = [say("{} to {} below the line", below, WHO[side])]
        parts += [
            say("{} to {} for {}", points, WHO[who], what)
            for who in SIDES
            for points, what in above[who]
            if points
        ]
        a, b = (sum(points for points, _ in above[who]) for who in SIDES)
        line = Award.to(side, below)
        award = Award(
            line.a + a,
            line.b + b,
            below_a=line.a,
            below_b=line.b,
            rule=say("That is {}.", joined(parts, ", ")),
        )
        contract = f"{hand.bid} {hand.double}".strip()
        words = say("In {}, {} {}{}", contract, WHO[side], took(hand, books[side]), won)
        return replace(award, words=words, bidder=bidders(hand), bid_kind=hand.bid)

    def _above_the_line(self, hand: Hand) -> dict[Side, list[tuple[int, str]]]:
        """Each side's bonuses. They are never doubled, and never count toward game."""
        honors: dict[Side, str] = {"A": hand.honors_a, "B": hand.honors_b}
        chicanes: dict[Side, int] = {"A": int(hand.chicane_a or 0), "B": int(hand.chicane_b or 0)}
        _check_holdings(hand, honors, chicanes)
        value, taken = BOOK_VALUES[hand.bid], books_taken(hand)
        return {
            side: [
                (ACES.get(honors[side], 0), "aces")
                if hand.bid == "no trump"
                else (HONORS.get(honors[side], 0) * value, "honors"),
                (2 * value * chicanes[side], "chicane"),
                (0 if side == offenders(hand, "renege") else SLAMS.get(taken[side], 0), "the slam"),
            ]
            for side in SIDES
        }

    def state_of_play(self, awards: Sequence[Award]) -> str:
        games, part = _rubber(awards)
        return say(
            "Games: {A} has {}, {B} has {}. Toward the next: {A} has {}, {B} has {}.",
            games["A"],
            games["B"],
            part["A"],
            part["B"],
        )

    def game_is_won(self, awards: Sequence[Award]) -> bool:
        games, _ = _rubber(awards)
        return max(games.values()) >= 2

    @cached_property
    def play(self) -> Play:
        return Play(
            who_leads="The player on the dealer's left leads to the first book.",
            bidding="The dealer's side names the trump once, and nothing takes "
            "it out. The others may only double.",
            all_pass="The dealer may pass the choice to partner, who must then name a suit or no trump.",
        )

    @property
    def sections(self) -> Sections:
        return [
            (
                "Deal and play",
                [
                    "Deal 13 cards each from a deck of 52. The dealer names a trump "
                    "suit or no trump, or has partner do it.",
                    "The other side may double, and the dealer's side may then redouble.",
                    f"{self.play.who_leads} The dealer's partner then lays their cards "
                    "face up. Aces are high. Follow suit if you can.",
                ],
            ),
            (
                "Below the line",
                [
                    "Either side scores for each book past six: spades 2, clubs 4, diamonds 6, hearts 8, "
                    "no trump 12. Doubled is twice that, and redoubled four times.",
                    "30 below the line is a game. Both sides start the next game from nothing.",
                ],
            ),
            (
                "Above the line",
                [
                    "These are never doubled and never count toward game.",
                    "12 books score 20, and 13 score 40. A player dealt no "
                    "trumps (chicane) scores two book values.",
                    "Trump honors (A K Q J 10), in book values: three 2; four split 4; five split 5; four "
                    "in one hand 8; the same with partner holding the fifth 9; five in one hand 10.",
                    "Aces in no trump: three 30, four split 40, four in one hand 100.",
                ],
            ),
            ending_a_round(f"{self.ending} That adds 100, and the higher grand total wins."),
        ]
