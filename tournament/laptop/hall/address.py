"""The address to put on slips and screens."""

from django.conf import settings

from tournament.laptop.hall.switch import hall_switch


def hall_url() -> str | None:
    """The address to give players: the laptop's while the hall is open, the public one when hosted, or None."""
    return settings.PUBLIC_URL or hall_switch.url
