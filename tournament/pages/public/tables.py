from collections import defaultdict
from typing import Any

import django_tables2 as tables
from django.utils.html import format_html

from tournament.models import Level, Match, Team
from tournament.pages.common.markup import team
from tournament.pages.common.tables import Table
from tournament.subjects.players.lineups import team_cards
from tournament.subjects.standings.public import forfeit_words

_SEAT = '<b><span class="roomy">Table </span>{}</b><small>vs.&nbsp;#{}</small>'


class SeatingTable(Table):
    caption = "Who sits where"

    team = tables.Column("Team")

    class Meta:
        orderable = False
        attrs = {"class": "seating"}


def seating_table(level: Level) -> SeatingTable:
    """A row for each team that has not left, with its table and opponent in each round."""
    seats: dict[int, dict[str, Any]] = defaultdict(dict)
    for number, kind, table, a, b, forfeit, dispute in Match.objects.of_level(level).values_list(
        "round__number",
        "kind",
        "table",
        "team_a__number",
        "team_b__number",
        "sheet__forfeit",
        "sheet__dispute",
    ):
        for side, one, other in (("A", a, b), ("B", b, a)):
            seat = format_html(_SEAT, table, other) if table else kind.capitalize()
            seats[one][f"round{number}"] = forfeit_words(forfeit, side) if forfeit and not dispute else seat
    rounds = {f"round{each.number}": str(each) for each in level.rounds.all()}
    rows = [
        {"team": team(card), **dict.fromkeys(rounds), **seats[card.number]}
        for card in team_cards(level.event_id, status=Team.Status.PLAYING)
        if card.number in seats
    ]
    return SeatingTable(rows, extra_columns=[(key, tables.Column(name)) for key, name in rounds.items()])
