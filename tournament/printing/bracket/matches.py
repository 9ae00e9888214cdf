"""One match of a tree on paper: a line for each team, and its number on a tab."""

from tournament.formats.tree import TreeMatch, TreeTeam
from tournament.formats.tree_layout import Wing, awaited, score_of
from tournament.printing.boxes import Box
from tournament.printing.fitting import LEADING, SMALLEST, height_of
from tournament.printing.fonts import width_of
from tournament.printing.pen import BLACK, FAINT, QUIET, WHITE, Pen

TAB = 0.82  # its gray
GAME_BOX = 11  # the width in which to write a team's games


def side_needs(match: TreeMatch, width: float) -> list[float]:
    return [_need(match, team, width - _tab(match)) for team in match.sides]


def draw_match(pen: Pen, wing: Wing, match: TreeMatch, box: Box, *, is_series: bool) -> None:
    tab, seats = box.cut_left(_tab(match))
    has_games_to_write = is_series and not match.is_bye and _has_room_for_games(match, seats.width)
    halves = seats.rows_holding(side_needs(match, box.width))
    pen.fill(box, WHITE)
    for side, (team, row) in enumerate(zip(match.sides, halves, strict=True)):
        size = max(SMALLEST, min(11, box.height * 0.38, row.width / 12))
        if team is None:
            _draw_empty_seat(pen, "bye" if match.is_bye else awaited(wing, match, side), row, match.is_bye)
            continue
        if team.won:
            pen.fill(row)
        if _need(match, team, row.width - GAME_BOX * has_games_to_write, size) > row.height:
            size = SMALLEST
        name, score = _cells(match, team, row.cut_right(GAME_BOX * has_games_to_write)[0], size)
        pen.text(score_of(match, team), score, size, bold=team.won, align="right")
        pen.text(f"#{team.number} {team.name}", name, size, bold=team.won)
    pen.underline(halves[0], 0.3, FAINT)
    if has_games_to_write:
        edge = seats.right - GAME_BOX
        pen.line((edge, seats.y), (edge, seats.bottom), weight=0.3, gray=FAINT)
    if match.number:
        pen.fill(tab, TAB)
        pen.text(match.number, tab, SMALLEST, bold=True, align="center")
    pen.frame(box, 0.7, gray=BLACK if any(match.sides) else FAINT)


def _draw_empty_seat(pen: Pen, words: str, row: Box, is_bye: bool) -> None:
    """Who is awaited is said in a corner, in the least type that the paper allows, to leave room for a pen."""
    if is_bye:
        pen.text(words, row.inset(3), 9, gray=QUIET)
        return
    size = max(pen.smallest, SMALLEST * 0.6)
    short = words.replace(" match", "")
    pen.text(short, row.inset(2.5, 0.3), size, valign="top", gray=QUIET)


def _has_room_for_games(match: TreeMatch, width: float) -> bool:
    """Whether none is printed, and no name would need another line."""
    return not any(
        score_of(match, team) or _need(match, team, width - GAME_BOX) > _need(match, team, width)
        for team in match.sides
        if team
    )


def _tab(match: TreeMatch) -> float:
    return max(2, len(str(match.number))) * SMALLEST * 0.54 + 3 if match.number else 0


def _cells(match: TreeMatch, team: TreeTeam, row: Box, size: float) -> tuple[Box, Box]:
    """For the name and the score."""
    return row.inset(3).cut_right((width_of(score_of(match, team), bold=True) + 0.3) * size)


def _need(match: TreeMatch, team: TreeTeam | None, width: float, size: float = SMALLEST) -> float:
    if team is None:
        return SMALLEST * LEADING + 1
    room = _cells(match, team, Box(0, 0, width, 0), size)[0].width
    return height_of(f"#{team.number} {team.name}", room, bold=team.won) + 1
