"""All that one player has been called and reached by, and where each may be taken for theirs."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from tournament.models import OtherName, Player, SignupRequest, Team, TeamMember
from tournament.models.players import name_key
from tournament.models.teams import POSITIONS
from tournament.subjects.players.blotting import Blotter, spelled, whole
from tournament.subjects.players.likeness import is_a_slip
from tournament.subjects.players.people import Person, email_key, phone_key, same_email, same_phone

LABEL = "Erased player {}"


class Traces:
    def __init__(self, player: Player, *, asked: Collection[int] = (), label: str = "") -> None:
        """`asked` has the ids of sign-ups in which the name is known to be theirs."""
        self.player, self.label, self._asked = player, label or LABEL.format(player.pk), asked
        self.teams = list(Team.objects.filter(members__player=player).distinct().with_players())
        self.events = {team.event_id for team in self.teams}
        self.events |= set(SignupRequest.objects.filter(pk__in=asked).values_list("event", flat=True))
        self._records: list[Player | OtherName] = [player, *player.other_names.all()]
        self._others = list(
            TeamMember.objects.exclude(player=player).values_list("name", "team__event", "team")
        )
        self._blotters: dict[object, Blotter] = {}

    @cached_property
    def names(self) -> list[str]:
        """With the slips under which they signed up, if those are nobody else's names."""
        names = [each.name for each in (*self._records, *self.player.memberships.all())]
        names += [each.before["gone"]["name"] for each in self.player.changes.filter(split_off=None)]
        typed = [team.signed_up_as.get(f"player_{at}", "") for team in self.teams for at in POSITIONS]
        typed += [each.name for request in self._accepted for each in people_of(request).values()]
        theirs = {name_key(name) for name in {name for name, _, _ in self._others}}
        slips = [
            each
            for each in set(typed)
            if name_key(each) not in theirs and any(is_a_slip(each, n) for n in set(names))
        ]
        return list(dict.fromkeys([*names, *sorted(slips)]))

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(name_key, self.names))

    @cached_property
    def _accepted(self) -> list[SignupRequest]:
        return list(SignupRequest.objects.filter(acceptance__team__in=self.teams))

    @cached_property
    def requests(self) -> list[tuple[SignupRequest, int, Person]]:
        """Their sign-ups by phone, each with their position in it."""
        return [
            (request, at, person)
            for request in SignupRequest.objects.select_related("acceptance")
            for at, person in people_of(request).items()
            if name_key(person.name) in self._keys and self._is_theirs(request, person)
        ]

    def _is_theirs(self, request: SignupRequest, person: Person) -> bool:
        if request.pk in self._asked or request in self._accepted:
            return True
        if hasattr(request, "acceptance"):  # they may have changed teams since, or given up the seat
            if request.acceptance.team_id in self.namesakes_teams:
                return False
            if request.event_id in self.events and request.event_id not in self._namesakes:
                return True
        if any(_reaches(contact, each) for contact in (person.phone, person.email) for each in self._records):
            return True
        return " " in person.name and not self._namesakes and not self.is_anothers(person.phone, person.email)

    @cached_property
    def contacts(self) -> list[str]:
        """Their own, less any that another player shares."""
        sources = [*self._records, *(person for _, _, person in self.requests)]
        given = dict.fromkeys(contact for each in sources for contact in (each.phone, each.email))
        return [each for each in given if (email_key(each) or phone_key(each)) and not self.is_anothers(each)]

    @cached_property
    def _reachable(self) -> list[Player]:
        return list(Player.objects.exclude(pk=self.player.pk).exclude(phone="", email=""))

    def is_anothers(self, *contacts: str) -> bool:
        return any(_reaches(contact, each) for contact in contacts if contact for each in self._reachable)

    @cached_property
    def _namesakes(self) -> dict[int, set[int]]:
        """By event, the teams on which another person has one of these names."""
        found = defaultdict(set)
        for name, event, team in self._others:
            if name_key(name) in self._keys:
                found[event].add(team)
        return dict(found)

    @cached_property
    def namesakes_teams(self) -> set[int]:
        return {team for teams in self._namesakes.values() for team in teams} - {
            team.pk for team in self.teams
        }

    @cached_property
    def _longer_names(self) -> set[str]:
        """Other people's, such as Mary Ann Lee for Ann Lee."""
        names = {name for name, _, _ in self._others} | set(Player.objects.values_list("name", flat=True))
        names |= {name for row in SignupRequest.objects.values_list("player_1", "player_2") for name in row}
        holds = re.compile(whole(map(spelled, self.names))).search
        return {name for name in names if holds(name) and name_key(name) not in self._keys}

    @cached_property
    def _others_teams(self) -> defaultdict[int | None, frozenset[str]]:
        """By each of their events, what other teams are called that holds one of these names."""
        found: defaultdict[int | None, frozenset[str]] = defaultdict(frozenset)
        others = Team.objects.filter(event__in=self.events).exclude(members__player=self.player)
        for team in others.filter(pk__in=self.namesakes_teams):
            found[team.event_id] |= {str(team)}
        if single := [spelled(name) for name in self.names if " " not in name]:
            holds = re.compile(whole(single)).search
            for event, name in others.values_list("event", "name"):
                if holds(name) and name not in self.names:
                    found[event] |= {name}
        return found

    def blotter(self, event: int | None) -> Blotter:
        """For the text of this event. Where they did not play, a namesake's name and a first name alone stay."""
        played, teams = event in self.events, self._others_teams[event]
        if (key := (played, event in self._namesakes, teams)) not in self._blotters:
            names = [name for name in self.names if played or (" " in name and event not in self._namesakes)]
            self._blotters[key] = Blotter(names, self.contacts, self.label, self._longer_names | teams)
        return self._blotters[key]


def is_label(name: str) -> bool:
    return re.fullmatch(LABEL.format(r"\d+"), name) is not None


def people_of(request: SignupRequest) -> dict[int, Person]:
    return {
        1: Person(request.player_1, request.phone_1, request.email_1),
        2: Person(request.player_2, request.phone_2, request.email_2),
    }


def _reaches(contact: str, player: Player | OtherName) -> bool:
    return same_email(contact, player.email) if "@" in contact else same_phone(contact, player.phone)
