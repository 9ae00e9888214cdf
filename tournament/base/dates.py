"""Dates and times by the hall's own calendar and clock: read as Americans type them, and put in words."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from tournament.base import limits
from tournament.base.errors import Unreadable

_DATES = ("%Y %m %d", "%m %d %Y", "%m %d %y", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]* ")
_TIMES = ("%I%p", "%I:%M%p", "%I:%M:%S%p", "%H:%M", "%H:%M:%S")
_EITHER_HALF = re.compile(r"([1-9]|1[0-2])(:[0-5]\d)?")


def read_date(text: str) -> date | None:
    """Such as 2027-03-06, 3/6/2027 or Saturday, March 6th, 2027. None if nothing was typed."""
    if not (typed := " ".join(text.split())[: limits.NAME_LENGTH]):
        return None
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b|\b(of|the)\b", "", typed.lower())
    plain = " ".join(re.sub(r"[-–/.,]", " ", plain).split())
    weekday = _WEEKDAY.match(plain)
    plain = _WEEKDAY.sub("", plain)
    if not (found := _parsed(plain, _DATES)):
        raise Unreadable(_why_no_date(typed, plain))
    if found.year not in limits.YEARS:
        raise Unreadable(f"“{typed}” is in the year {found.year}. Check the year, and give all four digits.")
    if weekday and weekday[1] != f"{found:%a}".lower():
        raise Unreadable(f"{date_words(found, weekday=False)} is a {found:%A}. Check the day or the date.")
    return found.date()


def _why_no_date(typed: str, plain: str) -> str:
    if _parsed(f"{plain} 2028", _DATES):  # a leap year
        return f"“{typed}” has no year. Add it, as in March 6, 2027."
    if meant := _parsed(plain, ("%d %m %Y", "%d %m %y")):
        return f"Put the month first: “{typed}” would be {meant.month}/{meant.day}/{meant.year}."
    return f"“{typed}” is not a date on the calendar. Type one like 3/6/2027 or March 6, 2027."


def read_time(text: str) -> time | None:
    """Such as 7pm, 7:30 P.M., noon or 19:30. None if nothing was typed."""
    if not (typed := " ".join(text.split())[: limits.NAME_LENGTH]):
        return None
    plain = re.sub(r"[ .]", "", re.sub(r"(?<=\d)\.(?=\d)", ":", typed.lower()))
    plain = re.sub(r"^(12(:00)?)?noon$", "12pm", re.sub(r"(?<=\d[ap])$", "m", plain))
    if _EITHER_HALF.fullmatch(plain):
        raise Unreadable(f"Is that {plain} AM or {plain} PM? Add one or the other.")
    if not (found := _parsed(plain, _TIMES)):
        raise Unreadable(f"“{typed}” is not a time of day. Type one like 1 PM or 7:30 PM.")
    return found.time().replace(second=0)


def _parsed(text: str, patterns: tuple[str, ...]) -> datetime | None:
    for pattern in patterns:
        with suppress(ValueError):
            return datetime.strptime(text, pattern)
    return None


def date_words(day: date | None, *, weekday: bool = True) -> str:
    """Such as "Saturday, March 6, 2027"."""
    if day is None:
        return ""
    return f"{f'{day:%A}, ' if weekday else ''}{day:%B} {day.day}, {day.year}"


def time_words(at: time | None) -> str:
    """Such as "1:00 PM"."""
    if at is None:
        return ""
    return f"{at.hour % 12 or 12}:{at.minute:02} {'AM' if at.hour < 12 else 'PM'}"


def when_words(day: date | None, at: time | None = None) -> str:
    """Such as "Saturday, March 6, 2027, 1:00 PM", of as much as is known."""
    return ", ".join(filter(None, [date_words(day), time_words(at)]))
