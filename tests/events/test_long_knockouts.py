"""A knockout given more rounds than it takes is pointed out, and a best of 3 is offered."""

import pytest
from django.urls import reverse

from tests.events.test_starting import form_of
from tests.factories import BY, drawn_event, make_event, make_teams, play_level, post, save, tables, totals
from tests.previews import choose
from tournament.models import Event
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.long_knockouts import long_knockouts
from tournament.subjects.events.plans import Plan, read_level
from tournament.subjects.standings.public import final_places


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
def test_the_best_of_3_is_one_click_and_most_wins_takes_it(director, size, rounds):
    typed = new_form(director, "Heats:all:1", f"Cup:{size}:{rounds}:knockout")
    page = director.post("/new/", typed).text
    assert f"knockout of {size} teams is over after" in page and 'value="series Cup"' in page
    assert not Event.objects.exists()
    director.post("/new/", typed | {"levels": "series Cup"})
    event = Event.objects.get()
    make_teams(event, range(1, 9))
    while event.current_level().later_levels():
        play_level(event)
        post(event)
    draw_level(event.current_level(), by=BY, seed=1)
    games = tables(event)
    winner, loser = games[0].teams
    for game, (ours, theirs) in zip(games, [(9, 8), (0, 24), (9, 8)], strict=True):
        save(game, totals(ours, theirs) if game.team_a == winner else totals(theirs, ours))
    post(event)
    assert [row.team.number for row in final_places(event)[:2]] == [winner.number, loser.number]


def test_a_best_of_3_won_in_two_games_can_skip_the_third(director):
    event = drawn_event(2, "Final:all:3:random")
    winner = event.teams.get(number=2)
    for game in tables(event)[:2]:
        save(game, totals(9, 8) if game.team_a == winner else totals(8, 9))
    setup = reverse("event_setup", args=[event.slug])
    choose(director, director.post(setup, rows("Final:all:2:random") | {"levels": ""}))
    post(event)
    assert final_places(event)[0].team.number == 2


def test_a_knockout_that_is_kept_gets_the_rounds_that_it_takes(director):
    director.post("/new/", new_form(director, "Heats:all:4", "Cup:8:5:knockout") | {"levels": "keep"})
    assert later_levels(Event.objects.get()) == [read_level("Cup:8:3:knockout")]


def test_the_setup_page_asks_before_it_saves(director):
    event = make_event(0, "Heats:all:4", "Final:2:1")
    setup, typed = reverse("event_setup", args=[event.slug]), rows("Heats:all:4", "Final:2:3:knockout")
    assert "Make it best of 3" in director.post(setup, typed | {"levels": ""}).text
    assert later_levels(event) == [read_level("Final:2:1")]
    director.post(setup, typed | {"levels": "series Final"})
    assert later_levels(event) == [read_level("Final:2:3:random")]


def test_a_first_level_is_pointed_out_once_its_field_is_known(director):
    event = make_event(0, "Final:all:3:knockout")
    setup = reverse("event_setup", args=[event.slug])
    assert "is over after" not in director.get(setup).text
    make_teams(event, [1, 2])
    assert "Make it best of 3" in director.get(setup).text


def test_new_event_still_makes_it_and_says_how_to_get_a_best_of_3(command):
    ran = command("new_event", "cup", "--level", "Heats:all:4", "--level", "Final:2:3:knockout")
    assert ran.status == 0 and later_levels(Event.objects.get()) == [read_level("Final:2:3:knockout")]
    assert "over after 1 round, not 3" in ran.err and '--level "Final:2:3:random"' in ran.err


@pytest.mark.parametrize(
    ("specs", "carry_over", "offers"),
    [
        (["Cup:8:3:knockout", "Last:2:all:knockout"], False, []),
        (["Cup:2:3:swiss"], False, []),
        (["Cup:2:2:knockout"], False, [[3]]),
        (["Cup:2:5:knockout"], False, [[5]]),
        (["Cup:8:4:knockout"], False, [[2, 3]]),
        (["Cup:8:4:knockout", "Last:2:1"], False, [[]]),
        (["Cup:2:3:knockout"], True, [[]]),
    ],
)
def test_what_is_offered(specs, carry_over, offers):
    found = long_knockouts([read_level(spec) for spec in ("Heats:all:4", *specs)], carry_over=carry_over)
    assert [[level.round_count for level in each.instead] for each in found] == offers
