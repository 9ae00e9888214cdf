"""What a director has tapped so far. It all lives in the page's address, so nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scoring import RuleError
from scoring.cards.deck import SUITS, Card, deck, read_card, require_one_deck
from scoring.cards.play import Play
from scoring.cards.referee import PLAYERS
from scoring.cards.reneges import Book

IN_HAND, BIDDER = "hand", "bidder"


@dataclass
class Shown:
    """A tap is a card, the place of the accused player's card in the open book, or a word above."""

    books: list[Book] = field(default_factory=list)
    open_book: list[Card] = field(default_factory=list)
    held: list[Card] = field(default_factory=list)
    next_is_held: bool = False
    is_bidder: bool = False

    @property
    def cards(self) -> list[Card]:
        return [*(card for book in self.books for card in book.cards), *self.open_book, *self.held]

    def tap(self, tap: str) -> None:
        if tap == IN_HAND:
            self.next_is_held = True
        elif tap == BIDDER:
            self.is_bidder = True
        elif tap in map(str, range(len(self.open_book))):
            self.books.append(Book(tuple(self.open_book), int(tap)))
            self.open_book = []
        elif self.next_is_held:
            self.held.append(read_card(tap))
            self.next_is_held = False
        elif len(self.open_book) < PLAYERS:
            self.open_book.append(read_card(tap))
        else:
            raise RuleError("A book has only four cards.")


def replay(taps: Sequence[str], play: Play) -> Shown:
    shown = Shown()
    for tap in taps:
        shown.tap(tap)
    require_one_deck(shown.cards, play)
    return shown


@dataclass(frozen=True)
class Face:
    """A card as a page draws it."""

    code: str
    name: str
    corner: str
    suit: str
    marked: bool


def faces(cards: Sequence[Card], play: Play, marked: Sequence[Card] = ()) -> list[Face]:
    return [
        Face(
            str(card),
            card.name(play),
            card.name(play).removesuffix("joker").strip().capitalize() if card.is_joker else card.rank,
            SUITS.get(card.suit, "joker"),
            card in marked,
        )
        for card in cards
    ]


def deck_rows(play: Play, used: Sequence[Card]) -> list[list[Face]]:
    """A row for each suit. A joker fills the spare place at the end of a row."""
    cards = deck(play)
    jokers = [card for card in cards if card.is_joker]
    return [
        faces([*(card for card in cards if card.suit == suit), *jokers[row : row + 1]], play, used)
        for row, suit in enumerate(SUITS)
    ]
