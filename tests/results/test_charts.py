import pytest

from scoring import GAMES, Entry, Hand
from tests.factories import drawn_event, finish, post, save, tables, totals
from tests.results.tools import pages_of
from tournament.pages.results.html import web_page
from tournament.subjects.results.charts import charts
from tournament.subjects.results.posted import Results

pytestmark = pytest.mark.django_db
BIDS = [
    ("A", "4 uptown", "made"),
    ("B", "4 no trump", "set"),
    ("A", "5 uptown", "boston"),
    ("B", "4 uptown", "made"),
]


def posted(*sheets):
    event = drawn_event(2 * len(sheets), "Night:all:1")
    for match, sheet in zip(tables(event), sheets, strict=True):
        save(match, sheet)
    post(event)
    return event


def drawn(event):
    return {chart.title: (chart.note, [bar[:2] for bar in chart.bars]) for chart in charts(Results(event))}


def test_bids_are_counted_by_number_and_by_kind_from_the_sheets_that_show_them():
    event = posted(Entry(tuple(Hand(bidder=a, bid=b, result=c) for a, b, c in BIDS)), totals(12, 4))
    figures, first = drawn(event), tables(event)[0]
    assert figures["Bids by number"][1] == [("Bid of 4", "2 made, 1 set"), ("Bid of 5", "1 made, 0 set")]
    assert figures["Bids by kind"][1] == [("Uptown", "3 made, 0 set"), ("No trump", "0 made, 1 set")]
    assert "4 bids on the 1 of 2 sheets that show them" in figures["Bids by kind"][0]
    assert figures["Boston leaders"][1] == [(str(first.team_a), "1 Boston")]
    assert f"Round 1: won 25 to 4 against #{first.team_b.number}, 1 Boston" in web_page(Results(event))


def test_a_correction_is_counted_in_place_of_what_it_corrected():
    event = posted(Entry(tuple(Hand(bidder=a, bid=b, result=c) for a, b, c in BIDS)))
    save(tables(event)[0], totals(12, 4), reason="the wrong sheet was entered")
    figures = drawn(event)
    assert "entered as totals" in figures["No chart of bids"][0]
    assert figures["Boston leaders"] == ("Nobody ran a Boston in the posted levels.", [])


def test_teams_level_on_bostons_are_all_listed_or_none():
    one, two = totals(25, 0, bostons_a="1"), totals(34, 0, bostons_a="2")
    assert [row.bostons for row in Results(posted(two, *[one] * 10)).boston_leaders] == [2]
    assert len(Results(posted(*[one] * 11)).boston_leaders) == 11


@pytest.mark.parametrize(("game", "rules"), [*((key, {}) for key in GAMES), ("palace", {"training": "yes"})])
def test_every_game_has_its_results(game, rules):
    event = finish(drawn_event(3, "Night:all:2", game=game, **rules))
    page = web_page(Results(event))
    assert ("Champions" in page) == (not rules)
    assert ("Boston leaders" in page) == GAMES[game].has_bostons
    assert (GAMES[game].title in pages_of(event, "book")[0]) == (game != "open")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_with_bids_has_their_chart(game):
    event = finish(drawn_event(4, "Night:all:2", game=game))
    expected = {
        "bridge_whist": "Trumps named",
        "norwegian": "Bids by kind",
        **dict.fromkeys(("detroit", "bid_whist", "palace", "classic"), "Bids by number"),
        **dict.fromkeys(("american", "dutch", "open"), "Night"),
    }[game]
    for text in (" ".join(pages_of(event, "book")), web_page(Results(event))):
        assert expected in text and "No chart" not in text


def test_bridge_whist_counts_the_trumps_named():
    event = drawn_event(2, "Night:all:1", game="bridge_whist")
    hands = [
        Hand(bidder="A", bid=bid, books=books) for bid, books in (("spades", "7"), *[("hearts", "10")] * 2)
    ]
    save(tables(event)[0], Entry(tuple(hands)))
    post(event)
    assert drawn(event) == {
        "Trumps named": ("3 hands on 1 sheet.", [("Hearts", "2 hands"), ("Spades", "1 hand")])
    }


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        (Entry(forfeit="A"), "No game was played"),
        (totals(12, 4), "entered as totals"),
        (Entry((Hand(points_a="4"),) * 4), "entered as points"),
    ],
)
def test_the_reason_for_no_chart_is_the_one_that_holds(sheet, why):
    assert why in drawn(posted(sheet))["No chart of bids"][0]
