"""The number printed on a sheet, which is worked out from what the sheet is for.

A spare laptop cannot know what was printed after its backup, so no count would be safe. The number has three parts:

    482   a check of the level and the teams' names, moved on by the round and the draw's seed
    1773  the two team numbers, side A first, moved on by a check of the event
    6     a check digit

So in one event no two pairs of team numbers can share a number, nor can one pair's rounds in a level, whichever
laptop drew them. docs/sheet-numbers.md has the limits of that, and the chances beyond them.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from django.db import connection

from tournament.base import limits
from tournament.formats.pairing.values import Table
from tournament.models import Match, PhoneSheet, VoidNumber
from tournament.subjects.draws.stored import StoredDraw

SCAN_MARK = "#"  # starts every barcode, so that the desk can tell a scan from typing
# What a scanner's key for it types under other keyboard layouts. The twin is in static/desk/keyboard.js.
SCAN_MARKS = SCAN_MARK + "£§·№"

# Team numbers below the first figure, and the room that a pair of them takes: for 8 digits, and for 9.
_SIZES = ((100, 10_000), (316, 100_000))
_CHECKS = range(100, 1000)
_SHORTEST = 10_000_000
_NUMBERING_LOCK = 1
_AT_ONCE = 5_000  # numbers in one query, well within what SQLite takes

# Damm's table: its check digit catches every wrong digit and every swap of two neighbors.
_DAMM = [
    "0317598642",
    "7092154863",
    "4206871359",
    "1750983426",
    "6123045978",
    "3674209581",
    "5869720134",
    "8945362017",
    "9438617205",
    "2581436790",
]
# Where a number's walk through that table ends. Release 1.0.0 printed serials, and none can equal a number of today.
_ENDS, _SERIAL_ENDS = 1, 0


def is_valid(number: int) -> bool:
    """Whether its check digit is right. Only a short number is taken for a serial, so look for its sheet first."""
    return number >= 1000 and _walk(number) == (_ENDS if number >= _SHORTEST else _SERIAL_ENDS)


def barcode_text(number: int) -> str:
    return f"{SCAN_MARK}{number}"


def take_numbers(draw: StoredDraw, round_number: int, tables: Sequence[Table]) -> dict[Table, int]:
    """For each of these tables of one round, the first of its numbers that no sheet here has had.

    The caller stores them in the same change.
    """
    if tables:
        hold_the_numbering()
    waiting = {table: _stems(draw, round_number, table) for table in tables}
    given: dict[int, Table] = {}
    while waiting:
        wanted = {_with_check_digit(next(stems)): table for table, stems in waiting.items()}
        for number in wanted.keys() - given.keys() - _in_use(list(wanted)):
            given[number] = wanted[number]
            del waiting[wanted[number]]
    return {table: number for number, table in given.items()}


def in_place_of_taken(numbers: set[int]) -> dict[int, int]:
    """Of an arriving event's numbers, each that a sheet here has had, with a free one to take its place."""
    new: dict[int, int] = {}
    taken = set(numbers)
    for batch in range(0, len(ordered := sorted(numbers)), _AT_ONCE):
        for number in sorted(filter(None, _in_use(ordered[batch : batch + _AT_ONCE]))):
            spare = (
                _with_check_digit(_SHORTEST + _digest(number, turn) % (9 * _SHORTEST)) for turn in count()
            )
            new[number] = next(each for each in spare if each not in taken and not _in_use([each]))
            taken.add(new[number])
    return new


def hold_the_numbering() -> None:
    """Until the transaction ends. On PostgreSQL, another event may be drawing at this moment."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_NUMBERING_LOCK])


def _stems(draw: StoredDraw, round_number: int, table: Table) -> Iterator[int]:
    """The numbers that a table may have, less their check digits. It needs another each time it is drawn anew."""
    event, seed = draw.level.event.slug, draw.seed or 0
    check = _digest(event, draw.level_number, *(draw.teams[each].name for each in table.entrants))
    for teams, room in _SIZES:
        if max(table.pair) < teams:
            pair = (table.a * teams + table.b + _digest(event)) % room
            for turn in range(len(_CHECKS) // limits.ROUNDS):
                yield (
                    _CHECKS[(check + round_number + (seed + turn) * limits.ROUNDS) % len(_CHECKS)] * room
                    + pair
                )
    for turn in count():  # nine digits cannot spell out any more, so all of them are a check
        yield _SHORTEST + _digest(check, *table.pair, round_number, seed, turn) % (9 * _SHORTEST)


def _in_use(numbers: list[int]) -> set[int | None]:
    first, *others = (
        model.objects.filter(number__in=numbers).values_list("number", flat=True)
        for model in (Match, VoidNumber, PhoneSheet)
    )
    return set(first.union(*others))


def _digest(*facts: object) -> int:
    return int.from_bytes(sha256("\n".join(map(str, facts)).encode()).digest()[:8], "big")


def _with_check_digit(stem: int) -> int:
    return stem * 10 + _DAMM[_walk(stem)].index(str(_ENDS))


def _walk(digits: int) -> int:
    interim = 0
    for digit in str(digits):
        interim = int(_DAMM[interim][int(digit)])
    return interim
