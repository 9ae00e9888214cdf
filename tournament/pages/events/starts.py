"""What a new event can start from: a ready-made plan, a saved setup, or one brought from a file or an address."""

from contextlib import suppress

from django.http import QueryDict

from scoring import GAMES
from tournament.base.errors import Unreadable
from tournament.files.setups import read_setup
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
