"""A knockout given more rounds than it takes is pointed out, and a best of 3 is offered."""

import pytest
from django.urls import reverse

from tests.events.test_starting import form_of
from tests.factories import make_event, make_teams
from tournament.models import Event
from tournament.subjects.events.plans import Plan, read_level


def rows(*specs):
    data = {}
    for row, level in enumerate(map(read_level, specs), 1):
        cells = {**vars(level), "size": level.size or "all"}
        data |= {f"level{row}-{key}": value for key, value in cells.items()}
    return data


def new_form(director, *specs):
    blank = {
        key: value for key, value in form_of(director.get("/new/")).items() if not key.startswith("level")
    }
    return blank | {"name": "Cup"} | rows(*specs)


def later_levels(event):
    return list(Plan.of(event).levels[1:])


@pytest.mark.parametrize(("size", "rounds"), [(2, 3), (4, 3), (6, 9)])
def test_it_is_held_up_until_a_best_of_3_is_chosen(director, size, rounds):
    typed = new_form(director, "Heats:all:1", f"Cup:{size}:{rounds}:knockout")
    page = director.post("/new/", typed).text
    assert f"knockout of {size} teams is over after" in page and "Did you mean a best of 3?" in page
    assert not Event.objects.exists()
    director.post("/new/", typed | {"rule-best_of": "3"})
    assert Event.objects.get().rules["best_of"] == "3"


def test_a_knockout_that_is_kept_gets_the_rounds_that_it_takes(director):
    director.post("/new/", new_form(director, "Heats:all:4", "Cup:8:5:knockout") | {"levels": "keep"})
    assert later_levels(Event.objects.get()) == [read_level("Cup:8:3:knockout")]


def test_the_setup_page_asks_before_it_saves(director):
    event = make_event(0, "Heats:all:4", "Final:2:1")
    setup, typed = reverse("event_setup", args=[event.slug]), rows("Heats:all:4", "Final:2:3:knockout")
    assert "Did you mean a best of 3?" in director.post(setup, typed | {"levels": ""}).text
    assert later_levels(event) == [read_level("Final:2:1")]
    director.post(setup, typed | {"levels": "", "rule-best_of": "3"})
    assert later_levels(event) == [read_level("Final:2:3:knockout")]


def test_a_first_level_is_pointed_out_once_its_field_is_known(director):
    event = make_event(0, "Final:all:3:knockout")
    setup = reverse("event_setup", args=[event.slug])
    assert "is over after" not in director.get(setup).text
    make_teams(event, [1, 2])
    assert "Did you mean a best of 3?" in director.get(setup).text


def test_new_event_still_makes_it_and_says_how_to_get_a_best_of_3(command):
    ran = command("new_event", "cup", "--level", "Heats:all:4", "--level", "Final:2:3:knockout")
    assert ran.status == 0 and later_levels(Event.objects.get()) == [read_level("Final:2:3:knockout")]
    assert "over after 1 round, not 3" in ran.err and "--set best_of=3" in ran.err
