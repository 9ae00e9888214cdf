import pytest

from scoring import Entry
from tests.factories import BY, drawn_event, finish, play, save, tables, totals
from tests.phones.phone import Phone, bid, phone_event
from tournament.day.leaving import withdraw_team
from tournament.pages.projector.screen import screen
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.phones.itinerary import itinerary_of

pytestmark = pytest.mark.django_db
KNOCKOUT = "Knockout:all:all:knockout"


def first_scene(event):
    return screen(event)["scenes"][0]


def on_the_phones(event):
    stops = {team.number: itinerary_of(team, round_reached(event)).present for team in event.teams.all()}
    return {number: stop.match.table for number, stop in stops.items() if stop}


def test_it_agrees_with_the_phones_after_a_forfeit_and_a_withdrawal(client):
    event = drawn_event(20, "First set:all:1")
    one, other, *_ = tables(event)
    start_clock(one.round, by=BY)
    save(one, Entry(forfeit="A"))
    withdraw_team(other.team_b, by=BY)
    places = first_scene(event).facts
    assert {place.number: place.table for place in places if place.table} == on_the_phones(event)
    assert {place.number: place.instead for place in places if place.instead} == {
        one.team_a.number: "Forfeit",
        one.team_b.number: "Wins by forfeit",
        other.team_a.number: "Wins by forfeit",
    }
    for page in ("projector/", ""):
        text = client.get(f"/e/{event.slug}/{page}").text
        assert text.count("Wins by forfeit") == 2 and f">{other.team_b.name}<" not in text


def test_after_an_early_tap_and_a_withdrawal_the_next_seats_are_those_of_the_phones():
    event = phone_event(20)
    quick, slow, *_ = tables(event, 1)
    start_clock(quick.round, by=BY)
    save(quick, totals(20, 8))
    assert Phone(quick.team_a).tap(1, bid("A")) is None
    withdraw_team(slow.team_a, by=BY)
    following = screen(event)["scenes"][-1]
    assert following.title == "Next: round 2" and len(following.facts) == 19
    play(event, 1)
    start_clock(tables(event, 2)[0].round, by=BY)
    assert first_scene(event).facts == following.facts
    assert {p.number: p.table for p in following.facts if p.table}.items() <= on_the_phones(event).items()


def test_without_the_clock_the_next_seats_say_so_while_sheets_are_still_out():
    event = drawn_event(6, "Heats:all:2")
    for match, title in zip(
        tables(event, 1), ("Heats, round 1", "Next: round 2", "Heats, round 2"), strict=True
    ):
        save(match, totals(17, 6))
        assert first_scene(event).title == title


def test_the_title_table_is_marked():
    event = drawn_event(4, "Final four:all:1", final="championship")
    play(event)
    winners = {getattr(match, f"team_{match.sheet.winner.lower()}").number for match in tables(event, 1)}
    title, third = first_scene(event).facts
    assert (title.stake, title.for_title, third.stake, third.for_title) == (
        "For the title",
        True,
        "For third",
        False,
    )
    assert {place.number for place in title.places} == winners


@pytest.mark.parametrize(
    "teams, kinds, ties",
    [
        (2, ["knockout"], [1]),
        (8, ["knockout"], [4, 2, 1]),
        (13, ["knockout"], [4, 2, 1, 1, 1, 2, 4]),
        (61, ["seating", *["knockout"] * 4], [4, 2, 1, 1, 1, 2, 4]),
    ],
)
def test_a_knockout_is_a_bracket_with_every_team_at_its_table(teams, kinds, ties):
    event = drawn_event(teams, KNOCKOUT)
    scenes = screen(event)["scenes"]
    assert [scene.kind for scene in scenes] == kinds and scenes[0].has_seats
    assert [len(column.ties) for column in scenes[-1].facts] == ties
    drawn = [t for scene in scenes if scene.kind == "knockout" for column in scene.facts for t in column.ties]
    seated = {side.team.number: tie.table for tie in drawn for side in tie.sides}
    assert seated == dict.fromkeys(range(1, teams + 1)) | on_the_phones(event)


def test_a_bracket_names_a_winner_only_once_the_next_draw_or_the_posting_does():
    def through(scene):
        sides = [[side for tie in column.ties for side in tie.sides] for column in scene.facts]
        return [sum(side.fate == "through" for side in column) for column in sides]

    event = drawn_event(8, KNOCKOUT)
    play(event)
    assert through(screen(event)["scenes"][-1]) == [0, 0, 0]
    draw_level(event.current_level(), by=BY)
    assert through(first_scene(event)) == [4, 0, 0]
    finish(event)
    assert through(screen(event)["scenes"][1]) == [4, 2, 1]
