"""Techs: the faults on which a director rules, and what each costs."""

from dataclasses import dataclass
from typing import Literal

Penalty = Literal["redeal", "lose_hand", "adjust", "removal"]


@dataclass(frozen=True)
class Tech:
    """`keywords` are other words that players use for it, for searching."""

    key: str
    name: str
    rule: str
    penalty: Penalty
    penalty_words: str
    may_remove: bool = False
    keywords: str = ""


def _redeal(key: str, name: str, rule: str, keywords: str) -> Tech:
    return Tech(key, name, rule, "redeal", "The same dealer deals again.", keywords=keywords)


def _loses(key: str, name: str, rule: str, keywords: str, *, may_remove: bool = False) -> Tech:
    return Tech(key, name, rule, "lose_hand", "The team loses the hand.", may_remove, keywords)


def _removal(key: str, name: str, rule: str, keywords: str) -> Tech:
    return Tech(key, name, rule, "removal", "The team is removed, with no refund.", True, keywords)


RENEGE_RULE = "A player who can follow suit must do so."
RENEGE_WORDS = "revoke reneged reneging cut out wrong didn't did not follow suit"

MISDEAL = _redeal(
    "misdeal", "Misdeal", "The cards were dealt wrongly.", "misdealt redeal count exposed face up"
)


def renege(penalty_words: str) -> Tech:
    """A renege in the older games, where it moves books and the hand is still scored."""
    return Tech("renege", "Renege", RENEGE_RULE, "adjust", penalty_words, keywords=RENEGE_WORDS)


REMOVALS = (
    _removal("cheating", "Cheating", "Nobody may cheat.", "cheat marked cards disqualify"),
    _removal("violence", "Violence", "Nobody may be violent.", "fight threat hit disqualify"),
)

BID_WHIST_TECHS = (
    _redeal(
        "not-cut",
        "Deck not cut",
        "The player on the dealer's right must cut before each deal.",
        "uncut cutting shuffle",
    ),
    _redeal(
        "kitty-first-last",
        "First or last cards in the kitty",
        "None of the first four or last four cards dealt may go to the kitty.",
        "top bottom deal widow",
    ),
    _redeal(
        "kitty-misplaced",
        "Kitty dealt in the wrong place",
        "A kitty card may be dealt only between the dealer and the player on the left.",
        "deal order widow",
    ),
    MISDEAL,
    _loses(
        "kitty-sported",
        "Kitty sported",
        "Nobody may show the kitty.",
        "showed shown flashed exposed sporting",
    ),
    _loses(
        "kitty-reopened",
        "Kitty reopened",
        "Once a card is played, nobody may touch the kitty.",
        "looked peeked touched discards",
    ),
    _loses(
        "book-reopened",
        "Book reopened",
        "A book that has been turned must stay face down.",
        "looked back peeked last trick",
    ),
    _loses(
        "both-keep-books",
        "Both partners keep books",
        "Only one player of a team may keep its books.",
        "two piles tricks raking",
    ),
    _loses(
        "books-stacked",
        "Books stacked",
        "Books must lie apart and in order, not in one pile.",
        "piled mixed tricks",
    ),
    _loses(
        "kitty-to-partner",
        "Kitty given to partner",
        "The player who wins the bid must keep the kitty.",
        "passed handed gave",
    ),
    _loses("renege", "Renege, proven", RENEGE_RULE, RENEGE_WORDS),
    _loses(
        "renege-unproven",
        "Renege called, not proven",
        "If every book is turned and no renege is found, the tech is on the team that called it.",
        "false wrong call accused revoke",
    ),
    _loses(
        "play-out-of-turn",
        "Played out of turn",
        "Each player must wait for their turn to lead or play.",
        "led lead early jumped",
    ),
    _loses(
        "joker-kept",
        "Joker kept in no trump",
        "In no trump the joker must be thrown off before the hand ends, "
        "unless its holder followed suit throughout.",
        "held kill bury throw off",
    ),
    _loses(
        "wrong-card-count",
        "Too many or too few cards",
        "All four players must run out of cards together.",
        "number short extra missing left over",
    ),
    _loses(
        "bid-out-of-turn",
        "Bid out of turn",
        "Bids go clockwise from the dealer's left. The other team gets the value of the bid called.",
        "early jumped passed bidding",
    ),
    _loses(
        "talking",
        "Talking across the board",
        "Partners may give no hints. If it is blatant and repeated, the director may remove the team.",
        "table talk signal signals hint coaching",
        may_remove=True,
    ),
    *REMOVALS,
)


def bid_whist_techs(*, kitty: bool, jokers: bool, kitty_is_shown: bool = False) -> tuple[Tech, ...]:
    """Detroit's techs, less those that cannot happen in another Bid Whist."""
    return tuple(
        tech
        for tech in BID_WHIST_TECHS
        if (kitty or not tech.key.startswith("kitty-"))
        and (jokers or tech.key != "joker-kept")
        and not (kitty_is_shown and tech.key == "kitty-sported")
    )
