from collections import defaultdict
from typing import Any

import django_tables2 as tables
from django.utils.html import format_html

from tournament.models import SIDES_OF_A_MATCH, Level, Match, Team
from tournament.pages.common.markup import team
from tournament.pages.common.tables import Table
from tournament.subjects.players.lineups import team_cards
from tournament.subjects.standings.public import forfeit_words

_SEAT = '<b><span class="roomy">Table </span>{}</b><small>{}&nbsp;#{}</small>'


class SeatingTable(Table):
    caption = "Who sits where"

    team = tables.Column("Team")

    class Meta:
        orderable = False
        attrs = {"class": "seating"}


def seating_table(level: Level) -> SeatingTable:
    """A row for each team that has not left, with its table and opponent in each round: or a single player's partner."""
    seats: dict[int, dict[str, Any]] = defaultdict(dict)
    words = level.words
    for number, kind, table, forfeit, dispute, walked_out, a, b, with_a, with_b in Match.objects.of_level(
        level
    ).values_list(
        "round__number",
        "kind",
        "table",
        "sheet__forfeit",
        "sheet__dispute",
        *(f"{each}__number" for each in ("walked_out", *SIDES_OF_A_MATCH)),
    ):
        forfeit = "" if dispute else forfeit
        for side, two, other in (("A", (a, with_a), b), ("B", (b, with_b), a)):
            for one, partner in [two, two[::-1]][: 1 + bool(two[1])]:
                seat: str = format_html(
                    _SEAT, table, *(("with", partner) if words.singles else ("vs.", other))
                )
                if not table or (forfeit and partner and partner == walked_out):
                    seat = "Missed" if kind == Match.Kind.MISSED else words("[Bye|Sits out]")
                elif forfeit:
                    seat = forfeit_words(forfeit, side)
                seats[one][f"round{number}"] = seat
    rounds = {f"round{each.number}": str(each) for each in level.rounds.all()}
    rows = [
        {"team": team(card), **dict.fromkeys(rounds), **seats[card.number]}
        for card in team_cards(level.event_id, status=Team.Status.PLAYING)
        if card.number in seats
    ]
    return SeatingTable(
        rows, extra_columns=[(key, tables.Column(name)) for key, name in rounds.items()]
    ).worded(level.event.words)
