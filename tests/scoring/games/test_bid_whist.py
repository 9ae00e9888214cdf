"""The one scorer, under terms that neither preset has."""

from dataclasses import replace

from scoring import Entry, Hand, score_sheet
from scoring.games.palace import Palace


def scored(books, bid="4 no trump", **terms):
    rules = Palace({})
    rules.terms = replace(rules.terms, **terms)
    award = score_sheet(Entry((Hand("A", bid, str(books)),), time_called=True), rules).hands[0]
    return *award.points, award.boston


def test_a_way_of_scoring_a_made_bid_goes_with_any_way_of_scoring_a_set():
    assert scored(12, set_scoring="defenders") == (12, 0, None)
    assert scored(5, set_scoring="defenders") == (0, 8, None)
    assert scored(12, made_scoring="bid") == (8, 0, None)
    assert scored(5, made_scoring="bid") == (-8, 4, None)


def test_a_game_scored_by_books_can_have_bostons():
    assert scored(13) == (14, 0, None)
    assert scored(13, boston_points=10) == (20, 0, "A")
    assert scored(13, boston_points=10, boston_needs_seven=True) == (14, 0, None)
