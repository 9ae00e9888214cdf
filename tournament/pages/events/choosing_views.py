"""The page that says which formats fit the teams, the tables and the time."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode

from tournament.base import limits
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import Form
from tournament.subjects.floor.choosing import Choice, Hall, choices, hours_and_minutes
from tournament.subjects.floor.pace import CHANGING_TABLES, MAKING_A_CUT


class HallForm(Form):
    teams = forms.IntegerField(
        label="Teams",
        min_value=2,
        max_value=limits.TEAMS // 2,
        help_text="If people enter alone, half their number.",
        widget=forms.NumberInput({"autofocus": True}),
    )
    tables = forms.IntegerField(
        label="Tables",
        min_value=1,
        max_value=limits.TEAMS // 2,
        required=False,
        help_text="Empty: enough for all.",
    )
    hours = forms.DecimalField(label="Hours", min_value=Decimal("0.25"), max_value=24, decimal_places=2)
    starts = forms.TimeField(
        label="Play starts at", initial=time(13), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    minutes = forms.IntegerField(
        label="Minutes in a round",
        min_value=1,
        max_value=600,
        initial=15,
        help_text="The Marathon allows 15.",
    )

    def hall(self) -> Hall:
        asked = self.cleaned_data
        length = timedelta(hours=float(asked["hours"]))
        return Hall(asked["teams"], asked["tables"] or asked["teams"] // 2, length, asked["minutes"])


@director_page
def choose_format(request: StaffRequest) -> HttpResponse:
    form = HallForm(request.GET or None)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        starts = datetime.combine(date(2000, 1, 1), form.cleaned_data["starts"])
        rows = [_row(choice, starts) for choice in choices(form.hall())]
        context |= {
            "fitting": [row for row in rows if not row["choice"].troubles],
            "others": [row for row in rows if row["choice"].troubles],
            "between_rounds": hours_and_minutes(CHANGING_TABLES),
            "for_a_cut": hours_and_minutes(MAKING_A_CUT),
        }
    return render(request, "events/choose_format.html", context)


def _row(choice: Choice, starts: datetime) -> dict[str, Any]:
    ends, plan = starts + choice.takes, choice.plan
    levels = [
        f"{each.name}:{each.size or 'all'}:{each.round_count or 'all'}:{each.format}".rstrip(":")
        for each in plan.levels
    ]
    query = {"level": levels, "set": [f"{key}={value}" for key, value in plan.house_rules.items()]}
    return {
        "choice": choice,
        "ends": ends.time() if choice.takes < timedelta(days=1) else None,
        "takes": hours_and_minutes(choice.takes),
        "link": f"{reverse('new_event')}?{urlencode(query, doseq=True)}",
    }
