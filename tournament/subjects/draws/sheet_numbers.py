"""The number printed on a sheet: a serial that is never used again, then a check digit."""

from django.db import transaction

from tournament.models import SheetCounter

FIRST_SERIAL = 100
SCAN_MARK = "#"  # starts every barcode, so that the desk can tell a scan from typing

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


def _check_digit(digits: int) -> int:
    interim = 0
    for digit in str(digits):
        interim = int(_DAMM[interim][int(digit)])
    return interim


def is_valid(number: int) -> bool:
    return number >= FIRST_SERIAL * 10 and _check_digit(number) == 0


def barcode_text(number: int) -> str:
    return f"{SCAN_MARK}{number}"


@transaction.atomic(savepoint=False)
def take_numbers(count: int) -> list[int]:
    counter, _ = SheetCounter.objects.select_for_update().get_or_create(
        pk=1, defaults={"last": FIRST_SERIAL - 1}
    )
    serials = range(counter.last + 1, counter.last + count + 1)
    counter.last += count
    counter.save()
    return [serial * 10 + _check_digit(serial) for serial in serials]
