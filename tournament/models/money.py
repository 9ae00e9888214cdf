"""The fees and prizes of an event, and its ledger. Every sum is in whole cents."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scoring.standings.prizes import Portion
from tournament.models.events import Event
from tournament.models.teams import Team


class MoneyPlan(models.Model):
    class Per(models.TextChoices):
        PLAYER = "player", "Each player"
        TEAM = "team", "Each team"

    event = models.OneToOneField(Event, models.PROTECT, related_name="money_plan")
    entry_fee = models.PositiveIntegerField(default=0)
    fee_per = models.CharField(max_length=10, choices=Per, default=Per.PLAYER)
    boston_fee = models.PositiveIntegerField(default=0)  # for each team; 0: there is no Boston pot
    sets_to_pot = models.BooleanField(default=True)
    house_cents = models.PositiveIntegerField(default=0)
    house_share = models.PositiveIntegerField(default=0)
    prizes = models.JSONField(default=list)  # [[cents, share], …], first place first

    @classmethod
    def of(cls, event: Event) -> "MoneyPlan":
        """The event's fees and prizes: a plan with nothing in it if it has set none."""
        plan = cls.objects.filter(event=event).first() or cls()
        plan.event = event
        return plan

    @property
    def team_fee(self) -> int:
        """What one entrant pays: a team, or a single player."""
        is_for_two = self.entry_fee and self.fee_per == self.Per.PLAYER and not self.event.singles
        return self.entry_fee * (2 if is_for_two else 1)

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
    ADDED = "added", "Added money"  # a sponsor's or the club's own: it has no team and no method
    PRIZE = "prize", "Prize for a place"
    BOSTON_OUT = "boston_out", "From the Boston pot"


FEES = (Purpose.ENTRY, Purpose.BOSTON, Purpose.SETS)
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
    serial = models.PositiveIntegerField()  # among the team's lines, from 1
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    purpose = models.CharField(max_length=10, choices=Purpose)
    method = models.CharField(max_length=10, choices=Method)
    cents = models.IntegerField()
    player = models.PositiveSmallIntegerField(default=0)  # 1 or 2 for that player's part; 0 for the team
    payer = models.CharField(max_length=300, blank=True)  # that player's name, should the player be replaced
    note = models.TextField(blank=True)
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
        if self.purpose in PAYOUTS:
            return "Payout"
        return "Payment" if self.cents > 0 else "Refund"

    @property
    def money(self) -> int:
        """What it does to the cash on hand."""
        return 0 if self.method == Method.WAIVED else self.cents
