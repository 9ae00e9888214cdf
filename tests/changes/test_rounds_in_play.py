"""A round that was played on paper counts as played, and where nothing shows it, the director is asked."""

import pytest

from tests.factories import BY, drawn_event, make_teams, play, save, tables, totals
from tests.previews import as_stored, choose, press, undo_last, words
from tournament.formats.notes import unmet
from tournament.models import Match
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.standings.ranking import standings


def add_late(client, event):
    return client.post(f"/run/{event.slug}/teams/", {"name": "Late"}, follow=True)


def kinds(event, name="Late"):
    return [match.kind for match in Match.objects.of_team(event.teams.get(name=name)).in_order()]


def numbers(event, round):
    return [match.number for match in tables(event, round)]


@pytest.mark.parametrize("teams", [7, 8])
def test_after_the_clock_has_run_a_late_team_joins_from_round_two(director, server_time, teams):
    event = drawn_event(teams)
    start_clock(tables(event, 1)[0].round, by=BY)
    server_time.passes(minutes=40)
    played = numbers(event, 1)
    preview = add_late(director, event)
    assert "Late misses round 1." in words(preview) and not event.teams.filter(name="Late")
    choose(director, preview)
    assert kinds(event)[0] == "missed" and "missed" not in kinds(event)[1:]
    assert numbers(event, 1) == played


@pytest.mark.parametrize("teams", [7, 8])
def test_without_the_clock_the_director_is_asked_which_round_it_joins(director, teams):
    event = drawn_event(teams)
    played, question = numbers(event, 1), add_late(director, event)
    assert "Which round do they join?" in words(question) and "checked" not in question.text
    choose(director, press(director, question, joins=2))
    assert kinds(event)[0] == "missed" and numbers(event, 1) == played
    play(event, 1)
    late = next(row for row in standings(event.current_level()) if row.team.name == "Late")
    assert (late.wins, late.losses) == (0, 1)


def test_a_late_team_takes_the_byes_seat_only_if_the_director_says_so(director, server_time):
    event = drawn_event(7)
    start_clock(tables(event, 1)[0].round, by=BY)
    question = add_late(director, event)
    assert "the team with the bye can still sit down" in words(question)
    choose(director, press(director, question, joins=1))
    assert kinds(event) == ["table"] * 4


def test_going_back_adds_nobody_and_keeps_what_was_typed(director):
    event = drawn_event(8)
    page = press(director, add_late(director, event), go_back=1)
    assert 'value="Late"' in page.text and event.teams.count() == 8


def test_a_wrong_answer_is_undone_and_the_team_is_seated_again_by_checking_in(director):
    event = drawn_event(7)
    before = as_stored(event)
    choose(director, press(director, add_late(director, event), joins=3))
    undo_last(director, event)
    assert as_stored(event)[1:] == before[1:]
    question = director.post(
        f"/run/{event.slug}/teams/check-in/", {"arrive": 8}, headers={"HX-Request": "true"}
    )
    assert question.headers["HX-Retarget"] == "#main"
    choose(director, press(director, question, joins=1))
    assert kinds(event) == ["table"] * 4


def test_checking_in_a_team_that_has_its_seat_asks_nothing(director):
    event = drawn_event(4)
    make_teams(event, [5])
    event.teams.update(checked_in=False)
    url = f"/run/{event.slug}/teams/check-in/"
    assert "1 of 5" in director.post(url, {"arrive": 1}, follow=True).text
    assert "Which round" in director.post(url, {"all": 1}, follow=True).text


@pytest.mark.parametrize("clock", [True, False])
def test_a_withdrawal_asks_for_the_last_round_played_and_that_sheet_can_be_entered(
    director, server_time, clock
):
    event = drawn_event(8)
    its = tables(event, 1)[0]
    if clock:
        start_clock(its.round, by=BY)
        server_time.passes(minutes=40)
    url = f"/run/{event.slug}/teams/{its.team_a.number}/withdraw/"
    assert "Choose the last round" in words(director.post(url, {"how": "withdrawn"}))
    preview = director.post(url, {"how": "withdrawn", "last_round": 1})
    assert f"Enter its sheet, {its.number}, at the desk" in words(preview)
    choose(director, preview)
    save(its, totals(17, 6))
    assert [match.round.number for match in Match.objects.of_team(its.team_a)] == [1]


def test_the_command_takes_the_last_round_and_without_it_says_what_it_assumed(command):
    event = drawn_event(8)
    its = tables(event, 1)[0]
    assert "--last-round" not in command("withdraw", event.slug, its.team_a.number, "--last-round", 1).err
    assert tables(event, 1)[0] == its and its.sheet is None
    other = tables(event, 1)[1].team_a.number
    assert command("withdraw", event.slug, other, "--last-round", 9).status == 1
    assert "--last-round" in command("withdraw", event.slug, other).err


@pytest.mark.django_db
@pytest.mark.parametrize(("teams", "rounds"), [(6, 4), (6, 2), (7, 5), (20, 3)])
def test_a_short_round_robin_says_who_will_not_meet(teams, rounds):
    event = drawn_event(teams, f"League:all:{rounds}:round_robin")
    notes = unmet(StoredDraw(event.current_level()))
    assert f"this round robin has {rounds}" in notes[0]
    met = {frozenset(team.number for team in match.teams) for match in tables(event)}
    missed = [other for other in range(2, teams + 1) if {1, other} not in met]
    about = [note for note in notes if note.startswith("#1 ")]
    named = {
        int(word.strip("#,.")) for note in about for word in note.split()[3:] if word.strip("#,.").isdigit()
    }
    assert named == (set(range(2, teams + 1)) - set(missed) if "only" in about[0] else set(missed))


@pytest.mark.django_db
def test_a_full_round_robin_says_nothing():
    assert unmet(StoredDraw(drawn_event(7, "League:all:all:round_robin").current_level())) == []
