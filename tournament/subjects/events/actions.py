"""Making events, and changing what can be changed without touching a score."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.formats import FORMATS
from tournament.models import Event, Level, Membership, MoneyPlan, Role, Setup
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.events.plans import LevelPlan, Plan, check_levels, checked_rules, tidy_club_words
from tournament.subjects.events.slugs import free_slug, require_slug

# All of a MoneyPlan but the early price's last day, which would be stale.
_MONEY = ("entry_fee", "early_fee", "fee_per", "boston_fee", "sets_to_pot")
_MONEY_PRIZES = ("house_cents", "house_share", "prizes", "other_prizes")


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
    """Makes an event with this plan, its first level in play. Without a slug it gets a free one."""
    require_slug(slug, "an event", "spring-2027")
    name = tidy_text(name, "the event's name", most=limits.NAME_LENGTH)
    check_levels(plan.levels)
    rules = checked_rules(plan.game, plan.house_rules)
    try:
        event = Event.objects.create(
            slug=slug or _free_slug(name),
            name=name,
            game=rules.game.key,
            house_rules=dict(rules.settings),
            paper=plan.paper,
            phone_sheets=plan.phone_sheets,
            scan_sheets=plan.scan_sheets,
            club_words=tidy_club_words(plan.club_words),
            singles=FORMATS[plan.levels[0].format].singles,
            made_up=made_up,
        )
    except IntegrityError as error:
        raise Refused(f"There is already an event called {slug or name!r}. Choose another name.") from error
    levels = [level_from(each, event, position) for position, each in enumerate(plan.levels, 1)]
    levels[0].state, levels[0].number = Level.State.PLAYING, 1
    Level.objects.bulk_create(levels)
    if plan.money:
        no_pot = {} if rules.game.has_bostons else {"boston_fee": 0}
        MoneyPlan.objects.create(event=event, **plan.money | no_pot)
    if director:
        Membership.objects.create(event=event, user=director, role=Role.DIRECTOR)
    log(event, by, f"Made the event: {rules.game.title}. {'; '.join(map(str, plan.levels))}.")
    return event


def level_from(plan: LevelPlan, event: Event, position: int) -> Level:
    """The level that this plan describes, unsaved."""
    return Level(
        event=event,
        position=position,
        name=tidy_text(plan.name, "the level's name"),
        size=plan.size,
        round_count=plan.round_count,
        format=plan.format,
    )


def change_details(event: Event, *, by: Actor, name: str, paper: str, phone_sheets: bool) -> None:
    """Sets what no score depends on: the name, the paper, and whether phones keep sheets."""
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


def change_club_words(event: Event, words: str, *, by: Actor) -> None:
    """No score depends on them, so they never lock."""
    words = tidy_club_words(words)
    with changing(event):
        event.club_words = words
        event.save(update_fields=["club_words"])
        log(event, by, f"Set the club's own words: {words}" if words else "Took out the club's own words.")


def setup_of(event: Event) -> Plan:
    """All that another event can start from: this one's plan, with its fees and prizes."""
    money = MoneyPlan.objects.filter(event=event).values(*_MONEY, *_MONEY_PRIZES).first()
    return replace(Plan.of(event), money=dict(money or {}))


@transaction.atomic
def save_setup(event: Event, name: str, *, by: Actor) -> Setup:
    """Keeps the event's setup on this laptop, in place of any of that name."""
    name = tidy_text(name, "a name for the setup", most=limits.NAME_LENGTH)
    setup, _ = Setup.objects.update_or_create(name=name, defaults={"plan": setup_of(event).as_data()})
    log(event, by, f"Saved the setup as “{name}”.")
    return setup


def _free_slug(name: str) -> str:
    return free_slug(name, "event", {"demo", *Event.objects.values_list("slug", flat=True)})
