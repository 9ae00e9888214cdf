"""The forms that make and set up an event."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from django import forms

from scoring import GAMES, TOURNAMENT_RULES, HouseRule, RuleError
from tournament.base import limits
from tournament.formats import FORMATS
from tournament.models import Event, Level, Setup, Team
from tournament.pages.common.forms import Form, ModelForm
from tournament.subjects.events.long_knockouts import LongKnockout, long_knockouts
from tournament.subjects.events.plans import READY_MADE, LevelPlan, Plan

SPARE_LEVELS = 2
KEEP = "keep"


class DetailsForm(ModelForm):
    class Meta:
        model = Event
        fields = ("name", "paper", "phone_sheets")
        labels = {
            "name": "Name of the event",
            "paper": "Paper in the printer",
            "phone_sheets": "Teams may keep and sign their sheets on their phones",
        }


class NewEventForm(DetailsForm):
    start_from = forms.ChoiceField(label="Kind of event")
    game = forms.ChoiceField(label="Game", choices=[(key, game.title) for key, game in GAMES.items()])

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        saved = [(f"saved-{setup.pk}", f"Saved: {setup.name}") for setup in Setup.objects.all()]
        ready = [(key, title) for key, (title, _) in READY_MADE.items()]
        self.fields["start_from"] = forms.ChoiceField(label="Kind of event", choices=ready + saved)
        self.fields["name"].widget.attrs["autofocus"] = not self.initial.get("name")


class SaveSetupForm(Form):
    name = forms.CharField(label="Name for this setup", max_length=limits.NAME_LENGTH)


class HouseRulesForm(Form):
    """A field for each house rule that the game declares, in the rule's own words."""

    def __init__(self, data: Any, game: str, settings: Mapping[str, str]) -> None:
        super().__init__(data, prefix="rule", use_required_attribute=False)
        self.own, self.shared = GAMES[game].house_rules, TOURNAMENT_RULES
        for rule in self.own + self.shared:
            self.fields[rule.key] = _rule_field(rule, settings.get(rule.key, rule.default))

    def groups(self) -> list[list[forms.BoundField]]:
        return [[self[rule.key] for rule in rules] for rules in (self.own, self.shared)]

    def clean(self) -> dict[str, Any]:
        for rule in self.own + self.shared:
            if rule.key in self.cleaned_data:
                try:
                    self.cleaned_data[rule.key] = rule.tidy(self.cleaned_data[rule.key])
                except RuleError as error:
                    self.add_error(rule.key, str(error))
        return self.cleaned_data


class OrderedChoices(forms.MultiWidget):
    """First this, then that: a box for each step."""

    def __init__(self, rule: HouseRule) -> None:
        steps = [
            forms.Select(
                {"aria-label": f"{rule.label}: step {step + 1}"},
                [
                    ("", "Then nothing more" if step else "Nothing: they share the place"),
                    *((value, f"{'Then' if step else 'First'} {words}") for value, words in rule.choices),
                ],
            )
            for step in range(len(rule.choices))
        ]
        super().__init__(steps)
        self.use_fieldset = False

    def decompress(self, value: str | None) -> list[str]:
        return (value or "").split(",")

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return ",".join(filter(None, super().value_from_datadict(data, files, name)))

    def id_for_label(self, id_: str) -> str:
        return f"{id_}_0"


def _rule_field(rule: HouseRule, value: str) -> forms.Field:
    options: dict[str, Any] = {"label": rule.label, "initial": value, "help_text": rule.help}
    if rule.kind == "choice":
        return forms.ChoiceField(choices=rule.choices, widget=forms.RadioSelect, **options)
    short = forms.TextInput({"class": "short", "inputmode": "numeric" if rule.kind == "number" else "text"})
    widget = OrderedChoices(rule) if rule.kind == "list" else short
    return forms.CharField(required=False, max_length=100, widget=widget, **options)


class CountField(forms.IntegerField):
    """A number, or "all"."""

    widget = forms.TextInput

    def to_python(self, value: Any) -> int | None:
        return None if str(value).strip().lower() == "all" else super().to_python(value)


class LevelForm(Form):
    name = forms.CharField(label="Name", required=False, max_length=limits.NAME_LENGTH)
    size = CountField(label="Teams", required=False)
    round_count = CountField(label="Rounds", required=False)
    format = forms.ChoiceField(
        label="Draw", required=False, choices=lambda: [(key, each.label) for key, each in FORMATS.items()]
    )

    def __init__(self, *args: Any, row: int, **kwargs: Any) -> None:
        super().__init__(*args, prefix=f"level{row}", **kwargs)
        for key, field in self.fields.items():
            field.widget.attrs["aria-label"] = f"Level {row}: {field.label}"
            if self.initial and isinstance(field, CountField):
                field.widget.attrs["placeholder"] = "all"
            field.widget.attrs["class"] = key


class LevelRows:
    """A row for each level and some to spare. A row with no name is no level.

    A knockout newly given more rounds than it takes holds up the form, until a `levels` button answers for it.
    """

    def __init__(self, data: Any, levels: Sequence[LevelPlan], settled: Sequence[Level] = ()) -> None:
        sent = (
            sum(f"level{row}-name" in data for row in range(1, limits.LEVELS + SPARE_LEVELS + 1))
            if data
            else 0
        )
        initials = [asdict(level) for level in levels] + [{}] * limits.LEVELS
        count = max(sent or len(levels) + SPARE_LEVELS, len(settled))
        self.forms = [LevelForm(data, row=row + 1, initial=initials[row]) for row in range(count)]
        self.fixed = max(len(settled), 1)
        self.stored, self.settled = list(levels), settled
        self.answer = data.get("levels", "") if data else ""
        self.answer_awaited = False
        self.carry_over = (
            settled[0].event.rules.carry_over
            if settled
            else bool(data and data.get("rule-carry_over") == "yes")
        )
        for form, level in zip(self.forms, settled, strict=False):
            form.fields["name"].required = True
            for key in ("size",) if level.state == Level.State.PLAYING else ("size", "round_count", "format"):
                form.fields[key].disabled = True

    def is_valid(self) -> bool:
        if not self._rows_are_valid():
            return False
        unseen = [long for long in self.long_knockouts if not self.settled or long.level not in self.stored]
        self.answer_awaited = bool(unseen) and self.answer != KEEP and not self._taken()
        return not self.answer_awaited

    def levels(self) -> list[LevelPlan]:
        """The levels typed, with the answer for any knockout that is too long."""
        if taken := self._taken():
            return [
                each for plan in self._typed for each in (taken.instead if plan is taken.level else [plan])
            ]
        kept = {long.level: long.kept for long in self.long_knockouts if self.answer == KEEP}
        return [kept.get(plan, plan) for plan in self._typed]

    @cached_property
    def long_knockouts(self) -> list[LongKnockout]:
        """Among the levels that can still change."""
        if self.forms[0].is_bound and not self._rows_are_valid():
            return []
        levels = self._typed if self.forms[0].is_bound else self.stored
        teams = self.settled[0].event.teams.filter(status=Team.Status.PLAYING).count() if self.settled else 0
        over = [
            plan
            for plan, level in zip(levels, self.settled, strict=False)
            if level.state != Level.State.PLAYING
        ]
        found = long_knockouts(levels, carry_over=self.carry_over, teams=teams)
        return [long for long in found if not any(long.level is plan for plan in over)]

    def _taken(self) -> LongKnockout | None:
        offers = {f"series {long.level.name}": long for long in self.long_knockouts if long.instead}
        return offers.get(self.answer)

    def _rows_are_valid(self) -> bool:
        return all([form.is_valid() for form in self.forms])  # noqa: C419 (each must find its own errors)

    @cached_property
    def _typed(self) -> list[LevelPlan]:
        """Later levels go from the largest to the smallest, so that any spare row can add one."""
        plans = [LevelPlan(**form.cleaned_data) for form in self.forms if form.cleaned_data["name"]]
        later = sorted(plans[self.fixed :], key=lambda plan: -(plan.size or limits.TEAMS + 1))
        return plans[: self.fixed] + later


def plan_named(key: str) -> Plan | None:
    """A ready-made setup, or a saved one."""
    if key in READY_MADE:
        return Plan(levels=READY_MADE[key][1])
    setup = next((each for each in Setup.objects.all() if key == f"saved-{each.pk}"), None)
    return Plan.from_data(setup.plan) if setup else None
