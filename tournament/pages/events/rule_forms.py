"""The house rules as a form: a field for each, in the rule's own words."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any

from django import forms

from scoring import GAMES, TOURNAMENT_RULES, HouseRule, RuleError, rules_for
from tournament.formats import FORMATS
from tournament.formats.format import Format
from tournament.pages.common.forms import Form
from tournament.subjects.events.plans import LevelPlan
from tournament.subjects.events.rules_in_play import idle_rules, rules_of_formats

Group = list[tuple[forms.BoundField, bool]]  # each field, and whether its rule applies


class HouseRulesForm(Form):
    """A rule that is not sent keeps its value in `settings`. One that does not apply is on the page, hidden."""

    prefix = "rule"
    use_required_attribute = False

    def __init__(
        self, data: Any, game: str, settings: Mapping[str, str], levels: Sequence[LevelPlan]
    ) -> None:
        super().__init__(data)
        self.game, self.levels = GAMES[game], levels
        self.rules = {rule.key: rule for rule in self.game.house_rules + TOURNAMENT_RULES}
        self.present = {key: settings.get(key, rule.default) for key, rule in self.rules.items()}
        self.fields = {key: _field(rule, self.present[key]) for key, rule in self.rules.items()}
        self.data = {self.add_prefix(key): self._sent(key) for key in self.fields}

    def _sent(self, key: str) -> Any:
        """Another game brings its own rules. Those that every game has stay as they were typed."""
        widget, name = self.fields[key].widget, self.add_prefix(key)
        is_new = self.data.get("changed") == "game" and self.rules[key] in self.game.house_rules
        if is_new or widget.value_omitted_from_data(self.data, self.files, name):
            return self.present[key]
        return widget.value_from_datadict(self.data, self.files, name)

    def clean(self) -> dict[str, Any]:
        for key, rule in self.rules.items():
            try:
                self.cleaned_data[key] = rule.tidy(self[key].value())
            except RuleError as error:
                if key in self.idle:
                    self.cleaned_data[key] = self.present[key]
                else:
                    self.add_error(key, str(error))
        return self.cleaned_data

    @cached_property
    def idle(self) -> set[str]:
        return idle_rules(rules_for(self.game.key), self.levels)

    def formats(self) -> list[Format]:
        """Those that were chosen by name."""
        return [FORMATS[key] for key in dict.fromkeys(level.format for level in self.levels) if key]

    def groups(self) -> list[Group]:
        return [self._group(self.game.house_rules), self._group(TOURNAMENT_RULES)]

    def groups_apart_from_formats(self) -> list[Group]:
        return [[row for row in group if row[0].name not in rules_of_formats()] for group in self.groups()]

    def of_formats(self) -> Group:
        return self._group([rule for rule in TOURNAMENT_RULES if rule.key in rules_of_formats()])

    def _group(self, rules: Sequence[HouseRule]) -> Group:
        return [(self[rule.key], rule.key not in self.idle) for rule in rules]


class FormatRulesForm(HouseRulesForm):
    """Only the formats' own rules, so that another director's change to the rest is left alone."""

    def clean(self) -> dict[str, Any]:
        return {key: value for key, value in super().clean().items() if key in rules_of_formats() - self.idle}


class OrderedChoices(forms.MultiWidget):
    """First this, then that: a box for each step taken, and one for the next."""

    def __init__(self, rule: HouseRule) -> None:
        steps = []
        for step in range(len(rule.choices)):
            choices = [(value, f"{'Then' if step else 'First'} by {words}") for value, words in rule.choices]
            if step or rule.empty:
                choices.insert(0, ("", "Then nothing more" if step else "Nothing: they share the place"))
            steps.append(forms.Select({"aria-label": f"{rule.label}: step {step + 1}"}, choices))
        super().__init__(steps)
        self.use_fieldset = False

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        for box in context["widget"]["subwidgets"][len(self.decompress(value)) + 1 :]:
            box["attrs"]["hidden"] = True
        return context

    def decompress(self, value: str | None) -> list[str]:
        return value.split(",") if value else []

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return name not in data and super().value_omitted_from_data(data, files, name)

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        if super().value_omitted_from_data(data, files, name):
            return data.get(name)
        return ",".join(takewhile(bool, super().value_from_datadict(data, files, name)))

    def id_for_label(self, id_: str) -> str:
        return f"{id_}_0"


def _field(rule: HouseRule, value: str) -> forms.Field:
    """It checks nothing: the rule does."""
    widget: forms.Widget = OrderedChoices(rule)
    if rule.kind == "choice":
        widget = forms.RadioSelect(choices=rule.choices)
    elif rule.kind != "list":
        keys = "numeric" if rule.kind == "number" else "text"
        widget = forms.TextInput({"class": "short", "inputmode": keys, "maxlength": 100})
    return forms.Field(required=False, widget=widget, label=rule.label, initial=value, help_text=rule.help)
