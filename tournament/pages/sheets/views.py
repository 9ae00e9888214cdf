"""A sheet's versions, the sheets that were set aside, and importing a file of sheets."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from tournament.day.previews import Way
from tournament.files.imports.sheets import import_sheets
from tournament.files.play.sheets import read_sheets
from tournament.models import Event, Level, Match, Role
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_on
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.uploads import carrying
from tournament.pages.sheets.forms import ImportForm
from tournament.pages.sheets.tables import SetAsideTable
from tournament.subjects.draws.seats import players_at
from tournament.subjects.floor.ruling_words import on_the_sheet
from tournament.subjects.sheets.readings import read_out


@staff_page(Role.SCOREKEEPER)
def history(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    match = get_object_or_404(Match.objects.in_full(), round__level__event=event, number=number)
    versions = [
        (each, read_out(match, each.entry, event.rules, each), each.scans.all())
        for each in match.versions.reverse()
    ]
    context = {"event": event, "match": match, "players": players_at(match), "versions": versions}
    return render(request, "sheets/history.html", context | {"rulings": on_the_sheet(match, event.rules)})


@staff_page()
def set_aside(request: StaffRequest, event: Event) -> HttpResponse:
    matches = Match.objects.filter(round__level__event=event, round__level__state=Level.State.SET_ASIDE)
    in_order = matches.exclude(sheet=None).in_full().order_by("round__level", "round__number", "table")
    table = SetAsideTable(in_order, slug=event.slug).worded(event.words)
    return render(request, "sheets/set_aside.html", {"event": event, "table": table})


@staff_page()
@previews
def import_file(request: StaffRequest, event: Event) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with refusals_on(form):
            content = form.content()
            file = read_sheets(content)
            reason = form.cleaned_data["correct"]
            take = partial(
                import_sheets, event, file.sheets, by=request.actor, correct=reason, posted_too=False
            )
            if reason:
                ways = [Way(take, "Take the file")]
                imported = previewed(request, "Correct sheets from a file", ways, fields=carrying(content))
            else:
                imported = take()
            ignored = f" Columns that were not used: {', '.join(file.ignored)}." if file.ignored else ""
            messages.success(request, f"{imported}{ignored}")
            return redirect("desk", event.slug)
    return render(request, "sheets/import.html", {"event": event, "form": form})
