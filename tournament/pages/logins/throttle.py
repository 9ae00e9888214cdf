"""What django-axes asks of us. It counts wrong passwords by device, so nobody can lock out another's."""

from django.http import HttpRequest

from tournament.laptop.hall.network import is_at_the_laptop


def never_locked_out(request: HttpRequest, credentials: object = None) -> bool:
    """Whoever sits at the laptop could read its disk anyway, and the desk must not be kept waiting."""
    return is_at_the_laptop(request)
