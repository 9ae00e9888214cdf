"""What the rules make of a sheet being typed, in the shape that desk.js shows."""

from typing import Any

from scoring import Score
from tournament.models import Match
from tournament.subjects.sheets.readings import boston_words
from tournament.subjects.sheets.versions import result_words


def verdict(match: Match, score: Score, *, saving: bool = False) -> dict[str, Any]:
    """A score as desk.js shows it. Unless `saving`, a sheet that is merely unfinished is not scolded."""
    if score.problems:
        scored = score.points_a or score.points_b
        words = f"A {score.points_a}, B {score.points_b} so far" if scored else ""
        if scored and (state := match.round.level.event.rules.state_of_play(score.hands)):
            words += f". {state}"
    else:
        words = result_words(match, score) + boston_words(score)
        words += f". {score.outright}" if score.outright else ""
        words = words[0].upper() + words[1:] + (". Accepted as written" if score.as_written else "")
    return {
        "words": words,
        "right": not score.problems,
        "needs": score.needs,
        "asks_winner": any(problem.field == "winner" for problem in score.problems),
        "hands": [
            {"a": hand.a, "b": hand.b, "boston": hand.boston, "words": hand.words} for hand in score.hands
        ],
        "problems": [
            {key: getattr(problem, key) for key in ("code", "hand", "side", "field", "reason", "message")}
            for problem in score.problems
            if saving or not problem.unfinished
        ],
    }
