"""The round or table that a page names. A page left open may name one that a new draw has dropped."""

from tournament.base.errors import Refused
from tournament.base.text import whole_number
from tournament.models import Event, Match, Round


def find_round(event: Event, text: str | None) -> Round:
    rounds = Round.objects.filter(level__event=event).select_related("level__event")
    round_ = rounds.filter(pk=whole_number(text) or 0).first()
    if round_ is None:
        raise Refused("That round is no longer in the draw. Nothing was changed.")
    return round_


def find_table(event: Event, sheet: str | None) -> Match:
    """The table with this sheet number, or a refusal."""
    match = Match.objects.of_event(event).numbered(whole_number(sheet) or 0, event)
    if match is None:
        raise Refused(
            "No table of this event has that sheet. The draw may have changed: choose the table again."
        )
    match.round.level.event = event
    return match
