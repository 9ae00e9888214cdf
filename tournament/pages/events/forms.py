"""The forms that make and set up an event, apart from its levels and house rules."""

from collections.abc import Mapping
from typing import Any

from django import forms

from scoring import GAMES
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.models import Event
from tournament.pages.common.forms import Form, ModelForm
from tournament.pages.events.starts import Start
from tournament.subjects.events.plans import tidy_club_words


class ClubWordsField(forms.CharField):
    """It has no `maxlength`, with which a browser would cut pasted text short and say nothing."""

    widget = forms.Textarea({"rows": 6})

    def __init__(self) -> None:
        super().__init__(
            label="Anything else that players should know",
            help_text="It goes on the rules sheet and the phones, and changes no score. "
            f"Each line is a paragraph. Up to {limits.CLUB_WORDS_LENGTH:,} letters.",
            required=False,
        )

    def clean(self, value: Any) -> str:
        try:
            return tidy_club_words(value or "")
        except Refused as refusal:
            raise forms.ValidationError(list(refusal.reasons)) from refusal


def _game_field() -> forms.ChoiceField:
    return forms.ChoiceField(label="Game", choices=[(key, game.title) for key, game in GAMES.items()])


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
    game = _game_field()
    club_words = ClubWordsField()
    brought = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, starts: Mapping[str, Start], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.starts = starts
        choices = [(key, start.title) for key, start in starts.items()]
        self.fields["start_from"] = forms.ChoiceField(label="Kind of event", choices=choices)

    def money(self) -> dict[str, Any]:
        """The fees and prizes of the setup that is chosen."""
        start = self.starts.get(self["start_from"].value())
        return start.plan.money if start else {}


class GameForm(Form):
    game = _game_field()


class ClubWordsForm(Form):
    club_words = ClubWordsField()


class SaveSetupForm(Form):
    name = forms.CharField(label="Name for this setup", max_length=limits.NAME_LENGTH)


class SetupFileForm(Form):
    file = forms.FileField(
        label="The setup file", widget=forms.FileInput({"accept": ".json,application/json"})
    )
