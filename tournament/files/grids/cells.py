"""What one cell says, once the marks of typing, pasting and spreadsheets are taken off."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from tournament.base.text import one_line

_ERROR = r"#(?:N/A|NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|SPILL!)$"
SPREADSHEET_ERROR = re.compile(_ERROR)
# Text that already starts with apostrophes gets one more, so that taking one off is always right.
_NEEDS_GUARD = re.compile(rf"'*(?:[=+\-@\t\r]|{_ERROR})")
# 1.000 may be one or a thousand, so three zeros are never taken for decimals.
_WHOLE = re.compile(r"([+-]?) ?0*([0-9]{1,15})(?:[.,](?!000$)0*)?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,15})?[Ee]\+0[0-5]")
_PLAIN_FIGURES = str.maketrans("０１２３４５６７８９−–", "0123456789--")


@dataclass(frozen=True, slots=True)
class Row:
    """A row that holds something, with the number that a spreadsheet shows beside it.

    `doubts` says, by column, why a cell cannot be trusted. That matters only if the column is read.
    """

    number: int
    cells: list[str]
    doubts: dict[int, str] = field(default_factory=dict)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def tidy(text: str) -> str:
    """Like `one_line`, but a line break stays, since it may part two players."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet would take this text for a formula."""
    return bool(_NEEDS_GUARD.match(text))


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and needs_guard(text) else text


def error_doubt(text: str) -> str:
    return f"shows the spreadsheet error {text}. Type the value itself."


def plain_number(text: str) -> str:
    """`4.0`, `4,00`, `+4` and `04` as `4`. Anything else comes back as it was."""
    figure = text.removeprefix("'").translate(_PLAIN_FIGURES)
    if _SCIENTIFIC.fullmatch(figure) and float(figure).is_integer():
        return str(int(float(figure)))
    match = _WHOLE.fullmatch(figure)
    return str(int(match[1] + match[2])) if match else text


def counting_number(text: str) -> int | None:
    """The number of a team, level, round or table, which may be written `7`, `#7` or `Round 7`."""
    digits = plain_number(re.sub(r"(?i)^(?:team|level|round|table|no\.?|r)? ?#? ?", "", text))
    return int(digits) if re.fullmatch(r"[1-9][0-9]{0,8}", digits) else None


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    text = one_line(text[:200])
    return f"“{text if len(text) <= 60 else text[:57] + '…'}”"


def column_letter(column: int) -> str:
    """The letters over a spreadsheet's column, counting columns from 0."""
    rest, last = divmod(column, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


def mostly(answers: Iterable[object]) -> bool:
    """Whether more than half are true, which is how a list shows its own habits."""
    said = [bool(answer) for answer in answers]
    return sum(said) * 2 > len(said)
