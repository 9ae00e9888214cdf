"""Whether an event's tables get the score sheets that a camera reads."""

from scoring import Rules
from scoring.sheets.circles import hand_columns
from tournament.base.errors import Refused
from tournament.models import Event
from tournament.subjects.changes import Actor, changing, log


def require_circles(rules: Rules) -> None:
    if not hand_columns(rules):
        raise Refused(
            f"Scan sheets are for Bid Whist, not for “{rules.game.title}”. Use ordinary score sheets."
        )


def choose_scan_sheets(event: Event, wanted: bool, *, by: Actor) -> None:
    """It only decides what is printed from now on. A sheet of either kind keeps its number, and stays good."""
    with changing(event):
        event.refresh_from_db()
        if wanted:
            require_circles(event.rules)
        if wanted != event.scan_sheets:
            event.scan_sheets = wanted
            event.save(update_fields=["scan_sheets"])
            log(event, by, f"Chose {'scan sheets' if wanted else 'ordinary score sheets'}.")
