"""What the rules make of a sheet, in the shapes that the desk and the sheet pages show."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from scoring import Award, Entry, Rules, Score, score_sheet
from scoring.ruled import numbered_hands
from tournament.models import Match, SheetVersion

from .versions import result_words, ruled_hands


def verdict(match: Match, score: Score, *, saving: bool = False) -> dict[str, Any]:
    """For desk.js. While typing goes on, a sheet that is merely unfinished is not scolded."""
    if score.problems:
        scored = score.points_a or score.points_b
        words = f"A {score.points_a}, B {score.points_b} so far" if scored else ""
        if scored and (state := match.round.level.event.rules.state_of_play(score.hands)):
            words += f". {state}"
    else:
        words = result_words(match, score) + boston_words(score)
        words = words[0].upper() + words[1:] + (". Accepted as written" if score.as_written else "")
    return {
        "words": words,
        "right": not score.problems,
        "needs": score.needs,
        "hands": [
            {"a": hand.a, "b": hand.b, "boston": hand.boston, "words": hand.words} for hand in score.hands
        ],
        "problems": [
            {"hand": problem.hand, "field": problem.field, "message": problem.message}
            for problem in score.problems
            if saving or not problem.unfinished
        ],
    }


def boston_words(sheet: Score | SheetVersion) -> str:
    counts = [f"{side} {count}" for side, count in (("A", sheet.bostons_a), ("B", sheet.bostons_b)) if count]
    return f". Bostons: {', '.join(counts)}" if counts else ""


class HandLine(NamedTuple):
    label: str
    award: Award


@dataclass(frozen=True)
class Reading:
    """A sheet set out to be read: `sheets/reading.html` shows it."""

    match: Match
    entry: Entry
    hands: list[HandLine]
    totals: Score | SheetVersion
    result: str


def read_out(match: Match, entry: Entry, rules: Rules, stored: SheetVersion | None = None) -> Reading:
    """A stored sheet's totals are those that it was saved with, whatever has been ruled since."""
    score = score_sheet(entry, rules, None if stored else ruled_hands(match))
    hands = [
        HandLine(label, award)
        for (_, _, label), award in zip(numbered_hands(entry.hands, rules), score.hands, strict=False)
        if award.words
    ]
    if stored and stored.dispute:
        return Reading(match, entry, hands, score, "disputed")
    if not stored and score.problems:
        return Reading(match, entry, hands, score, "not finished")
    return Reading(match, entry, hands, stored or score, result_words(match, stored or score))
