"""The form that a director fills in at the table. It reads its techs and bids from the game."""

from typing import Any

from django import forms

from scoring import Rules
from scoring.sheets.reading import MOST_POINTS
from scoring.sheets.ruled import TIEBREAK
from scoring.text.sides import SIDES
from tournament.base import limits
from tournament.models import Match
from tournament.pages.common.forms import Form
from tournament.subjects.floor.decisions import Decision, hand_numbers

NO_TECH = "no-tech"
NO_BID = "none"
_MOST_HANDS_TO_TAP = 13


def _taps(label: str, choices: list[tuple[Any, str]], missing: str = "") -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=choices,
        required=bool(missing),
        widget=forms.RadioSelect,
        error_messages={"required": missing, "invalid_choice": "Choose one of these."},
    )


def _figure(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=-MOST_POINTS, max_value=MOST_POINTS)


class RulingForm(Form):
    use_required_attribute = False

    points = _figure("Points for the other team")
    own_points = _figure("Points for the team at fault")
    reason = forms.CharField(label="Reason for this figure", required=False, max_length=limits.REASON_LENGTH)
    remove = forms.BooleanField(label="It is blatant and repeated: remove the team", required=False)
    note = forms.CharField(label="Note (if any)", required=False, max_length=limits.REASON_LENGTH)

    def __init__(self, *args: Any, match: Match, rules: Rules, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rules = rules
        self.words = match.round.level.event.words
        self.reword(self.words)
        sides = [(side, str(match.side(side))) for side in SIDES]
        # A tech, and a removal above all, is on one single player: "A2" is the second of side A.
        entrants = [
            (side + place, str(each))
            for side in SIDES
            for place, each in zip(("", "2"), match.side(side).entrants, strict=False)
        ]
        techs = [(NO_TECH, "No tech"), *((tech.key, tech.name) for tech in rules.techs)]
        hands = [*((number, str(number)) for number in hand_numbers(rules)), (TIEBREAK, "Tie-break")]
        self.fields["tech"] = _taps("The tech", techs, "Choose a tech, or No tech.")
        self.fields["side"] = _taps("The tech is on", entrants)
        self.fields["hand"] = _taps("Which hand", hands, "Choose the hand.")
        if len(hands) > _MOST_HANDS_TO_TAP:
            self.fields["hand"].widget = forms.Select(choices=[("", "Choose"), *hands])
        if match.is_disputed:
            self.fields["note"].label = "What you decided, for the desk"
        declared = {field.key: field for field in rules.fields}
        if "bid" in declared:
            label = f"The standing {declared['bid'].label.lower()}"
            self.fields["bid"] = _taps(label, [*declared["bid"].choices, (NO_BID, "None yet")])
        if "bidder" in declared:
            self.fields["bidder"] = _taps(declared["bidder"].label, sides)

    def clean(self) -> None:
        """The bid prices a lost hand, so it is never taken for granted that there was none."""
        tech = self.rules.tech(self.cleaned_data.get("tech", ""))
        if tech and tech.penalty != "redeal" and self.cleaned_data.get("side") == "":
            self.add_error("side", self.words("Choose the team that the tech is on."))
        if tech and tech.penalty == "lose_hand" and self.cleaned_data.get("bid") == "":
            self.add_error("bid", "Choose the bid, or None yet.")

    def decision(self) -> Decision:
        """What the director chose, less whatever the page hides for this kind of tech."""
        data = self.cleaned_data
        tech = self.rules.tech(data["tech"])
        penalty = tech.penalty if tech else ""
        bid = data.get("bid", "") if penalty in ("lose_hand", "adjust") else ""
        bid = "" if bid == NO_BID else bid
        return Decision(
            hand=int(data["hand"]),
            tech=tech.key if tech else "",
            side=data["side"][:1],
            by_partner=data["side"].endswith("2"),
            bidder=data.get("bidder", "") if bid else "",
            bid=bid,
            points=data["points"],
            own_points=data["own_points"] if penalty == "adjust" else None,
            reason=data["reason"],
            note=data["note"],
            remove=data["remove"],
        )
