from scoring.standings.prizes import Portion
from tests.factories import BY
from tournament.subjects.money.accounts import accounts
from tournament.subjects.money.actions import give_refund, set_fees, set_prizes, take_payment
from tournament.subjects.money.own_lines import record_donation, record_expense


def with_fees(event, entry=2000, per="player", boston=0, **early):
    set_fees(event, by=BY, entry_fee=entry, fee_per=per, boston_fee=boston, **early)
    return event


def with_shares(event, *per_cent, house=0, added=0, **options):
    prizes = [Portion(share=each * 100) for each in per_cent]
    set_prizes(event, by=BY, house=Portion(share=house * 100), prizes=prizes, **options)
    if added:
        donate(event, added, to_pot=True)
    return event


def donate(event, cents, method="cash", donor="", to_pot=False):
    seen = event.ledger.filter(team=None).count()
    return record_donation(event, donor, cents, method, to_pot=to_pot, by=BY, expected_lines=seen)


def spend(event, cents, method="cash", what="Ice"):
    return record_expense(
        event, what, cents, method, by=BY, expected_lines=event.ledger.filter(team=None).count()
    )


def account(event, number):
    return accounts(event, number=number)[0]


def pay(event, number, cents=None, purpose="entry", method="cash", **options):
    now = account(event, number)
    cents = now.unpaid(purpose) if cents is None else cents
    return take_payment(
        now.team, purpose, cents, method, by=BY, **{"expected_lines": len(now.lines), **options}
    )


def refund(event, number, cents, purpose="entry", method="cash", **options):
    now = account(event, number)
    return give_refund(
        now.team, purpose, cents, method, by=BY, **{"expected_lines": len(now.lines), **options}
    )


def all_pay(event, purpose="entry"):
    for team in event.teams.all():
        pay(event, team.number, purpose=purpose)
    return event
