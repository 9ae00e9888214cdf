"""The only words that mean something in a list's rows. docs/files.md prints them all."""

from tournament.files.grids.headings import words_of


def _letters(text: str) -> str:
    letters = words_of(text[:200]).replace(" ", "") or text.rstrip("\ufe0f")
    return letters.replace("cancelled", "canceled").replace("cheque", "check")


class Markers:
    """Matched against a whole cell, whatever its case, spacing and punctuation."""

    def __init__(self, words: str) -> None:
        self.words = words.split(", ")
        self._letters = tuple(map(_letters, self.words))

    def holds(self, cell: str) -> bool:
        return _letters(cell) in self._letters

    def starts(self, cell: str) -> bool:
        words = cell.split()[:4]
        return any(self.holds(" ".join(words[: count + 1])) for count in range(len(words)))

    def within(self, cell: str) -> bool:
        """For a status, and for pointing a remark out. Never for a name."""
        letters = _letters(cell)
        return any(word in letters for word in self._letters)


WAITING = Markers("Waiting list, Waitlist, Waitlisted")
NOT_COMING = Markers(
    "Canceled, Refunded, Withdrawn, Not attending, Not coming, Waiting list, Waitlist, Waitlisted"
)
OTHER_LISTS = Markers("Alternates, Cancellations")
MAIN_LIST = Markers("Confirmed, Registered")
NO_NAME = Markers(
    "TBD, TBA, N/A, None, Unknown, Partner, Guest, Need a partner, Needs a partner, Need partner, Maybe"
)
HALF_A_NAME = Markers("Mr., Mrs., Ms., Miss, Dr., Rev., Jr., Sr., II, III")
PAYING = Markers("Paid, Pd, Unpaid, Not paid, Owes")

# In a column whose heading says what it is about.
YES = Markers("Yes, Y, X, 1, True, ✓, ✔, ☑")
NO = Markers("No, N, 0, False, N/A, Unpaid, Not paid, Not yet, Due, Owes, Pending")
PAID = Markers("Paid, Paid in full, Pd, Complete, Completed")
PAID_BY = Markers("Cash, Check, Card, Cash App, Venmo, Zelle, PayPal")
STATUS_OUT = Markers(
    "Cancel, Withdrew, Declined, Deleted, Void, Expired, Abandoned, Transferred, Dropped, No show, Not going"
)
STATUS_IN = Markers("Attending, Going, Confirmed, Registered, Checked in, Active, In, OK")


def says_paid(cell: str) -> bool:
    """`Paid`, `Zelle` or `paid by check`, and nothing with a sum in it."""
    words = [word for word in cell.split() if word.casefold() not in ("by", "in", "via", "with")]
    after_paid = " ".join(words[1:]) if words and PAID.holds(words[0]) else cell
    return "?" not in cell and (PAID.holds(cell) or PAID_BY.holds(after_paid))
