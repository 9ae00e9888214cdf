import io
import re
from collections import defaultdict

from django.urls import reverse
from openpyxl import load_workbook

from tests.factories import drawn_event, play_level, post
from tests.printing.reading import printed, text_of
from tests.results.tools import AWKWARD, finished_event
from tests.standings.days import one_round
from tournament.models import Match
from tournament.subjects.standings.public import champion


def download(director, route, event):
    answer = director.get(reverse(route, args=[event.slug]))
    assert answer["Content-Disposition"].startswith("attachment")
    return answer


def workbook_of(director, event):
    return load_workbook(io.BytesIO(download(director, "results_workbook", event).content))


def test_the_workbook_has_everything_with_names_as_text_and_money_as_numbers(director):
    event = finished_event()
    book = workbook_of(director, event)
    assert {"Teams", "First set sheets", "Final four standings", "Bids", "Ledger", "Log"} <= set(
        book.sheetnames
    )
    place, number, name = book["Final places"][2][:3]
    assert (place.value, number.value, name.value, name.data_type) == (
        1,
        champion(event).number,
        AWKWARD,
        "s",
    )
    assert ("1st place", None, number.value, AWKWARD, champion(event).players, 144) in book["Payouts"].values
    headings, first, *_ = book["First set sheets"].values
    assert headings[2:4] == ("team_a", "name of A") and "chicane_a" not in headings
    assert first[3] == event.teams.get(number=first[2]).name
    assert sum(row[9] for row in list(book["Ledger"].values)[1:]) == 270


def test_the_workbooks_hands_add_up_to_their_sheets(director):
    event = finished_event()
    _, *hands = workbook_of(director, event)["Hands"].values
    added = defaultdict(lambda: (0, 0))
    for level, round_, table, *_, a, b in hands:
        so_far = added[level, round_, table]
        added[level, round_, table] = (so_far[0] + a, so_far[1] + b)
    assert added and added == {
        (match.round.level.name, match.round.number, match.table): (sheet.points_a, sheet.points_b)
        for match in Match.objects.of_event(event)
        if (sheet := match.sheet) and sheet.entry.hands
    }


def test_the_web_page_stands_alone_and_keeps_private_things_private(director):
    event = finished_event()
    page = download(director, "results_web_page", event).text
    assert "=Q&amp;A &lt;Detroit&gt; Đặng" in page and "Champions" in page and "Bids start at 4." in page
    for private in ("555-0142", "example.org", "$", *event.teams.values_list("code", flat=True)):
        assert private not in page
    assert not re.search(r"<script|\bsrc=|url\(|@import|\bon\w+=", page)
    assert all(link.startswith(("#", "data:")) for link in re.findall('href="(.*?)"', page))


def test_a_level_in_play_changes_nothing_in_the_results(director):
    event = drawn_event(6, "First set:all:1", "Final four:4:1")
    play_level(event)
    assert director.get(reverse("results_web_page", args=[event.slug])).status_code == 302
    post(event)
    before = download(director, "results_web_page", event).text
    play_level(event)
    assert download(director, "results_web_page", event).text == before
    assert not [name for name in workbook_of(director, event).sheetnames if name.startswith("Final")]


def test_a_place_that_the_figures_do_not_explain_is_explained(director):
    event, (one, other, _) = one_round([50, 50, 40])
    post(event)
    lower = max(one.team_a.number, other.team_a.number)
    for results in (download(director, "results_web_page", event).text, text_of(*printed(event, "book"))):
        assert results.count("above #") == 1
        assert f"above #{lower}: tied; settled by a cut of the cards" in results
