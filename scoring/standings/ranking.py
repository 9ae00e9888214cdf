"""The standings: the figures that the house ranks by, then its tie-breaks, each able to say why."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, pairwise
from random import Random
from typing import Any, NamedTuple

from scoring.rules.rule_book import Rules
from scoring.standings.records import Result, RoundScore, round_scores


class TeamCard(NamedTuple):
    id: int
    number: int
    name: str
    players: str = ""
    club: str = ""
    pair: tuple[Any, ...] = ()  # the own cards of two single players who make it up

    def __str__(self) -> str:
        return " & ".join(map(str, self.pair)) or f"#{self.number} {self.name}"

    @property
    def entrants(self) -> tuple["TeamCard", ...]:
        """As they are on the event's list."""
        return self.pair or (self,)

    def with_partner(self, partner: "TeamCard") -> "TeamCard":
        """The team of this single player and another, which goes by this one's number."""
        name, club = f"{self.name} & {partner.name}", self.club if self.club == partner.club else ""
        return TeamCard(self.id, self.number, name, name, club, (self, partner))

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
    margin: int = 0
    figures: dict[str, int] = field(default_factory=dict)  # what it was ranked by, in order, by heading
    rounds: list[RoundScore] = field(default_factory=list)
    advances: bool = False
    why: str = ""  # why it stands above the next team
    disputed: tuple[int, ...] = ()  # the rounds that are not counted until a director settles their sheets


class SettledTie(NamedTuple):
    order: Sequence[int]  # team numbers, best first
    how: str


class Figure(NamedTuple):
    """Something to rank by, of which more is better."""

    of: Callable[[Standing], int]
    name: str  # as in "same rounds won". Empty: being alike in it goes without saying
    one: str  # a lead of 1, in words
    many: str  # any other lead, with {} for its size
    heading: str = ""  # of its column in the standings. Empty: it has none


FIGURES = {
    "wins": Figure(lambda s: s.wins, "rounds won", "1 more round won", "{} more rounds won", "Won"),
    "points": Figure(lambda s: s.points, "points", "1 more point", "{} more points", "Points"),
    "margin": Figure(lambda s: s.margin, "margin", "a margin 1 better", "a margin {} better", "Margin"),
    "bostons": Figure(lambda s: s.bostons, "Bostons", "1 more Boston", "{} more Bostons", "Bostons"),
}
_POINTS_AGAINST = Figure(lambda s: -s.against, "", "1 point fewer against", "{} points fewer against")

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
    by: Sequence[Figure] = (),
    tiebreaks: Sequence[str] | None = None,
) -> list[Standing]:
    """The standings, best first. Teams that nothing parts share a place; those that left come last, with none.

    `championship` repeats the results of that round: the title table, then the table for third.
    `unparted` has the teams between whom play has left the title open, so that no total may decide it.
    A format with a ranking of its own gives `by` and `tiebreaks` in place of the house's.
    """
    by = by or [FIGURES[key] for key in rules.rank_by]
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
        standing.disputed = tuple(sorted(each.round for each in disputed if number in each.entrants))
        standing.figures = {figure.heading: figure.of(standing) for figure in by if figure.heading}
    if rules.training:
        return standings

    groups = [[standing for standing in standings if not standing.left]]
    measures = [
        _championship(championship),
        *(_by(figure, after=by[:index]) for index, figure in enumerate(by)),
        *(_tiebreak(key, after=by) for key in (rules.tiebreaks if tiebreaks is None else tiebreaks)),
    ]
    on_top = _by(Figure(lambda s: s.team.number in unparted, "", "got further", "got further"))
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
    """By team number: why a team is above the next, where the figures that rank them do not show it."""
    return {
        upper.team.number: f"above #{lower.team.number}: {upper.why}"
        for upper, lower in pairwise(standing for standing in standings if standing.place)
        if upper.place != lower.place and [*upper.figures.values()] <= [*lower.figures.values()]
    }


def columns(standings: Sequence[Standing], *, bostons: bool) -> dict[str, Callable[[Standing], int]]:
    """The figures that a table of these standings shows, by heading: those that rank them come first."""
    usual: dict[str, Callable[[Standing], int]] = {
        "Won": lambda s: s.wins,
        "Lost": lambda s: s.losses,
        "Points": lambda s: s.points,
        **({"Bostons": lambda s: s.bostons} if bostons else {}),
    }
    ranked = list(standings[0].figures) if standings else []
    if "Won" in ranked:
        ranked.insert(ranked.index("Won") + 1, "Lost")
    return {heading: usual.get(heading) or _ranked_figure(heading) for heading in (*ranked, *usual)}


def _ranked_figure(heading: str) -> Callable[[Standing], int]:
    return lambda standing: standing.figures[heading]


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
        standing.against, standing.bostons, standing.margin = before.against, before.bostons, before.margin
    for score in rounds:
        standing.wins += score.is_win
        standing.losses += not score.is_win
        standing.points += score.points
        standing.against += score.against
        standing.bostons += score.bostons
        standing.margin += score.margin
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


def _by(figure: Figure, after: Sequence[Figure] = ()) -> Measure:
    same = _same(after)

    def words(upper: Standing, lower: Standing) -> str:
        gap = figure.of(upper) - figure.of(lower)
        return same + (figure.one if gap == 1 else figure.many).format(gap)

    return lambda group: (figure.of, words)


def _same(figures: Sequence[Figure]) -> str:
    """Such as "same rounds won and points, "."""
    *others, last = [figure.name for figure in figures if figure.name] or [""]
    return last and f"same {', '.join(others)}{' and ' * bool(others)}{last}, "


def _unless(unparted: Collection[int], measure: Measure) -> Measure:
    return lambda group: None if group[0].team.number in unparted else measure(group)


def _tiebreak(key: str, after: Sequence[Figure]) -> Measure:
    if key != "head_to_head":
        return _by({"bostons": FIGURES["bostons"], "points_against": _POINTS_AGAINST}[key], after)

    def head_to_head(group: Group) -> tuple[Callable[[Standing], float], Callable[..., str]] | None:
        """Only if all of them met, which for single players means as opponents."""
        met = {s.team.number: [each for score in s.rounds for each in score.opponents] for s in group}
        if not all(b in met[a] for a, b in combinations(met, 2)):
            return None
        words = "more wins against the teams tied with it"
        if len(group) == 2:
            again = met[group[0].team.number].count(group[1].team.number) > 1
            words = "won more often when they met" if again else "won when they met"
        elif not group[0].team.pair and any(score.partner for score in group[0].rounds):
            words = "more wins against the players tied with them"
        return (
            lambda s: sum(score.is_win for score in s.rounds for each in score.opponents if each in met),
            lambda upper, lower: _same(after) + words,
        )

    return head_to_head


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
