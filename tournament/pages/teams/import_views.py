"""Importing a list in three steps: the file, its columns if they are in doubt, and the preview."""

from dataclasses import asdict, replace
from typing import NamedTuple

from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.files.grids.reading import read_upload
from tournament.files.imports.teams import for_a_mixer, import_teams, sort_for, with_players_told
from tournament.files.rosters.reader import read_signups
from tournament.files.rosters.rows import LeftOut, RosterRow
from tournament.models import Event
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.common.forms import refusals_as_messages, refusals_on, tell
from tournament.pages.common.late_teams import seating_late
from tournament.pages.common.previews import previews
from tournament.pages.teams.import_drafts import Draft
from tournament.pages.teams.import_forms import ColumnsForm, FixForm, ListForm, PaidForm
from tournament.pages.teams.import_tables import LeftOutTable, NewTeamsTable, PresentTable
from tournament.subjects.money.beforehand import booked_words
from tournament.subjects.teams.actions import require_room
from tournament.subjects.teams.entry_fees import entry_fee

SAMPLES = ("teams", "draw", "sheets")
_FIXED_AT_ONCE = 40
_NAMED = 12  # the added teams that a message names; the preview has them all


class Card(NamedTuple):
    """A row that is open for typing, with what is said about it."""

    row: RosterRow
    words: list[str]
    form: FixForm


@staff_page()
@previews
def teams_import(request: StaffRequest, event: Event) -> HttpResponse:
    if "draft" in request.POST:
        with refusals_as_messages(request):
            return _next_step(request, event, Draft.unpack(request.POST["draft"]))
        return redirect("teams_import", event.slug)
    form = ListForm(event.words, request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            file, pasted = form.cleaned_data["file"], form.cleaned_data["pasted"]
            data = read_upload(file) if file else pasted.encode("utf-8-sig")
            draft = Draft(read_signups(data, singles=event.singles))
            if draft.listed.question or draft.listed.may_hide_players:
                return _columns(request, event, draft, ColumnsForm(draft.listed))
            return _preview(request, event, draft)
    samples = ("players",) if event.singles else SAMPLES
    return render(request, "teams/import.html", {"event": event, "form": form, "samples": samples})


@staff_page()
def sample(request: StaffRequest, event: Event, what: str) -> FileResponse:
    if what not in (*SAMPLES, "players"):
        raise Http404
    return FileResponse((settings.ASSETS / "fixtures" / f"made-up-{what}.csv").open("rb"), as_attachment=True)


def _next_step(request: StaffRequest, event: Event, draft: Draft) -> HttpResponse:
    if draft.listed.singles != event.singles:
        raise Refused("The event's format has changed. Choose the file or paste the list again.")
    step = request.POST.get("step")
    if step == "columns":
        return _columns(request, event, draft, ColumnsForm(draft.listed))
    if step == "chosen":
        form = ColumnsForm(draft.listed, request.POST)
        if form.is_valid():
            return _preview(request, event, Draft(form.chosen()))
        return _columns(request, event, draft, form)
    unsound = _take_fixes(request, event, draft, skip_all=step == "skip")
    if row := whole_number(request.POST.get("leave")):
        draft.fixes[row] = None
    elif row := whole_number(request.POST.get("back")):
        draft.fixes.pop(row, None)
        draft.put_back.append(row)
    elif step == "add" and not unsound:
        with refusals_as_messages(request):
            rows = draft.roster().rows
            question = _paid_form(request, event, sort_for(event, rows).new)
            if question is None or question.is_valid():
                return _add(
                    request, event, rows if question and question.cleaned_data["paid"] else _unpaid(rows)
                )
    return _preview(request, event, draft, unsound)


def _columns(request: StaffRequest, event: Event, draft: Draft, form: ColumnsForm) -> HttpResponse:
    context = {"event": event, "form": form, "draft": draft.packed(), "question": draft.listed.question}
    return render(request, "teams/columns.html", context)


def _fix_form(event: Event, row: RosterRow, data: object = None) -> FixForm:
    return FixForm(event.words, data, prefix=f"row{row.row}", initial=asdict(row.signup))


def _take_fixes(request: StaffRequest, event: Event, draft: Draft, *, skip_all: bool) -> dict[int, FixForm]:
    """Puts what the director typed into the draft. Returns the forms that could not be taken, by row."""
    rows, unsound = draft.roster().rows, {}
    skipped = {row.row for row, _ in sort_for(event, rows).faulty} if skip_all else set()
    for row in rows:
        if row.row in skipped or f"row{row.row}-skip" in request.POST:
            draft.fixes[row.row] = None
        elif f"row{row.row}-player_1" in request.POST:
            form = _fix_form(event, row, request.POST)
            if not form.is_valid():
                unsound[row.row] = form
            elif form.has_changed():
                draft.fixes[row.row] = form.details()
    return unsound


def _paid_form(request: StaffRequest, event: Event, new: list[RosterRow]) -> PaidForm | None:
    """The question, if any new team is marked as paid. It is only insisted on when the teams are added."""
    if not (count := sum(row.signup.paid for row in new)):
        return None
    data = request.POST if request.POST.get("step") == "add" else None
    return PaidForm(event.words, count, entry_fee(event), data, initial={"paid": request.POST.get("paid")})


def _unpaid(rows: list[RosterRow]) -> list[RosterRow]:
    return [replace(row, signup=replace(row.signup, paid=False)) for row in rows]


def _preview(
    request: StaffRequest, event: Event, draft: Draft, unsound: dict[int, FixForm] | None = None
) -> HttpResponse:
    roster, unsound = draft.roster(), unsound or {}
    result = with_players_told(event, sort_for(event, roster.rows))
    try:
        require_room(event, len(result.new))
        refusal = ""
    except Refused as refused:
        refusal = str(refused)
    as_read = {row.row: row for row in roster.rows}  # without the numbers that they would be given

    def card(row: RosterRow, words: list[str]) -> Card:
        return Card(row, words, unsound.get(row.row) or _fix_form(event, as_read[row.row]))

    opened = {whole_number(request.POST.get("edit")), *unsound}
    odd = [row for row in result.new if row.look and row.row not in opened]
    context = {
        "event": event,
        "draft": draft.packed(),
        "roster": roster,
        "result": result,
        "refusal": refusal,
        "opened": [card(row, [row.look]) for row in result.new if row.row in opened],
        "faulty": [card(row, faults) for row, faults in result.faulty[:_FIXED_AT_ONCE]],
        "odd": odd,
        "paid": None if result.faulty else _paid_form(request, event, result.new),
        "for_a_mixer": for_a_mixer(event, result),
        "new": NewTeamsTable(result.new, exclude=("player_1", "player_2") * event.singles).worded(
            event.words
        ),
        "present": PresentTable([LeftOut(row.row, row.written, str(team)) for row, team in result.present]),
        "left_out": LeftOutTable(
            sorted([*roster.left_out, *result.repeats], key=lambda left: left.row)
        ).worded(event.words),
    }
    return render(request, "teams/preview.html", context)


def _add(request: StaffRequest, event: Event, rows: list[RosterRow]) -> HttpResponse:
    result, (teams, moves) = seating_late(
        request,
        event.words("Add the teams"),
        lambda joins: import_teams(event, rows, by=request.actor, joins=joins),
    )
    if len(teams) > _NAMED:
        words = f"Added {event.words.count(len(teams))}, from {teams[0]} to {teams[-1]}."
    else:
        words = f"Added {', '.join(map(str, teams)) or event.words('no teams')}."
    already = f" Already on the list: {len(result.present):,}." if result.present else ""
    messages.success(
        request, " ".join(filter(None, [words + already, result.players, booked_words(event, teams)]))
    )
    tell(request, result.doubts[:_NAMED], messages.WARNING)
    tell_moves(request, moves)
    return redirect("teams", event.slug)
