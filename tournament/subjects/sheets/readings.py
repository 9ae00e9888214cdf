"""What the rules make of a sheet, in the shapes that the desk and the sheet pages show."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring import Award, Entry, Rules, Score, score_sheet
from scoring.sheets.ruled import numbered_hands
from tournament.models import Match, SheetVersion
from tournament.subjects.sheets.versions import result_words, ruled_hands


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
    """Sets a sheet out to be read. A stored one has the totals that it was saved with, whatever was ruled since."""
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
