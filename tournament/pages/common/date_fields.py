"""Form fields for a date and a time of day, read as the commands read them."""

from datetime import date, time
from typing import Any

from django import forms

from tournament.base.dates import read_date, read_time, time_words
from tournament.base.errors import Refused


class DateField(forms.Field):
    """The browser's own calendar, where it has one."""

    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})

    def to_python(self, value: Any) -> date | None:
        try:
            return read_date(str(value or ""))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class TimeField(forms.Field):
    widget = forms.TextInput(attrs={"size": 10, "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return time_words(value) if isinstance(value, time) else value

    def to_python(self, value: Any) -> time | None:
        try:
            return read_time(str(value or ""))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
