"""Was it a renege? The proof is a card of the suit led that the player turns out to have held."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scoring.cards.deck import SUITS, Card, Contract, require_one_deck
from scoring.cards.play import Play
from scoring.cards.referee import PLAYERS, suit_setter
from scoring.text.problems import RuleError


@dataclass(frozen=True)
class Book:
    """Cards in the order played, at least as far as the accused player's, which is at `place`."""

    cards: tuple[Card, ...]
    place: int

    @property
    def played(self) -> Card:
        return self.cards[self.place]


@dataclass(frozen=True)
class Finding:
    """`tech` is `renege` or `joker-kept`, or "" if nothing is proven. `cards` are the proof."""

    tech: str
    why: str
    cards: tuple[Card, ...] = ()


def find_renege(
    books: Sequence[Book],
    contract: Contract,
    play: Play,
    *,
    held: Sequence[Card] = (),
    is_bidder: bool = False,
) -> Finding:
    """Judge one player by some of a hand's books, oldest first, and the cards still `held`."""
    if any(not 0 <= book.place < len(book.cards) <= PLAYERS for book in books):
        raise RuleError("A book has at most four cards, and one of them is the accused player's.")
    require_one_deck([*(card for book in books for card in book.cards), *held], play)
    own = [
        (book.played, f"{'played' if book.place else 'led'} on book {n}") for n, book in enumerate(books, 1)
    ]
    own += [(card, "") for card in held]

    failures = list(_failures_to_follow(books, contract, play))
    for number, suit in failures:
        for card, when in own[number:]:
            if contract.suit_of(card) == suit:
                thrown = books[number - 1].played
                where = f"which they {when}" if when else "still in their hand"
                why = (
                    f"On book {number} the suit was {SUITS[suit]}, and the player put down the "
                    f"{thrown.name(play)}. The proof is the {card.name(play)}, {where}."
                )
                if contract.trump and (card.is_joker or thrown.is_joker):
                    why += " A joker counts as a trump."
                return Finding("renege", why, (thrown, card))
    if not contract.trump and (kept := _joker_kept(books, held, failures, play, is_bidder)):
        return kept
    if not failures:
        return Finding("", "On these books the player followed suit whenever the rules ask it.")
    number, suit = failures[0]
    why = (
        f"The player did not follow {SUITS[suit]} on book {number}, but no "
        "later card shown proves that they could have."
    )
    return Finding("", why)


def _failures_to_follow(books: Sequence[Book], contract: Contract, play: Play) -> Iterator[tuple[int, str]]:
    """Each book, by number, on which the player said in effect "I have none", and the suit."""
    for number, book in enumerate(books, 1):
        setter = suit_setter(book.cards, contract, play)
        if setter is None or book.place <= setter:
            continue
        suit = contract.suit_of(book.cards[setter])
        jester = play.joker_any_time and book.played.is_joker and not contract.trump
        if contract.suit_of(book.played) != suit and not jester:
            yield number, suit


def _joker_kept(
    books: Sequence[Book], held: Sequence[Card], failures: list[tuple[int, str]], play: Play, is_bidder: bool
) -> Finding | None:
    """A joker played to another's lead is thrown off in time. One that is led never was."""
    jokers = [card for card in (*(book.played for book in books), *held) if card.is_joker]
    if jokers and is_bidder and play.bury_joker:
        return Finding(
            "joker-kept",
            "In no trump the bidder must bury the joker in the kitty, but kept it.",
            (jokers[0],),
        )
    for number, book in enumerate(books, 1):
        chances = [earlier for earlier, _ in failures if earlier < number]
        if book.played.is_joker and book.place == 0 and chances:
            if not play.throw_joker_off:
                return Finding(
                    "",
                    f"No renege is proven. The player led a joker on book {number} after being out of a suit, which "
                    "this game's own rules allow. If your house makes players throw it off, rule that it was kept.",
                )
            why = (
                f"The player led the joker on book {number}. They were out of a suit on book {chances[-1]}, "
                "so they had the chance to throw it off."
            )
            return Finding("joker-kept", why, (books[chances[-1] - 1].played, book.played))
    return None
