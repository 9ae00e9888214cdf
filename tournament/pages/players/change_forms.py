"""A player's own details, and which events go to a new record."""

from typing import Any

from django import forms

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.models import Player
from tournament.pages.common.forms import Form
from tournament.subjects.players.histories import outings
from tournament.subjects.players.people import Person


def _line(label: str, most: int, *, required: bool = False) -> forms.CharField:
    return forms.CharField(
        label=label, max_length=most, required=required, widget=forms.TextInput({"autocomplete": "off"})
    )


def _boxes(label: str, choices: list[tuple[int, str]], **kwargs: Any) -> forms.TypedMultipleChoiceField:
    return forms.TypedMultipleChoiceField(
        label=label, choices=choices, coerce=int, widget=forms.CheckboxSelectMultiple, **kwargs
    )


def require_understood(posted: Any) -> None:
    if "understood" not in posted:
        raise Refused("Nothing was erased. Check the box to say that you mean it.")


class PersonForm(Form):
    name = _line("Name", limits.NAME_LENGTH, required=True)
    phone = _line("Their own phone", limits.PHONE_LENGTH)
    email = _line("Their own email", limits.EMAIL_LENGTH)

    def person(self) -> Person:
        return Person(*(self.cleaned_data[key] for key in PersonForm.base_fields))


class EditForm(PersonForm):
    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data, initial={key: getattr(player, key) for key in PersonForm.base_fields})
        others = player.other_names.order_by("pk")
        if choices := [
            (each.pk, ", ".join(filter(None, (each.name, each.phone, each.email)))) for each in others
        ]:
            self.fields["dropping"] = _boxes(
                "Other spellings that find this player. Check any to remove", choices, required=False
            )


class SplitForm(PersonForm):
    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data, initial={"name": player.name})
        self.outings = outings(player=player)[player.pk]
        self.fields["events"] = _boxes(
            "Which events did somebody else play?",
            [
                (each.event.pk, str(each) if each.name == player.name else f"{each}, as {each.name}")
                for each in self.outings
            ],
            error_messages={"required": "Check the events that somebody else played."},
        )
        self.fields["name"].label = "That person's name"
        for key in ("phone", "email"):
            if now := getattr(player, key):
                self.fields[key].help_text = f"If {now} is theirs, type it here, and it moves with them."
        self.order_fields(["events"])

    def clean_events(self) -> list[int]:
        if len(set(self.cleaned_data["events"])) == len(self.outings):
            raise forms.ValidationError("Leave at least one event with this record.")
        return self.cleaned_data["events"]
