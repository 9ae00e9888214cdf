"""A knockout level in the bracket, as a tree."""

from tournament.formats import format_of
from tournament.formats.tree import TreeMatch, TreeRound, TreeTeam
from tournament.printing.boxes import Box
from tournament.printing.bracket_lists import HEAVY, Ends
from tournament.printing.pen import BLACK, FAINT, QUIET, WHITE, Pen
from tournament.subjects.draws.stored import planned_draw, tree_of
from tournament.subjects.standings.bracket import Stage

GAP = 12
TALLEST_MATCH = 52


def stage_tree(stage: Stage) -> list[TreeRound]:
    """The level's tree. Empty for a ranked level, and for one that has its teams but no draw."""
    if stage.size < 2:
        return []
    if stage.lines:
        return tree_of(stage.level, with_results=stage.level.is_posted)
    planned = planned_draw(stage.level, stage.size, is_last=False)
    return format_of(planned).tree(planned, with_results=False)


def tree_share(tree: list[TreeRound]) -> float:
    return 1.1 * len(tree)


def draw_tree(pen: Pen, tree: list[TreeRound], box: Box, champion: int | None) -> Ends:
    names, body = box.cut_top(13, gap=2)
    columns = body.columns(*[1] * len(tree), gap=GAP)
    boxes = [_match_boxes(each, column) for each, column in zip(tree, columns, strict=True)]
    for index, each in enumerate(tree):
        name = names._replace(x=columns[index].x, width=columns[index].width)
        pen.text(each.name, name, 9.5, bold=True, align="center")
        pen.underline(name, 0.5)
        following = boxes[index + 1] if index + 1 < len(tree) else []
        for slot, (match, place) in enumerate(zip(each.matches, boxes[index], strict=True)):
            if slot // 2 < len(following):
                goal, turn = following[slot // 2], place.right + GAP / 2
                path = (
                    (place.right, place.middle),
                    (turn, place.middle),
                    (turn, goal.middle),
                    (goal.x, goal.middle),
                )
                is_champions = any(team and team.number == champion for team in match.sides)
                pen.line(*path, weight=min(HEAVY, place.height / 8) if is_champions else 0.7)
            _draw_match(pen, match, place)
    entering, leaving = (
        {
            team.number: place.middle
            for match, place in zip(each.matches, places, strict=True)
            for team in match.sides
            if team
        }
        for each, places in ((tree[0], boxes[0]), (tree[-1], boxes[-1]))
    )
    entries, exits = ([place.middle for place in places] for places in (boxes[0], boxes[-1]))
    return Ends(body, entries, exits, entering, leaving)


def _match_boxes(each: TreeRound, column: Box) -> list[Box]:
    places = column.rows(*[1] * len(each.matches))
    height = min(places[0].height * 0.9, places[0].height * 0.2 + 20, TALLEST_MATCH)
    return [place.centered(place.width, height) for place in places]


def _draw_match(pen: Pen, match: TreeMatch, box: Box) -> None:
    halves = box.rows(1, 1)
    pen.fill(box, WHITE)
    for team, half in zip(match.sides, halves, strict=True):
        if team:
            _draw_team(pen, team, half, by_forfeit=match.forfeit)
        elif match.is_bye:
            pen.text("bye", half.inset(half.height / 4), min(9, half.height * 0.7), gray=QUIET)
    pen.underline(halves[0], 0.3, FAINT)
    pen.frame(box, min(0.7, box.height / 25), gray=BLACK if match.a else FAINT)


def _draw_team(pen: Pen, team: TreeTeam, row: Box, *, by_forfeit: bool) -> None:
    if team.won:
        pen.fill(row)
    size = min(11, row.height * 0.8, row.width / 11)
    name = row.inset(size / 3)
    score = "forfeit" if by_forfeit and not team.won else team.points
    if score is not None:
        name, points = name.cut_right(size * (2.6 if by_forfeit else 1.5), gap=size / 4)
        pen.text(score, points, size, bold=team.won, align="right")
    pen.text(f"#{team.number} {team.name}", name, size, bold=team.won)
