"""After a mixer: another mixer, or a level for teams that are paired first with last."""

import pytest

from tests.draws.helpers import leave, sheets
from tests.factories import BY, finish, make_event, play, post, save, tables, totals
from tests.mixer.tools import assert_seats_agree, mixer, numbers, rows, stored, teams
from tournament.base.errors import Refused
from tournament.day.cuts import Recut
from tournament.day.leaving import reinstate_team
from tournament.day.undo import undo
from tournament.formats import FORMATS
from tournament.models import MoneyPlan
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.swapping import swap_teams
from tournament.subjects.money.books import Books
from tournament.subjects.standings.bracket import bracket
from tournament.subjects.standings.public import champion, final_places

pytestmark = pytest.mark.django_db


def after_the_cut(players, *later, drawn=True, **house_rules):
    """Each sheet's points are unlike any other's, so that no two players tie."""
    event = mixer(
        players, "Drive:all:3:mixer", *later, **{"rank_by": "points", "bye_points": "0"} | house_rules
    )
    for index, match in enumerate(tables(event)):
        save(match, totals(3 * index**2 + 11 * index + 7, index**2))
    post(event)
    if drawn and event.current_level():
        draw_level(event.current_level(), by=BY, seed=1)
    return event


def seeding(event):
    return [number for number, row in rows(event).items() if row.place]


def first_with_last(players):
    return list(zip(players[: len(players) // 2], reversed(players), strict=False))


def test_twice_as_many_players_go_on_and_are_paired_first_with_last():
    event = after_the_cut(12, "Knockout:4:all:knockout")
    best = seeding(event)[:8]
    assert [number for number, row in rows(event).items() if row.advances] == best
    assert teams(event) == first_with_last(best)
    assert {frozenset(numbers(match)) for match in tables(event)} == {
        frozenset(best[n] for n in seeds) for seeds in ((0, 7, 3, 4), (1, 6, 2, 5))
    }
    assert "8 players go on to the Knockout as 4 teams, first with last." in " ".join(
        event.log.values_list("text", flat=True)
    )
    assert [stage.size for stage in bracket(event).stages] == [12, 4]
    assert_seats_agree(event)


@pytest.mark.parametrize(
    ("players", "level", "count"), [(9, "Final:all:2", 4), (11, "Final:8:2", 5), (5, "Final:2:1", 2)]
)
def test_a_small_or_odd_field_makes_as_many_teams_as_it_can(players, level, count):
    event = after_the_cut(players, level)
    assert teams(event) == first_with_last(seeding(event)[: 2 * count])
    assert_seats_agree(event)


def test_players_too_few_for_four_teams_finish_in_the_mixer():
    event = after_the_cut(7, "Final four:4:1")
    assert champion(event).number == seeding(event)[0]


@pytest.mark.parametrize("key", [key for key, each in FORMATS.items() if key and not each.singles])
def test_every_team_format_can_seat_them_and_the_teams_go_on_together(key):
    event = after_the_cut(9, f"Middle:4:2:{key}", "Final:2:1")
    paired = teams(event)
    play(event, 1)
    assert all(
        {tuple(numbers(match)[:2]), tuple(numbers(match)[2:])} < set(paired) for match in tables(event)
    )
    assert {tuple(each.number for each in row.team.pair) for row in rows(event, 2).values()} == set(paired)
    assert_seats_agree(event)


def test_a_team_takes_one_place_and_its_players_share_the_prize():
    event = after_the_cut(9, "Middle:4:2", "Final:2:1")
    paired = teams(event)
    MoneyPlan.objects.create(event=event, prizes=[[cents, 0] for cents in (1001, 600, 400, 200, 50)])
    finish(event)
    assert set(teams(event)) < set(paired)
    places = [[each.number for each in row.team.entrants] for row in final_places(event)]
    assert {tuple(each) for each in places[:4]} == set(paired)
    assert places[4:] == [seeding(event)[8:]]
    assert str(champion(event)) == " & ".join(f"#{n} Person {n}" for n in places[0])
    split = Books(event).split
    assert [[split.won[n] for n in each] for each in places] == [
        [500, 500],
        [300, 300],
        [200, 200],
        [100, 100],
        [50],
    ]
    assert split.odd == 1


def test_new_teams_carry_nothing_over_but_a_second_mixer_does():
    event = after_the_cut(9, "Second:4:3:mixer", "Final:2:1", carry_over="yes")
    assert {n: row.points for n, row in rows(event, 2).items()} == {
        n: rows(event)[n].points for n in seeding(event)[:4]
    }
    play(event)
    post(event)
    assert [row.points for row in rows(event, 3).values()] == [0, 0]


def test_a_withdrawal_before_play_pairs_the_qualifiers_again_and_voids_their_sheet():
    event = after_the_cut(8, "Final:2:1")
    best, (before,) = seeding(event), tables(event)
    leave(event, best[3])
    assert teams(event) == [(best[0], best[4]), (best[1], best[2])]
    (match,) = tables(event)
    assert match.number != before.number
    assert set(numbers(match)) == {*best[:3], best[4]}
    assert str(before.side_a) in event.void_numbers.get(number=before.number).was
    undo(event, event.undoables.first().pk, by=BY)
    assert teams(event) == first_with_last(best[:4])
    assert tables(event)[0].number == before.number
    assert_seats_agree(event)


@pytest.mark.parametrize("seed", [0, 7])
def test_keeping_the_draw_changes_one_player_and_one_sheet(seed):
    event = after_the_cut(12, "Final:4:1")
    best, before = seeding(event), sheets(event, 1)
    leave(event, best[seed], recut=Recut.KEEP_DRAW)
    best[seed] = best[8]
    assert teams(event) == first_with_last(best[:8])
    assert len(before.keys() - sheets(event, 1).keys()) == 1
    assert sorted(n for match in tables(event) for n in numbers(match)) == sorted(best[:8])
    assert_seats_agree(event)


def test_a_correction_cuts_and_pairs_again():
    event = mixer(8, "Drive:all:3:mixer", "Final:2:1", rank_by="points")
    played = tables(event)
    play(event)
    post(event)
    draw_level(event.current_level(), by=BY)
    last = seeding(event)[-1]
    for match, points in zip(
        [each for each in played if last in numbers(each)], (900, 500, 300), strict=True
    ):
        side = (points, points // 2) if last in numbers(match)[:2] else (points // 2, points)
        save(match, totals(*side), reason="Misread.")
    if event.levels.get(number=1).stale:
        post(event)
    assert teams(event)[0][0] == last
    assert set(numbers(tables(event)[0])) == set(seeding(event)[:4])
    assert_seats_agree(event)


def test_once_play_has_begun_a_team_is_out_with_either_player_and_the_other_keeps_a_place():
    event = after_the_cut(9, "Final:4:3")
    play(event, 1)
    first, second = teams(event)[0]
    assert "are out of the Final together" in leave(event, second, last_round=1)[0]
    assert rows(event, 2)[first].left == "withdrawn"
    assert first not in stored(event).round(2).teams
    reinstate_team(event.teams.get(number=second), by=BY)
    assert first in stored(event).round(2).teams
    assert_seats_agree(event)
    leave(event, second, last_round=1)
    finish(event)
    assert [(row.place, str(row.team)) for row in final_places(event)][3] == (4, f"#{first} Person {first}")


def test_two_teams_are_swapped_whole():
    event = after_the_cut(8, "Final:4:1")
    one, other = (numbers(match) for match in tables(event))
    swap_teams(event.current_level(), 1, one[0], other[0], by=BY)
    assert [numbers(match) for match in tables(event)] == [other[:2] + one[2:], one[:2] + other[2:]]
    assert_seats_agree(event)


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        (["First:all:3", "Then:8:3:mixer"], "the First before it is played by teams"),
        (["First:all:3:mixer", "Then:3:3:mixer"], "Give the Then 4 or more players"),
        (["First:all:3:mixer", "Then:8:3:mixer", "Last:6:1"], "6 teams, which take 12 players"),
    ],
)
def test_levels_that_cannot_follow_each_other_are_refused(levels, words):
    with pytest.raises(Refused, match=words):
        make_event(0, *levels)
