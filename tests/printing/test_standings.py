import pytest

from tests.factories import BY, drawn_event, play, post, save, tables, totals
from tests.printing.reading import printed, text_of
from tournament.day.leaving import withdraw_team
from tournament.day.posting import show_provisional
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db


def test_61_teams_agree_with_the_screen_and_the_cut_is_after_the_sixteenth():
    event = drawn_event(61)
    play(event)
    level = event.current_level()
    post(event)
    level.refresh_from_db()
    pages = printed(event, "standings")
    assert len(pages) > 1
    assert all("Standings: First set Posted Place Team Won Lost Points" in text_of(page) for page in pages)
    text, places = text_of(*pages), []
    for row in standings(level):
        rounds = " ".join(
            f"{'W' if each.is_win else 'L'} {each.points} {f'vs. #{each.opponent}' if each.opponent else 'bye'}"
            for each in row.rounds
        )
        figures = f"{row.wins} {row.losses} {row.points} {row.bostons}"
        places.append(text.index(f" {row.place} {row.team} {row.team.players} {figures} {rounds}"))
    assert places == sorted(places)
    assert places[15] < text.index("Cut line: the teams above go on to Sweet 16") < places[16]


def test_the_page_says_who_may_see_it_and_keeps_zero_and_less():
    event = drawn_event(2, "Final:all:1", game="open")
    assert "For directors only: not posted · 0 of 1 sheets are in" in text_of(*printed(event, "standings"))
    save(tables(event)[0], totals(0, -4))
    show_provisional(event.current_level(), by=BY)
    text = text_of(*printed(event, "standings"))
    assert "Provisional" in text and " 1 0 0 W 0 vs. #" in text and " 0 1 -4 L -4 vs. #" in text
    assert "Bostons" not in text and "CHAMPION" not in text
    post(event)
    assert f"Round 1 1 {tables(event)[0].team_a} CHAMPION" in text_of(*printed(event, "standings"))


def test_a_tie_across_the_cut_is_named_and_no_line_parts_it():
    event = drawn_event(6, "First:all:1", "Final:2:1", game="open")
    for match, points in zip(tables(event), (9, 5, 5), strict=True):
        save(match, totals(points, 0))
    text = text_of(*printed(event, "standings"))
    assert "The next 2 teams are tied for 1 of the places in Final" in text
    assert text.count("TIED") == 2 and "Cut line" not in text


def test_a_team_that_left_comes_last_with_no_place():
    event = drawn_event(4)
    play(event, 1)
    withdraw_team(event.teams.get(number=2), by=BY)
    text = text_of(*printed(event, "standings"))
    assert text.rindex("North") == text.index("#2 Team 2 WITHDRAWN · North") + len("#2 Team 2 WITHDRAWN · ")


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_marathons_first_set_stands_upright_and_its_wall_list_is_one_page(paper):
    event = drawn_event(61)
    event.paper = paper
    assert "Seating by team" not in text_of(printed(event, "round-one")[1])
    assert all(page.width < page.height for page in printed(event, "standings"))
