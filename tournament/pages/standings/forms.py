from typing import Any

from django import forms

from scoring.standings.ranking import Standing
from tournament.base.wording import Words
from tournament.pages.common.forms import Form

WAYS = [
    ("a play-off hand", "A play-off hand"),
    ("a cut of the cards", "A cut of the cards"),
    ("", "Another way"),
]


class TieForm(Form):
    """Nothing is chosen beforehand, so that the order of the list can never settle a tie."""

    def __init__(self, data: Any, tied: list[Standing], words: Words, how: str = "") -> None:
        """`how` is the way that is on record, when it is being corrected. Then the form starts from the record."""
        super().__init__(data)
        teams = [("", words("Choose a team")), *((row.team.number, str(row.team)) for row in tied)]
        self.places = [f"place_{(tied[0].place or 0) + step}" for step in range(len(tied))]
        if how:
            self.initial = {"how": how} if how in dict(WAYS) else {"how": "", "other": how}
            self.initial |= {key: row.team.number for key, row in zip(self.places, tied, strict=True)}
        for key in self.places:
            self.fields[key] = forms.TypedChoiceField(
                label=key.replace("_", " ").title(), choices=teams, coerce=int
            )
        self.fields["how"] = forms.ChoiceField(
            label="How was it settled?",
            choices=WAYS,
            widget=forms.RadioSelect,
            required=False,
            initial=WAYS[0][0],
        )
        self.fields["other"] = forms.CharField(
            label="Or say how, in your own words", required=False, max_length=100
        )

    def settlement(self) -> dict[str, Any]:
        """Words that were just typed win over the button, and the button over words left from before."""
        chosen = self.cleaned_data
        typed = chosen["other"] if "other" in self.changed_data else ""
        return {
            "tie_order": [chosen[key] for key in self.places],
            "settled_by": typed or chosen["how"] or chosen["other"],
        }
