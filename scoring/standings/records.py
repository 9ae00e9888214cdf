"""What each table's result does to its teams' records: wins, byes, forfeits and missed rounds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scoring.rules.rule_book import Rules

WON, LOST, BYE, WON_BY_FORFEIT, FORFEITED, MISSED = (
    "won",
    "lost",
    "bye",
    "won by forfeit",
    "forfeited",
    "missed",
)
WINS = frozenset({WON, BYE, WON_BY_FORFEIT})


class Result(NamedTuple):
    """One line of the draw, with its sheet if that is in. Teams go by their numbers."""

    round: int
    a: int
    b: int | None = None  # nobody: a bye, or a round missed
    missed: bool = False
    winner: str = ""
    forfeit: str = ""
    points_a: int = 0
    points_b: int = 0
    bostons_a: int = 0
    bostons_b: int = 0
    disputed: bool = False
    # Where single players enter, each side is two of them, and both have its result.
    partner_a: int | None = None
    partner_b: int | None = None
    walked_out: int | None = None  # the player whose leaving is to blame if their side forfeits

    @property
    def entrants(self) -> tuple[int, ...]:
        return tuple(each for each in (self.a, self.partner_a, self.b, self.partner_b) if each is not None)

    @property
    def is_in(self) -> bool:
        return bool(self.winner or self.forfeit)


class RoundScore(NamedTuple):
    """One team's round."""

    round: int
    opponent: int | None
    outcome: str
    points: int = 0
    against: int = 0
    bostons: int = 0
    margin: int = 0  # points less points against, or what a bye or a win by forfeit is given
    partner: int | None = None  # of a single player
    opponents_partner: int | None = None

    @property
    def opponents(self) -> tuple[int, ...]:
        return tuple(each for each in (self.opponent, self.opponents_partner) if each is not None)

    @property
    def is_win(self) -> bool:
        return self.outcome in WINS


def round_scores(results: Iterable[Result], rules: Rules) -> dict[int, list[RoundScore]]:
    """Each team's rounds, in order."""
    rounds = defaultdict(list)
    for result in results:
        rounds[result.round].append(result)
    scores = defaultdict(list)
    for number in sorted(rounds):
        for team, score in _score_round(rounds[number], rules):
            scores[team].append(score)
    return scores


def bye_points(results: Sequence[Result], rules: Rules) -> int:
    """The mean of the winners who played in that round, halves rounded up; or the house's fixed number."""
    if rules.bye_points is not None:
        return rules.bye_points
    return _mean([won for won, _ in _played(results)])


def _played(results: Sequence[Result]) -> list[tuple[int, int]]:
    """The winners' and the losers' points at each table that was played."""
    return [
        (r.points_a, r.points_b) if r.winner == "A" else (r.points_b, r.points_a)
        for r in results
        if r.winner and not r.forfeit
    ]


def _mean(figures: Sequence[int]) -> int:
    return (2 * sum(figures) + len(figures)) // (2 * len(figures)) if figures else 0


def _score_round(results: Sequence[Result], rules: Rules) -> Iterator[tuple[int, RoundScore]]:
    free_points = bye_points(results, rules)
    free_margin = _mean([won - lost for won, lost in _played(results)])
    tables = [result for result in results if result.b is not None]
    # A bye that was drawn ahead is no win until its round is played.
    reached = not tables or any(result.is_in for result in tables)
    bye = RoundScore(results[0].round, None, BYE, free_points, margin=free_margin)
    for r in results:
        sides = _score_sides(r, bye, reached=reached)
        yield from sides if r.partner_a is None else _with_partners(r, sides, bye)


def _score_sides(r: Result, bye: RoundScore, *, reached: bool) -> list[tuple[int, RoundScore]]:
    """Side A's score and then side B's, for as many as have one yet."""
    if r.b is None:
        return [(r.a, RoundScore(r.round, None, MISSED))] if r.missed else [(r.a, bye)] * reached
    if r.forfeit:
        return [
            (team, RoundScore(r.round, opponent, FORFEITED))
            if r.forfeit in (side, "both")
            else (team, bye._replace(opponent=opponent, outcome=WON_BY_FORFEIT))
            for side, team, opponent in (("A", r.a, r.b), ("B", r.b, r.a))
        ]
    if not r.winner:
        return []
    for_a, for_b = (WON, LOST) if r.winner == "A" else (LOST, WON)
    margin = r.points_a - r.points_b
    return [
        (r.a, RoundScore(r.round, r.b, for_a, r.points_a, r.points_b, r.bostons_a, margin)),
        (r.b, RoundScore(r.round, r.a, for_b, r.points_b, r.points_a, r.bostons_b, -margin)),
    ]


def _with_partners(
    r: Result, sides: list[tuple[int, RoundScore]], bye: RoundScore
) -> Iterator[tuple[int, RoundScore]]:
    """Both single players have their side's score, but one whose partner walked out has a bye for its forfeit."""
    partners = (r.partner_a, r.partner_b)
    for (first, score), second, other in zip(sides, partners, reversed(partners), strict=False):
        assert second is not None
        for player, partner in ((first, second), (second, first)):
            stranded = score.outcome == FORFEITED and partner == r.walked_out
            yield player, bye if stranded else score._replace(partner=partner, opponents_partner=other)
