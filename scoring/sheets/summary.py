"""The foot of a sheet: totals, Bostons and winner, and a sheet that has nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scoring.hands.entries import Entry, Hand
from scoring.hands.results import Award, Score, leader
from scoring.rules.rule_book import Rules
from scoring.sheets.rows import score_hand
from scoring.sheets.ruled import TIEBREAK
from scoring.sheets.totals import ways_to_end
from scoring.text.cells import counted, read_number, read_side
from scoring.text.problems import Fault, Problem
from scoring.text.sides import SIDES, WHO, Side, joined, say

MOST_TOTAL = 999_999
MOST_BOSTONS = 99

Ways = frozenset[Side | None]
ON_POINTS: Ways = frozenset({None})
TOO_LONG = (
    "This game is too long for its totals alone to be checked. "
    "Enter its hands or their points, or have a director accept the totals with a reason."
)


@dataclass(frozen=True)
class Summary:
    """The figures that are written and can be read, by cell."""

    figures: dict[str, int]
    winner: Side | None
    problems: tuple[Problem, ...]

    @property
    def has_totals(self) -> bool:
        return {"total_a", "total_b"} <= self.figures.keys()

    @property
    def points(self) -> tuple[int, int]:
        return self.figures.get("total_a", 0), self.figures.get("total_b", 0)

    @property
    def bostons(self) -> tuple[int, int]:
        return self.figures.get("bostons_a", 0), self.figures.get("bostons_b", 0)


def read_summary(entry: Entry, rules: Rules) -> Summary:
    figures, winner, problems = {}, None, []
    for key, text in entry.cells.items():
        side: Side = "A" if key.endswith("_a") else "B"
        try:
            if key.startswith("total"):
                figures[key] = read_number(
                    key, say("{}'s total", WHO[side]), text, -MOST_TOTAL, MOST_TOTAL, side
                )
            elif key.startswith("bostons"):
                figures[key] = read_number(key, say("{}'s Bostons", WHO[side]), text, 0, MOST_BOSTONS, side)
                if figures[key] and not rules.game.has_bostons:
                    raise Fault(
                        "cell-unused",
                        key,
                        f"{rules.game.title} counts no Bostons. Leave them empty.",
                        side=side,
                    )
            elif key == "winner":
                winner = read_side(key, "The winner", text)
        except Fault as fault:
            problems.append(fault.problem)
    return Summary(figures, winner, tuple(problems))


def wrong_winner(written: Side | None, winner: Side | None, a: int, b: int, why: str = "") -> list[Problem]:
    if not written or not winner or written == winner:
        return []
    why = why or (
        say("{} won the tie-break hand", WHO[winner])
        if a == b
        else say("more points wins: {A} has {}, {B} has {}", a, b)
    )
    return [
        Problem(
            "wrong-winner", "winner", say("The winner is written as {}, but {}.", WHO[written], why), written
        )
    ]


def who_won(rules: Rules) -> Problem:
    reason = f"Either side could have won with these points, since {rules.ends.upsets}. Write who won."
    return Problem("winner-missing", "winner", reason, unfinished=True)


def score_totals(entry: Entry, summary: Summary, rules: Rules, rulings: Mapping[int, Hand]) -> Score:
    """A sheet entered as totals alone."""
    (a, b), bostons = summary.points, summary.bostons
    score = Score(entry, (Award(),) * len(entry.hands), a, b, *bostons, problems=summary.problems)
    if summary.problems:
        return score
    if not summary.has_totals:
        side: Side = "B" if "total_a" in summary.figures else "A"
        reason = say("{}'s total is missing. Write 0 if they did not score.", WHO[side])
        missing = Problem("total-missing", f"total_{side.lower()}", reason, side, unfinished=True)
        return replace(score, problems=(missing,))
    ways, doubt = _ways_to_end(entry, summary, rules, rulings)
    winners = _winners(ways, a, b)
    if entry.reason and rules.ends.upsets and summary.winner and summary.winner not in winners:
        winners, doubt = {summary.winner}, "winner"
    sure = next(iter(winners)) if len(winners) == 1 else None
    winner = sure or summary.winner
    why = _why_outright(winner, ways, summary, rules)
    problems = [Problem("totals-in-doubt", "total_a", doubt)] if doubt and not entry.reason else []
    if not (problems and rules.ends.upsets):
        problems += wrong_winner(summary.winner, winner, a, b, why)
    if not winner and not problems and ways != {None}:
        return replace(score, problems=(who_won(rules),))
    if not winner and not problems:
        message = f"The points are tied at {a}. Write who won the tie-break hand."
        return replace(
            score, problems=(Problem("winner-missing", "winner", message, unfinished=True),), needs="tiebreak"
        )
    if problems:
        return replace(score, problems=tuple(problems))
    tidy = replace(
        entry,
        total_a=str(a),
        total_b=str(b),
        bostons_a=str(bostons[0] or ""),
        bostons_b=str(bostons[1] or ""),
        winner="" if sure and _winners(ways, a, b) == {sure} else str(winner),
    )
    return replace(score, entry=tidy, winner=winner, as_written=bool(doubt), outright=why)


def _winners(ways: Ways, a: int, b: int) -> set[Side]:
    on_points = {leader(a, b)} if a != b else set(SIDES)
    return {side for side in SIDES if side in ways or (None in ways and side in on_points)}


def _why_outright(winner: Side | None, ways: Ways, summary: Summary, rules: Rules) -> str:
    """Why the winner won, if it cannot have been on points."""
    if not winner or winner not in ways or winner in _winners(ways & {None}, *summary.points):
        return ""
    if rules.ends.boston_wins and any(summary.bostons):
        return rules.ends.by_boston(winner).why
    return rules.ends.on_sets(winner).why


def _ways_to_end(
    entry: Entry, summary: Summary, rules: Rules, rulings: Mapping[int, Hand]
) -> tuple[Ways, str]:
    """How these totals can have come about, and why they need a director's reason, if they do."""
    if "totals" not in rules.game.depths:
        return ON_POINTS, (
            f"{rules.game.title} is entered hand by hand. "
            "Totals alone cannot be checked, so they need a director's reason."
        )
    if not rules.outcomes:
        return ON_POINTS, ""
    (a, b), (bostons_a, bostons_b) = summary.points, summary.bostons
    fixed = {number: score_hand(hand, rules, ()).award for number, hand in rulings.items()}
    extra = fixed.pop(TIEBREAK, None)
    if extra and (a != b or summary.winner not in (None, leader(*extra.points))):
        winner = leader(*extra.points)
        who = WHO[winner] if winner else "whoever wins the next"
        return ON_POINTS, say(
            "A director ruled on the tie-break hand, so the points must be tied and the winner must be {}.",
            who,
        )

    def ways(more_a: int = 0, more_b: int = 0, *, time_called: bool = entry.time_called) -> Ways | None:
        bostons = bostons_a + more_a, bostons_b + more_b
        found = ways_to_end(rules, (a, b), bostons, tuple(fixed.items()), time_called)
        return found & ON_POINTS if found and extra else found

    searches = [ways()]
    if a == b and rules.on("tiebreak_boston") and not extra:
        searches += [ways(-1, 0)] if summary.winner != "B" else []
        searches += [ways(0, -1)] if summary.winner != "A" else []
    if None in searches:
        return ON_POINTS, TOO_LONG
    found = frozenset(way for each in searches for way in each or ())
    if found and rules.set_fee:
        return found, "Totals do not show the sets, which cost a fee here. Enter the hands, or their points."
    if found:
        return found, ""
    if not entry.time_called and ways(time_called=True):
        cure = "Fewer hands could: was time called?" if rules.hands else "Was time called?"
        if rules.ends.raise_in_words and max(a, b) < (rules.ends.game or 0):
            cure = f"If a side went out, write {rules.ends.game} for the winners. {cure}"
    elif rules.game.has_bostons and ways(1, 0):
        cure = say("Does {A} have a Boston that is not counted here?")
    elif rules.game.has_bostons and ways(0, 1):
        cure = say("Does {B} have a Boston that is not counted here?")
    else:
        cure = "Total the sheet again, or enter its hands to find the mistake."
    return ON_POINTS, say("{} {}", _impossible(entry, summary, rules, fixed), cure)


def _impossible(entry: Entry, summary: Summary, rules: Rules, fixed: Mapping[int, Award]) -> str:
    sides = [
        say("{} {} with {}", WHO[side], points, counted(bostons, "Boston") if bostons else "no Boston")
        if rules.game.has_bostons
        else say("{} {}", WHO[side], points)
        for side, points, bostons in zip(SIDES, summary.points, summary.bostons, strict=True)
    ]
    notes = [
        say("By a director's ruling, hand {} is {} to {A} and {} to {B}.", number, award.a, award.b)
        for number, award in fixed.items()
    ]
    played = "game"
    if rules.hands:
        fewer = " or fewer" if (entry.time_called or rules.ending) and rules.hands > 1 else ""
        played = f"round of {counted(rules.hands, 'hand')}{fewer}"
    gives = say("No {} {} {}.", played, "ends with" if rules.ending else "gives", joined(sides, " and "))
    return joined(filter(None, (gives, *notes, rules.ending, rules.ends.raise_in_words)), " ")
