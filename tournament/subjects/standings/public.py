"""What players may see. Every public page, phone and projector reads scores through here."""

from itertools import groupby
from typing import NamedTuple

from django.db.models import QuerySet

from scoring.standings.ranking import Standing, TeamCard
from tournament.formats.tree import TreeRound
from tournament.models import Event, Level, Match, SheetVersion, Team
from tournament.subjects.draws.stored import tree_of
from tournament.subjects.standings.ranking import standings
from tournament.subjects.standings.snapshots import read_snapshot
from tournament.subjects.standings.so_far import SoFar, shows_each_round


class FinalPlace(NamedTuple):
    place: int
    team: TeamCard
    level: Level  # the last that it reached


def is_shown(level: Level) -> bool:
    """Whether all of it is: a level that is not may still show some rounds, `so_far`."""
    return level.is_posted or (level.state == Level.State.PLAYING and level.provisional)


def so_far(level: Level) -> SoFar | None:
    """The rounds that show before the whole level does. None if the house shows none, or none is finished."""
    if is_shown(level) or not shows_each_round(level):
        return None
    draw = SoFar(level)
    return draw if draw.last else None


def shown_standings(level: Level) -> list[Standing] | None:
    if not is_shown(level):
        return standings(level, draw) if (draw := so_far(level)) else None
    posting = level.postings.last() if level.is_posted else None
    return read_snapshot(posting) if posting else standings(level)


def shown_sheets(level: Level) -> QuerySet[SheetVersion]:
    """The sheets behind the shown standings."""
    matches = Match.objects.of_level(level)
    if not is_shown(level):
        matches = matches.filter(round__number__lte=draw.last) if (draw := so_far(level)) else matches.none()
    posting = level.postings.last() if level.is_posted else None
    if posting:
        return SheetVersion.objects.filter(pk__in=posting.sheets)
    return SheetVersion.objects.filter(pk__in=matches.values("sheet"))


def shown_tree(level: Level) -> list[TreeRound]:
    """The level's tree, if it has one, with the results that may be seen."""
    if draw := so_far(level):
        return draw.format.tree(draw, with_results=True)
    return tree_of(level, with_results=is_shown(level))


def forfeit_words(forfeit: str, side: str) -> str:
    """What one side is told in place of its table. A forfeit is no score, and is never kept from the room."""
    return "Forfeit" if forfeit in (side, "both") else "Wins by forfeit"


def is_finished(event: Event) -> bool:
    return all(level.is_posted and not level.stale for level in event.reached_levels())


def champion(event: Event) -> TeamCard | None:
    """The champion; None until the last level is posted, and after a practice event."""
    last = event.reached_levels().last()
    rows = shown_standings(last) if last and is_finished(event) else None
    return rows[0].team if rows and rows[0].place else None


def final_places(event: Event) -> list[FinalPlace]:
    """Every team's place, by the last level reached and then the place in it. Empty until the event is finished."""
    if not is_finished(event):
        return []
    places: list[FinalPlace] = []
    seen: set[int] = set()
    for level in event.reached_levels().reverse():
        rows = shown_standings(level) or []
        stopped_here = [(row.place, card) for row in rows if row.place and (card := _less(row.team, seen))]
        seen |= {each.id for row in rows for each in row.team.entrants} - _left_behind(event, rows)
        for _, sharing in groupby(stopped_here, key=lambda placed: placed[0]):
            place = len(places) + 1
            places += [FinalPlace(place, card, level) for _, card in sharing]
    return places


def _less(card: TeamCard, seen: set[int]) -> TeamCard | None:
    others = [each for each in card.entrants if each.id not in seen]
    return card if len(others) == len(card.entrants) else next(iter(others), None)


def _left_behind(event: Event, rows: list[Standing]) -> set[int]:
    """Single players whose team is out because the other went home. Each is placed by the level before."""
    broken = [each.id for row in rows if row.left for each in row.team.pair]
    return set(event.teams.filter(pk__in=broken, status=Team.Status.PLAYING).values_list("pk", flat=True))
