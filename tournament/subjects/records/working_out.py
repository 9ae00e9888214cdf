"""Who did what in one finished event. The posted standings say what each round was worth, and the seats to whom."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from scoring.standings.records import FORFEITED, LOST, MISSED, WON, WON_BY_FORFEIT, RoundScore
from tournament.models import Event, Level, Seat, TeamMember
from tournament.models.players import name_key
from tournament.subjects.records.values import Players, Record
from tournament.subjects.standings.public import final_places, shown_standings

_SHARED = (WON, LOST, WON_BY_FORFEIT)


class _Lineups:
    """Who is on each team now. One that has not named two goes by its name, and a namesake by its number too."""

    def __init__(self, event: Event) -> None:
        self.players: defaultdict[int, set[int]] = defaultdict(set)
        members = TeamMember.objects.filter(team__event=event, replaced=False)
        for team, player in members.values_list("team", "player"):
            self.players[team].add(player)
        named: dict[str, int] = {}
        for team, number, name in () if event.singles else event.teams.values_list("pk", "number", "name"):
            if len(self.players[team]) < 2:
                key = name_key(name)
                named[f"{key} #{number}" if key in named else key] = team
        self.by_name: dict[int, Players] = {team: (key,) for key, team in named.items()}


class _Round(NamedTuple):
    players: Players
    team: int | None
    score: RoundScore


def finished(events: QuerySet[Event]) -> QuerySet[Event]:
    """Those of them of which `is_finished` is true."""
    unposted = Level.objects.filter(~Q(state=Level.State.POSTED) | Q(stale=True), number__isnull=False)
    return events.filter(~Exists(unposted.filter(event=OuterRef("pk"))))


def work_out(event: Event) -> list[Record]:
    """The record of each player and each pair in a finished event. Practice gives none."""
    if event.rules.training:
        return []
    lineups = _Lineups(event)
    rounds: defaultdict[Players, list[RoundScore]] = defaultdict(list)
    teams: dict[Players, int | None] = {}
    for players, team, score in _rounds(event, lineups):
        rounds[players].append(score)
        teams[players] = team or teams.get(players)
    places = {}
    for players, team, place in _places(event, lineups):
        if players not in places:
            teams[players], places[players] = team, place
    return [
        Record(
            event.pk,
            players,
            team,
            places.get(players),
            sum(score.is_win for score in rounds[players]),
            sum(not score.is_win for score in rounds[players]),
            sum(score.points for score in rounds[players]),
            sum(score.bostons for score in rounds[players]),
        )
        for players, team in teams.items()
        # Those who were taken off the list without ever sitting down were not there.
        if players in places or any(score.outcome not in (FORFEITED, MISSED) for score in rounds[players])
    ]


def _rounds(event: Event, lineups: _Lineups) -> Iterator[_Round]:
    """Every round that counts, in order: once for each player in it, and once for their pair or its team."""
    seated: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    sides, side_of = defaultdict(list), {}
    seats = Seat.objects.filter(team__event=event, member__isnull=False)
    for level_id, number, team, match, side, player in seats.values_list(
        "round__level", "round__number", "team", "match", "side", "member__player"
    ):
        seated[level_id, number, team].append(player)
        sides[match, side].append(player)
        side_of[level_id, number, team] = match, side
    for level in event.reached_levels():
        played = [(score, row.team) for row in shown_standings(level) or [] for score in row.rounds]
        for score, card in sorted(played, key=lambda each: each[0].round):
            for entrant in card.entrants:
                for player in set(seated[level.pk, score.round, entrant.id]):
                    yield _Round((player,), entrant.id, score)
            where = side_of.get((level.pk, score.round, card.id))
            pair = tuple(sorted(set(sides[where]))) if where else ()
            if card.pair or not event.singles:
                if together := pair if pair[1:] else lineups.by_name.get(card.id):
                    yield _Round(together, card.id, score)
            # Of two that a mixer drew together, one may forfeit alone, and the other then has a bye.
            elif pair[1:] and score.outcome in _SHARED and pair[0] in seated[level.pk, score.round, card.id]:
                yield _Round(pair, None, score)


def _places(event: Event, lineups: _Lineups) -> Iterator[tuple[Players, int, int]]:
    """Best first: each player on a placed team, and their pair, with the team and its place."""
    for place, card, _ in final_places(event):
        on_it = {player: each.id for each in card.entrants for player in lineups.players[each.id]}
        yield from (((player,), team, place) for player, team in on_it.items())
        if together := tuple(sorted(on_it)) if len(on_it) == 2 else lineups.by_name.get(card.id):
            yield together, card.id, place
