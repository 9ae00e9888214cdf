"""Reading many files at one go. One that cannot be read is named, and costs none of the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from scoring.sheets.groups import Doubt
from tournament.base.errors import Refused, Unreadable
from tournament.camera.opening import PictureFile
from tournament.camera.reading import read_picture
from tournament.day.scans import accept_scan, keep_scan
from tournament.models import Event, Scan
from tournament.subjects.changes import Actor
from tournament.subjects.scans.arriving import look_at
from tournament.subjects.scans.judging import Finding, Judgment, judge
from tournament.subjects.scans.seen import Seen

NO_SHEET = (
    "No score sheet was found in this picture. Unless it is a blank page or a sheet's back, "
    "take it again with the whole sheet in view, in even light."
)


@dataclass
class Shown:
    """One sheet in a picture, or a picture with none."""

    file: str
    page: int | None  # None if the file could not be opened
    seen: Seen | None = None
    doubts: tuple[Doubt, ...] = ()
    judgment: Judgment | None = None
    is_entered: bool = False  # by this batch

    @property
    def place(self) -> str:
        return self.file if self.page == 1 else f"page {self.page} of {self.file}"


def read_files(event: Event, files: Sequence[str]) -> list[Shown]:
    """Writes nothing. Of a sheet's pictures the first that shows most counts, and each other is a doubt."""
    batch = [shown for file in files for shown in _read_file(file)]
    found = [each for each in batch if each.seen]
    judged = list(zip(found, look_at(event, [each.seen for each in found if each.seen]), strict=True))
    # Pictures that count as one share a scan, which holds the last that added anything.
    counting = {id(judgment.scan): shown for shown, judgment in judged if judgment.finding != Finding.SECOND}
    for shown, judgment in judged:
        shown.judgment, shown.doubts = judgment, judgment.doubts
        counts = counting.setdefault(id(judgment.scan), shown) if judgment.scan else shown
        if counts is not shown and not counts.judgment:  # it comes later
            shown.judgment = replace(judgment, reading=None)
            better = f"A second picture of sheet {judgment.number}, {counts.place}, shows more and takes this one's place."
            shown.doubts = (Doubt(better),)
        elif counts is not shown:
            again = (
                f"This is a second picture of sheet {judgment.number}, after {counts.place}. It counts once."
            )
            shown.doubts = (Doubt(again), *judgment.doubts)
        elif judgment.finding == Finding.SECOND and not judgment.can_accept:
            shown.doubts = tuple(dict.fromkeys([Doubt(judgment.message), *judgment.doubts]))
    return batch


def enter(event: Event, batch: Sequence[Shown], *, by: Actor) -> None:
    """Enters each sheet that has no doubt. All are kept first, so that two which differ stop each other."""
    kept = [
        (shown, keep_scan(event, shown.seen, by=by, file=Path(shown.file).name, page=shown.page or 1).scan)
        for shown in batch
        if shown.seen
    ]
    for shown, scan in kept:
        if scan and not shown.doubts and (now := Scan.objects.waiting().filter(pk=scan.pk).first()):
            try:
                accept_scan(now, by=by, expected_stamp=judge(now).stamp)
                shown.is_entered = True
            except Refused as refusal:
                shown.doubts = tuple(map(Doubt, refusal.reasons))


def _read_file(name: str) -> Iterator[Shown]:
    try:
        with Path(name).open("rb") as file:
            opened = PictureFile(file, name)
            for page in range(1, opened.pages + 1):
                yield from _read_page(opened, page)
    except OSError as error:
        yield Shown(name, None, doubts=(Doubt(f"{name} cannot be read: {error.strerror}."),))
    except Unreadable as refusal:
        yield Shown(name, None, doubts=(Doubt(str(refusal)),))


def _read_page(opened: PictureFile, page: int) -> list[Shown]:
    try:
        sheets = read_picture(opened.picture(page))
    except Unreadable as refusal:
        if opened.pages == 1:
            raise
        return [Shown(opened.name, page, doubts=(Doubt(str(refusal)),))]
    shown = [Shown(opened.name, page, seen) for seen in sheets]
    return shown or [Shown(opened.name, page, doubts=(Doubt(NO_SHEET),))]
