"""Keeping a sheet from the table's phones, and signing it."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from scoring import Side
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.sheets import dispute_sheet, save_sheet
from tournament.models import SIDES_OF_A_MATCH, Match, PhoneSheet, Source, Team
from tournament.subjects.changes import Actor, changing
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.rounds import round_reached, why_phones_wait
from tournament.subjects.phones.drafts import Cells, Draft
from tournament.subjects.phones.itinerary import Itinerary, itinerary_of
from tournament.subjects.sheets.versions import ruled_hands


class Clash(Refused):
    """The other phone got to this row first, and has it differently."""


@dataclass(frozen=True)
class Tap:
    """One row set to `cells` by a phone that saw it as `was`. Empty cells clear the row."""

    id: str
    row: str
    cells: Cells
    was: Cells


class TableSheet:
    """The sheet in front of a team, as it stands."""

    def __init__(self, team: Team, match: Match) -> None:
        assert match.number is not None
        self.match = match
        self.side: Side = "A" if match.side_of(team) == "A" else "B"
        stored = PhoneSheet.objects.filter(number=match.number).first()
        self.kept = stored or PhoneSheet(match=match, number=match.number)
        self.waits = why_phones_wait(match.round)
        self.handed_back = self.kept.problem if self.kept.is_handed_back(match) else ""
        self.draft = Draft(team.event.rules, self.kept.rows, ruled_hands(match))
        # Everything that a signature vouches for. The count keeps a change that was undone from passing unseen.
        facts = [match.number, self.kept.changes, self.draft.score.entry.as_data(), team.event.house_rules]
        self.state = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]

    @property
    def signed(self) -> list[str]:
        signatures = {"A": self.kept.signed_a, "B": self.kept.signed_b}
        return [side for side, state in signatures.items() if state == self.state]


def actor_of(team: Team) -> Actor:
    return Actor(f"{team}, by phone", is_director=False)


def tap(team: Team, number: int, tapped: Tap) -> None:
    """Stores one row of a draft, which starts no round. It counts once, and never replaces what this phone has not seen."""
    tap_id = f"{team.pk} {tapped.id}"
    with _once(team, number, lambda kept: tap_id in kept.taps), _keeping(team, number) as sheet:
        kept = sheet.kept
        if tap_id in kept.taps:
            return
        sheet.draft.check(tapped.row, tapped.cells)
        if len(kept.taps) >= limits.TAPS_A_SHEET:
            raise Refused("This sheet has been changed too often. Write it on paper for the desk.")
        stored = kept.rows.get(tapped.row, {})
        if stored != tapped.cells:
            if stored != tapped.was:
                raise Clash("Another phone at your table entered it differently first.")
            kept.rows = {
                row: cells for row, cells in {**kept.rows, tapped.row: tapped.cells}.items() if cells
            }
            kept.changes += 1
            kept.signed_a = kept.signed_b = ""
        kept.taps.append(tap_id)
        kept.early = bool(sheet.waits)
        kept.save()


def sign(team: Team, number: int, state: str) -> None:
    """Signs the sheet as it was in `state`. With the second side's signature the sheet is in.

    Either of two single players signs for their side.
    """

    def is_signed(kept: PhoneSheet) -> bool:
        ours = kept.signed_a if kept.match.side_of(team) == "A" else kept.signed_b
        is_open = not kept.match.sheet_id or kept.is_handed_back(kept.match)
        return ours == state != "" and (is_open or kept.signed_a == kept.signed_b)

    with _once(team, number, is_signed), _keeping(team, number) as sheet:
        match, score = sheet.match, sheet.draft.score
        if state != sheet.state:
            raise Refused("The sheet has just changed. Check it again, then sign.")
        if score.problems:
            raise Refused("The sheet is not finished, so it cannot be signed yet.")
        if sheet.waits:
            raise Refused(f"{sheet.waits} Your hands are kept: sign when the round begins.")
        setattr(sheet.kept, f"signed_{sheet.side.lower()}", state)
        sheet.kept.early = False
        sheet.kept.save()
        if len(sheet.signed) == 2:
            words = team.event.words
            numbers = " and ".join(each.numbers for each in match.sides)
            by = Actor(words(f"[Teams|Sides] {numbers}, by phone"), is_director=False)
            reason = (
                words("The desk handed it back, and both teams signed again.") if sheet.handed_back else ""
            )
            save_sheet(
                match,
                sheet.draft.entry,
                by=by,
                expected_version=match.version,
                source=Source.PHONES,
                reason=reason,
            )


def refuse(team: Team, number: int, why: str) -> None:
    """Parks the sheet, as it stands, for a director to settle, and calls one to the table."""
    why = tidy_text(why, "what is wrong", most=limits.REFUSAL_LENGTH, needed=False)
    by, words = actor_of(team), _will_not_sign(team) + (f": {why}" if why else ".")
    if why and _add_to_refusal(team, number, words):
        return
    with _keeping(team, number) as sheet:
        if sheet.waits:
            raise Refused(f"{sheet.waits} If something is wrong, call the director.")
        with suppress(Refused):  # a table that has called too often still has its dispute on the desk's board
            call_director(sheet.match, by=by, note=words)
        dispute_sheet(
            sheet.match,
            by=by,
            why=words,
            entry=sheet.draft.score.entry,
            source=Source.PHONES,
            expected_version=sheet.match.version,
        )
        PhoneSheet.objects.filter(number=number).update(problem="")


def _will_not_sign(team: Team) -> str:
    return team.event.words(f"Team #{team.number} will not sign")


def _add_to_refusal(team: Team, number: int, words: str) -> bool:
    """If the other team refused first, this team's reason goes beside theirs."""
    with its_itinerary(team, ()) as itinerary:
        left = (stop.match for stop in itinerary.stops if stop is not itinerary.present)
        match = next((match for match in left if match.number == number), None)
        if not (match and match.sheet and match.is_disputed and match.sheet.source == Source.PHONES):
            return False
        if _will_not_sign(team) not in match.sheet.dispute:
            both = f"{match.sheet.dispute} · {words}"[: limits.REASON_LENGTH]
            dispute_sheet(match, by=actor_of(team), why=both, source=Source.PHONES)
        return True


@contextmanager
def its_itinerary(team: Team, only_for: Collection[int | None]) -> Iterator[Itinerary]:
    """A change asked for by this team's phone, with the team as it is now."""
    with changing(team.event, only_for=only_for):
        now = Team.objects.select_related("event").filter(pk=team.pk, code=team.code).first()
        if now is None:
            raise Refused(
                team.event.words("This code no longer works. Ask at the desk for your team's new one.")
            )
        team.event, team.status = now.event, now.status
        yield itinerary_of(now, round_reached(now.event))


@contextmanager
def _once(team: Team, number: int, was_taken: Callable[[PhoneSheet], bool]) -> Iterator[None]:
    """What was taken, and is sent again after the team has moved on, is not an error."""
    try:
        yield
    except Refused:
        kept = PhoneSheet.objects.filter(number=number, match__in=Match.objects.of_team(team)).first()
        if not (kept and was_taken(kept)):
            raise


@contextmanager
def _at_its_table(team: Team, number: int) -> Iterator[Match]:
    seats = Match.objects.of_team(team).filter(number=number).values_list(*SIDES_OF_A_MATCH).first()
    with its_itinerary(team, seats or ()) as itinerary:
        if itinerary.present is None or itinerary.present.match.number != number:
            asked = next((stop.match for stop in itinerary.stops if stop.match.number == number), None)
            raise _not_its_sheet(asked)
        yield itinerary.present.match


def _not_its_sheet(match: Match | None) -> Refused:
    if match is None or match.sheet is None:
        return Refused("That is not your table now. If you played there, hand a paper sheet to the desk.")
    if match.is_disputed:
        return Refused("That sheet is with the director, who will settle it.")
    where = "in already" if match.sheet.source == Source.PHONES else "at the desk already"
    return Refused(f"That sheet is {where}. If it may be wrong, tell the desk.")


@contextmanager
def _keeping(team: Team, number: int) -> Iterator[TableSheet]:
    with _at_its_table(team, number) as match:
        if not team.event.phone_sheets:
            raise Refused("Sheets are kept on paper at this event. Hand yours to the desk.")
        yield TableSheet(team, match)
