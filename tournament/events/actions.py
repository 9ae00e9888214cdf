"""Making events, and changing what can be changed without touching a score."""

import re
from dataclasses import replace
from itertools import count

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils.text import slugify

from scoring import RuleError, rules_for
from tournament import limits
from tournament.changes import Actor, changing, log, tidy_text
from tournament.errors import Refused, Unreadable
from tournament.models import Event, Level, Membership, Role, Setup, Team

from .plans import CLUB_NIGHT, LevelPlan, Plan, check_levels

_SLUG = re.compile(r"[A-Za-z0-9_-]{1,60}")


@transaction.atomic
def create_event(
    name: str,
    plan: Plan,
    *,
    by: Actor,
    slug: str | None = None,
    director: User | None = None,
    made_up: bool = False,
) -> Event:
    if slug is not None and not _SLUG.fullmatch(slug):
        raise Unreadable(
            f"{slug!r} cannot name an event. Use up to 60 letters, digits and hyphens: spring-2027."
        )
    name = tidy_text(name, "the event's name", most=limits.NAME_LENGTH)
    check_levels(plan.levels)
    try:
        rules = rules_for(plan.game, plan.house_rules)
    except RuleError as error:
        raise Unreadable(str(error)) from error
    try:
        event = Event.objects.create(
            slug=slug or _free_slug(name),
            name=name,
            game=rules.game.key,
            house_rules=dict(rules.settings),
            paper=plan.paper,
            phone_sheets=plan.phone_sheets,
            made_up=made_up,
        )
    except IntegrityError as error:
        raise Refused(f"There is already an event called {slug or name!r}. Choose another name.") from error
    levels = [level_from(each, event, position) for position, each in enumerate(plan.levels, 1)]
    levels[0].state, levels[0].number = Level.State.PLAYING, 1
    Level.objects.bulk_create(levels)
    if director:
        Membership.objects.create(event=event, user=director, role=Role.DIRECTOR)
    log(event, by, f"Made the event: {rules.game.title}. {'; '.join(map(str, plan.levels))}.")
    return event


def level_from(plan: LevelPlan, event: Event, position: int) -> Level:
    return Level(
        event=event,
        position=position,
        name=tidy_text(plan.name, "the level's name"),
        size=plan.size,
        round_count=plan.round_count,
        format=plan.format,
    )


def change_details(event: Event, *, by: Actor, name: str, paper: str, phone_sheets: bool) -> None:
    name = tidy_text(name, "the event's name", most=limits.NAME_LENGTH)
    with changing(event):
        event.name, event.paper, event.phone_sheets = name, paper, phone_sheets
        event.save(update_fields=["name", "paper", "phone_sheets"])
        sheets = "may keep" if phone_sheets else "do not keep"
        log(
            event,
            by,
            f"Set up as “{name}”, on {event.get_paper_display()} paper. Teams {sheets} sheets by phone.",
        )


@transaction.atomic
def save_setup(event: Event, name: str, *, by: Actor) -> Setup:
    """Keeps the game, house rules and levels to start another event from, in place of any set-up of that name."""
    name = tidy_text(name, "a name for the set-up", most=limits.NAME_LENGTH)
    setup, _ = Setup.objects.update_or_create(name=name, defaults={"plan": Plan.of(event).as_data()})
    log(event, by, f"Saved the set-up as “{name}”.")
    return setup


def start_side_event(level: Level, *, by: Actor) -> Event:
    """A new event for the teams that missed this level's cut, with their numbers, and the same rules and staff."""
    event = level.event
    with changing(event):
        level.refresh_from_db()
        following = level.after()
        if not level.is_posted or level.stale or following is None:
            raise Refused(f"Post the {level} first. A side event is for the teams that miss its cut.")
        slug = f"{event.slug[:50]}-side-{level.number}"
        if started := Event.objects.filter(slug=slug).first():
            raise Refused(f"The side event is already there: “{started}”, in the list of all events.")
        teams = list(
            event.teams.filter(entries__level=level, status=Team.Status.PLAYING).exclude(
                entries__level=following
            )
        )
        if len(teams) < 2:
            raise Refused("Fewer than two teams missed this cut, which is too few for a side event.")
        plan = replace(Plan.of(event), levels=[replace(CLUB_NIGHT[0], name="Side event")])
        name = f"Side event after the {level}: {event}"[: limits.NAME_LENGTH]
        side = create_event(name, plan, by=by, slug=slug, made_up=event.made_up)
        kept = ("number", "name", "player_1", "player_2", "club", "phone", "email", "stays")
        Team.objects.bulk_create(
            Team(event=side, checked_in=True, **{key: getattr(team, key) for key in kept}) for team in teams
        )
        Membership.objects.bulk_create(
            Membership(event=side, user_id=member.user_id, role=member.role) for member in event.staff.all()
        )
        log(event, by, f"Started a side event for the {len(teams)} teams that missed the {following}.")
        return side


def _free_slug(name: str) -> str:
    stem = slugify(name)[:50].strip("-") or "event"
    taken = {"demo", *Event.objects.filter(slug__startswith=stem).values_list("slug", flat=True)}
    return next(slug for n in count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
