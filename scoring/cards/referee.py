"""The referee: who took a book, which bid stands, and how the cards are dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.cards.deck import SUITS, Card, Contract, require_one_deck
from scoring.cards.play import Play
from scoring.text.cells import counted
from scoring.text.problems import RuleError

PLAYERS = 4


def suit_setter(cards: Sequence[Card], contract: Contract, play: Play) -> int | None:
    """The place of the card that sets a book's suit, or None if it has not been played yet."""
    suited = [place for place, card in enumerate(cards) if contract.suit_of(card)]
    if play.after_joker_lead == "partner":
        suited = [place for place in suited if place != 1]
    return suited[0] if suited else None


@dataclass(frozen=True)
class Taken:
    """`place` counts from 0, the lead."""

    card: Card
    place: int
    why: tuple[str, ...]


def who_took(cards: Sequence[Card], contract: Contract, play: Play) -> Taken:
    """The highest trump, or else the highest card of the suit led."""
    if len(cards) != PLAYERS:
        raise RuleError(f"A book has four cards, not {len(cards)}.")
    require_one_deck(list(cards), play)
    setter = suit_setter(cards, contract, play) or 0
    led = contract.suit_of(cards[setter])
    trumps = [card for card in cards if contract.trump and contract.suit_of(card) == contract.trump]
    rivals = trumps or [card for card in cards if card.suit == led]
    winner = max(rivals, key=contract.strength)

    why = []
    if setter:
        whose = (
            "the leader's partner's card" if play.after_joker_lead == "partner" else "the first other card"
        )
        why.append(f"A joker was led in no trump, so {whose} set the suit: {SUITS[led]}.")
    elif not contract.trump and any(card.is_joker for card in cards):
        why.append("In no trump a joker has no suit and never wins.")
    rank = "only" if len(rivals) == 1 else "best"
    if trumps:
        why.append(f"{SUITS[contract.trump].capitalize()} are trump, and it is the {rank} trump on the book.")
    else:
        nobody = "Nobody played a trump" if contract.trump else "There is no trump"
        why.append(f"{nobody}, and it is the {rank} card of the suit led, {SUITS[led]}.")
    if winner.is_joker:
        why.append(
            "Jokers are the top trumps, big over little."
            if play.jokers > 1
            else "The joker is the top trump."
        )
    elif len(rivals) > 1 and play.downtown:
        why.append("Downtown runs A 2 3 … K." if contract.downtown else "Uptown runs A K Q … 2.")
    return Taken(winner, cards.index(winner), tuple(why))


def deck_in_words(play: Play) -> str:
    jokers = counted(play.jokers, "joker") if play.jokers else "no jokers"
    spare = f" Take out {counted(play.taken_out, 'spare low card')}." if play.taken_out else ""
    return f"{play.deck} cards, with {jokers}.{spare}"


def the_deal(play: Play) -> list[tuple[str, str]]:
    """The facts of the deal, each under a label."""
    kitty = "It counts as the bidders' first book." if play.kitty_is_book else "It does not count as a book."
    return [
        ("The deck", deck_in_words(play)),
        ("Each player", f"{play.cards_each} cards."),
        ("The kitty", f"{counted(play.kitty, 'card')}. {kitty}" if play.kitty else "There is none."),
        ("The first lead", play.who_leads),
        ("Later leads", "Whoever takes a book leads to the next."),
    ]
