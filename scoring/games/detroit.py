"""Bid Whist with a five-card kitty, as the Detroit Marathon plays it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from scoring.cards.play import Play
from scoring.games.kitty_games import KittyGame, first_lead_rule
from scoring.hands.bids import KINDS, TOP_BID, Bid, all_bids
from scoring.hands.books import bidders
from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import Award
from scoring.rules.fields import RESULT, Field, side_field
from scoring.rules.house_rules import TECH_POINTS, HouseRule, hands_rule, lowest_bid_rule, yes_or_no
from scoring.rules.rule_book import Game, Sections
from scoring.rules.techs import BID_WHIST_TECHS, Tech
from scoring.text.cells import SIDES, Fault, counted, other

BOSTON = 13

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
    HouseRule(
        "boston_needs",
        "A Boston",
        "any_bid",
        choices=(
            ("any_bid", "All 13 books are a Boston on any bid."),
            ("seven", "Only a made 7 is a Boston. On a lower bid, 13 books score just the bid."),
        ),
    ),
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
    HouseRule(
        "boston_pot",
        "The Boston pot, if there is one",
        "first_set",
        choices=(
            ("first_set", "It goes to the most Bostons in the first set, which everyone plays."),
            ("whole_event", "It goes to the most Bostons of the whole event."),
        ),
    ),
)


class Detroit(KittyGame):
    game = Game(
        "detroit",
        "Detroit Bid Whist",
        "The Marathon's game: one joker, a five-card kitty, and you get what you bid.",
        HOUSE_RULES,
        depths=("hands", "points", "totals"),
        has_bostons=True,
    )

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return side_field(), self.bid_field, RESULT

    @cached_property
    def techs(self) -> tuple[Tech, ...]:
        return BID_WHIST_TECHS

    def score(self, hand: Hand, before: Sequence[Award]) -> Award:
        """You get what you bid, not what you make."""
        bidder, bid = bidders(hand), self.bid(hand.bid)
        made, said = hand.result != "set", f"{bidder} bid {bid} and"
        award = partial(Award.to, bidder=bidder, bid_number=bid.number, bid_kind=bid.kind, made=made)
        if not made:
            if self["set_scoring"] == "minus":
                rule = "A set costs the bidders the bid's number, doubled in no trump."
                return award(bidder, -self.value(bid), words=f"{said} was set", rule=rule)
            rule = "A set gives the defenders the bid's number, doubled in no trump."
            return award(other(bidder), self.value(bid), words=f"{said} was set", rule=rule)
        if hand.result == "made":
            rule = "A made bid scores its number, doubled in no trump, however many books are taken."
            return award(bidder, self.value(bid), words=f"{said} made it", rule=rule)
        if self["boston_needs"] == "seven" and bid.number < TOP_BID:
            words = f"{said} took all 13 books, which is a Boston here only on a bid of 7"
            return award(bidder, self.value(bid), words=words)
        rule = "All 13 books score 13, or 26 in no trump, in place of the bid."
        points = BOSTON * self.multiplier(bid)
        return award(bidder, points, boston=bidder, words=f"{said} ran a Boston", rule=rule)

    @cached_property
    def figures(self) -> dict[int, bool]:
        # Even under `minus` a side can gain 7 or 14, from a hand lost on a tech.
        values = {self.value(bid) for bid in all_bids(self.min_bid)}
        if self["set_scoring"] == "minus":
            values |= {-figure for figure in values}
        return dict.fromkeys(sorted(values), False) | {BOSTON: True, 2 * BOSTON: True}

    @cached_property
    def play(self) -> Play:
        return Play(
            who_leads=self.who_leads,
            bidding="A higher number wins. At one number, downtown takes out "
            "uptown, and no trump takes out both.",
            all_pass=f"If the other three pass, the dealer must bid at least {self.min_bid}.",
            jokers=1,
            cards_each=12,
            kitty_is_book=True,
            downtown=True,
            after_joker_lead="partner",
            throw_joker_off=True,
            bury_joker=self.on("bury_joker"),
        )

    def bid_rank(self, bid: str) -> tuple[int, ...]:
        return self.bid(bid).number, KINDS.index(self.bid(bid).kind)

    def completed(self, hand: Hand) -> Hand:
        """The result follows from the books. `boston` stands for all 13, whatever they score."""
        if not hand.bid:
            return hand
        bid, result = self.bid(hand.bid), hand.result
        if hand.books:
            books = int(hand.books)
            result = "boston" if books == BOOKS else "made" if books >= bid.books_needed else "set"
            if hand.result not in ("", result) and (hand.result, result) != ("made", "boston"):
                needs = "A Boston is all 13" if hand.result == "boston" else f"{bid} needs {bid.books_needed}"
                raise Fault(
                    "result",
                    f'The result is written as "{hand.result}", but with {counted(books, "book")} '
                    f'it is "{result}". {needs}.',
                )
        return replace(hand, result="boston" if (result, bid.number) == ("made", TOP_BID) else result)

    def sample_hand(self, rng: Random) -> Hand:
        bid = Bid(
            min(TOP_BID, self.min_bid + rng.choices(range(4), (45, 38, 15, 2))[0]),
            rng.choices(KINDS, (40, 40, 20))[0],
        )
        result = rng.choices(("made", "set", "boston"), (68, 27, 5))[0]
        return Hand(bidder=rng.choice(SIDES), bid=str(bid), result=result)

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
                    f"Bids run from {self.min_bid} to 7. At one number a special (downtown) takes out a "
                    "straight (uptown), and no trump takes out both. If all pass, the dealer must bid.",
                    "The bidder keeps the kitty unshown, as the team's first "
                    "book. Once a card is played it stays shut.",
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
                    "One partner keeps the books, side by side. A turned book stays shut. "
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
                    "level, one more hand names the winner and adds no points.",
                    "Both teams check and sign the sheet. Teams rank by rounds won, "
                    "then points; scores are posted after each level.",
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
