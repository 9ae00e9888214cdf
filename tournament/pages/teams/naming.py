"""Typing a player's name: offering the people already known, and asking when it is not clear who is meant."""

from collections.abc import Sequence

from django import forms
from django.contrib.auth.models import User
from django.db.models import Q
from django.http import JsonResponse
from django.urls import reverse

from tournament.base import limits
from tournament.base.text import one_line, whole_number
from tournament.models import Event, Player, Team, TeamMember
from tournament.models.players import name_key
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import Form
from tournament.subjects.players.histories import descriptions
from tournament.subjects.players.matching import known_players, playing_in, who_are
from tournament.subjects.players.people import SOMEONE_NEW, Person
from tournament.subjects.players.suggestions import suggest
from tournament.subjects.staff.roles import events_of

_NEW = "Somebody else, who is new here"


def _answer(player: int, name: str) -> str:
    """A choice holds the name that it was made for, so that typing another takes it back."""
    return f"{player}:{name_key(name)}"


@staff_page()
def known(request: StaffRequest, event: Event) -> JsonResponse:
    """The players to offer for what has been typed, from this login's own events."""
    typed, events = one_line(request.GET.get("name", ""))[: limits.NAME_LENGTH], events_of(request.user)
    seen = known_players(made_up=event.made_up)
    if not request.user.is_superuser:
        seen = seen.filter(pk__in=TeamMember.objects.filter(team__event__in=events).values("player"))
    players = suggest(typed, seen, playing_in(event))
    about = descriptions(players, events)
    offers = [(each.name, about[each.pk], _answer(each.pk, each.name)) for each in players]
    if any(each.key == name_key(typed) for each in players):
        offers.append((typed, _NEW, _answer(SOMEONE_NEW, typed)))
    return JsonResponse({"offers": offers})


class NamingForm(Form):
    """Each name has a field after it, hidden unless there is something to ask, that says who is meant."""

    def offer_known(self, event: Event, *keys: str) -> None:
        self.event, order = event, []
        for key in list(self.fields):
            order.append(key)
            if key in keys:
                order.append(f"{key}_is")
                self.fields[f"{key}_is"] = forms.CharField(required=False, widget=forms.HiddenInput)
                self.fields[key].widget.attrs["data-known"] = reverse("teams_known", args=[event.slug])
        self.order_fields(order)

    def people(self) -> dict[str, Person]:
        """By the field that has the name."""
        raise NotImplementedError

    def chosen(self, key: str) -> int | None:
        player, _, name = self.cleaned_data.get(f"{key}_is", "").partition(":")
        return whole_number(player) if name == name_key(self.cleaned_data.get(key, "")) else None

    def knows_who(self, user: User, respelling: Team | None = None) -> bool:
        """Whether it is clear who each new name is. If not, the form now asks."""
        before = {f"player_{each.position}": each for each in respelling.lineup} if respelling else {}
        old_names = {name_key(member.name) for member in before.values()}
        people = {key: each for key, each in self.people().items() if each.name}
        new = {key: each for key, each in people.items() if name_key(each.name) not in old_names}
        leaving = {key: before[key] for key in new if key in before}
        staying = {name_key(each.name) for each in people.values()}
        taken = playing_in(self.event) - {member.player_id for member in leaving.values()}
        found = who_are(list(new.values()), made_up=self.event.made_up, taken=taken)
        for key, each in zip(new, found, strict=True):
            name, old = each.person.name, leaving.get(key)
            if each.player and each.rivals:
                self._ask(key, user, [each.player, *each.rivals], f"More than one {name} has played before.")
            elif not each.player and each.person.known is None and (team := self._team_with(name, taken)):
                move = "" if self.event.singles else " Before the draw, Change partners on Teams moves them."
                self._ask(key, user, [], f"{name} is already on the list: {team}.{move}")
            elif each.player or each.person.known is not None or not old or name_key(old.name) in staying:
                continue
            elif not old.player.erased and old.player.memberships.exclude(team=respelling).exists():
                self._ask(key, user, [old.player], f"{old.player} has played in other events too.")
        return not self.errors

    def _team_with(self, name: str, taken: set[int]) -> Team | None:
        """A first name alone is no sign of one person, and the very same team again is a double click."""
        called = Q(player__key=name_key(name)) | Q(player__other_names__key=name_key(name))
        members = TeamMember.objects.filter(called, team__event=self.event, replaced=False)
        teams = [each.team for each in members.select_related("team") if each.player_id in taken]
        typed = {name_key(each.name) for key, each in self.people().items() if key.startswith("player_")}
        typed.discard("")
        if " " not in name or any(typed == {name_key(each.name) for each in team.lineup} for team in teams):
            return None
        return next(iter(teams), None)

    def _ask(self, key: str, user: User, players: Sequence[Player], why: str) -> None:
        name, about = self.cleaned_data[key], descriptions(players, events_of(user))
        choices = [(_answer(each.pk, name), f"{each}: {about[each.pk]}") for each in players]
        field = self[f"{key}_is"]
        field.label = f"Who is {name}?"
        field.field.widget = forms.RadioSelect(choices=[*choices, (_answer(SOMEONE_NEW, name), _NEW)])
        ask = "Choose who this is." if players else "If it is somebody else, say so here."
        self.add_error(f"{key}_is", f"{why} {ask} Nothing has been saved yet.")
