"""All that one player has done, as their page tells it."""

from collections import defaultdict
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce, TruncDate

from tournament.models import Event, Player, Season, Team, TeamMember
from tournament.subjects.records.reads import Records
from tournament.subjects.records.values import Record, Total, added_up
from tournament.subjects.records.working_out import finished

NEWEST_FIRST = (Coalesce("team__event__date", TruncDate("team__event__created")).desc(), "-team__event")


class Entry(NamedTuple):
    """An event that they were entered in."""

    event: Event
    team: Team
    record: Record | None
    partners: list[int]
    no_place: str  # why they have none, if so


class Career:
    """Of these events alone, in a number of queries that does not depend on how many they are."""

    def __init__(self, player: Player, events: QuerySet[Event]) -> None:
        self.player = player
        self._members = TeamMember.objects.filter(player=player, team__event__in=events)
        records = Records(events)
        self._records = {each.event: each for each in records.of_players(player.pk)}
        self._pairs = records.of_pairs(player.pk)

    @cached_property
    def total(self) -> Total:
        return self._total_of(list(self._records.values()))

    @cached_property
    def partners(self) -> list[Total]:
        """What they did together with each partner, who is `players[0]`. The most played with come first."""
        totals = added_up((each._replace(players=(self._other(each),)) for each in self._pairs), top=1)
        return sorted(totals, key=lambda each: (-each.wins - each.losses, -each.wins, each.players))

    @cached_property
    def seasons(self) -> list[tuple[Season, Total]]:
        """Those in which they have a result, the latest first."""
        records = defaultdict(list)
        for event, (_, season) in self._entered.items():
            if season and event in self._records:
                records[season].append(self._records[event])
        seasons = Season.objects.in_bulk(records)
        return [(seasons[pk], self._total_of(rows)) for pk, rows in records.items()]

    @property
    def event_ids(self) -> list[int]:
        """The latest first."""
        return list(self._entered)

    def entries(self, event_ids: list[int]) -> list[Entry]:
        """These of their events, in full."""
        wanted = self._members.filter(pk__in=[self._entered[pk][0] for pk in event_ids])
        members = {each.team.event_id: each for each in wanted.select_related("team__event")}
        over = set(finished(Event.objects.filter(pk__in=event_ids)).values_list("pk", flat=True))
        partners = defaultdict(list)
        for pair in self._pairs:
            if pair.team:
                partners[pair.event].append(self._other(pair))
        unplayed = [
            each.team_id for pk, each in members.items() if pk not in self._records and not each.replaced
        ]
        mates = TeamMember.objects.filter(team__in=unplayed, replaced=False).exclude(player=self.player)
        for event, mate in mates.values_list("team__event", "player"):
            partners[event].append(mate)
        return [
            Entry(each.team.event, each.team, record, partners[pk], _no_place(each, record, pk in over))
            for pk in event_ids
            if (each := members.get(pk))
            for record in [self._records.get(pk)]
        ]

    @cached_property
    def _entered(self) -> dict[int, tuple[int, int | None]]:
        """By event: their last place on a team in it, and its season."""
        rows = self._members.order_by(*NEWEST_FIRST, "-replaced", "pk")
        found = rows.values_list("team__event", "pk", "team__event__season")
        return {event: (member, season) for event, member, season in found}

    def _other(self, pair: Record) -> int:
        return pair.players[pair.players[0] == self.player.pk]

    def _total_of(self, records: list[Record]) -> Total:
        return next(iter(added_up(records, top=1)), Total((self.player.pk,)))


def day_of(event: Event) -> date:
    """The day on which it was made stands in for a date that it was never given."""
    return event.date or event.created.date()


def _no_place(member: TeamMember, record: Record | None, is_over: bool) -> str:
    if member.team.event.rules.training:
        return "Practice"
    if not is_over:
        return "Not finished"
    if record and record.place:
        return ""
    if record and member.replaced:
        return "Replaced"
    if record and not member.team.is_playing:
        return member.team.get_status_display()
    return "No place" if record else "Did not play"
