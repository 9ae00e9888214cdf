import pytest

from scoring import Entry
from tests.draws.helpers import byes, draw, leave, lines, seated, sheets, win
from tests.factories import drawn_event, make_event, play, play_level, post, save, tables
from tournament.base.errors import Refused
from tournament.models import Match, VoidNumber
from tournament.subjects.draws.actions import round_to_draw
from tournament.subjects.draws.stored import tree_of

pytestmark = pytest.mark.django_db
CUP = "Cup:all:all:knockout"


def second_round(teams):
    event = drawn_event(teams, CUP)
    first = tables(event, 1)
    for match in first:
        win(match)
    draw(event)
    return event, first


@pytest.mark.parametrize(("teams", "rounds"), [(2, 1), (3, 2), (5, 3), (8, 3), (11, 4)])
def test_a_knockout_plays_no_more_rounds_than_it_needs(teams, rounds):
    event = make_event(teams, "Cup:all:9:knockout")
    level = play_level(event)
    assert (level.rounds.count(), len(sheets(event))) == (rounds, teams - 1)
    assert round_to_draw(level) is None


def test_a_later_knockout_is_seeded_from_the_standings():
    event = make_event(9, "First:all:1", "Cup:6:all:knockout")
    play_level(event)
    post(event)
    draw(event)
    first = tree_of(event.current_level(), with_results=False)[0]
    assert [(m.a.seed, m.b and m.b.seed) for m in first.matches] == [(1, None), (4, 5), (2, None), (3, 6)]


def test_a_corrected_winner_takes_its_place_in_the_next_round():
    event, first = second_round(8)
    win(first[0], "B", reason="TypedSheet the wrong way round")
    assert first[0].team_b.number in seated(event, 2)
    assert first[0].team_a.number not in seated(event, 2)
    assert VoidNumber.objects.count() == 1


def test_once_the_next_round_has_a_sheet_only_the_points_can_change():
    event, first = second_round(8)
    win(tables(event, 2)[0])
    win(first[0], points=18, reason="Added wrongly")
    with pytest.raises(Refused, match="the winner stands"):
        win(first[0], "B", reason="TypedSheet the wrong way round")
    assert Match.objects.get(pk=first[0].pk).sheet.points_a == 18


def test_a_double_forfeit_gives_the_next_opponent_a_bye():
    event, first = second_round(8)
    save(first[0], Entry(forfeit="both"), reason="Neither came")
    assert byes(event) == [first[1].team_a.number]


def test_a_winner_that_leaves_gives_its_next_opponent_a_bye():
    event, first = second_round(8)
    leave(event, first[0].team_a.number)
    assert byes(event) == [first[1].team_a.number]
    assert play_level(event).rounds.count() == 3


def test_the_tree_shows_rounds_to_come_and_no_result_unless_asked():
    event, _ = second_round(6)
    level = event.current_level()
    tree = tree_of(level, with_results=True)
    assert [(r.name, len(r.matches)) for r in tree] == [
        ("Quarterfinals", 4),
        ("Semifinals", 2),
        ("Final", 1),
    ]
    assert [m.a.points for m in tree[0].matches] == [None, 17, None, 17]
    assert [m.a.number for m in tree[0].matches] == [side.number for m in tree[1].matches for side in m.sides]
    assert tree[2].matches[0].sides == (None, None)
    hidden = [side for r in tree_of(level, with_results=False) for m in r.matches for side in m.sides if side]
    assert {(side.points, side.won) for side in hidden} == {(None, False)}


def final_four(**rules):
    event = make_event(4, "First:all:1", "Final four:4:1", **rules)
    play_level(event)
    post(event)
    draw(event)
    return event, tables(event, 1)


def test_the_championship_round_is_drawn_with_the_last_sheet():
    event, (one, two) = final_four(final="championship")
    win(one)
    assert not lines(event, 2)
    win(two, "B")
    title, third = Match.objects.filter(round__championship=True).order_by("slot")
    assert (title.slot, title.table, title.teams) == (0, 1, (one.team_a, two.team_b))
    assert (third.slot, third.teams) == (1, (one.team_b, two.team_a))
    before = sheets(event)
    assert draw(event) == []
    assert sheets(event) == before


def test_a_correction_changes_the_championship_round_until_it_has_a_sheet():
    event, (one, two) = final_four(final="championship")
    win(one)
    win(two)
    win(one, "B", reason="TypedSheet the wrong way round")
    assert Match.objects.get(round__championship=True, slot=0).teams == (one.team_b, two.team_a)
    play(event, 2)
    win(one, "B", points=18, reason="Added wrongly")
    with pytest.raises(Refused, match="the winner stands"):
        win(one, "A", reason="TypedSheet the wrong way round")


def test_a_forfeit_brings_the_championship_round_and_its_correction_drops_it():
    event, (one, two) = final_four()
    win(one)
    save(two, Entry(forfeit="B"))
    assert len(lines(event, 2)) == 2
    win(two, reason="They had played after all")
    assert not lines(event, 2)
    assert VoidNumber.objects.count() == 2
