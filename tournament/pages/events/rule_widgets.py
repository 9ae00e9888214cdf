"""The boxes in which a house rule is chosen. Each gives the rule's value as one text, and checks nothing."""

from itertools import takewhile
from typing import Any

from django import forms

from scoring import HouseRule

A_NUMBER = "number"


def widget_for(rule: HouseRule) -> forms.Widget:
    if rule.kind == "choice":
        return forms.RadioSelect(choices=rule.choices)
    if rule.kind == "list":
        return OrderedChoices(rule)
    if rule.choices and rule.highest:
        return ChoiceOrNumber(rule)
    return _short_box(inputmode="numeric" if rule.kind == "number" else "text")


def _short_box(**attrs: str) -> forms.TextInput:
    return forms.TextInput({"class": "short", "maxlength": 100, **attrs})


class Boxes(forms.MultiWidget):
    """Several boxes for one rule, of which those that are not needed yet are hidden."""

    use_fieldset = False

    def shown(self, value: str) -> int:
        raise NotImplementedError

    def joined(self, parts: list[str]) -> str:
        raise NotImplementedError

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        for box in context["widget"]["subwidgets"][self.shown(value) :]:
            box["attrs"]["hidden"] = True
        return context

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return name not in data and super().value_omitted_from_data(data, files, name)

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        if super().value_omitted_from_data(data, files, name):
            return data.get(name)
        return self.joined([part or "" for part in super().value_from_datadict(data, files, name)])

    def id_for_label(self, id_: str) -> str:
        return f"{id_}_0"


class OrderedChoices(Boxes):
    """First this, then that: a box for each step taken, and one for the next."""

    def __init__(self, rule: HouseRule) -> None:
        steps = []
        for step in range(len(rule.choices)):
            choices = [(value, f"{'Then' if step else 'First'} by {words}") for value, words in rule.choices]
            if step or rule.empty:
                choices.insert(0, ("", "Then nothing more" if step else "Nothing: they share the place"))
            steps.append(forms.Select({"aria-label": f"{rule.label}: step {step + 1}"}, choices))
        super().__init__(steps)

    def shown(self, value: str) -> int:
        return len(self.decompress(value)) + 1

    def decompress(self, value: str | None) -> list[str]:
        return value.split(",") if value else []

    def joined(self, parts: list[str]) -> str:
        return ",".join(takewhile(bool, parts))


class ChoiceOrNumber(Boxes):
    def __init__(self, rule: HouseRule) -> None:
        self.values = dict(rule.choices)
        choices = [*rule.choices, (A_NUMBER, rule.sentence.format("the number below,"))]
        number = _short_box(**{"inputmode": "numeric", "aria-label": f"{rule.label}: the number"})
        super().__init__([forms.Select(choices=choices), number])

    def shown(self, value: str) -> int:
        return 1 if value in self.values else 2

    def decompress(self, value: str | None) -> list[str]:
        if value in self.values:
            return [value or "", ""]
        return [A_NUMBER, "" if value == A_NUMBER else value or ""]

    def joined(self, parts: list[str]) -> str:
        choice, number = parts
        return (number.strip() or choice) if choice == A_NUMBER else choice
