import re
from datetime import date

import pytest

from scoring import GAMES
from tests.factories import BY, drawn_event, tables
from tests.printing.reading import bare, layout_faults, printed, scanned, text_of
from tournament.base.errors import Refused
from tournament.day.leaving import withdraw_team
from tournament.models import Match
from tournament.subjects.events.when import set_when_and_where

pytestmark = pytest.mark.django_db


def halves(pages):
    for page in pages:
        for top in (0, page.height / 2):
            if text := text_of(page.within_bbox((0, top, page.width, top + page.height / 2))):
                yield text


def test_each_table_of_61_teams_has_one_whole_sheet_in_order():
    event = drawn_event(61)
    for match, text in zip(tables(event, 2), halves(printed(event, "sheets", round=2)), strict=True):
        a, b = match.teams
        assert (
            f"{match.table} First set · Round 2 Sheet {match.number} {a} {a.players} {b} {b.players}" in text
        )
        assert text.count("Made Set Boston") == 5
        for words in (
            "Test Marathon",
            "Tie-break",
            "Time was called",
            "Winner",
            "Total",
            "Signed for team B",
        ):
            assert words in text


def test_team_a_is_under_the_a_and_team_b_under_the_b():
    event = drawn_event(2)
    (page,), (match,) = printed(event, "sheets", round=1), tables(event, 1)
    for side, team, left in (("A", match.team_a, 0), ("B", match.team_b, 306)):
        assert text_of(page.within_bbox((left, 78, left + 306, 126))) == f"{side} {team} {team.players}"


@pytest.mark.parametrize("large", [False, True])
def test_a_scanner_reads_the_number_that_the_desk_expects(tmp_path, large):
    event = drawn_event(4)
    on_the_page = tables(event, 1)[: 1 if large else 2]
    page = printed(event, "sheets", large=large)[0]
    assert scanned(page, tmp_path) == sorted(f"CODE-128:#{match.number}" for match in on_the_page)


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_has_what_its_game_declares(game):
    event = drawn_event(2, game=game)
    rules = event.rules
    for what, large in (("sheets", False), ("sheets", True), ("blank-sheets", False)):
        pages = printed(event, what, round=1, large=large)
        text = text_of(*pages)
        assert large or len(pages) == 1
        assert all(field.label in text for field in rules.fields)
        assert large or not rules.rows or bare("".join([*rules.row_labels, "Tie-break"])) in bare(text)
        assert ("Boston" in text) == rules.game.has_bostons
        assert ("Below the line" in text) == rules.game.has_line
        assert not any(map(layout_faults, pages))


def test_a_sheet_too_crowded_for_hints_says_once_how_to_write_honors():
    (page,) = printed(drawn_event(2, game="bridge_whist"), "sheets", round=1)
    assert text_of(page).count("4+0, 4+1 or 5+0") == 1


def test_the_longest_sheet_is_still_one_page():
    (page,) = printed(drawn_event(2, hands="24"), "sheets", round=1)
    assert "23 24 Tie-break" in text_of(page)
    assert layout_faults(page) == []


@pytest.mark.parametrize("large", [False, True])
def test_a_number_of_ten_digits_has_room_to_be_read_and_scanned(tmp_path, large):
    event = drawn_event(2, game="bridge_whist")
    Match.objects.filter(pk=tables(event, 1)[0].pk).update(number=2_123_456_789)
    page = printed(event, "sheets", round=1, large=large)[0]
    assert "Sheet 2123456789" in text_of(page) and layout_faults(page) == []
    assert scanned(page, tmp_path) == ["CODE-128:#2123456789"]


def test_only_changed_sheets_and_slips_are_printed_again():
    event = drawn_event(9, "Night:all:2")
    for what in ("sheets", "slips"):
        with pytest.raises(Refused, match="has changed"):
            printed(event, what, changed=True)
    before = {match.number for match in tables(event)}
    withdraw_team(tables(event)[0].team_a, by=BY)

    new = [match for match in tables(event) if match.number not in before]
    sheets = text_of(*printed(event, "sheets", changed=True))
    assert new and [match for match in tables(event) if f"Sheet {match.number}" in sheets] == new
    slips = text_of(*printed(event, "slips", changed=True))
    with_a_slip = {team for team in event.teams.all() if team.code[:5] in slips}
    assert with_a_slip == {team for match in new for team in match.teams}


def test_round_one_and_the_later_rounds_are_every_sheet_once():
    event = drawn_event(7)
    seating, *sheets = printed(event, "round-one")
    assert "Seating by team First set · Round 1" in text_of(seating)
    texts = [*halves(sheets), *halves(printed(event, "sheets", after=1))]
    for match, text in zip(tables(event), texts, strict=True):
        assert f"Sheet {match.number}" in text


@pytest.mark.parametrize("what", ["sheets", "blank-sheets", "slips"])
def test_one_weeks_paper_is_told_from_anothers_by_its_date(what):
    event = drawn_event(4)
    set_when_and_where(event, by=BY, date=date(2027, 3, 6))
    assert "Test Marathon · March 6, 2027" in text_of(printed(event, what)[0])


def test_a_leagues_sheets_name_their_day_and_not_the_first_days_date():
    event = drawn_event(6, "League:all:all:round_robin", rounds_a_day="2")
    set_when_and_where(event, by=BY, date=date(2027, 3, 6))
    days = [re.search(r"Marathon · (\w+ \d)", text)[1] for text in halves(printed(event, "sheets"))]
    assert days == ["Day 1"] * 6 + ["Day 2"] * 6 + ["Day 3"] * 3
