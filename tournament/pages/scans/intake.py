"""From a file that a browser sent to scans that wait, with a word on each. Slow to import."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import IO, NamedTuple

from scoring.sheets.circles import Ink
from tournament.base.errors import Refused
from tournament.camera.aiming import WHOLE, hint_for
from tournament.camera.batches import NO_SHEET
from tournament.camera.blanks import blank_picture
from tournament.camera.opening import PictureFile
from tournament.camera.reading import read_picture
from tournament.day.scans import keep_scan
from tournament.models import Event
from tournament.printing.scan.form import form_of
from tournament.subjects.changes import Actor
from tournament.subjects.scans.arriving import look_at
from tournament.subjects.scans.judging import Finding, Judgment
from tournament.subjects.scans.seen import Seen

MOST_HIDDEN = 0.15  # of a sheet's circles

# One picture is in memory at a time. They take turns, so a phone's photo goes between two pages of a long PDF.
_reader = ThreadPoolExecutor(1, "reader")


class Told(NamedTuple):
    """What became of one sheet, or of a picture with none."""

    outcome: str  # "read", "question", "repeat", "refused" or "again"
    headline: str
    message: str = ""
    number: int | None = None
    waiting: bool = False
    unsure: bool = False  # of a mark, so another picture may do better


class Page(NamedTuple):
    page: int
    pages: int
    place: str
    sheets: list[Told]


def warm(event: Event) -> None:
    if event.prints_scan_sheets:
        _reader.submit(blank_picture, form_of(event), 1).result()


def take_file(event: Event, file: IO[bytes], name: str, *, by: Actor) -> Iterator[Page]:
    """Each page is kept before the next is read. One that fails costs none of the others."""
    try:
        opened = _reader.submit(PictureFile, file, name).result()
    except Refused as refusal:
        yield Page(1, 1, "", [_not_read(refusal)])
        return
    for page in range(1, opened.pages + 1):
        place = f"{name}, page {page}" if opened.pages > 1 else name
        try:
            found = _reader.submit(_read, opened, page).result()
            sheets = [_told(keep_scan(event, seen, by=by, file=name, page=page)) for seen in found]
        except Refused as refusal:  # it names its own place
            yield Page(page, opened.pages, "", [_not_read(refusal)])
        else:
            yield Page(page, opened.pages, place, sheets or [Told("again", "Take it again", NO_SHEET)])


def take_frame(event: Event, file: IO[bytes], *, retake_of: int | None, by: Actor) -> tuple[list[Told], str]:
    """A live camera's picture: its sheets or, if none can be read, perhaps a hint."""
    found, hint = _reader.submit(_read_frame, file).result()
    sheets = []
    for seen in found:
        if seen.number == retake_of:
            # One more unclear picture of the same paper would only be one more thing to ask about.
            (judgment,) = look_at(event, [seen])
            if judgment.finding == Finding.DIFFERS and _is_unsure(judgment):
                continue
        sheets.append(_told(keep_scan(event, seen, by=by)))
    return sheets, hint


def _read(opened: PictureFile, page: int) -> list[Seen]:
    return read_picture(opened.picture(page))


def _read_frame(file: IO[bytes]) -> tuple[list[Seen], str]:
    picture = PictureFile(file, "The camera's picture").picture(1)
    found = read_picture(picture)
    if readable := [seen for seen in found if _is_in_view(seen)]:
        return readable, ""
    hint = hint_for(picture) or (WHOLE if any(seen.form for seen in found) else "")
    return [] if hint else found, hint


def _is_in_view(seen: Seen) -> bool:
    """A thumb hides a few circles, and is asked about. A sheet half out of the picture is better shown again."""
    return sum(ink == Ink.COVERED for ink in seen.inks.values()) < len(seen.inks) * MOST_HIDDEN


def _not_read(refusal: Refused) -> Told:
    return Told("refused", "Not read", str(refusal))


def _is_unsure(judgment: Judgment) -> bool:
    return bool(judgment.reading and not all(group.is_sure for group in judgment.reading.groups))


def _told(judgment: Judgment) -> Told:
    waiting = bool(judgment.scan and judgment.scan.is_waiting)
    if judgment.finding == Finding.UNCLEAR:
        outcome, words = "again", "take it again"
    elif judgment.finding == Finding.SECOND:
        outcome, words = "repeat", "read before"
    elif waiting:
        outcome, words = ("question", "a question for the desk") if judgment.doubts else ("read", "read")
    elif judgment.finding == Finding.ENTERED:
        outcome, words = "repeat", "in already"
    else:
        outcome, words = "refused", "not kept"
    name = f"Table {judgment.match.table}" if judgment.match else f"Sheet {judgment.number}"
    unsure = waiting and _is_unsure(judgment)
    return Told(outcome, f"{name}: {words}", judgment.message, judgment.number, waiting, unsure)
