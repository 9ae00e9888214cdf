"""Reading rulings, and drafting one."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils import timezone

from scoring import Rules
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import SIDES_OF_A_MATCH, Event, Match, Ruling, Team
from tournament.subjects.changes import Actor
from tournament.subjects.floor.decisions import Decision, hand_to_write, removes
from tournament.subjects.floor.ruling_words import headline, side_on


def rulings_of(event: Event) -> QuerySet[Ruling]:
    return Ruling.objects.filter(match__round__level__event=event).select_related(
        "against", "match__round__level", *(f"match__{each}" for each in SIDES_OF_A_MATCH)
    )


def techs_on(team: Team) -> QuerySet[Ruling]:
    """The techs that stand against the team, from the whole day."""
    return team.rulings.filter(overturned="").exclude(tech="").select_related("match__round__level")


def draft_ruling(match: Match, decision: Decision, *, by: Actor) -> Ruling:
    """The ruling that this decision would be, unsaved."""
    rules = match.round.level.event.rules
    decision = replace(decision, reason=tidy_text(decision.reason, "the reason", needed=False))
    hand = hand_to_write(decision, rules)
    at_fault = side_on(match, decision.side) if decision.tech else None
    return Ruling(
        match=match,
        at=timezone.now(),
        by=by.name,
        hand=decision.hand,
        tech=decision.tech,
        against=at_fault.entrants[-1 if decision.by_partner else 0] if at_fault else None,
        bidder=decision.bidder,
        bid=decision.bid,
        written={} if hand.is_empty else hand.as_data(),
        removal=removes(decision, rules.tech(decision.tech)),
        note=tidy_text(decision.note, "the note", needed=False),
    )


def require_room_for(ruling: Ruling, rules: Rules) -> None:
    """Refuses a ruling on a posted level, or on a hand that is already lost or already holds a tech."""
    match = ruling.match
    if match.round.level.is_posted:
        raise Refused(f"The {match.round.level} is posted. Correct sheet {match.number} at the desk instead.")
    if not ruling.written:
        return
    for earlier in match.rulings.filter(hand=ruling.hand, overturned="").exclude(written={}):
        tech, stands = rules.tech(earlier.tech), f"A ruling stands already: {headline(earlier, rules)}."
        if tech is None or tech.penalty == "lose_hand":
            raise Refused(f"{stands} That ended the hand. Choose the next hand, or overturn that ruling.")
        if "reason" not in ruling.written:
            raise Refused(
                f"{stands} A hand's row holds one tech. Have the hand played out, then rule with "
                "another figure: what each team scores after both penalties."
            )
