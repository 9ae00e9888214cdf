"""A season's table of players or of steady teams, with its names, its events and its champion."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet

from scoring.standings.season import Earned, Ranking, earnings
from scoring.standings.season_rules import SeasonRules
from tournament.models import Event, Player, Season, Team
from tournament.models.players import name_key
from tournament.subjects.records.reads import Records
from tournament.subjects.records.values import Players, Record, Total, Totals
from tournament.subjects.seasons.schedule import Scheduled, State, not_counted, schedule_of
from tournament.subjects.standings.public import champion
from tournament.subjects.teams.search import matching_each

PLAYERS, TEAMS = BY = ("players", "teams")
SIDE_BY_SIDE = 40  # the most events that a table shows beside its totals
_MANY = 900  # of players, past which reading them all is quicker than naming each


def _key(players: Players) -> str:
    return "-".join(map(str, players))


class Row(NamedTuple):
    place: int
    season_points: int
    name: str
    total: Total

    @property
    def key(self) -> str:
        """Stands for it in an address or a form."""
        return _key(self.total.players)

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
    def _records(self) -> Records:
        return Records(self.events)

    @cached_property
    def _totals(self) -> Totals:
        read = self._records.team_totals if self.by_teams else self._records.player_totals
        return read(len(self.rules.place_points))

    @cached_property
    def _ranking(self) -> Ranking:
        return Ranking(self._totals, self.rules)

    @property
    def size(self) -> int:
        return len(self._totals.players)

    @cached_property
    def rows(self) -> list[Row]:
        return self.part(0, self.size)

    def called(self, words: str) -> list[int]:
        """Those in whose names every word is, for `part`. With no word, everyone."""
        found, players = self._ranking.order, self._totals.players
        if words:
            names = self._names({each for some in players for each in some})
            for holders in sorted(matching_each(words, names.items()), key=len):
                found = [who for who in found if not holders.isdisjoint(players[who])]
        return found

    def part(self, start: int, stop: int, among: Sequence[int] | None = None) -> list[Row]:
        """A slice of the table, best first and equals by name. Only its own names are read."""
        among = self._ranking.order if among is None else among
        if not (wanted := among[start:stop]):
            return []
        first, last = (self._ranking.equals(who, among) for who in (wanted[0], wanted[-1]))
        rows = self._named(among[first.start : last.stop])
        rows.sort(key=lambda row: (row.place, row.name.casefold(), row.key))
        return rows[start - first.start : stop - first.start]

    def row(self, key: str) -> Row | None:
        ids = tuple(int(each) for each in key.split("-") if each.isdecimal() and len(each) < 20)
        keyed = [who for who, players in enumerate(self._totals.players) if players in (ids, (key,))]
        return next((row for row in self._named(keyed) if row.key == key), None)

    def _named(self, some: Sequence[int]) -> list[Row]:
        ranking, totals = self._ranking, [self._totals[who] for who in some]
        names = self._names({each for total in totals for each in total.players})
        return [
            Row(
                ranking.place(who),
                ranking.season_points[who],
                " & ".join([names.get(each) or str(each) for each in total.players]),
                total,
            )
            for who, total in zip(some, totals, strict=True)
        ]

    def _names(self, wanted: set[Any]) -> dict[Any, str]:
        """Of at least these players, and teams that go by their own names."""
        ids = [each for each in wanted if isinstance(each, int)]
        players = Player.objects.filter(pk__in=ids) if len(ids) < _MANY else Player.objects.all()
        names: dict[Any, str] = dict(players.values_list("pk", "name"))
        if len(ids) < len(wanted):
            teams = Team.objects.filter(pk__in=[each for each in self._records.teams_by_name() if each])
            names.update(
                (name_key(name), name) for name in teams.order_by("pk").values_list("name", flat=True)
            )
        return names

    def outings(self, rows: Sequence[Row]) -> dict[str, list[Outing]]:
        """By a row's key, its events in order."""
        is_few = len(rows) < _MANY and all(row.player_ids for row in rows)
        only = [row.player_ids[0] for row in rows] if is_few else None
        own: dict[Any, list[Record]] = {row.total.players: [] for row in rows}
        events = {each.id: each for each in self.counted}
        for record in (self._records.of_pairs if self.by_teams else self._records.of_players)(only):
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
        if not (order := self._ranking.order):
            return None
        first = self.part(0, self._ranking.equals(order[0], order).stop)
        names, several = [row.name for row in first], len(first) > 1
        points = f"{first[0].season_points:,} season point{'s' * (first[0].season_points != 1)}"
        unsettled = any(each.state in (State.CORRECTED, State.IN_PLAY) for each in self.schedule)
        if self.season.closed and not playoff and not unsettled:
            title = "The season's champion" + " team" * self.by_teams + "s" * several
            return Crown(title + ", sharing the title" * several, names, points)
        decided = " · The play-off decides the champion" if playoff else ""
        return Crown("Sharing the lead" if several else "In the lead", names, points + decided)


def latest_teams(outings: Mapping[str, Sequence[Outing]]) -> dict[str, Team]:
    """By a row's key, the team that they last played on."""
    latest = {key: own[-1].record.team for key, own in outings.items() if own}
    teams = Team.objects.with_players().select_related("event").in_bulk(latest.values())
    return {key: teams[pk] for key, pk in latest.items() if pk in teams}


def own_name(team: Team) -> str:
    """What a team called itself; empty if it went by its players."""
    return "" if team.event.singles or team.name == team.players else team.name


class Move(NamedTuple):
    name: str
    before: Row | None
    after: Row | None


def moves(before: SeasonTable, after: SeasonTable) -> list[Move]:
    """Everyone whose place or season points would change, in the new order and then those who drop out."""
    old, new = ({row.total.players: row for row in table.rows} for table in (before, after))
    pairs = [(old.get(key), new.get(key), row.name) for key, row in (new | old).items()]
    return [Move(name, was, now) for was, now, name in pairs if not (was and now and was[:2] == now[:2])]
