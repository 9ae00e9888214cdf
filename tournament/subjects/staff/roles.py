"""What job a login has at an event."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from tournament.models import Event, Membership, Role
from tournament.subjects.changes import Actor


def role_at(event: Event, user: User) -> str | None:
    """The user's job at the event, if any. The installation's owner directs every event."""
    if user.is_superuser:
        return Role.DIRECTOR
    return Membership.objects.filter(event=event, user=user).values_list("role", flat=True).first()


def events_of(user: User) -> QuerySet[Event]:
    events = Event.objects.all() if user.is_superuser else Event.objects.filter(staff__user=user)
    return events.order_by("-created")


def events_directed_by(user: User) -> QuerySet[Event]:
    if user.is_superuser:
        return Event.objects.all()
    return Event.objects.filter(
        pk__in=Membership.objects.filter(user=user, role=Role.DIRECTOR).values("event")
    )


def may_start_events(user: User) -> bool:
    """Whether this is a director with a login of their own, as against staff who joined one event by a code."""
    return user.is_superuser or user.is_staff


def actor_for(user: User, role: str = Role.DIRECTOR) -> Actor:
    return Actor(user.first_name or user.username, is_director=role in (Role.DIRECTOR, Role.FLOOR))
