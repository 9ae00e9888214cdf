"""What a director types on the clock and calls pages."""

from typing import Any

from django import forms

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.models import Announcement, Match, Round
from tournament.pages.common.forms import Form, ModelForm
from tournament.subjects.floor.clock import round_name
from tournament.subjects.floor.rounds import Floor


class TableForm(Form):
    table = forms.IntegerField(label="Table", min_value=1, max_value=limits.TEAM_NUMBER)

    def table_in(self, round_: Round) -> Match:
        number = self.cleaned_data["table"]
        match = Match.objects.in_full().filter(round=round_, table=number).first()
        if match is None:
            raise Refused(f"There is no table {number} in {round_name(round_)}.")
        return match


class ExtraTimeForm(TableForm):
    minutes = forms.IntegerField(label="Minutes", min_value=1, max_value=limits.ADDED_MINUTES, initial=3)


class CallForm(TableForm):
    round = forms.TypedChoiceField(label="Round", coerce=int, required=False, empty_value=None)
    note = forms.CharField(label="What about (if known)", required=False, max_length=limits.REASON_LENGTH)

    def __init__(self, *args: Any, floor: Floor, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.floor = floor
        # The usual choice names no round, so that it stays right on a phone left open all day.
        choices = [("", "The one in play"), *((each.pk, str(each)) for each in floor.rounds)]
        self.fields["round"].choices = choices  # type: ignore[attr-defined]

    def match(self) -> Match:
        chosen = [each for each in self.floor.rounds if each.pk == self.cleaned_data["round"]]
        round_ = chosen[0] if chosen else self.floor.round_in_play
        if round_ is None and self.floor.by_table:
            number = self.cleaned_data["table"]
            if match := self.floor.tables_in_play().filter(table=number).in_full().in_order().last():
                return match
            raise Refused(f"No game is in play at table {number}.")
        if round_ is None:
            raise Refused("No round is drawn, so no table is playing.")
        return self.table_in(round_)


class AnnouncementForm(ModelForm):
    class Meta:
        model = Announcement
        fields = ("text",)
        labels = {"text": "A new announcement"}


class OverturnForm(Form):
    reason = forms.CharField(label="Why it is overturned", max_length=limits.REASON_LENGTH)
