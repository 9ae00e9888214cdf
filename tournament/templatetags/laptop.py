"""How the laptop itself is doing, for the warnings at the top of staff pages."""

from django import template

from tournament.laptop.backups.automatic import warnings
from tournament.laptop.hall.switch import Door, door

register = template.Library()


@register.simple_tag
def hall_door() -> Door:
    return door


@register.simple_tag
def backup_failures() -> list[str]:
    return warnings()
