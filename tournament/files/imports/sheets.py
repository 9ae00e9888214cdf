"""Entering a file of signed sheets: all of them, or none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from scoring import score_sheet
from tournament.base.errors import Refused
from tournament.day.posting import posted_again_words
from tournament.day.sheets import ReasonNeeded, SheetProblems, enter, follow_up
from tournament.files.play.sheets import FiledSheet
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, Level, Match, Round, Source
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.sheets.versions import result_words, ruled_hands

_MOST_REASONS = 40


@dataclass
class Imported:
    entered: int = 0
    corrected: int = 0
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"Sheets entered: {self.entered}. Corrected: {self.corrected}. Already in: {self.unchanged}."


def import_sheets(
    event: Event, sheets: Sequence[FiledSheet], *, by: Actor, correct: str = "", posted_too: bool = True
) -> Imported:
    """Enters every sheet or none. `correct` is the reason for changing any that is already in.

    A page leaves posted levels to the desk, which first shows what a correction does to the cut.
    """
    if not sheets:
        raise Refused("The file has no sheets in it. Put a row for each hand, or for each sheet's totals.")
    back_up_before("importing sheets")
    with changing(event):
        event.refresh_from_db()
        latest = event.reached_levels().last()
        assert latest is not None and latest.number is not None
        by_level = defaultdict(list)
        for sheet in sheets:
            by_level[latest.number if sheet.level is None else sheet.level].append(sheet)
        imported, reasons = Imported(), list[str]()
        for number in sorted(by_level):
            # Read level by level, as a correction in one may change the draw of the next.
            if level := event.levels.filter(number=number).first():
                corrected, was_posted = imported.corrected, level.is_posted
                reasons += _import_level(level, by_level[number], imported, by, correct)
                if was_posted and imported.corrected > corrected and not posted_too:
                    reasons.append(
                        f"The file changes sheets of the {level}, which is posted. "
                        "Correct those at the desk, which shows who would move in or out of the cut."
                    )
            else:
                row = by_level[number][0].row
                reasons.append(
                    f"Row {row}: the event has not reached level {number}; it is at level {latest.number}."
                )
        if reasons:
            more = [f"And {len(reasons) - _MOST_REASONS} more."] if len(reasons) > _MOST_REASONS else []
            raise Refused(
                *reasons[:_MOST_REASONS], *more, "Nothing was imported. Fix the file and import it again."
            )
        log(event, by, f"Imported a file of sheets. {imported}")
        return imported


def _import_level(
    level: Level, sheets: list[FiledSheet], imported: Imported, by: Actor, correct: str
) -> list[str]:
    seats = {}
    for match in Match.objects.of_level(level).select_related("round", "team_a", "team_b", "sheet"):
        match.round.level = level
        seats.update({(match.round.number, team.number): match for team in match.teams})
    reasons: list[str] = []
    rounds: set[Round] = set()
    first_rows: dict[int, int] = {}
    for sheet in sheets:
        try:
            match = _find(level, seats, sheet)
            earlier = match.sheet
            again = match.pk in first_rows
            first_row = first_rows.setdefault(match.pk, sheet.row)
            _enter(match, sheet, by, "" if again or not earlier else correct)
        except ReasonNeeded:
            reasons.append(_differs(match, sheet, first_row))
        except SheetProblems as refusal:
            reasons += [
                f"Row {sheet.rows[p.hand - 1] if p.hand and p.hand <= len(sheet.rows) else sheet.row} "
                f"({match}): {p.message}"
                for p in refusal.score.problems
            ]
        except Refused as refusal:
            reasons.append(f"Row {sheet.row}: {refusal}")
        else:
            imported.unchanged += match.sheet is earlier
            imported.entered += earlier is None
            imported.corrected += earlier is not None and match.sheet is not earlier
            if match.sheet is not earlier:
                rounds.add(match.round)
    if rounds and not reasons:
        was_posted = level.is_posted
        follow_up(level, rounds, by=by)
        if was_posted:
            imported.notes.append(posted_again_words(level))
    return reasons


def _enter(match: Match, sheet: FiledSheet, by: Actor, reason: str) -> None:
    turned = sheet.team_a != match.team_a.number
    entry = sheet.entry.swapped() if turned else sheet.entry
    try:
        enter(
            match,
            entry,
            by=by,
            expected_version=match.version,
            source=Source.FILE,
            reason=reason,
            signed=True,
        )
    except SheetProblems as refusal:
        if turned:  # speak of A and B as the file has them
            ruled = {number: hand.swapped() for number, hand in ruled_hands(match).items()}
            raise SheetProblems(score_sheet(sheet.entry, match.round.level.event.rules, ruled)) from refusal
        raise


def _find(level: Level, seats: dict[tuple[int, int], Match], sheet: FiledSheet) -> Match:
    if sheet.round is None or sheet.team_a is None or sheet.team_b is None:
        raise Refused("a sheet needs its round, team_a and team_b. Fill them in; a bye has no sheet.")
    if not seats:
        raise Refused(f"the {level} is not drawn yet. Draw it first.")
    where = f"round {sheet.round} of the {level}"
    match = seats.get((sheet.round, sheet.team_a))
    if match is None:
        raise Refused(
            f"team {sheet.team_a} has no table in {where}. Check the level, round and team numbers."
        )
    if match.team_b is None:
        raise Refused(f"team {sheet.team_a} does not play in {where}: it has no opponent. Check the round.")
    opponent = match.team_b if match.team_a.number == sheet.team_a else match.team_a
    if opponent.number != sheet.team_b:
        raise Refused(
            f"in {where} team {sheet.team_a} meets team {opponent.number}, not team {sheet.team_b}. "
            "Check the numbers, or swap the teams in the draw if they sat at the wrong tables."
        )
    return match


def _differs(match: Match, sheet: FiledSheet, first_row: int) -> str:
    if first_row != sheet.row:
        return f"Row {sheet.row}: the sheet of {match} is also at row {first_row}, and differs. Keep one."
    assert match.sheet is not None
    stored = "it is disputed" if match.is_disputed else result_words(match, match.sheet)
    return (
        f"Row {sheet.row}: the sheet of {match} differs from the one that is in ({stored}). "
        "To replace it, give the reason for the correction (with the command, --correct REASON)."
    )
