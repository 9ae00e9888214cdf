"""A ranked level in the bracket: a card for each team, or close lines for a large field."""

from math import ceil, sqrt
from typing import NamedTuple

from tournament.printing.boxes import Box
from tournament.printing.fitting import LEADING, fit
from tournament.printing.pen import BLACK, FAINT, PALE, QUIET, WHITE, Pen
from tournament.subjects.standings.bracket import Stage, StageTeam

HEAVY = 2.4  # the line of the champion's way
MOST_CARDS = 18
LINES_IN_A_COLUMN = 34  # at a comfortable size
LINE_SHAPE = 10.5  # a line needs about this many times its height in width


class Ends(NamedTuple):
    """Where lines meet a panel, as heights on its left and right edges: all of them, and by team number."""

    box: Box
    entries: list[float]
    exits: list[float]
    entering: dict[int, float]
    leaving: dict[int, float]


def list_share(teams: int) -> float:
    """The share of the page's width that this many teams take, against 1 for a column of cards."""
    if teams <= LINES_IN_A_COLUMN:
        return 1.0 if teams <= MOST_CARDS else 1.3
    return 2.4 if teams <= 2 * LINES_IN_A_COLUMN else 3.0


def draw_list(pen: Pen, stage: Stage, box: Box, smallest: float) -> Ends:
    """Draws a ranked level. One not yet reached has empty places to write in."""
    lines: list[StageTeam | None] = [*stage.lines] or [None] * (stage.size or LINES_IN_A_COLUMN)
    if len(lines) <= MOST_CARDS:
        return _draw_cards(pen, lines, box)
    across = max(1, ceil(sqrt(len(lines) * box.width / box.height / LINE_SHAPE) - 0.15))
    across = min(across, max(1, int(box.width / (smallest * LINE_SHAPE * 0.85))))
    down = min(ceil(len(lines) / across), int(box.height / smallest))
    if len(lines) > across * down:
        down -= 2
        box, foot = box.cut_bottom(2 * smallest)
        more = f"and {len(lines) - across * down} more teams"
        pen.text(more if stage.lines else "", foot, 8, bold=True, align="center")
    places = [
        row for column in box.columns(*[1] * across, gap=box.width / 45) for row in column.rows(*[1] * down)
    ]
    for line, place in zip(lines, places, strict=False):
        _draw_line(pen, line, place)
    if across == 1:
        return _ends(box, lines, places)
    edges = [box.y, box.bottom]
    return Ends(box.inset(-3), edges, edges, {}, {})


def _ends(box: Box, lines: list[StageTeam | None], places: list[Box]) -> Ends:
    """Until a level is posted, any of its teams may go on."""
    heights = [(line, place.middle) for line, place in zip(lines, places, strict=False)]
    entries = [y for _, y in heights]
    teams = {line.team.number: y for line, y in heights if line}
    return Ends(box, entries, [y for line, y in heights if line and _went_on(line)] or entries, teams, teams)


def _draw_cards(pen: Pen, lines: list[StageTeam | None], box: Box) -> Ends:
    """Fewer teams have larger cards, and take less of the height, so the page narrows to the champion."""
    count = len(lines)
    pitch = min(box.height / count, box.height * 0.25 / sqrt(count) * 1.08, box.width * 0.62)
    places = box.centered(box.width, pitch * count).rows(*[1] * count)
    for line, place in zip(lines, places, strict=True):
        _draw_card(pen, line, place.centered(place.width, min(pitch - 3.5, pitch * 0.6 + 8)))
    return _ends(box, lines, places)


def _draw_card(pen: Pen, line: StageTeam | None, card: Box) -> None:
    if line is None:
        pen.frame(card, 0.6, gray=FAINT, radius=4)
        return
    standing, went_on = line.standing, _went_on(line)
    is_out = standing is not None and not went_on
    pen.frame(card, 1.1 if went_on else 0.6, gray=FAINT if is_out else BLACK, fill=WHITE, radius=4)
    words = card.inset(4, 1)
    if standing:
        badge, words = words.cut_left(min(max(14, card.width / 9), words.height), gap=3)
        badge = badge.centered(badge.width, badge.width)
        pen.fill(badge, BLACK if went_on else PALE, radius=badge.width / 2)
        pen.text(
            standing.place,
            badge.inset(1),
            badge.width * 0.6,
            bold=True,
            align="center",
            gray=WHITE if went_on else BLACK,
        )
        note = standing.left or f"{standing.wins}–{standing.losses} · {standing.points} points"
    else:
        note = f"Seed {line.seed}" if line.seed else line.team.players_under
    size = min(14, 5.5 + card.height / 7.5, words.width / 7)
    note_height = min(size * 0.95, words.height * 0.42) if note else 0
    fitted, rows = fit(str(line.team), words.width, words.height - note_height, size, not is_out)
    name, under = words.centered(words.width, fitted * LEADING * len(rows) + note_height).cut_bottom(
        note_height
    )
    for index, row in enumerate(rows):
        pen.write(row, name.x, name.y + index * fitted * LEADING, fitted, not is_out)
    pen.text(note, under, size * 0.8, gray=QUIET)


def _draw_line(pen: Pen, line: StageTeam | None, row: Box) -> None:
    went_on = line is not None and _went_on(line)
    if went_on:
        pen.fill(row.inset(0, 0.3))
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
        pen.text(figures, record, size * 0.85, align="right", gray=BLACK if went_on else QUIET)
    pen.text(line.team, name, size, bold=went_on)


def _went_on(line: StageTeam) -> bool:
    return line.standing is not None and (line.standing.advances or line.standing.place == 1)
