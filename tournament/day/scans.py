"""Keeping a picture of a sheet, answering its doubts, and accepting it or setting it aside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.utils import timezone

from scoring.sheets.marks import answered
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.day.sheets import save_sheet
from tournament.models import Event, Match, Scan, SheetVersion, Source
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.scans.arriving import arrive, scans_numbered
from tournament.subjects.scans.judging import Judgment, judge
from tournament.subjects.scans.seen import Seen


class ScanChanged(Refused):
    """It is no longer as the caller saw it."""


def keep_scan(event: Event, seen: Seen, *, by: Actor, file: str = "", page: int = 1) -> Judgment:
    """Keeps the picture if it adds anything. One that does not takes no lock, and no screen looks again."""
    arrival = arrive(event, seen, scans_numbered(event, seen.number))
    if not arrival.is_kept:
        return arrival.judgment
    with changing(event, only_for=()):
        judgment, is_kept = arrive(Event.objects.get(pk=event.pk), seen, scans_numbered(event, seen.number))
        if is_kept and (scan := judgment.scan):
            scan.at, scan.by, scan.file, scan.page = timezone.now(), by.name, _file_name(file), page
            scan.save()
        return judgment


def answer_doubt(scan: Scan, question: str, value: str) -> Judgment:
    """Takes a choice of one of its doubts, or of any of its groups. The same answer twice counts once."""
    with _locked(scan) as scan:
        _require_waiting(scan)
        judgment = judge(scan)
        assert judgment.reading is not None
        answers = answered(replace(judgment.reading, doubts=judgment.doubts), question, value)
        if answers is None and scan.answers.get(question) != value:
            raise ScanChanged(f"That is no longer asked about sheet {scan.number}. Look at it again.")
        scan.add_answers(answers or {})
        scan.save(update_fields=["answers"])
        return judge(scan)


def take_back_answer(scan: Scan) -> Judgment:
    """The last one, with all else that the same choice answered."""
    with _locked(scan) as scan:
        _require_waiting(scan)
        scan.drop_last_answers()
        scan.save(update_fields=["answers"])
        return judge(scan)


def accept_scan(scan: Scan, *, by: Actor, expected_stamp: str) -> SheetVersion:
    """Saves its sheet once, however often it is sent. `expected_stamp` is of the Judgment that the caller saw."""
    with _locked(scan) as scan:
        if scan.version and not scan.version.dispute:
            return scan.version
        _require_waiting(scan)
        judgment = judge(scan)
        if judgment.doubts:
            raise Refused(*(doubt.message for doubt in judgment.doubts))
        if judgment.stamp != expected_stamp:
            raise ScanChanged(f"Sheet {scan.number} has changed since it was shown. Look at it again.")
        match, reading = judgment.match, judgment.reading
        assert match is not None
        assert reading is not None
        sheet = save_sheet(
            match,
            reading.entry,
            by=by,
            expected_version=match.version,
            source=Source.CAMERA,
            reason="Settled as on the paper sheet." if match.is_disputed else "",
        )
        _attach(scan, sheet)
        # A person has chosen this one over each of them.
        Scan.objects.waiting().filter(event=scan.event, number=scan.number).update(set_aside=True)
        return sheet


def with_scan(scan: Scan, save: Callable[[], SheetVersion]) -> SheetVersion:
    """Runs `save`, which saves, corrects or disputes a sheet, and keeps the picture with the version that it gives.

    A void scan may go with any table of its event, since its teams may have been seated together again.
    The sheet's other pictures wait on: one may have come while the form was open.
    """
    with _locked(scan) as scan:
        tables = Match.objects.of_event(scan.event)
        own = tables.filter(number=scan.number).values_list("pk", flat=True).first()
        sheet = save()
        if own not in (None, sheet.match_id) or not tables.filter(pk=sheet.match_id).exists():
            raise Refused(f"That picture is of sheet {scan.number}, which is another table's.")
        if scan.version_id is None:
            _attach(scan, sheet)
        return sheet


def set_scan_aside(scan: Scan, *, by: Actor) -> None:
    with _locked(scan) as scan:
        if not scan.set_aside:
            _require_waiting(scan)
            Scan.objects.filter(pk=scan.pk).update(set_aside=True)
            log(scan.event, by, f"Set aside a picture of sheet {scan.number}.")


def bring_scan_back(scan: Scan, *, by: Actor) -> None:
    with _locked(scan) as scan:
        if scan.set_aside:
            Scan.objects.filter(pk=scan.pk).update(set_aside=False)
            log(scan.event, by, f"Brought back a picture of sheet {scan.number}.")


@contextmanager
def _locked(scan: Scan) -> Iterator[Scan]:
    """The scan as it is now. Only the staff's screens look again."""
    with changing(scan.event, only_for=()):
        now = Scan.objects.select_related("event").filter(pk=scan.pk, number=scan.number).first()
        if now is None:
            raise ScanChanged(f"That picture of sheet {scan.number} is no longer here. Show the sheet again.")
        yield now


def _require_waiting(scan: Scan) -> None:
    if scan.version:
        stands = "was parked as disputed. To settle" if scan.version.dispute else "is in already. To change"
        raise ScanChanged(f"Sheet {scan.number} {stands} it, open it at the desk.")
    if scan.set_aside:
        raise ScanChanged(f"That picture of sheet {scan.number} was set aside. Bring it back first.")


def _attach(scan: Scan, sheet: SheetVersion) -> None:
    Scan.objects.filter(pk=scan.pk).update(version=sheet, set_aside=False)


def _file_name(file: str) -> str:
    return "".join(filter(str.isprintable, file))[-limits.NAME_LENGTH :]
