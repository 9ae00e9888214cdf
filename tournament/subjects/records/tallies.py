"""Keeping each finished event's records. Reads are right without them, and only slower."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection
from django.db.models import F, Model, OuterRef, Q, Subquery

from tournament.models import Event, Level, PairRecord, PlayerRecord, Tally
from tournament.models.records import FIGURES
from tournament.subjects.changes import writing
from tournament.subjects.records.sums import store_sums
from tournament.subjects.records.values import Record
from tournament.subjects.records.working_out import finished, work_out
from tournament.subjects.standings.public import is_finished


def keep_up(events: Collection[int], **_: Any) -> None:
    """Follows every change. Most are of an event that has not yet been over, and this is the quickest way to see it."""
    unposted = Level.objects.filter(event__in=events, number__isnull=False, event__tally=None)
    early = unposted.exclude(state=Level.State.POSTED).order_by().values_list("event", flat=True)
    if not events or set(events).difference(early):
        catch_up(events)


def catch_up(events: Collection[int] | None = None) -> None:
    """Tallies those of these events, or of all, that need it. Other writers wait only while one's rows are stored."""
    some = Event.objects.all() if events is None else Event.objects.filter(pk__in=events)
    behind = some.filter(Q(tally=None) | ~Q(tally__revision=F("revision")))
    for pk in (behind.exclude(tally=None) | finished(behind)).order_by("-pk").values_list("pk", flat=True):
        for event in behind.filter(pk=pk):
            records = work_out(event) if is_finished(event) else None
            with writing():
                # If it has changed meanwhile, that change tallies it.
                if Event.objects.filter(pk=pk, revision=event.revision).select_for_update():
                    Tally.objects.filter(pk=pk).delete()
                    if records is not None:
                        _keep(event, records)
    store_sums()


def _keep(event: Event, records: list[Record]) -> None:
    own, pairs = [], []
    for pk, players, *figures in records:
        if isinstance(players[0], str):
            pairs.append((pk, None, None, *players, *figures))
        elif players[1:]:
            pairs.append((pk, *players, "", *figures))
        else:
            own.append((pk, *players, *figures))
    Tally.objects.create(event=event, revision=event.revision)
    _insert(PlayerRecord, ("tally_id", "player_id", "team", *FIGURES), own)
    _insert(PairRecord, ("tally_id", "player_id", "partner_id", "key", "team", *FIGURES), pairs)


def _insert(model: type[Model], columns: tuple[str, ...], rows: list[Any]) -> None:
    """Plain SQL, since the desk may be waiting."""
    names, blanks = ", ".join(map(connection.ops.quote_name, columns)), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks})", rows)


@contextmanager
def tallies_kept() -> Iterator[None]:
    """For raising every event's revision while changing nothing else, as a restore does."""
    Tally.objects.exclude(revision=F("event__revision")).delete()
    yield
    Tally.objects.update(revision=Subquery(Event.objects.filter(pk=OuterRef("pk")).values("revision")))
