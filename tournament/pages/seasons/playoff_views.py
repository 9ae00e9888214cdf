"""Choosing a season's play-off, seeing who is in, and making it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.base import limits
from tournament.day.playoffs import FORMATS, make_playoff
from tournament.pages.common.access import StaffRequest, director_page
from tournament.pages.common.forms import refusals_on
from tournament.pages.seasons.forms import PlayoffForm
from tournament.pages.seasons.lookups import season_to_change
from tournament.subjects.events.series import next_date
from tournament.subjects.seasons.playoff import MIXER, Field, Wish
from tournament.subjects.seasons.schedule import in_order
from tournament.subjects.staff.roles import actor_for


@director_page
def playoff(request: StaffRequest, season: str) -> HttpResponse:
    found = season_to_change(request.user, season)
    name = f"{found.name[: limits.NAME_LENGTH - 9]} play-off"
    last = in_order(found.events.filter(playoff_of=None)).last()
    initial = {"name": name, "date": last and next_date(last)}
    form = PlayoffForm(request.POST if request.method == "POST" else None, initial=initial)
    context = {"season": found, "form": form}
    form.is_valid()
    asked = getattr(form, "cleaned_data", {})
    if "who" in asked and "size" in asked:
        wish = Wish(asked["who"], asked["size"], set(request.POST.getlist("out")))
        if "make" in request.POST and not form.errors:
            with refusals_on(form):
                event = make_playoff(
                    found,
                    wish,
                    asked["name"],
                    by=actor_for(request.user),
                    director=request.user,
                    day=asked["date"],
                    played_as=asked["played_as"] or FORMATS[0],
                    mixer_rounds=asked["mixer_rounds"],
                    gives_points=asked["gives_points"],
                    expected_mark=request.POST.get("expected", ""),
                )
                messages.success(request, "The play-off is made, and numbered by seed. Check in, then draw.")
                return redirect("event_home", event.slug)
        field = Field(found, wish)
        context |= {
            "field": field,
            "is_mixer": wish.who == MIXER,
            "problems": [each for each in field.problems if each not in form.non_field_errors()],
        }
    return render(request, "seasons/playoff.html", context)
