"""The tables of the money pages."""

from collections.abc import Mapping
from typing import Any

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from tournament.models import Event, LedgerLine, Method, Purpose, Team
from tournament.models.money import FEES
from tournament.pages.common.markup import team as team_html
from tournament.pages.common.markup import when
from tournament.pages.common.tables import Table, figure_column
from tournament.subjects.money.accounts import WAIVED, Account
from tournament.subjects.money.actions import WAYS_TO_PAY
from tournament.subjects.money.amounts import dollars, short_dollars
from tournament.subjects.money.awards import Awarded
from tournament.subjects.money.books import Books, Payout
from tournament.subjects.money.summary import Part


def account_link(event: Event, team: Team) -> SafeString:
    url = reverse("money_account", args=[event.slug, team.number])
    return format_html('<a href="{}">{}</a>', url, team_html(team))


def ways_to_pay(name: str, label: str, chosen: str = "") -> SafeString:
    ways = ((way.value, " selected" if way == chosen else "", way.label) for way in WAYS_TO_PAY)
    options = format_html_join("", '<option value="{}"{}>{}</option>', ways)
    return format_html('<select name="{}" aria-label="{}">{}</select>', name, label, options)


def badges(account: Account, *, with_pot: bool = True) -> SafeString:
    """Where an account stands, at a glance."""
    marks = []
    if account.owes:
        marks.append(("warning", f"Owes {short_dollars(account.owes)}"))
    elif account.stands == WAIVED:
        marks.append(("good", "Part waived" if account.paid(Purpose.ENTRY) else "Fee waived"))
    elif account.has_paid:
        marks.append(("good", "Paid" if account.paid(Purpose.ENTRY) else "Marked as paid"))
    if account.overpaid:
        marks.append(("warning", f"{short_dollars(account.overpaid)} too much"))
    if with_pot and account.paid(Purpose.BOSTON):
        marks.append(("good", "In the Boston pot"))
    if not account.team.is_playing:
        marks.append(("bad", account.team.get_status_display()))
    return format_html_join(" ", '<span class="badge {}">{}</span>', marks)


class Plain(Table):
    def __init__(self, data: object, event: Event, **options: object) -> None:
        super().__init__(data, orderable=False, **options)
        self.event = event
        self.worded(event.words)


class SumsTable(Table):
    what = tables.Column("Item", attrs={"td": {"class": "words"}})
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
    waived = figure_column()
    owed = figure_column()

    def __init__(self, account: Account) -> None:
        notes = {
            Purpose.SETS: f" ({account.sets} at {short_dollars(account.set_fee)})",
            Purpose.ENTRY: f" ({account.price} price)" if account.price else "",
        }
        rows = [
            {
                "what": purpose.label + notes.get(purpose, ""),
                "charged": dollars(account.charged(purpose)),
                "paid": dollars(account.paid(purpose)),
                "waived": dollars(account.waived(purpose)),
                "owed": dollars(account.owed(purpose)),
            }
            for purpose in FEES
            if account.charged(purpose) or account.paid(purpose)
        ]
        unused = () if any(map(account.waived, FEES)) else ("waived",)
        super().__init__(rows, orderable=False, exclude=unused, empty_text="This team has nothing to pay.")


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


class AwardTable(Plain):
    caption = "Prizes that are not money"
    prize = tables.Column(attrs={"td": {"class": "words"}})
    winner = tables.Column("Won by")

    def render_prize(self, record: Awarded) -> SafeString:
        return format_html("<b>{}</b><small>{}</small>", record.award.what, record.award.title)

    def render_winner(self, record: Awarded) -> SafeString:
        teams = format_html_join("", "<div>{}</div>", ((team_html(team),) for team in record.teams))
        return format_html("{}<small>{}</small>", teams, record.note)


class HandOverTable(PayoutTable):
    hand_over = tables.Column("Paid out?")

    def __init__(self, books: Books, event: Event, chosen: Mapping[str, Any]) -> None:
        super().__init__(books.payouts, event)
        self.chosen = chosen
        self.lines = {account.team: len(account.lines) for account in books.accounts}

    def render_hand_over(self, record: Payout) -> SafeString:
        team, how = record.team, f"how-{record.team.number}-{record.purpose}"
        if not record.to_hand:
            return format_html(
                '<div class="handing"><span class="badge good">Paid out {}</span></div>',
                short_dollars(record.handed),
            )
        return format_html(
            '<div class="handing">{}<button name="pay" value="{}">Pay out {}{}'
            '<span class="unseen"> to {}</span></button></div>',
            ways_to_pay(how, f"How {team} is paid: {record.what}", self.chosen.get(how, "")),
            f"team={team.number}&purpose={record.purpose}&cents={record.to_hand}&expected_lines={self.lines[team]}",
            short_dollars(record.to_hand),
            " more" if record.handed else "",
            str(team),
        )


class LedgerTable(Plain):
    caption = "The ledger"
    at = tables.Column("When")
    team = tables.Column()
    what = tables.Column()
    sum = figure_column()
    reversal = tables.Column("Mistake")

    def __init__(self, data: object, event: Event, **options: object) -> None:
        super().__init__(data, event, **options)
        reversals = event.ledger.filter(reverses__isnull=False)
        self.undone = set(reversals.values_list("reverses_id", flat=True))

    def row_class(self, record: LedgerLine) -> str:
        return "gone" if record.reverses_id or record.pk in self.undone else ""

    def render_at(self, record: LedgerLine) -> SafeString:
        return format_html("{}<small>{}</small>", when(record.at), record.by)

    def render_team(self, record: LedgerLine) -> str:
        return account_link(self.event, record.team) if record.team else ""

    def render_what(self, record: LedgerLine) -> SafeString:
        details = " · ".join(filter(None, [record.get_method_display(), record.payer, record.note]))
        purpose = record.get_purpose_display()
        what = purpose if purpose.startswith(record.kind) else f"{record.kind}: {purpose}"
        return format_html("{}<small>{}</small>", what, details)

    def render_sum(self, record: LedgerLine) -> str:
        return f"({dollars(record.cents)})" if record.method == Method.WAIVED else dollars(record.cents)

    def render_reversal(self, record: LedgerLine) -> str:
        if record.pk in self.undone:
            return "Reversed"
        if record.reverses_id:
            return ""
        if record.team:
            url = reverse("money_reverse", args=[self.event.slug, record.team.number, record.serial])
        else:
            url = reverse("money_reverse_own", args=[self.event.slug, record.serial])
        return format_html('<a class="button small" href="{}">Reverse…</a>', url)
