"""The fees and prizes of an event, and its ledger. Every sum is in whole cents."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scoring.standings.prizes import Portion
from tournament.base.wording import ordinal
from tournament.models.events import Event
from tournament.models.teams import Price, Team

# The server knows no hall's time zone. A day is over once it is over in every state: at midnight in Hawaii.
_DAY_LAGS_UTC = timedelta(hours=10)
MOST_BOSTONS, DOOR_PRIZE = "bostons", "door"


class Award(NamedTuple):
    """A prize that is not money."""

    won_by: str  # a place, such as "1"; MOST_BOSTONS; or DOOR_PRIZE
    what: str

    @property
    def place(self) -> int | None:
        return int(self.won_by) if self.won_by.isdigit() else None

    @property
    def title(self) -> str:
        if self.place:
            return f"{ordinal(self.place)} place"
        return "Most Bostons" if self.won_by == MOST_BOSTONS else "Door prize"


class MoneyPlan(models.Model):
    class Per(models.TextChoices):
        PLAYER = "player", "Each player"
        TEAM = "team", "Each team"

    event = models.OneToOneField(Event, models.PROTECT, related_name="money_plan")
    entry_fee = models.PositiveIntegerField(default=0)  # the door price, if there is an early one
    early_fee = models.PositiveIntegerField(default=0)  # 0: there is one price
    early_until = models.DateField(null=True, blank=True)  # empty: the day before the event
    fee_per = models.CharField(max_length=10, choices=Per, default=Per.PLAYER)
    boston_fee = models.PositiveIntegerField(default=0)  # for each team; 0: there is no Boston pot
    sets_to_pot = models.BooleanField(default=True)
    house_cents = models.PositiveIntegerField(default=0)
    house_share = models.PositiveIntegerField(default=0)
    prizes = models.JSONField(default=list)  # [[cents, share], …], first place first
    other_prizes = models.JSONField(default=list)  # [[won_by, what], …], as `Award`s

    @classmethod
    def of(cls, event: Event) -> "MoneyPlan":
        """The event's fees and prizes: a plan with nothing in it if it has set none."""
        plan = cls.objects.filter(event=event).first() or cls()
        plan.event = event
        return plan

    @property
    def team_fee(self) -> int:
        """What one entrant pays at the door: a team, or a single player."""
        return self.fee_at(Price.DOOR)

    def fee_at(self, price: str) -> int:
        fee = self.early_fee if self.early_fee and price == Price.EARLY else self.entry_fee
        is_for_two = fee and self.fee_per == self.Per.PLAYER and not self.event.singles
        return fee * (2 if is_for_two else 1)

    @property
    def last_early_day(self) -> date | None:
        """Never later than the day before the event, even if the event is brought forward."""
        eve = self.event.date and self.event.date - timedelta(days=1)
        return min(filter(None, [self.early_until, eve]), default=None)

    def price_at(self, moment: datetime | None = None) -> str:
        """The price for a team that first pays then, or now. Empty if there is only one."""
        if not self.early_fee:
            return ""
        day, last = ((moment or timezone.now()).astimezone(UTC) - _DAY_LAGS_UTC).date(), self.last_early_day
        return Price.EARLY if last and day <= last else Price.DOOR

    @property
    def awards(self) -> list[Award]:
        """A setup may bring a prize for Bostons to a game that has none."""
        awards = (Award(*award) for award in self.other_prizes)
        return [each for each in awards if each.won_by != MOST_BOSTONS or self.event.rules.game.has_bostons]

    @property
    def house(self) -> Portion:
        return Portion(self.house_cents, self.house_share)

    @property
    def portions(self) -> list[Portion]:
        return [Portion(*prize) for prize in self.prizes]


class Purpose(models.TextChoices):
    ENTRY = "entry", "Entry fee"
    BOSTON = "boston", "Boston pot"
    SETS = "sets", "Fees for sets"
    ADDED = "added", "Added money"  # a donation to the pot
    DONATION = "donation", "Donation to the club"
    EXPENSE = "expense", "Expense"
    PRIZE = "prize", "Prize for a place"
    BOSTON_OUT = "boston_out", "From the Boston pot"


FEES = (Purpose.ENTRY, Purpose.BOSTON, Purpose.SETS)
DONATIONS = (Purpose.DONATION, Purpose.ADDED)  # these and expenses have no team
PAYOUTS = (Purpose.PRIZE, Purpose.BOSTON_OUT)


class Method(models.TextChoices):
    CASH = "cash", "Cash"
    APP = "app", "App"
    CHECK = "cheque", "Check"  # stored as release 1.0.0 spelled it
    BEFOREHAND = "beforehand", "Paid beforehand"
    WAIVED = "waived", "Waived"  # settles a fee, and is no money


class LedgerLine(models.Model):
    """Never changed or deleted. Money going out is below zero, and a mistake is canceled by a line that reverses it."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="ledger")
    team = models.ForeignKey(Team, models.PROTECT, related_name="ledger", db_index=False, null=True)
    serial = models.PositiveIntegerField()  # from 1, among the team's lines or those with no team
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    purpose = models.CharField(max_length=10, choices=Purpose)
    method = models.CharField(max_length=10, choices=Method)
    cents = models.IntegerField()
    player = models.PositiveSmallIntegerField(default=0)  # 1 or 2 for that player's part; 0 for the team
    payer = models.CharField(max_length=300, blank=True)  # that player's name, or the donor's
    note = models.TextField(blank=True)  # of an expense: what it was for
    price = models.CharField(
        max_length=10, choices=Price, blank=True
    )  # of an entry fee, where there were two
    reverses = models.OneToOneField("self", models.PROTECT, related_name="+", null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["team", "serial"], name="one_ledger_line_a_serial"),
            models.CheckConstraint(condition=~Q(cents=0), name="a_ledger_line_has_a_sum"),
        ]

    @property
    def kind(self) -> str:
        if self.reverses_id:
            return "Reversal"
        if self.method == Method.WAIVED:
            return "Waiver"
        if self.purpose == Purpose.ADDED:
            return "Addition" if self.cents > 0 else "Reduction"
        if self.purpose in (Purpose.DONATION, Purpose.EXPENSE):
            return self.purpose.capitalize()
        if self.purpose in PAYOUTS:
            return "Payout"
        return "Payment" if self.cents > 0 else "Refund"

    @property
    def money(self) -> int:
        """What it does to the cash on hand."""
        return 0 if self.method == Method.WAIVED else self.cents
