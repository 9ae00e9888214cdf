"""The part of a score sheet that is the same at every table, laid out from what the game declares."""

from typing import NamedTuple

from scoring import Field, Rules
from tournament.base.wording import Words
from tournament.printing.boxes import Box
from tournament.printing.fitting import LEADING, SLACK, height_of
from tournament.printing.fonts import width_of
from tournament.printing.pen import BLACK, FAINT, PALE, QUIET, Pen

POINTS_WIDTH = 62
HEADING_HEIGHT = 27
CROWDED = 6  # with this many cells in a hand there is no room for words to circle, or for hints
SIGNATURES = 38
TIE_BREAK = "Only if tied. It names the winner and adds no points."
PAD_BELOW = 200  # the height of a pad that is under the hands and not beside them


class Slot(NamedTuple):
    """A column of the hands. With `marks` the players circle one, and without they write."""

    heading: str
    hint: str = ""
    marks: tuple[str, ...] = ()
    share: float = 60


class Part(NamedTuple):
    """What one page of a sheet holds: these rows, and on the last page the totals and the signatures."""

    rows: range
    is_last: bool = True
    is_alone: bool = True


def all_rows(rules: Rules) -> range:
    """The hands, and the tie-break."""
    return range(rules.rows + 1)


def room_for_rows(rules: Rules, box: Box, part: Part) -> float:
    return box.height - _key_height(rules, box.width) - HEADING_HEIGHT - _foot_height(rules, part)


def draw_form(pen: Pen, rules: Rules, box: Box, part: Part, words: Words) -> None:
    key, box = box.cut_top(_key_height(rules, box.width))
    pen.text(_key(rules), key, 10, valign="top")
    hands, foot = box.cut_bottom(_foot_height(rules, part) if part.rows else box.height)
    if not rules.rows:
        _draw_pad(pen, hands, "Keep score here")
    elif part.rows:
        if rules.game.has_line and part.is_alone:
            hands, pad = hands.cut_right(2 * POINTS_WIDTH, gap=6)
            _draw_line(pen, pad)
        _draw_hands(pen, rules, hands, part.rows)
    if not part.is_last:
        pen.text(
            "Go on to the next page, and hand the pages in together.", foot, 10, bold=True, align="right"
        )
        return
    foot, signatures = foot.cut_bottom(SIGNATURES)
    pad, totals = foot.cut_bottom(_totals_height(rules))
    if rules.game.has_line and not part.is_alone:
        _draw_line(pen, pad.cut_top(6)[1])
    _draw_totals(pen, rules, totals)
    for side, place in zip("AB", signatures.columns(1, 1, gap=20), strict=True):
        pen.signature(words(f"Signed for team {side}"), place)


def _key(rules: Rules) -> str:
    """The hints, said once, where the columns have no room for them; or what ends a Bid Whist early."""
    hints = dict.fromkeys(field.paper_hint for field in rules.fields if field.paper_hint)
    return " ".join(
        hints if len(rules.fields) >= CROWDED else (str(rules.ends), rules.ends.raise_in_words)
    ).strip()


def _key_height(rules: Rules, width: float) -> float:
    return height_of(_key(rules), width, 10) + 4 if _key(rules) else 0


def _totals_height(rules: Rules) -> float:
    return 52 if rules.game.has_bostons else 36


def _foot_height(rules: Rules, part: Part) -> float:
    if not part.is_last:
        return 14
    pad = PAD_BELOW if rules.game.has_line and not part.is_alone else 0
    return pad + _totals_height(rules) + SIGNATURES


def _slots(rules: Rules) -> list[Slot]:
    slots = [_slot(field, crowded=len(rules.fields) >= CROWDED) for field in rules.fields]
    if rules.game.has_bostons and not any("Boston" in slot.marks for slot in slots):
        slots.append(Slot("Boston", "circle", ("Boston",), 56))
    return [*slots, Slot("Tech", "which, on whom", share=70)]


def _slot(field: Field, *, crowded: bool) -> Slot:
    if field.kind == "side":
        return Slot(field.label, "circle", ("A", "B"))
    if field.kind == "choice" and len(field.choices) <= 3 and not crowded:
        return Slot(
            field.label, "circle", tuple(label for _, label in field.choices), 42 * len(field.choices)
        )
    return Slot(
        field.label, field.paper_hint or field.hint, share=60 if field.kind == "number" or crowded else 92
    )


def _draw_hands(pen: Pen, rules: Rules, box: Box, which: range) -> None:
    labels = (*rules.row_labels, "Tie-break")[which.start : which.stop]
    with_points, has_tie_break = not rules.game.has_line, rules.rows in which
    slots = _slots(rules)
    written, points = box.cut_right(2 * POINTS_WIDTH if with_points else 0)
    names, written = written.cut_left(
        92 if max(map(len, rules.row_labels)) > 3 else 46 if with_points else 38
    )
    columns = [
        (Slot("Hand"), names),
        *zip(slots, written.columns(*(slot.share for slot in slots)), strict=True),
    ]
    if with_points:
        columns += zip((Slot("A's points"), Slot("B's points")), points.columns(1, 1), strict=True)

    heading, body = box.cut_top(HEADING_HEIGHT)
    rows = body.rows(*[1] * len(labels))
    pen.fill(heading)
    for slot, column in columns:
        _draw_heading(pen, slot, column.cut_top(HEADING_HEIGHT)[0].inset(2, 1))
        pen.line((column.x, box.y), (column.x, box.bottom), weight=0.5)
        for row in rows if slot.marks else ():
            _draw_marks(pen, slot.marks, Box(column.x, row.y, column.width, row.height), 10.5)
    for label, row in zip(labels, rows, strict=True):
        size = 13 if len(label) < 3 else 9.5
        pen.text(label, row.cut_left(names.width)[0].inset(3), size, bold=True, align="center")
        pen.line((row.x, row.y), (row.right, row.y), weight=1.2 if has_tie_break and row is rows[-1] else 0.5)
    if with_points and has_tie_break:
        no_points = rows[-1].cut_right(points.width)[1]
        pen.frame(no_points, 0.5, fill=PALE)
        words = no_points.inset(2)
        is_roomy = pen.needs(TIE_BREAK, words.width) <= words.height
        pen.text(TIE_BREAK if is_roomy else "Only if tied. No points.", words, 8, align="center")
    if with_points:
        pen.line((points.x, box.y), (points.x, box.bottom), weight=1.2)
    pen.frame(box, 1.2)


def _draw_heading(pen: Pen, slot: Slot, box: Box) -> None:
    label, hint = box.cut_bottom(pen.smallest * LEADING)
    fits = width_of(slot.heading, bold=True) * 9 <= label.width
    if slot.hint and fits and pen.needs(slot.hint, hint.width) <= hint.height + SLACK:
        pen.text(slot.hint, hint, 8, align="center", gray=QUIET)
        box = label
    pen.text(slot.heading, box, 10, bold=True, align="center")


def _draw_marks(pen: Pen, marks: tuple[str, ...], box: Box, size: float) -> None:
    for mark, place in zip(marks, box.inset(2).columns(*(len(mark) + 3 for mark in marks)), strict=True):
        pen.text(mark, place, size, align="center")


def _draw_pad(pen: Pen, box: Box, note: str) -> Box:
    """A column for each team. Gives the room under the heading."""
    heading, body = box.cut_top(HEADING_HEIGHT)
    pen.frame(heading, 0.5, fill=PALE)
    for side, place in zip("AB", heading.columns(1, 1), strict=True):
        _draw_heading(pen, Slot(f"{side}'s points", note), place.inset(2, 1))
    pen.line((box.center, box.y), (box.center, box.bottom), weight=0.5)
    pen.frame(box, 1.2)
    return body


def _draw_line(pen: Pen, box: Box) -> None:
    """The score pad of a game that counts some points above the line and some below."""
    above, below = _draw_pad(pen, box, "").rows(1, 1)
    pen.underline(above, 3, BLACK)
    for words, place in (
        ("Above the line: bonuses", Box(box.x, below.y - 16, box.width, 13)),
        ("Below the line: toward game", Box(box.x, below.y + 3, box.width, 13)),
    ):
        pen.fill(place.inset(2))
        pen.text(words, place.inset(3), 8.5, align="center")


def _draw_totals(pen: Pen, rules: Rules, box: Box) -> None:
    rest, figures = box.cut_right(2 * POINTS_WIDTH + 54)
    lines = [("Total", 3), ("Bostons", 2.2)] if rules.game.has_bostons else [("Total", 1)]
    for (label, _), row in zip(lines, figures.rows(*(share for _, share in lines)), strict=True):
        name, cells = row.cut_right(2 * POINTS_WIDTH, gap=6)
        pen.text(label, name, 12, bold=True, align="right")
        for side, cell in zip("AB", cells.columns(1, 1), strict=True):
            pen.frame(cell, 1.2)
            pen.text(side, cell.inset(3, 1), 8, valign="top", gray=QUIET)

    time, winner = rest.centered(rest.width, 28).columns(4, 5, gap=8)
    tick, words = time.cut_left(16, gap=6)
    pen.frame(tick.centered(16, 16), 1.2)
    pen.text("Time was called", words, 11, bold=True)
    pen.frame(winner, 0.6, gray=FAINT, radius=5)
    caption, sides = winner.inset(6, 1).columns(1, 1.3)
    _draw_heading(pen, Slot("Winner", "circle"), caption)
    _draw_marks(pen, ("A", "B"), sides, 15)
