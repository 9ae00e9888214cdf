"""The event's house rules, its game and its techs: on one page if they can be read there, and else on more."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scoring import Rules
from tournament.models import Event
from tournament.printing.boxes import Box
from tournament.printing.document import Document
from tournament.printing.fitting import LEADING, SHRINK, SMALLEST, wrap
from tournament.printing.fonts import printable, width_of
from tournament.printing.pen import BLACK
from tournament.printing.rule_words import PLAN, club_sections, levels_in_words
from tournament.subjects.events.rules_in_play import house_rules_in_words

LARGEST, EASY_TO_READ = 13, 9
LARGE_PRINT = 14
HEADING = 1.3  # in sizes of the text
INDENT = 0.9


class Item(NamedTuple):
    label: str
    words: str
    bullet: bool = True


class Set(NamedTuple):
    """Lines that stay in one column, under their section's heading if they are its first."""

    heading: str
    item: Item
    lines: list[str]
    height: float


Sections = list[tuple[str, list[Item]]]


def draw_rules(document: Document) -> None:
    """Draws the rules on pages of their own. To keep to one, the techs may be named without their rules."""
    event = document.event
    document.start("The rules", event.rules.game.name, columns=2)
    full, column = _sections(event, techs_in_full=True), document.room
    sections, size = full, LARGE_PRINT if document.large else _size_for(full, column, EASY_TO_READ)
    if size is None:
        sections = _sections(event, techs_in_full=False)
        size = _size_for(sections, column, SMALLEST)
    if size is None:
        sections, size = full, _size_for(full, column, EASY_TO_READ, pages=2) or EASY_TO_READ
    for each in _set(sections, column.width, size):
        _draw_set(document, each, document.take(each.height), size)


def _sections(event: Event, *, techs_in_full: bool) -> Sections:
    rules, of_play = event.rules, event.words.of_play
    techs = [Item(label, of_play(words)) for label, words, _ in _techs(rules, in_full=techs_in_full)]
    return [
        *(
            (heading, [Item("", each, bullet=False) for each in words])
            for heading, words in club_sections(event)
        ),
        ("House rules", [Item(f"{label}:", sentence) for label, sentence in house_rules_in_words(event)]),
        *(
            (heading, [Item("", of_play(each)) for each in sentences])
            for heading, sentences in rules.sections
        ),
        ("Techs and their penalties", techs),
        (PLAN, [Item(f"{name}:", words) for name, words in levels_in_words(event)]),
    ]


def _techs(rules: Rules, *, in_full: bool) -> list[Item]:
    if in_full:
        return [Item(f"{tech.name}:", f"{tech.rule} {tech.penalty_words}") for tech in rules.techs]
    names = defaultdict(list)
    for tech in rules.techs:
        also = " (removal if blatant and repeated)" if tech.may_remove and tech.penalty != "removal" else ""
        names[tech.penalty_words].append(tech.name + also)
    return [Item("", f"{penalty.rstrip('.')}: {'; '.join(each)}.") for penalty, each in names.items()]


def _size_for(sections: Sections, column: Box, least: float, pages: int = 1) -> float | None:
    """The largest at which so many pages of two such columns hold it all."""
    size: float = LARGEST
    while size >= least:
        columns, used = 1, 0.0
        for each in _set(sections, column.width, size):
            if used + each.height > column.height:
                columns, used = columns + 1, 0
            used += each.height
        if columns <= 2 * pages:
            return size
        size *= SHRINK**0.25
    return None


def _set(sections: Sections, width: float, size: float) -> Iterator[Set]:
    """A paragraph of the club's may run on into the next column, two lines or more at a time."""
    for heading, items in sections:
        for item in items:
            if width_of(item.label, True) * size > 0.8 * width:  # a long name must wrap like the rest
                item = item._replace(label="", words=f"{item.label} {item.words}")
            room = width - INDENT * size * item.bullet
            lines = wrap(item.words, room, size, indent=width_of(item.label, True) * size)
            while lines:
                count = len(lines) if item.bullet or len(lines) < 4 else 2
                taken, lines = lines[:count], lines[count:]
                gap = 0 if lines else 0.25 if item.bullet else 0.5
                yield Set(heading, item, taken, (count * LEADING + gap + 2 * HEADING * bool(heading)) * size)
                heading = ""


def _draw_set(document: Document, each: Set, box: Box, size: float) -> None:
    if each.heading:
        heading, box = box.cut_top((2 * HEADING - 0.3) * size, gap=0.3 * size)
        document.text(each.heading, heading, HEADING * size, bold=True, valign="bottom")
        document.underline(heading, 0.5)
    label, words, has_bullet = each.item
    document.notice(words)
    if has_bullet:
        bullet, box = box.cut_left(INDENT * size)
        dot = bullet.cut_top(size * 1.35)[0].centered(size / 4, size / 4)
        document.fill(dot._replace(x=bullet.x + 1), BLACK, radius=size / 8)
    if label:
        document.write(printable(label), box.x, box.y, size, True)
    for index, line in enumerate(each.lines):
        after_label = 0 if index else width_of(label, True) * size
        document.write(line, box.x + after_label, box.y + index * size * LEADING, size, False)
