"""The forms of the money pages."""

from collections.abc import Callable
from typing import Any

from django import forms

from scoring.standings.prizes import Portion
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import ordinal
from tournament.models import Method, MoneyPlan, Purpose
from tournament.models.money import FEES, PAYOUTS
from tournament.pages.common.forms import Form
from tournament.subjects.money.accounts import Account
from tournament.subjects.money.actions import WAYS_TO_PAY
from tournament.subjects.money.amounts import portion_words, read_cents, read_portion, short_dollars

PLACES_SHOWN = 6


class TypedField(forms.CharField):
    """Text that `reader` turns into a sum or a share."""

    def __init__(self, label: str, reader: Callable[[str], Any] = read_cents, help_text: str = "") -> None:
        attrs = {"class": "sum", "autocomplete": "off"} | (
            {"inputmode": "decimal"} if reader is read_cents else {}
        )
        super().__init__(label=label, help_text=help_text, required=False, widget=forms.TextInput(attrs))
        self.reader = reader

    def clean(self, value: Any) -> Any:
        try:
            return self.reader(value or "")
        except Refused as refusal:
            raise forms.ValidationError(list(refusal.reasons)) from refusal


def _typed(cents: int) -> str:
    return short_dollars(cents) if cents else ""


class FeesForm(Form):
    entry_fee = TypedField(
        "Entry fee[|, for each player]", help_text="Such as 20 or $12.50. Leave it empty if play is free."
    )
    fee_per = forms.ChoiceField(label="Who pays that amount", choices=MoneyPlan.Per, widget=forms.RadioSelect)
    boston_fee = TypedField(
        "Boston pot, for each team",
        help_text="Teams choose whether to buy in. Leave it empty for no Boston pot.",
    )

    def __init__(self, data: Any, plan: MoneyPlan, *, has_bostons: bool) -> None:
        sums = {"entry_fee": _typed(plan.entry_fee), "boston_fee": _typed(plan.boston_fee)}
        super().__init__(data, initial={**sums, "fee_per": plan.fee_per})
        if not has_bostons:
            del self.fields["boston_fee"]
        if plan.event.singles:
            self.fields["fee_per"].widget = forms.HiddenInput()
        self.reword(plan.event.words)


class PrizesForm(Form):
    house = TypedField(
        "The house's share", read_portion, "A sum such as $150, or a share of the fees such as 20%."
    )
    added = TypedField(
        "Added money",
        help_text="The total handed over by a sponsor or the club. It goes in the ledger, all for the prizes.",
    )
    sets_to_pot = forms.BooleanField(label="Fees for sets go into the pot", required=False)

    def __init__(self, data: Any, plan: MoneyPlan, *, added: int, has_set_fee: bool) -> None:
        initial = {
            "house": portion_words(plan.house),
            "added": _typed(added),
            "sets_to_pot": plan.sets_to_pot,
        }
        initial |= {f"place_{n}": portion_words(prize) for n, prize in enumerate(plan.portions, 1)}
        super().__init__(data, initial=initial)
        self.fields["added"].show_hidden_initial = True
        self.places = [f"place_{n}" for n in range(1, limits.PRIZES + 1)]
        for n, name in enumerate(self.places, 1):
            self.fields[name] = TypedField(f"{ordinal(n)} place", read_portion)
        if not has_set_fee:
            del self.fields["sets_to_pot"]

    def first_places(self) -> list[forms.BoundField]:
        return [self[name] for name in self.places[:PLACES_SHOWN]]

    def later_places(self) -> list[forms.BoundField]:
        return [self[name] for name in self.places[PLACES_SHOWN:]]

    def has_later_prizes(self) -> bool:
        return any(field.value() for field in self.later_places())

    def choices(self) -> dict[str, Any]:
        """As `set_prizes` takes them."""
        data = self.cleaned_data
        prizes = [data[name] for name in self.places]
        while prizes and prizes[-1] == Portion():
            prizes.pop()
        # Added money that was left as the form showed it books nothing, whatever has been added since.
        added = data["added"] if "added" in self.changed_data else None
        return {"prizes": prizes, "added": added} | {
            key: data[key] for key in ("house", "sets_to_pot") if key in data
        }


class LineForm(Form):
    """A payment or a refund on a team's own page."""

    purpose = forms.ChoiceField(label="What for", widget=forms.RadioSelect)
    cents = TypedField("Sum")
    method = forms.ChoiceField(label="How", widget=forms.RadioSelect)
    note = forms.CharField(label="Note", required=False, help_text="Optional: a check's number, or why.")

    def __init__(self, data: Any, account: Account, *, refund: bool) -> None:
        purposes = [each for each in FEES if account.charged(each) or account.paid(each)] or [Purpose.ENTRY]
        usual = account.paid if refund else account.unpaid
        first = next((purpose for purpose in purposes if usual(purpose)), purposes[0])
        initial = {"purpose": first, "cents": _typed(usual(first)), "method": Method.CASH}
        super().__init__(data, initial=initial, prefix="refund" if refund else "pay")
        methods = WAYS_TO_PAY if refund else (*WAYS_TO_PAY, Method.WAIVED)
        for name, options in (("purpose", purposes), ("method", methods)):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [(option.value, option.label) for option in options]


class DoorForm(Form):
    """What a button at the door sends. Nobody types these."""

    purpose = forms.ChoiceField(choices=[(each.value, each.label) for each in FEES])
    cents = forms.IntegerField(min_value=1, max_value=2 * limits.CENTS)
    player = forms.IntegerField(min_value=0, max_value=2)
    expected_lines = forms.IntegerField(min_value=0)


class PayoutForm(Form):
    """What a payout's button sends."""

    team = forms.IntegerField(min_value=1, max_value=limits.TEAM_NUMBER)
    purpose = forms.ChoiceField(choices=[(each.value, each.label) for each in PAYOUTS])
    cents = forms.IntegerField(min_value=1)
    expected_lines = forms.IntegerField(min_value=0)


class ReversalForm(Form):
    reason = forms.CharField(
        label="What was the mistake?", help_text="Such as: it was another team that paid."
    )
