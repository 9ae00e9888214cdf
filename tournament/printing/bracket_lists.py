"""A ranked level in the bracket: a card for each team, or close lines for a large field."""

from math import ceil, sqrt
from typing import NamedTuple

from tournament.standings.bracket import Line, Stage

from .boxes import Box
from .pairings import players_under
from .pen import BLACK, FAINT, PALE, QUIET, WHITE, Pen

MOST_CARDS = 18
LINES_IN_A_COLUMN = 34  # at a comfortable size
LINE_SHAPE = 8  # a line needs about this many times its height in width


class Ends(NamedTuple):
    """What a panel took up, and by team number the height at which a line may reach it and leave it."""

    box: Box
    entering: dict[int, float]
    leaving: dict[int, float]


def list_share(teams: int) -> float:
    """Of the page's width, against 1 for a column of cards."""
    if teams <= LINES_IN_A_COLUMN:
        return 1.0 if teams <= MOST_CARDS else 1.3
    return 2.4 if teams <= 2 * LINES_IN_A_COLUMN else 3.0


def draw_list(pen: Pen, stage: Stage, box: Box, smallest: float) -> Ends:
    """A level not yet reached has empty places to write in."""
    lines: list[Line | None] = [*stage.lines] or [None] * (stage.size or LINES_IN_A_COLUMN)
    if len(lines) <= MOST_CARDS:
        return _draw_cards(pen, lines, box)
    across = max(1, ceil(sqrt(len(lines) * box.width / box.height / LINE_SHAPE) - 0.15))
    across = min(across, max(1, int(box.width / (smallest * LINE_SHAPE * 1.3))))
    down = min(ceil(len(lines) / across), int(box.height / smallest))
    used = box
    if len(lines) > across * down:
        down -= 2
        box, foot = box.cut_bottom(2 * smallest)
        more = f"and {len(lines) - across * down} more teams"
        pen.text(more if stage.lines else "", foot, 8, bold=True, align="centre")
    places = [
        row for column in box.columns(*[1] * across, gap=box.width / 45) for row in column.rows(*[1] * down)
    ]
    for line, place in zip(lines, places, strict=False):
        _draw_line(pen, line, place)
    rows = {line.team.number: place.middle for line, place in zip(lines, places, strict=False) if line}
    return Ends(used, rows, rows) if across == 1 else Ends(used, {}, {})


def _draw_cards(pen: Pen, lines: list[Line | None], box: Box) -> Ends:
    """Fewer teams have larger cards, and take less of the height, so the page narrows to the champion."""
    count = len(lines)
    pitch = min(box.height / count, box.height * 0.25 / sqrt(count) * 1.08, box.width * 0.62)
    used = box.centred(box.width, pitch * count)
    rows = {}
    for line, place in zip(lines, used.rows(*[1] * count), strict=True):
        _draw_card(pen, line, place.centred(place.width, min(pitch - 3, pitch * 0.6 + 8)))
        if line:
            rows[line.team.number] = place.middle
    return Ends(used.inset(0, pitch / 2), rows, rows)


def _draw_card(pen: Pen, line: Line | None, card: Box) -> None:
    if line is None:
        pen.frame(card, 0.6, grey=FAINT, radius=4)
        return
    standing, went_on = line.standing, _went_on(line)
    is_out = standing is not None and not went_on
    pen.frame(card, 1.1 if went_on else 0.6, grey=FAINT if is_out else BLACK, fill=WHITE, radius=4)
    words = card.inset(4, 1)
    if standing:
        badge, words = words.cut_left(min(14, words.height), gap=3)
        badge = badge.centred(badge.width, badge.width)
        pen.fill(badge, BLACK if went_on else PALE, radius=badge.width / 2)
        pen.text(
            standing.place, badge.inset(1), 8.5, bold=True, align="centre", grey=WHITE if went_on else BLACK
        )
        note = standing.left or f"{standing.wins}–{standing.losses} · {standing.points} points"
    else:
        note = f"Seed {line.seed}" if line.seed else players_under(line.team)
    size = min(14, 5.5 + card.height / 7.5, words.width / 8)
    name, under = words.cut_bottom(min(size * 0.95, words.height * 0.4) if note else 0)
    pen.text(line.team, name, size, bold=not is_out)
    pen.text(note, under, size * 0.8, grey=QUIET, valign="top")


def _draw_line(pen: Pen, line: Line | None, row: Box) -> None:
    went_on = line is not None and _went_on(line)
    if went_on:
        pen.fill(row)
    pen.underline(row, min(0.3, row.height / 30), FAINT)
    if line is None:
        return
    size = min(10, row.height * 0.78, row.width / 14 if line.standing else row.width / 10)
    name = row.inset(size / 5)
    if standing := line.standing:
        place, name = name.cut_left(size * 1.3, gap=size * 0.4)
        name, record = name.cut_right(size * 3.1, gap=size * 0.2)
        pen.text(standing.place, place, size * 0.9, bold=went_on, align="right")
        figures = standing.left or f"{standing.wins}–{standing.losses} · {standing.points}"
        pen.text(figures, record, size * 0.85, align="right", grey=BLACK if went_on else QUIET)
    pen.text(line.team, name, size, bold=went_on)


def _went_on(line: Line) -> bool:
    return line.standing is not None and (line.standing.advances or line.standing.place == 1)
