"""Adding a version to a sheet. Called inside a change, by the actions that decide whether one may be added."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from scoring import Entry, Hand, Rules, Score, score_sheet
from tournament.base.errors import Refused
from tournament.models import Event, Level, LogEntry, Match, Ruling, SheetVersion, Source
from tournament.subjects.changes import Actor


def fresh(match: Match) -> Match:
    """The match as it is now that the event is locked. A redraw may have voided it meanwhile."""
    same = Match.objects.select_related("round__level__event").filter(pk=match.pk)
    now = same.numbered(match.number, match.round.level.event)
    if now is None or now.round.level.state == Level.State.SET_ASIDE:
        raise Refused(f"Sheet {match.number} is void: the draw has changed since it was opened.")
    return now


def ruled_hands(match: Match) -> dict[int, Hand]:
    return {ruling.hand: hand for ruling in match.rulings.all() if (hand := ruling.ruled_hand)}


def ruled_hands_in(level: Level) -> dict[int, dict[int, Hand]]:
    """The same for a whole level in one query, by the id of each match that has any."""
    ruled: dict[int, dict[int, Hand]] = {}
    for ruling in Ruling.objects.filter(match__round__level=level):
        if hand := ruling.ruled_hand:
            ruled.setdefault(ruling.match_id, {})[ruling.hand] = hand
    return ruled


def stands_on_rulings(entry: Entry, rules: Rules, ruled: dict[int, Hand]) -> bool:
    """Whether the sheet is right with no reason of its own: any odd figure on it is one that a director awarded."""
    bare = replace(entry, reason="", hands=tuple(replace(hand, reason="") for hand in entry.hands))
    return not score_sheet(bare, rules, ruled).problems


class NewVersion(NamedTuple):
    """A version that its match already shows, and that `store_versions` has yet to store."""

    sheet: SheetVersion
    earlier: SheetVersion | None


def next_version(
    match: Match,
    entry: Entry,
    score: Score | None,
    *,
    by: Actor,
    source: Source,
    reason: str = "",
    dispute: str = "",
    signed: bool = False,
) -> NewVersion:
    earlier = match.sheet
    sheet = SheetVersion(
        match=match,
        version=match.version + 1,
        by=by.name,
        source=source,
        reason=reason,
        dispute=dispute,
        signed=signed,
        written=entry.as_data(),
    )
    if score:
        sheet.points_a, sheet.points_b = score.points_a, score.points_b
        sheet.bostons_a, sheet.bostons_b = score.bostons_a, score.bostons_b
        sheet.winner, sheet.forfeit, sheet.as_written = score.winner or "", score.forfeit, score.as_written
    match.sheet = sheet
    return NewVersion(sheet, earlier)


def store_versions(event: Event, versions: Sequence[NewVersion]) -> None:
    """Stores them and a line of the log for each, in a few queries however many they are."""
    sheets = SheetVersion.objects.bulk_create(sheet for sheet, _ in versions)
    for sheet in sheets:
        sheet.match.sheet = sheet  # now that it has an id
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    # Plain SQL: other desks wait meanwhile, and by way of models a long file would keep them several times as long.
    with connection.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {Match._meta.db_table} SET sheet_id = %s WHERE id = %s",
            [(sheet.pk, sheet.match_id) for sheet in sheets],
        )
        cursor.executemany(
            f'INSERT INTO {LogEntry._meta.db_table} (event_id, "at", "by", text) VALUES (%s, %s, %s, %s)',
            [
                (event.pk, now, sheet.by, _log_line(sheet.match, sheet, earlier))
                for sheet, earlier in versions
            ],
        )


def add_version(
    match: Match,
    entry: Entry,
    score: Score | None,
    *,
    by: Actor,
    source: Source,
    reason: str = "",
    dispute: str = "",
    signed: bool = False,
) -> SheetVersion:
    """Stores the sheet's next version and logs it. With no score it is parked, and `dispute` says why."""
    new = next_version(
        match, entry, score, by=by, source=source, reason=reason, dispute=dispute, signed=signed
    )
    store_versions(match.round.level.event, [new])
    return new.sheet


def result_words(match: Match, sheet: SheetVersion | Score) -> str:
    """The result in words, such as "#3 Aces won, 17 to 9"."""
    if sheet.forfeit == "both":
        return f"both {'sides' if match.partner_a_id else 'teams'} forfeited"
    a_won = sheet.winner == "A"
    winner = match.side_a if a_won else match.side_b
    if sheet.forfeit:
        return f"{winner} won by forfeit"
    won, lost = (sheet.points_a, sheet.points_b) if a_won else (sheet.points_b, sheet.points_a)
    return f"{winner} won{'' if won > lost else _how_won(match, sheet)}, {won} to {lost}"


def _how_won(match: Match, sheet: SheetVersion | Score) -> str:
    """Without more points."""
    ends = match.round.level.event.rules.ends
    if not ends.upsets or any(hand.tiebreak for hand in sheet.entry.hands):
        return " the tie-break hand"
    if ends.boston_wins and (sheet.bostons_a if sheet.winner == "A" else sheet.bostons_b):
        return " with a Boston"
    if sheet.points_a == sheet.points_b and not sheet.entry.hands:
        return " the tie-break hand" + " or on sets" * bool(ends.sets_lose)
    return " on sets" if ends.sets_lose else ""


def says_the_same(stored: SheetVersion, score: Score, rules: Rules, ruled: dict[int, Hand]) -> bool:
    """Whether two entries agree in all that both hold. Totals alone agree with the hands that give them."""
    if outcome(stored) != outcome(score):
        return False
    if stored.written == score.entry.as_data() or not (stored.entry.hands and score.entry.hands):
        return True
    before = score_sheet(stored.entry, rules, ruled)
    if [(hand.a, hand.b) for hand in before.hands] != [(hand.a, hand.b) for hand in score.hands]:
        return False
    return _cells_agree(before.entry.hands, score.entry.hands)


def _cells_agree(ours: Sequence[Hand], theirs: Sequence[Hand]) -> bool:
    for one, other in zip(ours, theirs, strict=True):
        cells = replace(other, reason="").as_data()
        if any(cells.get(key, value) != value for key, value in one.as_data().items()):
            return False
    return True


def outcome(sheet: SheetVersion | Score) -> tuple[object, ...]:
    return sheet.points_a, sheet.points_b, sheet.bostons_a, sheet.bostons_b, sheet.winner or "", sheet.forfeit


def _log_line(match: Match, sheet: SheetVersion, earlier: SheetVersion | None) -> str:
    where = f"sheet {match.number} ({match})"
    if sheet.dispute:
        return f"Parked {where} as disputed: {sheet.dispute}"
    reason = sheet.reason or sheet.written.get("reason")
    marks = (" Accepted as written." if sheet.as_written else "") + (f" Reason: {reason}" if reason else "")
    if earlier is None or earlier.dispute:
        return f"{'Settled' if earlier else 'Entered'} {where}: {result_words(match, sheet)}.{marks}"
    return f"Corrected {where}: {result_words(match, sheet)}. Before, {result_words(match, earlier)}.{marks}"
