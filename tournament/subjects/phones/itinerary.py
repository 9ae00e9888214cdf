"""Where a team sits in each round of the level in play, and which of those tables it is at now."""

from dataclasses import dataclass

from tournament.models import Level, Match, Partnership, PhoneSheet, Round, Team


@dataclass(frozen=True)
class Stop:
    match: Match
    partner: Team | None  # of a single player
    opponents: Partnership | None
    state: str  # in words, and never a score
    forfeit: str  # "won", "lost" or "both", if the round was forfeited; "stranded" if its partner walked out


@dataclass(frozen=True)
class Itinerary:
    stops: list[Stop]
    present: Stop | None
    room_is_at: Round | None

    @property
    def just_before(self) -> Stop | None:
        """The round before the present table, or the last one when there is no table."""
        return self.lately[-1] if self.lately else None

    @property
    def late_for(self) -> Match | None:
        """Its table in the round in play, while an earlier sheet still waits for its signature."""
        room = self.room_is_at
        if not (self.present and room) or room.ended or self.present.match.round.number >= room.number:
            return None
        return next((stop.match for stop in self.stops if stop.match.round == room and stop.opponents), None)

    @property
    def lately(self) -> list[Stop]:
        """That round, with any byes and forfeits that ran up to it."""
        earlier = self.stops[: self.stops.index(self.present)] if self.present else self.stops
        played = [place for place, stop in enumerate(earlier) if stop.opponents and not stop.forfeit]
        return earlier[played[-1] + 1 :] or earlier[-1:] if played else earlier


def itinerary_of(team: Team, room_is_at: Round | None) -> Itinerary:
    """The team goes on with the room, or with its own sheets. No other team's early tap moves it."""
    seats = Match.objects.of_team(team).filter(round__level__state=Level.State.PLAYING).in_full(team.event)
    matches = sorted(seats, key=lambda match: match.round.number)
    for match in matches:
        match.round.level.event = team.event
    numbers = [match.number for match in matches if match.number and not match.is_in]
    drafts = PhoneSheet.objects.filter(number__in=numbers if team.event.phone_sheets else ()).exclude(rows={})
    kept = {draft.number: draft for draft in drafts}

    def awaits_its_signature(match: Match) -> bool:
        draft = kept.get(match.number or 0)
        if draft is None or (draft.signed_a if match.side_of(team) == "A" else draft.signed_b):
            return False
        if draft.is_handed_back(match):
            return True
        return not match.sheet and (
            not draft.early or any(tap.split()[0] == str(team.pk) for tap in draft.taps)
        )

    # Paper waits at the desk while the next round is played, so a missing sheet alone holds no team back.
    played = (match.round.number for match in matches if match.sheet and not match.sheet.forfeit)
    reached = max([room_is_at.number if room_is_at else 0, *played])
    present = next(
        (
            match
            for match in matches
            if team.is_playing
            and match.kind == Match.Kind.TABLE
            and ((match.round.number >= reached and not match.sheet) or awaits_its_signature(match))
        ),
        None,
    )
    stops = [_stop(team, match, reached) for match in matches]
    return Itinerary(stops, next((stop for stop in stops if stop.match is present), None), room_is_at)


def _stop(team: Team, match: Match, reached: int) -> Stop:
    side, opponents = ("A", match.side_b) if match.side_of(team) == "A" else ("B", match.side_a)
    partner = next((each for each in match.side(side).entrants if each != team), None)
    by = match.sheet.forfeit if match.sheet and match.is_in else ""
    forfeit = {"": "", "both": "both", side: "lost"}.get(by, "won")
    if forfeit in ("lost", "both") and partner and partner.pk == match.walked_out_id:
        forfeit = "stranded"
    words = {
        "won": "Won by forfeit",
        "lost": "Lost by forfeit",
        "both": "Both forfeited",
        "stranded": "Sit out: a win",
    }
    return Stop(
        match, partner, opponents, words.get(forfeit) or team.event.words(_state(match, reached)), forfeit
    )


def _state(match: Match, reached: int) -> str:
    if match.kind != Match.Kind.TABLE:
        return "[Bye|Sit out]: a win" if match.kind == Match.Kind.BYE else "Missed"
    if match.sheet:
        return "With the director" if match.is_disputed else "Sheet is in"
    return "Sheet not in yet" if match.round.number < reached else ""
