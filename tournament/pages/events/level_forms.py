"""The rows in which an event's levels are typed."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from django import forms

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.base.wording import Words
from tournament.formats import FORMATS
from tournament.models import Level, Team
from tournament.pages.common.forms import Form
from tournament.subjects.events.long_knockouts import LongKnockout, long_knockouts
from tournament.subjects.events.plans import LevelPlan, check_levels

SPARE_LEVELS = 2
KEEP = "keep"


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
            if self["name"].value() and isinstance(field, CountField):
                field.widget.attrs["placeholder"] = "all"
            field.widget.attrs["class"] = key
        self.fields["format"].widget.attrs["data-played-out"] = " ".join(
            key for key, each in FORMATS.items() if each.runs_its_course and not each.ranks_by_totals
        )


class LevelRows:
    """A row for each level and some to spare. A row with no name is no level.

    A knockout newly given more rounds than it takes holds up the form, until it is kept or made a series.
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
        stored = settled[0].event.rules["best_of"] if settled else "1"
        self.single_games = (data or {}).get("rule-best_of", stored) == "1"
        for form, level in zip(self.forms, settled, strict=False):
            form.fields["name"].required = True
            for key in ("size",) if level.state == Level.State.PLAYING else ("size", "round_count", "format"):
                form.fields[key].disabled = True

    def is_valid(self) -> bool:
        if not self._rows_are_valid():
            return False
        unseen = [long for long in self.long_knockouts if not self.settled or long.level not in self.stored]
        self.answer_awaited = bool(unseen) and self.answer != KEEP
        return not self.answer_awaited

    def need_a_look(self) -> bool:
        """Whether a row is wrong, the rows do not fit together, or a question is asked about them."""
        if not self.forms[0].is_bound:
            return bool(self.long_knockouts)
        if not self._rows_are_valid():
            return True
        try:
            check_levels(self._typed)
        except Refused:
            return True
        return bool(self.long_knockouts)

    def reword(self, words: Words) -> None:
        for form in self.forms:
            attrs = form.fields["size"].widget.attrs
            attrs["aria-label"] = words(attrs["aria-label"])

    def levels(self) -> list[LevelPlan]:
        """The levels typed, with the answer for any knockout that is too long."""
        kept = {long.level: long.kept for long in self.long_knockouts if self.answer == KEEP}
        return [kept.get(plan, plan) for plan in self._typed]

    def so_far(self) -> list[LevelPlan]:
        """The levels as far as they can be read from a form that is still being filled in."""
        plans = []
        for form in self.forms:
            name, size, rounds, key = (str(field.value() or "").strip() for field in form)
            if (name or key) and key in FORMATS:
                plans.append(LevelPlan(name, whole_number(size), whole_number(rounds), key))
        return self._in_order(plans)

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
        found = long_knockouts(levels, teams=teams) if self.single_games else []
        return [long for long in found if not any(long.level is plan for plan in over)]

    def _rows_are_valid(self) -> bool:
        return all([form.is_valid() for form in self.forms])  # noqa: C419 (each must find its own errors)

    @cached_property
    def _typed(self) -> list[LevelPlan]:
        return self._in_order(
            [LevelPlan(**form.cleaned_data) for form in self.forms if form.cleaned_data["name"]]
        )

    def _in_order(self, plans: list[LevelPlan]) -> list[LevelPlan]:
        """Later levels go from the largest to the smallest, so that any spare row can add one."""
        later = sorted(plans[self.fixed :], key=lambda plan: -(plan.size or limits.TEAMS + 1))
        return plans[: self.fixed] + later
