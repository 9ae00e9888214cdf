"""What becomes of a picture as it arrives: turned away by name, kept, or known for a second one. No writes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from scoring.sheets.circles import Circle, Ink
from scoring.sheets.groups import Doubt
from scoring.sheets.marks import Reading
from scoring.sheets.retakes import compare
from tournament.models import Event, Match, Scan
from tournament.subjects.scans.judging import Finding, Judgment, NoTable, judge_among, reading_of, table_of
from tournament.subjects.scans.seen import Seen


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
    is_second = judgment.finding == Finding.SECOND
    return replace(now, finding=judgment.finding, message=judgment.message) if is_second else now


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
        before = reading_of(old, event, match)
        if old.is_waiting and _betters(new, reading, old, before):
            _show(old, seen)
            return Arrival(judge_among(event, old, known, match), is_kept=True)
        if _adds_nothing(new, reading, old, before):
            return Arrival(_second(judge_among(event, old, known, match), old))
    judgment = judge_among(event, new, known, match)
    if judgment.finding == Finding.ENTERED and not judgment.doubts and match:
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


def _all_inks(scan: Scan) -> dict[Circle, Ink]:
    return scan.inks | {Circle(None, "note", ""): Ink(scan.note)}


def _betters(new: Scan, reading: Reading, old: Scan, before: Reading) -> bool:
    """Whether it shows all that was sure in a doubtful picture, or that a person said of it, and more."""
    retake = compare(_all_inks(old), _all_inks(new))
    if not before.doubts or retake.contradicted or retake.blurred or _goes_against(reading, before):
        return False
    return bool(retake.added) or _unsure(reading) < _unsure(before)


def _unsure(reading: Reading) -> tuple[int, int]:
    return sum(not group.is_sure for group in reading.groups), len(reading.doubts)


def _goes_against(reading: Reading, before: Reading) -> bool:
    """Whether a clear mark is not what a person answered, for a group that the first picture left unsure."""
    now = {group.question: group for group in reading.groups}
    return any(
        group.answer
        and (new := now.get(group.question))
        and new.value not in ("", group.value)
        and new.inks != group.inks
        for group in before.groups
    )


def _adds_nothing(new: Scan, reading: Reading, old: Scan, before: Reading) -> bool:
    retake = compare(_all_inks(old), _all_inks(new))
    if not (reading.doubts or before.doubts):
        is_same = not retake.contradicted and reading.score.entry == before.score.entry
        if is_same:
            return True
    if retake.contradicted or retake.added or _goes_against(reading, before):
        return False
    # A picture that was set aside for its doubts does not keep a better one out.
    return not (old.set_aside and _unsure(reading) < _unsure(before))


def _second(judgment: Judgment, old: Scan) -> Judgment:
    match: Match | None = judgment.match
    if old.is_waiting:
        stands = "The first is waiting at the camera desk."
    elif old.set_aside:
        stands = "The first was set aside. To use it, bring it back."
    elif match and match.is_disputed:
        stands = "It is parked as disputed. Settle it at the desk."
    else:
        stands = "It is in already."
    message = f"This is a second picture of sheet {old.number}. {stands}"
    doubts = judgment.doubts if old.is_waiting or (match and match.is_in) else (Doubt(message),)
    return replace(judgment, finding=Finding.SECOND, message=message, doubts=doubts)
