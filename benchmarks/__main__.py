"""Builds made-up events in scratch folders, prints the medians, and exits 1 if a target is missed."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import bulk, serving
from benchmarks.camera.figures import COUNT, FIRST_SEED, run_camera
from benchmarks.reporting import report
from benchmarks.starting import in_a_new_process
from tests.running.program import Program

FIELDS = (64, 640)
TARGETS = {  # in floors, for each field
    "save": ("Save a sheet, ready for the next", 12, 18),
    "open": ("Open a sheet", 12, 18),
    "standings": ("Standings page, every team", 20, 150),
    "random": ("Random draw, each round", 25, 400),
    "swiss": ("Swiss draw, each round", 25, 400),
    "poll": ("A poll with nothing new", 2, 2),
    "sheets": ("All first-set sheets as a PDF", 500, 5000),
}
MEGABYTES = (150, 300)
CROWD_FLOORS = 100
START_UP_RATIO = 2
CLUB_FLOORS = 40


def run_field(scratch: Path, column: int) -> list[bool]:
    teams = FIELDS[column]
    seconds = in_a_new_process(scratch / "pages", "benchmarks.pages.time_pages", teams)
    floor = seconds["floor"]
    print(f"{teams} teams. The floor is {floor * 1000:.2f} ms.")
    met = [
        report(what, seconds[key] / floor, "floors", targets[column], f"{seconds[key] * 1000:.1f} ms")
        for key, (what, *targets) in TARGETS.items()
    ]
    program = Program(scratch / "served")
    program.make_login()
    program.make_event("day", teams)
    with program.serving() as server:
        if sys.platform == "linux":
            met.append(
                report(
                    "The server's peak memory",
                    serving.peak_megabytes(program, server),
                    "MB",
                    MEGABYTES[column],
                )
            )
        if teams >= serving.PHONES:
            slow, requests, errors = serving.crowd(program, server)
            print(f"{serving.PHONES} phones polling and {serving.DESKS} desks saving: {requests} requests.")
            met.append(
                report("95% of saves within", slow / floor, "floors", CROWD_FLOORS, f"{slow * 1000:.0f} ms")
            )
            met.append(report("Errors", errors, "", 0))
    if teams == FIELDS[0]:
        start, check = serving.start_up(program)
        met.append(
            report("A second start, against check", start / check, "times", START_UP_RATIO, f"{start:.2f} s")
        )
    return met


def run_formats(scratch: Path, column: int) -> list[bool]:
    seconds = in_a_new_process(scratch, "benchmarks.formats.time_formats", FIELDS[column])
    floor = seconds.pop("floor")
    print(f"{FIELDS[column]} teams, or twice as many players. The floor is {floor * 1000:.2f} ms.")
    targets = {"draw": TARGETS["random"][1 + column], "save": TARGETS["save"][1 + column]}
    return [
        report(what, took / floor, "floors", targets[what.rpartition(" ")[2]], f"{took * 1000:.1f} ms")
        for what, took in seconds.items()
    ]


def run_club(scratch: Path) -> list[bool]:
    floor, bulk_work, pages = in_a_new_process(scratch, "benchmarks.club.time_club")
    print(f"A club of 500 events, 5,000 players and 50,000 sheets. The floor is {floor * 1000:.2f} ms.")
    for what, seconds in bulk_work.items():
        print(f"  {what}: {seconds:.1f} s, no target.")
    return [
        report(what, took / floor, "floors", CLUB_FLOORS, f"{took * 1000:.1f} ms, {queries} queries")
        for what, (took, queries) in pages.items()
    ]


PARTS: dict[str, list[Callable[[Path], list[bool]]]] = {
    "pages": [partial(run_field, column=column) for column in range(len(FIELDS))],
    "formats": [partial(run_formats, column=column) for column in range(len(FIELDS))],
    "club": [run_club],
    "import": [bulk.importing],
    "draw": [bulk.drawing],
    "restore": [bulk.restoring],
}


def main() -> None:
    parser = ArgumentParser(prog="python run.py benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} or camera")
    parser.add_argument("--count", type=int, default=COUNT, help="of the camera's pictures")
    parser.add_argument("--first", type=int, default=FIRST_SEED, metavar="SEED", help="of the first picture")
    parser.add_argument("--processes", type=int, default=2, help="that read pictures at once")
    asked = parser.parse_args()
    if min(asked.count, asked.processes) < 1:
        sys.exit("--count and --processes are 1 or more.")
    seeds = range(asked.first, asked.first + asked.count)
    parts = PARTS | {"camera": [partial(run_camera, seeds=seeds, processes=asked.processes)]}
    names = asked.parts or list(PARTS)
    if not parts.keys() >= set(names):
        sys.exit(f"Name any of these parts, or none for all but the last: {', '.join(parts)}.")
    os.environ.pop("DATABASE_URL", None)  # never a real event's database
    print(f"Python {sys.version.split()[0]} on {sys.platform}, {os.cpu_count()} cores.")
    met: list[bool] = []
    for part in (part for name in names for part in parts[name]):
        with TemporaryDirectory(prefix="bidwhist-benchmark-") as scratch:
            met += part(Path(scratch))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
