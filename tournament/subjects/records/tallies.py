"""Keeping each finished event's records. Reads are right without them, and only slower."""

import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection
from django.db.models import F, Model, OuterRef, QuerySet, Subquery

from tournament.models import Event, Level, PairRecord, PlayerRecord, Tally
from tournament.models.records import FIGURES
from tournament.subjects.changes import changing
from tournament.subjects.records.values import Record
from tournament.subjects.records.working_out import finished, work_out


def _fresh() -> QuerySet[Tally]:
    return Tally.objects.filter(revision=F("event__revision"))


def tally_changed(events: Collection[int], **_: Any) -> None:
    """The last step of every change, which still holds these events' locks."""
    # Most changes are of an event in play, and this is the quickest way to see it.
    in_play = Level.objects.filter(event__in=events, state=Level.State.PLAYING).values_list(
        "event", flat=True
    )
    if others := set(events).difference(in_play.order_by()):
        Tally.objects.filter(pk__in=others).delete()
        for event in finished(Event.objects.filter(pk__in=others)):
            _keep(event, work_out(event))


def _keep(event: Event, records: list[Record]) -> None:
    own, pairs = [], []
    for pk, players, *figures in records:
        if isinstance(players[0], str):
            pairs.append((pk, None, None, *players, *figures))
        elif players[1:]:
            pairs.append((pk, *players, "", *figures))
        else:
            own.append((pk, *players, *figures))
    teams = sum(record.is_of_a_team for record in records)
    Tally.objects.create(
        event=event, revision=event.revision, mark=secrets.randbits(63), players=len(own), teams=teams
    )
    _insert(PlayerRecord, ("tally_id", "player_id", "team", *FIGURES), own)
    _insert(PairRecord, ("tally_id", "player_id", "partner_id", "key", "team", *FIGURES), pairs)


def _insert(model: type[Model], columns: tuple[str, ...], rows: list[Any]) -> None:
    """Plain SQL, since a merge may tally hundreds of events while the desk waits."""
    names, blanks = ", ".join(map(connection.ops.quote_name, columns)), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks})", rows)


def catch_up() -> None:
    """Tallies the events that an earlier release finished."""
    for event in finished(Event.objects.exclude(pk__in=_fresh().values("pk"))):
        with changing(event):
            pass


@contextmanager
def tallies_kept() -> Iterator[None]:
    """For raising every event's revision while changing nothing else, as a restore does."""
    Tally.objects.exclude(pk__in=_fresh().values("pk")).delete()
    yield
    Tally.objects.update(revision=Subquery(Event.objects.filter(pk=OuterRef("pk")).values("revision")))
