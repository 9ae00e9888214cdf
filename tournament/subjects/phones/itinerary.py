"""Where a team sits in each round of the level in play, and which of those tables it is at now."""

from dataclasses import dataclass

from tournament.models import Level, Match, PhoneSheet, Round, Team


@dataclass(frozen=True)
class Stop:
    match: Match
    opponents: Team | None
    state: str  # in words, and never a score


@dataclass(frozen=True)
class Itinerary:
    stops: list[Stop]
    present: Stop | None

    @property
    def just_before(self) -> Stop | None:
        """The round before the present table, or the last one when there is no table."""
        earlier = self.stops[: self.stops.index(self.present)] if self.present else self.stops
        return earlier[-1] if earlier else None


def itinerary_of(team: Team, room_is_at: Round | None) -> Itinerary:
    """No other team's phone has a say in it: only the round that the room has reached, and this team's sheets."""
    seats = Match.objects.of_team(team).filter(round__level__state=Level.State.PLAYING).in_full()
    matches = sorted(seats, key=lambda match: match.round.number)
    for match in matches:
        match.round.level.event = team.event
    numbers = [match.number for match in matches if match.number]
    kept = PhoneSheet.objects.filter(number__in=numbers).exclude(rows={})
    tapped = {number: signed for number, *signed in kept.values_list("number", "signed_a", "signed_b")}

    def awaits_its_signature(match: Match) -> bool:
        signed = tapped.get(match.number or 0)
        return signed is not None and team.event.phone_sheets and not signed[match.team_a_id != team.pk]

    # Paper waits at the desk while the next round is played, so a missing sheet alone holds no team back.
    played = (match.round.number for match in matches if match.sheet and not match.sheet.forfeit)
    reached = max([room_is_at.number if room_is_at else 0, *played])
    present = next(
        (
            match
            for match in matches
            if team.is_playing
            and match.kind == Match.Kind.TABLE
            and not match.sheet
            and (match.round.number >= reached or awaits_its_signature(match))
        ),
        None,
    )
    stops = [
        Stop(match, match.team_b if match.team_a_id == team.pk else match.team_a, _state(match, reached))
        for match in matches
    ]
    return Itinerary(stops, next((stop for stop in stops if stop.match is present), None))


def _state(match: Match, reached: int) -> str:
    if match.kind != Match.Kind.TABLE:
        return "Bye: a win" if match.kind == Match.Kind.BYE else "Missed"
    if match.sheet:
        return "With the director" if match.is_disputed else "Sheet is in"
    return "Sheet not in yet" if match.round.number < reached else ""
