"""Pointing out records that may be one person's."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from tournament.base.errors import Refused
from tournament.models import Player, TwoPeople
from tournament.models.players import name_key
from tournament.subjects.changes import changing_the_installation
from tournament.subjects.players.histories import met
from tournament.subjects.players.likeness import alike, sharing
from tournament.subjects.players.matching import Found, known_players
from tournament.subjects.players.people import email_key, phone_key

GONE = "One of those records is no longer here. They may have been merged already."


class Double(NamedTuple):
    one: Player  # the older record
    other: Player
    why: str


def likely_doubles(among: QuerySet[Player]) -> list[Double]:
    """The surest first. Two who have played at once are two people, as are those whom a director has called so."""
    players = among.in_bulk()
    reasons = {pair: [why] for pair, why in alike({pk: each.name for pk, each in players.items()}).items()}
    for why, keys in (
        ("The same phone", {pk: phone_key(each.phone)[-10:] for pk, each in players.items()}),
        ("The same email", {pk: email_key(each.email) for pk, each in players.items()}),
    ):
        for pair in sharing((key, pk) for pk, key in keys.items() if key):
            reasons.setdefault(pair, []).append(why)
    apart = {*TwoPeople.objects.values_list("one", "other"), *met(reasons)}
    return [
        Double(players[one], players[other], ", and ".join(whys).capitalize())
        for (one, other), whys in sorted(reasons.items(), key=lambda each: -len(each[1]))
        if (one, other) not in apart
    ]


def near_misses(found: Sequence[Found], *, made_up: bool, taken: set[int]) -> list[str]:
    """A sentence for each new name that looks like a known player's who is not in this event."""
    new = {-at: each.person.name for at, each in enumerate(found, 1) if each.player is None}
    taken = taken | {each.player.pk for each in found if each.player}
    known = known_players(made_up=made_up).values_list("pk", "name") if new else ()
    names = {pk: name for pk, name in known if pk not in taken}
    like: dict[int, str] = {}
    for one, other in alike(new | names) if names else ():
        if one in new and other in names:
            like.setdefault(one, names[other])
    return [
        f"{name} is taken for a new player, though {like[at]} has played before"
        f"{' with another phone or email' * (name_key(name) == name_key(like[at]))}. "
        "If they are one person, merge them under Players."
        for at, name in new.items()
        if at in like
    ]


def called_two_people(among: QuerySet[Player]) -> QuerySet[TwoPeople]:
    """The latest first."""
    return (
        TwoPeople.objects.filter(one__in=among, other__in=among)
        .select_related("one", "other")
        .order_by("-pk")
    )


@changing_the_installation()
def call_two_people(one: int, other: int, *, apart: bool = True) -> None:
    """Stops pointing out the players with these ids, or starts again."""
    if Player.objects.filter(pk__in=(one, other)).count() < 2:
        raise Refused(GONE)
    one, other = sorted((one, other))
    if apart:
        TwoPeople.objects.get_or_create(one_id=one, other_id=other)
    else:
        TwoPeople.objects.filter(one=one, other=other).delete()
