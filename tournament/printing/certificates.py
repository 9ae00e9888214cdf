"""A certificate for each player of the placed teams."""

from collections import Counter

from scoring.standings.ranking import Standing, TeamCard
from scoring.text.cells import counted
from tournament.base.dates import date_words
from tournament.base.errors import Refused
from tournament.base.wording import dotted, ordinal
from tournament.models import Team
from tournament.printing.document import Document
from tournament.printing.ornament import draw_aces, draw_border, draw_flourish
from tournament.printing.pen import QUIET
from tournament.subjects.results.posted import Results
from tournament.subjects.standings.public import FinalPlace


def draw_certificates(document: Document, places: int | None) -> None:
    """Draws a certificate for each player down to this place, and of every team that shares it."""
    event = document.event
    results = Results(event)
    if not results.places:
        raise Refused(
            event.words(
                "No team has a final place yet. Certificates can be printed once the last level is posted."
            )
        )
    teams = event.teams.with_players().in_bulk()
    sharing = Counter(row.place for row in results.places)
    paths = {rows[0].team.id: rows for rows in results.paths}
    for row in results.places:
        for card in row.team.entrants if row.place <= (places or results.placed) else ():
            rounds = [score for standing in paths[card.id] for score in standing.rounds]
            record = f"{sum(score.is_win for score in rounds)} of {counted(len(rounds), 'round')} won"
            if next(iter(paths[card.id][-1].figures), "") in ("Points", "Margin"):
                record = _what_ranked(paths[card.id][-1])
            if bostons := sum(score.bostons for score in rounds):
                record += f" · {counted(bostons, 'Boston')}"
            facts = dotted(event.rules.game.name, event.words.count(results.team_count), record)
            for name, partner in _holders(teams[card.id], row.team):
                _certificate(document, _title(row, sharing[row.place] > 1), name, partner, facts)


def _what_ranked(last: Standing) -> str:
    """Where points decide the places, a champion may have won few rounds."""
    heading, figure = next(iter(last.figures.items()))
    return counted(figure, "point") if heading == "Points" else f"a margin of {figure}"


def _title(row: FinalPlace, shared: bool) -> str:
    if shared:
        return f"Tied for {ordinal(row.place)} Place"
    return "Champion" if row.place == 1 else f"{ordinal(row.place)} Place"


def _holders(team: Team, placed: TeamCard) -> list[tuple[str, str]]:
    """Whose name is in large type, and the line under it. A team that named no players gets two alike."""
    called = f"team #{team.number}" if team.name == team.players else f"team {team}"
    one, two = team.player_names
    if one and not two:
        return [(one, "".join(f"with {each.name}" for each in placed.entrants if each.id != team.pk))]
    if not one:
        return [(str(team), team.players if team.name != team.players else "")] * 2
    pairs = ((one, two), (two, one))
    return [(name, f"with {partner}, as {called}") for name, partner in pairs]


def _certificate(document: Document, title: str, name: str, partner: str, facts: str) -> None:
    inside = draw_border(document, document.bare_page(landscape=True)).inset(44, 20)
    event_needs, name_needs, partner_needs = (
        document.needs(text, inside.width, bold=True) for text in (document.event.name, name, partner)
    )
    where = dotted(document.event.venue, document.event.hosted_by)
    where_needs = document.needs(where, inside.width)
    aces, event, place, honor, flourish, awarded, holder, beside, record, _, signing = inside.rows_holding(
        (0, event_needs, where_needs, 0, 0, 0, name_needs, partner_needs, 0, 0, 0),
        88,
        46,
        20 if where else 1,
        76,
        18,
        28,
        58,
        32,
        26,
        22,
        52,
    )
    draw_aces(document, aces)
    document.text(document.event.name, event, 24, align="center", valign="bottom")
    document.text(where, place, 13, align="center", gray=QUIET)
    document.text(title, honor, 60, bold=True, align="center")
    draw_flourish(document, flourish)
    document.text("Awarded to", awarded, 14, align="center", valign="bottom", gray=QUIET)
    document.text(name, holder, 40, bold=True, align="center")
    document.text(partner, beside, 18, align="center")
    made_up = document.event.words(" · made-up teams and scores") if document.event.made_up else ""
    document.text(facts + made_up, record, 13, align="center", gray=QUIET)
    director, date = signing.inset(40).columns(1, 1, gap=90)
    document.signature("Tournament director", director, 11)
    document.signature("Date", date, 11)
    if not document.event.from_day:
        day = date_words(document.event.date, weekday=False)
        document.text(day, date.cut_bottom(17)[0], 16, align="center", valign="bottom")
