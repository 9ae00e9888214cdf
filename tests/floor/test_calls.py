import pytest

from tests.factories import BY, drawn_event, tables
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.day.rulings import make_ruling
from tournament.models import Match
from tournament.subjects.changes import Actor
from tournament.subjects.floor.calls import call_director, close_call, open_call, open_calls, take_call
from tournament.subjects.floor.decisions import Decision

TEAM = Actor("#1 Team 1", is_director=False)


def test_the_queue_is_oldest_first_and_calling_again_keeps_a_tables_place(event):
    one, two = tables(event, 1)[:2]
    for match, note in ((two, ""), (one, ""), (two, "A renege")):
        call_director(match, by=TEAM, note=note)
    assert [(call.match, call.note) for call in open_calls(event)] == [(two, "A renege"), (one, "")]


def test_a_second_director_is_told_and_may_take_over(match):
    call_director(match, by=TEAM)
    take_call(match, by=Actor("North"))
    with pytest.raises(Refused, match="North has just taken"):
        take_call(match, by=Actor("South"))
    take_call(match, by=Actor("South"), instead_of="North")
    assert open_call(match).taken_by == "South"


def test_no_tech_answers_the_call(match):
    call_director(match, by=TEAM)
    make_ruling(match, Decision(1), by=BY)
    with pytest.raises(Refused, match="dealt with"):
        take_call(match, by=BY)


def test_a_table_runs_out_of_calls_but_a_director_can_still_write_one_down(match):
    for _ in range(limits.CALLS_A_SHEET):
        call_director(match, by=TEAM)
        close_call(match, by=BY)
    with pytest.raises(Refused, match="Raise a hand"):
        call_director(match, by=TEAM)
    assert call_director(match, by=BY) == open_call(match)


def test_a_team_with_a_bye_is_sent_to_the_desk(db):
    drawn_event(5)
    with pytest.raises(Refused, match="no table"):
        call_director(Match.objects.filter(kind=Match.Kind.BYE).first(), by=TEAM)
