"""The short names of events and seasons, for addresses and commands."""

import re
from collections.abc import Container
from itertools import count

from django.utils.text import slugify

from tournament.base.errors import Unreadable

_SLUG = re.compile(r"[A-Za-z0-9_-]{1,60}")


def require_slug(slug: str | None, what: str, example: str) -> None:
    """None passes: it asks for a free one."""
    if slug is not None and not _SLUG.fullmatch(slug):
        raise Unreadable(f"{slug!r} cannot name {what}. Use up to 60 letters, digits and hyphens: {example}.")


def free_slug(name: str, fallback: str, taken: Container[str]) -> str:
    stem = slugify(name)[:50].strip("-") or fallback
    return next(slug for n in count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
