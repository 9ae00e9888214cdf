"""Reads the templates so that their own text says "player" for "team" where people enter alone."""

import re

from django.template import Origin
from django.template.loaders import filesystem

from tournament.base.wording import ABOUT_TEAMS

_NOT_WORDS = r"\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}"
_PHRASE = re.compile(
    rf"{_NOT_WORDS}|<(code|pre)\b.*?</\1>|<(?:{_NOT_WORDS}|[^>])*>|(?P<phrase>{ABOUT_TEAMS.pattern})",
    re.DOTALL,
)


class Loader(filesystem.Loader):
    """Puts each phrase about teams in a `worded` tag. What a variable holds is never touched."""

    def get_contents(self, origin: Origin) -> str:
        return _PHRASE.sub(
            lambda found: f'{{% worded "{found[0]}" %}}' if found["phrase"] else found[0],
            super().get_contents(origin),
        )
