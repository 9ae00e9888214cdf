"""A season's table of players or of steady teams, with its names, its events and its champion."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet

from scoring.standings.season import Earned, earnings, ranked
from scoring.standings.season_rules import SeasonRules
from tournament.models import Event, Player, Season, Team
from tournament.models.players import name_key
from tournament.subjects.records.reads import pair_records, player_records, player_totals, team_totals
from tournament.subjects.records.values import Record, Total
from tournament.subjects.seasons.schedule import Scheduled, State, not_counted, schedule_of
from tournament.subjects.standings.public import champion

PLAYERS, TEAMS = BY = ("players", "teams")
SIDE_BY_SIDE = 40  # the most events that a table shows beside its totals


class Row(NamedTuple):
    place: int
    season_points: int
    name: str
    total: Total

    @property
    def key(self) -> str:
        """Stands for it in an address or a form."""
        return "-".join(map(str, self.total.players))

    @property
    def player_ids(self) -> tuple[int, ...]:
        """None for a team that gave only its own name."""
        return tuple(each for each in self.total.players if isinstance(each, int))


class Outing(NamedTuple):
    event: Scheduled
    record: Record
    earned: Earned


class Crown(NamedTuple):
    title: str
    names: list[str]
    note: str = ""


class SeasonTable:
    """As it is now, or as it would be with other `rules` or `events`. Each part is read when first asked for."""

    def __init__(
        self,
        season: Season,
        by: str = PLAYERS,
        *,
        rules: SeasonRules | None = None,
        events: QuerySet[Event] | None = None,
    ) -> None:
        self.season, self.by, self.by_teams = season, by, by == TEAMS
        self.rules = rules or season.rules
        self.events = season.events.all() if events is None else events

    @cached_property
    def schedule(self) -> list[Scheduled]:
        return schedule_of(self.events)

    @cached_property
    def counted(self) -> list[Scheduled]:
        return [each for each in self.schedule if each.counts]

    @property
    def not_counted(self) -> list[str]:
        return not_counted(self.schedule)

    @cached_property
    def rows(self) -> list[Row]:
        """Best first, and equals by name."""
        read = team_totals if self.by_teams else player_totals
        totals = read(self.events, top=len(self.rules.place_points))
        known = self._names(totals)
        names = {total.players: " & ".join([known.get(each) or str(each) for each in total.players]) for total in totals}
        totals.sort(key=lambda total: (names[total.players].casefold(), str(total.players)))
        return [
            Row(place, points, names[total.players], total)
            for place, points, total in ranked(totals, self.rules)
        ]

    def _names(self, totals: Sequence[Total]) -> dict[Any, str]:
        names: dict[Any, str] = dict(Player.objects.values_list("pk", "name"))
        if any(isinstance(total.players[0], str) for total in totals):
            unnamed = Team.objects.filter(event__in=self.events).exclude(members__replaced=False).order_by("pk")
            names.update((name_key(name), name) for name in unnamed.values_list("name", flat=True))
        return names

    def outings(self, rows: Sequence[Row]) -> dict[str, list[Outing]]:
        """By a row's key, its events in order. Of more than one row, ask only in a season of few events."""
        only = rows[0].player_ids[0] if len(rows) == 1 and rows[0].player_ids else None
        own: dict[Any, list[Record]] = {row.total.players: [] for row in rows}
        events = {each.id: each for each in self.counted}
        for record in (pair_records if self.by_teams else player_records)(self.events, only):
            if record.players in own and record.team and record.event in events:
                own[record.players].append(record)
        found = {}
        for row in rows:
            records = sorted(own[row.total.players], key=lambda record: events[record.event].number)
            earned = earnings([record.place for record in records], self.rules)
            found[row.key] = [Outing(events[r.event], r, e) for r, e in zip(records, earned, strict=True)]
        return found

    @cached_property
    def crown(self) -> Crown | None:
        """The champion once the play-off is over, or without one once the season is closed. Until then, the leader."""
        playoff = self.season.playoff
        if playoff and (winner := champion(playoff)):
            plural = "s" if winner.players_under or " & " in winner.name else ""
            return Crown(f"The season's champion{plural}", [winner.name], winner.players_under)
        first = [row for row in self.rows if row.place == 1]
        if not first:
            return None
        names, several = [row.name for row in first], len(first) > 1
        points = f"{first[0].season_points:,} season point{'s' * (first[0].season_points != 1)}"
        unsettled = any(each.state in (State.CORRECTED, State.IN_PLAY) for each in self.schedule)
        if self.season.closed and not playoff and not unsettled:
            title = "The season's champion" + "s" * (several or self.by_teams)
            return Crown(title + ", sharing the title" * several, names, points)
        decided = " · The play-off decides the champion" if playoff else ""
        return Crown("Sharing the lead" if several else "In the lead", names, points + decided)


class Move(NamedTuple):
    name: str
    before: Row | None
    after: Row | None


def moves(before: SeasonTable, after: SeasonTable) -> list[Move]:
    """Everyone whose place or season points would change, in the new order and then those who drop out."""
    old, new = ({row.total.players: row for row in table.rows} for table in (before, after))
    pairs = [(old.get(key), new.get(key), row.name) for key, row in (new | old).items()]
    return [Move(name, was, now) for was, now, name in pairs if not (was and now and was[:2] == now[:2])]
