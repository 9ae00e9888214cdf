"""Double knockouts and series, on paper and on the public pages."""

import pytest

from tests.factories import drawn_event, make_event, post, save, tables, totals
from tests.printing.reading import give_hard_names, layout_faults, printed, smallest_type, text_of
from tournament.pages.results.html import web_page
from tournament.subjects.results.posted import Results

pytestmark = pytest.mark.django_db
DOUBLE = "Main:all:all:double_knockout"


def bracket_text(event, **options):
    pages = printed(event, "bracket", **options)
    assert [fault for page in pages for fault in layout_faults(page)] == []
    assert smallest_type(*pages) >= (12 if options.get("large") else 8)
    return text_of(*pages)


def play_out(event):
    while out := [match for match in tables(event) if not match.sheet]:
        save(out[0], totals(987, 654))


def test_thirteen_teams_have_one_page_that_says_where_every_loser_drops():
    event = drawn_event(13, DOUBLE)
    text = bracket_text(event)
    assert "Part 1" not in text and text.count("Loser of") == 12
    assert all(words in text for words in ("Winner of 23", "Winner to 24", "If needed"))
    assert len(printed(event, "poster")) == 9


@pytest.mark.parametrize(("teams", "large"), [(2, False), (6, True), (13, True), (33, False)])
def test_long_names_fit_on_both_sides(teams, large):
    event = drawn_event(teams, DOUBLE, game="open")
    give_hard_names(event)
    play_out(event)
    post(event)
    assert bracket_text(event, large=large).count("987") == 2 * teams - 2


def test_a_double_knockout_still_to_come_is_blank():
    text = bracket_text(make_event(20, "First:all:3", "Cup:6:all:double_knockout"))
    assert text.count("Loser of") == 5


def test_a_series_shows_its_games_at_once_and_its_points_when_posted(client):
    event = drawn_event(3, "Cup:all:all:knockout", game="open", best_of="3")
    (first,) = tables(event)
    play_out(event)

    def everywhere():
        return [
            bracket_text(event),
            *(client.get(f"/e/{event.slug}/{page}").text for page in ("", "projector/")),
        ]

    assert f"2 {first.team_a} 0 {first.team_b}" in bracket_text(event)
    assert not any("987" in text for text in everywhere())
    post(event)
    assert all("987–654, 987–654" in text for text in (*everywhere(), web_page(Results(event))))
