"""What the `score` and `referee` commands share, and how `score` lays out its answer."""

from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from scoring import GAMES, RuleError, Rules, Score, rules_for
from scoring.text.cells import counted
from tournament.base.errors import Unreadable
from tournament.subjects.events.plans import read_settings


def add_rules_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", default="detroit", metavar="NAME", help=f"the game: {', '.join(GAMES)}")
    parser.add_argument("--set", action="append", metavar="KEY=VALUE", help="a house rule; may be repeated")


def chosen_rules(options: dict[str, Any]) -> Rules:
    try:
        return rules_for(options["rules"], read_settings(options["set"]))
    except RuleError as error:
        raise Unreadable(str(error)) from error


def score_as_data(label: str, score: Score) -> dict[str, Any]:
    return {
        "sheet": label,
        "hands": [{"a": award.a, "b": award.b} for award in score.hands],
        "points": {"a": score.points_a, "b": score.points_b},
        "bostons": {"a": score.bostons_a, "b": score.bostons_b},
        "winner": score.winner,
        "problems": [{"hand": problem.hand, "message": problem.message} for problem in score.problems],
    }


def score_as_lines(label: str, score: Score) -> Iterator[str]:
    """The sheet as it would look on paper: a line for each hand, the totals, and any problems."""
    faulty = {problem.hand for problem in score.problems}
    yield f"Sheet {label}: {_outcome(score)}"
    if not score.forfeit:
        yield _line("", "A", "B")
        for row, award in enumerate(score.hands, 1):
            yield _line(str(row), award.a, award.b, "(see below)" if row in faulty else award.words)
        yield _line("Total", score.points_a, score.points_b)
    if score.bostons_a or score.bostons_b:
        yield _line("Bostons", score.bostons_a, score.bostons_b)
    for problem in score.problems:
        yield f"  ! {problem.message}"


def _line(name: str, a: object, b: object, words: str = "") -> str:
    return f"  {name:<7} {a:>5} {b:>5}   {words}".rstrip()


def _outcome(score: Score) -> str:
    if score.problems:
        return counted(len(score.problems), "problem")
    if score.forfeit:
        return f"{score.winner} wins by forfeit" if score.winner else "both teams forfeit"
    won, lost = (score.points_a, score.points_b)[:: 1 if score.winner == "A" else -1]
    how = f": {score.outright}" if score.outright else ", on the tie-break hand" if won == lost else ""
    outcome = f"{score.winner} wins, {won} to {lost}{how}"
    return f"{outcome} (accepted as written)" if score.as_written else outcome
