"""Figures and lists in words."""

from collections.abc import Iterable, Sequence


def ordinal(number: int) -> str:
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """A noun with its numbers, such as "table 4" or "rounds 2, 3 and 4"."""
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listed([str(number) for number in numbers])}"


def listed(items: Sequence[str], most: int = 40) -> str:
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def partnership_name(players: Iterable[str | None]) -> str:
    """The players' names together, such as "Ann Lee & Bo Ray"; empty if none is named."""
    return " & ".join(filter(None, players))
