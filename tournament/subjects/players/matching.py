"""Which known player a name is."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from tournament.models import Event, OtherName, Player, TeamMember
from tournament.models.players import name_key
from tournament.subjects.players.people import SOMEONE_NEW, Person, contacts_agree, contacts_differ


@dataclass(frozen=True)
class Found:
    person: Person
    player: Player | None = None  # None: somebody new
    rivals: tuple[Player, ...] = ()  # others who fit as well, so that `player` is a guess
    why: str = ""  # what speaks for the guess

    @property
    def doubt(self) -> str:
        """What the director must be told about a guess."""
        if not self.rivals:
            return ""
        return (
            f"{len(self.rivals) + 1} known players are called {self.person.name}. This is taken for the one "
            f"who {self.why}. If that is wrong, open their entry on this event's list and choose the other."
        )


def known_players(*, made_up: bool) -> QuerySet[Player]:
    """Those who may be offered or matched. A demo's people and real ones never meet."""
    return Player.objects.filter(made_up=made_up, erased=False)


def playing_in(event: Event) -> set[int]:
    return set(TeamMember.objects.filter(team__event=event, replaced=False).values_list("player", flat=True))


def who_are(people: Sequence[Person], *, made_up: bool = False, taken: Collection[int] = ()) -> list[Found]:
    """The known player that each of one event's people is. It changes nothing.

    A name is a known player's whatever its case and spacing, unless their own phones or emails differ or that
    player is `taken`. Nobody is found twice: a choice comes first, then a matching contact, then a name alone.
    """
    known, taken = known_players(made_up=made_up), set(taken)
    chosen = known.in_bulk({person.known for person in people if person.known})
    called = _by_name(known, {name_key(person.name) for person in people})
    partners = _partners([player for players in called.values() if players[1:] for player in players])
    found = {at: Found(person) for at, person in enumerate(people) if person.known == SOMEONE_NEW}
    for at, person in enumerate(people):
        if person.known and person.known in chosen and person.known not in taken:
            found[at] = Found(person, chosen[person.known])
            taken.add(person.known)

    merged = defaultdict(list)
    fits = {player.pk for players in called.values() for player in players}
    for other in OtherName.objects.filter(player__in=fits).exclude(phone="", email=""):
        merged[other.player_id].append(other)

    def may_be(person: Person, player: Player) -> bool:
        return not contacts_differ(person, player) or any(
            contacts_agree(person, other) and not contacts_differ(person, other)
            for other in merged[player.pk]
        )

    def has_contact(person: Person, player: Player) -> bool:
        return contacts_agree(person, player) or any(
            contacts_agree(person, each) for each in merged[player.pk]
        )

    def has_partnered(person: Person, player: Player) -> bool:
        return name_key(person.partner) in partners[player.pk]

    for sign, why in (
        (has_contact, "has that phone or email and played last"),
        (has_partnered, "has had the same partner"),
        (lambda person, player: True, "played last"),
    ):
        for at, person in enumerate(people):
            if at in found:
                continue
            free = (player for player in called[name_key(person.name)] if player.pk not in taken)
            fitting = [player for player in free if may_be(person, player)]
            if likely := [player for player in fitting if sign(person, player)]:
                best = max(likely, key=lambda player: max(partners[player.pk].values(), default=0))
                rivals = likely if sign is has_contact else fitting
                found[at] = Found(person, best, tuple(each for each in rivals if each != best), why)
                taken.add(best.pk)
    return [found.get(at) or Found(person) for at, person in enumerate(people)]


def _by_name(known: QuerySet[Player], keys: set[str]) -> dict[str, list[Player]]:
    called = defaultdict(list)
    for player in known.filter(key__in=keys).order_by("pk"):
        called[player.key].append(player)
    for other in OtherName.objects.filter(key__in=keys, player__in=known).select_related("player"):
        if other.player not in called[other.key]:
            called[other.key].append(other.player)
    return called


def _partners(players: list[Player]) -> dict[int, dict[str | None, int]]:
    """For each player, the last team on which they had each partner; under None, those they had none on."""
    partners: dict[int, dict[str | None, int]] = defaultdict(dict)
    rows = TeamMember.objects.filter(player__in=players).order_by("team_id")
    for player, team, mate, name in rows.values_list(
        "player", "team", "team__members__player", "team__members__name"
    ):
        partners[player][None if mate == player else name_key(name)] = team
    return partners


def known_and_new(found: Sequence[Found]) -> str:
    """Such as "Players: 9 known, 3 new."; nothing where no player is named."""
    known = sum(each.player is not None for each in found)
    return f"Players: {known:,} known, {len(found) - known:,} new." if found else ""
