"""Who a deleted team's players are by the time that its deletion is undone."""

from collections.abc import Sequence

from django.db.models import Model

from tournament.models import Event, Player, PlayerChange, TeamMember
from tournament.subjects.players.matching import playing_in, who_are
from tournament.subjects.players.people import Person, fill_contacts


def with_todays_players(event: Event, deleted: Sequence[Model]) -> list[Model]:
    """The rows to store again, inside a change. Nobody gets a second record, or a second team in the event."""
    members = [row for row in deleted if isinstance(row, TeamMember)]
    taken = playing_in(event)
    for was in {row.pk: row for row in deleted if isinstance(row, Player)}.values():
        theirs = [member for member in members if member.player_id == was.pk]
        merge = PlayerChange.objects.filter(split_off=None, before__gone__id=was.pk).first()
        now = Player.objects.filter(pk=was.pk).first() or (merge.player if merge else _listed_since(was))
        if now.pk in taken and not all(member.replaced for member in theirs):
            now = Player(name=was.name, key=was.key, made_up=was.made_up)
        now.save()
        if merge and now == merge.player:  # so that undoing the merge gives this team back too
            merge.before["members"] += [member.pk for member in theirs]
            merge.save()
        if not all(member.replaced for member in theirs):
            taken.add(now.pk)
        for member in theirs:
            member.player = now
        members = [member for member in members if member not in theirs]
    return [row for row in deleted if not isinstance(row, Player)]


def _listed_since(was: Player) -> Player:
    """The record that a later list made for them, or else their own again. An older namesake is somebody else."""
    older = Player.objects.filter(key=was.key, pk__lt=was.pk).values_list("pk", flat=True)
    [found] = who_are([Person(was.name, was.phone, was.email)], made_up=was.made_up, taken=set(older))
    if found.player:
        fill_contacts(found.player, was)
    return found.player or was
