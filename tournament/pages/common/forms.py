"""Forms in the house style, and showing a refusal on the page."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest

from tournament.base.errors import Refused
from tournament.base.wording import Words


class HouseStyle(forms.BaseForm):
    """`{{ form }}` draws each field with its label, help and problem, in the house style."""

    template_name = "layout/form.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.setdefault("label_suffix", "")
        super().__init__(*args, **kwargs)

    def reword(self, words: Words) -> None:
        """Puts the labels, help and problems so far in an event's words. None may hold a user's text yet."""
        for field in self.fields.values():
            field.label, field.help_text = (
                field.label and words(str(field.label)),
                words(str(field.help_text)),
            )
            field.error_messages = {
                key: words(text) if isinstance(text, str) else text
                for key, text in field.error_messages.items()
            }


class Form(HouseStyle, forms.Form):
    pass


class ModelForm(HouseStyle, forms.ModelForm):
    """Takes its fields and their limits from a model. It is never saved: a named function makes the change."""


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """A refusal ends the block and shows above the form, which keeps what was typed."""
    try:
        yield
    except Refused as refusal:
        for reason in refusal.reasons:
            form.add_error(None, reason)


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """For a button with nothing typed: a refusal ends the block and shows on the next page."""
    try:
        yield
    except Refused as refusal:
        tell(request, refusal.reasons, messages.ERROR)


def tell(request: HttpRequest, notes: Iterable[str], level: int = messages.INFO) -> None:
    for note in notes:
        messages.add_message(request, level, note)
