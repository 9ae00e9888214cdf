"""Making one record of two and two of one, and undoing either."""

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import dataclass
from typing import Any

from django.db.models import Max, Q
from django.forms import model_to_dict

from tournament.base.errors import Refused
from tournament.models import Event, LogEntry, OtherName, Player, PlayerChange, TeamMember, TwoPeople
from tournament.models.players import name_key
from tournament.subjects.changes import Actor, changing_many, changing_the_installation
from tournament.subjects.players.actions import forget_unused_players
from tournament.subjects.players.details import checked_person
from tournament.subjects.players.histories import as_seen, met
from tournament.subjects.players.people import (
    Person,
    contacts_agree,
    contacts_differ,
    fill_contacts,
    same_email,
    same_phone,
)

_CONTACTS = {"phone": same_phone, "email": same_email}


def why_not_merge(kept: Player, gone: Player) -> str:
    """Why these cannot be one record, or nothing."""
    if kept == gone:
        return "That is the same record. Choose another."
    if kept.made_up != gone.made_up:
        return "One of these is a demo's made-up player, so they cannot be merged."
    for event in Event.objects.filter(pk__in=met([(kept.pk, gone.pk)]).values()):
        return (
            f"Both play in {event} at the same time, so they are two people. "
            "If one is on that event's list by mistake, correct the list first."
        )
    return ""


@changing_the_installation()
def merge_players(kept: Player, gone: Player, *, by: Actor, expected: str) -> None:
    """`kept` takes the other's events and any contact that it lacks, and is found by the other's name too."""
    kept, gone = as_seen(expected, kept, gone)
    before: dict[str, Any] = {
        "gone": model_to_dict(gone),
        "members": _ids(gone.memberships),
        "teams": _ids(gone.memberships.exclude(team__members__player=kept), "team"),
        "newest": TeamMember.objects.aggregate(newest=Max("pk", default=0))["newest"],
        "other_names": _ids(gone.other_names),
        "changes": _ids(gone.changes),
        "apart": _apart_from(gone),
        "apart_already": _apart_from(kept),
        "had": model_to_dict(kept, _CONTACTS),
    }
    before["spelling"] = _absorb(kept, gone, by, f"The record of {gone} is now part of that of {kept}.")
    kept.changes.create(before=before)


@changing_the_installation()
def split_player(player: Player, events: Collection[int], new: Person, *, by: Actor, expected: str) -> Player:
    """Gives the events with these ids to a new record. A spelling or contact that it is given leaves the old one."""
    new = checked_person(new)
    [player] = as_seen(expected, player)
    members = _ids(player.memberships.filter(team__event__in=events))
    if not 0 < len(members) < player.memberships.count():
        raise Refused("Choose the events that somebody else played: at least one, and not all.")
    key = name_key(new.name)
    other = Player.objects.create(
        name=new.name, key=key, phone=new.phone, email=new.email, made_up=player.made_up
    )
    _move(members, other, by, f"{player} of this event now has a separate record, as {other}.")
    left_by(player, new).save()
    _hand_on_spellings(player, other)
    _set_apart(other, [player.pk])
    player.changes.create(split_off=other, before={})
    return other


def _hand_on_spellings(player: Player, other: Player) -> None:
    """Those that only the new record has played under, or that hold its contacts, now find it."""
    staying = set(map(name_key, _ids(player.memberships, "name")))
    going = {other.key, *map(name_key, _ids(other.memberships, "name"))} - staying - {player.key}
    moving = [
        each.pk for each in player.other_names.all() if each.key in going or contacts_agree(each, other)
    ]
    OtherName.objects.filter(pk__in=moving).update(player=other)
    other.other_names.filter(key=other.key, phone="", email="").delete()


def left_by(player: Player, new: Person) -> Player:
    """An unsaved copy of the record, without the contacts that go to the new one."""
    left = copy(player)
    for contact, same in _CONTACTS.items():
        if same(getattr(left, contact), getattr(new, contact)):
            setattr(left, contact, "")
    return left


@dataclass(frozen=True)
class Undoing:
    """What undoing a player's latest merge or split would do."""

    change: PlayerChange
    name: str  # of the other record
    members: list[int]  # the ids of those that would change hands
    refusal: str


def undoing(player: Player) -> Undoing | None:
    change = player.changes.select_related("split_off").first()
    if change is None:
        return None
    if other := change.split_off:
        refusal = why_not_merge(player, other)
        if other.changes.exists():
            refusal = f"The record of {other} has been merged or split since. Undo that first, on its page."
        return Undoing(change, other.name, _ids(other.memberships), refusal)
    before = change.before
    name = before["gone"]["name"]
    keys = {name_key(name), *_ids(player.other_names.filter(pk__in=before["other_names"]), "key")} - {
        player.key
    }
    rows = list(player.memberships.values_list("pk", "team", "name"))
    # Besides its own: a spelling fixed since on one of its teams, and a team joined since under its name.
    newest = before["newest"]
    teams = {
        *before["teams"],
        *(team for pk, team, called in rows if pk > newest and name_key(called) in keys),
    }
    members = [pk for pk, team, _ in rows if pk in before["members"] or team in teams]
    refusal = f"None of the events of {name} is in this record now, so there is nothing to give back."
    return Undoing(change, name, members, "" if members else refusal)


@changing_the_installation()
def undo_change(player: Player, change: int, *, by: Actor, expected: str) -> Player:
    """Undoes the player's latest merge or split, which must have this id. Returns the record to look at."""
    latest = undoing(player)
    if latest is None or latest.change.pk != change:
        raise Refused("That is undone already, or the record has been merged or split again since.")
    [player] = as_seen(expected, player)
    if latest.refusal:
        raise Refused(latest.refusal)
    if other := latest.change.split_off:
        _absorb(player, other, by, f"Undid the split of the record of {player}.")
        return player
    before = latest.change.before
    details = dict(before["gone"])
    gone, _ = Player.objects.get_or_create(pk=details.pop("id"), defaults=details)
    _move(latest.members, gone, by, f"Undid the merge of the records of {gone} and {player}.")
    for contact in _CONTACTS:
        if getattr(player, contact) == getattr(gone, contact):
            setattr(player, contact, before["had"][contact])
    player.save()
    player.other_names.filter(Q(pk=before["spelling"]) | Q(key=gone.key, phone="", email="")).delete()
    player.other_names.filter(pk__in=before["other_names"]).update(player=gone)
    player.changes.filter(pk__in=before["changes"]).update(player=gone)
    gained = set(before["apart"]) - set(before["apart_already"])
    TwoPeople.objects.filter(Q(one=player, other__in=gained) | Q(other=player, one__in=gained)).delete()
    _set_apart(gone, before["apart"])
    latest.change.delete()
    forget_unused_players()
    return gone


def _absorb(kept: Player, gone: Player, by: Actor, words: str) -> int | None:
    """Returns the id of the spelling that `kept` gains, if it needs one."""
    if refusal := why_not_merge(kept, gone):
        raise Refused(refusal)
    _move(_ids(gone.memberships), kept, by, words)
    fill_contacts(kept, gone)
    kept.save()
    gone.other_names.update(player=kept)
    gone.changes.update(player=kept)
    _set_apart(kept, _apart_from(gone))
    spelling = OtherName(player=kept, name=gone.name, key=gone.key)
    if contacts_differ(kept, gone):
        spelling.phone, spelling.email = gone.phone, gone.email
    if gone.key != kept.key or contacts_differ(kept, gone):
        spelling.save()
    Player.objects.filter(pk=gone.pk).delete()
    return spelling.pk


def _move(members: list[int], to: Player, by: Actor, words: str) -> None:
    moving = TeamMember.objects.filter(pk__in=members)
    events = set(_ids(moving, "team__event"))
    with changing_many(events, tell_the_room=False):
        moving.update(player=to)
        LogEntry.objects.bulk_create(LogEntry(event_id=pk, by=by.name, text=words) for pk in events)


def _ids(rows: Any, field: str = "pk") -> list[Any]:
    return list(rows.values_list(field, flat=True))


def _apart_from(player: Player) -> list[int]:
    pairs = TwoPeople.objects.filter(Q(one=player) | Q(other=player)).values_list("one", "other")
    return [pk for pair in pairs for pk in pair if pk != player.pk]


def _set_apart(player: Player, others: Iterable[int]) -> None:
    still = _ids(Player.objects.filter(pk__in=others).exclude(pk=player.pk))
    pairs = (TwoPeople(one_id=min(pk, player.pk), other_id=max(pk, player.pk)) for pk in still)
    TwoPeople.objects.bulk_create(pairs, ignore_conflicts=True)
