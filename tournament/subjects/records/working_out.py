"""Who did what in one finished event. The posted standings say what each round was worth, and the seats to whom."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from scoring.standings.records import FORFEITED, MISSED, RoundScore
from tournament.models import Event, Level, Seat, TeamMember
from tournament.subjects.records.values import Players, Record
from tournament.subjects.standings.public import final_places, shown_standings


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
    rounds: defaultdict[Players, list[RoundScore]] = defaultdict(list)
    teams: dict[Players, int | None] = {}
    for players, team, score in _rounds(event):
        rounds[players].append(score)
        teams[players] = team or teams.get(players)
    places = {}
    for players, team, place in _places(event):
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


def _rounds(event: Event) -> Iterator[_Round]:
    """Every round that counts, in order of level: once for each player in it, and once for their pair."""
    seated = defaultdict(list)
    sides = defaultdict(list)
    seats = Seat.objects.filter(team__event=event, member__isnull=False)
    for level_id, number, team, match, side, player in seats.values_list(
        "round__level", "round__number", "team", "match", "side", "member__player"
    ):
        sides[match, side].append(player)
        seated[level_id, number, team].append((player, sides[match, side]))
    for level in event.reached_levels():
        rows = shown_standings(level) or []
        played = [(score, row.team) for row in rows for score in row.rounds]
        for score, card in sorted(played, key=lambda each: each[0].round):
            for entrant in card.entrants:
                for player, on_side in seated.get((level.pk, score.round, entrant.id), ()):
                    yield _Round((player,), entrant.id, score)
                    if player == min(on_side) != max(on_side):
                        is_team = bool(card.pair) or not event.singles
                        # Of two drawn together, one may forfeit alone, and the other then has a bye.
                        if is_team or (score.partner is not None and score.outcome != FORFEITED):
                            yield _Round((player, max(on_side)), card.id if is_team else None, score)


def _places(event: Event) -> Iterator[tuple[Players, int, int]]:
    """Best first: each player on a placed team, and their pair, with the team and its place."""
    lineups = defaultdict(list)
    members = TeamMember.objects.filter(team__event=event, replaced=False)
    for team, player in members.values_list("team", "player"):
        lineups[team].append(player)
    for place, card, _ in final_places(event):
        on_it = {player: each.id for each in card.entrants for player in lineups[each.id]}
        yield from (((player,), team, place) for player, team in on_it.items())
        if len(on_it) == 2:
            yield tuple(sorted(on_it)), card.id, place
