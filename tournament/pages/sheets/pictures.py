"""The desk's form, when it is filled in from a scan."""

from collections.abc import Callable
from dataclasses import replace

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.scans import with_scan
from tournament.models import Event, Match, Scan, SheetVersion
from tournament.pages.sheets.forms import TypedSheet
from tournament.subjects.scans.judging import reading_of


def typed_from_scan(event: Event, match: Match, asked: str | None) -> TypedSheet | None:
    """None unless that scan waits. A void sheet's may fill in any table's form."""
    scan = Scan.objects.waiting().filter(event=event, pk=whole_number(asked) or 0).first()
    if scan is None:
        return None
    if scan.number == match.number:
        reading = reading_of(scan, event, match)
        return TypedSheet(reading.entry, match.version, signed=reading.signed, scan=scan.pk)
    if Match.objects.of_event(event).filter(number=scan.number).exists():
        raise Refused(f"That picture is of sheet {scan.number}. Open that number, or go back.")
    return _from_void(event, match, scan)


def _from_void(event: Event, match: Match, scan: Scan) -> TypedSheet:
    """The paper's A and B are those that it was printed for, who need not be this table's."""
    reading = reading_of(scan, event, None)
    typed = TypedSheet(reading.entry, match.version, signed=reading.signed, scan=scan.pk)
    was = event.void_numbers.filter(number=scan.number).values_list("was", flat=True).first() or ""
    a, b = match.side_a, match.side_b
    if f": {a} against {b}" in was:
        return typed
    if f": {b} against {a}" in was:
        caution = f"On the paper, A is {b}. Here they are B, so A and B have been changed over below."
        return replace(typed, entry=reading.entry.swapped(), caution=caution)
    caution = (
        f"This paper was not printed for this table{f', but for {was}' if was else ''}. Go on only if "
        f"its A was {a} and its B was {b}, and then say that both signed."
    )
    return replace(typed, signed=False, caution=caution)


def keeping_picture(event: Event, typed: TypedSheet, save: Callable[[], SheetVersion]) -> SheetVersion:
    scan = event.scans.filter(pk=typed.scan).first() if typed.scan else None
    return with_scan(scan, save) if scan else save()
