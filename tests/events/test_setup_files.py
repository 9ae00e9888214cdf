"""The club's own words, and a setup as a file."""

import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.events.test_starting import form_of
from tests.factories import BY, make_event, post
from tests.money.tools import with_fees, with_shares
from tests.standings.days import level, one_round
from tournament.base import limits
from tournament.base.errors import Unreadable
from tournament.day.side_events import start_side_event
from tournament.files.setups import read_setup, write_setup
from tournament.models import Event, Setup
from tournament.subjects.events.actions import change_club_words, save_setup, setup_of
from tournament.subjects.events.plans import LevelPlan, Plan

WORDS = "No <b>talking</b> & no phones.\nCafé opens at 2."
LEAST = {"bid_whist_setup": 1, "game": "open", "levels": [{"name": "Night", "teams": "all", "rounds": 3}]}


def opened(director, content):
    return director.post("/new/file/", {"file": SimpleUploadedFile("ours.json", content)})


def test_the_words_are_tidied_shown_as_text_and_kept_in_setups_and_side_events(director):
    event, _ = one_round([90, 80, 70], "Final:2:1")
    typed = "  No <b>talking</b>\t& no phones.\r\n\r\n\r\nCafe\u0301 opens at 2.\x00\r\n"
    director.post(f"/run/{event.slug}/setup/", {"words": "", "club_words": typed})
    event.refresh_from_db()
    post(event)
    side = start_side_event(level(event, 1), by=BY)
    assert event.club_words == side.club_words == save_setup(event, "Ours", by=BY).plan["club_words"] == WORDS
    assert "Café opens at 2." in director.get(reverse("look_up", args=[event.slug]), {"q": "opens"}).text
    director.logout()
    assert (
        "<p>No &lt;b&gt;talking&lt;/b&gt; &amp; no phones.</p>"
        in director.get(f"/e/{event.slug}/rules/").text
    )


def test_words_past_the_limit_are_refused_and_stay_in_the_form(director):
    event, long = make_event(), "x" * (limits.CLUB_WORDS_LENGTH + 1)
    page = director.post(f"/run/{event.slug}/setup/", {"words": "", "club_words": long})
    assert "they have 5,001" in page.text and long in page.text and not Event.objects.get().club_words


def test_a_file_carries_the_whole_setup_into_the_form_and_makes_nothing_by_itself(director):
    last = make_event(2, "Heats:all:5:moving", "Cup:4:all:knockout", game="bid_whist", kitty="4", best_of="3")
    Event.objects.update(paper="a4", phone_sheets=True, scan_sheets=True)
    last.refresh_from_db()
    change_club_words(with_shares(with_fees(last, boston=550), 60, 40, house=10), WORDS, by=BY)
    page = opened(director, director.get(f"/run/{last.slug}/setup/file/").content)
    assert "Boston pot $5.50; the club takes 10%; prizes 60%, 40%" in page.text
    assert (Event.objects.count(), Setup.objects.count()) == (1, 0)
    director.post("/new/", {**form_of(page), "name": "Next"})
    assert setup_of(Event.objects.get(name="Next")) == setup_of(last)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    text = write_setup("Café", Plan(club_words=WORDS)).replace("\n", "\r\n")
    name, plan = read_setup(text.encode(encoding))
    assert (name, plan.club_words, len(plan.levels)) == ("Café", WORDS, 4)


def test_what_a_file_leaves_out_has_its_default():
    _, plan = read_setup(json.dumps(LEAST | {"house_rules": {"minutes": 30, "carry_over": True}}).encode())
    assert (plan.levels, plan.paper, plan.money) == ([LevelPlan("Night", None, 3)], "letter", {})
    assert [plan.house_rules[key] for key in ("minutes", "carry_over", "best_of")] == ["30", "yes", "1"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"team,player1\n", "no setup file"),
        (b"[1]", "no setup file"),
        (b" " * (limits.SETUP_BYTES + 1), "larger than 100 KB"),
        (b'{"bid_whist_setup": 1,\n"game": ', "damaged at line 2"),
        (b'{"bid_whist_setup": ' + b"[" * 50_000, "damaged"),
        (b'{"bid_whist_setup": 1, "name": "Caf\xe9"}', "UTF-8"),
        (b'{"bid_whist_setup": 1, "game": "open", "game": "dutch"}', '"game" twice'),
        ({"bid_whist_setup": 2, "seasons": []}, "newer"),
        ({"game": None}, '"game" is missing'),
        ({"game": "poker"}, "no game"),
        ({"colour": "red"}, '"colour" is unknown'),
        ({"house_rules": {"minutes": []}}, '"minutes" must be'),
        ({"game": "bid_whist", "house_rules": {"jokers": 0}}, "deck is too small"),
        ({"levels": []}, "from 1 to 12 levels"),
        ({"levels": ["Night"]}, "level 1"),
        ({"levels": [{"name": "Night", "teams": "all", "rounds": 2.5}]}, 'level 1. "rounds" must be'),
        ({"levels": [{"name": "Night", "teams": "all", "rounds": 2, "format": "ladder"}]}, "swiss"),
        ({"paper": "legal"}, "letter or a4"),
        ({"phone_sheets": "yes"}, "true or false"),
        ({"club_words": "x" * 5001}, "5,000 letters"),
        ({"money": {"entry_fee": "-5"}}, '"entry_fee"'),
        ({"money": {"prizes": ["150%"]}}, "at most 100%"),
        ({"money": {"prizes": ["1"] * 33}}, "up to 32"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_names_its_fault(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_setup(content if isinstance(content, bytes) else json.dumps(LEAST | content).encode())


def test_the_page_says_what_is_wrong_with_a_file(director):
    assert "This is no setup file" in opened(director, b"%PDF-1.4").text


def test_the_documented_file_opens():
    page = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
    name, plan = read_setup(page.split("## Setup")[1].split("```")[1].removeprefix("json").encode())
    assert (name, plan.money["entry_fee"], plan.money["house_share"]) == ("Charity afternoon", 2000, 5000)
