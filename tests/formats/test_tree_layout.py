from random import Random

import pytest

from tests.formats.brackets import Room
from tournament.formats.tree_layout import wings_of
from tournament.pages.projector.knockout import COLUMNS, ROWS, branches_of
from tournament.templatetags.trees import rows_of


def rooms():
    """Each field at a random point of its play."""
    for teams in range(2, 71):
        key, best_of = ("double_knockout", "1") if teams % 4 else ("knockout", "3")
        room, rng = Room(key, teams, best_of=best_of), Random(teams)
        for _ in range(rng.randrange(2 * teams)):
            if room.draw.in_play:
                room.win(rng.choice(rng.choice(room.draw.in_play).table.pair))
        yield room


@pytest.fixture(scope="module")
def trees():
    return [(room.tree(with_results=False), room.draw.in_play) for room in rooms()]


def test_a_double_knockout_has_a_numbered_match_for_each_that_can_be_played():
    for teams in range(2, 71):
        wings = wings_of(Room("double_knockout", teams).tree())
        numbers = sorted(match.number for wing in wings for match in wing.matches.values())
        assert numbers == list(range(1, 2 * teams))


def test_a_second_final_that_is_not_needed_is_left_out():
    assert wings_of(Room("double_knockout", 5).play_out().tree())[0].rounds[-1].name == "Final"


def test_a_page_has_each_match_under_its_round_and_no_cell_over_another(trees):
    for wing in (wing for tree, _ in trees for wing in (*wings_of(tree), *branches_of(tree))):
        filled = [0] * wing.height
        for row, cells in enumerate(rows_of(wing)):
            column = 0
            for cell in cells:
                assert not cell.match or any(cell.match is each for each in wing.rounds[column].matches)
                column += cell.columns
                for below in range(row, row + cell.rows):
                    filled[below] += cell.columns
        assert filled == [len(wing.rounds)] * wing.height


def test_the_projector_has_every_table_in_play_on_a_page_that_can_be_read(trees):
    shown = [(branches_of(tree), games) for tree, games in trees]
    assert all(branches for branches, _ in shown[:47])  # to 48 teams
    for branches, games in shown:
        assert all(each.height <= ROWS and len(each.rounds) <= COLUMNS for each in branches)
        tables = [match.table for each in branches for match in each.matches.values() if match.in_play]
        assert not branches or sorted(tables) == sorted(game.table.number for game in games)
