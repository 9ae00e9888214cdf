"""Changing the plan of the day: renaming, adding, dropping and resizing levels."""

from collections.abc import Sequence

from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.formats import FORMATS
from tournament.models import Event, Level
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import clear_draw, drop_rounds_after, follow_results
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.rounds import by_table, has_begun
from tournament.subjects.events.actions import level_from
from tournament.subjects.events.plans import LevelPlan, Plan, check_levels


def settled_levels(event: Event) -> list[Level]:
    """The levels up to the one in play. They keep their places; those after them are free to change."""
    current = event.current_level()
    return [level for level in event.planned_levels() if not current or level.position <= current.position]


def change_levels(event: Event, plans: Sequence[LevelPlan], *, by: Actor) -> None:
    """Makes `plans` the whole day's levels, or refuses a change that comes too late for one of them."""
    check_levels(plans)
    with undoable(event, by, "the change of the levels"):
        event.refresh_from_db(fields=["singles"])
        if list(plans) == Plan.of(event).levels:
            return
        settled = settled_levels(event)
        if len(plans) < len(settled):
            raise Refused(f"The {settled[len(plans)]} has been reached, so it cannot be dropped.")
        later = plans[len(settled) :]
        if later and settled[-1].state != Level.State.PLAYING:
            raise Refused("The event is finished, so no level can be added. Start another event instead.")
        if later and settled[-1].rounds.filter(championship=True).exists():
            raise Refused("The championship round is drawn, so no level can follow it.")
        _change_entrants(event, FORMATS[plans[0].format].singles)
        for level, plan in zip(settled, plans, strict=False):
            _change_settled(level, plan, by)
        settled[-1].later_levels().delete()
        Level.objects.bulk_create(
            level_from(plan, event, position) for position, plan in enumerate(later, settled[-1].position + 1)
        )
        log(event, by, f"Changed the levels to: {'; '.join(map(str, plans))}.")


def _change_entrants(event: Event, singles: bool) -> None:
    """The first level decides whether people enter alone or as teams."""
    if singles == event.singles:
        return
    if event.teams.exists():
        raise Refused(
            event.words(
                "The list has teams, and [a mixer is for people who enter alone|that format is for partners who "
                "enter together]. Start a new event in that format, or delete everyone from the list first."
            )
        )
    event.singles = singles
    event.save(update_fields=["singles"])


def _change_settled(level: Level, plan: LevelPlan, by: Actor) -> None:
    reshaped = (plan.round_count, plan.format) != (level.round_count, level.format)
    if plan.size != level.size or (reshaped and level.state != Level.State.PLAYING):
        raise Refused(f"It is too late to change that in the {level}. You can still rename it.")
    if reshaped and level.rounds.filter(championship=True).exists():
        raise Refused(f"The championship round of the {level} is drawn, so its rounds can no longer change.")
    if plan.format != level.format:
        if has_begun(level):
            raise Refused(f"The {level} has begun, so the way that it is drawn can no longer change.")
        if level.number != 1 and FORMATS[plan.format].singles != FORMATS[level.format].singles:
            raise Refused(
                f"The cut into the {level} is made, so it cannot change between a mixer and a format for teams. "
                "Undo the posting before it first."
            )
        clear_draw(level, by=by)
    elif reshaped and plan.round_count and not by_table(level):
        drop_rounds_after(level, plan.round_count, by=by)
    level.name, level.round_count, level.format = (
        tidy_text(plan.name, "a name"),
        plan.round_count,
        plan.format,
    )
    level.provisional = level.provisional and not reshaped
    level.save(update_fields=["name", "round_count", "format", "provisional"])
    if reshaped and by_table(level):
        follow_results(level, by=by)
