"""What a scan sheet says to the players, and that none of it strays to where the reader looks."""

from datetime import date

import pytest
from PIL import ImageChops, ImageDraw

from scoring import GAMES
from tests.factories import BY, drawn_event, make_teams, name_player, tables
from tests.printing.reading import (
    HARD_NAMES,
    bare,
    give_hard_names,
    layout_faults,
    letters_of,
    pages_of,
    printed,
    scanned,
    smallest_type,
    text_of,
)
from tests.singles.drives import drawn_drive
from tournament.base import limits
from tournament.printing.document import Document
from tournament.printing.scan.blank import draw_blank
from tournament.printing.scan.form import form_of
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import Plan, read_level

pytestmark = pytest.mark.django_db
PRESETS = {preset.key: dict(preset.settings) for preset in GAMES["bid_whist"].presets}
TALL = {"hands": "24", "min_bid": "1"}


def club_game(rules, paper="letter", level="Night:all:2:winners_move", teams=4):
    event = create_event("Club Day", Plan("bid_whist", rules, [read_level(level)], paper), by=BY)
    make_teams(event, range(1, teams + 1))
    draw_level(event.current_level(), by=BY, seed=1)
    return event


def words_in(page, box):
    return text_of(page.within_bbox((box.x, box.y - 2, box.right, box.bottom + 2)))


def ink_astray(event, page):
    """Where the page differs from the bare form, apart from its codes and the two places for words."""
    form, document = form_of(event), Document(event, "")
    document.bare_page(landscape=form.is_wide)
    document.stamp("blank", form.page, lambda: draw_blank(document, form))
    pictures = (each.to_image(72, antialias=True).original for each in (page, *pages_of(document.finish())))
    difference = ImageChops.difference(*pictures)
    for box in (*form.codes, form.head, form.last_line):
        ImageDraw.Draw(difference).rectangle((box.x - 1, box.y - 1, box.right + 1, box.bottom + 1), "black")
    return difference.getbbox()


def test_the_head_says_whose_sheet_it_is_with_a_on_the_left():
    event = drawn_event(4)
    event.date = date(2027, 3, 6)
    head = form_of(event).head
    for match, page in zip(tables(event, 2), printed(event, "scan-sheets", round=2), strict=True):
        text = words_in(page, head)
        assert f"Table {match.table} Sheet {match.number}" in text
        assert "Test Marathon · March 6, 2027 First set · Round 2" in text
        for side, team, box in zip("AB", match.teams, head.cut_top(42)[1].columns(1, 1), strict=True):
            assert words_in(page, box) == f"{side} {team} {team.players}"
        assert "The game ends" not in text and words_in(page, form_of(event).last_line) == ""


def test_a_mixers_sheet_has_all_four_players():
    event = drawn_drive(4)
    (match,), (page,) = tables(event, 1), printed(event, "scan-sheets", round=1)
    a, b = form_of(event).head.cut_top(42)[1].columns(1, 1)
    assert words_in(page, a) == f"A {match.team_a} {match.partner_a}"
    assert words_in(page, b) == f"B {match.team_b} {match.partner_b}"


def test_a_game_to_a_score_says_what_ends_it_where_to_go_and_what_to_do_with_more_hands():
    event = club_game(PRESETS["no_kitty"])
    form, page = form_of(event), printed(event, "scan-sheets")[0]
    assert f"{event.rules.ends} {event.rules.ends.raise_in_words}" in words_in(page, form.head)
    assert words_in(page, form.last_line) == (
        "Next round: Winners stay. Losers go to table 2. Out of rows? Say so in the note box, and use the back."
    )
    assert "kitty" not in text_of(page)
    assert "counting the kitty" in text_of(printed(club_game({}), "scan-sheets")[0])


def test_a_hand_scanner_reads_the_number_that_the_desk_expects(tmp_path):
    event = club_game(PRESETS["game_of_7"])
    assert f"CODE-128:#{tables(event)[0].number}" in scanned(printed(event, "scan-sheets")[0], tmp_path)


def test_hard_names_read_exactly():
    event = drawn_event(6, "Night:all:1")
    give_hard_names(event)
    letters = bare(letters_of(*printed(event, "scan-sheets")))
    assert [name for name in HARD_NAMES[:6] if bare(name) not in letters] == []


@pytest.mark.parametrize(
    ("rules", "paper"),
    [
        (PRESETS["four_hands"], "letter"),
        (PRESETS["no_kitty"], "letter"),
        (PRESETS["three_of_five"], "a4"),
        (PRESETS["no_kitty"] | {"game": "21"}, "a4"),
        (TALL, "a4"),
        (TALL | {"made_scoring": "bid"}, "letter"),
    ],
)
def test_every_form_prints_whole_and_the_longest_names_stay_in_the_head(rules, paper):
    event = club_game(rules, paper, teams=5)
    page = printed(event, "scan-sheets")[0]
    assert "…" not in letters_of(page) and layout_faults(page) == [] and smallest_type(page) >= 8

    event.name, event.date = "W" * limits.NAME_LENGTH, date(2027, 9, 29)
    event.levels.update(name="W" * limits.NAME_LENGTH)
    match = tables(event)[0]
    event.teams.filter(pk=match.team_a_id).update(name="W" * limits.TEAM_NAME_LENGTH)
    for team in event.teams.all():
        name_player(team, "Ж" * limits.NAME_LENGTH)
    page = printed(event, "scan-sheets")[0]
    assert layout_faults(page) == [] and ink_astray(event, page) is None
    for words in ("September 29, 2027", "Round 1", f"#{match.team_a.number}", str(match.team_b)):
        assert bare(words) in bare(letters_of(page))


@pytest.mark.parametrize("rules", [{}, {"honors": "no"}, {"hands": "18"}, {"hands": "24"}])
def test_classics_sheet_has_honors_where_they_count_and_always_the_totals(rules):
    page = printed(drawn_event(2, "Night:all:1", game="classic", **rules), "scan-sheets")[0]
    text = text_of(page)
    assert layout_faults(page) == [] and smallest_type(page) >= 8
    assert ("A's honors" in text) == ("honors" not in rules)
    assert ("Points" in text) == (rules != {"hands": "24"})
    assert "Total" in text and "Kind" not in text
