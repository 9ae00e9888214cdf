"""The double knockout and series, on plain values."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from tests.formats.brackets import Room
from tests.formats.playing import planned
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.formats import format_of
from tournament.formats.bracket.shape import shape
from tournament.formats.tree import LOSERS

SINGLE, DOUBLE = "knockout", "double_knockout"
KINDS = [(DOUBLE, 1), (DOUBLE, 3), (SINGLE, 3), (SINGLE, 5)]


def series_of(room):
    """The games of each match, in order."""
    by_slot = {}
    for game in room.games:
        by_slot.setdefault(game.slot, []).append(game)
    return list(by_slot.values())


def check_the_room(room):
    busy = room.draw.in_play
    assert len({game.table.number for game in busy}) == len(busy)
    assert len({team for game in busy for team in game.table.pair}) == 2 * len(busy)


def check_the_end(room):
    draw = room.draw
    assert [each.number for each in draw.rounds] == list(range(1, draw.rounds_drawn + 1))
    for each in draw.rounds:
        games = [table for table in each.tables if table.number]
        assert len(each.teams) == len(each.tables) + len(games)
        assert len({table.number for table in games}) == len(games)
    assert all(len({game.table.number for game in games}) == 1 for games in series_of(room))
    assert max(game.table.number for game in room.games) <= len(draw.teams) // 2
    placed = [row for row in room.format.rank(draw) if row.place]
    assert {row.team.number for row in placed} == draw.teams.keys() - draw.unplaced.keys()
    assert all(upper.why for upper, _ in pairwise(placed))
    assert room.format.stakes(draw).keys() == {game.id for game in room.games}
    assert room.tree() and room.tree(with_results=False)


def fields(best_of):
    return [*range(2, 18), 31, 33, 70] if best_of == 1 else [*range(2, 10), 13, 70]


@pytest.mark.parametrize(("key", "best_of"), KINDS)
def test_a_team_is_out_on_its_last_loss_and_only_then(key, best_of):
    lives, needed = 1 + (key == DOUBLE), best_of // 2 + 1
    for teams in fields(best_of):
        rng, room = random.Random(teams), Room(key, teams, best_of=str(best_of))
        undrawn = planned(key, teams, best_of=str(best_of))
        while playing := room.draw.in_play:
            check_the_room(room)
            game = rng.choice(playing)
            room.win(rng.choice(game.table.pair), game)
        check_the_end(room)
        losses = Counter()
        for games in series_of(room):
            won = Counter(game.winner for game in games)
            assert won[games[-1].winner] == needed and len(games) - needed < needed
            losses[games[-1].losers[0]] += 1
        [champion] = [team for team, place in room.places().items() if place == 1]
        assert losses.pop(champion, 0) < lives
        assert losses == dict.fromkeys(room.draw.teams.keys() - {champion}, lives)
        assert room.draw.rounds_drawn <= room.format.rounds_for(undrawn)
        assert max(game.table.number for game in room.games) <= room.format.tables_needed(undrawn)
        played = Counter(team for game in room.games for team in game.table.pair)
        assert min(played.values()) >= room.format.sure_games(undrawn) >= needed


@pytest.mark.parametrize(("key", "best_of"), KINDS)
def test_it_ends_whatever_is_forfeited_and_whoever_leaves(key, best_of):
    for teams in fields(best_of):
        rng = random.Random(-teams)
        room = Room(key, teams, best_of=str(best_of), second_final=rng.choice(["yes", "no"]))
        while playing := room.draw.in_play:
            check_the_room(room)
            game, luck = rng.choice(playing), rng.random()
            if luck < 0.1:
                room.withdraw(rng.choice(sorted(room.draw.teams)))
            elif luck < 0.2:
                room.enter(game, forfeit="both")
            elif luck < 0.3:
                room.enter(game, forfeit="A", winner="B")
            else:
                room.win(rng.choice(game.table.pair), game)
        check_the_end(room)


def test_the_top_seeds_have_the_byes_and_two_of_them_meet_at_once():
    room = Room(DOUBLE, 11)
    assert sorted(table.a for table in room.draw.rounds[0].tables if not table.number) == [1, 2, 3, 4, 5]
    assert [game.table.pair for game in room.draw.in_play] == [(8, 9), (7, 10), (6, 11), (4, 5)]


def test_places_go_by_how_long_a_team_lasted():
    room = Room(DOUBLE, 8).play_out()
    assert list(room.places().items()) == list(zip(range(1, 9), [1, 2, 3, 4, 5, 5, 7, 7], strict=True))
    whys = [row.why for row in room.format.rank(room.draw)]
    assert whys[:2] == ["won the final", "lasted longer: #3 went out in the losers' final"]


def test_games_won_do_not_lift_a_team_above_one_that_won_more_series():
    room = Room(SINGLE, 5, best_of="5")
    for team in (4, 5, 4, 5, 4, 4, 1, 4, 1, 1, 2, 2, 2, 1, 1, 1):
        room.win(team)
    assert room.places() == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5}


@pytest.mark.parametrize(("second_final", "games", "champion"), [("yes", 3, 1), ("no", 2, 2)])
def test_the_unbeaten_team_loses_the_final(second_final, games, champion):
    room = Room(DOUBLE, 2, second_final=second_final)
    room.win(1)
    room.win(2)
    room.play_out()
    assert (len(room.games), room.places()[champion]) == (games, 1)
    assert list(room.format.stakes(room.draw).values()) == ["Winners' final", "Final", "Second final"][:games]


@pytest.mark.parametrize("teams", [4, 8, 16, 32, 64, 128, 256])
def test_rematches_come_as_late_as_they_can(teams):
    """Each round that has dropped needs rows of its own, so a round of the losers' side with too few can hold a rematch."""
    boxes, past = shape((2,) * (teams // 2), double=True, second_final=False), {}
    earliest = None
    for box in boxes:
        # The winners' side matches that a team arriving from each source may have won, and may have lost.
        sides = [past[source] for source in box.sources]
        won, lost = (set().union(*(side[kind] for side in sides)) for kind in (0, 1))
        if box.side == LOSERS and (sides[0][0] & sides[1][1] or sides[0][1] & sides[1][0]):
            earliest = earliest or box
        past[box.slot, False] = (won, lost) if box.side == LOSERS else (won | {box.slot}, lost)
        past[box.slot, True] = won, {box.slot}
    crowded = next(
        column
        for column in range(2, 99)
        if sum(box.side == LOSERS and box.column == column for box in boxes) < column // 2 + 1
    )
    assert earliest.column == crowded


def test_both_teams_that_forfeit_play_off_for_the_place_on_the_losers_side():
    room = Room(DOUBLE, 4)
    room.enter(room.game_of(1), forfeit="both")
    assert room.format.stakes(room.draw)[room.game_of(1).id] == "Play-off for the losers' side"
    assert room.play_out().places() == {1: 1, 2: 2, 3: 3, 4: 4}
    assert Counter(team for game in room.games for team in game.losers) == {1: 1, 2: 2, 3: 2, 4: 2}


def test_a_series_says_its_score_and_keeps_its_table():
    room = Room(SINGLE, 4, best_of="3")
    room.win(3)
    room.win(2)
    room.win(2)
    stakes = room.format.stakes(room.draw)
    assert [(game.result.round, game.table.number, stakes[game.id]) for game in series_of(room)[1]] == [
        (1, 2, "Semifinal, game 1 of 3"),
        (2, 2, "Semifinal, game 2 of 3, #3 leads 1-0"),
        (3, 2, "Semifinal, game 3 of 3, tied 1-1"),
    ]


def test_a_correction_takes_back_what_is_unplayed_and_is_refused_by_what_is_played():
    room = Room(DOUBLE, 4)
    room.win(1)
    room.win(2)
    room.win(4, room.games[0])
    assert {game.table.pair for game in room.draw.in_play} == {(4, 2), (1, 3)}
    room.win(3)
    with pytest.raises(Refused, match="has been played"):
        room.win(1, room.games[0])


def test_a_dispute_leaves_the_games_after_it_standing():
    room = Room(DOUBLE, 4)
    room.win(1)
    room.win(2)
    room.enter(room.games[0], disputed=True)
    room.win(3, room.games[-1])
    room.win(1, room.games[-2])
    assert [game.table.pair for game in room.draw.in_play if not game.has_sheet] == [(2, 3)]


def test_a_team_that_leaves_in_the_middle_of_a_series_loses_it_at_once():
    room = Room(DOUBLE, 4, best_of="5")
    room.win(4)
    room.withdraw(4)
    room.play_out()
    assert sum(4 in game.table.pair for game in room.games) == 2
    assert room.places() == {1: 1, 2: 2, 3: 3, 4: None}


def test_a_team_that_cannot_move_keeps_its_table():
    room = Room(DOUBLE, 16, stays={6, 16}).play_out()
    for team in (6, 16):
        assert len({game.table.number for game in room.games if team in game.table.pair}) == 1


def test_rounds_count_series_and_the_teams_still_in_stand_highest():
    room = Room(DOUBLE, 8, 2, best_of="3").play_out()
    assert len(series_of(room)) == 8
    assert room.places() == {1: 1, 2: 1, 3: 3, 4: 3, 5: 3, 6: 3, 7: 7, 8: 7}
    assert "stops before its final" in room.format.title_warning(room.draw, [])


def test_a_tree_that_is_not_drawn_yet_says_what_feeds_what():
    draw = planned(DOUBLE, 3)
    tree = format_of(draw).tree(draw, with_results=False)
    assert [each.name for each in tree] == [
        "Winners' round 1",
        "Winners' final",
        "Losers' final",
        "Final",
        "Second final",
    ]
    assert [match.is_bye for match in tree[0].matches] == [True, False]
    assert [feed.label for feed in tree[2].matches[0].feeds] == ["Loser of match 2", "Loser of match 1"]
    assert tree[-1].matches[0].note == "If needed"


def test_without_results_the_tree_has_no_points_and_no_champion():
    room = Room(DOUBLE, 3, best_of="3").play_out()
    hidden, shown = room.tree(with_results=False), room.tree()
    assert "17" in repr(shown) and "17" not in repr(hidden)
    assert [[each.matches[0].a.won for each in tree[-2:-1]] for tree in (hidden, shown)] == [[False], [True]]
    assert [tree[-1].matches[0].note for tree in (hidden, shown)] == ["If needed", "Not needed"]


@pytest.mark.parametrize(
    ("key", "teams", "best_of", "fits"),
    [(SINGLE, 2048, 5, True), (DOUBLE, 2048, 3, True), (DOUBLE, 512, 5, True), (DOUBLE, 513, 5, False)],
)
def test_the_longest_levels_against_the_limit(key, teams, best_of, fits):
    draw = planned(key, teams, best_of=str(best_of))
    assert (format_of(draw).rounds_for(draw) <= limits.ROUNDS) == fits
