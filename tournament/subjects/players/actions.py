"""Putting players on teams. These run inside a change that their caller has opened."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from django.db.models import Q

from tournament.models import Event, Match, Player, Round, Team, TeamMember
from tournament.models.players import name_key
from tournament.subjects.players.matching import playing_in, who_are
from tournament.subjects.players.people import Person, fill_contacts


def players_for(people: Sequence[Person], *, made_up: bool, taken: Collection[int] = ()) -> list[Player]:
    """A stored player for each of one event's people: the one known, who gains any contact they lack, or a new one."""
    players, gained = [], []
    for found in who_are(people, made_up=made_up, taken=taken):
        name = found.person.name
        player = found.player or Player(name=name, key=name_key(name), made_up=made_up)
        if fill_contacts(player, found.person) and player.pk:
            gained.append(player)
        if found.person.known and player.pk:
            add_other_names(player, [name])
        players.append(player)
    Player.objects.bulk_update(gained, ["phone", "email"])
    Player.objects.bulk_create(player for player in players if player.pk is None)
    return players


def add_other_names(player: Player, names: Iterable[str]) -> None:
    """Lets a sign-up find the player by these spellings too."""
    for name in names:
        if (key := name_key(name)) != player.key and not player.other_names.filter(key=key).exists():
            player.other_names.create(name=name, key=key)


def add_members(event: Event, places: Sequence[tuple[Team, int, Person]]) -> list[TeamMember]:
    """Puts each person on that team, in that position, which must be free."""
    people = [person for _, _, person in places]
    players = players_for(people, made_up=event.made_up, taken=playing_in(event))
    return TeamMember.objects.bulk_create(
        TeamMember(team=team, position=position, name=person.name, player=player)
        for (team, position, person), player in zip(places, players, strict=True)
    )


def change_players(team: Team, people: Mapping[int, Person], *, same_people: bool) -> None:
    """Puts these people in these positions; an empty name leaves one unnamed. Sheets that are in keep the old names.

    With `same_people` the old names were mistakes, so what was played under them counts for the new.
    Otherwise it stays with those who played it. Players who had no name yet are named on every sheet.
    """
    earlier = set(team.members.values_list("player", flat=True))
    leaving = {member.position: member for member in team.members.filter(position__in=people, replaced=False)}
    team.members.filter(position__in=people).update(replaced=True)
    if same_people:
        people = _respelled(team, people, leaving)
    added = add_members(team.event, [(team, at, person) for at, person in people.items() if person.name])
    joining = {member.position: member for member in added}
    unplayed = Q(match__kind=Match.Kind.TABLE, match__sheet=None) | Q(round__state=Round.State.DRAWN)
    for position in people:
        old, new = leaving.get(position), joining.get(position)
        seats = team.seats.filter(position=position)
        seats.filter(unplayed | Q(member=None) if same_people else unplayed).update(member=new)
        # A name that was already the team's, as when partners trade positions, is no misspelling.
        if same_people and old and new and new.player_id not in earlier:
            team.members.filter(player=old.player_id).update(player=new.player)
        if same_people and new and new.player.key == name_key(new.name) and _is_only_on(team, new.player):
            Player.objects.filter(pk=new.player_id).update(name=new.name)
    team.members.filter(replaced=True, seats=None).delete()
    forget_unused_players()
    team.refresh_from_db()


def _respelled(
    team: Team, people: Mapping[int, Person], leaving: Mapping[int, TeamMember]
) -> dict[int, Person]:
    """A name that stays on the team is still that player's. A record of this team alone hands on its contacts."""
    staying = {name_key(member.name): member.player_id for member in leaving.values()}
    kept = {name_key(person.name) for person in people.values()}
    respelled = dict(people)
    for position, person in people.items():
        old = leaving.get(position)
        if person.known is None and (key := name_key(person.name)) in staying:
            is_unmoved = old and name_key(old.name) == key
            respelled[position] = replace(person, known=old.player_id if old and is_unmoved else staying[key])
        elif old and name_key(old.name) not in kept and _is_only_on(team, old.player):
            phone, email = person.phone or old.player.phone, person.email or old.player.email
            respelled[position] = replace(person, phone=phone, email=email)
    return respelled


def _is_only_on(team: Team, player: Player) -> bool:
    return not player.memberships.exclude(team=team).exists()


def forget_unused_players() -> None:
    """Deletes the players who are on no team and have played for none."""
    Player.objects.filter(memberships=None).delete()
