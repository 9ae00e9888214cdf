"""Cards and contracts, and reading them as people write them."""

import re
from dataclasses import dataclass

from scoring.cards.play import Play
from scoring.text.cells import plain, quoted
from scoring.text.problems import RuleError

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
UPTOWN_ORDER = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
DOWNTOWN_ORDER = ("A", *reversed(UPTOWN_ORDER[1:]))
_RANK_NAMES = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
_SUIT_MARKS = str.maketrans("♠♥♦♣", "SHDC", "\ufe0f ")


class Unclear(RuleError):
    """Text that is no card or contract in any game."""


@dataclass(frozen=True)
class Card:
    """A joker has the rank `BJ` or `LJ`, and no suit."""

    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def is_joker(self) -> bool:
        return not self.suit

    def name(self, play: Play) -> str:
        if not self.is_joker:
            return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUITS[self.suit]}"
        return "joker" if play.jokers == 1 else "big joker" if self == BIG_JOKER else "little joker"


JOKERS = BIG_JOKER, LITTLE_JOKER = Card("BJ"), Card("LJ")


def deck(play: Play) -> tuple[Card, ...]:
    return *(Card(rank, suit) for suit in SUITS for rank in UPTOWN_ORDER), *JOKERS[: play.jokers]


def read_card(text: str) -> Card:
    written = text.upper().translate(_SUIT_MARKS)
    rank, suit = {"T": "10"}.get(written[:-1], written[:-1]), written[-1:]
    if rank in UPTOWN_ORDER and suit in SUITS:
        return Card(rank, suit)
    if Card(written) in JOKERS:
        return Card(written)
    raise Unclear(
        f"{quoted(text)} is not a card. Write its rank and suit, such as AS or 10H, or BJ or LJ for a joker."
    )


def require_one_deck(cards: list[Card], play: Play) -> None:
    for place, card in enumerate(cards):
        if card not in deck(play):
            has = "one joker, written BJ" if play.jokers else "no jokers"
            raise RuleError(f"{card} is not in this game's deck, which has {has}.")
        if card in cards[:place]:
            raise RuleError(f"The {card.name(play)} is there twice, but the deck has only one.")


@dataclass(frozen=True)
class Contract:
    """`trump` is a suit's letter, or "" in no trump."""

    trump: str
    downtown: bool = False

    def suit_of(self, card: Card) -> str:
        """The suit that the card counts as. Jokers are trumps, and in no trump have no suit."""
        return self.trump if card.is_joker else card.suit

    def strength(self, card: Card) -> int:
        """The card's height within its suit: the greater takes the book."""
        order = (*map(str, JOKERS), *(DOWNTOWN_ORDER if self.downtown else UPTOWN_ORDER))
        return -order.index(card.rank)

    def name(self, play: Play) -> str:
        direction = ("downtown" if self.downtown else "uptown") if play.downtown else ""
        return (f"{direction} {SUITS[self.trump]}" if self.trump else f"no trump {direction}").strip()


def contracts(play: Play) -> list[Contract]:
    trumps = [*(SUITS if play.trumps else ()), *([""] if play.no_trump else ())]
    return [Contract(trump, downtown) for downtown in (False, True)[: 1 + play.downtown] for trump in trumps]


_TRUMPS = {name[:end]: suit for suit, name in SUITS.items() for end in (-1, None)} | dict.fromkeys(
    ("nt", "no", "grand", "nullo"), ""
)
_DOWNTOWN = dict.fromkeys(("uptown", "up", "high", "straight"), False) | dict.fromkeys(
    ("downtown", "down", "low", "special"), True
)


def read_contract(text: str, play: Play) -> Contract:
    """Reads a contract such as `downtown hearts` or `no trump uptown`, which may follow the number bid."""
    words = re.sub(r"^[0-9]{1,2}|(?<=no)[ _-]?trumps?|[,_-]", " ", plain(text)).split()
    trumps = [_TRUMPS[word] for word in words if word in _TRUMPS]
    directions = [_DOWNTOWN[word] for word in words if word in _DOWNTOWN]
    allowed = contracts(play)
    example = f'such as "{allowed[0].name(play)}"' + (
        f' or "{allowed[-1].name(play)}"' if allowed[1:] else ""
    )
    if len(trumps) != 1 or len(words) != 1 + len(directions) or len(directions) not in (play.downtown, 1):
        needs = "the trump and the direction" if play.downtown else "the trump"
        raise Unclear(f"{quoted(text)} is not a contract. Name {needs}, {example}.")
    contract = Contract(trumps[0], any(directions))
    if contract not in allowed:
        raise RuleError(f"This game is never played as {quoted(text)}. Name one of its contracts, {example}.")
    return contract
