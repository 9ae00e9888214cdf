"""Text made to fit its box: wrapped, made smaller down to a floor, and then hyphenated."""

import unicodedata

from tournament.printing.fonts import printable, width_of

SMALLEST = 8  # in points on the paper; large print has half as much again
LEADING = 1.2  # a line's height, in font sizes
SHRINK = 0.95
ONE_LINE_DOWN_TO = 0.8  # a name reads better a little smaller than broken in two
LONGEST_WORD = 24  # in letters: a real word is set smaller before it is hyphenated
FEWEST_CARRIED = 3  # letters of a hyphenated word, on its last line
JOINTS = "-–/."  # a word breaks after one of these with no hyphen added, so an address stays true
SLACK = 0.01  # in points, for sums of fractions


def wrap(text: str, width: float, size: float, bold: bool = False, indent: float = 0) -> list[str]:
    """Lines no wider than `width`, the first after `indent`. Only a word wider than a line is broken."""
    room, space = (width + SLACK) / size, width_of(" ", bold)
    lines = [""] if indent else []
    used = indent / size
    for word in printable(text).split():
        needs = width_of(word, bold)
        if lines and used + space + needs <= room:
            lines[-1] += f" {word}"
            used += space + needs
        else:
            lines += [word] if needs <= room else _break_word(word, room, bold)
            used = width_of(lines[-1], bold)
    return lines


def fit(
    text: str, width: float, height: float, size: float, bold: bool = False, smallest: float = SMALLEST
) -> tuple[float, list[str]]:
    """The largest size from `size` down to `smallest` at which the text fits, and its lines.

    A layout makes room with `height_of`. If it has not, the text ends in "…" and covers nothing else.
    """
    text = printable(text)
    size = max(smallest, min(size, height / LEADING))
    on_one_line = min(size, width / (width_of(text, bold) or 1))
    if on_one_line >= max(smallest, size * ONE_LINE_DOWN_TO):
        return on_one_line, [text]
    while size > max(smallest, on_one_line):
        if 2 * size * LEADING <= height + SLACK:
            lines = wrap(text, width, size, bold)
            may_break = len(" ".join(lines)) <= len(text) or max(map(len, text.split())) > LONGEST_WORD
            if len(lines) * size * LEADING <= height + SLACK and may_break:
                return size, lines
        size *= SHRINK
    if on_one_line >= smallest:
        return on_one_line, [text]
    lines = wrap(text, width, smallest, bold)
    most = max(1, int((height + SLACK) / (smallest * LEADING)))
    if len(lines) > most:
        lines[most - 1 :] = [_cut_short(lines[most - 1], width / smallest, bold)]
    return smallest, lines


def height_of(text: str, width: float, size: float = SMALLEST, bold: bool = False) -> float:
    """The height that the text needs at this size."""
    if width_of(printable(text), bold) * size <= width:
        return size * LEADING if text else 0
    return len(wrap(text, width, size, bold)) * size * LEADING


def _break_word(word: str, room: float, bold: bool) -> list[str]:
    pieces = []
    while len(word) > 1 and width_of(word, bold) > room:
        count = max(
            1, min(_letters_within(word, room - width_of("-", bold), bold), len(word) - FEWEST_CARRIED)
        )
        joint = max(word.rfind(mark, 0, count) for mark in JOINTS) + 1
        count = joint if joint > count / 3 else count
        is_bare = count == joint or unicodedata.east_asian_width(word[count - 1]) == "W"
        pieces.append(word[:count] + ("" if is_bare else "-"))
        word = word[count:]
    return [*pieces, word]


def _cut_short(line: str, room: float, bold: bool) -> str:
    return line[: _letters_within(line, room - width_of("…", bold), bold)] + "…"


def _letters_within(text: str, room: float, bold: bool) -> int:
    for count, letter in enumerate(text):
        room -= width_of(letter, bold)
        if room < 0:
            return count
    return len(text)
