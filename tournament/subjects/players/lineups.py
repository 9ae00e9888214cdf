"""Reading who plays for each team of an event, in one query and without a model for each."""

from collections.abc import Iterable

from scoring.standings.ranking import TeamCard
from tournament.base.wording import partnership_name
from tournament.models import Match, Team, TeamMember
from tournament.models.teams import POSITIONS

_UNNAMED = None, ""


class Lineups:
    """Teams go by their ids."""

    def __init__(self, members: Iterable[tuple[int, int, int, str]]) -> None:
        self._members = {(team, position): (pk, name) for team, position, pk, name in members}

    def member_id(self, team: int, position: int) -> int | None:
        return self._members.get((team, position), _UNNAMED)[0]

    def positions(self, team: int) -> tuple[int, ...]:
        """A single player fills one seat, and any team two."""
        is_single = (team, POSITIONS[0]) in self._members and (team, POSITIONS[1]) not in self._members
        return POSITIONS[:1] if is_single else POSITIONS

    def names_of(self, team: int) -> str:
        return partnership_name([self._members.get((team, each), _UNNAMED)[1] for each in POSITIONS])


def lineups_of(event_id: int) -> Lineups:
    return _lineups(team__event=event_id)


def lineups_at(matches: Iterable[Match]) -> Lineups:
    """Of these matches' teams alone."""
    return _lineups(team__in=[team for match in matches for team in match.entrant_ids])


def _lineups(**only: object) -> Lineups:
    members = TeamMember.objects.filter(replaced=False, **only)
    return Lineups(members.values_list("team_id", "position", "id", "name"))


def team_cards(event_id: int, **only: object) -> list[TeamCard]:
    """What players may know of an event's teams, or of those that `only` picks: never a phone, email or code."""
    lineups = lineups_of(event_id)
    rows = Team.objects.filter(event=event_id, **only).values_list("id", "number", "name", "club")
    return [TeamCard(pk, number, name, lineups.names_of(pk), club) for pk, number, name, club in rows]
