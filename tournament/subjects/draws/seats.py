"""Who sits on each side of a match."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import connection

from scoring.text.sides import SIDES
from tournament.base.wording import partnership_name
from tournament.models import Match, Seat
from tournament.subjects.players.lineups import Lineups


def seat_players(matches: Iterable[Match], lineups: Lineups) -> None:
    """Seats the players that each team has now, on its side of these new matches."""
    seats = [
        (match.round_id, match.pk, side, position, partnering, team, lineups.member_id(team, position))
        for match in matches
        for side, partnering, team in (
            ("A", False, match.team_a_id),
            ("A", True, match.partner_a_id),
            ("B", False, match.team_b_id),
            ("B", True, match.partner_b_id),
        )
        if team is not None
        for position in lineups.positions(team)
    ]
    # Plain SQL: making a model of each of a large field's seats would take longer than drawing the round.
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Seat._meta.db_table} (round_id, match_id, side, position, partnering, team_id, member_id) "
            "VALUES (%s, %s, %s, %s, %s, %s, %s)",
            seats,
        )


def players_at(match: Match) -> dict[str, str]:
    """By side, such as "Ann Lee & Bo Ray": those who played a sheet that is in, under the names they then had."""
    names = defaultdict(list)
    for side, *_, name in sorted(match.seats.values_list("side", "partnering", "position", "member__name")):
        names[side].append(name)
    return {side: partnership_name(names[side]) for side in SIDES}
