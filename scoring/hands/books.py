"""Counting a hand's books, and moving some as the penalty for a renege."""

from scoring.hands.entries import BOOKS, Hand
from scoring.text.cells import counted, read_side
from scoring.text.sides import WHO, Side, other, say

BOOK = 6  # The books that a side takes before any of them counts.


def odd_books(books: int) -> int:
    return max(0, books - BOOK)


def bidders(hand: Hand) -> Side:
    return read_side("bidder", "Who bid", hand.bidder)


def offenders(hand: Hand, tech: str) -> Side | None:
    """The side that committed this tech on the hand, if one did."""
    return read_side("tech_by", "The side penalized", hand.tech_by) if hand.tech == tech else None


def books_taken(hand: Hand) -> dict[Side, int]:
    """Each side's books at the table, before any penalty."""
    side: Side = "A" if hand.books_a else bidders(hand)
    books = int(hand.books_a or hand.books)
    return {side: books, other(side): BOOKS - books}


def after_renege(hand: Hand, handed_over: int) -> dict[Side, int]:
    """Each side's books once any offenders have handed some over (below zero: been given some)."""
    books = books_taken(hand)
    if side := offenders(hand, "renege"):
        books[side] = min(BOOKS, max(0, books[side] - handed_over))
        books[other(side)] = BOOKS - books[side]
    return books


def took(hand: Hand, books: int) -> str:
    """`took 9 books`, or `had 7 books after A's renege`."""
    if side := offenders(hand, "renege"):
        return say("had {} after {}'s renege", counted(books, "book"), WHO[side])
    return f"took {counted(books, 'book')}"
