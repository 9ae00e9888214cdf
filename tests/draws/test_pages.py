import html
import io
import re

import pdfplumber
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.draws.helpers import arrive, draw, lines, seated, sheets, win
from tests.factories import drawn_event, finish, make_event, tables
from tournament.models import Match


def url(event, name="draw_level"):
    return reverse(name, args=[event.slug, 1])


def test_with_no_teams_the_page_says_what_to_do(director):
    assert "Add the teams" in director.get(url(make_event())).text


@pytest.mark.parametrize(
    ("answer", "teams"),
    [({}, [1, 2, 3, 4]), ({"seat": "6"}, [1, 2, 3, 4, 6]), ({"seat_all": "1"}, [1, 2, 3, 4, 5, 6])],
)
def test_the_page_asks_about_teams_not_checked_in(director, answer, teams):
    event = make_event(6)
    event.teams.filter(number__gt=4).update(checked_in=False)
    assert "2 teams are not checked in" in director.get(url(event)).text
    page = director.post(url(event), {"asked": "5 6", **answer}, follow=True).text
    assert seated(event, 1) == teams
    assert "Print what round 1 needs" in page
    assert ("Not in the draw" in page) == (len(teams) < 6)


def test_the_page_says_what_could_not_be_met(director):
    assert "Round 4 has a rematch" in director.get(url(drawn_event(4))).text


@pytest.mark.parametrize("seed", ["abc", "9" * 40, "1\x00"])
def test_a_bad_seed_draws_nothing(director, seed):
    event = make_event(6)
    assert 'class="problem"' in director.post(url(event), {"seed": seed}).text
    assert not lines(event)


def test_changed_sheets_are_offered_until_they_are_printed(director):
    event = drawn_event(9)
    assert "changed=1" not in director.get(url(event)).text
    arrive(event, 10)
    page = director.get(url(event))
    assert "Print the 4 changed sheets" in page.text
    page = director.post(url(event, "draw_printed"), {"expected": page.context["expected"]}, follow=True)
    assert "changed=1" not in page.text
    assert not Match.objects.filter(reprint=True).exists()


def test_pools_and_trees_are_shown_with_names_as_text(director):
    for level, words in [("A:all:3:pools", "Pool 2"), ("A:all:all:knockout", "Semifinals")]:
        event = drawn_event(8, level)
        event.teams.update(name="Q&A <Detroit>")
        page = director.get(url(event)).text
        assert words in page
        assert "<Detroit>" not in page


def test_a_posted_level_is_shown_and_offers_no_change(director):
    page = director.get(reverse("draw", args=[finish(make_event(3)).slug]), {"round": "99999999999"}).text
    assert "by table" in page
    assert "Draw again" not in page
    assert "Swap two teams" not in page


def test_a_swap_is_previewed_and_a_second_click_does_not_undo_it(director):
    event = drawn_event(4)
    one, two = tables(event, 1)
    win(one)
    chosen, before = {"round": 1, "one": one.team_a.number, "other": two.team_a.number}, lines(event)
    preview = director.get(url(event, "draw_swap"), chosen)
    assert "A rematch" in preview.text
    assert lines(event) == before
    for _ in range(2):
        director.post(url(event, "draw_swap"), {**chosen, "expected": preview.context["expected"]})
    assert tables(event, 1)[0].team_a == two.team_a


def test_a_draw_is_uploaded_all_or_none(director):
    event = make_event(4)

    def upload(rows):
        file = SimpleUploadedFile("draw.csv", b"round,team_a,team_b\n" + rows)
        return director.post(url(event, "draw_import"), {"file": file}, follow=True).text

    assert "Row 3: there is no team 9" in upload(b"1,1,2\n1,3,9")
    assert not lines(event)
    assert "Took round 1" in upload(b"1,1,2\n1,3,4")


def test_a_sheet_printed_before_the_draw_changed_is_void_at_the_desk(director):
    event = drawn_event(12)
    before = sheets(event)
    draw(event, seed=2)
    number = min(before.keys() - sheets(event).keys())
    page = director.get(reverse("desk_open", args=[event.slug]), {"sheet": number}).json()["refused"]
    assert f"Sheet {number} is void" in page
    assert f"#{before[number][2]} Team {before[number][2]} against" in page


def test_every_print_link_gives_a_pdf_and_changed_means_only_changed(director):
    event = drawn_event(7)
    before = sheets(event)
    arrive(event, 8)
    links = re.findall(r'href="([^"]*)" target="_blank">([^<]*)', director.get(url(event)).text)
    papers = {words: director.get(html.unescape(link)).getvalue() for link, words in links}
    assert len(papers) == 7
    assert all(paper.startswith(b"%PDF") for paper in papers.values())
    with pdfplumber.open(io.BytesIO(papers["Print the 4 changed sheets"])) as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert {number for number in sheets(event) if str(number) in text} == sheets(event).keys() - before.keys()
