"""The day on one page, with the first level at the left and the champion at the right.

A ranked level is a column of teams, and a knockout is a tree. Only posted results appear.
"""

from dataclasses import dataclass
from itertools import pairwise

from scoring.standings.ranking import TeamCard
from tournament.formats import FORMATS
from tournament.formats.tree import TreeRound
from tournament.models import Level
from tournament.printing.boxes import Box
from tournament.printing.bracket_lists import HEAVY, Ends, draw_list, list_share
from tournament.printing.bracket_trees import draw_tree, stage_tree, tree_share
from tournament.printing.document import Document
from tournament.printing.pen import BLACK, FAINT, PALE, QUIET, WHITE, Pen
from tournament.printing.suits import SPADE, draw_suit, draw_suits
from tournament.subjects.standings.bracket import Bracket, Stage, bracket

SMALLEST_LINE = 6.6  # on paper, in points: a field that needs less is shown in part
NARROWEST, WIDEST, GAP = 84, 190, 16  # a column of teams, and the room between two
HEADING = 34
MOST_WIDE_LEVELS = 6  # in a longer plan each level gets one column


@dataclass(frozen=True)
class Panel:
    """A level's list of teams, or with `tree` its knockout."""

    stage: Stage
    tree: list[TreeRound]
    share: float


def draw_bracket(document: Document) -> None:
    """Draws the bracket on a landscape page of its own."""
    draw_bracket_in(document, document.bare_page(landscape=True).inset(22, 22))


def draw_bracket_in(document: Document, box: Box, enlarged: float = 1) -> None:
    """Draws the bracket in a box. A poster is printed `enlarged` so many times, and so holds more teams."""
    day = bracket(document.event)
    body = _draw_surround(document, box, day)
    panels = _panels(day, body.height - HEADING, SMALLEST_LINE / enlarged)
    shares = [*(panel.share for panel in panels), 1.0]
    gaps = GAP * len(panels)
    scale = min(1.0, body.width / (sum(shares) * NARROWEST + gaps))
    room = Box(0, 0, body.width / scale, body.height / scale)
    room = room.centered(min(room.width, sum(shares) * WIDEST + gaps), room.height)
    *columns, last = room.columns(*shares, gap=GAP)
    with document.moved(body.x, body.y, scale):
        ends = [
            _draw_panel(document, panel, column, day.champion, SMALLEST_LINE / enlarged / scale)
            for panel, column in zip(panels, columns, strict=True)
        ]
        ends.append(_draw_champion(document, day.champion, last, ends[-1]))
        for before, after in pairwise(ends):
            _join(document, before, after, day.champion)


def _panels(day: Bracket, height: float, smallest: float) -> list[Panel]:
    panels = []
    for stage in day.stages:
        rounds = stage_tree(stage)
        tree = [each for each in rounds if 2 * len(each.matches) * smallest <= height]
        if not tree or len(tree) < len(rounds):
            share = list_share(stage.size) if len(day.stages) <= MOST_WIDE_LEVELS else 1
            panels.append(Panel(stage, [], share))
        if tree:
            panels.append(Panel(stage, tree, tree_share(tree)))
    return panels


def _draw_surround(document: Document, box: Box, day: Bracket) -> Box:
    """The border, the title and the key. Gives the room within."""
    event = document.event
    document.frame(box, 2.2, radius=10)
    document.frame(box.inset(4, 4), 0.5, radius=7)
    title, body = box.inset(16, 11).cut_top(40)
    left, name, right = title.columns(1, 5, 1, gap=10)
    document.text(event.name, name, 30, bold=True, align="center")
    for side in (left, right):
        draw_suits(document, side.centered(78, 17))
    under, body = body.cut_top(15, gap=9)
    document.text(
        f"{event.rules.game.title} · {_where_the_day_stands(day)}", under, 11.5, align="center", gray=QUIET
    )
    body, foot = body.cut_bottom(10, gap=4)
    is_ranked = any(FORMATS[stage.level.format].ranks_by_totals for stage in day.stages)
    key = (
        "Each posted level shows a team's place, its rounds won and lost, and its points."
        if is_ranked
        else ""
    )
    made_up = " The teams and scores are made up." if event.made_up else ""
    document.text(key + made_up, foot, 7.5, align="center", gray=QUIET)
    return body


def _where_the_day_stands(day: Bracket) -> str:
    playing = next((stage.level for stage in day.stages if stage.level.state == Level.State.PLAYING), None)
    if playing:
        return f"Now playing: {playing}" if playing.rounds.exists() else f"Next: {playing}"
    return (
        "A tie is still to be settled" if any(stage.level.stale for stage in day.stages) else "Final results"
    )


def _draw_panel(pen: Pen, panel: Panel, column: Box, champion: TeamCard | None, smallest: float) -> Ends:
    level, size = panel.stage.level, panel.stage.size
    count = panel.tree[-1].number if panel.tree else level.round_count
    rounds = f"{count} round{'s' * (count != 1)}" if count else ""
    teams = f"{size} team{'s' * (size != 1)}" if size else "All teams"
    body = _draw_heading(
        pen, level.name, " · ".join(filter(None, (teams, rounds))), column, reached=bool(level.number)
    )
    if panel.tree:
        return draw_tree(pen, panel.tree, body, champion.number if champion else None)
    return draw_list(pen, panel.stage, body, smallest)


def _draw_heading(pen: Pen, name: str, note: str, column: Box, *, reached: bool) -> Box:
    """Black once the day has got this far. Gives the room under it."""
    heading, body = column.cut_top(HEADING)
    band, under = heading.cut_top(19, gap=1)
    pen.frame(band, 0.8, fill=BLACK if reached else WHITE, radius=9.5)
    pen.text(name, band.inset(8, 0.5), 12.5, bold=True, align="center", gray=WHITE if reached else BLACK)
    pen.text(note, under, 8.5, align="center", valign="top", gray=QUIET)
    return body


def _draw_champion(pen: Pen, champion: TeamCard | None, column: Box, before: Ends) -> Ends:
    """As the ace of spades, even with the middle of the column before."""
    body = _draw_heading(pen, "Champion", "", column, reached=champion is not None)
    card = body.centered(body.width, body.width * 1.55)
    card = card._replace(y=before.box.middle - card.height / 2)
    unit = card.width / 100
    pen.fill(card._replace(x=card.x + 2.5, y=card.y + 2.5), FAINT if champion else PALE, radius=8 * unit)
    pen.frame(card, 1.8, fill=WHITE, radius=8 * unit)
    inner = card.inset(5 * unit, 5 * unit)
    pen.frame(inner, 0.5, radius=4 * unit)
    top, foot = inner.inset(4 * unit, 3 * unit).cut_top(12 * unit)
    foot = foot.cut_bottom(12 * unit)[1]
    draw_suit(pen, SPADE, top.cut_left(9 * unit)[0])
    draw_suit(pen, SPADE, foot.cut_right(9 * unit)[1])
    spade, name, players = inner.inset(4 * unit, 17 * unit).rows(40, 46, 24, gap=2 * unit)
    draw_suit(pen, SPADE, spade)
    if champion:
        number = f"#{champion.number}"  # in the corners, like a card's rank
        pen.text(number, top.inset(11 * unit), 10 * unit, bold=True)
        pen.text(number, foot.inset(11 * unit), 10 * unit, bold=True, align="right")
        pen.text(champion.name, name, 17 * unit, bold=True, align="center")
        one, joiner, two = champion.players_under.partition(" & ")
        for player, line in zip((one + joiner.rstrip(), two), players.rows(1, 1), strict=True):
            pen.text(player, line, 9 * unit, align="center")
    else:
        for line in (name.rows(1, 1)[0], name):
            pen.underline(line._replace(y=line.y + 8 * unit), 0.5, FAINT)
    rows = {champion.number: card.middle} if champion else {}
    return Ends(card, [card.middle], [], rows, rows)


def _join(pen: Pen, before: Ends, after: Ends, champion: TeamCard | None) -> None:
    """Gathers the teams that go on, and deals them to the next column. The champion's way is heavy."""
    left, right = before.box.right, after.box.x
    spine = (left + right) / 2
    weight, gray = (0.8, BLACK) if after.entering else (0.6, FAINT)
    heights = [*before.exits, *after.entries]
    pen.line((spine, min(heights)), (spine, max(heights)), weight=weight, gray=gray)
    for edge, stubs in ((left, before.exits), (right, after.entries)):
        for y in stubs:
            pen.line((edge, y), (spine, y), weight=weight, gray=gray)
    if champion and champion.number in before.leaving and champion.number in after.entering:
        start, end = before.leaving[champion.number], after.entering[champion.number]
        pen.line((left, start), (spine, start), (spine, end), (right, end), weight=HEAVY)
