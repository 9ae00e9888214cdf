"""An event's words for its entrants. `config/templates.py` puts the tag around a template's phrases about teams."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from tournament.base.wording import Words
from tournament.models import Event

register = template.Library()


@register.simple_tag(takes_context=True)
def worded(context: template.Context, text: str) -> str:
    """A template's own text, in the words of the page's event. A view that knows better passes `words`."""
    words = context.get("words")
    if not isinstance(words, Words):
        words = getattr(context.get("event"), "words", Words())
    return mark_safe(words(text)) if isinstance(text, SafeString) else words(text)


@register.filter
def of_play(rule: str, event: Event) -> str:
    return event.words.of_play(rule)
