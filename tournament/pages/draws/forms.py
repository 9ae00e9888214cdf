import re
from typing import Any

from django import forms

from tournament.base.text import whole_number
from tournament.pages.common.forms import Form
from tournament.pages.common.uploads import UploadForm
from tournament.subjects.draws.actions import LARGEST_SEED
from tournament.subjects.draws.stored import StoredDraw

MOST_TYPED = 20_000  # characters: enough for every team of the largest event


class DrawForm(Form):
    seed = forms.IntegerField(
        label="Seed",
        required=False,
        min_value=-LARGEST_SEED,
        max_value=LARGEST_SEED,
        widget=forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off"}),
        help_text="Leave it empty and one is chosen for you. The same seed and teams always give the same draw.",
    )
    top_seeds = forms.CharField(
        label="Top seeds",
        required=False,
        max_length=MOST_TYPED,
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
        help_text="Their team numbers, best first, such as 4, 1, 7. They get any byes in that order, "
        "and meet as late as they can. The other teams are seeded by lot.",
    )

    def clean_top_seeds(self) -> list[int]:
        teams = []
        for word in re.findall(r"[^\s,;#]+", self.cleaned_data["top_seeds"]):
            if (team := whole_number(word)) is None:
                raise forms.ValidationError(
                    f"“{word}” is not a team's number. Type numbers, such as 4, 1, 7."
                )
            teams.append(team)
        return teams


class SwapForm(Form):
    round = forms.TypedChoiceField(label="Round", coerce=int)
    one = forms.TypedChoiceField(label="This team", coerce=int)
    other = forms.TypedChoiceField(label="sat in the seat of this team", coerce=int)
    onward = forms.BooleanField(
        label="They go on from their new seats in the later rounds",
        required=False,
        initial=True,
        help_text="So they will, if they follow the cards. Uncheck it if they go back to their own seats.",
    )

    def __init__(self, draw: StoredDraw, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reword(words := draw.level.words)
        if not draw.format.seats_lead_on:
            del self.fields["onward"]
        teams = [
            ("", words("Choose a team")),
            *((n, f"{n} {draw.teams[n].name}") for n in sorted(draw.seeds)),
        ]
        rounds = [(each.number, str(each)) for each in draw.rounds]
        for name, choices in (("round", rounds), ("one", teams), ("other", teams)):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices


class ImportForm(UploadForm):
    file = forms.FileField(label="The draw, as a CSV or Excel file")
