"""The ledger, a team's own account, and the reversal of a mistake."""

from copy import copy
from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from tournament.base.text import whole_number
from tournament.models import Event, Price, Purpose
from tournament.models.money import FEES
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.money.forms import LineForm, ReversalForm
from tournament.pages.money.tables import AccountTable, LedgerTable, badges
from tournament.subjects.money.accounts import Account, accounts
from tournament.subjects.money.actions import give_refund, reverse_line, take_payment
from tournament.subjects.money.amounts import short_dollars
from tournament.subjects.money.beforehand import paid_beforehand, reverse_paid_beforehand
from tournament.subjects.money.books import Books
from tournament.subjects.money.line_words import line_words
from tournament.subjects.money.own_lines import reverse_own_line
from tournament.subjects.money.prices import give_price

PER_PAGE = 100


@staff_page()
def ledger(request: StaffRequest, event: Event) -> HttpResponse:
    form = ReversalForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            expected = whole_number(request.POST.get("expected")) or 0
            reverse_paid_beforehand(event, by=request.actor, expected_cents=expected, **form.cleaned_data)
            messages.success(request, event.words("Reversed. Those teams owe their entry fee again."))
            return redirect("money_ledger", event.slug)
    form["reason"].help_text = "Such as: that was last month's list."
    booked = [line.cents for line in paid_beforehand(event)]
    lines = event.ledger.select_related("team").order_by("-id")
    table = LedgerTable(lines, event, empty_text="Nothing is in the ledger yet. Take payments at the door.")
    table.show_page(request.GET.get("page"), per_page=PER_PAGE)
    context = {"event": event, "tab": "ledger", "table": table, "in_hand": Books(event).in_hand}
    context |= {"form": form, "booked": len(booked), "booked_sum": sum(booked)}
    return render(request, "money/ledger.html", context)


@staff_page()
def account(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    found = accounts(event, number=number)
    if not found:
        raise Http404
    (account,) = found
    team = account.team
    if "price" in request.POST:
        with refusals_as_messages(request):
            give_price(team, request.POST["price"], by=request.actor)
            messages.success(request, f"{team} has the {request.POST['price']} price.")
        return redirect("money_account", event.slug, number)
    refunding = "refund" in request.POST
    posted = request.POST or None
    pay = LineForm(None if refunding else posted, account, refund=False)
    refund = LineForm(posted if refunding else None, account, refund=True)
    form, act = (refund, give_refund) if refunding else (pay, take_payment)
    if form.is_valid():
        with refusals_on(form):
            expected = whole_number(request.POST.get("expected")) or 0
            line = act(team, by=request.actor, expected_lines=expected, **form.cleaned_data)
            messages.success(request, f"{line_words(line)}.")
            return redirect("money_account", event.slug, number)
    context = {
        "event": event,
        "account": account,
        "other": _at_the_other_price(account) if account.price else None,
        "badges": badges(account),
        "table": AccountTable(account).worded(event.words),
        "lines": LedgerTable(team.ledger.all(), event, exclude=("team",)) if account.lines else None,
        "pay": pay if pay.is_bound or any(map(account.unpaid, FEES)) else None,
        "refund": refund if refund.is_bound or any(map(account.paid, FEES)) else None,
    }
    return render(request, "money/account.html", context)


def _at_the_other_price(account: Account) -> dict[str, object]:
    team = copy(account.team)
    team.price = Price.DOOR if account.price == Price.EARLY else Price.EARLY
    then = replace(account, team=team)
    owed, over = then.owed(Purpose.ENTRY), then.paid(Purpose.ENTRY) - then.fee
    follows = (
        f"be owed a refund of {short_dollars(over)}"
        if over > 0
        else f"owe {short_dollars(owed) if owed else 'nothing'}"
    )
    return {"price": team.price, "fee": then.fee, "follows": follows}


@staff_page()
def reverse_mistake(
    request: StaffRequest, event: Event, serial: int, number: int | None = None
) -> HttpResponse:
    """A line of the team with this number, or else a donation or an expense."""
    lines = event.ledger.filter(team=None) if number is None else event.ledger.filter(team__number=number)
    mistake = get_object_or_404(lines, serial=serial)
    if number is None:
        undo, back = reverse_own_line, reverse("money", args=[event.slug])
    else:
        undo, back = reverse_line, reverse("money_account", args=[event.slug, number])
    form = ReversalForm(request.POST or None)
    if number is None:
        form.fields["reason"].help_text = "Such as: the wrong sum."
    form.reword(event.words)
    if form.is_valid():
        with refusals_on(form):
            undo(mistake, by=request.actor, **form.cleaned_data)
            messages.success(request, "Reversed. Both lines stay in the ledger, and cancel each other.")
            return redirect(back)
    context = {"event": event, "form": form, "mistake": mistake, "words": line_words(mistake), "back": back}
    return render(request, "money/reverse.html", context)
