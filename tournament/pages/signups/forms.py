"""The form on a player's phone, and the director's two."""

from collections import defaultdict
from typing import Any

from django import forms
from django.core.validators import EmailValidator

from tournament.base import limits
from tournament.base.text import one_line
from tournament.base.wording import listed
from tournament.models import Event
from tournament.models.players import name_key
from tournament.pages.common.forms import Form
from tournament.subjects.signups.asking import Details
from tournament.subjects.signups.line import Line

_FEWEST_DIGITS = 7
_ABOUT_A_PARTNER = ("player_2", "phone_2", "email_2", "name")


class _Text(forms.CharField):
    def __init__(self, label: str, most: int, fill: str = "off", kind: str = "text", **options: Any) -> None:
        widget = forms.TextInput({"type": kind, "autocomplete": fill})
        options.setdefault("required", False)
        super().__init__(label=label, max_length=most, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


def _name(label: str, fill: str = "off", **options: Any) -> _Text:
    def has_a_letter(text: str) -> None:
        if not any(map(str.isalpha, text)) or "@" in text:
            raise forms.ValidationError("Give a name here, as it should read on the list.")

    return _Text(label, limits.NAME_LENGTH, fill, validators=[has_a_letter], **options)


def _phone(label: str, fill: str = "off", **options: Any) -> _Text:
    def has_digits(text: str) -> None:
        if sum(map(str.isdigit, text)) < _FEWEST_DIGITS:
            raise forms.ValidationError("Give the whole phone number, or leave this empty.")

    return _Text(label, limits.PHONE_LENGTH, fill, "tel", validators=[has_digits], **options)


def _email(label: str, fill: str = "off") -> _Text:
    whole = EmailValidator("Give the whole email address, or leave this empty.")
    return _Text(label, limits.EMAIL_LENGTH, fill, "email", validators=[whole])


class SignupForm(Form):
    FIRST = ("player_1", "phone_1", "player_2", "alone")  # the rest are folded away

    player_1 = _name("Your name", "name", required=True, error_messages={"required": "Give your name."})
    phone_1 = _phone(
        "Your phone", "tel", help_text="Optional. Only the director sees it, to call you about your place."
    )
    player_2 = _name("Your partner's name")
    alone = forms.BooleanField(label="I need a partner", required=False)
    email_1 = _email("Your email", "email")
    phone_2 = _phone("Your partner's phone")
    email_2 = _email("Your partner's email")
    name = _Text("A name for the team", limits.NAME_LENGTH)
    stays = forms.BooleanField(label="Moving between tables is hard for [one of us|me]", required=False)

    def __init__(self, event: Event, data: Any) -> None:
        super().__init__(data)
        self.reword(event.words)
        for key in ("alone", *_ABOUT_A_PARTNER) if event.singles else ():
            del self.fields[key]

    def clean(self) -> None:
        typed = self.cleaned_data
        if "player_2" not in typed:
            return
        if typed["alone"]:
            for key in filter(typed.get, _ABOUT_A_PARTNER):
                self.add_error(key, "You checked “I need a partner”. Clear this, or uncheck that.")
        elif not typed["player_2"]:
            self.add_error("player_2", "Give your partner's name, or check “I need a partner”.")
        elif name_key(typed["player_2"]) == name_key(typed.get("player_1", "")):
            self.add_error("player_2", "That is your own name. If you share it, add Jr. or an initial.")

    def folded(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.FIRST]

    def unfold(self) -> bool:
        return any(field.errors or field.data for field in self.folded())

    def details(self) -> Details:
        return Details(**{key: value for key, value in self.cleaned_data.items() if key != "alone"})


class CapForm(Form):
    cap = forms.IntegerField(
        label="The most teams",
        help_text="Beyond it is a waiting list. Leave it empty for no cap.",
        required=False,
        min_value=1,
        max_value=limits.TEAMS,
    )

    def __init__(self, event: Event, data: Any) -> None:
        super().__init__(data, initial={"cap": event.cap})
        self.reword(event.words)


class PairsForm(Form):
    """A number for each single. Two who have the same are partners."""

    def __init__(self, line: Line, data: Any) -> None:
        super().__init__(data)
        self.singles = [each for each in line.requests if line.needs_partner(each)]
        proposed = {each.pk: number for number, pair in enumerate(line.pairs, 1) for each in pair}
        for each in self.singles:
            self.fields[f"single-{each.pk}"] = forms.IntegerField(
                label=each.player_1, required=False, min_value=1, initial=proposed.get(each.pk)
            )

    def clean(self) -> None:
        numbered = defaultdict(list)
        for each in self.singles:
            if number := self.cleaned_data.get(f"single-{each.pk}"):
                numbered[number].append(each)
        self.places = [[each.pk for each in numbered[number]] for number in sorted(numbered)]
        for number, group in numbered.items():
            if len(group) != 2:
                names = listed([each.player_1 for each in group])
                self.add_error(None, f"Number {number} is given to {names}. Give each number to just two.")
        if not numbered and not self.errors:
            self.add_error(None, "Give two singles the same number.")
