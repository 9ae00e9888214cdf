import pytest

from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, save, tables, totals
from tests.printing.reading import layout_faults, printed, smallest_type, text_of
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.standings.public import champion, shown_standings

pytestmark = pytest.mark.django_db


def bracket_text(event):
    pages = printed(event, "bracket")
    assert all(page.width > page.height and layout_faults(page) == [] for page in pages)
    assert smallest_type(*pages) >= 8
    return text_of(*pages)


def champions_card(text):
    return text.rpartition("Champion")[2].strip()


def test_it_is_right_at_every_stage_and_shows_no_score_before_it_is_posted():
    event = make_event(17)
    assert "Next: First set" in bracket_text(event)
    while level := event.current_level():
        draw_level(level, by=BY, seed=1)
        drawn = bracket_text(event)
        assert f"Now playing: {level}" in drawn and champions_card(drawn) == ""
        play_level(event)
        assert bracket_text(event) == drawn
        post(event)
        level.refresh_from_db()
        text = bracket_text(event)
        for row in shown_standings(level):
            assert f"{row.place} {row.team} {row.wins}–{row.losses} · {row.points} points" in text
    assert "Final results" in text
    assert champions_card(text).endswith(f"{champion(event).name} {champion(event).players}")


def test_correcting_the_final_changes_the_champion():
    event = drawn_event(2, "Final:all:1", game="open")
    (match,) = tables(event)
    save(match, totals(9, 1))
    post(event)
    assert match.team_a.name in champions_card(bracket_text(event))
    save(match, totals(1, 9), reason="The sides were swapped")
    assert match.team_b.name in champions_card(bracket_text(event))


@pytest.mark.parametrize("teams", [0, 2, 3, 19, 35, 61, 69, 200])
def test_every_team_is_there_and_a_usual_field_takes_one_page(teams):
    event = make_event(teams)
    text = bracket_text(event)
    assert all(f"{team} " in text for team in event.teams.all())
    assert ("Sweet 16" in text) == (teams == 0 or teams > 16)
    assert ("Part 1 of" in text) == (teams == 200)


def test_a_knockout_is_a_tree_with_byes_and_posted_scores():
    event = drawn_event(6, "Cup:all:3:knockout")
    drawn = bracket_text(event)
    assert (
        all(words in drawn for words in ("Quarterfinals", "Semifinals", "Final")) and drawn.count("bye") == 2
    )
    play(event)
    assert bracket_text(event) == drawn
    text = bracket_text(finish(event))
    for match in tables(event):
        assert f"{match.sheet.points_a} {match.team_a} {match.sheet.points_b} {match.team_b}" in text


@pytest.mark.parametrize(
    "levels",
    [
        ["Swiss:all:5:swiss", "Cup:16:4:knockout"],
        ["Cup:all:8:knockout"],
        ["Cup:all:2:knockout", "Pools:16:3", "Final:2:1"],
        ["First:all:1", *(f"{'Long name ' * 8}{size}:{size}:1" for size in range(90, 35, -5))],
    ],
)
def test_any_plan_fits(levels):
    text = bracket_text(drawn_event(130, *levels))
    assert all(level.split(":")[0] in text for level in levels)


def test_a_practice_event_names_no_champion():
    event = finish(make_event(4, "Practice:all:1", game="palace", training="yes"))
    assert champions_card(bracket_text(event)) == ""
