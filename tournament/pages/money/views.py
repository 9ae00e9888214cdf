"""The treasurer's pages: the summary, the fees, the prize plan and the payouts."""

from urllib.parse import parse_qsl

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.base.wording import ordinal
from tournament.models import Event, Method, MoneyPlan, Price
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.money.forms import DonationForm, ExpenseForm, FeesForm, PayoutForm, PrizesForm
from tournament.pages.money.tables import (
    AwardTable,
    HandOverTable,
    OwingTable,
    PayoutTable,
    PreviewTable,
    SumsTable,
)
from tournament.subjects.money.accounts import own_lines, plan_of
from tournament.subjects.money.actions import pay_out, set_fees, set_prizes, with_prizes
from tournament.subjects.money.amounts import dollars, portion_words
from tournament.subjects.money.awards import awarded
from tournament.subjects.money.books import Books
from tournament.subjects.money.fee_changes import fee_change
from tournament.subjects.money.line_words import line_words
from tournament.subjects.money.own_lines import record_donation, record_expense
from tournament.subjects.money.summary import EXPENSES_RULE, summary
from tournament.subjects.money.terms import entry_words
from tournament.subjects.scans.judging import in_question


@staff_page()
def money(request: StaffRequest, event: Event) -> HttpResponse:
    expense = ExpenseForm(request.POST if "expense" in request.POST else None)
    donation = DonationForm(request.POST if "donation" in request.POST else None)
    form, record = (donation, record_donation) if donation.is_bound else (expense, record_expense)
    if form.is_valid():
        with refusals_on(form):
            expected = whole_number(request.POST.get("expected")) or 0
            line = record(event, by=request.actor, expected_lines=expected, **form.cleaned_data)
            undo = reverse("money_reverse_own", args=[event.slug, line.serial])
            messages.success(request, format_html('{}. <a href="{}">A mistake?</a>', line_words(line), undo))
            return redirect("money", event.slug)
    books = Books(event)
    sums = summary(books)
    unsettled = [account for account in books.accounts if account.owes or account.overpaid]
    context = {
        "event": event,
        "tab": "summary",
        "books": books,
        "tally": books.tally,
        "headline": sums.headline,
        "rule": EXPENSES_RULE,
        "parts": [SumsTable(part) for part in sums.parts],
        "unsettled": OwingTable(unsettled, event) if unsettled else None,
        "expense": expense,
        "donation": donation,
        "expected": len(own_lines(event)),
    }
    return render(request, "money/summary.html", context)


@staff_page()
def fees(request: StaffRequest, event: Event) -> HttpResponse:
    """A fee that touches money already paid is previewed, and saved only as it was previewed."""
    plan = plan_of(event)
    form = FeesForm(request.POST or None, plan, has_bostons=event.rules.game.has_bostons)
    context = {"event": event, "tab": "fees", "form": form, "plan": plan, "set_fee": event.rules.set_fee}
    if form.is_valid():
        typed = form.cleaned_data
        change = fee_change(event, **{key: value for key, value in typed.items() if key != "boston_fee"})
        seen = (
            f"{change.before} {change.after} {change.early} {typed['early_until']} {change.to_book}"
            if change
            else ""
        )
        if not change or request.POST.get("confirmed") == seen:
            with refusals_on(form):
                marked_paid = (
                    {"yes": True, "no": False}.get(request.POST.get("marked_paid", "")) if change else None
                )
                set_fees(event, by=request.actor, marked_paid=marked_paid, **typed)
                _tell_fees(request, plan_of(event))
                return redirect("money", event.slug)
        context |= {"change": change, "seen": seen}
    return render(request, "money/fees.html", context)


def _tell_fees(request: StaffRequest, plan: MoneyPlan) -> None:
    if not plan.early_fee:
        messages.success(request, plan.event.words(f"Saved. Each team's entry is {dollars(plan.team_fee)}."))
        return
    messages.success(request, f"Saved. Entry is {', and '.join(entry_words(plan, with_ended=True))}.")
    if not plan.last_early_day:
        messages.warning(
            request,
            "The early price has no last day, and the event has no date. "
            "Until you give one of them, whoever pays is charged the door price.",
        )
    elif plan.price_at() == Price.DOOR:
        messages.warning(request, "That day is past, so whoever pays now pays the door price.")
    elif plan.early_until and plan.early_until > plan.last_early_day:
        messages.warning(request, "The early price cannot outlast the day before the event, so it ends then.")


@staff_page()
def prizes(request: StaffRequest, event: Event) -> HttpResponse:
    """While the director types, htmx asks for the preview alone, which saves nothing."""
    plan = plan_of(event)
    form = PrizesForm(request.POST or None, plan, has_set_fee=bool(event.rules.set_fee))
    previewing = bool(request.headers.get("HX-Request"))
    if form.is_valid():
        with refusals_on(form):
            if not previewing:
                set_prizes(event, by=request.actor, **form.choices())
                messages.success(request, "The prize plan is saved.")
                return redirect("money_prizes", event.slug)
            plan = with_prizes(plan, **form.choices())
    context = {"event": event, "tab": "prizes", "form": form, "unsaved": form.is_bound and form.has_changed()}
    if not form.errors:
        books = Books(event, plan)
        context |= {"books": books, "preview": _preview(books), "payouts": PayoutTable(books.payouts, event)}
        context["awards"] = AwardTable(awarded(books), event)
    return render(request, "money/preview.html" if previewing else "money/prizes.html", context)


def _preview(books: Books) -> PreviewTable:
    now, later = books.purse, books.full_purse
    places = [
        (f"{ordinal(n)} place" + (f", {portion_words(prize)}" if prize.share else ""), a, b)
        for n, (prize, a, b) in enumerate(zip(books.plan.portions, now.prizes, later.prizes, strict=True), 1)
    ]
    rest = [
        ("The club's share", now.house, later.house),
        ("Not promised: to the club", now.spare, later.spare),
        ("Odd cents: to the club", now.odd, later.odd),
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
    """A payout shows in its own row, with no note above to move the rest, which keep their ways of paying."""
    if request.method == "POST":
        with refusals_as_messages(request):
            _hand_over(request, event)
        ways = {
            key: way for key, way in request.POST.items() if key.startswith("how-") and way != Method.CASH
        }
        return redirect(reverse("money_payouts", args=[event.slug], query=ways))
    books = Books(event)
    context = {
        "event": event,
        "tab": "payouts",
        "books": books,
        "table": HandOverTable(books, event, request.GET),
        "awards": AwardTable(awarded(books), event),
        "questioned": in_question(event),
    }
    return render(request, "money/payouts.html", context)


def _hand_over(request: StaffRequest, event: Event) -> None:
    form = PayoutForm(dict(parse_qsl(request.POST.get("pay", ""))))
    team = event.teams.filter(number=form.cleaned_data.pop("team")).first() if form.is_valid() else None
    if team is None:
        raise Refused("That button is out of date, so nothing was recorded. Try again.")
    method = request.POST.get(f"how-{team.number}-{form.cleaned_data['purpose']}", "")
    pay_out(team, method=method, by=request.actor, **form.cleaned_data)
