"""The standings: rounds won, then points, then the house's tie-breaks, each able to say why."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, pairwise
from random import Random
from typing import NamedTuple

from scoring.rules.rule_book import Rules
from scoring.standings.records import Result, RoundScore, round_scores


class TeamCard(NamedTuple):
    id: int
    number: int
    name: str
    players: str = ""
    club: str = ""

    def __str__(self) -> str:
        return f"#{self.number} {self.name}"

    @property
    def players_under(self) -> str:
        """What to show under its name: nothing for a team that is called after its players."""
        return "" if self.players == self.name else self.players


@dataclass(slots=True)
class Standing:
    team: TeamCard
    left: str = ""  # "withdrawn" or "removed": such a team has no place
    place: int | None = None
    wins: int = 0
    losses: int = 0
    points: int = 0
    against: int = 0
    bostons: int = 0
    rounds: list[RoundScore] = field(default_factory=list)
    advances: bool = False
    why: str = ""  # why it stands above the next team
    disputed: tuple[int, ...] = ()  # the rounds that are not counted until a director settles their sheets


class SettledTie(NamedTuple):
    order: Sequence[int]  # team numbers, best first
    how: str


SETTLED = "tied; settled by "

Group = list[Standing]
# Given teams tied so far: a figure for each, higher being better, and the words for the gap between two.
Measure = Callable[[Group], tuple[Callable[[Standing], float], Callable[[Standing, Standing], str]] | None]


def rank(
    teams: Iterable[TeamCard],
    results: Sequence[Result],
    rules: Rules,
    *,
    left: Mapping[int, str] | None = None,
    carried: Iterable[Standing] = (),
    championship: Sequence[Result] = (),
    settled: Sequence[SettledTie] = (),
    unparted: Collection[int] = (),
) -> list[Standing]:
    """The standings, best first. Teams that nothing parts share a place; those that left come last, with none.

    `championship` repeats the results of that round: the title table, then the table for third.
    `unparted` has the teams between whom play has left the title open, so that no total may decide it.
    """
    scores = round_scores(results, rules)
    before = {standing.team.number: standing for standing in carried}
    standings = [
        _add_up(team, scores.get(team.number, []), before.get(team.number), rules)
        for team in sorted(teams, key=lambda team: team.number)
    ]
    disputed = [result for result in results if result.disputed]
    for standing in standings:
        number = standing.team.number
        standing.left = (left or {}).get(number, "")
        standing.disputed = tuple(sorted(each.round for each in disputed if number in (each.a, each.b)))
    if rules.training:
        return standings

    groups = [[standing for standing in standings if not standing.left]]
    measures = [_championship(championship), _wins, _points, *(TIEBREAKS[key] for key in rules.tiebreaks)]
    on_top = _by(lambda s: s.team.number in unparted, "got further", "got further")
    for measure in [on_top, *(_unless(unparted, measure) for measure in measures), _settled(settled)]:
        groups = [part for group in groups for part in _split(group, measure)]
    placed: Group = []
    for group in groups:
        for standing in group:
            standing.place = len(placed) + 1
            standing.why = group[-1].why if standing is group[-1] else "tied, so they share the place"
        placed += group
    return placed + [standing for standing in standings if standing.left]


def deciding_tie(standings: Sequence[Standing], places: int) -> Group:
    """The teams tied across the line under the first `places` places: the cut, or with 1 the title."""
    placed = [standing for standing in standings if standing.place]
    if not 0 < places < len(placed) or placed[places - 1].place != placed[places].place:
        return []
    return [standing for standing in placed if standing.place == placed[places].place]


def unseen_reasons(standings: Sequence[Standing]) -> dict[int, str]:
    """By team number: why a team is above the next, where their rounds won and points do not show it."""
    return {
        upper.team.number: f"above #{lower.team.number}: {upper.why}"
        for upper, lower in pairwise(standing for standing in standings if standing.place)
        if upper.place != lower.place and (upper.wins, upper.points) <= (lower.wins, lower.points)
    }


def seeded(standings: Sequence[Standing], places: int, seed: int) -> list[TeamCard]:
    """The qualifiers in seed order. Each team draws its own lot, so nobody's changes when another leaves."""
    qualifiers = [standing for standing in standings if standing.place][:places]
    qualifiers.sort(key=lambda standing: (standing.place, Random(f"{seed}/{standing.team.number}").random()))
    return [standing.team for standing in qualifiers]


def _add_up(team: TeamCard, rounds: list[RoundScore], before: Standing | None, rules: Rules) -> Standing:
    standing = Standing(team, rounds=rounds)
    if rules.training:
        return standing
    if before:
        standing.wins, standing.losses, standing.points = before.wins, before.losses, before.points
        standing.against, standing.bostons = before.against, before.bostons
    for score in rounds:
        standing.wins += score.is_win
        standing.losses += not score.is_win
        standing.points += score.points
        standing.against += score.against
        standing.bostons += score.bostons
    return standing


def _split(group: Group, measure: Measure) -> list[Group]:
    """The last team of each part holds the reason for the gap beneath it."""
    measured = measure(group) if len(group) > 1 else None
    if measured is None:
        return [group]
    figure, words = measured
    why_below, group[-1].why = group[-1].why, ""
    parts = [list(part) for _, part in groupby(sorted(group, key=figure, reverse=True), key=figure)]
    for upper, lower in pairwise(parts):
        upper[-1].why = words(upper[-1], lower[0])
    parts[-1][-1].why = why_below
    return parts


def _by(figure: Callable[[Standing], int], one: str, many: str) -> Measure:
    def words(upper: Standing, lower: Standing) -> str:
        gap = figure(upper) - figure(lower)
        return (one if gap == 1 else many).format(gap)

    return lambda group: (figure, words)


def _unless(unparted: Collection[int], measure: Measure) -> Measure:
    return lambda group: None if group[0].team.number in unparted else measure(group)


_TIED = "same rounds won and points"
_wins = _by(lambda s: s.wins, "1 more round won", "{} more rounds won")
_points = _by(lambda s: s.points, "same rounds won, 1 more point", "same rounds won, {} more points")


def _head_to_head(group: Group) -> tuple[Callable[[Standing], float], Callable[..., str]] | None:
    """Only if all of them met."""
    met = {s.team.number: {score.opponent for score in s.rounds} for s in group}
    if not all(b in met[a] for a, b in combinations(met, 2)):
        return None
    words = "won when they met" if len(group) == 2 else "more wins against the teams tied with it"
    return (
        lambda s: sum(score.is_win for score in s.rounds if score.opponent in met),
        lambda upper, lower: f"{_TIED}, {words}",
    )


TIEBREAKS: dict[str, Measure] = {
    "bostons": _by(lambda s: s.bostons, _TIED + ", 1 more Boston", _TIED + ", {} more Bostons"),
    "head_to_head": _head_to_head,
    "points_against": _by(
        lambda s: -s.against, _TIED + ", 1 point fewer against", _TIED + ", {} points fewer against"
    ),
}


def _championship(tables: Sequence[Result]) -> Measure:
    """Whoever plays for the title stands above whoever plays for third, and each winner above its loser."""
    height: dict[int | None, int] = {}
    for table, base in zip(tables, (4, 1), strict=False):
        height[table.a] = base + (table.winner == "A")
        height[table.b] = base + (table.winner == "B")
    words = {
        5: "won the game for the title",
        4: "reached the game for the title",
        2: "won the game for third",
    }

    def figure(standing: Standing) -> int:
        return height.get(standing.team.number, 0)

    return lambda group: (figure, lambda upper, _: words.get(figure(upper), "reached the game for third"))


def _settled(ties: Sequence[SettledTie]) -> Measure:
    """A settlement holds only while it covers every team that is tied."""

    def measure(group: Group) -> tuple[Callable[[Standing], float], Callable[..., str]] | None:
        numbers = {standing.team.number for standing in group}
        tie = next((tie for tie in reversed(ties) if numbers <= set(tie.order)), None)
        if tie is None:
            return None
        return lambda s: -tie.order.index(s.team.number), lambda upper, lower: SETTLED + tie.how

    return measure
