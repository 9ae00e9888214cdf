"""The note on other pages that sign-ups wait."""

from django import template

from tournament.models import Role
from tournament.subjects.signups.line import canceled_but_listed, read_line
from tournament.subjects.signups.opening import is_under_way

register = template.Library()


@register.inclusion_tag("signups/waiting.html", takes_context=True)
def signups_waiting(context: template.Context, adding: bool = False) -> dict[str, object]:
    """Nothing where sign-up was never opened, or is over. `adding` is for a page on which teams are added."""
    request = context["request"]
    event = request.event
    if event.signup_moved:
        return {"event": event, "moved": event.signup_moved, "is_director": request.role == Role.DIRECTOR}
    if request.role != Role.DIRECTOR or not is_under_way(event):
        return {}
    line = read_line(event)
    return {
        "event": event,
        "adding": adding,
        "is_open": event.signup_open,
        "asking": len(line.requests),
        "waiting": len(line.waiting),
        "canceled": canceled_but_listed(event).count(),
    }
