"""Nothing on paper is under 8 points, or 12 in large print, and no name is cut to keep it so."""

from datetime import date

import pytest
from django.urls import reverse

from scoring import GAMES
from tests.factories import BY, drawn_event, finish, make_event, name_player, tables
from tests.money.tools import all_pay, with_fees, with_shares
from tests.printing.reading import (
    HARD_NAMES,
    bare,
    give_hard_names,
    layout_faults,
    letters_of,
    pages_of,
    printed,
    smallest_type,
    text_of,
)
from tournament.base import limits
from tournament.day.rulings import make_ruling
from tournament.printing.documents import PRINTOUTS
from tournament.subjects.floor.decisions import Decision

pytestmark = pytest.mark.django_db
EIGHTY = HARD_NAMES[3]


def readable(event, what, level=None, *, large, **options):
    """The printout's pages, having checked their type. A poster's last page holds all that its tiles show."""
    pages = printed(event, what, level, large=large, **options)
    pages = [*pages[:-9], pages[-1]] if what == "poster" else pages
    assert smallest_type(*pages) >= (12 if large else 8), what
    assert what == "rules" or "…" not in letters_of(*pages), what  # the rules have "A K Q … 2"
    return pages


def rule(match):
    return make_ruling(match, Decision(1, "renege", "A"), by=BY)[0]


def name_all(event, name):
    event.teams.update(name=name)
    return event


@pytest.mark.parametrize(("paper", "large"), [("letter", False), ("a4", True)])
def test_every_printout_holds_the_longest_and_widest_names_that_can_be_stored(paper, large):
    event = with_shares(with_fees(drawn_event(5, "First:all:1", "Final four:4:1"), boston=500), 60, 40)
    name_all(finish(all_pay(event)), "W" * limits.TEAM_NAME_LENGTH)
    for team in event.teams.all():
        name_player(team, "M" * limits.NAME_LENGTH, 1)
        name_player(team, "Ж" * limits.NAME_LENGTH, 2)
    event.levels.update(name="W" * limits.NAME_LENGTH)
    event.name, event.paper = "W" * limits.NAME_LENGTH, paper
    event.venue, event.host, event.date = (
        "M" * limits.VENUE_LENGTH,
        "M" * limits.NAME_LENGTH,
        date(2027, 9, 29),
    )
    for what in sorted(PRINTOUTS.keys() - {"cards", "line", "sheets-ahead", "scan-sheets"}):
        pages = readable(event, what, large=large)
        if what not in ("blank-sheets", "rules", "treasurer", "flyer", "timetable"):
            assert "W" * limits.TEAM_NAME_LENGTH in bare(letters_of(*pages)), what
        if what != "poster":
            assert [(what, fault) for page in pages for fault in layout_faults(page)] == []


@pytest.mark.parametrize(
    ("name", "large"), [(EIGHTY, True), ("Loretta Washington & Clarence Jefferson", False)]
)
def test_the_bracket_of_61_teams_has_every_team_of_every_level(name, large):
    event = name_all(drawn_event(61, "First:all:1", "Sweet 16:16:1", "Elite 8:8:1", "Final four:4:1"), name)
    pages = readable(finish(event), "bracket", large=large)
    assert text_of(*pages).count(name) == 61 + 16 + 8 + 4 + 1
    for number, page in enumerate(pages, 1):
        assert f"Part {number} of {len(pages)}" in text_of(page)
        assert layout_faults(page) == []


@pytest.mark.parametrize(("what", "large"), [("bracket", False), ("bracket", True), ("poster", True)])
def test_all_of_640_teams_are_in_the_bracket(what, large):
    text = text_of(*readable(make_event(640), what, large=large))
    assert [number for number in range(1, 641) if f"#{number} Team {number} " not in text] == []


@pytest.mark.parametrize(
    ("name", "large", "parts"),
    [("Motor City Queens", False, 3), ("Motor City Queens", True, 5), (EIGHTY, False, 5)],
)
def test_a_knockout_of_64_is_cut_into_whole_branches_that_say_where_they_lead(name, large, parts):
    event = name_all(drawn_event(64, "Cup:all:6:knockout"), name)
    pages = readable(event, "bracket", large=large)
    *branches, last = map(text_of, pages)
    assert len(pages) == parts and [fault for page in pages for fault in layout_faults(page)] == []
    each = 32 // len(branches)
    for index, match in enumerate(sorted(tables(event), key=lambda match: match.slot)):
        assert f"{match.team_a} {match.team_b}" in branches[index // each]
    assert " ".join(branches).count(f"Winner to part {parts}") == 4
    sources = ["part 1", "part 2"] if parts == 3 else ["parts 1 and 2", "parts 3 and 4"]
    assert all(words in last for words in ("Semifinals", "Champion", *(f"From {each}" for each in sources)))


def test_what_a_poster_cannot_hold_comes_before_it_on_plain_pages():
    pages = readable(drawn_event(130, "Cup:all:8:knockout"), "poster", large=False)
    assert len(pages) > 1 and "From part" in text_of(pages[-1])
    assert text_of(*pages).count("#") == 130


@pytest.mark.parametrize("played_as", ["swiss", "round_robin", "knockout"])
def test_every_format_prints_hard_names_large(played_as):
    event = finish(drawn_event(7, f"Night:all:3:{played_as}"))
    give_hard_names(event)
    for what in ("bracket", "standings", "seating", "slips"):
        letters = bare(letters_of(*readable(event, what, large=True)))
        assert [name for name in HARD_NAMES if bare(name) not in letters] == []


def row_heights(pages):
    """Between the rules that cross the column of hand numbers, under its heading."""
    heights = []
    for page in pages:
        (hand,) = [word for word in page.extract_words() if word["text"] == "Hand"]
        rules = {round(line["top"], 1) for line in page.lines if line["x0"] < hand["x0"] < line["x1"]}
        (grid,) = [
            box
            for box in page.rects
            if box["x0"] < hand["x0"] and box["top"] < hand["top"] < box["bottom"] - 40
        ]
        tops = sorted(top for top in rules if hand["bottom"] < top < grid["bottom"] - 1)
        heights += [below - above for above, below in zip(tops, [*tops[1:], grid["bottom"]], strict=True)]
    return heights


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("game", "rules"), [*((key, {}) for key in GAMES), ("detroit", {"hands": "24"})])
def test_every_games_sheet_has_taller_rows_in_large_print(game, rules, paper):
    event = name_all(drawn_event(2, "Night:all:1", game=game, **rules), EIGHTY)
    event.paper = paper
    ordinary, large = (readable(event, "sheets", large=large) for large in (False, True))
    for page in large:
        assert f"Sheet {tables(event)[0].number}" in text_of(page) and text_of(page).count(EIGHTY) == 2
        assert ("Signed for" in text_of(page)) == (page is large[-1]) != ("next page" in text_of(page))
        assert layout_faults(page) == []
    if event.rules.rows:
        assert len(row_heights(large)) == len(row_heights(ordinary)) == event.rules.rows + 1
        assert min(row_heights(large)) > 1.09 * max(row_heights(ordinary))


def test_long_names_add_a_page_to_a_large_sheet_and_no_more():
    event = name_all(drawn_event(2, "Night:all:1", game="bridge_whist"), "Aces")
    assert len(readable(event, "sheets", large=True)) == 2
    pages = readable(name_all(event, "W" * limits.TEAM_NAME_LENGTH), "sheets", large=True)
    assert ["Below the line" in text_of(page) for page in pages] == [False, False, True]
    assert not any(map(layout_faults, pages))


def test_the_rules_in_large_print_go_on_to_more_pages_and_lose_nothing():
    event = make_event(game="bridge_whist")
    pages = readable(event, "rules", large=True)
    assert len(pages) > 1 and all(tech.rule in text_of(*pages) for tech in event.rules.techs)


def test_the_longest_ruling_has_a_page_for_each_copy(director):
    event = name_all(drawn_event(2), "W" * limits.TEAM_NAME_LENGTH)
    (match,) = tables(event, 1)
    ruling = rule(match)
    match.rulings.update(note="M" * 499 + "\U0010fffd")
    pages = pages_of(director.get(reverse("ruling_slip", args=[event.slug, ruling.pk])).content)
    assert len(pages) == 2 and smallest_type(*pages) >= 8
    for page in pages:
        assert "M" * 499 in bare(letters_of(page)) and "…" not in letters_of(page)
        assert "is left out here" in text_of(page)
        assert layout_faults(page) == []


def test_no_pdf_carries_the_policy_that_blanks_safaris_viewer(director):
    event = drawn_event(2)
    ruling = rule(tables(event, 1)[0])
    for url in (
        reverse("pdf", args=[event.slug, "rules"]),
        reverse("ruling_slip", args=[event.slug, ruling.pk]),
    ):
        headers = director.get(url).headers
        assert headers["Content-Type"] == "application/pdf" and "Content-Security-Policy" not in headers
        assert headers["X-Content-Type-Options"] == "nosniff" and headers["X-Frame-Options"] == "DENY"
    for url in (reverse("paper", args=[event.slug]), reverse("pdf", args=[event.slug, "book"])):
        assert "default-src 'self'" in director.get(url)["Content-Security-Policy"]
