"""The desk's form, when it is filled in from a scan."""

from collections.abc import Callable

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
    if scan.number != match.number and Match.objects.of_event(event).filter(number=scan.number).exists():
        raise Refused(f"That picture is of sheet {scan.number}. Open that number, or go back.")
    reading = reading_of(scan, event, match)
    return TypedSheet(reading.entry, match.version, signed=reading.signed, scan=scan.pk)


def keeping_picture(event: Event, typed: TypedSheet, save: Callable[[], SheetVersion]) -> SheetVersion:
    scan = event.scans.filter(pk=typed.scan).first() if typed.scan else None
    return with_scan(scan, save) if scan else save()
