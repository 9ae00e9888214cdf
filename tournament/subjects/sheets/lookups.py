"""From the number on a piece of paper to its table, or to the reason why it has none."""

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.models import Event, Level, Match, VoidNumber
from tournament.subjects.draws.sheet_numbers import SCAN_MARK, is_valid


def find_sheet(event: Event, typed: str) -> Match:
    number = whole_number("".join(typed.split()).removeprefix(SCAN_MARK))
    if number is None:
        raise Refused("Type the number printed by the sheet's barcode, or pick the table on the board.")
    if not is_valid(number):
        raise Refused(
            f"{number} is not a sheet's number: a digit is wrong. Look at the sheet and type it again."
        )
    match = Match.objects.numbered(number)
    if match is None:
        void = VoidNumber.objects.filter(number=number, event=event).first()
        if void is None:
            raise Refused(
                f"This event has no sheet {number}. Check the event's name at the top of the sheet. "
                "If it was printed after a backup that has since been restored, make that change to the draw "
                "again and pick its table on the board."
            )
        raise Refused(
            f"Sheet {number} is void: the draw changed after it was printed. It was {void.was}. "
            "If those teams did play, have a director swap them back in the draw, then pick their table."
        )
    level = match.round.level
    if level.event_id != event.pk:
        raise Refused(f"Sheet {number} belongs to another event. Enter it at that event's desk.")
    if level.state == Level.State.SET_ASIDE:
        raise Refused(f"Sheet {number} is void: the {level} was started again when its cut was reopened.")
    level.event = event
    return match
