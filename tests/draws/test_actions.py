import pytest

from tests.draws.helpers import byes, draw, lines, missed, rematches, seated, seats_agree, sheets, win
from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, tables
from tournament.base.errors import Refused
from tournament.models import Match, VoidNumber
from tournament.subjects.draws.actions import clear_draw, draw_again_after_cut, draw_mark, round_to_draw
from tournament.subjects.draws.sheet_numbers import is_valid
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db


def test_seven_teams_give_four_different_teams_a_bye_and_its_win():
    event = make_event(7)
    assert draw(event, seed=1) == []
    assert len(set(byes(event))) == 4
    assert seats_agree(event)
    assert all(map(is_valid, sheets(event)))
    play(event)
    played_wins = [m.team_a.number if m.sheet.winner == "A" else m.team_b.number for m in tables(event)]
    for row in standings(event.current_level()):
        assert row.wins == [*played_wins, *byes(event)].count(row.team.number)


def test_four_teams_in_four_rounds_are_told_of_their_rematches():
    event = make_event(4)
    notes = draw(event, seed=1)
    assert rematches(event) == len(notes) == 2
    assert all(note.startswith("Round 4 has a rematch: #") and "round 1" in note for note in notes)


def test_drawing_again_leaves_a_round_with_a_sheet_and_voids_what_changes():
    event = drawn_event(12)
    win(tables(event, 1)[0])
    first, before = sheets(event, 1), sheets(event)
    draw(event, seed=2)
    after = sheets(event)
    assert sheets(event, 1) == first
    assert rematches(event) == 0
    assert all(after[number] == before[number] for number in after.keys() & before.keys())
    void = dict(VoidNumber.objects.values_list("number", "was"))
    assert void
    assert void.keys() == before.keys() - after.keys()
    for number, was in void.items():
        round, table, a, b = before[number]
        assert was == f"First set, round {round}, table {table}: #{a} Team {a} against #{b} Team {b}"
    assert set(Match.objects.at_tables().filter(reprint=True).values_list("number", flat=True)) == (
        after.keys() - before.keys()
    )


def test_a_round_before_one_with_a_sheet_was_played_too():
    event = drawn_event(12)
    win(tables(event, 2)[0])
    before = lines(event, 1), lines(event, 2)
    draw(event, seed=2)
    assert (lines(event, 1), lines(event, 2)) == before


def test_nothing_is_drawn_again_once_every_round_has_begun():
    event = drawn_event(6)
    play(event)
    with pytest.raises(Refused, match="has begun"):
        draw(event)


@pytest.mark.parametrize("level", ["A:all:4", "A:all:3:swiss", "A:all:3:pools", "A:all:4:knockout"])
def test_a_seed_gives_the_same_draw_whatever_was_stored_before(level):
    one, other = drawn_event(12, level, seed=7), drawn_event(12, level, seed=8)
    assert lines(one) != lines(other)
    draw(other, seed=7)
    assert lines(one) == lines(other)
    before = sheets(other)
    draw(other, seed=7)
    assert sheets(other) == before


def test_a_seed_is_chosen_stored_and_logged():
    event = make_event(9)
    draw(event)
    seed = event.current_level().seed
    assert f"seed {seed}" in event.log.first().text
    assert lines(drawn_event(9, seed=seed)) == lines(event)


def test_a_second_click_does_not_draw_again():
    event = make_event(8)
    expected = draw_mark(event.current_level())
    draw(event, expected_draw=expected)
    with pytest.raises(Refused, match="has changed"):
        draw(event, expected_draw=expected)
    assert not VoidNumber.objects.exists()


def test_a_team_left_out_loses_the_rounds_that_it_misses():
    event = make_event(9)
    draw(event, seed=1, leave_out=[9])
    assert seated(event, 4) == list(range(1, 9))
    play(event, 1)
    draw(event, seed=2)
    assert missed(event) == [(1, 9)]
    assert 9 in seated(event, 2)


def test_one_team_cannot_be_drawn():
    with pytest.raises(Refused, match="at least 2 teams"):
        draw(make_event(1))


def test_wishes_that_cannot_be_met_are_said():
    event = make_event(4, "Night:all:3")
    event.teams.filter(number__in=[1, 2]).update(stays=True)
    event.teams.filter(number=3).update(club="East  Side")
    event.teams.filter(number=4).update(club="east side")
    notes = " ".join(draw(event, seed=1))
    assert "unable to move" in notes
    assert "both are from" in notes


def test_a_team_that_cannot_move_keeps_its_table_all_day():
    event = make_event(8, "First:all:4", "Second:8:3", "Third:8:2:swiss", skip_levels="no")
    event.teams.filter(number=5).update(stays=True)
    finish(event)
    assert event.reached_levels().count() == 3
    assert set(
        Match.objects.filter(seats__team__number=5, seats__position=1).values_list("table", flat=True)
    ) == {1}


def test_the_sweet_16_is_played_in_snake_seeded_pools():
    event = make_event(20, "First set:all:1", "Sweet 16:16:3")
    play_level(event)
    post(event)
    assert draw(event) == []
    seed = dict(event.current_level().entrants.values_list("team__number", "seed"))
    first_pool = [(r, seed[a], seed[b]) for r, table, a, b in lines(event) if table <= 2]
    assert first_pool == [(1, 1, 16), (1, 8, 9), (2, 1, 9), (2, 8, 16), (3, 1, 8), (3, 9, 16)]


def test_pools_that_do_not_divide_are_drawn_at_random_and_said():
    assert "do not divide" in draw(make_event(10, "A:all:3:pools"))[0]


@pytest.mark.parametrize(("teams", "rounds"), [(6, 5), (7, 7)])
def test_a_round_robin_takes_as_many_rounds_as_it_needs(teams, rounds):
    event = drawn_event(teams, "League:all:all:round_robin")
    assert event.current_level().rounds.count() == rounds
    assert (len(sheets(event)), rematches(event)) == (teams * (teams - 1) // 2, 0)


def test_a_round_robin_too_long_to_play_is_refused():
    with pytest.raises(Refused, match="would take 101 rounds"):
        draw(make_event(102, "League:all:all:round_robin"))


def test_swiss_waits_for_its_results_and_then_pairs_winners():
    event = drawn_event(8, "Qualifying:all:3:swiss")
    first = tables(event, 1)
    win(first[0])
    win(first[2])
    with pytest.raises(Refused, match="missing tables 2 and 4"):
        draw(event)
    win(first[1])
    win(first[3])
    assert round_to_draw(event.current_level()) == 2
    draw(event)
    winners = {match.team_a.number for match in first}
    assert {team for *_, a, b in lines(event, 2)[:2] for team in (a, b)} == winners
    assert event.current_level().seed == 1
    assert not Match.objects.filter(reprint=True).exists()


def test_a_level_is_not_drawn_over_an_unsettled_cut():
    event = make_event(8, "First:all:1", "Last:4:1")
    play_level(event)
    post(event)
    event.levels.filter(number=1).update(stale=True)
    with pytest.raises(Refused, match="tie to settle"):
        draw(event)


def test_after_a_new_cut_only_the_changed_tables_get_new_sheets():
    event = make_event(10, "First:all:1", "Last:8:2")
    play_level(event)
    post(event)
    draw(event)
    level, before = event.current_level(), sheets(event)
    level.entrants.filter(seed=8).update(team=event.teams.exclude(entries__level=level).first())
    draw_again_after_cut(level, by=BY, seed=1)
    assert len(before.keys() - sheets(event).keys()) == VoidNumber.objects.count() == 2


def test_clearing_voids_every_sheet_but_never_one_that_is_in():
    event = drawn_event(6)
    numbers = sheets(event).keys()
    clear_draw(event.current_level(), by=BY)
    assert set(VoidNumber.objects.values_list("number", flat=True)) == numbers
    assert not event.current_level().rounds.exists()
    draw(event)
    win(tables(event, 1)[0])
    with pytest.raises(Refused, match="has a sheet in"):
        clear_draw(event.current_level(), by=BY)
