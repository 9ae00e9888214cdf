import pytest

from tests.factories import BY, drawn_event, play, play_level, post, save, tables, totals
from tests.money.tools import with_fees
from tests.results.tools import AWKWARD, finished_event, pages_of
from tournament.base.errors import Refused
from tournament.day.posting import show_provisional
from tournament.subjects.money.actions import pay_out
from tournament.subjects.money.amounts import dollars
from tournament.subjects.money.books import Books
from tournament.subjects.standings.public import champion

pytestmark = pytest.mark.django_db


def test_the_book_has_the_whole_day():
    event = finished_event()
    cover, bracket, *rest = pages_of(event, "book")
    assert f"CHAMPIONS #{champion(event).number} {AWKWARD}" in cover and "Final results" in bracket
    text = " ".join(rest)
    for words in ("Final places", "Standings: First set", "Standings: Final four", "won the title"):
        assert words in text
    for words in ("Bids by number", "Boston leaders", "House rules", "Bids start at 4."):
        assert words in text
    assert "555" not in text and "$" not in text


def test_the_book_leaves_out_a_level_that_is_not_posted():
    event = drawn_event(6, "First set:all:1", "Final four:4:1")
    show_provisional(play_level(event), by=BY)
    with pytest.raises(Refused, match="No level is posted"):
        pages_of(event, "book")
    post(event)
    play_level(event)
    text = " ".join(pages_of(event, "book"))
    assert "Results so far" in text and "Standings: First set" in text
    assert "Standings: Final four" not in text and "CHAMPIONS" not in text
    with pytest.raises(Refused, match="No team has a final place"):
        pages_of(event, "certificates")


def test_each_player_of_a_placed_team_has_a_certificate_and_a_tie_is_never_parted():
    event = drawn_event(6, "Night:all:1")
    matches = tables(event)
    for match, sheet in zip(
        matches, [totals(25, 0, bostons_a="1"), totals(12, 4), totals(12, 4)], strict=True
    ):
        save(match, sheet)
    post(event)
    pages = pages_of(event, "certificates", places=2)
    winner = matches[0].team_a
    assert (
        f"Champion Awarded to {winner.player_names[0]} with {winner.player_names[1]}, as team {winner}"
        in pages[0]
    )
    assert f"Awarded to {winner.player_names[1]}" in pages[1] and "1 of 1 round won · 1 Boston" in pages[1]
    assert ["Tied for 2nd Place" in page for page in pages] == [False] * 2 + [True] * 4


@pytest.mark.parametrize(("rank_by", "record"), [("points", "900 points"), ("margin", "a margin of 500")])
def test_a_certificate_gives_the_figure_that_ranks_and_no_paper_says_any_other_game(rank_by, record):
    event = drawn_event(2, "Night:all:1", game="open", rank_by=rank_by)
    save(tables(event)[0], totals(900, 400))
    post(event)
    assert f"2 teams · {record}" in pages_of(event, "certificates")[0]
    for what in ("certificates", "book", "bracket", "rules"):
        assert "Any other game" not in " ".join(pages_of(event, what))


@pytest.mark.parametrize("large", [False, True])
def test_the_payout_sheet_and_the_summary_agree_with_the_books(large):
    event = finished_event()
    books = Books(event)
    sheet = " ".join(pages_of(event, "payouts", large=large))
    for words in (
        "1st place",
        "$144.00",
        "$96.00",
        "Boston pot",
        "signature",
        f"In all {dollars(books.to_pay)}",
    ):
        assert words in sheet
    summary = " ".join(pages_of(event, "treasurer", large=large))
    for words in (
        "Entry fee $240.00",
        "Cash, in the box $270.00",
        "Came in $270.00",
        "Teams: 6 of 6 paid",
        "Treasurer",
    ):
        assert words in summary


def test_a_payout_sheet_printed_again_says_what_was_handed_over():
    event = finished_event()
    assert "paid out $" not in " ".join(pages_of(event, "payouts"))
    pay_out(Books(event).payouts[0].team, "prize", 14_400, "cash", by=BY, expected_lines=2)
    assert " ".join(pages_of(event, "payouts")).count("paid out $144.00") == 1


def test_there_is_no_payout_sheet_before_anything_is_won():
    event = with_fees(drawn_event(4))
    play(event, 1)
    with pytest.raises(Refused, match="Nothing is to be paid out"):
        pages_of(event, "payouts")
