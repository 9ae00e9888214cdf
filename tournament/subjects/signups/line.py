"""Who is in line for a place, and who of them fits. It is worked out, so a freed place needs no change of its own."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.db.models import Q, QuerySet

from tournament.models import Event, SignupRequest, Team

State = SignupRequest.State
_PLAYING = Q(acceptance__team__status=Team.Status.PLAYING)
# A single whose partner canceled, and whose team is gone, had a place already, and so stands at the front.
_LEFT_ALONE = Q(state=State.ACCEPTED, partner__state=State.CANCELED)


class Stands(StrEnum):
    """As the staff's page says it."""

    ASKED = "Asked"
    WAITING = "Waiting list"
    IN = "In"
    OFF = "Taken off the list"
    DECLINED = "Declined"
    CANCELED = "Canceled"


def in_line(event: Event) -> QuerySet[SignupRequest]:
    return event.signups.filter(Q(state=State.ASKED) | _LEFT_ALONE).exclude(_PLAYING)


def canceled_but_listed(event: Event) -> QuerySet[SignupRequest]:
    """Those who canceled when money or the draw kept their team on the list, for the director to settle."""
    return event.signups.filter(_PLAYING, state=State.CANCELED)


def team_of(request: SignupRequest) -> Team | None:
    """The team that it became, while that is on the list and has not left."""
    acceptance = getattr(request, "acceptance", None)
    return acceptance.team if acceptance and acceptance.team.is_playing else None


@dataclass(frozen=True)
class Line:
    event: Event
    requests: list[SignupRequest]  # first in line first
    listed: int  # teams that play, however they came on the list

    def needs_partner(self, request: SignupRequest) -> bool:
        return not (request.player_2 or self.event.singles)

    @cached_property
    def places(self) -> list[list[SignupRequest]]:
        """Those who would fill each place. A single holds half of one, and the next single takes the other half."""
        places: list[list[SignupRequest]] = []
        half: list[SignupRequest] = []
        for request in self.requests:
            if not self.needs_partner(request):
                places.append([request])
            elif len(half) == 1:
                half.append(request)
            else:
                places.append(half := [request])
        return places

    @property
    def free(self) -> int | None:
        """The places that no team has yet; None with no cap."""
        return None if self.event.cap is None else max(0, self.event.cap - self.listed)

    @property
    def fitting(self) -> list[list[SignupRequest]]:
        return self.places[: self.free]

    @property
    def left(self) -> int | None:
        """The places that nobody has asked for."""
        return None if self.free is None else max(0, self.free - len(self.places))

    @cached_property
    def waiting(self) -> dict[int, int]:
        """By each one's id, its number on the waiting list. Two singles share one."""
        beyond = self.places[len(self.fitting) :]
        return {request.pk: number for number, place in enumerate(beyond, 1) for request in place}

    @property
    def pairs(self) -> list[list[SignupRequest]]:
        """The singles who fit, two by two in the order of asking."""
        return [place for place in self.fitting if len(place) == 2]

    @property
    def left_over(self) -> SignupRequest | None:
        """The single who fits, and for whom there is no partner yet."""
        return next((each for each, *others in self.fitting if self.needs_partner(each) and not others), None)

    @cached_property
    def by_id(self) -> dict[int, SignupRequest]:
        return {request.pk: request for request in self.requests}

    def stands(self, request: SignupRequest) -> Stands:
        if request.pk in self.by_id:
            return Stands.WAITING if request.pk in self.waiting else Stands.ASKED
        if request.state == State.CANCELED:
            return Stands.CANCELED
        if team_of(request):
            return Stands.IN
        return Stands.DECLINED if request.state == State.DECLINED else Stands.OFF


def read_line(event: Event) -> Line:
    requests = sorted(in_line(event), key=lambda request: request.state != State.ACCEPTED)
    return Line(event, requests, event.teams.filter(status=Team.Status.PLAYING).count())
