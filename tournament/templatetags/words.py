"""The tag that `config/templates.py` puts around a template's phrases about teams."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from tournament.base.wording import Words

register = template.Library()


@register.simple_tag(takes_context=True)
def worded(context: template.Context, text: str) -> str:
    """A template's own text, in the words of the page's event. A view that knows better passes `words`."""
    words = context.get("words")
    if not isinstance(words, Words):
        words = getattr(context.get("event"), "words", Words())
    return mark_safe(words(text)) if isinstance(text, SafeString) else words(text)
