"""A season's events in order, and whether each counts. It tells nothing that an event's public page hides."""

from collections import defaultdict
from datetime import date
from enum import Enum
from typing import NamedTuple

from django.db.models import BooleanField, DateField, Exists, ExpressionWrapper, OuterRef, Q, QuerySet
from django.db.models.functions import Cast, Coalesce

from tournament.base.wording import listed
from tournament.models import Event, Level, Posting, Round


class State(Enum):
    COUNTS = "Counts"
    TO_COME = "Not played yet"
    IN_PLAY = "In play: counts once its last standings are posted"
    CORRECTED = "Being corrected: counts again once the director posts it"
    PRACTICE = "Practice, which never counts"


class Scheduled(NamedTuple):
    number: int  # its place in the season, from 1
    id: int
    slug: str
    name: str
    date: date | None
    state: State
    takes_signups: bool

    @property
    def short(self) -> str:
        """To head a column."""
        return f"{self.date:%b} {self.date.day}" if self.date else f"No. {self.number}"

    @property
    def counts(self) -> bool:
        return self.state is State.COUNTS


def in_order(events: QuerySet[Event]) -> QuerySet[Event]:
    """By date. One that has none goes by the day on which it was made."""
    return events.order_by(Coalesce("date", Cast("created", DateField())), "pk")


def schedule_of(events: QuerySet[Event]) -> list[Scheduled]:
    unfinished = (
        Level.objects.filter(event__in=events, number__isnull=False)
        .exclude(state=Level.State.POSTED, stale=False)
        .annotate(
            was_posted=Exists(Posting.objects.filter(level=OuterRef("pk"))),
            is_drawn=Exists(Round.objects.filter(level=OuterRef("pk"))),
        )
    )
    states, joinable = defaultdict(set), set()
    for event, number, state, was_posted, is_drawn in unfinished.values_list(
        "event", "number", "state", "was_posted", "is_drawn"
    ):
        begun = State.IN_PLAY if is_drawn or number != 1 else State.TO_COME
        states[event].add(State.CORRECTED if was_posted else begun)
        if number == 1 and state != Level.State.POSTED:
            joinable.add(event)
    is_open = ExpressionWrapper(Q(signup_open=True, signup_moved=None), BooleanField())
    rows = in_order(events).values_list("pk", "slug", "name", "date", "house_rules__training", is_open)
    return [
        Scheduled(number, pk, slug, name, day, _state(states.get(pk), training), signup and pk in joinable)
        for number, (pk, slug, name, day, training, signup) in enumerate(rows, 1)
    ]


def _state(of_levels: set[State] | None, training: str | None) -> State:
    if training == "yes":
        return State.PRACTICE
    if not of_levels:
        return State.COUNTS
    return State.CORRECTED if State.CORRECTED in of_levels else next(iter(of_levels))


def not_counted(schedule: list[Scheduled]) -> list[str]:
    """A sentence for each kind of event that has been played, wholly or in part, and is missing from the table."""
    reasons = {
        State.CORRECTED: "Left out for now, until the director posts again after a correction",
        State.IN_PLAY: "Not counted yet, until the last standings are posted",
    }
    return [
        f"{reason}: {listed(names, most=8)}."
        for state, reason in reasons.items()
        if (names := [each.name for each in schedule if each.state is state])
    ]
