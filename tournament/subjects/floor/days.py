"""A level that is played over several days, as a weekly league is."""

from scoring import Rules


def day_of(rules: Rules, round_number: int, last: int) -> range | None:
    """The rounds played on the same day as this one, in a level that ends with `last`. None if it has one day."""
    each_day = int(rules["rounds_a_day"] or last)
    if each_day >= last:
        return None
    first = round_number - (round_number - 1) % each_day
    return range(first, min(first + each_day, last + 1))


def days_of(rules: Rules, last: int) -> list[range]:
    """Every day of such a level. Empty if it has one."""
    days = (day_of(rules, number, last) for number in range(1, last + 1))
    return list(dict.fromkeys(day for day in days if day))


def in_words(day: range) -> str:
    if len(day) == 1:
        return f"round {day[0]}"
    return f"rounds {day[0]} {'and' if len(day) == 2 else 'to'} {day[-1]}"
