from django.urls import reverse

from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, save, tables, totals
from tournament.day.posting import show_provisional
from tournament.pages.projector.screen import screen
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.public import champion


def scenes(event):
    return [(scene.kind, scene.title) for scene in screen(event)["scenes"]]


def test_it_follows_the_day_from_the_welcome_to_the_champion(db):
    event = make_event(8, "Heats:all:2", "Final:4:1")
    assert scenes(event) == [("word", "Welcome")]
    draw_level(event.current_level(), by=BY, seed=1)
    assert scenes(event) == [("tables", "Heats, round 1")]
    start_clock(tables(event)[0].round, by=BY)
    assert scenes(event) == [("tables", "Who sits where"), ("tables", "Next: round 2")]
    play(event, 1)
    assert scenes(event) == [("tables", "Heats, round 2")] and screen(event)["clock"] is None
    level = play_level(event)
    assert scenes(event) == [("word", "Heats")]
    show_provisional(level, by=BY)
    assert scenes(event) == [("standings", "Heats: provisional standings")]
    post(event)
    assert scenes(event) == [("standings", "Heats: standings"), ("bracket", "The bracket")]
    draw_level(event.current_level(), by=BY, seed=1)
    assert [kind for kind, _ in scenes(event)] == ["tables", "standings", "bracket"]
    finish(event)
    assert [kind for kind, _ in scenes(event)] == ["champion", "bracket", "standings"]
    assert screen(event)["scenes"][0].facts["team"] == champion(event)


def test_a_large_field_is_listed_by_team_with_its_bye(db):
    (scene,) = screen(drawn_event(21))["scenes"]
    assert [place.number for place in scene.facts] == list(range(1, 22))
    assert sum(place.table is None for place in scene.facts) == 1


def test_no_score_shows_until_the_director_shows_it_even_to_a_director(director):
    event = drawn_event(2, "Final:all:1", game="open")
    address = reverse("projector", args=[event.slug])
    save(tables(event)[0], totals(73519, 4))
    assert "73519" not in director.get(address).text
    show_provisional(event.current_level(), by=BY)
    assert "73519" in director.get(address).text


def test_a_practice_event_ends_with_no_champion(client, db):
    event = finish(drawn_event(2, game="palace", training="yes"))
    assert client.get(reverse("projector", args=[event.slug])).status_code == 200
    assert "champion" not in dict(scenes(event))


def test_a_poll_is_one_query_and_nothing_touches_a_session(director, django_assert_num_queries):
    event = drawn_event(4)
    for address, queries in ((reverse("pulse", args=[event.slug]), 1), (reverse("server_time"), 0)):
        with django_assert_num_queries(queries):
            assert not director.get(address).wsgi_request.session.accessed
    assert not director.get(reverse("projector", args=[event.slug])).wsgi_request.session.accessed
