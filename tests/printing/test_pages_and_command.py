import html
import re

import pytest
from django.urls import reverse

from tests.factories import drawn_event, make_event, make_staff, play_level, post
from tests.printing.reading import pages_of, text_of
from tournament.models import Role
from tournament.printing.documents import PRINTOUTS

pytestmark = pytest.mark.django_db


def test_every_button_on_the_print_page_gives_a_pdf_or_says_why_not_yet(director):
    event = drawn_event(5)
    page = director.get(reverse("paper", args=[event.slug]), {"round": "2", "large": "1"}).text
    links = [html.unescape(link) for link in re.findall(r'href="([^"]+\.pdf[^"]*)"', page)]
    assert {link.split("/")[-1].partition(".")[0] for link in links} == set(PRINTOUTS) - {
        "cards",
        "line",
        "sheets-ahead",
    }
    assert reverse("pdf", args=[event.slug, "sheets"]) + "?level=1&large=1&round=2" in links
    for link in links:
        assert "large=1" in link
        response = director.get(link, follow=True)
        if re.search("payouts|book|certificates", link):
            assert 'class="note error" role="alert">' in response.text
        else:
            assert response["Content-Type"] == "application/pdf" and response.content.startswith(b"%PDF")


def test_what_cannot_be_printed_yet_leads_to_the_cure(director):
    response = director.get(reverse("pdf", args=[make_event(4).slug, "sheets"]), follow=True)
    assert "First set has no draw yet. Draw it first" in response.text
    response = director.get(reverse("pdf", args=[drawn_event(4).slug, "sheets"]), {"round": "9"}, follow=True)
    assert "Round 9 of First set is not drawn" in response.text


@pytest.mark.parametrize(
    ("what", "level"), [("menu", "1"), ("sheets", "2"), ("sheets", "9" * 30), ("sheets", "²")]
)
def test_an_address_that_names_nothing_is_not_found(director, what, level):
    assert director.get(reverse("pdf", args=[drawn_event(2).slug, what]), {"level": level}).status_code == 404


def test_only_directors_print(client):
    event = drawn_event(2)
    urls = [reverse("paper", args=[event.slug]), reverse("pdf", args=[event.slug, "standings"])]
    assert [client.get(url).status_code for url in urls] == [302, 302]
    for role in (Role.FLOOR, Role.SCOREKEEPER):
        client.force_login(make_staff(event, role))
        assert [client.get(url).status_code for url in urls] == [403, 403]


@pytest.mark.parametrize("what", ["sheets", "bracket", "standings", "seating", "rules"])
def test_the_command_writes_what_the_page_gives(command, director, tmp_path, what):
    event = drawn_event(5)
    assert command("pdf", event.slug, what, "--output", tmp_path / "a.pdf").status == 0
    assert (tmp_path / "a.pdf").read_bytes() == director.get(reverse("pdf", args=[event.slug, what])).content


def test_the_command_takes_the_latest_level_with_a_draw_and_refuses_others(command, tmp_path):
    event, output = make_event(5), tmp_path / "a.pdf"
    play_level(event)
    post(event)
    for level, cure in ((2, "Final four has no draw yet"), (3, "1 (First set), 2 (Final four)")):
        ran = command("pdf", event.slug, "sheets", "--level", level, "--output", output)
        assert ran.status == 1 and cure in ran.err and not output.exists()
    assert command("pdf", event.slug, "standings", "--output", output).status == 0
    assert "Standings: First set" in text_of(*pages_of(output.read_bytes()))
    assert command("pdf", event.slug, "rules", "--output", tmp_path / "no" / "a.pdf").status == 2


def test_a_letter_that_no_font_has_is_reported_and_the_rest_prints(command, director, tmp_path):
    event = drawn_event(2)
    event.teams.filter(number=2).update(name="Aces \U0010fffd")
    ran = command("pdf", event.slug, "sheets", "--output", tmp_path / "a.pdf")
    assert ran.status == 0
    for told in (ran.err, director.get(reverse("paper", args=[event.slug])).text):
        assert "Team #2 Aces \U0010fffd: \U0010fffd is left out on paper" in told
    assert "#2 Aces North 2" in text_of(*pages_of((tmp_path / "a.pdf").read_bytes()))
