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


def between_days(rules: Rules, round_number: int, last: int) -> str:
    """What the room is told before a round that is played on another day than the one before it."""
    day = day_of(rules, round_number, last)
    if not day or round_number == 1 or round_number != day[0]:
        return ""
    return f"Round {round_number - 1} was the last of its day. The next day of play has {in_words(day)}."


def in_words(day: range) -> str:
    if len(day) == 1:
        return f"round {day[0]}"
    return f"rounds {day[0]} {'and' if len(day) == 2 else 'to'} {day[-1]}"
