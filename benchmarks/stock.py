"""Made-up events and files for the bulk jobs, built in this process."""

import csv
from io import StringIO
from pathlib import Path
from random import Random

from django.core.management import call_command

from benchmarks.pages import made_up_event
from scoring import play_sheet
from scoring.hands.entries import HAND_CELLS
from tournament.laptop.backups.automatic import no_backups
from tournament.models import Event, Match
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.plans import LevelPlan


def _event(slug: str, teams: int, rounds: int) -> Event:
    """With no clubs, whose clashes cost the same in every round and would hide the growing cost of rematches."""
    return made_up_event(teams, [LevelPlan("Qualifying", None, rounds, "random")], slug, clubs=False)


def _drawn(slug: str, teams: int, rounds: int) -> Event:
    event = _event(slug, teams, rounds)
    draw_level(event.levels.get(), by=COMMAND_LINE, seed=1)
    return event


def _write_sheets(path: Path, event: Event, count: int) -> None:
    """The event's first sheets, with a row for each hand."""
    rng = Random(1)
    tables = Match.objects.of_event(event).at_tables().in_order()
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.DictWriter(file, ["round", "team_a", "team_b", *HAND_CELLS, "note"])
        rows.writeheader()
        for number, a, b in tables.values_list("round__number", "team_a__number", "team_b__number")[:count]:
            entry = play_sheet(event.rules, rng)
            for hand in entry.hands:
                note = " ".join(["time"] * entry.time_called + ["tiebreak"] * hand.tiebreak)
                rows.writerow({"round": number, "team_a": a, "team_b": b, **hand.cells, "note": note})


@no_backups()
def sheets(folder: Path, sizes: tuple[int, ...]) -> None:
    """The largest file fills four rounds, and leaves the fifth to the desk."""
    event = _drawn("day", max(sizes) // 2, 5)
    for size in sizes:
        _write_sheets(folder / f"{size}.csv", event, size)


@no_backups()
def rounds(folder: Path, sizes: tuple[int, ...]) -> None:
    for size in sizes:
        _event(f"of-{size}", 640, size)


@no_backups()
def events(folder: Path, sizes: tuple[int, ...]) -> None:
    """Club nights of 16 teams and four rounds, with every hand written."""
    for count in range(1, max(sizes) + 1):
        event = _drawn(f"night-{count}", 16, 4)
        _write_sheets(folder / "night.csv", event, 32)
        call_command("import_sheets", event.slug, folder / "night.csv", stdout=StringIO())
        if count in sizes:
            call_command("backup", folder / f"{count}.bidwhist", stdout=StringIO(), stderr=StringIO())
