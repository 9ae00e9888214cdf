"""The desk's board, which every desk fetches again after every save."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from tournament.subjects.sheets.board import Tile

register = template.Library()


@register.filter
def tiles(of_round: list[Tile]) -> SafeString:
    """A template loop over a large field's tables would slow every desk. No text here is a user's."""
    return mark_safe(
        "".join(
            f'<a id="tile-{number}" href="?sheet={number}" data-sheet="{number}" class="{state}{" pictured" * has_picture}" '
            f'aria-label="Table {table}, {state}{", a picture is waiting" * has_picture}">{table}</a>'
            for table, number, state, has_picture in of_round
        )
    )
