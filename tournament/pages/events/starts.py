"""What a new event can start from: a ready-made plan, a saved setup, or one brought from a file or an address."""

from contextlib import suppress
from dataclasses import replace

from django.http import QueryDict

from scoring import GAMES
from tournament.base.errors import Refused, Unreadable
from tournament.files.setups import read_setup, write_setup
from tournament.models import Setup
from tournament.subjects.events.plans import (
    MARATHON,
    Plan,
    check_levels,
    checked_rules,
    read_level,
    read_settings,
)
from tournament.subjects.events.ready_made import READY_MADE, Start
from tournament.subjects.money.setups import money_words

BROUGHT = "brought"  # its key, and the hidden field in which it travels as the text of a setup file


def starts(brought: str) -> dict[str, Start]:
    found = dict(READY_MADE)
    for setup in Setup.objects.all():
        found[f"saved-{setup.pk}"] = _own(f"Saved: {setup.name}", Plan.from_data(setup.plan))
    with suppress(Unreadable):  # then it is no choice, and the form says so
        name, plan = read_setup(brought.encode())
        found[BROUGHT] = _own(f"Opened: {name}" if name else "As you chose", plan)
    return found


def changed_from(start: Start, typed: Plan) -> str:
    """The game, rules and levels that were typed over a start, as text for BROUGHT. Empty if they are its own."""
    plan = start.plan
    try:
        check_levels(typed.levels)
    except Refused:  # they are half typed
        typed = replace(typed, levels=plan.levels)
    own = plan.game, checked_rules(plan.game, plan.house_rules).settings, list(plan.levels)
    if (typed.game, typed.house_rules, list(typed.levels)) == own:
        return ""
    return write_setup("", replace(typed, money=plan.money))


def _own(title: str, plan: Plan) -> Start:
    words = f"{GAMES[plan.game].title}. {'; '.join(map(str, plan.levels))}."
    if money := money_words(plan.money):
        words += f" With its fees and prizes: {money}. Change them under Money."
    return Start(title, words, plan)


def plan_asked(query: QueryDict) -> Plan:
    """From `rules`, `level` and `set`, spelled as the command `new_event` has them."""
    levels = [read_level(spec) for spec in query.getlist("level")] or MARATHON
    check_levels(levels)
    rules = checked_rules(query.get("rules", Plan.game), read_settings(query.getlist("set")))
    return Plan(rules.game.key, rules.settings, levels)
