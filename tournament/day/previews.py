"""Showing what a change would do, by making it and taking it back; and making just the change that was shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db import transaction

from tournament.base.errors import Refused
from tournament.day.effects import Effects, difference
from tournament.day.outlook import Outlook
from tournament.laptop.backups.automatic import no_backups
from tournament.models import Event
from tournament.subjects.changes import changing

T = TypeVar("T")


@dataclass(frozen=True)
class Way(Generic[T]):
    """One way to make a change. The first of several is the plain one."""

    change: Callable[[], T]
    label: str  # its button, when there is no other way
    heading: str = ""  # its name among several
    note: str = ""
    key: str = "plain"
    gentle: bool = False  # offered first, and in place of any way that does the same
    unasked: bool = False  # offered even if the plain way moves nothing


@dataclass(frozen=True)
class Option:
    way: Way[Any]
    effects: Effects

    @property
    def answer(self) -> str:
        """What choosing it sends back."""
        return f"{self.way.key}:{self.effects.mark}"


class ToChoose(Exception):
    """Nothing has changed: the director is to see these first."""

    def __init__(self, options: list[Option], *, stale: bool) -> None:
        self.options, self.stale = options, stale


def decide(
    event: Event, ways: Sequence[Way[T]], answer: str = "", *, always: bool = False, with_sheets: bool = False
) -> T:
    """Makes the change that `answer` chose, if it still does what was shown. Otherwise raises `ToChoose`.

    With no answer, a change that moves nothing is simply made, unless it is `always` to be shown, or is shown
    `with_sheets` and changes the result of one.
    """
    with changing(event):
        before = Outlook(event)
        may_be_quiet = not (answer or always or with_sheets or ways[1:])
        for way in ways:
            if may_be_quiet or answer.startswith(f"{way.key}:"):
                with transaction.atomic():
                    result, made = way.change(), Option(way, difference(before, Outlook(event)))
                    if made.answer == answer or (may_be_quiet and not made.effects.matter):
                        return result
                    transaction.set_rollback(True)
        plain, *others = ways
        effects = preview(event, plain.change, before)
        options = [Option(plain, effects)]
        for way in others:
            try:
                if way.unasked or effects.matter:
                    other = Option(way, preview(event, way.change, before))
                    differing = [option for option in options if option.effects != other.effects]
                    if way.gentle:
                        options = [other, *differing]
                    elif differing == options:
                        options.append(other)
            except Refused:
                continue
        if always or answer or len(options) > 1 or effects.matter or (with_sheets and effects.sheets):
            raise ToChoose(options, stale=bool(answer))
        return plain.change()


def preview(event: Event, change: Callable[[], object], before: Outlook | None = None) -> Effects:
    """What the change would do. Nothing that it does is kept, and its refusal passes on."""
    try:
        with no_backups(), changing(event):
            before = before or Outlook(event)
            change()
            effects = difference(before, Outlook(event))
            transaction.set_rollback(True)
    finally:
        event.refresh_from_db()
    return effects
