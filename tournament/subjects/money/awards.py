"""Prizes that are not money, and who has won each."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.standings.bostons import count_bostons
from scoring.standings.prizes import covering
from scoring.text.cells import counted
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.base.wording import ordinal
from tournament.models import Team
from tournament.models.money import DOOR_PRIZE, MOST_BOSTONS, Award
from tournament.subjects.money.books import Books
from tournament.subjects.standings.public import shown_standings

WON_BY = (*map(str, range(1, limits.PRIZES + 1)), MOST_BOSTONS, DOOR_PRIZE)
_UNSPLIT = "It cannot be split, so the director settles it, such as by a cut of the cards"


@dataclass(frozen=True)
class Awarded:
    award: Award
    teams: list[Team]  # several if they tied, or are two single players who made a team
    note: str


def checked_awards(awards: Iterable[Award]) -> list[list[str]]:
    """As a plan stores them: the places in order, then the most Bostons, then door prizes."""
    tidied = [[won_by, tidy_text(what, "the prize", most=limits.NAME_LENGTH)] for won_by, what in awards]
    if len(tidied) > limits.OTHER_PRIZES:
        raise Refused(f"There may be up to {limits.OTHER_PRIZES} prizes that are not money.")
    if any(won_by not in WON_BY for won_by, _ in tidied):
        raise Refused(
            f"A prize is for a place from 1 to {limits.PRIZES}, for “{MOST_BOSTONS}” or for “{DOOR_PRIZE}”."
        )
    return sorted(tidied, key=lambda award: WON_BY.index(award[0]))


def awarded(books: Books) -> list[Awarded]:
    teams = {account.team.number: account.team for account in books.accounts}
    found = []
    for award in books.plan.awards:
        numbers: list[int] = []
        if award.won_by == DOOR_PRIZE:
            note = "Drawn in the hall"
        elif not books.finished:
            note = "Decided when the last level is posted"
        else:
            numbers, note = _placed(books, award.place) if award.place else _most_bostons(books)
        found.append(Awarded(award, [teams[number] for number in numbers], note))
    return found


def _placed(books: Books, place: int) -> tuple[list[int], str]:
    rows = {row.team.number: row for row in books.placed}
    tied = [rows[number] for number in covering(place, {number: row.place for number, row in rows.items()})]
    if not tied:
        return [], "Nobody took this place"
    note = f"Tied for {ordinal(tied[0].place)}. {_UNSPLIT}" if len(tied) > 1 else ""
    return [each.number for row in tied for each in row.team.entrants], note


def _most_bostons(books: Books) -> tuple[list[int], str]:
    """Over the whole event, among those that have not left."""
    levels = [] if books.event.rules.training else books.event.reached_levels()
    playing = {account.team.pk for account in books.accounts if account.team.is_playing}
    counts = count_bostons(row for level in levels for row in shown_standings(level) or [])
    bostons = {team.number: count for team, count in counts.items() if team.id in playing}
    if not bostons:
        return [], "Nobody ran a Boston"
    most = max(bostons.values())
    best = sorted(number for number, count in bostons.items() if count == most)
    ran = counted(most, "Boston")
    return best, f"Tied with {ran} each. {_UNSPLIT}" if len(best) > 1 else ran
