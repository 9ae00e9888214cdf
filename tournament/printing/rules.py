"""The event's house rules, its game and its techs: on one page if they can be read there, and else on more."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scoring import Rules
from tournament.models import Event, Level, Team
from tournament.printing.boxes import Box
from tournament.printing.document import Document
from tournament.printing.fitting import LEADING, SHRINK, SMALLEST, wrap
from tournament.printing.fonts import width_of
from tournament.printing.lengths import rounds_in_words
from tournament.printing.pen import BLACK
from tournament.subjects.events.rules_in_play import house_rules_in_words

LARGEST, EASY_TO_READ = 13, 9
LARGE_PRINT = 14
HEADING = 1.3  # in sizes of the text
INDENT = 0.9


class Item(NamedTuple):
    label: str
    words: str


class Set(NamedTuple):
    """An item in lines, under its section's heading if it is the first."""

    heading: str
    label: str
    lines: list[str]
    height: float


Sections = list[tuple[str, list[Item]]]


def draw_rules(document: Document) -> None:
    """Draws the rules on pages of their own. To keep to one, the techs may be named without their rules."""
    event = document.event
    document.start("The rules", event.rules.game.title, columns=2)
    sections, column = _sections(event, techs_in_full=True), document.room
    size = LARGE_PRINT if document.large else _size_for_one_page(sections, column, EASY_TO_READ)
    if size is None:
        sections = _sections(event, techs_in_full=False)
        size = _size_for_one_page(sections, column, SMALLEST) or EASY_TO_READ
    for item in _set(sections, column.width, size):
        _draw_item(document, item, document.take(item.height), size)


def _sections(event: Event, *, techs_in_full: bool) -> Sections:
    rules, levels = event.rules, list(event.planned_levels())
    return [
        (
            "House rules",
            [Item(f"{label}:", sentence) for label, sentence in house_rules_in_words(event)],
        ),
        *((heading, [Item("", each) for each in sentences]) for heading, sentences in rules.sections),
        ("Techs and their penalties", _techs(rules, in_full=techs_in_full)),
        ("The plan of the day", [Item("", _level_in_words(each, each is levels[-1])) for each in levels]),
    ]


def _techs(rules: Rules, *, in_full: bool) -> list[Item]:
    if in_full:
        return [Item(f"{tech.name}:", f"{tech.rule} {tech.penalty_words}") for tech in rules.techs]
    names = defaultdict(list)
    for tech in rules.techs:
        also = " (removal if blatant and repeated)" if tech.may_remove and tech.penalty != "removal" else ""
        names[tech.penalty_words].append(tech.name + also)
    return [Item("", f"{penalty.rstrip('.')}: {'; '.join(each)}.") for penalty, each in names.items()]


def _level_in_words(level: Level, is_last: bool) -> str:
    teams = level.size or level.event.teams.filter(status=Team.Status.PLAYING).count()
    rounds = rounds_in_words(level, teams, is_last=is_last)
    played_as = level.format.replace("_", " ")
    parts = (f"{level.size or 'all'} teams", rounds, "" if played_as == level.name.lower() else played_as)
    return f"{level}: {', '.join(filter(None, parts))}."


def _size_for_one_page(sections: Sections, column: Box, least: float) -> float | None:
    """The largest at which two such columns hold it all."""
    size: float = LARGEST
    while size >= least:
        columns, used = 1, 0.0
        for item in _set(sections, column.width, size):
            if used + item.height > column.height:
                columns, used = columns + 1, 0
            used += item.height
        if columns <= 2:
            return size
        size *= SHRINK**0.25
    return None


def _set(sections: Sections, width: float, size: float) -> Iterator[Set]:
    for heading, items in sections:
        for index, (label, words) in enumerate(items):
            lines = wrap(words, width - INDENT * size, size, indent=width_of(label, True) * size)
            height = (len(lines) * LEADING + 0.25 + (0 if index else 2 * HEADING)) * size
            yield Set("" if index else heading, label, lines, height)


def _draw_item(document: Document, item: Set, box: Box, size: float) -> None:
    if item.heading:
        heading, box = box.cut_top((2 * HEADING - 0.3) * size, gap=0.3 * size)
        document.text(item.heading, heading, HEADING * size, bold=True, valign="bottom")
        document.underline(heading, 0.5)
    bullet, box = box.cut_left(INDENT * size)
    dot = bullet.cut_top(size * 1.35)[0].centered(size / 4, size / 4)
    document.fill(dot._replace(x=bullet.x + 1), BLACK, radius=size / 8)
    if item.label:
        document.write(item.label, box.x, box.y, size, True)
    for index, line in enumerate(item.lines):
        after_label = 0 if index else width_of(item.label, True) * size
        document.write(line, box.x + after_label, box.y + index * size * LEADING, size, False)
