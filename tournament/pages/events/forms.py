"""The forms that make and set up an event."""

from typing import Any

from django import forms

from scoring import GAMES
from tournament.base import limits
from tournament.models import Event, Setup
from tournament.pages.common.forms import Form, ModelForm
from tournament.subjects.events.plans import READY_MADE, Plan


class DetailsForm(ModelForm):
    class Meta:
        model = Event
        fields = ("name", "paper", "phone_sheets")
        labels = {
            "name": "Name of the event",
            "paper": "Paper in the printer",
            "phone_sheets": "Teams may keep and sign their sheets on their phones",
        }


class NewEventForm(DetailsForm):
    start_from = forms.ChoiceField(label="Kind of event")
    game = forms.ChoiceField(label="Game", choices=[(key, game.title) for key, game in GAMES.items()])

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        saved = [(f"saved-{setup.pk}", f"Saved: {setup.name}") for setup in Setup.objects.all()]
        ready = [(key, title) for key, (title, _) in READY_MADE.items()]
        self.fields["start_from"] = forms.ChoiceField(label="Kind of event", choices=ready + saved)
        self.fields["name"].widget.attrs["autofocus"] = not self.initial.get("name")


class SaveSetupForm(Form):
    name = forms.CharField(label="Name for this setup", max_length=limits.NAME_LENGTH)


def plan_named(key: str) -> Plan | None:
    """A ready-made setup, or a saved one."""
    if key in READY_MADE:
        return Plan(levels=READY_MADE[key][1])
    setup = next((each for each in Setup.objects.all() if key == f"saved-{each.pk}"), None)
    return Plan.from_data(setup.plan) if setup else None
