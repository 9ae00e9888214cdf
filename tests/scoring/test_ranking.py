import pytest

from scoring import rules_for
from scoring.standings import progress
from scoring.standings.ranking import (
    SettledTie,
    TeamCard,
    columns,
    deciding_tie,
    rank,
    seeded,
    unseen_reasons,
)
from scoring.standings.records import Result


def game(round, a, b, points_a, points_b, **more):
    more.setdefault("winner", "A" if points_a > points_b else "B")
    return Result(round, a, b, points_a=points_a, points_b=points_b, **more)


def ranked(results, game="detroit", options=None, **house_rules):
    numbers = {team for result in results for team in (result.a, result.b) if team}
    teams = [TeamCard(n, n, f"Team {n}") for n in numbers]
    return rank(teams, results, rules_for(game, house_rules), **(options or {}))


def places(rows):
    return [(row.place, row.team.number) for row in rows]


def test_rounds_won_come_before_points_and_each_gap_says_why():
    rows = ranked([game(1, 1, 2, 9, 8), game(1, 3, 4, 30, 29), game(1, 5, 6, 30, 7)])
    assert places(rows) == [(1, 3), (1, 5), (3, 1), (4, 4), (5, 2), (6, 6)]
    assert [row.why for row in rows] == [
        "tied, so they share the place",
        "same rounds won, 21 more points",
        "1 more round won",
        "same rounds won, 21 more points",
        "same rounds won, 1 more point",
        "",
    ]


@pytest.mark.parametrize(
    ("winners", "house_rules", "points"),
    [((10, 15), {}, 13), ((10, 14), {}, 12), ((-2, -3), {}, -2), ((10, 15), {"bye_points": "7"}, 7)],
)
def test_a_bye_and_a_win_by_forfeit_score_the_mean_of_those_who_played(winners, house_rules, points):
    results = [game(1, 1, 2, winners[0], -9), game(1, 3, 4, -9, winners[1]), Result(1, 5)]
    results += [Result(1, 6, 7, winner="B", forfeit="A"), Result(1, 8, 9, forfeit="both")]
    record = {row.team.number: (row.wins, row.losses, row.points) for row in ranked(results, **house_rules)}
    assert record[5] == record[7] == (1, 0, points)
    assert record[6] == record[8] == record[9] == (0, 1, 0)


def test_a_bye_is_worth_nothing_if_nobody_played_and_waits_for_its_round():
    results = [Result(1, 1, 2, winner="A", forfeit="B"), Result(1, 3), Result(2, 1, 3), Result(2, 2)]
    assert {row.team.number: (row.wins, row.points) for row in ranked(results)} == {
        1: (1, 0),
        2: (0, 0),
        3: (1, 0),
    }


LEVEL = [
    game(1, 1, 2, 20, 10),
    game(1, 3, 4, 16, 0),
    game(2, 1, 3, 10, 30),
    game(2, 2, 4, 20, 16, bostons_a=1),
]


@pytest.mark.parametrize(
    ("tiebreaks", "middle", "why"),
    [
        ("", [(2, 1), (2, 2)], "tied, so they share the place"),
        ("bostons", [(2, 2), (3, 1)], "same rounds won and points, 1 more Boston"),
        ("head_to_head,bostons", [(2, 1), (3, 2)], "same rounds won and points, won when they met"),
        ("points_against", [(2, 2), (3, 1)], "same rounds won and points, 4 points fewer against"),
    ],
)
def test_tie_breaks_apply_in_the_order_given(tiebreaks, middle, why):
    rows = ranked(LEVEL, tiebreaks=tiebreaks)
    assert (places(rows)[1:3], rows[1].why, rows[2].why) == (middle, why, "1 more round won")


def test_head_to_head_counts_only_if_all_of_them_met():
    results = [game(1, 1, 2, 20, 10), game(1, 3, 4, 20, 0), game(2, 1, 5, 10, 31), game(2, 2, 6, 20, 0)]
    rows = ranked([*results, game(2, 3, 7, 10, 32)], tiebreaks="head_to_head")
    assert [row.place for row in rows if row.team.number <= 3] == [3, 3, 3]


def test_a_tie_decides_only_where_it_lies_across_the_line():
    rows = ranked(LEVEL)
    assert [[row.team.number for row in deciding_tie(rows, line)] for line in (1, 2, 3, 4)] == [
        [],
        [1, 2],
        [],
        [],
    ]


def test_a_settlement_parts_the_teams_only_while_it_covers_all_that_are_level():
    rows = ranked(LEVEL, options={"settled": [SettledTie([2, 1], "a play-off hand")]})
    assert (places(rows)[1:3], rows[1].why) == ([(2, 2), (3, 1)], "tied; settled by a play-off hand")
    assert places(ranked(LEVEL, options={"settled": [SettledTie([2, 4], "a cut")]}))[1:3] == [(2, 1), (2, 2)]


def test_a_team_that_left_comes_last_with_no_place_and_its_opponents_keep_their_results():
    rows = ranked(LEVEL, options={"left": {3: "removed"}})
    assert places(rows) == [(1, 1), (1, 2), (3, 4), (None, 3)]
    assert (rows[-1].wins, rows[-1].points, rows[0].losses) == (2, 46, 1)


def test_the_lot_for_seeding_favours_no_number():
    rows = ranked(LEVEL)
    second_seeds = [seeded(rows, 3, seed)[1].number for seed in range(400)]
    assert 170 < second_seeds.count(1) < 230


def test_the_championship_round_outranks_points():
    extra = [game(2, 1, 3, 8, 9), game(2, 2, 4, 50, 60)]
    rows = ranked([game(1, 1, 2, 40, 39), game(1, 3, 4, 16, 0), *extra], options={"championship": extra})
    assert places(rows) == [(1, 3), (2, 1), (3, 4), (4, 2)]


def test_practice_is_shown_and_counted_in_no_standings():
    rows = ranked([game(1, 1, 2, 7, 0)], "palace", training="yes")
    assert [(row.place, row.wins, row.points, len(row.rounds)) for row in rows] == [(None, 0, 0, 1)] * 2


@pytest.mark.parametrize(("teams", "level"), [(61, 0), (17, 0), (16, 1), (12, 1), (8, 2), (4, 2), (3, None)])
def test_a_middle_level_with_room_for_everyone_is_skipped(teams, level):
    assert progress.next_level([16, 8, 4], teams, rules_for("detroit", {})) == level


def test_the_house_may_play_every_level_and_a_planned_final_of_two_is_played():
    assert progress.next_level([16, 8, 4], 12, rules_for("detroit", {"skip_levels": "no"})) == 0
    assert progress.next_level([2], 3, rules_for("detroit", {})) == 0


ORDERS = [game(1, 1, 2, 9, 8), game(1, 3, 4, 30, 29, bostons_b=2), game(1, 5, 6, 9, 0), Result(1, 7)]


@pytest.mark.parametrize(
    ("rank_by", "order", "whys"),
    [
        ("points,wins", [3, 4, 7, 1, 5, 2, 6], {3: "1 more point", 5: "1 more point"}),
        ("margin", [5, 7, 1, 3, 2, 4, 6], {5: "a margin 5 better", 7: "a margin 3 better"}),
        ("bostons,wins", [4, 1, 3, 5, 7, 2, 6], {4: "2 more Bostons", 7: "same Bostons, 1 more round won"}),
        (
            "wins,margin,points",
            [5, 7, 3, 1, 4, 2, 6],
            {5: "same rounds won, a margin 5 better", 3: "same rounds won and margin, 21 more points"},
        ),
    ],
)
def test_the_house_chooses_what_ranks_and_in_what_order(rank_by, order, whys):
    rows = ranked(ORDERS, rank_by=rank_by)
    assert [row.team.number for row in rows] == order
    assert {row.team.number: row.why for row in rows if row.team.number in whys} == whys


def test_a_tie_break_names_all_that_was_the_same():
    rows = ranked(
        [game(1, 1, 2, 13, 0, bostons_a=1), game(1, 3, 4, 13, 0)],
        rank_by="points,margin,wins",
        tiebreaks="bostons",
    )
    assert rows[0].why == "same points, margin and rounds won, 1 more Boston"


@pytest.mark.parametrize("house_rules", [{}, {"bye_points": "5"}])
def test_a_bye_and_a_win_by_forfeit_have_the_mean_margin_of_the_winners(house_rules):
    results = [
        game(1, 1, 2, 10, 8),
        game(1, 3, 4, -2, 3),
        Result(1, 5),
        Result(1, 6, 7, winner="B", forfeit="A"),
    ]
    margins = {row.team.number: row.margin for row in ranked(results, **house_rules)}
    assert margins == {1: 2, 2: -2, 3: -5, 4: 5, 5: 4, 6: 0, 7: 4}


def test_margin_carries_over():
    first = ranked([game(1, 1, 2, 20, 0)])
    rows = ranked([game(1, 1, 2, 0, 5)], options={"carried": first}, rank_by="margin")
    assert [row.figures for row in rows] == [{"Margin": 15}, {"Margin": -15}]


def test_tables_show_first_the_figures_that_rank():
    rows = ranked(ORDERS, rank_by="margin,wins")
    shown = columns(rows, bostons=False)
    assert {heading: figure(rows[0]) for heading, figure in shown.items()} == {
        "Margin": 9,
        "Won": 1,
        "Lost": 0,
        "Points": 9,
    }
    assert list(shown) == ["Margin", "Won", "Lost", "Points"]
    assert unseen_reasons(rows) == {}
