"""The date and the name that the next of a club's events would have."""

import calendar
import re
from datetime import date, timedelta
from itertools import pairwise
from statistics import median_low

from django.utils import timezone

from tournament.base import limits
from tournament.models import Event

_WEEK = timedelta(weeks=1)
_DATES_LOOKED_AT = 6  # enough that a week off for a holiday does not change the gap
_COUNTED = r"(\b(?:week|wk\.?|night|day|session|meet|month|round|event|part|no\.)\s*#?|#)"
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def date_of(event: Event) -> date:
    """An event that was given none goes by the day on which it was made."""
    return event.date or timezone.localdate(event.created)


def next_date(last: Event) -> date:
    """A week on, or as far on as its season's events have been apart."""
    day = date_of(last)
    earlier = Event.objects.filter(season=last.season_id, date__lt=day) if last.season_id else None
    before = earlier.dates("date", "day", "DESC")[: _DATES_LOOKED_AT - 1] if earlier is not None else ()
    return date_after([day, *before])


def date_after(days: list[date]) -> date:
    """`days` are the latest first. A monthly club keeps to its second Saturday, or to the 15th."""
    day = days[0]
    if len(days) == 1:
        return day + _WEEK
    gap = median_low(later - earlier for later, earlier in pairwise(days))
    if 4 * _WEEK <= gap <= 5 * _WEEK and len({(each.year, each.month) for each in days}) == len(days):
        first = (day.replace(day=1) + timedelta(days=31)).replace(day=1)
        month = [first.replace(day=n + 1) for n in range(calendar.monthrange(first.year, first.month)[1])]
        weekdays = [each for each in month if each.weekday() == day.weekday()]
        if all(each.weekday() == day.weekday() for each in days):
            if len({(each.day - 1) // 7 for each in days}) == 1:
                return weekdays[min((day.day - 1) // 7, len(weekdays) - 1)]
            if all((each + _WEEK).month != each.month for each in days):
                return weekdays[-1]
        elif all(each.day == day.day for each in days):
            return month[min(day.day, len(month)) - 1]
    return day + gap


def next_name(name: str, was: date, day: date) -> str:
    """“Week 3” becomes “Week 4”, and the old date becomes the new, as it was written. Other numbers stay."""
    spellings = dict(zip(_spellings(was)[::-1], _spellings(day)[::-1], strict=True))
    known = {old.casefold(): new for old, new in spellings.items()}
    dates = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    pattern = (
        rf"(?<![\w/])({dates})(?![\w/])|{_COUNTED}(\d{{1,4}}|(?<=\s)(?:{'|'.join(_SPELLED[:-1])}))\b(?!/)"
    )
    counted = False

    def following(found: re.Match[str]) -> str:
        nonlocal counted
        if found[1]:
            return _cased(known.get(found[1].casefold(), found[1]), found[1])
        number = found[3].lower()
        if counted or not (number.isdecimal() or number in _SPELLED):
            return found[0]
        counted = True
        if number.isdecimal():
            return found[2] + str(int(number) + 1).zfill(len(number))
        return found[2] + _cased(_SPELLED[_SPELLED.index(number) + 1], found[3])

    return re.sub(pattern, following, name, flags=re.IGNORECASE)[: limits.NAME_LENGTH]


def _spellings(day: date) -> list[str]:
    """In the same order for every date. Where two come out alike, as for May, the earlier counts."""
    ending = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    months, numbers = (f"{day:%B}", f"{day:%b}", f"{day:%b}."), (f"{day.day}", f"{day.day}{ending}")
    in_words = [f"{month} {number}" for month in months for number in numbers]
    in_words += [f"{day.day} {month}" for month in months]
    in_figures = (f"{day.month}/{day.day}", f"{day:%m/%d}")
    return [
        day.isoformat(),
        *(each + year for each in in_words for year in ("", f", {day.year}", f" {day.year}")),
        *(each + year for each in in_figures for year in ("", f"/{day.year}", f"/{day:%y}")),
        f"{day:%B} {day.year}",
        f"{day:%B}",
    ]


def _cased(text: str, like: str) -> str:
    if like.isupper():
        return text.upper()
    return text.lower() if like.islower() else text[0].upper() + text[1:]
