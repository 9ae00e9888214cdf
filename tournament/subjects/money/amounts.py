"""Sums and shares, read as people type them and written as people read them."""

import re
from decimal import Decimal

from scoring.standings.prizes import WHOLE, Portion
from tournament.base import limits
from tournament.base.errors import Refused

_FIGURE = r"(?=\.?[0-9])([1-9][0-9]{0,2}(?:,[0-9]{3}){1,5}|[0-9]{0,18})(?:\.([0-9]{0,2}))?"
_SUM = re.compile(rf"\$? ?{_FIGURE} ?(?:\$|dollars?)?")
_SHARE = re.compile(rf"{_FIGURE} ?(?:%|per ?cent)")


def read_cents(text: str) -> int:
    """Reads a sum as cents; nothing typed is 0. Refuses what could be read two ways, such as 20,50."""
    if not text.strip():
        return 0
    cents = _hundredths(_SUM, text)
    if cents is None:
        raise Refused("Write a sum in dollars, with a point before any cents: 20, $12.50 or 1,000.")
    if cents > limits.CENTS:
        raise Refused(f"The largest sum is {dollars(limits.CENTS)}.")
    return cents


def read_portion(text: str) -> Portion:
    share = _hundredths(_SHARE, text)
    if share is None:
        if text.strip() and _hundredths(_SUM, text) is None:
            raise Refused("Write a sum, such as $100, or a share, such as 25% or 12.5%.")
        return Portion(cents=read_cents(text))
    if share > WHOLE:
        raise Refused("A share is at most 100%.")
    return Portion(share=share)


def _hundredths(pattern: re.Pattern[str], text: str) -> int | None:
    found = pattern.fullmatch(" ".join(text.lower().split()))
    if found is None:
        return None
    return int(found[1].replace(",", "") or 0) * 100 + int((found[2] or "").ljust(2, "0"))


def dollars(cents: int) -> str:
    """A sum in dollars, always with cents so that a column lines up."""
    whole, part = divmod(abs(cents), 100)
    return f"{'−' if cents < 0 else ''}${whole:,}.{part:02}"


def short_dollars(cents: int) -> str:
    """A sum for a button or a form: $20, but $12.50."""
    return dollars(cents).removesuffix(".00")


def portion_words(portion: Portion) -> str:
    if portion.share:
        return f"{Decimal(portion.share) / 100:f}%"
    return short_dollars(portion.cents) if portion.cents else ""


def as_decimal(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
