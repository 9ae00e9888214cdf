"""The house rules as a form: a field for each, in the rule's own words."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django import forms

from scoring import GAMES, TOURNAMENT_RULES, Clash, HouseRule, Preset, RuleError, Rules, rules_for
from tournament.base.wording import Words
from tournament.formats import FORMATS, format_of
from tournament.formats.draw import Draw
from tournament.formats.format import Format
from tournament.pages.common.forms import Form
from tournament.pages.events.rule_widgets import ChoiceOrNumber, widget_for
from tournament.subjects.events.plans import LevelPlan
from tournament.subjects.events.rules_in_play import idle_rules, rules_of_formats

Group = list[tuple[forms.BoundField, bool]]  # each field, and whether its rule applies


class Reading(NamedTuple):
    """What is chosen so far. In `rules`, a value that is wrong or clashes is stood in for."""

    rules: Rules
    problems: dict[str, str]
    clashing: set[str]


class HouseRulesForm(Form):
    """A rule that is not sent keeps its value in `settings`. One that does not apply is on the page, hidden.

    `changed` in the data says that a game or a preset has just been chosen, which brings values of its own.
    """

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
        self._reword_rules(Words(any(FORMATS[level.format].singles for level in levels)))
        self.values = {key: self._sent(key) for key in self.rules}
        self.values |= self._brought()
        self.data = {self.add_prefix(key): value for key, value in self.values.items()}

    def _reword_rules(self, words: Words) -> None:
        self.reword(words)
        for field in self.fields.values():
            if isinstance(field.widget, forms.RadioSelect):
                field.widget.choices = [(key, words.of_play(str(said))) for key, said in field.widget.choices]

    def _sent(self, key: str) -> str:
        widget, name = self.fields[key].widget, self.add_prefix(key)
        if widget.value_omitted_from_data(self.data, self.files, name):
            return self.present[key]
        return str(widget.value_from_datadict(self.data, self.files, name))

    def _brought(self) -> dict[str, str]:
        """The rules that every game has stay as they were typed, unless it was another preset that set them."""
        changed, presets = self.data.get("changed"), self.game.presets
        if changed == "game":
            return {rule.key: self.present[rule.key] for rule in self.game.house_rules}
        chosen = next((each for each in presets if each.key == self.data.get("preset")), None)
        if changed != "preset" or chosen is None:
            return {}
        left = [key for each in presets for key, value in each.settings.items() if self.values[key] == value]
        return {key: self.rules[key].default for key in left} | self._values_of(chosen)

    def _values_of(self, preset: Preset) -> dict[str, str]:
        return {rule.key: rule.default for rule in self.game.house_rules} | dict(preset.settings)

    @cached_property
    def reading(self) -> Reading:
        values, problems, clashing = {}, {}, set[str]()
        for key, rule in self.rules.items():
            try:
                values[key] = rule.tidy(self.values[key])
            except RuleError as error:
                values[key], problems[key] = self.present[key], str(error)
                if isinstance(self.fields[key].widget, ChoiceOrNumber):
                    problems[key] = f"Give a whole number from {rule.lowest} to {rule.highest}."
        for _ in self.rules:  # each turn puts back a default
            try:
                return Reading(rules_for(self.game.key, values), problems, clashing)
            except Clash as clash:
                if not clashing and not problems.keys() & clash.keys:
                    problems[clash.keys[0]] = re.sub(rf" \(({'|'.join(clash.keys)})\)", "", str(clash))
                clashing.update(clash.keys)
                values |= {key: self.rules[key].default for key in clash.keys}
        return Reading(rules_for(self.game.key), problems, clashing)

    @cached_property
    def idle(self) -> set[str]:
        rules, _, clashing = self.reading
        return (idle_rules(rules, self.levels) | rules.idle) - clashing

    @cached_property
    def problems(self) -> dict[str, str]:
        return {key: words for key, words in self.reading.problems.items() if key not in self.idle}

    def clean(self) -> dict[str, Any]:
        for key, words in self.problems.items():
            self.add_error(key, words)
        return self.reading.rules.settings

    def presets(self) -> list[tuple[Preset, bool]]:
        """Each, and whether it is what the game's rules now come to."""
        settings, keys = self.reading.rules.settings, {rule.key for rule in self.game.house_rules} - self.idle
        return [
            (each, not self.problems and all(settings[key] == self._values_of(each)[key] for key in keys))
            for each in self.game.presets
        ]

    def example(self) -> list[str]:
        lines = self.reading.rules.worked_example()
        wrong = [rule.label for rule in self.game.house_rules if rule.key in self.problems]
        return [f"There is none until “{wrong[0]}” is fixed."] if lines and wrong else lines

    def formats(self) -> list[Format]:
        """Those that were chosen by name, as the house rules have them played."""
        keys = dict.fromkeys(level.format for level in self.levels if level.format)
        return [format_of(Draw(key, self.reading.rules, teams=0, rounds=None, is_last=False)) for key in keys]

    def has_singles(self) -> bool:
        return len(self.levels) > 1 and any(each.singles for each in self.formats())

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


def _field(rule: HouseRule, value: str) -> forms.Field:
    """It checks nothing: the rule does."""
    widget = widget_for(rule)
    words = "" if isinstance(widget, ChoiceOrNumber) else rule.help
    return forms.Field(required=False, widget=widget, label=rule.label, initial=value, help_text=words)
