"""Adding staff to an event, taking them off, and letting their devices in."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.utils import timezone

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Call, Event, JoinCode, Membership, Role
from tournament.models.teams import new_code
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.staff.roles import actor_for, may_start_events, role_at

JOBS_BY_CODE = (Role.FLOOR, Role.SCOREKEEPER, Role.DOOR)


def name_of(member: Membership) -> str:
    return actor_for(member.user).name


def joins_by_code(user: User) -> bool:
    """Whether this member has no password. A code never stands in for one, or a director could sign in as another."""
    return not may_start_events(user) and not user.has_usable_password()


def other_directors(event: Event) -> QuerySet[User]:
    """Those with a login who do not yet work at this event. The owner directs them all."""
    return User.objects.filter(is_staff=True, is_superuser=False).exclude(memberships__event=event)


def add_staff(event: Event, name: str, role: str, *, by: Actor) -> Membership:
    """Adds a floor director, a scorekeeper or a door volunteer, who joins by a code."""
    name = tidy_text(name, "the name", most=limits.NAME_LENGTH)
    if role not in JOBS_BY_CODE:
        raise Refused("Choose floor director, scorekeeper or door volunteer. A director needs a login.")
    with changing(event, only_for=()):
        # The log, and the queue of calls, know people by name alone.
        taken = User.objects.filter(Q(memberships__event=event) | Q(is_superuser=True))
        if any(actor_for(user).name.casefold() == name.casefold() for user in taken):
            raise Refused(
                f"{name} already works at this event. Add an initial, or “phone”, to tell them apart."
            )
        if event.staff.count() >= limits.STAFF:
            raise Refused(f"An event has at most {limits.STAFF} staff. Take somebody off first.")
        user = User.objects.create_user(f"staff-{secrets.token_hex(8)}", first_name=name)
        member = Membership.objects.create(event=event, user=user, role=role)
        log(event, by, f"Added {name} as a {member.get_role_display().lower()}.")
        return member


def add_director(event: Event, user: User, *, by: Actor) -> None:
    """Lets a director who has a login direct this event."""
    with changing(event, only_for=()):
        if other_directors(event).filter(pk=user.pk).exists():
            member = Membership.objects.create(event=event, user=user, role=Role.DIRECTOR)
            log(event, by, f"Added {name_of(member)} as a director.")


def take_off(member: Membership, *, by: User) -> None:
    """Takes a member off the staff. Their devices lose this event at once, and their calls return to the queue."""
    user = member.user
    if user.pk == by.pk or user.is_superuser:
        raise Refused("You cannot take off yourself, or the owner of this laptop.")
    with changing(member.event):
        if Membership.objects.filter(pk=member.pk).delete()[0]:
            calls = Call.objects.filter(match__round__level__event=member.event, closed=None)
            calls.filter(taken_by=name_of(member)).update(taken_by="")
            log(member.event, actor_for(by), f"Took {name_of(member)} off the staff.")
        if joins_by_code(user) and not user.memberships.exists():
            user.delete()


def require_may_let_in(member: Membership, by: User) -> None:
    if not joins_by_code(member.user):
        raise Refused(f"{name_of(member)} has a login, and signs in with its password.")
    # A side event shares its staff, and a code opens every event at which they work.
    jobs = member.user.memberships.select_related("event")
    if any(role_at(job.event, by) != Role.DIRECTOR for job in jobs):
        raise Refused(f"{name_of(member)} also works at an event that you do not direct. Ask its director.")


def make_join_code(member: Membership, *, by: User) -> None:
    """Makes the member a one-time code, in place of any earlier one."""
    with changing(member.event, only_for=()):
        if not Membership.objects.filter(pk=member.pk).exists():
            raise Refused(f"{name_of(member)} has just been taken off the staff.")
        require_may_let_in(member, by)
        expires = timezone.now() + timedelta(minutes=limits.JOIN_CODE_MINUTES)
        JoinCode.objects.update_or_create(member=member, defaults={"code": new_code(), "expires": expires})


def live_codes() -> QuerySet[JoinCode]:
    return JoinCode.objects.filter(expires__gt=timezone.now())


def use_join_code(code: str) -> Membership:
    """Uses a code up. Of two devices that send one code at once, only one gets in."""
    found = live_codes().filter(code=code).select_related("member__event", "member__user").first()
    if found and joins_by_code(found.member.user):
        member = found.member
        with changing(member.event, only_for=()):
            if live_codes().filter(code=code).delete()[0]:
                member.user.last_login = timezone.now()
                member.user.save(update_fields=["last_login"])
                log(member.event, actor_for(member.user), "Joined on a new device, by a code.")
                return member
    raise Refused(
        f"That code is wrong, used, or more than {limits.JOIN_CODE_MINUTES} minutes old. "
        "Ask the director for a new one."
    )
