"""From the number on a piece of paper to its table, or to the reason why it has none."""

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.formats import FORMATS
from tournament.models import Event, Level, Match, VoidNumber
from tournament.subjects.draws.sheet_numbers import SCAN_MARKS, is_valid


def find_sheet(event: Event, typed: str) -> Match:
    number = whole_number("".join(typed.split()).lstrip(SCAN_MARKS))
    if number is None:
        raise Refused("Type the number printed by the sheet's barcode, or pick the table on the board.")
    match = Match.objects.numbered(number, event)
    if match is None:
        raise Refused(_why_no_table(event, number))
    level = match.round.level
    if level.event_id != event.pk:
        raise Refused(f"Sheet {number} belongs to another event. Enter it at that event's desk.")
    if level.state == Level.State.SET_ASIDE:
        raise Refused(f"Sheet {number} is void: the {level} was started again when its cut was reopened.")
    level.event = event
    return match


def _why_no_table(event: Event, number: int) -> str:
    if void := VoidNumber.objects.filter(number=number, event=event).first():
        if (level := event.reached_levels().last()) and FORMATS[level.format].has_line:
            return (
                f"Sheet {number} is void: its game was dropped. It was {void.was}. If those teams did play, "
                "have a director undo that, or seat them again from the line, then pick their table."
            )
        return (
            f"Sheet {number} is void: the draw changed after it was printed. It was {void.was}. "
            + event.words(
                "If those teams did play, have a director swap them back in the draw, then pick their table."
            )
        )
    if not is_valid(number):
        return f"{number} is not a sheet's number: a digit is wrong. Look at the sheet and type it again."
    return event.words(
        f"Sheet {number} is not of this draw. Check the event's name at the top of the sheet. It may have been "
        "printed before a backup was restored. If its teams did play, have a director seat them together in "
        "that round, then pick their table on the board."
    )
