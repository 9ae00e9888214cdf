"""A level's standings to pin up, with the cut line and each round's score."""

from collections.abc import Sequence

from scoring.standings import records
from scoring.standings.ranking import Standing, columns, deciding_tie, unseen_reasons
from scoring.standings.records import RoundScore
from tournament.models import Level, Match, Round
from tournament.printing.document import MARGIN, Document
from tournament.printing.tables import Cell, Column, Divider, Row, draw_table
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.standings.public import is_shown, so_far
from tournament.subjects.standings.ranking import cut_of, standings, why_left_out

NOT_POSTED = "For directors only: not posted"
CHECK = "Provisional: check your scores, and tell the director of any mistake now"
TEAM_WIDTH, ROUND_WIDTH = 140, 46  # the least, in ordinary print
SHORT_LIST = 16  # this many teams fit a page in larger type
NOT_PLAYED = {
    records.BYE: "bye",
    records.WON_BY_FORFEIT: "by forfeit",
    records.FORFEITED: "forfeited",
    records.MISSED: "missed",
}


def draw_standings(document: Document, level: Level) -> None:
    """Draws the standings on pages of their own. Rounds that do not fit beside the totals follow in a table."""
    public = so_far(level)
    rows = standings(level, public)
    rounds = [each for each in level.rounds.all() if not public or each.number <= public.last]
    heading, note = f"Standings: {level}", _state(level)
    if public:
        heading, note = f"Standings {public.words}: {level}", CHECK
    if any(row.disputed for row in rows):
        note += " · Disputed sheets are not counted yet"
    draw = StoredDraw(level)
    if level.number != 1 and draw.format.carries_over(draw):
        note += " · Totals carry over from earlier levels"
    shown = columns(rows, bostons=document.event.rules.game.has_bostons)
    totals = [
        Column(
            heading, max(32, 12 + 5 * len(heading)), "right", bold=bool(rows) and heading in rows[0].figures
        )
        for heading in shown
    ]
    needs = (
        38 + TEAM_WIDTH + sum(column.share for column in totals) + ROUND_WIDTH * len(rounds)
    ) * document.scale
    fits_landscape = needs <= document.paper().height - 2 * MARGIN
    beside = rounds if fits_landscape else []
    landscape = fits_landscape and needs > document.paper().width - 2 * MARGIN

    size = 12 if len(rows) <= SHORT_LIST and not landscape else 10.5

    document.start(heading, note, landscape=landscape)
    lines, remarks = ({}, {}) if public and not public.is_whole else _cut_lines(level, rows)
    reasons = unseen_reasons(rows) | why_left_out(level, rows)
    table: list[Row | Divider] = []
    for index, row in enumerate(rows):
        figures = [figure(row) for figure in shown.values()]
        table += [Divider(lines[index])] if index in lines else []
        team = _team(row, remarks.get(index, row.left), reasons.get(row.team.number, ""))
        table.append([row.place, team, *figures, *_scores(row, beside)])
    draw_table(document, _columns(document, level, [*totals, *_round_columns(beside)]), table, size=size)

    across = int((document.room.width / document.scale - 38 - TEAM_WIDTH * 0.8) // ROUND_WIDTH)
    for start in range(len(beside), len(rounds), across):
        some = rounds[start : start + across]
        document.start(f"Round by round: {level}", note)
        table = [[row.place, _team(row, row.left), *_scores(row, some)] for row in rows]
        draw_table(document, _columns(document, level, _round_columns(some)), table, size=size)


def _state(level: Level) -> str:
    if level.stale:
        return f"{NOT_POSTED} since the last correction"
    if level.is_posted:
        return "Posted"
    if is_shown(level):
        return CHECK
    tables = Match.objects.of_level(level).at_tables()
    drawn = tables.count()
    return f"{NOT_POSTED} · {drawn - tables.not_in().count()} of {drawn} sheets are in"


def _cut_lines(level: Level, rows: list[Standing]) -> tuple[dict[int, str], dict[int, str]]:
    """By the index of a row: the words of the line above it, and a remark beside its team."""
    cut, settled = cut_of(level, rows), level.is_posted and not level.stale
    following = level.after() if settled else cut.level
    if not any(row.rounds for row in rows):
        return {}, {}
    if settled and not following:
        return {}, {0: "champion"} if rows[0].place else {}
    if tied := [] if settled else deciding_tie(rows, cut.places):
        first = rows.index(tied[0])
        stake = f"{cut.places - first} of the places in {following}" if following else "the title"
        level_teams = dict.fromkeys(range(first, first + len(tied)), "tied")
        return {first: f"The next {level.words.count(len(tied))} are tied for {stake}"}, level_teams
    last = max((index for index, row in enumerate(rows) if row.advances), default=None)
    if last is None:
        return {}, {}
    # A cut stands once the next level has begun, even if a correction lifts another team above the line.
    passed_over = {index: f"not in {following}" for index in range(last) if not rows[index].advances}
    but = ", ".join(f"#{rows[index].team.number}" for index in passed_over)
    words = f"Cut line: the {level.words('teams')} above {'go' if settled else 'would go'} on to {following}"
    words += " as teams, first with last" * cut.paired
    return {last + 1: f"{words}, except {but}" if but else words}, passed_over


def _columns(document: Document, level: Level, figures: list[Column]) -> list[Column]:
    rest = document.room.width / document.scale - 38 - sum(column.share for column in figures)
    return [Column("Place", 38, "center", bold=True), Column(level.words("Team"), rest), *figures]


def _round_columns(rounds: Sequence[Round]) -> list[Column]:
    return [Column("Title rd" if each.championship else str(each), ROUND_WIDTH, "right") for each in rounds]


def _team(row: Standing, remark: str, reason: str = "") -> Cell:
    notes = (remark.upper() if remark.isalpha() else remark, row.team.players_under, reason)
    return Cell(str(row.team), " · ".join(filter(None, notes)), bold=True)


def _scores(row: Standing, rounds: Sequence[Round]) -> list[Cell | None]:
    scores = {score.round: _score(score) for score in row.rounds}
    scores |= dict.fromkeys(row.disputed, Cell("?", "disputed"))
    return [scores.get(each.number) for each in rounds]


def _score(score: RoundScore) -> Cell:
    return Cell(
        f"{'W' if score.is_win else 'L'} {score.points}",
        NOT_PLAYED.get(
            score.outcome, f"with #{score.partner}" if score.partner else f"vs. #{score.opponent}"
        ),
    )
