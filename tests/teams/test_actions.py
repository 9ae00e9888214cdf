import pytest

from tests.factories import BY, drawn_event, make_event, play, tables
from tournament.base.errors import Refused
from tournament.day.arrivals import check_in, check_in_all, delete_team, sign_up
from tournament.models import LedgerLine, Match, Team
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.seats import players_at
from tournament.subjects.standings.ranking import standings
from tournament.subjects.teams.actions import edit_team, replace_player
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


def add(event, **details):
    return sign_up(event, Signup(**details), by=BY).teams[0]


def record(event, team):
    return next(
        (s.wins, s.losses, s.points) for s in standings(event.current_level()) if s.team.id == team.pk
    )


def test_a_late_team_takes_the_byes_seat_and_nobody_else_moves():
    event = drawn_event(7)
    before = {match.number for match in tables(event)}
    team = add(event, name="Late")
    changed = [match for match in tables(event) if match.number not in before]
    assert len(tables(event)) == len(before) + 4
    assert [(team in match.teams, match.reprint) for match in changed] == [(True, True)] * 4


def test_a_team_that_arrives_after_round_one_was_played_has_lost_it():
    event = drawn_event(8)
    play(event, 1)
    (team,), moves = sign_up(event, Signup(name="Late"), by=BY)
    assert record(event, team) == (0, 1, 0)
    assert "#9 Late missed round 1" in moves[0]
    assert Match.objects.of_team(team).count() == 4


def test_checking_in_seats_a_team_that_was_left_out_of_the_draw_once():
    event = make_event(6)
    event.teams.filter(number__gt=4).update(checked_in=False)
    draw_level(event.current_level(), by=BY, seed=1, leave_out=[5, 6])
    team = event.teams.get(number=5)
    assert "#5 Team 5 starts in round 1" in check_in(team, by=BY)[0]
    assert check_in(team, by=BY) == []
    assert "#6 Team 6 starts in round 1" in check_in_all(event, by=BY)[0]
    assert len(tables(event)) == 12


def test_a_replaced_player_leaves_the_record_and_the_old_sheets_alone():
    event = drawn_event(4)
    play(event, 1)
    match = tables(event, 1)[0]
    team, leaving = match.team_a, match.team_a.player_names[1]
    before = record(event, team)
    replace_player(team, leaving, "New Comer", by=BY)
    play(event, 2)
    old, new = (players_at(Match.objects.of_team(team).get(round__number=n)).values() for n in (1, 2))
    assert leaving in " ".join(old)
    assert "New Comer" in " ".join(new)
    assert sum(record(event, team)[:2]) == sum(before[:2]) + 1
    assert Match.objects.filter(reprint=True).count() == 3


def test_a_team_called_after_its_players_follows_them():
    team = add(make_event(), player_1=" Ann\xa0 Lee", player_2="Bo")
    replace_player(team, "Bo", "Cy", by=BY)
    assert Team.objects.get().name == "Ann Lee & Cy"
    with pytest.raises(Refused, match="Bo no longer plays"):
        replace_player(team, "Bo", "Di", by=BY)


def test_a_number_changes_only_to_a_free_one_and_before_the_draw():
    event = make_event(4)
    team = event.teams.first()
    with pytest.raises(Refused, match="Another team has number 2"):
        edit_team(team, Signup(2, "Aces"), by=BY)
    edit_team(team, Signup(9, "Aces"), by=BY)
    draw_level(event.current_level(), by=BY, seed=1)
    with pytest.raises(Refused, match="#9 Aces is in the draw"):
        edit_team(team, Signup(10, "Aces"), by=BY)


def test_deleting_a_team_that_has_not_played_mends_the_draw():
    event = drawn_event(6)
    assert delete_team(event.teams.last(), by=BY)
    assert (event.teams.count(), len(tables(event))) == (5, 8)


def test_a_late_team_added_by_mistake_can_be_deleted():
    event = drawn_event(6)
    play(event, 1)
    delete_team(add(event, name="Oops"), by=BY)
    assert (event.teams.count(), Match.objects.count(), len(tables(event))) == (6, 12, 12)


@pytest.mark.parametrize("has", ["results", "payments", "paid"])
def test_a_team_with_a_record_is_not_deleted(has):
    event = drawn_event(6)
    team = event.teams.first()
    if has == "results":
        play(event, 1)
    elif has == "payments":
        LedgerLine.objects.create(event=event, team=team, serial=1, purpose="entry", method="cash", cents=100)
    else:
        event.teams.update(paid=True)
    before = tables(event)
    with pytest.raises(Refused, match=f"{has}.*Withdraw it instead"):
        delete_team(team, by=BY)
    assert (event.teams.count(), tables(event)) == (6, before)
