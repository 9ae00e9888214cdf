"""Calling a director from a team's phone."""

from tournament.base.errors import Refused
from tournament.day.phone_sheets import actor_of, its_itinerary
from tournament.models import Match, PhoneSheet, Team
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.floor.calls import call_director, calls_heard_by, withdraw_call
from tournament.subjects.floor.rounds import why_phones_wait
from tournament.subjects.phones.itinerary import Itinerary


def call(team: Team) -> None:
    """Calls a director to the table where the team sits in the round in play, or between rounds to the team."""
    with its_itinerary(team, (team.pk,)) as itinerary:
        if not (team.is_playing and itinerary.stops):
            raise Refused(team.event.words("Your team has no seat in this level. Go to the desk."))
        table = _table_now(itinerary)
        match = table or (itinerary.just_before or itinerary.stops[0]).match
        ahead = itinerary.present.match if table and table.is_in and itinerary.present else None
        note = ""
        if ahead and ahead.table != match.table:
            note = f"Their sheet is in, so they may have gone on to table {ahead.table}."
        if itinerary.late_for and itinerary.present:
            last = itinerary.present.match
            note = (
                f"They have not signed {str(last.round).lower()}, so they may still be at table {last.table}."
            )
        if not calls_heard_by(team).filter(team=team).exists():
            call_director(match, by=actor_of(team), note=note, team=team, away=table is None)


def withdraw(team: Team) -> None:
    with its_itinerary(team, (team.pk,)):
        withdraw_call(team, by=actor_of(team))


def _table_now(itinerary: Itinerary) -> Match | None:
    room, present = itinerary.room_is_at, itinerary.present.match if itinerary.present else None
    if room is None and by_table(itinerary.stops[0].match.round.level):
        return present or next((stop.match for stop in itinerary.stops[-1:] if stop.match.is_disputed), None)
    if room is None:
        return present if present and present.round.number == 1 else None
    if present and present.round.number <= room.number:
        return itinerary.late_for or present
    # A room without the clock is in its next round before any sheet says so. Hands tapped there show it.
    tapped = PhoneSheet.objects.filter(number=present.number or 0, early=False) if present else None
    if present and tapped and not why_phones_wait(present.round):
        return present
    here = next((stop.match for stop in itinerary.stops if stop.match.round == room and stop.opponents), None)
    return here if here and (here.is_disputed or not room.ended) else None
