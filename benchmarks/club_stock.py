"""A made-up club's history. One night is really played, and its rows are copied for the others with other players."""

import json
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from benchmarks.pages import Field, made_up_event
from tournament.day.posting import TieToSettle, post_level
from tournament.models import (
    Entrant,
    Event,
    Level,
    Match,
    Player,
    Posting,
    Round,
    Seat,
    SheetVersion,
    Tally,
    Team,
    TeamMember,
)
from tournament.models.players import name_key
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.plans import LevelPlan

EVENTS, PLAYERS, TEAMS, ROUNDS = 500, 5000, 50, 4  # 100 sheets and 100 players a night
PICKED_UP = 15  # of a night's teams are two strangers; the others are couples who always play together
REGULAR = 1  # the id of a player who is in every event, with one of a hundred partners
COPIED = (Event, Level, Team, TeamMember, Entrant, Round, Match, Seat, SheetVersion, Posting)


def build_club(field: Field) -> None:
    """With no tallies, as an earlier release would have left it."""
    _play_a_night(field)
    rng, first_day = Random(1), date(2017, 1, 7)
    with transaction.atomic():
        Tally.objects.all().delete()
        names = (f"Made-up player {n}" for n in range(Player.objects.count() + 1, PLAYERS + 1))
        Player.objects.bulk_create(Player(name=name, key=name_key(name)) for name in names)
        Player.objects.update(made_up=False)
        Event.objects.update(made_up=False, date=first_day)
        rows = {model: _rows(model) for model in COPIED}
        steps = {model: max(row["id"] for row in rows[model]) for model in COPIED}
        for night in range(1, EVENTS):
            copies = {model: list(_shifted(model, rows[model], steps, night)) for model in COPIED}
            day = first_day + timedelta(weeks=night)
            copies[Event][0] |= {"slug": f"night-{night}", "name": f"Made-up night {night}", "date": str(day)}
            for team in copies[Team]:
                team["code"] = f"{team['id']:010}"
            for match in copies[Match]:
                match["number"] = 1_000_000 + match["id"]
            for member, player in zip(copies[TeamMember], _who_comes(rng), strict=True):
                member |= {"player_id": player, "name": f"Made-up player {player}"}
            for posting in copies[Posting]:
                standings, sheets = json.loads(posting["standings"]), json.loads(posting["sheets"])
                standings = [row | {"team": row["team"] + night * steps[Team]} for row in standings]
                sheets = [pk + night * steps[SheetVersion] for pk in sheets]
                posting |= {"standings": json.dumps(standings), "sheets": json.dumps(sheets)}
            for model in COPIED:
                _insert(model, copies[model])


def _play_a_night(field: Field) -> None:
    event = made_up_event(TEAMS, [LevelPlan("The night", None, ROUNDS, "random")], "night-0")
    draw_level(event.levels.get(), by=COMMAND_LINE, seed=1)
    field.play(event)
    try:
        post_level(event.levels.get(), by=COMMAND_LINE)
    except TieToSettle as tie:
        order = [row.team.number for row in tie.tied]
        post_level(event.levels.get(), by=COMMAND_LINE, tie_order=order, settled_by="a cut of the cards")


def _who_comes(rng: Random) -> list[int]:
    """Two for each team, and the teams in a random order."""
    firsts = rng.sample(range(103, PLAYERS, 2), TEAMS - 1 + PICKED_UP)
    strangers, couples = firsts[: 2 * PICKED_UP], firsts[2 * PICKED_UP :]
    teams = [(REGULAR, rng.randint(2, 101)), *((pk, pk + 1) for pk in couples)]
    teams += zip(strangers[::2], (pk + 1 for pk in strangers[1::2]), strict=True)
    rng.shuffle(teams)
    return [player for team in teams for player in team]


def _rows(model: type[Model]) -> list[dict[str, Any]]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {model._meta.db_table} ORDER BY id")
        columns = [column[0] for column in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]


def _shifted(
    model: type[Model], rows: list[dict[str, Any]], steps: dict[Any, int], night: int
) -> Iterator[dict[str, Any]]:
    links = {
        each.column: steps[each.related_model] for each in model._meta.fields if each.related_model in steps
    }
    links["id"] = steps[model]
    for row in rows:
        yield row | {column: row[column] + night * step for column, step in links.items() if row[column]}


def _insert(model: type[Model], rows: list[dict[str, Any]]) -> None:
    columns, blanks = ", ".join(map(connection.ops.quote_name, rows[0])), ", ".join(["%s"] * len(rows[0]))
    with connection.cursor() as cursor:
        insert = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({blanks})"
        cursor.executemany(insert, [list(row.values()) for row in rows])
