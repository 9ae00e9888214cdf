"""The forms of the money pages."""

from collections.abc import Callable
from typing import Any

from django import forms

from scoring.standings.prizes import Portion
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import ordinal
from tournament.models import Method, MoneyPlan, Purpose
from tournament.models.money import FEES, MOST_BOSTONS, PAYOUTS, Award
from tournament.pages.common.date_fields import DateField
from tournament.pages.common.forms import Form
from tournament.subjects.money.accounts import Account
from tournament.subjects.money.actions import WAYS_TO_PAY
from tournament.subjects.money.amounts import portion_words, read_cents, read_portion, short_dollars
from tournament.subjects.money.awards import WON_BY
from tournament.subjects.money.prices import require_early_price

PLACES_SHOWN = 6
EMPTY_AWARDS = 3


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
    early_fee = TypedField(
        "Early price", help_text="Less than the entry fee, which is then the price at the door."
    )
    early_until = DateField(
        label="Its last day",
        required=False,
        help_text="Leave it empty for the day before the event, which is the latest. "
        "It lasts until midnight in Hawaii: 5 or 6 the next morning in Detroit.",
    )
    boston_fee = TypedField(
        "Boston pot, for each team",
        help_text="Teams choose whether to buy in. Leave it empty for no Boston pot.",
    )

    def __init__(self, data: Any, plan: MoneyPlan, *, has_bostons: bool) -> None:
        sums = {key: _typed(getattr(plan, key)) for key in ("entry_fee", "early_fee", "boston_fee")}
        super().__init__(data, initial={**sums, "fee_per": plan.fee_per, "early_until": plan.early_until})
        if not has_bostons:
            del self.fields["boston_fee"]
        if plan.event.singles:
            self.fields["fee_per"].widget = forms.HiddenInput()
        self.reword(plan.event.words)

    def clean(self) -> None:
        if not self.errors:
            try:
                require_early_price(
                    *(self.cleaned_data[key] for key in ("entry_fee", "early_fee", "early_until"))
                )
            except Refused as refusal:
                self.add_error("early_fee", str(refusal))


class PrizesForm(Form):
    house = TypedField(
        "The club's share",
        read_portion,
        "A sum such as $150, or a share of the fees such as 20%. Expenses come out of it.",
    )
    sets_to_pot = forms.BooleanField(label="Fees for sets go into the pot", required=False)

    def __init__(self, data: Any, plan: MoneyPlan, *, has_set_fee: bool) -> None:
        initial = {
            "house": portion_words(plan.house),
            "sets_to_pot": plan.sets_to_pot,
        }
        initial |= {f"place_{n}": portion_words(prize) for n, prize in enumerate(plan.portions, 1)}
        super().__init__(data, initial=initial)
        self.places = [f"place_{n}" for n in range(1, limits.PRIZES + 1)]
        for n, name in enumerate(self.places, 1):
            self.fields[name] = TypedField(f"{ordinal(n)} place", read_portion)
        if not has_set_fee:
            del self.fields["sets_to_pot"]
        sent = sum(key.startswith("award_what_") for key in data or ())
        self.rows = range(1, min(limits.OTHER_PRIZES, max(sent, len(plan.awards) + EMPTY_AWARDS)) + 1)
        kinds = [each for each in WON_BY if each != MOST_BOSTONS or plan.event.rules.game.has_bostons]
        choices = [(each, Award(each, "").title) for each in kinds]
        saved = dict(enumerate(plan.awards, 1))
        for n in self.rows:
            won_by, what = saved.get(n, Award("", ""))
            self.fields[f"award_what_{n}"] = forms.CharField(
                label=f"Prize {n}", required=False, max_length=limits.NAME_LENGTH, initial=what
            )
            self.fields[f"award_for_{n}"] = forms.ChoiceField(
                label=f"Prize {n} is for", required=False, choices=[("", "Choose"), *choices], initial=won_by
            )

    def clean(self) -> None:
        for n in self.rows:
            if self.cleaned_data.get(f"award_what_{n}") and self.cleaned_data.get(f"award_for_{n}") == "":
                self.add_error(f"award_for_{n}", "Choose what wins it.")

    def awards(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"award_what_{n}"], self[f"award_for_{n}"]) for n in self.rows]

    def has_awards(self) -> bool:
        return any(what.value() for what, _ in self.awards())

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
        awards = [Award(data[f"award_for_{n}"], what) for n in self.rows if (what := data[f"award_what_{n}"])]
        return {"prizes": prizes, "awards": awards} | {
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


class OwnLineForm(Form):
    """A donation or an expense."""

    cents = TypedField("Sum")
    method = forms.ChoiceField(
        label="How it was paid",
        choices=[(way.value, way.label) for way in WAYS_TO_PAY],
        initial=Method.CASH,
        widget=forms.RadioSelect,
    )


class ExpenseForm(OwnLineForm):
    prefix = "expense"
    field_order = ["what"]
    what = forms.CharField(
        label="What for", max_length=limits.NAME_LENGTH, help_text="Such as: the hall, or ice."
    )


class DonationForm(OwnLineForm):
    prefix = "donation"
    field_order = ["donor", "cents", "to_pot"]
    donor = forms.CharField(
        label="From whom",
        required=False,
        max_length=limits.NAME_LENGTH,
        help_text="Leave it empty for no name.",
    )
    to_pot = forms.TypedChoiceField(
        label="It goes to",
        choices=[("club", "The club"), ("pot", "The pot, as added money")],
        coerce=lambda choice: choice == "pot",
        widget=forms.RadioSelect,
        error_messages={"required": "Say whether it goes to the club or to the pot."},
    )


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
