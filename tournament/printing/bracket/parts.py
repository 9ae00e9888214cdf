"""Which levels go on which page of the bracket, so that no name is too small to read."""

from scoring.text.cells import counted
from tournament.formats.tree import WINNERS
from tournament.formats.tree_layout import wings_of
from tournament.printing.boxes import Box
from tournament.printing.bracket.champion import ChampionPanel
from tournament.printing.bracket.lists import list_panel
from tournament.printing.bracket.panels import WIDEST, Heading, Panel
from tournament.printing.bracket.trees import Tree, stage_tree
from tournament.printing.lengths import rounds_in_words
from tournament.subjects.standings.bracket import Bracket, Stage

GAP = 13  # between two panels

Part = list[Panel]


def panels_of(day: Bracket, page: Box) -> list[Panel]:
    """A panel for each level, and the champion's."""
    heading = Heading("Champion", "", reached=day.champion is not None)
    return [
        *(_panel(day, stage, page) for stage in day.stages),
        ChampionPanel(heading=heading, champion=day.champion),
    ]


def into_parts(panels: list[Panel], page: Box, last_page: Box) -> list[Part]:
    """Filled from the champion backward, so that the end of the day is seen whole."""
    *waiting, champion = panels
    parts, room = [[champion]], last_page
    while waiting:
        panel = waiting.pop()
        if not panel.is_piece and not parts[0][0].is_piece and fit_together([panel, *parts[0]], room):
            parts[0].insert(0, panel)
        elif panel.is_piece or (
            fit_together([panel], page) and not (panel.matches() and parts == [[champion]])
        ):
            parts.insert(0, [panel])
            room = page
        else:
            waiting += panel.split(page)
    return parts


def fit_together(part: Part, page: Box) -> bool:
    return sum(panel.least_width(page) for panel in part) + GAP * (len(part) - 1) <= page.width


def columns_for(part: Part, page: Box) -> list[Box]:
    """Each panel has what it needs, and its share of the rest. One of several columns, alone, has the page."""
    if len(part) == 1 and part[0].share > 1:
        return [page]
    least = [min(panel.least_width(page), page.width) for panel in part]
    wanted = [max(need, panel.share * WIDEST) for panel, need in zip(part, least, strict=True)]
    gaps = GAP * (len(part) - 1)
    room = page.centered(min(page.width, sum(wanted) + gaps), page.height)
    upright = Box(0, 0, 0, room.width - gaps)
    widths = [row.height for row in upright.rows_holding(least, *wanted)]
    return room.columns(*widths, gap=GAP)


def _panel(day: Bracket, stage: Stage, page: Box) -> Panel:
    level, tree = stage.level, stage_tree(stage)
    if tree:
        is_double = any(each.side != WINNERS for each in tree)
        rounds = "out on a second loss" if is_double else counted(tree[-1].number, "round")
        rounds += f" · best of {tree[0].best_of} games" * (tree[0].best_of > 1)
    else:
        rounds = rounds_in_words(level, stage.size, is_last=stage is day.stages[-1])
    teams = level.words.count(stage.size) if stage.size else level.words("All teams")
    heading = Heading(
        level.name, " · ".join(filter(None, (teams, rounds, stage.so_far))), reached=bool(level.number)
    )
    if not tree:
        return list_panel(stage, heading, page)
    champion = day.champion.number if day.champion else None
    wings = wings_of(tree)
    whole = frozenset(key for wing in wings for key in wing.matches)
    return Tree(heading=heading, level=level.position, wings=wings, champion=champion, whole=whole)
