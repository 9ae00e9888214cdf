"""The forms of a season's pages."""

from functools import partial
from typing import Any

from django import forms

from scoring import HouseRule, RuleError
from scoring.standings.season_rules import SEASON_RULES
from tournament.base import limits
from tournament.day.playoffs import FORMATS as PLAYED_AS
from tournament.formats import FORMATS
from tournament.pages.common.date_fields import DateField
from tournament.pages.common.forms import Form
from tournament.subjects.seasons import playoff


def _check(rule: HouseRule, text: str) -> None:
    try:
        rule.tidy(text)
    except RuleError as error:
        raise forms.ValidationError(str(error).replace(f" ({rule.key})", "")) from error


class SeasonForm(Form):
    name = forms.CharField(label="The season's name", max_length=limits.NAME_LENGTH)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for rule in SEASON_RULES:
            self.fields[rule.key] = forms.CharField(
                label=rule.label,
                help_text=rule.help,
                initial=rule.default.replace(",", ", "),
                required=False,
                empty_value="" if rule.empty else rule.default,
                validators=[partial(_check, rule)],
                widget=forms.TextInput(
                    {"class": "short", "inputmode": "numeric"} if rule.kind == "number" else {}
                ),
            )

    @property
    def rule_fields(self) -> list[forms.BoundField]:
        return [self[rule.key] for rule in SEASON_RULES]

    @property
    def settings(self) -> dict[str, str]:
        return {rule.key: self.cleaned_data[rule.key] for rule in SEASON_RULES}


class PlayoffForm(Form):
    who = forms.ChoiceField(
        label="Who plays",
        widget=forms.RadioSelect,
        initial=playoff.STEADY,
        choices=[
            (playoff.STEADY, "The top steady teams"),
            (playoff.BEST_WITH_WORST, "The top players, paired best with worst: 1st with 8th, 2nd with 7th"),
            (playoff.IN_ORDER, "The top players, paired in order: 1st with 2nd, 3rd with 4th"),
            (playoff.MIXER, "The top players, in a mixer with a new partner each round"),
        ],
    )
    size = forms.IntegerField(
        label="How many",
        help_text="Of teams, or of players.",
        min_value=2,
        max_value=limits.PLAYOFF,
        initial=4,
    )
    name = forms.CharField(label="The play-off's name", max_length=limits.NAME_LENGTH)
    date = DateField(label="Date", required=False)
    played_as = forms.ChoiceField(
        label="Played as", required=False, choices=[(key, FORMATS[key].label) for key in PLAYED_AS]
    )
    mixer_rounds = forms.IntegerField(
        label="Rounds",
        help_text="Left empty: until everyone has partnered everyone.",
        required=False,
        min_value=1,
        max_value=limits.ROUNDS,
    )
    gives_points = forms.BooleanField(
        label="It gives season points too, like any other event", required=False
    )

    def clean(self) -> None:
        who, size = self.cleaned_data.get("who"), self.cleaned_data.get("size")
        if who and size and who != playoff.STEADY:
            if size < 4:
                self.add_error("size", "It takes 4 players to fill a table.")
            elif size % 2 and who != playoff.MIXER:
                self.add_error("size", "Give an even number of players, so that each has a partner.")
