"""Which house rules an event's levels have a use for."""

from collections.abc import Sequence

from scoring import Rules
from scoring.standings.progress import FINAL_FOUR
from tournament.formats import FORMATS, format_of
from tournament.formats.draw import Draw
from tournament.models import Event
from tournament.subjects.events.plans import LevelPlan, Plan

_UNSAID_IF_EMPTY = ("rounds_a_day", "game", "sets_lose")


def rules_of_formats() -> set[str]:
    """The keys of the house rules that come with a format that a director may choose."""
    return {key for each in FORMATS.values() for key in each.house_rules}


def idle_rules(rules: Rules, levels: Sequence[LevelPlan]) -> set[str]:
    """The keys of the house rules about formats and levels that this plan does not have."""
    formats = [FORMATS[level.format] for level in levels]
    for last in levels[-1:]:
        teams = min(last.size or FINAL_FOUR, FINAL_FOUR)
        formats.append(
            format_of(Draw(last.format, rules, teams=teams, rounds=last.round_count, is_last=True))
        )
    applies = dict.fromkeys([*rules_of_formats(), "final"], False) | {
        "carry_over": any(each.ranks_by_totals for each in formats[1 : len(levels)]),
        "rank_by": not formats or not all(each.ranking for each in formats),
        "skip_levels": len(levels) > 2,
        **{key: True for each in formats for key in each.house_rules},
    }
    return {key for key in applies if not applies[key]}


def house_rules_in_words(event: Event) -> list[tuple[str, str]]:
    """Each house rule that bears on this event: its label and its sentence."""
    rules = event.rules
    unsaid = {key for key in _UNSAID_IF_EMPTY if not rules.settings.get(key)}
    said = rules.in_words(unsaid | idle_rules(rules, Plan.of(event).levels))
    return [(label, event.words(sentence)) for label, sentence in said]
