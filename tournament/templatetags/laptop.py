"""How the laptop itself is doing, for the top of each page."""

from django import template
from django.http import HttpRequest

from tournament.base.edition import IS_DOWNLOAD
from tournament.laptop.backups.keeping import warnings
from tournament.laptop.backups.places import second_folder
from tournament.laptop.hall.network import is_at_the_laptop
from tournament.laptop.hall.switch import HallSwitch, hall_switch

register = template.Library()


@register.simple_tag
def hall_switch_now() -> HallSwitch:
    return hall_switch


@register.simple_tag
def is_download() -> bool:
    return IS_DOWNLOAD


@register.filter
def at_the_laptop(request: HttpRequest | str) -> bool:
    """A failure's page is drawn with no request."""
    return isinstance(request, HttpRequest) and is_at_the_laptop(request)


@register.simple_tag
def has_second_folder() -> bool:
    return second_folder() is not None


@register.simple_tag
def backup_failures() -> list[str]:
    return warnings()
