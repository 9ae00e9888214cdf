"""Entering, correcting and disputing score sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils import timezone

from scoring import Entry, Hand, Score, score_sheet
from scoring.sheets.scorer import MOST_ROWS
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.cuts import Recut
from tournament.day.posting import post_again
from tournament.laptop.backups.automatic import back_up_before, back_up_soon
from tournament.models import Call, Level, Match, Round, SheetVersion, Source
from tournament.subjects.changes import Actor, changing, tell_the_room
from tournament.subjects.draws.actions import follow_results
from tournament.subjects.draws.rounds import Happened, has_tables_out, move_round
from tournament.subjects.floor.clock_ahead import catch_up
from tournament.subjects.sheets.versions import (
    NewVersion,
    add_version,
    fresh,
    next_version,
    result_words,
    ruled_hands,
    says_the_same,
    stands_on_rulings,
    store_versions,
)
from tournament.subjects.standings.so_far import is_news


class SheetProblems(Refused):
    def __init__(self, score: Score) -> None:
        self.score = score
        super().__init__(*(problem.message for problem in score.problems))


class SheetChanged(Refused):
    """Somebody else saved this sheet first, and not as this caller has it."""

    def __init__(self, match: Match, current: SheetVersion) -> None:
        self.current = current
        said = f"disputed ({current.dispute})" if current.dispute else result_words(match, current)
        super().__init__(f"{current.by} saved sheet {match.number} meanwhile: {said}.")


class ReasonNeeded(Refused):
    pass


class Unsigned(ReasonNeeded):
    """Nobody has said that both teams signed."""


class Scored(NamedTuple):
    """A sheet as written, the hands that a director ruled on, and what the rules make of the two."""

    entry: Entry
    ruled: dict[int, Hand]
    score: Score


def save_sheet(
    match: Match,
    entry: Entry,
    *,
    by: Actor,
    expected_version: int,
    source: Source = Source.DESK,
    reason: str = "",
    signed: bool = True,
    recut: Recut = Recut.AFRESH,
) -> SheetVersion:
    """Saves a sheet once, however often it is sent. `expected_version` is the version that the caller last saw.

    A correction in a posted level posts it again, and `recut` says what becomes of its cut.
    """
    with changing(match.round.level.event, only_for=match.entrant_ids):
        match = fresh(match)
        if match.round.level.is_posted:
            back_up_before(f"correcting sheet {match.number}")
        earlier = match.sheet
        sheet = enter(
            match,
            entry,
            by=by,
            expected_version=expected_version,
            source=source,
            reason=reason,
            signed=signed,
        )
        if sheet is not earlier:
            follow_up(match.round.level, {match.round}, by=by, recut=recut, corrected=earlier is not None)
        return sheet


def dispute_sheet(
    match: Match,
    *,
    by: Actor,
    why: str,
    entry: Entry | None = None,
    source: Source = Source.DESK,
    expected_version: int | None = None,
) -> SheetVersion:
    """Parks a sheet, with `entry` as it was written if given. It counts for nothing until it is saved again."""
    why = tidy_text(why, "a few words on what is in dispute")
    with changing(match.round.level.event, only_for=match.entrant_ids):
        match = fresh(match)
        level, stored = match.round.level, match.sheet
        if level.is_posted:
            raise Refused(f"The {level} is posted. A director can correct sheet {match.number} at the desk.")
        entry = entry or (stored.entry if stored else Entry())
        _require_room(entry)
        if stored and (stored.dispute, stored.entry) == (why, entry):
            return stored
        if stored and expected_version not in (None, stored.version):
            raise SheetChanged(match, stored)
        _require_settled_cut(level)
        parked = add_version(match, entry, None, by=by, source=source, dispute=why)
        if is_news(level, round_is_in=_note_sheets_in(match.round)):
            tell_the_room(level.event)
        return parked


def enter(
    match: Match, entry: Entry, *, by: Actor, expected_version: int, source: Source, reason: str, signed: bool
) -> SheetVersion:
    """Checks one sheet and adds its version, inside a change that must then call `follow_up`."""
    ruled = ruled_hands(match)
    scored = Scored(entry, ruled, score_sheet(entry, match.round.level.event.rules, ruled))
    if new := accept(
        match, scored, by=by, expected_version=expected_version, source=source, reason=reason, signed=signed
    ):
        keep_sheets(match.round.level, [new])
    assert match.sheet is not None
    return match.sheet


def accept(
    match: Match,
    scored: Scored,
    *,
    by: Actor,
    expected_version: int,
    source: Source,
    reason: str,
    signed: bool,
) -> NewVersion | None:
    """Whether a sheet may go in, from the desk or from a file. Stores nothing. None: it is in already."""
    (entry, ruled, score), level, stored = scored, match.round.level, match.sheet
    rules = level.event.rules
    reason = tidy_text(reason, "the reason", needed=False)
    if score.problems:
        raise SheetProblems(score)
    if stored and match.is_in and says_the_same(stored, score, rules, ruled):
        is_fuller = (
            reason and expected_version == stored.version and score.entry.hands and not stored.entry.hands
        )
        if not is_fuller:
            return None
    if stored and expected_version != stored.version:
        raise SheetChanged(match, stored)

    unsigned = not signed and not score.forfeit
    excused = score.as_written and not stands_on_rulings(entry, rules, ruled)
    if not by.is_director and (excused or level.is_posted):
        raise Refused("Only a director can do that. Park the sheet as disputed, and tell a director.")
    if unsigned and not (reason and by.is_director):
        cure = "give the reason." if by.is_director else "park it as disputed. Only a director can take it."
        raise Unsigned(f"If the sheet lacks a signature, {cure}")
    if stored and not reason and (match.is_in or match.versions.filter(dispute="").exists()):
        raise ReasonNeeded(f"Sheet {match.number} was entered before. Give the reason for changing it.")
    return next_version(
        match, score.entry, score, by=by, source=source, reason=reason, signed=signed and not score.forfeit
    )


def keep_sheets(level: Level, versions: Sequence[NewVersion]) -> None:
    """Stores what `accept` gave, inside a change that must then call `follow_up`."""
    _require_settled_cut(level)
    # A refusal to sign called a director, who is no longer needed.
    if settled := [sheet.match_id for sheet, earlier in versions if earlier and earlier.dispute]:
        Call.objects.filter(match__in=settled, closed=None).update(closed=timezone.now())
    store_versions(level.event, versions)


def follow_up(
    level: Level,
    rounds: set[Round],
    *,
    by: Actor,
    recut: Recut = Recut.AFRESH,
    corrected: bool = False,
) -> None:
    """Does what hangs on these rounds' new sheets: their state, the next round, the posting, and a backup."""
    complete = [round_.number for round_ in rounds if _note_sheets_in(round_)]
    follow_results(level, by=by)
    catch_up(level)
    if level.is_posted:
        post_again(level, by=by, recut=recut)
        return
    if is_news(level, round_is_in=bool(complete)):
        tell_the_room(level.event)
    if complete:
        back_up_soon(f"after {'a correction in ' * corrected}round {max(complete)} of the {level}")


def _note_sheets_in(round_: Round) -> bool:
    """Returns whether every table of the round has now handed in a sheet."""
    complete = not has_tables_out(round_)
    move_round(round_, Happened.LAST_SHEET_IN if complete else Happened.PLAY_SEEN)
    return complete


def _require_room(entry: Entry) -> None:
    """A parked sheet is stored unchecked, so the rules' own limits have not held it."""
    rows = [entry.cells, *(hand.cells for hand in entry.hands)]
    longest = max((len(text) for cells in rows for text in cells.values()), default=0)
    if len(entry.hands) > MOST_ROWS or longest > limits.REASON_LENGTH:
        raise Refused(
            f"A sheet holds at most {MOST_ROWS} rows, and {limits.REASON_LENGTH} letters in a box. Shorten it."
        )


def _require_settled_cut(level: Level) -> None:
    before = None if level.is_posted else level.before()
    if before and before.stale:
        raise Refused(
            f"The {before} has a tie to settle, so the teams of the {level} may change. Post it first."
        )
