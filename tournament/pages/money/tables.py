"""The tables of the money pages."""

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from tournament.models import Event, LedgerLine, Method, Purpose, Team
from tournament.pages.common.markup import team as team_html
from tournament.pages.common.markup import when
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.money.accounts import Account
from tournament.subjects.money.amounts import dollars, short_dollars
from tournament.subjects.money.books import Payout
from tournament.subjects.money.summary import Part


def account_link(event: Event, team: Team) -> SafeString:
    url = reverse("money_account", args=[event.slug, team.number])
    return format_html('<a href="{}">{}</a>', url, team_html(team))


def badges(account: Account) -> SafeString:
    """Where an account stands, at a glance."""
    marks = []
    if account.owes:
        marks.append(("warning", f"Owes {short_dollars(account.owes)}"))
    elif account.waived(Purpose.ENTRY):
        marks.append(("good", "Fee waived"))
    elif account.has_paid:
        marks.append(("good", "Paid beforehand" if account.beforehand else "Paid"))
    if account.overpaid:
        marks.append(("warning", f"{short_dollars(account.overpaid)} too much"))
    if account.paid(Purpose.BOSTON):
        marks.append(("good", "In the Boston pot"))
    if not account.team.is_playing:
        marks.append(("bad", account.team.get_status_display()))
    return format_html_join(" ", '<span class="badge {}">{}</span>', marks)


class Plain(Table):
    def __init__(self, data: object, event: Event, **options: object) -> None:
        super().__init__(data, orderable=False, **options)
        self.event = event


class SumsTable(Table):
    what = tables.Column("Item")
    sum = figure_column("Sum")

    def __init__(self, part: Part) -> None:
        lines = [*part.lines, (part.total_label, part.total)]
        super().__init__([{"what": what, "sum": dollars(cents)} for what, cents in lines], orderable=False)
        self.caption, self.attrs["class"] = part.heading, "totalled"


class PreviewTable(Table):
    caption = "Who gets what"
    what = tables.Column("Who")
    now = figure_column("Paid so far")
    later = figure_column("Once all pay")


class OwingTable(Plain):
    caption = "Accounts to settle"
    team = tables.Column()
    stands = tables.Column("Account")

    def render_team(self, record: Account) -> SafeString:
        return format_html(
            "{}<small>{}</small>", account_link(self.event, record.team), record.team.players_under
        )

    def render_stands(self, record: Account) -> SafeString:
        return badges(record)


class AccountTable(Table):
    caption = "What the team was charged and has paid"
    what = tables.Column("For")
    charged = figure_column("Price")
    paid = figure_column()
    owed = figure_column()

    def __init__(self, account: Account) -> None:
        sets = f" ({account.sets} at {short_dollars(account.set_fee)})"
        rows = [
            {
                "what": purpose.label + (sets if purpose == Purpose.SETS else ""),
                "charged": dollars(account.charged(purpose)),
                "paid": dollars(account.paid(purpose)),
                "owed": dollars(account.owed(purpose)),
            }
            for purpose in Purpose
            if account.charged(purpose) or account.paid(purpose)
        ]
        super().__init__(rows, orderable=False, empty_text="This team has nothing to pay.")


class PayoutTable(Plain):
    caption = "Payouts"
    what = tables.Column("For")
    team = tables.Column()
    sum = figure_column()

    def render_what(self, record: Payout) -> SafeString:
        return format_html("{}<small>{}</small>", record.what, record.why)

    def render_team(self, record: Payout) -> SafeString:
        owes = f"still owes {dollars(record.owes)}" if record.owes else ""
        under = " · ".join(filter(None, [record.team.players_under, owes]))
        return format_html("{}<small>{}</small>", account_link(self.event, record.team), under)

    def render_sum(self, record: Payout) -> SafeString:
        return format_html("<b>{}</b>", dollars(record.cents))


class LedgerTable(Plain):
    caption = "The ledger"
    at = tables.Column("When")
    team = tables.Column()
    what = tables.Column()
    sum = figure_column()
    reversal = tables.Column("Mistake")

    def __init__(self, data: object, event: Event, **options: object) -> None:
        super().__init__(data, event, **options)
        reversals = LedgerLine.objects.filter(team__event=event, reverses__isnull=False)
        self.undone = set(reversals.values_list("reverses_id", flat=True))

    def row_class(self, record: LedgerLine) -> str:
        return "gone" if record.reverses_id or record.pk in self.undone else ""

    def render_at(self, record: LedgerLine) -> SafeString:
        return format_html("{}<small>{}</small>", when(record.at), record.by)

    def render_team(self, record: LedgerLine) -> SafeString:
        return account_link(self.event, record.team)

    def render_what(self, record: LedgerLine) -> SafeString:
        details = " · ".join(filter(None, [record.get_method_display(), record.payer, record.note]))
        return format_html("{}: {}<small>{}</small>", record.kind, record.get_purpose_display(), details)

    def render_sum(self, record: LedgerLine) -> str:
        return f"({dollars(record.cents)})" if record.method == Method.WAIVED else dollars(record.cents)

    def render_reversal(self, record: LedgerLine) -> str:
        if record.pk in self.undone:
            return "Reversed"
        if record.reverses_id:
            return ""
        url = reverse("money_reverse", args=[self.event.slug, record.team.number, record.serial])
        return format_html('<a class="button small" href="{}">Reverse…</a>', url)
