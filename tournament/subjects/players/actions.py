"""Putting players on teams. These run inside a change that their caller has opened."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.db.models import Q

from tournament.models import Event, Match, Player, Round, Team, TeamMember
from tournament.models.players import name_key


def players_called(event: Event, names: Sequence[str]) -> list[Player]:
    """A player for each name: the one known by it, unless they already play in this event, or else a new one."""
    playing = TeamMember.objects.filter(team__event=event, replaced=False).values("player")
    free = Player.objects.filter(key__in={name_key(name) for name in names}, made_up=event.made_up)
    known = defaultdict(list)
    for player in free.exclude(pk__in=playing).order_by("-id"):
        known[player.key].append(player)
    players = [
        known[key].pop()
        if known[key := name_key(name)]
        else Player(name=name, key=key, made_up=event.made_up)
        for name in names
    ]
    Player.objects.bulk_create(player for player in players if player.pk is None)
    return players


def add_members(event: Event, places: Sequence[tuple[Team, int, str]]) -> list[TeamMember]:
    """Puts each name on that team, in that position, which must be free."""
    players = players_called(event, [name for _, _, name in places])
    return TeamMember.objects.bulk_create(
        TeamMember(team=team, position=position, name=name, player=player)
        for (team, position, name), player in zip(places, players, strict=True)
    )


def change_players(team: Team, names: Mapping[int, str], *, same_people: bool) -> None:
    """Gives these positions new names; an empty name leaves one unnamed. Sheets that are in keep the old names.

    With `same_people` the old names were misspellings, so what was played under them counts for the new.
    Otherwise it stays with those who played it. Players who had no name yet are named on every sheet.
    """
    earlier = set(team.members.values_list("player", flat=True))
    leaving = {member.position: member for member in team.members.filter(position__in=names, replaced=False)}
    team.members.filter(position__in=names).update(replaced=True)
    added = add_members(team.event, [(team, position, name) for position, name in names.items() if name])
    joining = {member.position: member for member in added}
    unplayed = Q(match__kind=Match.Kind.TABLE, match__sheet=None) | Q(round__state=Round.State.DRAWN)
    for position in names:
        old, new = leaving.get(position), joining.get(position)
        seats = team.seats.filter(position=position)
        seats.filter(unplayed | Q(member=None) if same_people else unplayed).update(member=new)
        # A name that was already the team's, as when partners trade positions, is no misspelling.
        if same_people and old and new and new.player_id not in earlier:
            team.members.filter(player=old.player_id).update(player=new.player)
    team.members.filter(replaced=True, seats=None).delete()
    forget_unused_players()
    team.refresh_from_db()


def forget_unused_players() -> None:
    """Deletes the players who are on no team and have played for none."""
    Player.objects.filter(memberships=None).delete()
