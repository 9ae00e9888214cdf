"""The Corrections rows of the day's mishaps, through the desk."""

import pytest
from django.urls import reverse

from tests.factories import BY, play, post, save, tables, totals
from tests.previews import answers, choose, words
from tests.printing.reading import printed, text_of
from tests.printing.test_bracket import bracket_text, champions_card
from tests.sheets.test_desk import key, opened
from tests.standings.days import level, one_round, seated, seeds
from tournament.base.errors import Refused
from tournament.models import SheetVersion
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.standings.public import champion, shown_standings


@pytest.fixture
def day(db):
    """Five tables; the first four winners are in the final four, which is drawn."""
    event, matches = one_round([90, 80, 70, 60, 50], "Final four:4:1")
    post(event)
    draw_level(event.current_level(), by=BY)
    return event, matches


def correct(client, event, match, points, way=None):
    cells = {"total_a": points, "total_b": match.sheet.points_b, "expected": 1, "reason": "Misread"}
    answer = key(client, event, match, **cells)
    return key(client, event, match, do=answers(answer["choice"])[way], **cells) if way else answer


def test_the_director_sees_who_would_move_before_anything_is_saved(director, day):
    event, matches = day
    before, drawn = seeds(event), [match.number for match in tables(event)]
    preview = correct(director, event, matches[4], 65)["choice"]
    assert f"Moves into the Final four: {matches[4].team_a}." in words(preview)
    assert f"Drops out of the Final four: {matches[3].team_a}." in words(preview)
    assert (seeds(event), [match.number for match in tables(event)]) == (before, drawn)
    assert matches[4].versions.count() == 1


def test_a_next_level_with_no_sheet_is_cut_and_drawn_again(director, day):
    event, matches = day
    done = correct(director, event, matches[4], 65, "keep")["done"]
    assert "posted again" in done and "The draw of the Final four has changed" in done
    assert "The draw has changed" in director.get("/run/day/").text
    assert seeds(event) == [matches[n].team_a for n in (0, 1, 2, 4)]
    assert seated(event) == set(seeds(event))
    assert shown_standings(level(event, 1))[3].points == 65


def test_a_correction_that_moves_nobody_voids_no_sheet(director, day):
    event, matches = day
    drawn = [match.number for match in tables(event)]
    assert "the cuts and the title stay as they are" in correct(director, event, matches[4], 55)["choice"]
    assert "void" not in correct(director, event, matches[4], 55, "afresh")["done"]
    assert [match.number for match in tables(event)] == drawn


def test_once_the_next_level_has_a_sheet_the_cut_stands_until_it_is_reopened(director, day):
    event, matches = day
    before, played = seeds(event), tables(event)[0]
    save(played, totals(5, 4))
    assert "the cut stands and leaves out" in correct(director, event, matches[4], 65)["choice"]
    correct(director, event, matches[4], 65, "afresh")
    assert seeds(event) == before
    assert "The cut stands as it was made" in director.get("/run/day/standings/1/").text

    choose(director, director.post("/run/day/standings/1/reopen/", {"reason": "The wrong team went on"}))
    assert seeds(event) == [matches[n].team_a for n in (0, 1, 2, 4)]
    assert str(played.number) in director.get("/run/day/desk/set-aside/").text
    assert "void" in opened(director, event, played.number)["refused"]


def test_players_are_told_why_a_team_above_the_line_does_not_go_on(director, client, day):
    event, matches = day
    save(tables(event)[0], totals(5, 4))
    team_page = reverse("public_team", args=["day", matches[4].team_a.number])

    def told():
        pages = [client.get(url).text for url in ("/e/day/?level=1", team_page)]
        pages.append(director.get("/run/day/results/web-page.html").getvalue().decode())
        pages.append(text_of(*printed(event, "standings", level(event, 1))))
        return [" ".join(page.split()).count("moved up by a correction") for page in pages]

    assert told() == [0, 0, 0, 0]
    correct(director, event, matches[4], 65, "afresh")
    assert told() == [1, 1, 1, 1]
    assert f"except #{matches[4].team_a.number}" in text_of(*printed(event, "standings", level(event, 1)))


def test_reopening_a_finished_event_drops_no_sheet_and_it_can_be_played_again(director, day):
    event, matches = day
    save(tables(event)[0], totals(5, 4))
    save(tables(event)[1], totals(6, 4))
    post(event)
    kept = SheetVersion.objects.count()
    correct(director, event, matches[4], 65, "reopen")
    assert (champion(event), SheetVersion.objects.count()) == (None, kept + 1)
    draw_level(event.current_level(), by=BY)
    play(event)
    post(event)
    assert champion(event).id in {team.pk for team in seeds(event)}


def test_a_correction_that_makes_a_tie_waits_for_the_director(director, day):
    event, matches = day
    assert "for you to settle" in correct(director, event, matches[4], 60)["choice"]
    correct(director, event, matches[4], 60, "keep")
    with pytest.raises(Refused, match="tie to settle"):
        save(tables(event)[0], totals(5, 4))
    places = {"place_4": matches[4].team_a.number, "place_5": matches[3].team_a.number}
    choose(director, director.post("/run/day/standings/1/", {**places, "how": "a play-off hand"}))
    assert seeds(event)[3] == matches[4].team_a and matches[4].team_a in seated(event)


def test_correcting_the_final_changes_the_champion_on_every_page_and_pdf(director, day):
    event, _ = day
    save(tables(event)[0], totals(5, 4))
    save(tables(event)[1], totals(6, 4))
    post(event)
    winner = tables(event)[0].team_a
    assert "Becomes champion" in correct(director, event, tables(event)[0], 7)["choice"]
    correct(director, event, tables(event)[0], 7, "afresh")
    assert f"The champion is {winner}." in director.get("/run/day/").text
    assert f"<bdi>{winner.name}<" in director.get("/e/day/").text.split("<h1>")[0]
    assert director.get("/e/day/standings.json").json()["champion"]["number"] == winner.number
    assert winner.name in champions_card(bracket_text(event))


def test_a_final_corrected_to_a_forfeit_has_no_champion_until_the_championship_round(director, day):
    event, _ = day
    save(tables(event)[0], totals(5, 4))
    save(tables(event)[1], totals(6, 4))
    post(event)
    cells = {"forfeit": "B", "expected": 1, "reason": "They never sat down"}
    preview = key(director, event, tables(event)[0], **cells)["choice"]
    assert "there is no champion yet" in preview and "gains a championship round" in preview
    key(director, event, tables(event)[0], do=answers(preview)["afresh"], **cells)
    assert champion(event) is None
    save(tables(event, 2)[0], totals(1, 2))
    save(tables(event, 2)[1], totals(1, 2))
    post(event)
    assert champion(event).id == tables(event, 2)[0].team_b_id


def test_the_pages_bracket_shows_every_team_that_went_on(director):
    event, matches = one_round(range(90, 70, -1), "Last 18:18:1")
    post(event)
    first_set = director.get("/e/day/").text.split('class="bracket"')[1].split("</section>")[0]
    assert first_set.count("goes on") == 18 and "and 22 more" in first_set
    assert f"<bdi>{matches[17].team_a.name}<" in first_set
