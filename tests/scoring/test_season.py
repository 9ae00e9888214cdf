"""A season's table on plain values. The worked cases are model-labelled."""

from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import RuleError
from scoring.standings.season import Ranking, earnings, partnered, season_points, tied_on_the_line
from scoring.standings.season_rules import SeasonRules, season_settings


class Total(NamedTuple):
    events: int
    wins: int
    points: int
    places: tuple


def ranked(totals, rules):
    ranking = Ranking(Total(*([total[field] for total in totals] for field in range(4))), rules)
    return [(ranking.place(who), ranking.season_points[who], totals[who]) for who in ranking.order]


@pytest.mark.parametrize(
    ("settings", "places", "points", "dropped"),
    [
        ({}, [1, 2, 8, 9], 19, []),
        ({}, [None], 0, []),
        ({"attendance_points": "2"}, [1, 9, None], 16, []),
        ({"best_events": "2"}, [3, 1, 2], 18, [0]),
        ({"best_events": "2", "attendance_points": "1"}, [9, 1, None, 9], 12, [2, 3]),
        ({"best_events": "5", "attendance_points": "1"}, [2], 9, []),
        ({"place_points": "none", "attendance_points": "3"}, [1, 2], 6, []),
        ({"place_points": "1,5", "best_events": "1"}, [1, 2], 5, [0]),
    ],
)
def test_what_events_earn(settings, places, points, dropped):
    rules = SeasonRules.of(settings)
    assert season_points(rules, len(places), filter(None, places)) == points
    assert [at for at, each in enumerate(earnings(places, rules)) if not each.counts] == dropped


def test_season_points_then_wins_then_points_and_equals_share_a_place():
    totals = [
        Total(1, 9, 99, (3,)),
        Total(1, 3, 10, (2,)),
        Total(1, 2, 50, (2,)),
        Total(2, 3, 10, (5, 5)),
        Total(1, 3, 11, (2,)),
    ]
    table = [
        (place, points, totals.index(each)) for place, points, each in ranked(totals, SeasonRules.of({}))
    ]
    assert table == [(1, 8, 4), (2, 8, 1), (2, 8, 3), (4, 8, 2), (5, 6, 0)]


RULES = st.builds(
    SeasonRules,
    st.lists(st.integers(0, 9), max_size=4).map(tuple),
    st.integers(0, 3),
    st.none() | st.integers(1, 4),
)
PLACES = st.lists(st.none() | st.integers(1, 6), min_size=1, max_size=6)


@given(RULES, st.lists(st.tuples(PLACES, st.integers(0, 2), st.integers(0, 2)), max_size=8))
def test_a_place_is_one_more_than_those_ahead_and_the_events_shown_add_up(rules, people):
    totals = [Total(len(own), wins, points, tuple(filter(None, own))) for own, wins, points in people]
    merits = {}
    for total, (own, wins, points) in zip(totals, people, strict=True):
        earned = earnings(own, rules)
        kept = [each.season_points for each in earned if each.counts]
        assert len(kept) == min(len(own), rules.best_events or 99)
        assert all(each.season_points <= min(kept) for each in earned if not each.counts)
        merits[total] = (sum(kept), wins, points)
    table = ranked(totals, rules)
    assert [place for place, *_ in table] == sorted(place for place, *_ in table)
    assert len(table) == len(totals)
    for place, points, total in table:
        assert points == merits[total][0]
        assert place == 1 + sum(merits[other] > merits[total] for other in totals)


@pytest.mark.parametrize("typed", ["10,8,6", " 10, 8, 6, ", "10 8 6", "10; 8; 6", "10/8/6"])
def test_points_for_places_as_people_type_them(typed):
    assert season_settings({"Place-Points": typed, "best_events": "All"}) == {
        "place_points": "10,8,6",
        "attendance_points": "0",
        "best_events": "",
    }


@pytest.mark.parametrize(
    "given_",
    [
        *(
            {"place_points": text}
            for text in ("10,,6", "1,000", "2.5", "-1", "ten", "10000", "1," * 300, "²")
        ),
        {"attendance_points": "-1"},
        {"best_events": "0"},
        {"minutes": "15"},
    ],
)
def test_a_doubtful_rule_is_refused_by_name(given_):
    with pytest.raises(RuleError, match=next(iter(given_))):
        season_settings(given_)


def test_a_tie_matters_only_across_the_line():
    places = [1, 2, 2, 2, 5]
    assert [list(tied_on_the_line(places, size)) for size in range(1, 7)] == [
        [],
        [1, 2, 3],
        [1, 2, 3],
        [],
        [],
        [],
    ]


def test_players_are_paired_either_way():
    assert partnered(6, best_with_worst=True) == [(0, 5), (1, 4), (2, 3)]
    assert partnered(6, best_with_worst=False) == [(0, 1), (2, 3), (4, 5)]
