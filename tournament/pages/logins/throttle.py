"""What django-axes asks of us. It counts wrong passwords by device, so nobody can lock out another's."""

from django.http import HttpRequest

from tournament.laptop.hall.network import is_at_the_laptop


def never_locked_out(request: HttpRequest, credentials: object = None) -> bool:
    """Whether the request is from the laptop, whose user could read its disk anyway and must not be kept waiting."""
    return is_at_the_laptop(request)
