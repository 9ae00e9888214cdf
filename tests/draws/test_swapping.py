import pytest

from tests.draws.helpers import byes, lines, rematches, seats_agree, sheets, win
from tests.factories import BY, drawn_event, play, post, tables
from tournament.base.errors import Refused
from tournament.models import Match, PhoneSheet, Ruling, VoidNumber
from tournament.subjects.draws.seats import players_at
from tournament.subjects.draws.swapping import swap_teams

pytestmark = pytest.mark.django_db


def swap(event, round, one, other):
    return swap_teams(event.reached_levels().last(), round, one, other, by=BY)


def test_teams_swap_in_a_round_that_has_begun_and_the_old_numbers_point_to_the_new():
    event = drawn_event(12)
    one, two, three, *_ = tables(event, 1)
    win(three)
    swap(event, 1, one.team_b.number, two.team_a.number)
    new_one, new_two, same, *_ = tables(event, 1)
    assert (new_one.teams, new_two.teams) == ((one.team_a, two.team_a), (one.team_b, two.team_b))
    assert same.number == three.number
    assert f"now sheet {new_one.number}" in VoidNumber.objects.get(number=one.number).was
    assert not {one.number, two.number} & sheets(event).keys()
    assert seats_agree(event)


def test_a_rematch_is_warned_of():
    event = drawn_event(4, "Night:all:3")
    one, two = tables(event, 1)
    _, warnings = swap(event, 1, one.team_b.number, two.team_a.number)
    assert len(warnings) == rematches(event) == 2
    assert warnings[0].startswith(f"A rematch: {one.team_a} and {two.team_a} also meet in round ")


def test_a_sheet_and_a_ruling_stay_with_their_table():
    event = drawn_event(8)
    one, two, *_ = tables(event, 1)
    win(one, "B")
    ruling = Ruling.objects.create(match=one, by="Floor", hand=1, tech="misdeal", against=one.team_b)
    swap(event, 1, one.team_b.number, two.team_a.number)
    now = Match.objects.get(pk=one.pk)
    assert (now.team_b, now.sheet.winner, players_at(now)["B"]) == (two.team_a, "B", two.team_a.players)
    assert now.versions.count() == 2
    ruling.refresh_from_db()
    assert ruling.against == two.team_a


def test_the_team_with_the_bye_can_be_the_one_that_played():
    event = drawn_event(9)
    sat_out = tables(event, 1)[0].team_a.number
    swap(event, 1, byes(event)[0], sat_out)
    assert byes(event)[0] == sat_out
    assert seats_agree(event)


def test_swaps_that_make_no_sense_change_nothing():
    event = drawn_event(6, "Night:all:2")
    before = lines(event)
    _, _, a, b = before[0]
    for round, one, other, words in [
        (1, a, b, "play each other"),
        (1, a, a, "different"),
        (3, 1, 2, "no round 3"),
        (1, a, 99, "no team 99"),
    ]:
        with pytest.raises(Refused, match=words):
            swap(event, round, one, other)
    play(event)
    post(event)
    with pytest.raises(Refused, match="is posted"):
        swap(event, 1, a, before[1][2])
    assert lines(event) == before


def test_dropped_taps_and_a_ruling_that_changes_hands_are_warned_of():
    event = drawn_event(8, "First set:all:1")
    one, two, *_ = tables(event, 1)
    PhoneSheet.objects.create(match=one, number=one.number, rows={"1": {"bidder": "A"}})
    Ruling.objects.create(match=two, by="Floor", hand=1, tech="renege", against=two.team_a)
    assert swap(event, 1, one.team_b.number, two.team_a.number)[1] == [
        "What table 1 has tapped on its phones is dropped. Have them enter it again.",
        f"The ruling against {two.team_a} at table 2 passes to {one.team_b}.",
    ]
