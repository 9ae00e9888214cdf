"""The treasurer's pages: the summary, the fees, the prize plan and the payouts."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournament.base.wording import ordinal
from tournament.models import Event, Purpose
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_on
from tournament.pages.money.forms import FeesForm, PrizesForm
from tournament.pages.money.tables import OwingTable, PayoutTable, PreviewTable, SumsTable
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.money.actions import set_fees, set_prizes, with_prizes
from tournament.subjects.money.amounts import dollars, portion_words
from tournament.subjects.money.books import Books
from tournament.subjects.money.summary import summary


@staff_page()
def money(request: StaffRequest, event: Event) -> HttpResponse:
    books = Books(event)
    playing = [account for account in books.accounts if account.team.is_playing]
    unsettled = [account for account in books.accounts if account.owes or account.overpaid]
    context = {
        "event": event,
        "tab": "summary",
        "books": books,
        "teams": len(playing),
        "paid": sum(account.has_paid for account in playing),
        "for_prizes": books.purse.pot - books.purse.house,
        "boston_pot": books.paid(Purpose.BOSTON),
        "parts": [SumsTable(part) for part in summary(books)],
        "unsettled": OwingTable(unsettled, event) if unsettled else None,
    }
    return render(request, "money/summary.html", context)


@staff_page()
def fees(request: StaffRequest, event: Event) -> HttpResponse:
    form = FeesForm(request.POST or None, plan_of(event), has_bostons=event.rules.game.has_bostons)
    if form.is_valid():
        with refusals_on(form):
            set_fees(event, by=request.actor, **form.cleaned_data)
            messages.success(request, f"Saved. Each team's entry is {dollars(plan_of(event).team_fee)}.")
            return redirect("money", event.slug)
    context = {"event": event, "tab": "fees", "form": form, "set_fee": event.rules.set_fee}
    return render(request, "money/fees.html", context)


@staff_page()
def prizes(request: StaffRequest, event: Event) -> HttpResponse:
    """While the director types, htmx asks for the preview alone, which saves nothing."""
    plan = plan_of(event)
    form = PrizesForm(request.POST or None, plan, has_set_fee=bool(event.rules.set_fee))
    previewing = bool(request.headers.get("HX-Request"))
    if form.is_valid():
        if not previewing:
            with refusals_on(form):
                set_prizes(event, by=request.actor, **form.choices())
                messages.success(request, "The prize plan is saved.")
                return redirect("money_prizes", event.slug)
        plan = with_prizes(plan, **form.choices())
    context = {"event": event, "tab": "prizes", "form": form, "unsaved": form.is_bound and form.has_changed()}
    if not form.errors:
        books = Books(event, plan)
        context |= {"books": books, "preview": _preview(books), "payouts": PayoutTable(books.payouts, event)}
    return render(request, "money/preview.html" if previewing else "money/prizes.html", context)


def _preview(books: Books) -> PreviewTable:
    now, later = books.purse, books.full_purse
    places = [
        (f"{ordinal(n)} place" + (f", {portion_words(prize)}" if prize.share else ""), a, b)
        for n, (prize, a, b) in enumerate(zip(books.plan.portions, now.prizes, later.prizes, strict=True), 1)
    ]
    rest = [
        ("The house's share", now.house, later.house),
        ("Not promised: to the house", now.spare, later.spare),
        ("Odd cents: to the house", now.odd, later.odd),
        ("Promised beyond the pot", -now.short, -later.short),
    ]
    rows = [*places, *(row for row in rest if row[1] or row[2]), ("The pot", now.pot, later.pot)]
    return PreviewTable(
        [{"what": what, "now": dollars(a), "later": dollars(b)} for what, a, b in rows],
        orderable=False,
        exclude=("later",) if now == later else (),
        attrs={"class": "totalled"},
    )


@staff_page()
def payouts(request: StaffRequest, event: Event) -> HttpResponse:
    books = Books(event)
    context = {"event": event, "tab": "payouts", "books": books, "table": PayoutTable(books.payouts, event)}
    return render(request, "money/payouts.html", context)
