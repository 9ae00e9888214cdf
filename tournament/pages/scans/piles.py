"""What the camera desk has still to do: the pictures that wait, and the tables that are out."""

from typing import Any

from tournament.models import Event, Match, Scan
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.scans.judging import scans_set_aside
from tournament.subjects.sheets.board import RoundBoard, board


def neighbor(event: Event, of: int, *, back: bool = False) -> Scan | None:
    """The waiting scan that came after this one, or before it. Past the end it goes around."""
    waiting = Scan.objects.waiting().filter(event=event)
    if back:
        return waiting.filter(pk__lt=of).last() or waiting.last()
    return waiting.filter(pk__gt=of).first() or waiting.first()


def piles(event: Event) -> dict[str, Any]:
    level = list(event.reached_levels())[-1]
    rounds = [each for each in board(level) if each.tiles]
    unfinished = [each for each in rounds if each.count_in < len(each.tiles)]
    in_play = [each for each in unfinished if each.begun or by_table(level)] or unfinished[:1]
    aside = scans_set_aside(event)
    matches = Match.objects.of_event(event).filter(number__in={scan.number for scan in aside})
    tables = dict(matches.values_list("number", "table"))
    return {
        "level": level,
        "waiting": Scan.objects.waiting().filter(event=event).count(),
        "out": [(each, _tables(each, "missing"), _tables(each, "disputed")) for each in in_play],
        "all_in": rounds and not unfinished,
        "round_in": None if by_table(level) else _just_finished(rounds),
        "aside": [(scan, tables.get(scan.number)) for scan in aside],
    }


def _tables(round_: RoundBoard, state: str) -> str:
    """Such as "2, 5 to 9, 12". A table whose picture waits is not out."""
    runs: list[list[int]] = []
    for tile in round_.tiles:
        if tile.state != state or (tile.has_picture and state == "missing"):
            continue
        if runs and runs[-1][-1] == tile.table - 1:
            runs[-1].append(tile.table)
        else:
            runs.append([tile.table])
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 3 else ", ".join(map(str, run)) for run in runs)


def _just_finished(rounds: list[RoundBoard]) -> RoundBoard | None:
    """The last round that has any sheet, if it and those before it have them all."""
    started = [each for each in rounds if each.count_missing < len(each.tiles)]
    return started[-1] if started and all(each.count_in == len(each.tiles) for each in started) else None
