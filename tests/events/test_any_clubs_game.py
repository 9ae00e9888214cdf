"""Any club's Bid Whist in a stored event: results in words, rulings, files, paper and the Boston pot."""

import pytest

from scoring import Entry, Hand
from tests.events.clubs import PRESETS, club_event
from tests.factories import post, save, tables, totals
from tests.files.test_exports import assert_reads_back
from tests.money.tools import all_pay, with_fees
from tests.printing.reading import layout_faults, printed, text_of
from tournament.subjects.money.books import Books
from tournament.subjects.sheets.versions import result_words

pytestmark = pytest.mark.django_db

UPSETS = {"hands": "", "game": "21", "sets_lose": "2", "boston_points": "wins", "set_scoring": "defenders"}


def rows(*points, **foot):
    return Entry(tuple(Hand(points_a=str(a), points_b=str(b)) for a, b in points), **foot)


def test_a_winner_with_fewer_points_is_explained_and_reads_back(command, tmp_path):
    event = club_event(UPSETS, 8)
    entries = [
        totals(12, 8, winner="B"),
        totals(12, 7, bostons_b="1"),
        rows((12, 0), (0, 4), (0, 4), time_called=True, winner="B"),
        Entry((Hand("A", "6n", "12"), Hand("A", "4u", "set"), Hand("A", "4n", "9"))),
    ]
    said = [
        result_words(match, save(match, entry)) for match, entry in zip(tables(event), entries, strict=True)
    ]
    hows = ["on sets, 8 to 12", "with a Boston, 7 to 12", "on sets, 8 to 12", "on sets, 12 to 12"]
    assert said == [f"{match.team_b} won {how}" for match, how in zip(tables(event), hows, strict=True)]
    assert_reads_back(command, event, club_event(UPSETS, 0, drawn=False), tmp_path / "file.csv")


def test_the_boston_pot_is_split_on_a_tie():
    event = all_pay(with_fees(club_event(PRESETS["no_kitty"]), boston=500), "boston")
    one, two = tables(event)
    save(one, totals(7, 0, bostons_a="1"))
    save(two, Entry((Hand("A", "5u", "0"),)))  # The defenders take all 13.
    post(event)
    paid = {payout.team.number: payout.cents for payout in Books(event).payouts}
    assert paid == {one.team_a.number: 1000, two.team_b.number: 1000}


@pytest.mark.parametrize(
    ("settings", "has", "lacks"),
    [
        (PRESETS["four_hands"], "Bidders' books", "The game ends"),
        (PRESETS["no_kitty"], "or is set twice", "Result"),
        (PRESETS["three_of_five"], "Result", "books"),
        ({"made_scoring": "bid", "bostons": "no", "no_trump": "none"}, "Made Set", "Boston"),
        (UPSETS | {"game": "200"}, "or runs a Boston", "Result"),
    ],
)
def test_the_printed_sheet_follows_the_choices(settings, has, lacks):
    pages = printed(club_event(settings, 2), "sheets")
    assert has in text_of(*pages) and lacks not in text_of(*pages)
    assert [fault for page in pages for fault in layout_faults(page)] == []
