"""Reading who plays for each team of an event, in one query and without a model for each."""

from collections.abc import Iterable

from scoring.standings.ranking import TeamCard
from tournament.base.wording import partnership_name
from tournament.models import Team, TeamMember
from tournament.models.teams import POSITIONS


class Lineups:
    """Teams go by their ids."""

    def __init__(self, members: Iterable[tuple[int, int, int, str]]) -> None:
        self._ids: dict[tuple[int, int], int] = {}
        self._names: dict[tuple[int, int], str] = {}
        for team, position, pk, name in members:
            self._ids[team, position], self._names[team, position] = pk, name

    def member_id(self, team: int, position: int) -> int | None:
        return self._ids.get((team, position))

    def names_of(self, team: int) -> str:
        return partnership_name([self._names.get((team, position)) for position in POSITIONS])


def lineups_of(event_id: int) -> Lineups:
    members = TeamMember.objects.filter(team__event=event_id, replaced=False)
    return Lineups(members.values_list("team_id", "position", "id", "name"))


def team_cards(event_id: int, **only: object) -> list[TeamCard]:
    """What players may know of an event's teams, or of those that `only` picks: never a phone, email or code."""
    lineups = lineups_of(event_id)
    rows = Team.objects.filter(event=event_id, **only).values_list("id", "number", "name", "club")
    return [TeamCard(pk, number, name, lineups.names_of(pk), club) for pk, number, name, club in rows]
