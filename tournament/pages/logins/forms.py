from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordMixin
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from tournament.base import limits
from tournament.models import Event
from tournament.pages.common.forms import Form, HouseStyle
from tournament.subjects.staff.logins import login_name, set_password

_ADVICE = "At least 8 characters. A few words together are easy to remember."
_DIFFER = "The two passwords differ. Type them both again."


def _password(label: str, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, strip=False, max_length=limits.PASSWORD_LENGTH, widget=widget, **options
    )


def _name(label: str, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"})
    return forms.CharField(label=label, max_length=limits.NAME_LENGTH, widget=widget, **options)


class SignInForm(HouseStyle, AuthenticationForm):
    username = _name("Your name")
    password = _password("Password", "current-password")
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not go together. Check Caps Lock and try again.",
    }

    def clean_username(self) -> str:
        return login_name(self.cleaned_data["username"])[:150]


class NewPasswordForm(SetPasswordMixin, Form):
    password1 = _password("New password", "new-password", validators=[validate_password], help_text=_ADVICE)
    password2 = _password("New password again", "new-password")
    error_messages = {"password_mismatch": _DIFFER}

    def clean(self) -> None:
        self.validate_passwords()


class FirstLoginForm(NewPasswordForm):
    username = _name("Your name", help_text="You sign in with it, and it is written beside what you do.")
    field_order = ["username"]


class ChangePasswordForm(HouseStyle, PasswordChangeForm):
    old_password = _password("Current password", "current-password")
    new_password1 = _password("New password", "new-password", help_text=_ADVICE)
    new_password2 = _password("New password again", "new-password")
    error_messages = {
        "password_mismatch": _DIFFER,
        "password_incorrect": "That is not your current password. Check Caps Lock and try again.",
    }

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        """Checked as a sign-in is, so that wrong guesses count toward the device's limit."""
        typed: str = self.cleaned_data["old_password"]
        if not authenticate(self.request, username=self.user.get_username(), password=typed):
            raise forms.ValidationError(self.error_messages["password_incorrect"])
        return typed

    def validate_password_for_user(self, user: Any, password_field_name: str = "") -> None:
        """Shows a weakness under the first box, where Django would choose the second."""
        super().validate_password_for_user(user, "new_password1")

    def save(self, commit: bool = True) -> Any:
        set_password(self.user, self.cleaned_data["new_password1"])
        return self.user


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
