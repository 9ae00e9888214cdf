"""Sending a sign-up, and the answers to it that touch no team."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import listed
from tournament.models import Acceptance, Event, SignupRequest
from tournament.models.players import name_key
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.signups.line import Stands, State, canceled_but_listed, in_line, read_line
from tournament.subjects.signups.opening import takes_signups

TOO_MANY = "Too many sign-ups have come from here in the last hour. Try again later, or see the director."
CHANGED = "That sign-up has changed since this page was drawn, so nothing was done. Look at it again."


@dataclass(frozen=True)
class Details:
    player_1: str
    phone_1: str = ""
    email_1: str = ""
    player_2: str = ""
    phone_2: str = ""
    email_2: str = ""
    name: str = ""
    stays: bool = False


def ask(event: Event, details: Details, *, sender: str) -> SignupRequest:
    """Puts a request at the end of the line. The same players from the same `sender` are the same request.

    Only staff screens are told, and what other senders gave is never looked at, so no answer can betray it.
    """
    with changing(event, only_for=()):
        event.refresh_from_db(fields=["signup_open", "signup_moved", "cap"])
        if not takes_signups(event):
            raise Refused("Sign-up has just closed, so this was not sent.")
        for earlier in event.signups.filter(sender=sender).exclude(state=State.CANCELED):
            if _players(earlier) == _players(details):
                event.signups.filter(pk=earlier.pk, state=State.ASKED).update(**asdict(details))
                return earlier
        _require_within_limits(event, sender)
        request = event.signups.create(sender=sender, **asdict(details))
        if event.cap and request.pk in read_line(event).waiting:
            request.waited = True
            request.save(update_fields=["waited"])
        return request


def _players(given: Details | SignupRequest) -> set[str]:
    return {name_key(given.player_1), name_key(given.player_2)}


def _require_within_limits(event: Event, sender: str) -> None:
    now = timezone.now()
    lately = event.signups.filter(asked__range=(now - timedelta(hours=1), now))
    if lately.filter(sender=sender).count() >= limits.SIGNUPS_AN_HOUR_A_PHONE:
        raise Refused(TOO_MANY)
    if (
        lately.count() >= limits.SIGNUPS_AN_HOUR
        or in_line(event).count() >= limits.SIGNUPS_IN_LINE
        or event.signups.count() >= limits.SIGNUPS
    ):
        raise Refused("This event cannot take more sign-ups just now. Try again later, or see the director.")


def decline(event: Event, ids: Collection[int], *, by: Actor) -> list[SignupRequest]:
    """Takes these out of the line. One that is declined already counts as done."""
    with changing(event, only_for=()):
        declined = list(in_line(event).filter(pk__in=ids))
        event.signups.filter(pk__in=[each.pk for each in declined]).update(state=State.DECLINED)
        all_of_them = list(event.signups.filter(pk__in=ids, state=State.DECLINED))
        if not ids or len(all_of_them) != len(set(ids)):
            raise Refused(CHANGED)
        if declined:
            log(event, by, f"Declined the sign-up of {listed([str(each) for each in declined], most=5)}.")
        return all_of_them


def put_back_in_line(event: Event, request_id: int, *, by: Actor) -> SignupRequest:
    """Gives one that was declined, canceled or deleted its old place in line."""
    with changing(event, only_for=()):
        request, line = event.signups.filter(pk=request_id).first(), read_line(event)
        if request is None or line.stands(request) is Stands.IN:
            raise Refused(CHANGED)
        if request.pk not in line.by_id:
            if acceptance := Acceptance.objects.filter(request=request).first():
                raise Refused(f"{acceptance.team} is still on the list. Bring it back there instead.")
            # A partner whom its canceling left alone stays in line, and no longer depends on it.
            in_line(event).filter(partner=request).update(state=State.ASKED)
            event.signups.filter(partner=request).update(partner=None)
            event.signups.filter(pk=request.pk).update(state=State.ASKED, partner=None)
            log(event, by, f"Put the sign-up of {request} back in line.")
        return request


def keep_listed(event: Event, request_id: int, *, by: Actor) -> None:
    """Settles a cancellation by keeping its team: they play after all, or a substitute has been seated."""
    with changing(event, only_for=()):
        if request := canceled_but_listed(event).filter(pk=request_id).first():
            team = request.acceptance.team
            if name_key(request.player_1) in map(name_key, team.player_names):
                event.signups.filter(pk=request.pk).update(state=State.ACCEPTED)
            else:
                request.acceptance.delete()
                event.signups.filter(partner=request).update(partner=None)
            log(event, by, f"Kept {team} on the list, though {request} had canceled.")
