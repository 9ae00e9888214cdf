"""Standings as a posting keeps them."""

from scoring.standings.ranking import Standing
from scoring.standings.records import RoundScore
from tournament.models import Level, Match, Posting
from tournament.subjects.changes import Actor
from tournament.subjects.players.lineups import team_cards
from tournament.subjects.standings.ranking import standings

_KEPT = ("left", "place", "wins", "losses", "points", "against", "bostons", "margin", "advances", "why")


def take_snapshot(level: Level, by: Actor) -> Posting:
    rows = [
        {
            "team": row.team.id,
            **({"partner": row.team.pair[1].id} if row.team.pair else {}),
            "rounds": row.rounds,
            "figures": list(row.figures.items()),  # a database may not keep the order of a mapping
            **{key: getattr(row, key) for key in _KEPT},
        }
        for row in standings(level)
    ]
    sheets = Match.objects.of_level(level).exclude(sheet=None).values_list("sheet_id", flat=True)
    return Posting.objects.create(level=level, by=by.name, standings=rows, sheets=list(sheets))


def read_snapshot(posting: Posting) -> list[Standing]:
    """The standings as posted, under today's names so that a fixed spelling shows."""
    cards = {card.id: card for card in team_cards(posting.level.event_id)}
    return [
        Standing(
            cards[row["team"]].with_partner(cards[row["partner"]])
            if "partner" in row
            else cards[row["team"]],
            rounds=[RoundScore(*score) for score in row["rounds"]],
            # Release 1.0.0 kept no figures and no margin, and always ranked by these two.
            figures=dict(row.get("figures", [("Won", row["wins"]), ("Points", row["points"])])),
            **{key: row[key] for key in _KEPT if key in row},
        )
        for row in posting.standings
        if row["team"] in cards  # a team that never played may since have been deleted
    ]
