"""What each team has paid and still owes, worked out from the ledger."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scoring import Entry, score_sheet
from tournament.base.errors import Refused
from tournament.models import (
    SIDES_OF_A_MATCH,
    Event,
    LedgerLine,
    Match,
    Method,
    MoneyPlan,
    Price,
    Purpose,
    Team,
)
from tournament.models.money import FEES

PAID, WAIVED, OWING = "paid", "waived", "owing"


class Offer(NamedTuple):
    """A payment that takes one click at the door."""

    label: str
    purpose: str
    cents: int
    player: int = 0


class Tally(NamedTuple):
    """How the entry fees stand. Each team that is playing counts once, as paid, waived or owing."""

    paid: int
    waived: int
    owing: int
    left: int

    @classmethod
    def of(cls, standing: Iterable[tuple[Team, str]]) -> "Tally":
        counts = Counter(stands if team.is_playing else "left" for team, stands in standing)
        return cls(*(counts[key] for key in cls._fields))

    @property
    def teams(self) -> int:
        return self.paid + self.waived + self.owing

    def __str__(self) -> str:
        waived = f", {self.waived} waived" if self.waived else ""
        left = f" (not counting {self.left} that left)" if self.left else ""
        return f"{self.paid} of {self.teams} paid{waived}, {self.owing} owing{left}"


@dataclass
class Account:
    team: Team
    plan: MoneyPlan
    lines: list[LedgerLine]
    sets: int = 0
    set_fee: int = 0

    @cached_property
    def in_force(self) -> list[LedgerLine]:
        return in_force(self.lines)

    @cached_property
    def price(self) -> str:
        """Early or door; empty if the event has one price. Its first payment fixes it, until all is handed back."""
        plan = self.plan
        if not plan.early_fee:
            return ""
        if self.team.price:
            return self.team.price
        settled = self.paid(Purpose.ENTRY) + self.waived(Purpose.ENTRY)
        if not settled:
            return Price.EARLY if self.team.paid else plan.price_at()
        latest = [line for line in self.in_force if line.purpose == Purpose.ENTRY and line.cents > 0][-1]
        # What was paid while there was one price buys the early one, unless it covers the door price.
        return latest.price or (Price.DOOR if settled >= plan.team_fee else Price.EARLY)

    @property
    def fee(self) -> int:
        """Its own entry fee."""
        return self.plan.fee_at(self.price)

    def charged(self, purpose: str) -> int:
        if purpose == Purpose.SETS:
            return self.sets * self.set_fee
        return self.fee if purpose == Purpose.ENTRY else self.plan.boston_fee

    def paid(self, purpose: str) -> int:
        """What it has paid toward this, after refunds."""
        return sum(line.money for line in self.in_force if line.purpose == purpose)

    def waived(self, purpose: str) -> int:
        return sum(
            line.cents for line in self.in_force if (line.purpose, line.method) == (purpose, Method.WAIVED)
        )

    def unpaid(self, purpose: str) -> int:
        return max(0, self.charged(purpose) - self.paid(purpose) - self.waived(purpose))

    def owed(self, purpose: str) -> int:
        """What it still owes.

        Nobody has to buy into the Boston pot, and a team that has left is not asked for its entry fee.
        """
        if purpose == Purpose.BOSTON or (purpose == Purpose.ENTRY and not self.team.is_playing):
            return 0
        return self.unpaid(purpose)

    @property
    def owes(self) -> int:
        return sum(map(self.owed, FEES))

    def too_much(self, purpose: str) -> int:
        """What it is owed back, after a fee was lowered or a sheet with a set was corrected.

        A removed team gets no refund, so it is owed nothing.
        """
        is_removed = self.team.status == Team.Status.REMOVED
        return 0 if is_removed else max(0, self.paid(purpose) - self.charged(purpose))

    @property
    def overpaid(self) -> int:
        return sum(map(self.too_much, FEES))

    @property
    def has_paid(self) -> bool:
        """Whether its entry fee is settled, by money or a waiver. With no fee set, the sign-up list's word stands."""
        if self.plan.team_fee:
            return not self.unpaid(Purpose.ENTRY)
        return self.team.paid or self.paid(Purpose.ENTRY) > 0

    @property
    def stands(self) -> str:
        """PAID only if the whole entry fee came in as money, and WAIVED if it took a waiver to settle it."""
        if not self.has_paid:
            return OWING
        return PAID if self.paid(Purpose.ENTRY) >= self.fee else WAIVED

    def last_line(self, purpose: str) -> int:
        """The serial of its latest line for this, or 0."""
        return max((line.serial for line in self.lines if line.purpose == purpose), default=0)

    def player_name(self, player: int) -> str:
        return self.team.player_names[player - 1] or f"Player {player}"

    def offers(self, *, has_played: bool) -> list[Offer]:
        """The payments to offer it at the door. A team that has seen its own Bostons is not offered the pot."""
        offers = self._entry_offers()
        if self.team.is_playing and self.plan.boston_fee and not self.paid(Purpose.BOSTON) and not has_played:
            offers.append(Offer("Boston pot", Purpose.BOSTON, self.plan.boston_fee))
        if sets := self.owed(Purpose.SETS):
            offers.append(Offer("Sets", Purpose.SETS, sets))
        return offers

    def _entry_offers(self) -> list[Offer]:
        owed = self.owed(Purpose.ENTRY)
        if not owed:
            return []
        if self.plan.event.singles:
            return [Offer("Entry" if owed == self.fee else "The rest", Purpose.ENTRY, owed)]
        if owed == self.fee:
            halves = [Offer(self.player_name(n), Purpose.ENTRY, owed // 2, n) for n in (1, 2) if owed // 2]
            return [Offer("Team", Purpose.ENTRY, owed), *halves]
        waiting = {1, 2} - {line.player for line in self.in_force if line.purpose == Purpose.ENTRY}
        player = waiting.pop() if len(waiting) == 1 else 0
        return [Offer(self.player_name(player) if player else "The rest", Purpose.ENTRY, owed, player)]


def in_force(lines: list[LedgerLine]) -> list[LedgerLine]:
    """These lines, without the mistakes and the lines that reversed them."""
    undone = {line.reverses_id for line in lines}
    return [line for line in lines if not line.reverses_id and line.pk not in undone]


def plan_of(event: Event) -> MoneyPlan:
    return MoneyPlan.of(event)


def accounts(event: Event, plan: MoneyPlan | None = None, *, number: int | None = None) -> list[Account]:
    """Every team's, or just that of the team with this number."""
    teams = (event.teams.all() if number is None else event.teams.filter(number=number)).with_players()
    plan = plan or plan_of(event)
    lines = _lines_by_team(LedgerLine.objects.filter(team__in=teams))
    fee = event.rules.set_fee
    sets = _sets(event, number) if fee else Counter()
    return [Account(team, plan, lines[team.pk], sets[team.pk], fee) for team in teams]


def who_has_paid(event: Event, teams: Iterable[Team]) -> dict[int, str]:
    """How each team's entry fee stands, by its id. Empty when there is no fee."""
    plan = plan_of(event)
    if not plan.team_fee:
        return {}
    lines = _lines_by_team(event.ledger.all())
    return {team.pk: Account(team, plan, lines[team.pk]).stands for team in teams}


def tally(found: Iterable[Account]) -> Tally:
    return Tally.of((account.team, account.stands) for account in found)


def own_lines(event: Event) -> list[LedgerLine]:
    """The event's donations and expenses, and their reversals."""
    return list(event.ledger.filter(team=None))


def account_of(team: Team) -> Account | None:
    """The team's account as it is now, or None if the team has just been deleted."""
    number = Team.objects.filter(pk=team.pk).values_list("number", flat=True).first()
    return None if number is None else accounts(team.event, number=number)[0]


def fresh_account(team: Team) -> Account:
    """The team's account as it is now, or a refusal if the team is gone."""
    account = account_of(team)
    if account is None:
        raise Refused(f"{team} is no longer in this event.")
    return account


def teams_that_played(event: Event) -> set[int]:
    played = Match.objects.of_event(event).exclude(sheet=None).values_list(*SIDES_OF_A_MATCH)
    return {team for table in played for team in table if team}


def _lines_by_team(lines: Iterable[LedgerLine]) -> dict[int | None, list[LedgerLine]]:
    by_team = defaultdict(list)
    for line in lines:
        by_team[line.team_id].append(line)
    return by_team


def _sets(event: Event, number: int | None) -> Counter[int]:
    """From the sheets as they stand, so that a correction corrects the fee. Two single players each have their side's."""
    matches = Match.objects.of_event(event).filter(sheet__dispute="")
    if number is not None:
        matches = matches.filter(seats__team__number=number, seats__position=1)
    sets: Counter[int] = Counter()
    rules = event.rules
    for written, a, b, with_a, with_b in matches.values_list("sheet__written", *SIDES_OF_A_MATCH):
        score = score_sheet(Entry.from_data(written), rules)
        for side, count in (((a, with_a), score.sets_a), ((b, with_b), score.sets_b)):
            sets.update(dict.fromkeys(filter(None, side), count))
    return sets
