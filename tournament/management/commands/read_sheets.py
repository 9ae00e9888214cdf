import glob
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.core.management.base import CommandParser

from scoring.sheets.circles import BID_COLUMNS
from scoring.text.cells import counted
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.files.exports.tables import hand_cells
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.scans.judging import Finding

if TYPE_CHECKING:
    from tournament.camera.batches import Shown

CLUTTER = (".", "thumbs.db", "desktop.ini")  # how the names begin that systems leave in a folder


class Command(base.Command):
    help = "Reads scan sheets from photos and scanners' files. It exits 1 if there is any doubt."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="JPEG, PNG, HEIC, TIFF or PDF; a folder; or *.jpg"
        )
        parser.add_argument("--format", choices=("text", "json"), default="text")
        parser.add_argument("--save", action="store_true", help="enter each sheet that has no doubt")

    def handle(self, slug: str, files: list[str], save: bool, **options: Any) -> None:
        from tournament.camera.batches import enter, read_files  # slow to import, and `help` needs none of it

        event = self.event(slug)
        batch = read_files(event, _files_meant(files))
        if save:
            enter(event, batch, by=COMMAND_LINE)
        if options["format"] == "json":
            self.result(json.dumps({"sheets": [_as_data(shown) for shown in batch]}))
        else:
            self.result("\n".join(_as_table(batch)))
        unopened = [shown.doubts[0].message for shown in batch if shown.page is None]
        if len(unopened) < len(batch):
            entered = counted(sum(shown.is_entered for shown in batch), "sheet")
            self.say(f"Entered {entered}." if save else "Nothing was entered: that takes --save.")
        doubts = []
        if doubtful := sum(bool(shown.doubts) for shown in batch if shown.page):
            waiting = event.scans.waiting().count() if save else 0
            doubts.append(
                f"In doubt: {doubtful} of {counted(len(batch) - len(unopened), 'picture')}."
                + f" Waiting at the camera desk: {waiting}." * bool(waiting)
            )
        if unopened:
            raise Unreadable(*unopened, *doubts)
        if doubts:
            raise Refused(*doubts)


def _files_meant(names: list[str]) -> list[str]:
    files = [file for name in names for file in _meant_by(name)]
    if len(files) > limits.PICTURE_FILES:
        raise Unreadable(f"That is more than {limits.PICTURE_FILES:,} files. Read fewer at a time.")
    if not files:
        raise Unreadable(f"There are no files in {', '.join(names)}.")
    return files


def _meant_by(name: str) -> list[str]:
    """Windows leaves `*.jpg` to the program."""
    path = Path(name)
    try:
        if path.is_dir():
            inside = sorted(each for each in path.iterdir() if not each.name.lower().startswith(CLUTTER))
            return [str(each) for each in inside if each.is_file()]
        return [name] if path.exists() else sorted(glob.glob(name)) or [name]  # noqa: PTH207
    except OSError:
        return [name]  # and opening it says why not


def _as_data(shown: "Shown") -> dict[str, Any]:
    match = shown.judgment and shown.judgment.match
    reading = shown.judgment and shown.judgment.reading
    hands = None
    if reading:
        columns = (group.column for group in reading.groups if group.hand)
        empty = dict.fromkeys("bid" if column in BID_COLUMNS else column for column in columns)
        hands = [empty | hand_cells(hand) for hand in reading.entry.hands]
    return {
        "file": shown.file,
        "page": shown.page,
        "level": match and match.round.level.number,
        "round": match and match.round.number,
        "team_a": match and match.team_a and match.team_a.number,
        "team_b": match and match.team_b and match.team_b.number,
        "hands": hands,
        "points": reading and {"a": reading.score.points_a, "b": reading.score.points_b},
        "winner": reading and reading.score.winner,
        "doubts": [{"hand": doubt.hand, "message": str(doubt.message)} for doubt in shown.doubts],
    }


def _as_table(batch: list["Shown"]) -> Iterator[str]:
    rows = [("File", "Page", "Sheet", "Level", "Round", "A", "B", "Points", "Winner", ""), *map(_row, batch)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    yield heading
    for line, shown in zip(lines, batch, strict=True):
        yield line
        for doubt in shown.doubts:
            yield f"    {f'Hand {doubt.hand}: ' if doubt.hand else ''}{doubt.message}"


def _row(shown: "Shown") -> tuple[str, ...]:
    data = _as_data(shown)
    is_in = shown.judgment and shown.judgment.finding == Finding.ENTERED
    trouble = "IN DOUBT" if shown.page else "NOT READ"
    cells = (
        shown.file,
        shown.page,
        shown.seen and shown.seen.number,
        *(data[key] for key in ("level", "round", "team_a", "team_b")),
        data["winner"] and "{a} to {b}".format(**data["points"]),
        data["winner"],
        trouble if shown.doubts else "entered" if shown.is_entered else "in already" if is_in else "clear",
    )
    return tuple(str(cell or "-") for cell in cells)
