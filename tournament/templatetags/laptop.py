"""How the laptop itself is doing, for the warnings at the top of staff pages."""

from django import template

from tournament.laptop.backups.keeping import warnings
from tournament.laptop.backups.places import second_folder
from tournament.laptop.hall.switch import HallSwitch, hall_switch

register = template.Library()


@register.simple_tag
def hall_switch_now() -> HallSwitch:
    return hall_switch


@register.simple_tag
def has_second_folder() -> bool:
    return second_folder() is not None


@register.simple_tag
def backup_failures() -> list[str]:
    return warnings()
