"""Forms in the house style, and showing a refusal on the page."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest

from tournament.base.errors import Refused


class HouseStyle(forms.BaseForm):
    """`{{ form }}` draws each field with its label, help and problem, in the house style."""

    template_name = "layout/form.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.setdefault("label_suffix", "")
        super().__init__(*args, **kwargs)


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
