"""Events at every stage of the day, made through the same functions as the pages use."""

import random

import factory
from django.contrib.auth.models import User

from scoring import Entry, play_sheet
from tournament.day.posting import TieToSettle, post_level
from tournament.day.sheets import save_sheet
from tournament.models import Match, Membership
from tournament.subjects.changes import Actor
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import MARATHON, Plan, read_level
from tournament.subjects.standings.readiness import hold_ups, level_to_post
from tournament.subjects.teams.actions import create_teams
from tournament.subjects.teams.signups import Signup

BY = Actor("Director")
PASSWORD = "thirteen books"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"staff{n}")
    password = factory.django.Password(PASSWORD)


def made_up(number):
    return Signup(number, f"Team {number}", f"North {number}", f"South {number}")


def make_teams(event, numbers):
    """On the list and checked in, but not seated."""
    return create_teams(event, [made_up(number) for number in numbers], checked_in=True)


def name_player(team, name, position=1):
    """As if it had been so from the start, and whatever its length."""
    team.members.filter(position=position).update(name=name)
    team.refresh_from_db()


def make_event(teams=0, *levels, game="detroit", slug=None, **house_rules):
    """`levels` are as for `new_event --level`; without any, the Marathon's."""
    plan = Plan(game, house_rules, [read_level(spec) for spec in levels] or MARATHON)
    event = create_event("Test Marathon", plan, by=BY, slug=slug)
    make_teams(event, range(1, teams + 1))
    return event


def make_staff(event, role):
    return Membership.objects.create(event=event, user=UserFactory(), role=role).user


def drawn_event(teams, *levels, seed=1, **options):
    event = make_event(teams, *levels, **options)
    draw_level(event.current_level(), by=BY, seed=seed)
    return event


def tables(event, round=None):
    """The tables of the level in play, or of the last level once the event is finished."""
    matches = Match.objects.of_level(event.reached_levels().last()).at_tables().in_full().in_order()
    return list(matches.filter(round__number=round) if round else matches)


def totals(a, b, **cells):
    return Entry(total_a=str(a), total_b=str(b), **cells)


def save(match, entry, **options):
    match = Match.objects.in_full().get(pk=match.pk)
    return save_sheet(match, entry, by=BY, expected_version=match.version, **options)


def play(event, round=None, seed=1):
    """Enters a sheet for each table that has none, in one round or in all that are drawn."""
    rng = random.Random(seed)
    for match in tables(event, round):
        if not match.sheet:
            save(match, play_sheet(event.rules, rng))


def post(event):
    """Posts the level, settling any tie in the order that the standings list it."""
    try:
        return post_level(level_to_post(event), by=BY)
    except TieToSettle as tie:
        order = [row.team.number for row in tie.tied]
        return post_level(level_to_post(event), by=BY, tie_order=order, settled_by="a cut of the cards")


def play_level(event, seed=1):
    """Draws and plays all that is left of the level in play, without posting it."""
    level = event.current_level()
    while hold_ups(level):
        if not Match.objects.of_level(level).not_in().exists():
            draw_level(level, by=BY, seed=seed)
        play(event, seed=seed + level.number + level.rounds.count())
    return level


def finish(event, seed=1):
    while event.current_level():
        play_level(event, seed)
        post(event)
    return event
