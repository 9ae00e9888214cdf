"""Players trading places between teams, before the draw."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tournament.base.digests import digest
from tournament.base.errors import Refused
from tournament.base.wording import listed
from tournament.models import Entrant, Event, Team, TeamMember
from tournament.subjects.changes import Actor, changing, log


def paired(event: Event) -> list[Team]:
    """The teams whose players may trade places."""
    teams = event.teams.filter(status=Team.Status.PLAYING).with_players().defer("signed_up_as")
    return [] if event.singles else [team for team in teams if team.lineup]


def numbers_of(teams: Iterable[Team]) -> dict[int, int]:
    """The team number of each member, by id."""
    return {member.pk: team.number for team in teams for member in team.lineup}


def mark_of(numbers: Mapping[int, int]) -> str:
    return digest(sorted(numbers.items()))


def is_seated(event: Event) -> bool:
    return Entrant.objects.filter(level__event=event).exists()


def change_partners(event: Event, numbers: Mapping[int, int], *, by: Actor, expected_mark: str) -> list[Team]:
    """Puts each member on the team of that number, and returns the teams that changed.

    No name is looked up, so everybody stays who they are. All else that a team has stays with its number.
    """
    with changing(event):
        teams = paired(event)
        before = numbers_of(teams)
        if before == numbers:
            return []
        if is_seated(event):
            raise Refused("The draw is made, so partners stay. To seat somebody else, use Replace a player.")
        if expected_mark != mark_of(before) or before.keys() != numbers.keys():
            raise Refused(
                "Not saved, because the teams changed after you opened this page. Check them again."
            )
        lineups: dict[int, list[TeamMember]] = defaultdict(list)
        for team in teams:
            for member in team.lineup:
                lineups[numbers[member.pk]].append(member)
        _require_whole(teams, lineups)
        changed = [team for team in teams if set(lineups[team.number]) != set(team.lineup)]
        moving = [member for team in changed for member in team.lineup if numbers[member.pk] != team.number]
        places = [(team, member.position) for team in changed for member in team.lineup if member in moving]
        follow_players = [team for team in changed if team.name == team.players]
        for member, (team, position) in zip(
            sorted(moving, key=lambda each: numbers[each.pk]), places, strict=True
        ):
            member.team, member.position = team, position
        # Out of their places first: a position holds one player at every moment.
        TeamMember.objects.filter(pk__in=[member.pk for member in moving]).update(replaced=True)
        TeamMember.objects.bulk_update(moving, ["team", "position"])
        TeamMember.objects.filter(pk__in=[member.pk for member in moving]).update(replaced=False)
        for team in changed:
            team.lineup = lineups[team.number]
        for team in follow_players:
            team.name = team.players
        Team.objects.bulk_update(follow_players, ["name"])
        log(
            event, by, f"Changed partners: {'; '.join(f'#{team.number} {team.players}' for team in changed)}."
        )
        return changed


def _require_whole(teams: list[Team], lineups: Mapping[int, list[TeamMember]]) -> None:
    sizes = {team.number: len(team.lineup) for team in teams}
    faults = []
    for number in sorted({*sizes, *lineups}):
        names = [member.name for member in lineups.get(number, ())]
        given = f"Number {number} is given to {listed(names, most=6) or 'nobody'}"
        if number not in sizes:
            faults.append(f"{given}, but no team on this page has it.")
        elif len(names) != sizes[number]:
            faults.append(f"{given}. Give it to {'two players' if sizes[number] == 2 else 'one player'}.")
    if faults:
        raise Refused(*faults)
