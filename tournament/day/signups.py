"""A sign-up becomes a team, or stops being one."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tournament.base.errors import Refused
from tournament.base.wording import ordinal
from tournament.day.arrivals import add_teams, delete_team
from tournament.models import Acceptance, Event, SignupRequest, Team
from tournament.models.players import name_key
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.signups.asking import CHANGED
from tournament.subjects.signups.doubles import likely_doubles
from tournament.subjects.signups.line import Line, Stands, State, read_line, team_of
from tournament.subjects.signups.opening import is_drawn, is_over
from tournament.subjects.teams.actions import recognize
from tournament.subjects.teams.signups import Signup

THE_SENDER = Actor("Sign-up page", is_director=False)


class Accepted(NamedTuple):
    teams: list[Team]
    moves: list[str]  # what changed in the draw
    doubts: list[str]  # where a name fits several known players


def accept(
    event: Event,
    places: Sequence[Sequence[int]],
    *,
    by: Actor,
    anyway: bool = False,
    may_seat: bool = True,
    joins: int | None = None,
) -> Accepted:
    """Makes a team of each place: one request's id, or two singles'. All are accepted, or none.

    Only `anyway` lets in one from the waiting list or a likely double. A second click adds nothing.
    """
    with changing(event):
        event.refresh_from_db(fields=["cap", "singles"])
        line, ids = read_line(event), [pk for place in places for pk in place]
        if not ids or len(set(ids)) < len(ids):
            raise Refused(CHANGED)
        if not line.by_id.keys() >= set(ids):
            return Accepted(_accepted_already(event, places), [], [])
        groups = [[line.by_id[pk] for pk in place] for place in places]
        if any(
            [line.needs_partner(each) for each in group] not in ([False], [True, True]) for group in groups
        ):
            raise Refused("A team is one sign-up of two players, or two singles.")
        if not may_seat and is_drawn(event):
            raise Refused("The draw is made. Send them to the director, who accepts them and finds a seat.")
        if not anyway:
            _require_their_turn(line, ids)
        signups = [_as_signup(group) for group in groups]
        doubts = [found.doubt for found in recognize(event, signups) if found.doubt]
        added = add_teams(event, signups, by=by, joins=joins)
        Acceptance.objects.filter(request__in=ids).delete()
        accepted = []
        for group, team in zip(groups, added.teams, strict=True):
            for request, other in zip(group, group[::-1], strict=True):
                request.state, request.partner = State.ACCEPTED, None if other is request else other
                accepted.append(Acceptance(request=request, team=team))
        SignupRequest.objects.bulk_update([each.request for each in accepted], ["state", "partner"])
        Acceptance.objects.bulk_create(accepted)
        if jumped := [str(line.by_id[pk]) for pk in ids if pk in line.waiting]:
            log(event, by, f"Let in from the waiting list, with no place free for them: {', '.join(jumped)}.")
        return Accepted(added.teams, added.moves, doubts)


def _accepted_already(event: Event, places: Sequence[Sequence[int]]) -> list[Team]:
    found = event.signups.exclude(state=State.CANCELED).select_related("acceptance__team")
    team_by_id = {each.pk: team_of(each) for each in found}
    teams = []
    for place in places:
        team, *others = {team_by_id.get(pk) for pk in place}
        if team is None or others:
            raise Refused(CHANGED)
        teams.append(team)
    return teams


def _require_their_turn(line: Line, ids: Sequence[int]) -> None:
    doubles = likely_doubles(line)
    for pk in ids:
        if pk in line.waiting:
            place = ordinal(line.waiting[pk])
            raise Refused(f"Nobody was accepted: {line.by_id[pk]} is {place} on the waiting list.")
        if pk in doubles:
            raise Refused(f"Nobody was accepted, as one may be here twice: {doubles[pk]}")


def _as_signup(group: Sequence[SignupRequest]) -> Signup:
    first, last = group[0], group[-1]
    player, phone, email = (
        (first.player_2, first.phone_2, first.email_2)
        if first is last
        else (last.player_1, last.phone_1, last.email_1)
    )
    return Signup(
        name=first.name,
        player_1=first.player_1,
        phone_1=first.phone_1,
        email_1=first.email_1,
        player_2=player,
        phone_2=phone,
        email_2=email,
        phone=first.phone_1 or phone,
        email=first.email_1 or email,
        stays=first.stays or last.stays,
    )


def take_back(event: Event, request_id: int, *, by: Actor) -> list[str]:
    """Undoes an acceptance: its team is deleted, and those who made it have their old places in line.

    Returns what changed in the draw.
    """
    with changing(event):
        request = event.signups.filter(pk=request_id).first()
        if request and request.state == State.ASKED and not team_of(request):
            return []
        if not request or not (team := team_of(request)):
            raise Refused(CHANGED)
        event.signups.filter(acceptance__team=team, state=State.ACCEPTED).update(state=State.ASKED)
        return delete_team(team, by=by)


def cancel(request: SignupRequest) -> None:
    """Its sender gives it up. Its team goes too, unless that would void something: then the director is told."""
    event = request.event
    with changing(event, only_for=()):
        event.refresh_from_db(fields=["signup_moved"])
        request = event.signups.get(pk=request.pk)
        if not may_cancel(read_line(event), request):
            return
        event.signups.filter(pk=request.pk).update(state=State.CANCELED)
        if team := team_of(request):
            log(event, THE_SENDER, f"{request} canceled.")
            if goes_with_a_cancellation(team):
                with suppress(Refused):
                    delete_team(team, by=THE_SENDER)


def may_cancel(line: Line, request: SignupRequest) -> bool:
    return line.stands(request) in (Stands.ASKED, Stands.WAITING, Stands.IN) and not is_over(line.event)


def goes_with_a_cancellation(team: Team) -> bool:
    """Whether there is no draw, no money, and no player on it but those who signed up."""
    if team.paid or team.event.ledger.filter(team=team).exists():
        return False
    signed_up = team.acceptances.values_list("request__player_1", "request__player_2")
    names = {name_key(name) for players in signed_up for name in players}
    return not is_drawn(team.event) and all(name_key(member.name) in names for member in team.lineup)
