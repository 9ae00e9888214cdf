"""How a team or a time is written on every page."""

from datetime import datetime
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString


def team(value: Any) -> SafeString:
    """A team's number and name, since two teams may share a name."""
    return format_html(
        '<span class="team"><span class="number">#{}</span> <bdi>{}</bdi></span>', value.number, value.name
    )


def when(moment: datetime) -> SafeString:
    """A time that page.js rewrites in the reader's own time zone."""
    return format_html('<time datetime="{}">{} UTC</time>', moment.isoformat(), f"{moment:%b %d, %H:%M}")
