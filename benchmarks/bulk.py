"""The three bulk jobs, each as the real command at three sizes: one item, a quarter of them, and all."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from json import loads
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from django.conf import settings

from benchmarks.reporting import report
from benchmarks.serving import sheets_of
from benchmarks.starting import in_a_new_process
from benchmarks.typed_sheets import four_bids
from tests.running.program import Program, Server

SHEETS, ROUNDS, EVENTS = (1, 1024, 4096), (1, 25, 100), (1, 50, 200)
RUNS = 3
IMPORT_RATIO = 4
GROWTH = (
    1.5  # work in step with its input gives 1, and work that grows with its square 4; the rest is for noise
)
SECONDS_BETWEEN_SAVES = 0.1


@contextmanager
def _copy_of(home: Path) -> Iterator[Program]:
    with TemporaryDirectory(dir=home.parent) as folder:
        yield Program(shutil.copytree(home, Path(folder) / "home"))


def _timed(
    home: Path, what: str, sizes: tuple[int, ...], command: Callable[[int], list[object]]
) -> list[float]:
    """The median seconds at each size. The sizes take turns, since a machine's speed drifts."""
    clock: dict[int, list[float]] = {size: [] for size in sizes}
    processor: dict[int, list[float]] = {size: [] for size in sizes}
    for size in sizes * RUNS:
        with _copy_of(home) as program:
            began, used = time.perf_counter(), _processor_seconds()
            program.run(*command(size))
            clock[size].append(time.perf_counter() - began)
            processor[size].append(_processor_seconds() - used)
    each = [f"{size:,} in {median(clock[size]):.2f} s ({median(processor[size]):.2f})" for size in sizes]
    print(f"{what}: {', '.join(each)}. In brackets, the processor's time.")
    return [median(clock[size]) for size in sizes]


def _processor_seconds() -> float:
    """Of the commands that have ended. Windows reports none."""
    times = os.times()
    return times.children_user + times.children_system


def _grows_in_step(item: str, sizes: tuple[int, ...], seconds: list[float]) -> bool:
    """The cost of an item at full size, against that at a quarter. Starting up is left out of both."""
    at_a_quarter, in_full = ((seconds[at] - seconds[0]) / (sizes[at] - sizes[0]) for at in (1, 2))
    growth = in_full / at_a_quarter if at_a_quarter > 0 else float("inf")  # too noisy to tell is not a pass
    return report(f"Each {item}, against a quarter's", growth, "times", GROWTH, f"{in_full * 1000:.2f} ms")


def _saves_during(program: Program, server: Server, job: Callable[[], object]) -> tuple[int, list[float]]:
    """Another desk keys round 5 for as long as the job runs. Gives its refusals, and each save's seconds."""
    desk, refusals, saves = server.director(), 0, []
    numbers = iter(sheets_of(program, 5))
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(job)
        while not running.done():
            began = time.perf_counter()
            answer = desk.post("/run/day/desk/enter", four_bids(next(numbers)))
            saves.append(time.perf_counter() - began)
            refusals += answer.status != 200 or "done" not in loads(answer.text)
            time.sleep(SECONDS_BETWEEN_SAVES)
        running.result()
    ((entered,),) = program.sql("select count(*) from tournament_match where sheet_id is not null")
    if entered != SHEETS[-1] + len(saves) - refusals:
        raise RuntimeError(f"{entered} sheets are in, after the import and {len(saves)} saves")
    return refusals, saves


def _beside_a_desk(home: Path, file: Path, *, on_the_page: bool) -> bool:
    with _copy_of(home) as program, program.serving() as server, file.open("rb") as upload:
        director = server.director()
        refusals, saves = _saves_during(
            program,
            server,
            (lambda: director.upload("/run/day/desk/import/", {"file": upload}))
            if on_the_page
            else (lambda: program.run("import_sheets", "day", file)),
        )
    what = f"Saves refused, {'on the page' if on_the_page else 'by the command'}"
    return report(what, refusals, "", 0, f"of {len(saves)}; the slowest took {max(saves):.2f} s")


def importing(scratch: Path) -> list[bool]:
    home = scratch / "home"
    in_a_new_process(home, "benchmarks.stock.sheets", scratch, SHEETS)
    Program(home).make_login()
    if not settings.configured:
        settings.configure()  # Django writes the upload, and asks its settings for the character set
    seconds = _timed(
        home, "Importing sheets", SHEETS, lambda n: ["import_sheets", "day", scratch / f"{n}.csv"]
    )
    return [
        report(f"{SHEETS[-1]:,} sheets, against one", seconds[-1] / seconds[0], "times", IMPORT_RATIO),
        _grows_in_step("sheet", SHEETS, seconds),
        *(_beside_a_desk(home, scratch / f"{SHEETS[-1]}.csv", on_the_page=each) for each in (False, True)),
    ]


def drawing(scratch: Path) -> list[bool]:
    home = scratch / "home"
    in_a_new_process(home, "benchmarks.stock.rounds", scratch, ROUNDS)
    seconds = _timed(home, "Drawing rounds of 640 teams", ROUNDS, lambda n: ["draw", f"of-{n}", "--seed", 1])
    return [_grows_in_step("round", ROUNDS, seconds)]


def restoring(scratch: Path) -> list[bool]:
    in_a_new_process(scratch / "lost", "benchmarks.stock.events", scratch, EVENTS)
    spare = scratch / "spare"
    Program(spare).make_login()
    seconds = _timed(spare, "Restoring events", EVENTS, lambda n: ["restore", scratch / f"{n}.bidwhist"])
    return [_grows_in_step("event", EVENTS, seconds)]
