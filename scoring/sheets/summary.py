"""The foot of a sheet: totals, Bostons and winner, and a sheet that has nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scoring.hands.entries import Entry, Hand
from scoring.hands.results import Award, Score, leader, total
from scoring.rules.rule_book import Rules
from scoring.sheets.rows import score_hand
from scoring.sheets.ruled import TIEBREAK
from scoring.sheets.totals import hands_can_give
from scoring.text.cells import counted, read_number, read_side
from scoring.text.problems import Fault, Problem
from scoring.text.sides import SIDES, WHO, Side, joined, say

MOST_TOTAL = 999_999
MOST_BOSTONS = 99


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


def wrong_winner(written: Side | None, winner: Side | None, a: int, b: int) -> list[Problem]:
    if not written or not winner or written == winner:
        return []
    why = (
        say("{} won the tie-break hand", WHO[winner])
        if a == b
        else say("more points wins: {A} has {}, {B} has {}", a, b)
    )
    return [
        Problem(
            "wrong-winner", "winner", say("The winner is written as {}, but {}.", WHO[written], why), written
        )
    ]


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
    winner = leader(a, b) or summary.winner
    doubt = _doubt(entry, summary, rules, rulings)
    problems = [Problem("totals-in-doubt", "total_a", doubt)] if doubt and not entry.reason else []
    problems += wrong_winner(summary.winner, winner, a, b)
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
        winner=str(winner) if a == b else "",
    )
    return replace(score, entry=tidy, winner=winner, as_written=bool(doubt))


def _doubt(entry: Entry, summary: Summary, rules: Rules, rulings: Mapping[int, Hand]) -> str:
    """Why these totals need a director's reason, or "" if they do not."""
    if "totals" not in rules.game.depths:
        return (
            f"{rules.game.title} is entered hand by hand. "
            "Totals alone cannot be checked, so they need a director's reason."
        )
    if not rules.figures or not rules.hands:
        return ""
    a, b = summary.points
    fixed = {number: score_hand(hand, rules, ()).award for number, hand in rulings.items()}
    extra = fixed.pop(TIEBREAK, None)
    if extra and (a != b or summary.winner not in (None, leader(*extra.points))):
        winner = leader(*extra.points)
        who = WHO[winner] if winner else "whoever wins the next"
        return say(
            "A director ruled on the tie-break hand, so the points must be tied and the winner must be {}.",
            who,
        )
    left = a - total(fixed.values(), "A"), b - total(fixed.values(), "B")
    at_time = range(max(fixed, default=1) - len(fixed), rules.hands - len(fixed) + 1)
    hands = at_time if entry.time_called else at_time[-1:]
    bostons_a, bostons_b = summary.bostons
    readings = [(bostons_a, bostons_b)]
    if a == b and rules.on("tiebreak_boston") and not extra:
        readings += [(bostons_a - 1, bostons_b)] * (summary.winner != "B")
        readings += [(bostons_a, bostons_b - 1)] * (summary.winner != "A")
    if any(hands_can_give(rules, left, bostons, hands) for bostons in readings):
        return ""
    if hands_can_give(rules, left, summary.bostons, at_time):
        cure = "Fewer hands could: was time called?"
    elif hands_can_give(rules, left, (bostons_a + 1, bostons_b), hands):
        cure = say("Does {A} have a Boston that is not counted here?")
    elif hands_can_give(rules, left, (bostons_a, bostons_b + 1), hands):
        cure = say("Does {B} have a Boston that is not counted here?")
    else:
        cure = "Total the sheet again, or enter its hands to find the mistake."
    return say("{} {}", _impossible(entry, summary, rules.hands, fixed), cure)


def _impossible(entry: Entry, summary: Summary, hands: int, fixed: Mapping[int, Award]) -> str:
    sides = [
        say("{} {} with {}", WHO[side], points, counted(bostons, "Boston") if bostons else "no Boston")
        for side, points, bostons in zip(SIDES, summary.points, summary.bostons, strict=True)
    ]
    ruled = [
        say(" By a director's ruling, hand {} is {} to {A} and {} to {B}.", number, award.a, award.b)
        for number, award in fixed.items()
    ]
    fewer = " or fewer" if entry.time_called and hands > 1 else ""
    return say(
        "No round of {}{} gives {}.{}",
        counted(hands, "hand"),
        fewer,
        joined(sides, " and "),
        joined(ruled, ""),
    )
