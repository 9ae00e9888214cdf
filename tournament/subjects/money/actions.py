"""Setting the fees and prizes, and adding to the ledger.

Each addition names how many of the team's lines its page showed (`expected_lines`). So a double click counts once, and a
second volunteer at the door is told instead of taking the money twice.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from scoring.standings.prizes import Portion
from tournament.base.dates import date_words
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Event, LedgerLine, Method, MoneyPlan, Purpose, Team
from tournament.models.money import FEES, Award
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.money.accounts import (
    Account,
    accounts,
    fresh_account,
    plan_of,
    teams_that_played,
)
from tournament.subjects.money.amounts import dollars, portion_words
from tournament.subjects.money.awards import checked_awards
from tournament.subjects.money.books import Books
from tournament.subjects.money.line_words import line_words, purpose_words
from tournament.subjects.money.prices import require_early_price
from tournament.subjects.teams.entry_fees import book_paid_beforehand

WAYS_TO_PAY = (Method.CASH, Method.APP, Method.CHECK)


def set_fees(
    event: Event,
    *,
    by: Actor,
    entry_fee: int,
    fee_per: str,
    boston_fee: int = 0,
    early_fee: int = 0,
    early_until: date | None = None,
    marked_paid: bool | None = None,
) -> None:
    """Sets the entry fee and the stake in the Boston pot. What was paid stays as it is.

    `marked_paid` says whether the teams that signed up as paid, while there was no fee, have paid this one.
    """
    require_early_price(entry_fee, early_fee, early_until)
    with changing(event, only_for=()):
        plan = plan_of(event)
        if boston_fee and not event.rules.game.has_bostons:
            raise Refused(f"{event.rules.game.title} has no Bostons, so it can have no Boston pot.")
        bought_in = sum(1 for account in accounts(event, plan) if account.paid(Purpose.BOSTON))
        if bought_in and boston_fee != plan.boston_fee:
            raise Refused(
                f"The Boston pot already holds {dollars(plan.boston_fee)} from {event.words.count(bought_in)}. "
                "Refund or reverse that before changing its price."
            )
        plan.entry_fee, plan.fee_per, plan.boston_fee = entry_fee, fee_per, boston_fee
        plan.early_fee, plan.early_until = early_fee, early_until
        plan.save()
        pot = f", and the Boston pot to {dollars(boston_fee)} a team" if boston_fee else ""
        until = f" through {date_words(early_until, weekday=False)}" if early_until else ""
        early = f" ({dollars(early_fee)} early{until})" if early_fee else ""
        log(event, by, event.words(f"Set the entry fee to {dollars(entry_fee)} a {fee_per}{early}{pot}."))
        if plan.team_fee:
            _settle_marks(event, marked_paid, by)


def _settle_marks(event: Event, have_paid: bool | None, by: Actor) -> None:
    marked = [account for account in accounts(event) if account.team.paid]
    if not marked:
        return
    teams = event.words.count(len(marked))
    if have_paid is None:
        raise Refused(f"The sign-up list has {teams} as paid. Say whether they paid this fee.")
    sums = {each.team: cents for each in marked if have_paid and (cents := each.unpaid(Purpose.ENTRY))}
    book_paid_beforehand(event, sums, by=by)
    event.teams.update(paid=False)
    log(event, by, f"Booked {dollars(sum(sums.values()))} for the {teams} that signed up as paid.")


def with_prizes(
    plan: MoneyPlan,
    *,
    house: Portion,
    prizes: Sequence[Portion],
    awards: Sequence[Award] = (),
    sets_to_pot: bool = True,
) -> MoneyPlan:
    """The plan with these prizes. It saves nothing, so that a preview can use it."""
    plan.house_cents, plan.house_share = house
    plan.prizes, plan.sets_to_pot = [list(prize) for prize in prizes], sets_to_pot
    plan.other_prizes = checked_awards(awards)
    return plan


def set_prizes(
    event: Event,
    *,
    by: Actor,
    house: Portion,
    prizes: Sequence[Portion],
    awards: Sequence[Award] = (),
    sets_to_pot: bool = True,
) -> None:
    """Saves the club's share, the prizes, and those that are not money (`awards`)."""
    with changing(event, only_for=()):
        with_prizes(plan_of(event), house=house, prizes=prizes, awards=awards, sets_to_pot=sets_to_pot).save()
        places = ", ".join(portion_words(prize) or "nothing" for prize in prizes) or "none"
        others = "".join(f" {award.title}: {award.what}." for award in awards)
        log(
            event,
            by,
            f"Set the prizes: {places}. The club takes {portion_words(house) or 'nothing'}.{others}",
        )


def take_payment(
    team: Team,
    purpose: str,
    cents: int,
    method: str,
    *,
    by: Actor,
    expected_lines: int,
    player: int = 0,
    note: str = "",
) -> LedgerLine:
    """Adds a payment or a waiver to the ledger, once. Refused if it is more than the team owes."""
    require_sum(cents, method, (*WAYS_TO_PAY, Method.WAIVED))
    note = tidy_text(note, "the note", needed=False)
    line = LedgerLine(team=team, purpose=purpose, method=method, cents=cents, player=player, note=note)
    with changing(team.event, only_for=()):
        account, same = _account_as_seen(team, line, expected_lines, by)
        if same:
            return same
        unpaid = account.unpaid(purpose)
        if purpose == Purpose.BOSTON:
            _require_fair_buy_in(account, line)
        elif cents > unpaid:
            owes = f"only {dollars(unpaid)}" if unpaid else "nothing"
            raise Refused(f"{team} owes {owes} ({purpose_words(purpose)}). Record no more than is owed.")
        line.payer = account.player_name(player) if player else ""
        line.price = account.price if purpose == Purpose.ENTRY else ""
        return _add(line, account, by)


def give_refund(
    team: Team, purpose: str, cents: int, method: str, *, by: Actor, expected_lines: int, note: str = ""
) -> LedgerLine:
    """Adds a refund to the ledger, once. Refused if it is more than the team paid, or the team was removed."""
    require_sum(cents, method, WAYS_TO_PAY)
    note = tidy_text(note, "the note", needed=False)
    line = LedgerLine(team=team, purpose=purpose, method=method, cents=-cents, note=note)
    with changing(team.event, only_for=()):
        account, same = _account_as_seen(team, line, expected_lines, by)
        if same:
            return same
        paid = account.paid(purpose)
        if account.team.status == Team.Status.REMOVED:
            raise Refused(f"{team} was removed, and a removed {team.event.words('team')} gets no refund.")
        if cents > paid:
            has_paid = f"only {dollars(paid)}" if paid else "nothing"
            raise Refused(f"{team} has paid {has_paid} ({purpose_words(purpose)}). A refund cannot be more.")
        if purpose == Purpose.BOSTON and cents != paid:
            raise Refused(
                team.event.words(
                    f"A team leaves the Boston pot with [its|their] whole stake: refund {dollars(paid)}."
                )
            )
        if purpose == Purpose.BOSTON:
            _require_reason_after_play(team, line, "take [it|them] out of")
        return _add(line, account, by)


def pay_out(
    team: Team, purpose: str, cents: int, method: str, *, by: Actor, expected_lines: int
) -> LedgerLine:
    """Enters a prize as handed over, once. Refused unless it is just what the team is still due."""
    require_sum(cents, method, WAYS_TO_PAY)
    line = LedgerLine(team=team, purpose=purpose, method=method, cents=-cents)
    with changing(team.event, only_for=()):
        account, same = _account_as_seen(team, line, expected_lines, by)
        if same:
            return same
        payouts = Books(team.event).payouts
        due = sum(each.to_hand for each in payouts if (each.team, each.purpose) == (team, purpose))
        if cents != due:
            raise Refused(f"{team} is now due {dollars(due)}, not {dollars(cents)}, so nothing was recorded.")
        return _add(line, account, by)


def reverse_line(mistake: LedgerLine, *, by: Actor, reason: str) -> LedgerLine:
    """Cancels a line that should never have been entered. Money that was really handed back is a refund."""
    team = mistake.team
    assert team is not None  # a donation or an expense goes to `reverse_own_line`
    line = LedgerLine(team=team, purpose=mistake.purpose, method=mistake.method, cents=-mistake.cents)
    line.reverses, line.payer, line.note = mistake, mistake.payer, tidy_text(reason, "the reason")
    with changing(team.event, only_for=()):
        account = fresh_account(team)
        if same := next((other for other in account.lines if other.reverses_id == mistake.pk), None):
            return same
        if mistake.reverses_id:
            raise Refused("A reversal cannot be reversed. Enter the payment or the refund again.")
        paid = replace(account, lines=[*account.in_force, line]).paid(line.purpose)
        if paid < 0 and line.purpose in FEES:
            raise Refused(f"That money has since been refunded to {team}. Reverse the refund first.")
        if line.purpose == Purpose.BOSTON and paid not in (0, account.plan.boston_fee):
            raise Refused(
                f"That would leave {team} with {dollars(paid)} in the Boston pot, which is not its price."
            )
        return _add(line, account, by)


def require_sum(cents: int, method: str, methods: Sequence[str]) -> None:
    if cents <= 0:
        raise Refused("Give a sum of more than nothing.")
    if method not in methods:
        raise Refused("Say how it was paid: cash, app or check.")


def _account_as_seen(
    team: Team, line: LedgerLine, expected_lines: int, by: Actor
) -> tuple[Account, LedgerLine | None]:
    """The account, and this very line if the same person has just entered it."""
    account = fresh_account(team)
    unseen = [other for other in account.lines if other.serial > expected_lines and _overlap(other, line)]
    if not unseen and expected_lines <= len(account.lines):
        return account, None
    for other in unseen:
        if other in account.in_force and _facts(other) == _facts(line) and other.by == by.name:
            return account, other
    first = f" {unseen[-1].by} entered this first: {line_words(unseen[-1])}." if unseen else ""
    raise Refused(
        f"The account of {team} has just changed, so nothing was recorded.{first} Look at it again."
    )


def _overlap(one: LedgerLine, other: LedgerLine) -> bool:
    """Whether two lines could be the same money. Two fees cannot, and nor can the two players' halves."""
    return one.purpose == other.purpose and {one.player, other.player} != {1, 2}


def _facts(line: LedgerLine) -> tuple[object, ...]:
    return line.purpose, line.method, line.cents, line.player


def _require_fair_buy_in(account: Account, line: LedgerLine) -> None:
    team, fee = account.team, account.plan.boston_fee
    if not fee:
        raise Refused("This event has no Boston pot. Give it a price under Fees first.")
    if account.paid(Purpose.BOSTON):
        raise Refused(f"{team} is already in the Boston pot.")
    if not team.is_playing:
        raise Refused(f"{team} has left, so {team.event.words('[it|they]')} cannot win the Boston pot.")
    if line.cents != fee or line.method == Method.WAIVED:
        raise Refused(team.event.words(f"Every team in the Boston pot pays the same, {dollars(fee)}."))
    _require_reason_after_play(team, line, "let [it|them] into")


def _require_reason_after_play(team: Team, line: LedgerLine, move: str) -> None:
    """A team that has seen its own Bostons knows whether the pot is worth being in."""
    if not line.note and team.pk in teams_that_played(team.event):
        move = team.event.words(move)
        raise Refused(f"{team} has already played. To {move} the Boston pot now, give the reason as a note.")


def _add(line: LedgerLine, account: Account, by: Actor) -> LedgerLine:
    line.event, line.serial, line.by = account.team.event, len(account.lines) + 1, by.name
    line.save()
    account.lines.append(line)
    log(line.event, by, f"{line_words(line)}.{f' Note: {line.note}' if line.note else ''}")
    return line
