"""The rules on one page: this event's house rules, its game and its techs, in the largest type that fits."""

from collections import defaultdict
from typing import NamedTuple

from scoring import Rules
from scoring.standings.progress import FINAL_FOUR
from tournament.formats import format_of
from tournament.models import Event, Level
from tournament.printing.boxes import Box
from tournament.printing.document import GUTTER, Document
from tournament.printing.fitting import LEADING, SHRINK, wrap
from tournament.printing.fonts import width_of
from tournament.printing.pen import BLACK
from tournament.subjects.draws.stored import planned_draw

LARGEST, EASY_TO_READ = 13, 9
HEADING = 1.3  # in sizes of the text
INDENT = 0.9


class Item(NamedTuple):
    label: str
    words: str


class Set(NamedTuple):
    """An item where it goes on the page, under its section's heading if it is the first."""

    heading: str
    label: str
    lines: list[str]
    box: Box


Sections = list[tuple[str, list[Item]]]


def draw_rules(document: Document) -> None:
    """Draws the rules on a page of their own."""
    event = document.event
    columns = document.start("The rules", event.rules.game.title).columns(1, 1, gap=GUTTER)
    size, items = _largest_that_fits(_sections(event, techs_in_full=True), columns)
    if size < EASY_TO_READ:
        size, items = _largest_that_fits(_sections(event, techs_in_full=False), columns)
    for item in items:
        _draw_item(document, item, size)


def _sections(event: Event, *, techs_in_full: bool) -> Sections:
    rules = event.rules
    return [
        (
            "House rules",
            [Item(f"{label}:", sentence) for label, sentence in rules.in_words(_beside_the_point(event))],
        ),
        *((heading, [Item("", each) for each in sentences]) for heading, sentences in rules.sections),
        ("Techs and their penalties", _techs(rules, in_full=techs_in_full)),
        ("The plan of the day", [Item("", " ".join(map(_level_in_words, event.planned_levels())))]),
    ]


def _beside_the_point(event: Event) -> list[str]:
    """The house rules about levels that this event does not have."""
    *earlier, last = event.planned_levels()
    smallest = planned_draw(last, min(last.size or FINAL_FOUR, FINAL_FOUR), is_last=True)
    applies = {
        "final": "final" in format_of(smallest).house_rules,
        "carry_over": len(earlier) > 0,
        "skip_levels": len(earlier) > 1,
    }
    return [key for key in applies if not applies[key]]


def _techs(rules: Rules, *, in_full: bool) -> list[Item]:
    if in_full:
        return [Item(f"{tech.name}:", f"{tech.rule} {tech.penalty_words}") for tech in rules.techs]
    names = defaultdict(list)
    for tech in rules.techs:
        also = " (removal if blatant and repeated)" if tech.may_remove and tech.penalty != "removal" else ""
        names[tech.penalty_words].append(tech.name + also)
    return [Item("", f"{penalty.rstrip('.')}: {'; '.join(each)}.") for penalty, each in names.items()]


def _level_in_words(level: Level) -> str:
    rounds = f"{level.round_count} round{'s' * (level.round_count != 1)}" if level.round_count else ""
    played_as = level.format.replace("_", " ")
    parts = (f"{level.size or 'all'} teams", rounds, "" if played_as == level.name.lower() else played_as)
    return f"{level}: {', '.join(filter(None, parts))}."


def _largest_that_fits(sections: Sections, columns: list[Box]) -> tuple[float, list[Set]]:
    size: float = LARGEST
    while (items := _lay_out(sections, columns, size)) is None:
        size *= SHRINK**0.25
    return size, items


def _lay_out(sections: Sections, columns: list[Box], size: float) -> list[Set] | None:
    """None if it runs over the page."""
    room, *later = columns
    placed = []
    for heading, items in sections:
        for index, (label, words) in enumerate(items):
            lines = wrap(words, room.width - INDENT * size, size, indent=width_of(label, True) * size)
            height = (len(lines) * LEADING + 0.25 + (0 if index else 2 * HEADING)) * size
            while height > room.height:
                if not later:
                    return None
                room = later.pop(0)
            box, room = room.cut_top(height)
            placed.append(Set("" if index else heading, label, lines, box))
    return placed


def _draw_item(document: Document, item: Set, size: float) -> None:
    box = item.box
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
