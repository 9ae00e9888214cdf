"""The address to put on slips and screens."""

from django.conf import settings

from tournament.laptop.hall.switch import hall_switch


def hall_url() -> str | None:
    """Such as "http://192.168.1.5:8000" while the hall is open, and the public address when hosted."""
    return settings.PUBLIC_URL or hall_switch.url
