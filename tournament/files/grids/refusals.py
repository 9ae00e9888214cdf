"""The words that several readers share when a file cannot be read."""

from tournament.base import limits
from tournament.base.errors import Unreadable

SAVE_AGAIN = "Open it in a spreadsheet and save it as “CSV UTF-8” or as .xlsx."


def past_limit(limit: str) -> Unreadable:
    return Unreadable(
        f"The file has more than {limit}, the limit (an event takes up to {limits.TEAMS:,} teams). "
        "Copy the rows that you need into a new file."
    )
