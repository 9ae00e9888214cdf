"""How a team or a time is written on every page."""

from datetime import datetime
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString


def team(value: Any) -> SafeString:
    """A team's number and name, since two teams may share a name. A side of two single players has both of theirs."""
    entrants = getattr(value, "entrants", (value,))
    return format_html_join(
        " & ",
        '<span class="team{}"><span class="number">#{}</span> <bdi>{}</bdi></span>',
        ((" paired" * (len(entrants) > 1), each.number, each.name) for each in entrants),
    )


def when(moment: datetime) -> SafeString:
    """A time that page.js rewrites in the reader's own time zone."""
    return format_html('<time datetime="{}">{} UTC</time>', moment.isoformat(), f"{moment:%b %d, %H:%M}")
