"""Made-up events at each stage of the day."""

from datetime import date, time

from scoring.standings.prizes import Portion
from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, save, tables, totals
from tests.mixer.tools import mixer
from tests.phones.phone import Phone, bid
from tournament.day.arrivals import add_teams
from tournament.day.leaving import withdraw_team
from tournament.day.rulings import make_ruling
from tournament.day.sheets import dispute_sheet
from tournament.models import Acceptance, Event, SignupRequest
from tournament.subjects.calendar.breaks import set_breaks
from tournament.subjects.calendar.days import Break
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.line import step_out
from tournament.subjects.draws.new_sheets import take_new_sheets
from tournament.subjects.events.when import set_when_and_where
from tournament.subjects.floor.announcements import announce
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.clock_actions import give_extra_time, start_clock
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.floor.game_clocks import start_games
from tournament.subjects.money.actions import reverse_line, set_fees, set_prizes, take_payment
from tournament.subjects.money.own_lines import record_donation, record_expense
from tournament.subjects.seasons.actions import create_season, set_season
from tournament.subjects.signups.opening import set_signup
from tournament.subjects.teams.actions import replace_player
from tournament.subjects.teams.signups import Signup

SLUG = "spring"


def signing_up():
    event = make_event(0, "First set:all:2", "Final:4:1", slug=SLUG)
    set_when_and_where(
        event, by=BY, date=date(2027, 3, 6), start_time=time(13), venue="The Annex", host="Pat"
    )
    set_season(event, create_season("Winter", {"attendance_points": "1"}, slug="winter"), by=BY)
    set_signup(event, is_open=True, cap=12, by=BY)
    add_teams(event, [Signup(1, "Aces", "Ann Lee", "Đặng Bo", phone_1="313-555-0101")], by=BY)
    accepted = SignupRequest.objects.create(
        event=event, player_1="Ann Lee", player_2="Đặng Bo", state="accepted"
    )
    Acceptance.objects.create(request=accepted, team=event.teams.get())
    one = SignupRequest.objects.create(event=event, player_1="Cy Day", email_1="cy@example.org")
    one.partner = SignupRequest.objects.create(event=event, player_1="Di Eng", partner=one)
    one.save()
    return event


def mid_round():
    """With a row of nearly every kind."""
    event = signing_up()
    add_teams(
        event, [Signup(n, "", f"North {n}", f"South {n}") for n in range(2, 11)], by=BY, checked_in=True
    )
    Event.objects.update(phone_sheets=True)
    event.refresh_from_db()
    set_fees(event, by=BY, entry_fee=1000, fee_per="player", boston_fee=500)
    set_prizes(event, by=BY, house=Portion(0, 0), prizes=[Portion(1500, 0), Portion(500, 0)])
    for team in event.teams.all()[:3]:
        take_payment(team, "entry", 2000, "cash", by=BY, expected_lines=0)
    reverse_line(event.ledger.last(), by=BY, reason="The wrong team")
    record_expense(event, "Hall rent", 4000, "cash", by=BY, expected_lines=0)
    record_donation(event, "A neighbor", 2500, "cash", to_pot=True, by=BY, expected_lines=1)
    set_breaks(event, [Break("Lunch", 1, 45)], change_minutes=7, by=BY)
    for seed in (1, 2):
        draw_level(event.current_level(), by=BY, seed=seed)
    played, tapped, ruled, disputed, _ = tables(event, 1)
    start_clock(played.round, by=BY)
    announce(event, "Lunch is served after this round.", by=BY)
    save(played, totals(12, 4))
    save(played, totals(13, 4), reason="Misread")
    replace_player(played.team_a, played.team_a.player_names[0], "Sub Stitute", by=BY)
    Phone(tapped.team_a).tap(1, bid("A"), id="first")
    make_ruling(ruled, Decision(hand=1, tech="misdeal", side="A"), by=BY)
    give_extra_time(ruled, 5, by=BY)
    call_director(ruled, by=BY, note="A renege")
    dispute_sheet(disputed, by=BY, why="The totals do not add up")
    return event


def after_a_cut():
    event = drawn_event(9, "First set:all:2", "Final:4:1", slug=SLUG)
    play_level(event)
    post(event)
    withdraw_team(event.current_level().entrants.first().team, by=BY)
    return event


def finished():
    event = mid_round()
    for match in tables(event, 1)[1:]:
        save(match, totals(12, 4), reason="Settled")
    return finish(event)


def in_a_line():
    event = drawn_event(7, "Cookout:all:8:rise_and_fly", slug=SLUG, tables="2")
    level = event.current_level()
    save(tables(event)[0], totals(12, 4))
    take_new_sheets(level)
    seated = {team for match in tables(event) if not match.sheet for team in match.teams}
    step_out(level, next(team for team in event.teams.all() if team not in seated), by=BY)
    save(next(match for match in tables(event) if not match.sheet), totals(4, 12))
    start_games(event, [match.number for match in tables(event) if not match.sheet], by=BY)
    return event


def mixer_with_a_final():
    event = mixer(9, "Drive:all:2:mixer", "Final:2:1")
    play_level(event)
    post(event)
    draw_level(event.current_level(), by=BY, seed=1)
    return event


def begun(spec, **house_rules):
    def make():
        event = drawn_event(8, spec, slug=SLUG, **house_rules)
        play(event, round=1)
        return event

    return make
