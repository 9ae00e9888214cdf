from django import template

from tournament.base import limits

register = template.Library()


@register.simple_tag
def picture_limits() -> dict[str, int]:
    return {
        "megabytes": limits.PICTURE_FILE_BYTES >> 20,
        "pages": limits.PICTURE_PAGES,
        "files": limits.PICTURE_FILES,
    }
