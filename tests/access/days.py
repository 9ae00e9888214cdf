"""One event at each stage of the day, with something on every page and names as long as they may be."""

from dataclasses import dataclass
from datetime import date, time

from scoring.sheets.circles import Ink
from scoring.standings.prizes import Portion
from tests.factories import BY, finish, make_event, make_staff, name_player, save, tables, totals
from tests.scans.marked import accept, keep
from tournament.base import limits
from tournament.day.rulings import make_ruling
from tournament.day.sheets import dispute_sheet
from tournament.models import Event, Match, Membership, Player, Role, Team
from tournament.models.money import Award
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.announcements import announce
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.money.actions import set_fees, set_prizes, take_payment
from tournament.subjects.money.own_lines import record_donation, record_expense
from tournament.subjects.players.histories import mark_of
from tournament.subjects.players.merging import merge_players
from tournament.subjects.seasons.actions import create_season, set_season
from tournament.subjects.signups.asking import Details, ask, decline
from tournament.subjects.signups.opening import set_signup
from tournament.subjects.staff.actions import add_staff
from tournament.subjects.teams.actions import create_teams
from tournament.subjects.teams.signups import Signup

STAGES = ["no teams", "undrawn", "mid play", "a tie to settle", "finished"]
PHONE, EMAIL = "555-0173", "telltale@example.org"
NAMES = [
    "W" * limits.TEAM_NAME_LENGTH,
    "The Greater Metropolitan Uptown Downtown No Trump Social and Benevolent Society",
    "Q&A <Detroit>",
    "Đặng & Łukasz",
]
WHEN_AND_WHERE = {
    "date": date(2099, 9, 30),
    "start_time": time(12),
    "venue": "W" * limits.VENUE_LENGTH,
    "host": NAMES[1],
    "breaks": [{"name": "W" * limits.BREAK_NAME_LENGTH, "after": 1, "minutes": 45}],
}
NUMBERS = ["level", "team", "serial", "round", "ruling", "announcement", "change", "scan"]
NUMBERS += [
    "player",
    "double",
    "earlier",
    "record",
]  # a regular, somebody who may be them, and an event of theirs
NUMBERS += ["sheet", "played", "calling"]  # the sheets of a table in play, one that is in, and one that calls
NUMBERS += ["table", "a", "c"]  # the table in play, one of its teams, and a team at another


@dataclass
class Day:
    """`ids` fill in the addresses and forms of routes.py. What does not exist yet is 1."""

    event: Event
    ids: dict


def make_day(stage, slug="day"):
    event = make_event(0 if stage == "no teams" else 9, "First set:all:2", "Final:4:1", slug=slug)
    Event.objects.filter(pk=event.pk).update(phone_sheets=True, **WHEN_AND_WHERE)
    event.refresh_from_db()
    member = add_staff(event, "Runner", Role.FLOOR, by=BY)
    ids = dict.fromkeys(NUMBERS, 1) | {"code": "2345678923", "other_code": "3456789234"}
    day = Day(event, ids | {"slug": slug, "member": member.pk})
    _ask_for_places(day)
    if stage != "no teams":
        _sign_up(day)
        _know_a_regular(day)
    if stage not in ("no teams", "undrawn"):
        _begin(day)
    if stage == "mid play":
        _play_a_while(day)
    if stage == "a tie to settle":
        for match in tables(event):
            save(match, totals(8, 8, winner="A"))
    if stage == "finished":
        accept(keep(tables(event)[0]))  # a picture for the owner to remove
        finish(event)
    season = create_season(NAMES[1], slug=f"{slug}-season")
    set_season(event, season, by=BY)
    day.ids |= {"season": season.slug, "event": event.pk}
    event.refresh_from_db()
    return day


def make_people(event):
    """Everybody who has signed in, but the owner."""
    people = {
        "scorekeeper": make_staff(event, Role.SCOREKEEPER),
        "door volunteer": make_staff(event, Role.DOOR),
        "floor director": make_staff(event, Role.FLOOR),
        "director": make_staff(event, Role.DIRECTOR),
        "other director": make_staff(make_event(slug="elsewhere"), Role.DIRECTOR),
    }
    for earlier in Event.objects.filter(slug__startswith=f"{event.slug}-earlier"):
        Membership.objects.create(event=earlier, user=people["director"], role=Role.DIRECTOR)
    for who in ("director", "other director"):
        people[who].is_staff = True
        people[who].save()
    return people


def _ask_for_places(day):
    """A team and two singles who fit beside nine teams, a team that waits, and one that was declined."""
    set_signup(day.event, is_open=True, cap=11, by=BY)
    long = "M" * limits.NAME_LENGTH
    people = [(long, "Ada Moss"), ("Cy <Dunn>", ""), ("Di Eng", ""), ("North 5", "Fay Gil"), ("Hal Ito", "")]
    sent = [ask(day.event, Details(one, PHONE, EMAIL, other), sender="one phone") for one, other in people]
    decline(day.event, [sent[-1].pk], by=BY)
    day.ids |= {"signup": sent[0].pk, "token": sent[0].token}


def _sign_up(day):
    event = day.event
    event.teams.update(phone=PHONE, email=EMAIL)
    for number, name in enumerate(NAMES, 1):
        event.teams.filter(number=number).update(name=name)
        name_player(event.teams.get(number=number), name[: limits.NAME_LENGTH])
    set_fees(
        event,
        by=BY,
        entry_fee=1000,
        fee_per="player",
        boston_fee=500,
        early_fee=800,
        early_until=date(2020, 1, 1),
    )
    long = "W" * limits.NAME_LENGTH
    awards = [Award("1", long), Award("bostons", NAMES[2]), Award("door", "A ham")]
    set_prizes(event, by=BY, house=Portion(0, 0), prizes=[Portion(1500, 0), Portion(500, 0)], awards=awards)
    record_expense(event, long, 1250, "cash", by=BY, expected_lines=0)
    record_donation(event, long, 500, "app", to_pot=False, by=BY, expected_lines=1)
    first, second = event.teams.all()[:2]
    take_payment(first, "entry", 2000, "cash", by=BY, expected_lines=0)
    Team.objects.filter(event=event, number=9).update(checked_in=False)
    day.ids |= {"code": first.code, "other_code": second.code, "player": first.lineup[0].player_id}


def _know_a_regular(day):
    """The day's first player has been merged with one of an earlier event, and has a likely double in another."""
    weeks = [make_event(slug=f"{day.event.slug}-earlier-{number}") for number in (1, 2)]
    merged, double = (
        create_teams(week, [Signup(1, "", f"{name} {day.event.slug}", partner)], checked_in=True)[0]
        .lineup[0]
        .player
        for week, name, partner in zip(weeks, ("Nora Ames", "Nora Aimes"), ("Lu Orr", "Vi Poe"), strict=True)
    )
    regular = Player.objects.get(pk=day.ids["player"])
    merge_players(regular, merged, by=BY, expected=mark_of(regular, merged))
    regular.refresh_from_db()
    day.ids |= {"double": double.pk, "earlier": weeks[0].pk, "record": mark_of(regular)}


def _begin(day):
    draw_level(day.event.current_level(), by=BY, seed=1)
    draw_level(day.event.current_level(), by=BY, seed=2)
    day.ids["change"] = day.event.undoables.get().pk
    played, ours, theirs, *_ = tables(day.event, 1)
    ruling, _ = make_ruling(ours, Decision(hand=1, tech="misdeal", side="A"), by=BY)
    day.ids |= {
        "sheet": ours.number,
        "played": played.number,
        "calling": theirs.number,
        "ruling": ruling.pk,
        "round": ours.round_id,
        "table": ours.table,
        "a": ours.team_a.number,
        "c": theirs.team_a.number,
        "code": ours.team_a.code,
        "other_code": theirs.team_a.code,
    }


def _play_a_while(day):
    played, _, calling, disputed = tables(day.event, 1)
    start_clock(played.round, by=BY)
    announce(day.event, "Lunch is served after this round.", by=BY)
    day.ids["announcement"] = day.event.announcements.get().pk
    save(played, totals(12, 4))
    save(played, totals(13, 4), reason="Misread")
    day.ids["scan"] = keep(calling, inks={(2, "number", "4"): Ink.MADE}).scan.pk
    call_director(calling, by=BY, note="A renege")
    dispute_sheet(Match.objects.in_full().get(pk=disputed.pk), by=BY, why="The totals do not add up")
