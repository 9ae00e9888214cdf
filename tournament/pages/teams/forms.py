"""A team's details, and the replacing of a player."""

import json
from dataclasses import asdict, replace
from typing import Any

from django import forms

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import one_line
from tournament.base.wording import Words
from tournament.files.rosters.players import is_plain_pair
from tournament.models import Event, Team
from tournament.pages.common.forms import Form
from tournament.pages.teams.naming import NamingForm
from tournament.subjects.players.people import Person
from tournament.subjects.teams.actions import signup_of
from tournament.subjects.teams.signups import Signup


class LineField(forms.CharField):
    def __init__(self, label: str, *, required: bool = False, **kwargs: Any) -> None:
        widget = forms.TextInput({"autocomplete": "off"})
        super().__init__(label=label, required=required, widget=widget, **kwargs)

    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


def check_box(label: str, **kwargs: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, **kwargs)


class DetailsForm(Form):
    player_1 = LineField("[Player 1|Name]")
    player_2 = LineField("Player 2")
    name = LineField("Team name")
    club = LineField("Club or city")
    number = forms.IntegerField(
        label="Team number", required=False, min_value=1, max_value=limits.TEAM_NUMBER
    )
    phone = LineField("Phone")
    email = LineField("Email")

    def __init__(self, words: Words, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.singles = words.singles
        if words.singles:
            del self.fields["player_2"], self.fields["name"]
        self.reword(words)


class TeamForm(DetailsForm):
    stays = check_box("Cannot move: keep them at one table")
    paid = check_box(
        "Paid in full before the day",
        help_text="If the event has an entry fee, this enters it in the ledger.",
    )

    def clean(self) -> None:
        if not self.errors:
            for field, fault in self.signup().faults(singles=self.singles).items():
                self.add_error(field, fault)
            if self.singles and is_plain_pair(self.cleaned_data.get("player_1", "")):
                self.add_error("player_1", "That reads as two players. Add them one at a time.")

    def signup(self) -> Signup:
        return Signup(**{key: self.cleaned_data[key] for key in TeamForm.base_fields if key in self.fields})


class PeopleForm(TeamForm, NamingForm):
    """Its players' names offer those already known."""

    def __init__(self, event: Event, *args: Any, **kwargs: Any) -> None:
        super().__init__(event.words, *args, **kwargs)
        self.offer_known(event, *(key for key in ("player_1", "player_2") if key in self.fields))

    def signup(self) -> Signup:
        return replace(super().signup(), known_1=self.chosen("player_1"), known_2=self.chosen("player_2"))

    def people(self) -> dict[str, Person]:
        return {f"player_{at}": each for at, each in self.signup().people(singles=self.singles).items()}


class NewTeamForm(PeopleForm):
    checked_in = check_box("They are here: check them in")


class EditTeamForm(PeopleForm):
    """It carries the details that it first showed, so that it cannot undo a change made since."""

    showed = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, team: Team, data: Any, *, has_fee: bool) -> None:
        details = asdict(signup_of(team))
        super().__init__(team.event, data, initial={**details, "showed": json.dumps(details)})
        if team.seats.exists():
            self.fields["number"].disabled = True
            self.fields["number"].help_text = team.event.words(
                "[It is|They are] in the draw under this number, so the number stays."
            )
        self.fields["paid"].help_text = ""
        if has_fee and not self["paid"].data:
            del self.fields["paid"]

    @classmethod
    def holding(cls, team: Team, typed: Signup, *, has_fee: bool) -> "EditTeamForm":
        """A form that is up to date, with these values typed in."""
        return cls(team, {**asdict(typed), "showed": json.dumps(asdict(signup_of(team)))}, has_fee=has_fee)

    def seen(self) -> Signup | None:
        if not self.cleaned_data["showed"]:
            return None
        try:
            return Signup(**json.loads(self.cleaned_data["showed"]))
        except (TypeError, ValueError):
            raise Refused(Words(self.singles)("This form is out of date. Open the team again.")) from None


class ReplacePlayerForm(NamingForm):
    prefix = "replace"
    leaving = forms.ChoiceField(
        label="Who is leaving?",
        widget=forms.RadioSelect,
        error_messages={
            "invalid_choice": "%(value)s no longer [plays for this team|has this number]. Choose again."
        },
    )
    joining = LineField("Who takes the seat?", required=True, max_length=limits.NAME_LENGTH)

    def __init__(self, team: Team, data: Any = None) -> None:
        super().__init__(data)
        leaving: Any = self.fields["leaving"]
        leaving.choices = [(name, name) for name in team.player_names if name]
        if team.event.singles:
            leaving.widget, leaving.initial = forms.HiddenInput(), team.players
        self.reword(team.event.words)
        self.offer_known(team.event, "joining")

    def people(self) -> dict[str, Person]:
        return {"joining": Person(self.cleaned_data["joining"], known=self.chosen("joining"))}
