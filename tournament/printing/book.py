"""The results book: the champion, the bracket, the places, every posted level, the charts and the rules."""

from scoring.standings.records import LOST, WON
from tournament.base.errors import Refused
from tournament.base.wording import dotted, ordinal, partnership_name
from tournament.printing.boxes import Box
from tournament.printing.bracket.pages import draw_bracket
from tournament.printing.document import Document
from tournament.printing.ornament import draw_aces, draw_border, draw_flourish
from tournament.printing.pen import QUIET, WHITE
from tournament.printing.standings import draw_standings
from tournament.printing.tables import Cell, Column, Row, draw_table
from tournament.subjects.events.rules_in_play import house_rules_in_words
from tournament.subjects.results.charts import Bar, Chart, charts
from tournament.subjects.results.posted import Results
from tournament.subjects.standings.public import FinalPlace

LABEL, TRACK, FIGURES = 18, 16, 90  # the heights of a bar's words and of the bar; the width of its figures
CHART_HEAD = 80  # the height of its title and its note
CHAMPIONS_ROOM = 320  # on the cover, which holds the longest names
ONE_COLUMN = 24  # this many places fit down a page


def draw_book(document: Document) -> None:
    results = Results(document.event)
    if not results.levels:
        raise Refused("No level is posted yet, so there are no results to print. Post one first.")
    if stale := next((level for level, _ in results.levels if level.stale), None):
        raise Refused(f"{stale} has a tie to settle. Post it again, then print the results book.")
    _cover(document, results)
    draw_bracket(document)
    if len(results.levels) > 1 and results.places:
        _final_places(document, results)
    for level, _ in reversed(results.levels):
        draw_standings(document, level)
        if results.champion and level == results.levels[-1].level:
            _road_to_the_title(document, results)
    figures = charts(results)
    if any(chart.bars for chart in figures):
        document.start("The day in figures", columns=1 if document.large else 2)
    for chart in figures:
        if chart.bars or document.room.height > CHART_HEAD:  # that there is nothing to draw is worth no page
            _chart(document, chart)
    rules = document.event.rules
    document.start("House rules", rules.game.name)
    draw_table(
        document,
        (Column("Rule", 1, bold=True), Column("At this event", 2)),
        house_rules_in_words(document.event),
        size=12,
    )


def _cover(document: Document, results: Results) -> None:
    event = document.event
    inside = draw_border(document, document.bare_page()).inset(36, 34)
    said = [text for text in (event.when, event.venue, event.hosted_by) if text]
    name_needs, *said_need = (document.needs(text, inside.width, bold=True) for text in (event.name, *said))
    aces, name, facts, *lines, flourish, rest = inside.rows_holding(
        (0, name_needs + 8, 0, *said_need, 0, CHAMPIONS_ROOM), 120, 104, 26, *[22] * len(said), 56, 330
    )
    for text, line in zip(said, lines, strict=True):
        document.text(text, line, 14, align="center", gray=QUIET)
    draw_aces(document, aces)
    document.text(event.name, name.inset(0, 4), 38, bold=True, align="center", valign="bottom")
    made_up = event.words(" · made-up teams and scores") if event.made_up else ""
    words = dotted(event.rules.game.name, event.words.count(results.team_count)) + made_up
    document.text(words, facts, 14, align="center", gray=QUIET)
    draw_flourish(document, flourish)
    champion = results.champion
    if champion is None:
        state, levels = rest.cut_top(96)
        words = "Results so far" if event.current_level() else "Results"
        document.text(words, state, 30, align="center")
        posted = " · ".join(level.name for level, _ in results.levels)
        document.text(posted, levels, 14, align="center", valign="top")
        return
    named = (champion, champion.players_under, champion.club)
    needs = (0, *(document.needs(text, rest.width, bold=True) for text in named), 0, 0)
    label, team, players, club, _, others = rest.rows_holding(needs, 26, 70, 28, 22, 34, 150)
    document.text(
        results.levels[-1].level.words("CHAMPION[S|]"), label, 17, bold=True, align="center", gray=QUIET
    )
    document.text(champion, team, 44, bold=True, align="center")
    document.text(champion.players_under, players, 19, align="center")
    document.text(champion.club, club, 14, align="center", gray=QUIET)
    _runners_up(document, results.runners_up, others)


def _runners_up(document: Document, rows: list[FinalPlace], box: Box) -> None:
    """Side by side, if all of their names fit there. The pages that follow have them in any case."""
    places = [
        each.centered(min(each.width, 150), box.height) for each in box.columns(*[1] * len(rows), gap=14)
    ]
    names, players = 38.0, 36.0
    for row, place in zip(rows, places, strict=True):
        names = max(names, document.needs(row.team, place.width, bold=True))
        players = max(players, document.needs(row.team.players_under, place.width))
    if 30 + names + players > box.height:
        return
    for row, place in zip(rows, places, strict=True):
        top, team, under = place.centered(place.width, 30 + names + players).rows(30, names, players)
        badge = top.centered(46, 24)
        document.frame(badge, 0.9, radius=12)
        document.text(ordinal(row.place), badge, 14, bold=True, align="center")
        document.text(row.team, team, 15, bold=True, align="center")
        document.text(row.team.players_under, under, 11, align="center", valign="top", gray=QUIET)


def _final_places(document: Document, results: Results) -> None:
    few = len(results.places) <= ONE_COLUMN or document.large
    document.start("Final places", "By the last level reached, then the place in it", columns=1 if few else 2)
    rows: list[Row] = [
        [ordinal(place), Cell(str(team), team.players_under, bold=True), level.name]
        for place, team, level in results.places
    ]
    columns = (
        Column("Place", 1, "center", bold=True),
        Column(document.event.words("Team"), 4.2),
        Column("Reached", 1.6),
    )
    draw_table(document, columns, rows, size=10)


def _road_to_the_title(document: Document, results: Results) -> None:
    """The champion's every round, in the room that a small last level leaves on its page."""
    teams = {row.team.number: str(row.team) for row in results.levels[0].rows}
    rows: list[Row] = [
        [
            f"{level}, round {score.round}",
            partnership_name(map(teams.get, score.opponents)),
            score.outcome.capitalize(),
            f"{score.points} to {score.against}" if score.outcome in (WON, LOST) else score.points,
        ]
        for (level, _), standing in zip(results.levels, results.paths[0], strict=True)
        for score in standing.rounds
    ]
    document.skip(18)
    document.subheading(f"How {results.champion} won the title", 16)
    columns = (
        Column("Round", 3),
        Column("Against", 4),
        Column("Result", 2),
        Column("Points", 1.5, "right", True),
    )
    draw_table(document, columns, rows, size=12, row_height=24)


def _chart(document: Document, chart: Chart) -> None:
    """Kept in one column if it can be."""
    needs = CHART_HEAD + (LABEL * document.scale + TRACK) * len(chart.bars)
    if document.room.height < needs < document.paper().height * 0.75:
        document.turn()
    document.subheading(chart.title, 16)
    document.paragraph(chart.note, 10, gray=QUIET)
    for bar in chart.bars:
        _bar(document, bar, chart.longest)
    document.skip(12)


def _bar(document: Document, bar: Bar, longest: int) -> None:
    scale = document.scale
    needs = document.needs(bar.label, document.room.width - FIGURES * scale - 4, bold=True)
    line, track = document.take(max(LABEL * scale, needs) + TRACK).cut_bottom(TRACK)
    label, words = line.cut_right(FIGURES * scale, gap=4)
    document.text(bar.label, label, 11 * scale, bold=True)
    document.text(bar.words, words, 10.5 * scale, align="right")
    whole = Box(track.x, track.y, track.width * (bar.solid + bar.hollow) / longest, 11)
    document.frame(whole, 0.8, fill=WHITE)
    document.fill(whole._replace(width=track.width * bar.solid / longest), 0.2)
