"""When and where an event is, and its breaks."""

from typing import Any

from django import forms

from tournament.base import limits
from tournament.models import Event
from tournament.pages.common.date_fields import DateField, TimeField
from tournament.pages.common.forms import Form
from tournament.subjects.calendar.days import Break, breaks_of, days_of_play


class WhenForm(Form):
    date = DateField(label="Date", required=False)
    start_time = TimeField(label="Play starts at", required=False, help_text="Such as 1 PM or 7:30 PM.")
    venue = forms.CharField(
        label="Venue", required=False, max_length=limits.VENUE_LENGTH, help_text="The hall and its address."
    )
    host = forms.CharField(
        label="Hosted by",
        required=False,
        max_length=limits.NAME_LENGTH,
        help_text="The club or the person. It is public.",
    )

    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(event, name) for name in self.base_fields})


class BreaksForm(Form):
    """A row for each break, and one for a new one. A row that follows no round is no break."""

    change_minutes = forms.IntegerField(
        label="Minutes to change tables", min_value=0, max_value=limits.BREAK_MINUTES
    )

    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data, initial={"change_minutes": event.change_minutes})
        stored = breaks_of(event)
        self.count = min(len(stored) + 1, limits.BREAKS)
        if data:  # the rows that its page had, which a save since may have changed
            self.count = sum(f"after_{row}" in data for row in range(limits.BREAKS))
        days = days_of_play(event)
        steps = max(days, key=len)[:-1]
        titles = {
            place: step.title if len(days) == 1 else f"Round {place} of each day"
            for place, step in enumerate(steps, 1)
        }
        titles = {each.after: f"Round {each.after}, if more follow" for each in stored} | titles
        self.has_room = bool(titles)
        for row in range(self.count):
            self.fields[f"name_{row}"] = forms.CharField(
                label="Break", required=False, max_length=limits.BREAK_NAME_LENGTH
            )
            self.fields[f"after_{row}"] = forms.TypedChoiceField(
                label="After", required=False, coerce=int, choices=[("", "No break"), *sorted(titles.items())]
            )
            self.fields[f"minutes_{row}"] = forms.IntegerField(
                label="Minutes", required=False, min_value=1, max_value=limits.BREAK_MINUTES
            )
        for row, each in enumerate(stored):
            self.initial.update({f"{part}_{row}": value for part, value in each._asdict().items()})
        self.stored = len(stored)

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{row}"] for part in Break._fields] for row in range(self.count)]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["breaks"] = []
        for row in range(self.count):
            name, after, minutes = (data.get(f"{part}_{row}") for part in Break._fields)
            if any(f"{part}_{row}" in self.errors for part in Break._fields):
                continue
            if after and minutes:
                data["breaks"].append(Break(name or "Break", after, minutes))
            elif after:
                self.add_error(f"minutes_{row}", "Say how long it is.")
            elif (name or minutes) and row >= self.stored:
                self.add_error(f"after_{row}", "Choose the round that it follows.")
        return data
