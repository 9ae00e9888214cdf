from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from tournament.base import limits
from tournament.models import Event
from tournament.pages.common.forms import Form


def _password(label: str, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, strip=False, max_length=limits.PASSWORD_LENGTH, widget=widget, **options
    )


def _name(label: str, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"})
    return forms.CharField(label=label, max_length=limits.NAME_LENGTH, widget=widget, **options)


class SignInForm(Form):
    username = _name("Your name")
    password = _password("Password", "current-password")


class NewPasswordForm(Form):
    password1 = _password(
        "New password",
        "new-password",
        validators=[validate_password],
        help_text="At least 8 characters. A few words together are easy to remember.",
    )
    password2 = _password("New password again", "new-password")

    def clean_password2(self) -> str:
        again: str = self.cleaned_data["password2"]
        if self.cleaned_data.get("password1", again) != again:
            raise forms.ValidationError("The two passwords differ. Type them both again.")
        return again


class FirstLoginForm(NewPasswordForm):
    username = _name("Your name", help_text="You sign in with it, and it is written beside what you do.")
    field_order = ["username"]


class ChangePasswordForm(NewPasswordForm):
    old_password = _password("Present password", "current-password")
    field_order = ["old_password"]


class DirectorForm(NewPasswordForm):
    username = _name("Their name")
    events = forms.ModelMultipleChoiceField(
        Event.objects.order_by("-created"),
        label="Events that they may direct, besides those that they start",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    field_order = ["username"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not Event.objects.exists():
            del self.fields["events"]
