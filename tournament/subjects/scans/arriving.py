"""What becomes of a picture as it arrives: turned away by name, kept, or known for a second one. No writes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from scoring.sheets.circles import Ink
from scoring.sheets.groups import Doubt
from scoring.sheets.retakes import Retake
from tournament.models import Event, Scan
from tournament.subjects.scans.judging import Finding, Judgment, NoTable, judge_among, reading_of, table_of
from tournament.subjects.scans.seen import Seen
from tournament.subjects.sheets.versions import result_words


class Arrival(NamedTuple):
    judgment: Judgment
    is_kept: bool = False  # its `scan` is to be stored, in a new row or over the picture that it betters


def look_at(event: Event, batch: Iterable[Seen]) -> list[Judgment]:
    """What keeping these one after another would come to, once the last is in."""
    known: dict[int, list[Scan]] = {}
    judgments = []
    for seen in batch:
        if seen.number not in known:
            known[seen.number] = scans_numbered(event, seen.number)
        judgments.append(arrive(event, seen, known[seen.number]).judgment)
    return [as_it_stands(event, each, known[each.number]) for each in judgments]


def as_it_stands(event: Event, judgment: Judgment, known: list[Scan]) -> Judgment:
    """A later picture of a batch may have bettered this one, or gone against it."""
    if not (judgment.scan and judgment.scan.is_waiting):
        return judgment
    now = judge_among(event, judgment.scan, known, judgment.match)
    if judgment.finding == Finding.SECOND:
        return replace(judgment, reading=now.reading, doubts=now.doubts)
    return replace(now, message=now.message or judgment.message)


def scans_numbered(event: Event, number: int) -> list[Scan]:
    return list(Scan.objects.filter(event=event, number=number))


def arrive(event: Event, seen: Seen, known: list[Scan]) -> Arrival:
    """`known` are the sheet's earlier pictures, and this brings the list up to date."""
    match = None
    try:
        match = table_of(event, seen.number)
    except NoTable as none:
        # A void sheet that was played is kept: its teams may be seated together again.
        if none.finding != Finding.VOID or _why_unread(seen):
            return Arrival(Judgment(seen.number, none.finding, str(none), doubts=(Doubt(str(none)),)))
    if unread := _why_unread(seen):
        return Arrival(Judgment(seen.number, *unread, match, doubts=(Doubt(unread[1]),)))

    new = Scan(event=event, number=seen.number)
    _show(new, seen)
    reading = reading_of(new, event, match)
    for old in sorted(known, key=lambda each: (each.set_aside, not each.is_waiting)):
        retake = Retake(reading_of(old, event, match), reading)
        if old.is_waiting and retake.is_better:
            _show(old, seen)
            judgment = judge_among(event, old, known, match)
            better = (
                f"This second picture of sheet {old.number} shows more, and takes the place of the first."
            )
            return Arrival(replace(judgment, message=judgment.message or better), is_kept=True)
        # A picture that was set aside for its doubts does not keep a better one out.
        if retake.adds_nothing and not (old.set_aside and retake.is_better):
            return Arrival(_second(judge_among(event, old, known, match), old))
    judgment = judge_among(event, new, known, match)
    if match and judgment.finding == Finding.ENTERED and not judgment.doubts:
        if any(old.version_id == match.sheet_id for old in known):
            return Arrival(replace(judgment, scan=None))
        new.version = match.sheet
    known.append(new)
    return Arrival(judgment, is_kept=True)


def _show(scan: Scan, seen: Seen) -> None:
    scan.form, scan.note, scan.picture, scan.answers = seen.form, seen.note.value, seen.picture, {}
    scan.marks = [[*circle, ink.value] for circle, ink in seen.inks.items()]


def _why_unread(seen: Seen) -> tuple[Finding, str] | None:
    sheet = f"Sheet {seen.number}"
    if not seen.form:
        return (
            Finding.ORDINARY,
            f"{sheet} is an ordinary sheet, with no circles to read. Type it at the desk.",
        )
    if not seen.inks or Ink.EMPTY not in seen.inks.values():
        return (
            Finding.UNCLEAR,
            f"{sheet} could not be read. Show it again: flat, in even light, with all four corners in view.",
        )
    if {*seen.inks.values(), seen.note} <= {Ink.EMPTY, Ink.COVERED}:
        hidden = ", but for a part that is hidden" * (Ink.COVERED in seen.inks.values())
        return (
            Finding.BLANK,
            f"{sheet} is blank{hidden}: no circle is marked. If its points are written out, type it at the desk.",
        )
    return None


def _second(judgment: Judgment, old: Scan) -> Judgment:
    match = judgment.match
    is_parked = bool(old.version_id and match and match.is_disputed)
    if old.is_waiting:
        stands = "The first is waiting at the camera desk."
    elif old.set_aside:
        stands = "The first was set aside. To use it, bring it back."
    elif is_parked:
        stands = "It is parked as disputed. Settle it at the desk."
    elif match and match.sheet and match.sheet_id != old.version_id:
        stands = f"It is in already, and was changed since the first: {result_words(match, match.sheet)}."
    else:
        stands = "It is in already."
    message = f"This is a second picture of sheet {old.number}. {stands}"
    doubts = (Doubt(message),) if old.set_aside or is_parked else judgment.doubts
    return replace(judgment, finding=Finding.SECOND, message=message, doubts=doubts)
