"""The desk hands a sheet back to the phones that kept it."""

from django.db.models import F
from django.utils import timezone

from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.sheets import SheetChanged, dispute_sheet
from tournament.models import Match, PhoneSheet, Source
from tournament.subjects.changes import Actor, log
from tournament.subjects.floor.calls import at_the_table


def may_hand_back(match: Match) -> bool:
    """Whether its phones hold this sheet, and the desk has not entered one of its own that counts."""
    level, sheet = match.round.level, match.sheet
    if level.is_posted or not level.event.phone_sheets or not all(team.is_playing for team in match.sides):
        return False
    if sheet and match.is_in and sheet.source != Source.PHONES:
        return False
    return PhoneSheet.objects.filter(number=match.number or 0).exclude(rows={}).exists()


def hand_back(match: Match, *, by: Actor, problem: str, expected_version: int) -> None:
    """Returns the sheet to both phones, unsigned. One that was in counts for nothing until both sign again."""
    problem = tidy_text(problem, "what is wrong with it")
    with at_the_table(match) as match:
        kept = PhoneSheet.objects.filter(number=match.number or 0)
        if kept.filter(problem=problem, problem_version=match.version, signed_a="", signed_b="").exists():
            return
        if match.sheet and expected_version != match.version:
            raise SheetChanged(match, match.sheet)
        if not may_hand_back(match):
            raise Refused(f"Sheet {match.number} cannot go back to the table's phones. Enter it here.")
        version = match.version
        if match.is_in:
            version = dispute_sheet(match, by=by, why=problem).version
        else:  # the call that came with a refusal to sign
            match.calls.filter(closed=None, team=None).update(closed=timezone.now())
        kept.update(
            problem=problem, problem_version=version, changes=F("changes") + 1, signed_a="", signed_b=""
        )
        log(
            match.round.level.event,
            by,
            f"Handed sheet {match.number} ({match}) back to its phones: {problem}",
        )
