"""The forms that make and set up an event, apart from its levels and house rules."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from django import forms

from scoring import GAMES
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.day.new_events import Occasion
from tournament.models import Event, Season
from tournament.pages.common.date_fields import DateField, TimeField
from tournament.pages.common.forms import Form, ModelForm
from tournament.subjects.events.plans import tidy_club_words
from tournament.subjects.events.ready_made import Start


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
    date = DateField(label="Date")
    start_time = TimeField(label="Play starts at", required=False, help_text="Such as 7 PM.")
    venue = forms.CharField(label="Venue", required=False, max_length=limits.VENUE_LENGTH)
    host = forms.CharField(label="Hosted by", required=False, max_length=limits.NAME_LENGTH)
    season = forms.ModelChoiceField(
        Season.objects.filter(closed=False).order_by("-created"),
        label="Season",
        empty_label="None",
        required=False,
    )
    signup_open = forms.BooleanField(label="Open sign-up by phone", required=False)
    cap = forms.IntegerField(
        label="Room for how many teams?",
        required=False,
        min_value=1,
        max_value=limits.TEAMS,
        help_text="Later sign-ups go on a waiting list. Left empty: no limit.",
    )
    scan_sheets = forms.BooleanField(
        label="Print scan sheets, which the laptop's camera reads", required=False
    )
    game = _game_field()
    club_words = ClubWordsField()
    brought = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, starts: Mapping[str, Start], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.starts = starts
        choices = [(key, start.title) for key, start in starts.items()]
        self.fields["start_from"] = forms.ChoiceField(label="Kind of event", choices=choices)
        self.fields["club_words"].label = "The club's own words: anything else that players should know"
        if not Season.objects.filter(closed=False).exists() and not self.data.get("season"):
            del self.fields["season"]

    @property
    def start_key(self) -> str:
        """What is chosen, or else what the list shows: its first."""
        chosen = self["start_from"].value()
        return chosen if chosen in self.starts else next(iter(self.starts))

    @property
    def start(self) -> Start:
        return self.starts[self.start_key]

    def chosen_season(self) -> Season | None:
        chosen = whole_number(str(self["season"].value())) if "season" in self.fields else None
        return Season.objects.filter(pk=chosen).first() if chosen else None

    def occasion(self) -> Occasion:
        return Occasion(**{field.name: self.cleaned_data.get(field.name) for field in fields(Occasion)})  # type: ignore[arg-type]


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
