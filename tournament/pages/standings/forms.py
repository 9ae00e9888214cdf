from typing import Any

from django import forms

from scoring.standings.ranking import Standing
from tournament.pages.common.forms import Form

WAYS = [
    ("a play-off hand", "A play-off hand"),
    ("a cut of the cards", "A cut of the cards"),
    ("", "Another way"),
]


class TieForm(Form):
    """Nothing is chosen beforehand, so that the order of the list can never settle a tie."""

    def __init__(self, data: Any, tied: list[Standing], how: str = "") -> None:
        """`how` is the way that is on record, when the order is being corrected."""
        super().__init__(data, initial={"how": how} if how and how in dict(WAYS) else {"other": how})
        teams = [("", "Choose a team"), *((row.team.number, str(row.team)) for row in tied)]
        self.places = [f"place_{(tied[0].place or 0) + step}" for step in range(len(tied))]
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
        chosen = self.cleaned_data
        return {
            "tie_order": [chosen[key] for key in self.places],
            "settled_by": chosen["other"] or chosen["how"],
        }
