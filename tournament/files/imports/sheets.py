"""Entering a file of signed sheets: all of them, or none.

Scoring is the slow part, so it is done before the event is locked, and the sheets are then stored together.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from scoring import Hand, Rules, score_sheet
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.day.posting import posted_again_words
from tournament.day.sheets import ReasonNeeded, Scored, SheetProblems, accept, follow_up, keep_sheets
from tournament.files.play.sheets import FiledSheet
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, Level, Match, Source
from tournament.models.draws import MatchQuerySet
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.sheets.versions import NewVersion, result_words, ruled_hands_in

_MOST_REASONS = 40


@dataclass
class Imported:
    entered: int = 0
    corrected: int = 0
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"Sheets entered: {self.entered}. Corrected: {self.corrected}. Already in: {self.unchanged}."


@dataclass
class _Scores:
    """The file's sheets, each scored once. It is scored again only if what it was scored under has changed."""

    known: dict[tuple[int, bool, Rules], Scored] = field(default_factory=dict)

    def of(self, sheet: FiledSheet, rules: Rules, ruled: dict[int, Hand], *, turned: bool) -> Scored:
        """`turned`: the file's team A is the draw's team B."""
        key = id(sheet), turned, rules
        if key not in self.known or self.known[key].ruled != ruled:
            entry = sheet.entry.swapped() if turned else sheet.entry
            self.known[key] = Scored(entry, ruled, score_sheet(entry, rules, ruled))
        return self.known[key]


def import_sheets(
    event: Event, sheets: Sequence[FiledSheet], *, by: Actor, correct: str = "", posted_too: bool = True
) -> Imported:
    """Enters every sheet or none. `correct` is the reason for changing any that is already in.

    A page leaves posted levels to the desk, which first shows what a correction does to the cut.
    """
    if not sheets:
        raise Refused("The file has no sheets in it. Put a row for each hand, or for each sheet's totals.")
    scores = _score_ahead(event, sheets)
    back_up_before("importing sheets")
    with undoable(event, by, "the corrections from a file") if correct else changing(event):
        event.refresh_from_db()
        latest, by_level = _by_level(event, sheets)
        imported, reasons = Imported(), list[str]()
        for number in sorted(by_level):
            # Read level by level, as a correction in one may change the draw of the next.
            if level := event.levels.filter(number=number).first():
                corrected, was_posted = imported.corrected, level.is_posted
                reasons += _import_level(level, by_level[number], scores, imported, by, correct)
                if was_posted and imported.corrected > corrected and not posted_too:
                    reasons.append(
                        f"The file changes sheets of the {level}, which is posted. "
                        "Correct those at the desk, which shows who would move in or out of the cut."
                    )
            else:
                row = by_level[number][0].row
                reasons.append(
                    f"Row {row}: the event has not reached level {number}; it is at level {latest}."
                )
        if reasons:
            more = [f"And {len(reasons) - _MOST_REASONS} more."] if len(reasons) > _MOST_REASONS else []
            raise Refused(
                *reasons[:_MOST_REASONS], *more, "Nothing was imported. Fix the file and import it again."
            )
        log(event, by, f"Imported a file of sheets. {imported}")
        return imported


def _by_level(event: Event, sheets: Sequence[FiledSheet]) -> tuple[int, dict[int, list[FiledSheet]]]:
    """The latest level's number, and the sheets by theirs. One that names no level is of the latest."""
    latest = event.reached_levels().last()
    assert latest is not None and latest.number is not None
    by_level = defaultdict(list)
    for sheet in sheets:
        by_level[latest.number if sheet.level is None else sheet.level].append(sheet)
    return latest.number, by_level


def _score_ahead(event: Event, sheets: Sequence[FiledSheet]) -> _Scores:
    """It decides nothing: the draw, the rulings and the house rules are all read again under the lock."""
    scores, (_, by_level) = _Scores(), _by_level(event, sheets)
    rules = event.rules
    for level in event.reached_levels():
        filed, ruled = by_level.get(level.number or 0, []), ruled_hands_in(level)
        tables = _matches_for(level, filed).values_list(
            "round__number", "team_a__number", "team_b__number", "pk"
        )
        ids: dict[object, int] = {(round_, a, b): pk for round_, a, b, pk in tables}
        for sheet in filed:
            for turned, teams in (
                (False, (sheet.team_a, sheet.team_b)),
                (True, (sheet.team_b, sheet.team_a)),
            ):
                if pk := ids.get((sheet.round, *teams)):
                    scores.of(sheet, rules, ruled.get(pk, {}), turned=turned)
    return scores


def _matches_for(level: Level, sheets: list[FiledSheet]) -> MatchQuerySet:
    rounds = {sheet.round for sheet in sheets if sheet.round and sheet.round <= limits.ROUNDS}
    return Match.objects.of_level(level).filter(round__number__in=rounds)


def _seats(level: Level, sheets: list[FiledSheet]) -> dict[tuple[int, int], Match]:
    """The match of each round and team number. Each round and each team is read once, not with every match."""
    rounds = {each.pk: each for each in level.rounds.all()}
    teams = {team.pk: team for team in level.event.teams.all()}
    seats = {}
    for match in _matches_for(level, sheets).select_related("sheet"):
        match.round, match.team_a = rounds[match.round_id], teams[match.team_a_id]
        match.team_b = teams[match.team_b_id] if match.team_b_id else None
        match.partner_a, match.partner_b = (
            teams.get(match.partner_a_id or 0),
            teams.get(match.partner_b_id or 0),
        )
        seats.update({(match.round.number, team.number): match for team in match.entrants})
    return seats


def _import_level(
    level: Level, sheets: list[FiledSheet], scores: _Scores, imported: Imported, by: Actor, correct: str
) -> list[str]:
    if not level.rounds.exists():
        return [f"Row {sheets[0].row}: the {level} is not drawn yet. Draw it first."]
    first_rows: dict[int, int] = {}
    draw, corrected = StoredDraw(level), imported.corrected
    while sheets:
        seats = _seats(level, sheets)
        now, sheets = _seated_now(level, seats, sheets) if draw.format.results_seat else (sheets, [])
        if reasons := _import_seated(level, now, seats, first_rows, scores, imported, by, correct):
            return reasons
    if imported.corrected > corrected and draw.format.seats_lead_on and not level.is_posted:
        draw = draw.afresh()
        if draw.format.misplaced(draw, draw.rounds_drawn - 1):
            imported.notes += draw.format.remarks(draw)
    return []


def _seated_now(
    level: Level, seats: dict[tuple[int, int], Match], sheets: list[FiledSheet]
) -> tuple[list[FiledSheet], list[FiledSheet]]:
    """The sheets to enter now, in the file's order, and those whose games these may seat.

    If none is seated, the first goes alone to be refused: those after it may only be waiting for it.
    """
    now: list[FiledSheet] = []
    later: list[FiledSheet] = []
    for sheet in sheets:
        try:
            _find(level, seats, sheet)
        except Refused:
            if now:  # the order in which sheets come in may decide who sits next
                return now, later + sheets[len(now) + len(later) :]
            later.append(sheet)
        else:
            now.append(sheet)
    return (now, later) if now else (later[:1], [])


def _import_seated(
    level: Level,
    sheets: list[FiledSheet],
    seats: dict[tuple[int, int], Match],
    first_rows: dict[int, int],
    scores: _Scores,
    imported: Imported,
    by: Actor,
    correct: str,
) -> list[str]:
    """`first_rows` has the row at which each match first came in the file."""
    ruled, rules = ruled_hands_in(level), level.event.rules
    reasons: list[str] = []
    versions: list[NewVersion] = []
    for sheet in sheets:
        try:
            match = _find(level, seats, sheet)
            reason = correct if match.sheet and match.pk not in first_rows else ""
            first_row = first_rows.setdefault(match.pk, sheet.row)
            turned = sheet.team_a != match.team_a.number
            scored = scores.of(sheet, rules, ruled.get(match.pk, {}), turned=turned)
            new = accept(
                match,
                scored,
                by=by,
                expected_version=match.version,
                source=Source.FILE,
                reason=reason,
                signed=True,
            )
        except ReasonNeeded:
            reasons.append(_differs(match, sheet, first_row))
        except SheetProblems:
            reasons += _problems(match, sheet, scored, turned=turned)
        except Refused as refusal:
            reasons.append(f"Row {sheet.row}: {refusal}")
        else:
            versions += [new] if new else []
    if reasons:
        return reasons
    imported.unchanged += len(sheets) - len(versions)
    imported.entered += sum(earlier is None for _, earlier in versions)
    imported.corrected += sum(earlier is not None for _, earlier in versions)
    if versions:
        was_posted = level.is_posted
        keep_sheets(level, versions)
        follow_up(level, {sheet.match.round for sheet, _ in versions}, by=by)
        if was_posted:
            imported.notes.append(posted_again_words(level))
    return []


def _problems(match: Match, sheet: FiledSheet, scored: Scored, *, turned: bool) -> list[str]:
    score = scored.score
    if turned:  # speak of A and B as the file has them
        ruled = {number: hand.swapped() for number, hand in scored.ruled.items()}
        score = score_sheet(sheet.entry, match.round.level.event.rules, ruled)
    return [
        f"Row {sheet.rows[p.hand - 1] if p.hand and p.hand <= len(sheet.rows) else sheet.row} ({match}): {p.message}"
        for p in score.problems
    ]


def _find(level: Level, seats: dict[tuple[int, int], Match], sheet: FiledSheet) -> Match:
    if sheet.round is None or sheet.team_a is None or sheet.team_b is None:
        raise Refused("a sheet needs its round, team_a and team_b. Fill them in; a bye has no sheet.")
    where = f"round {sheet.round} of the {level}"
    match, team = seats.get((sheet.round, sheet.team_a)), level.words("team")
    if match is None:
        raise Refused(
            f"{team} {sheet.team_a} has no table in {where}. Check the level, round and {team} numbers."
        )
    if match.team_b is None:
        why = level.words("[it has no opponent|they sit out]")
        raise Refused(f"{team} {sheet.team_a} does not play in {where}: {why}. Check the round.")
    if match.partner_a and {sheet.team_a, sheet.team_b} != {each.number for each in match.teams}:
        raise Refused(
            f"in {where} it is {match.side_a} against {match.side_b}. That sheet goes by "
            f"{match.team_a.number} and {match.team_b.number}, not {sheet.team_a} and {sheet.team_b}. "
            "Check the numbers, or swap in the draw those who sat in each other's seats."
        )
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
