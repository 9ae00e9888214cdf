"""Where players have played, as far as it takes to tell one from another."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from django.db.models import F, QuerySet

from tournament.base.dates import date_words
from tournament.base.digests import digest
from tournament.base.errors import Refused
from tournament.base.wording import dotted, listed
from tournament.models import Event, Player, Seat, Team, TeamMember
from tournament.subjects.players.people import phone_key


@dataclass
class Outing:
    """One player in one event."""

    event: Event
    members: list[TeamMember] = field(default_factory=list)
    partners: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.members[-1].name

    @property
    def where(self) -> str:
        date = self.event.date
        return f"{self.event} ({date_words(date, weekday=False)})" if date else str(self.event)

    def __str__(self) -> str:
        return f"{self.where}, with {listed(self.partners)}" if self.partners else self.where


def outings(**only: object) -> dict[int, list[Outing]]:
    """By player, the latest first: of the members that `only` picks."""
    picked = TeamMember.objects.filter(**only)
    events = Event.objects.filter(pk__in=picked.values("team__event")).only("name", "slug", "date", "created")
    by_id, mates = events.in_bulk(), defaultdict(list)
    for team, player, name in TeamMember.objects.filter(
        team__in=picked.values("team"), replaced=False
    ).values_list("team", "player", "name"):
        mates[team].append((player, name))
    found: dict[int, dict[int, Outing]] = defaultdict(dict)
    for member in picked.annotate(event_id=F("team__event")).order_by("pk"):
        outing = found[member.player_id].setdefault(member.event_id, Outing(by_id[member.event_id]))
        outing.members.append(member)
        outing.partners = [name for player, name in mates[member.team_id] if player != member.player_id]
    return defaultdict(
        list, {pk: sorted(each.values(), key=_when, reverse=True) for pk, each in found.items()}
    )


def _when(outing: Outing) -> tuple[object, int]:
    return outing.event.date or outing.event.created.date(), outing.event.pk


def descriptions(players: Sequence[Player], events: QuerySet[Event]) -> dict[int, str]:
    """A line about each for staff who may see these events: "3 events · last at Week 3, with Bo Ray · phone ends 0101"."""
    played = outings(player__in=players, team__event__in=events)
    return {
        player.pk: dotted(
            f"{len(played[player.pk]):,} events" if played[player.pk][1:] else "",
            *(f"last at {outing}" for outing in played[player.pk][:1]),
            f"phone ends {phone_key(player.phone)[-4:]}" if phone_key(player.phone) else player.email,
        )
        if played[player.pk]
        else "played at another director's event"
        for player in players
    }


def met(pairs: Collection[tuple[int, int]]) -> dict[tuple[int, int], int]:
    """The pairs who were both playing in one event at once, each with that event's id."""
    rows = TeamMember.objects.filter(player__in={pk for pair in pairs for pk in pair})
    entered, playing = defaultdict(set), defaultdict(set)
    for player, event, team, replaced, status in rows.values_list(
        "player", "team__event", "team", "replaced", "team__status"
    ):
        entered[player].add(event)
        if not replaced:  # a team that has left is beside only its own players
            playing[player].add((event, None if status == Team.Status.PLAYING else team))
    found = {(a, b): min(each[0] for each in both) for a, b in pairs if (both := playing[a] & playing[b])}
    unsure = [(a, b) for a, b in pairs if (a, b) not in found and entered[a] & entered[b]]
    seats = Seat.objects.filter(
        member__player__in={pk for pair in unsure for pk in pair},
        team__event__in={event for a, b in unsure for event in entered[a] & entered[b]},
    ).exclude(match__sheet=None)
    rounds = defaultdict(set)
    for player, event, round_ in seats.values_list("member__player", "team__event", "round"):
        rounds[player].add((event, round_))
    return found | {(a, b): min(shared)[0] for a, b in unsure if (shared := rounds[a] & rounds[b])}


def mark_of(*players: Player) -> str:
    """Changes whenever one of these records does, so that a change can name what its caller saw."""
    members = TeamMember.objects.filter(player__in=players).order_by("pk").values_list("pk", "player")
    details = [(each.pk, each.name, each.phone, each.email, each.erased) for each in players]
    return digest((details, list(members)))


def as_seen(expected: str, *players: Player) -> list[Player]:
    """The same records, fresh and locked, inside a change; or a refusal if they are not as the caller saw them."""
    fresh = Player.objects.select_for_update().order_by("pk").in_bulk([each.pk for each in players])
    if len(fresh) < len({each.pk for each in players}):
        raise Refused("That record is no longer here. It may have been merged already.")
    found = [fresh[each.pk] for each in players]
    if any(each.erased for each in found):
        raise Refused("That player has been erased, so the record cannot be changed.")
    if mark_of(*found) != expected:
        raise Refused(
            "Nothing was done, because the record changed after you opened the page. Check it again."
        )
    return found
