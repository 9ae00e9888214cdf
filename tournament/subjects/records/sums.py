"""Summing the kept records of many events.

A season of hundreds takes longer than a page may, so each season's sums are stored. They are found by a digest of
exactly what was summed, down to each event's revision, so those that are out of date are never found.
"""

import json
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import F

from tournament.models import PairRecord, PlayerRecord, Season, Sums, Tally
from tournament.subjects.changes import writing
from tournament.subjects.records.values import Totals

# Adding 0 keeps SQLite on the index of players, which holds every figure and is in the order of the sums.
_SUMS = """
    SELECT COUNT(*), SUM(wins), SUM(losses), CAST(SUM(points) AS BIGINT), SUM(bostons),
        {listed}(CAST(place AS TEXT), ',') FILTER (WHERE place <= %s), {who}
    FROM {table} WHERE {only} AND tally_id + 0 IN ({events}) GROUP BY {who}
"""


class Summing(NamedTuple):
    revisions: Mapping[int, int]  # of the tallies, by event
    top: int  # the last place that is listed
    of_teams: bool

    @property
    def digest(self) -> str:
        return sha256(repr((sorted(self.revisions.items()), self.top, self.of_teams)).encode()).hexdigest()

    def totals(self, among: Collection[int] | None = None) -> Totals:
        stored = Sums.objects.filter(pk=self.digest).first() if among is None else None
        if not (columns := json.loads(stored.columns) if stored else self.columns(among)):
            return Totals.of([])
        figures, listed, who = columns[:5], columns[5], zip(*columns[6:], strict=True)
        players = [each[:2] if each[0] else each[2:] for each in who] if self.of_teams else list(who)
        return Totals(players, *figures, list(map(cache(_places), listed)))

    def columns(self, among: Collection[int] | None = None) -> list[Any]:
        only = "team IS NOT NULL" if self.of_teams else "TRUE"
        sql = _SUMS.format(
            listed="STRING_AGG" if connection.vendor == "postgresql" else "GROUP_CONCAT",
            who='player_id, partner_id, "key"' if self.of_teams else "player_id",
            table=(PairRecord if self.of_teams else PlayerRecord)._meta.db_table,
            only=only if among is None else f"{only} AND player_id IN ({_ids(among)})",
            events=_ids(self.revisions),
        )
        with connection.cursor() as cursor:
            cursor.execute(sql, [self.top])
            return list(zip(*cursor.fetchall(), strict=True))


def _ids(ids: Iterable[int]) -> str:
    return ", ".join(f"{pk:d}" for pk in ids) or "NULL"


def _places(listed: str | None) -> tuple[int, ...]:
    return tuple(sorted(map(int, listed.split(",")))) if listed else ()


def store_sums() -> None:
    """Leaves those of each season as it is now, and no others."""
    revisions: dict[int | None, dict[int, int]] = {}
    fresh = Tally.objects.filter(revision=F("event__revision"))
    for season, event, revision in fresh.values_list("event__season", "event", "revision"):
        revisions.setdefault(season, {})[event] = revision
    wanted = {
        each.digest: each
        for season in Season.objects.all()
        for of_teams in (False, True)
        for each in [Summing(revisions.get(season.pk, {}), len(season.rules.place_points), of_teams)]
    }
    stored = set(Sums.objects.values_list("pk", flat=True))
    if stored != wanted.keys():
        new = [Sums(pk, json.dumps(wanted[pk].columns())) for pk in wanted.keys() - stored]
        with writing():
            Sums.objects.filter(pk__in=stored - wanted.keys()).delete()
            Sums.objects.bulk_create(new, ignore_conflicts=True)
