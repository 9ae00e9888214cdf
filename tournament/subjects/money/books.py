"""The whole event's money at one moment: the pot, who is paid what, and what the club keeps."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from scoring.standings.bostons import count_bostons
from scoring.standings.prizes import (
    BostonPot,
    Purse,
    Split,
    Stake,
    divide_pot,
    halve_prizes,
    share_boston_pot,
    split_prizes,
)
from scoring.text.cells import counted
from tournament.base.wording import ordinal
from tournament.models import Event, LedgerLine, Method, MoneyPlan, Purpose, Team
from tournament.models.money import FEES, PAYOUTS
from tournament.subjects.money.accounts import Tally, accounts, in_force, own_lines, plan_of, tally
from tournament.subjects.money.amounts import dollars
from tournament.subjects.standings.public import FinalPlace, final_places, is_finished, shown_standings


@dataclass(frozen=True)
class Payout:
    team: Team
    what: str
    why: str  # such as "shared by 2 teams"
    cents: int
    owes: int  # shown beside the prize, never taken off it
    purpose: str
    handed: int  # so far, by the ledger

    @property
    def to_hand(self) -> int:
        return max(0, self.cents - self.handed)


class Books:
    """Given a `plan`, shows what that would do in place of the event's own."""

    def __init__(self, event: Event, plan: MoneyPlan | None = None) -> None:
        self.event = event
        self.plan = plan or plan_of(event)
        self.accounts = accounts(event, self.plan)
        self.own_lines = in_force(own_lines(event))  # donations and expenses

    def own(self, purpose: str) -> int:
        return sum(line.cents for line in self.own_lines if line.purpose == purpose)

    @property
    def added(self) -> int:
        return self.own(Purpose.ADDED)

    def paid(self, purpose: str) -> int:
        return sum(account.paid(purpose) for account in self.accounts)

    def earned(self, purpose: str) -> int:
        """The fees that are in, without what was paid too much, which is neither the pot's nor the club's."""
        return sum(account.paid(purpose) - account.too_much(purpose) for account in self.accounts)

    @property
    def overpaid(self) -> int:
        return sum(account.overpaid for account in self.accounts)

    def owed(self, purpose: str) -> int:
        return sum(account.owed(purpose) for account in self.accounts)

    @property
    def in_hand(self) -> int:
        """The total of the ledger."""
        return sum(line.money for line in self._lines)

    @property
    def in_cash_box(self) -> int:
        """Besides any change that it started with."""
        return self.held_as(Method.CASH)

    @property
    def cash_box_words(self) -> str:
        if (cents := self.in_cash_box) < 0:
            return f"More cash went out than came in: the box is {dollars(-cents)} short of the change that it started with."
        return f"The cash box should hold {dollars(cents)}, plus any change that it started with."

    def held_as(self, method: str) -> int:
        return sum(line.money for line in self._lines if line.method == method)

    @cached_property
    def _lines(self) -> list[LedgerLine]:
        return [*self.own_lines, *(line for account in self.accounts for line in account.lines)]

    @property
    def paid_out(self) -> int:
        return -sum(map(self.paid, PAYOUTS))

    @property
    def tally(self) -> Tally:
        return tally(self.accounts)

    @cached_property
    def still_owed(self) -> int:
        return sum(map(self.owed, FEES))

    @cached_property
    def purse(self) -> Purse:
        """The pot, divided, from the money that is really in."""
        return self._purse(self.earned(Purpose.ENTRY), self.earned(Purpose.SETS))

    @cached_property
    def full_purse(self) -> Purse:
        """The pot, divided, as it will be once everybody has paid."""
        return self._purse(*(self.earned(each) + self.owed(each) for each in (Purpose.ENTRY, Purpose.SETS)))

    def _purse(self, entry: int, sets: int) -> Purse:
        fees = entry + (sets if self.plan.sets_to_pot else 0)
        return divide_pot(fees, self.plan.house, self.plan.portions, added=self.added)

    @cached_property
    def finished(self) -> bool:
        return is_finished(self.event)

    @cached_property
    def placed(self) -> list[FinalPlace]:
        return final_places(self.event)

    @cached_property
    def places(self) -> dict[int, int]:
        return {each.number: row.place for row in self.placed for each in row.team.entrants}

    @cached_property
    def split(self) -> Split | None:
        if not self.finished:
            return None
        split = split_prizes(self.purse.prizes, {row.team.number: row.place for row in self.placed})
        pairs = (row.team.pair for row in self.placed if row.team.pair)
        return halve_prizes(split, {first.number: second.number for first, second in pairs})

    @cached_property
    def stakes(self) -> list[Stake] | None:
        """The stakes in the Boston pot; None until every level that counts toward it is posted."""
        rules = self.event.rules
        levels = list(self.event.reached_levels())
        if rules.boston_pot == "first_set":
            levels = levels[:1]
        if not all(level.is_posted and not level.stale for level in levels):
            return None
        rows = [] if rules.training else [row for level in levels for row in shown_standings(level) or []]
        bostons = {team.id: count for team, count in count_bostons(rows).items()}
        return [
            Stake(team.number, cents, bostons.get(team.pk, 0), "" if team.is_playing else team.status)
            for team, cents in ((account.team, account.paid(Purpose.BOSTON)) for account in self.accounts)
            if cents
        ]

    @cached_property
    def boston_pot(self) -> BostonPot | None:
        return None if self.stakes is None else share_boston_pot(self.stakes)

    @cached_property
    def payouts(self) -> list[Payout]:
        """Every payout that is decided so far."""
        due: list[tuple[int, str, str, int, str]] = []
        sharing = Counter(self.places.values())
        for number, cents in self.split.won.items() if self.split else ():
            place = self.places[number]
            tie = f"shared by {self.event.words.count(sharing[place])}" if sharing[place] > 1 else ""
            due.append((number, f"{ordinal(place)} place", tie, cents, Purpose.PRIZE))
        if pot := self.boston_pot:
            bostons = {stake.team: stake.bostons for stake in self.stakes or []}
            tie = f", shared by {self.event.words.count(len(pot.won))}" if len(pot.won) > 1 else ""
            for number, cents in pot.won.items():
                why = counted(bostons[number], "Boston") + tie
                due.append((number, "Boston pot", why, cents, Purpose.BOSTON_OUT))
            due += [
                (number, "Boston pot refund", "nobody won it", cents, Purpose.BOSTON_OUT)
                for number, cents in pot.refunded.items()
            ]
        by_number = {account.team.number: account for account in self.accounts}
        return [
            Payout(each.team, what, why, cents, each.owes, purpose, -each.paid(purpose))
            for number, what, why, cents, purpose in due
            for each in [by_number[number]]
        ]

    @property
    def to_pay(self) -> int:
        return sum(payout.cents for payout in self.payouts)

    @property
    def left_to_pay(self) -> int:
        return sum(payout.to_hand for payout in self.payouts)

    def to_hand(self, purpose: str) -> int:
        """What is still to go out as prizes or from the Boston pot, whether or not it is known to whom."""
        if self.split if purpose == Purpose.PRIZE else self.boston_pot:
            return sum(payout.to_hand for payout in self.payouts if payout.purpose == purpose)
        return max(0, self._promised(purpose) + self.paid(purpose))

    def _promised(self, purpose: str) -> int:
        if purpose == Purpose.PRIZE:
            return sum(self.split.won.values() if self.split else self.purse.prizes)
        pot = self.boston_pot
        return sum([*pot.won.values(), *pot.refunded.values()]) if pot else self.paid(Purpose.BOSTON)

    @property
    def handed_too_much(self) -> int:
        """What winners were handed beyond what they are now due."""
        return self.paid_out + sum(self.to_hand(each) - self._promised(each) for each in PAYOUTS)

    @property
    def waiting(self) -> list[str]:
        """What is not decided yet, in words."""
        notes = []
        if self.plan.prizes and not self.finished:
            notes.append("The prizes for places are decided when the last level is posted.")
        if self.paid(Purpose.BOSTON) and self.boston_pot is None:
            level = "first" if self.event.rules.boston_pot == "first_set" else "last"
            notes.append(f"The Boston pot is decided when the {level} level is posted.")
        return notes

    @property
    def warnings(self) -> list[str]:
        notes = []
        if short := self.purse.short:
            covered = "" if self.full_purse.short else " It will be covered once everybody has paid."
            notes.append(
                f"The plan promises {dollars(short)} more than the pot holds after the club's share."
                + (covered or " Lower the prizes, or the club makes up the difference.")
            )
        if self.added and (spare := self.purse.spare):
            notes.append(
                f"The pot has added money, but the prize plan promises {dollars(spare)} of the pot to nobody, "
                "so the club would keep that. Raise the prizes."
            )
        prizes = self.full_purse.prizes
        for place in range(1, len(prizes)):
            if prizes[place] > prizes[place - 1]:
                notes.append(f"{ordinal(place + 1)} place gets more than {ordinal(place)}.")
        if over := self.overpaid:
            notes.append(
                self.event.words(
                    f"Teams have paid {dollars(over)} too much, which is kept out of the pot for their refunds. "
                    "The summary lists the teams."
                )
            )
        return notes + self._paid_out_too_much()

    def _paid_out_too_much(self) -> list[str]:
        """A correction, a refund or a new plan can shrink a prize that has been handed over."""
        won = {(each.team, each.purpose): each.cents for each in self.payouts} if self.paid_out else {}
        return [
            f"{account.team} was paid {dollars(handed)}, but is now due {dollars(due)}. "
            + self.event.words(
                "If [it hands|they hand] the money back, reverse the payout on [its|their] account."
            )
            for account in self.accounts
            for purpose in PAYOUTS
            if (handed := -account.paid(purpose)) > (due := won.get((account.team, purpose), 0))
        ]
