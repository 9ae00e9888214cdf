"""Making and overturning rulings, and what each does to a sheet that is already in."""

from dataclasses import replace

from scoring import Entry, Rules, score_sheet
from scoring.sheets.ruled import numbered_hands
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.leaving import reinstate_team, spare_partner, withdraw_team
from tournament.day.sheets import dispute_sheet, save_sheet
from tournament.formats import FORMATS
from tournament.models import Match, Ruling, SheetVersion, Source, Team
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.rounds import Happened, move_round
from tournament.subjects.floor.calls import at_the_table, calls_answered_at
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.floor.ruling_words import headline, outcome
from tournament.subjects.floor.rulings import draft_ruling, require_room_for
from tournament.subjects.phones.actions import ruling_changed
from tournament.subjects.sheets.versions import ruled_hands, says_the_same

_DECIDED = ("by", "hand", "tech", "against_id", "bidder", "bid", "written", "removal", "note", "overturned")


class RuledMeanwhile(Refused):
    pass


def make_ruling(
    match: Match,
    decision: Decision,
    *,
    by: Actor,
    expected_rulings: int | None = None,
) -> tuple[Ruling, list[str]]:
    """Records the ruling, answers the table's call, and returns what followed in words.

    `expected_rulings` is how many rulings the table had when the caller looked.
    """
    with at_the_table(match) as match:
        level = match.round.level
        rules, ruling = level.event.rules, draft_ruling(match, decision, by=by)
        earlier = list(match.rulings.all())
        if expected_rulings not in (None, len(earlier)) and earlier:
            if all(getattr(earlier[-1], key) == getattr(ruling, key) for key in _DECIDED):
                return earlier[-1], []
            raise RuledMeanwhile(
                f"{earlier[-1].by} ruled at this table meanwhile: {headline(earlier[-1], rules)}. "
                "If yours is another ruling, record it again."
            )
        require_room_for(ruling, rules)
        if match.is_disputed and not (ruling.tech or ruling.note):
            raise Refused("This sheet is in dispute. Write what you decided, so that the desk can enter it.")
        if ruling.removal:
            with undoable(level.event, by, f"the removal of {ruling.against}, and its ruling"):
                _record(ruling, rules, by)
                return ruling, _remove(ruling, rules, by)
        _record(ruling, rules, by)
        if not ruling.written:
            return ruling, []
        ruling_changed(match)
        return ruling, _check_saved_sheet(ruling, rules, by)


def overturn_ruling(ruling: Ruling, *, by: Actor, reason: str, joins: int | None = None) -> list[str]:
    """Makes a ruling count for nothing, though it is kept. Returns what followed, in words.

    A team that it removed comes back from round `joins`.
    """
    reason = tidy_text(reason, "the reason for overturning it")
    with at_the_table(ruling.match) as match:
        event = match.round.level.event
        ruling = match.rulings.get(pk=ruling.pk)
        if ruling.overturned:
            return []
        ruling.overturned, ruling.overturned_by = reason, by.name
        ruling.save(update_fields=["overturned", "overturned_by"])
        log(event, by, f"Overturned the ruling at {match}: {headline(ruling, event.rules)}. Reason: {reason}")
        if ruling.removal:
            return _bring_back(ruling, by, joins)
        if not ruling.written:
            return []
        ruling_changed(match)
        return _reopen_saved_sheet(ruling, event.rules, by)


def _record(ruling: Ruling, rules: Rules, by: Actor) -> None:
    match = ruling.match
    ruling.save()
    calls_answered_at(match).update(closed=ruling.at)
    move_round(match.round, Happened.PLAY_SEEN)
    said = f"{headline(ruling, rules)}. {outcome(ruling, rules)} {ruling.note}"
    log(match.round.level.event, by, f"Ruled at {match}: {said.strip()}")


def _check_saved_sheet(ruling: Ruling, rules: Rules, by: Actor) -> list[str]:
    match, sheet = ruling.match, ruling.match.sheet
    if sheet is None or sheet.dispute or sheet.forfeit:
        return []
    if not _fits_the_rulings(sheet, match, rules):
        dispute_sheet(match, by=by, why=_goes_against(ruling), source=Source.FLOOR)
        return [f"Sheet {match.number} was in, and goes against this ruling. It is now disputed at the desk."]
    if sheet.entry.hands:
        return [f"Sheet {match.number} is in already, and agrees with this ruling."]
    return [f"Sheet {match.number} is in already, as totals that could hold this ruling. Check that they do."]


def _fits_the_rulings(sheet: SheetVersion, match: Match, rules: Rules) -> bool:
    """A reason given for the sheet before a ruling does not excuse going against it."""
    ruled = ruled_hands(match)
    score = score_sheet(replace(sheet.entry, reason="") if ruled else sheet.entry, rules, ruled)
    return not score.problems and says_the_same(sheet, score, rules, ruled)


def _goes_against(ruling: Ruling) -> str:
    return f"It goes against the director's ruling on {ruling.hand_name} (ruling {ruling.number})."


def _reopen_saved_sheet(ruling: Ruling, rules: Rules, by: Actor) -> list[str]:
    match, sheet = ruling.match, ruling.match.sheet
    if sheet is None or sheet.forfeit:
        return [f"Table {match.table} now writes {ruling.hand_name} as it was played, or plays it again."]
    if match.round.level.is_posted:
        return [
            f"The {match.round.level} is posted, so sheet {match.number} counts until the desk corrects it."
        ]
    if sheet.dispute == _goes_against(ruling):
        signed = match.versions.get(version=sheet.version - 1)
        if _fits_the_rulings(signed, match, rules):
            why = "The ruling that put it in dispute was overturned."
            save_sheet(
                match,
                signed.entry,
                by=by,
                expected_version=sheet.version,
                source=Source.FLOOR,
                reason=why,
                signed=signed.signed,
            )
            return [f"Sheet {match.number} counts again, as it was entered."]
    why = f"The ruling on {ruling.hand_name} was overturned. Enter that hand as it now stands."
    if sheet.dispute and sheet.source != Source.FLOOR:
        why = f"{why} Also: {sheet.dispute}"[: limits.REASON_LENGTH]
    dispute_sheet(match, by=by, why=why, entry=_without(ruling, sheet.entry, rules), source=Source.FLOOR)
    return [f"Sheet {match.number} is disputed until the desk enters {ruling.hand_name} as it now stands."]


def _without(ruling: Ruling, entry: Entry, rules: Rules) -> Entry:
    """The penalty is taken off its row, so that the desk cannot save it again without looking."""
    penalty = dict.fromkeys(("tech", "tech_by", "points_a", "points_b", "reason"), "")
    hands = (
        hand.with_cells(penalty) if (number, hand.tech) == (ruling.hand, ruling.tech) else hand
        for hand, number, _ in numbered_hands(entry.hands, rules)
    )
    return replace(entry, hands=tuple(hands))


def _remove(ruling: Ruling, rules: Rules, by: Actor) -> list[str]:
    """The ruling has shown that the round is under way, so it is forfeited: even if its sheet is in."""
    match, team, tech = ruling.match, ruling.against, rules.tech(ruling.tech)
    assert team is not None and tech is not None
    notes = []
    # Among single players a forfeit that is in stands: another would cost the removed player's partner the win.
    if match.sheet and not (match.sheet.forfeit and FORMATS[match.round.level.format].singles):
        side = match.side_of(team) or ""
        spared = spare_partner(match, team)
        forfeit = side if match.sheet.forfeit in ("", side) else "both"
        why = f"{team} was removed."
        save_sheet(
            match,
            Entry(forfeit=forfeit),
            by=by,
            expected_version=match.version,
            source=Source.FLOOR,
            reason=why,
        )
        notes += [f"Sheet {match.number} was in, and is now a forfeit.", *spared]
    return notes + withdraw_team(team, by=by, removed_for=tech.name, caught_at=match)


def _bring_back(ruling: Ruling, by: Actor, joins: int | None) -> list[str]:
    team = ruling.against
    if team is None or team.status != Team.Status.REMOVED:
        return []
    notes = reinstate_team(team, by=by, joins=joins)
    if ruling.match.sheet and ruling.match.sheet.source == Source.FLOOR:
        notes.append(f"Sheet {ruling.match.number} is still a forfeit. Correct it at the desk.")
    return [f"{team} is back in the event.", *notes]
