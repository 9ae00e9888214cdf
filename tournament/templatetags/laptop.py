"""How the laptop itself is doing, for the warnings at the top of staff pages."""

from django import template

from tournament.backups.automatic import warnings
from tournament.hall.door import Door, door

register = template.Library()


@register.simple_tag
def hall_door() -> Door:
    return door


@register.simple_tag
def backup_failures() -> list[str]:
    return warnings()
