"""Text made to fit its box: wrapped and made smaller, and never cut short."""

from tournament.printing.fonts import printable, width_of

LEADING = 1.2  # a line's height, in font sizes
SHRINK = 0.95
ONE_LINE_DOWN_TO = 0.8  # a name reads better a little smaller than broken in two
LONGEST_WORD = 24  # in letters: a real word is set smaller rather than broken


def wrap(text: str, width: float, size: float, bold: bool = False, indent: float = 0) -> list[str]:
    """Lines no wider than `width`, the first after `indent`. Only a word wider than a line is broken."""
    room, space = width / size + 1e-9, width_of(" ", bold)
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


def fit(text: str, width: float, height: float, size: float, bold: bool = False) -> tuple[float, list[str]]:
    """The largest size up to `size` at which all of the text fits, and its lines."""
    text = printable(text)
    size = min(size, height / LEADING)
    on_one_line = min(size, width / (width_of(text, bold) or 1))
    if on_one_line >= size * ONE_LINE_DOWN_TO:
        return on_one_line, [text]
    while size > on_one_line:
        if 2 * size * LEADING <= height + 0.01:
            lines = wrap(text, width, size, bold)
            may_break = len(" ".join(lines)) <= len(text) or max(map(len, text.split())) > LONGEST_WORD
            if len(lines) * size * LEADING <= height + 0.01 and may_break:
                return size, lines
        size *= SHRINK
    return on_one_line, [text]


def height_of(text: str, width: float, size: float, bold: bool = False) -> float:
    """The height that the text needs at its full size."""
    if width_of(text, bold) * size <= width:
        return size * LEADING if text else 0
    return len(wrap(text, width, size, bold)) * size * LEADING


def _break_word(word: str, room: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for letter in word:
        needs = width_of(letter, bold)
        if pieces[-1] and used + needs > room:
            pieces.append("")
            used = 0
        pieces[-1] += letter
        used += needs
    return pieces
