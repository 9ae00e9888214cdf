import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError

from scoring import Entry, Hand
from tests.factories import BY, drawn_event, save, tables, totals
from tournament.base.errors import Refused
from tournament.day.sheets import ReasonNeeded, SheetChanged, SheetProblems, dispute_sheet, save_sheet
from tournament.models import Seat
from tournament.subjects.changes import Actor
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.seats import players_at
from tournament.subjects.standings.ranking import standings
from tournament.subjects.teams.actions import replace_player

SCOREKEEPER = Actor("Scorekeeper", is_director=False)
BIDS = Entry(
    tuple(Hand(side, bid, result="made") for side, bid in zip("AABA", ("4", "5", "6", "4n"), strict=True))
)


@pytest.fixture
def event(db):
    return drawn_event(8)


@pytest.fixture
def match(event):
    return tables(event)[0]


def records(match):
    rows = {row.team.id: (row.wins, row.points) for row in standings(match.round.level)}
    return [rows[team.pk] for team in match.teams]


def test_the_same_sheet_from_two_desks_is_saved_once_at_any_depth(match):
    first = save_sheet(match, BIDS, by=BY, expected_version=0)
    assert save_sheet(match, BIDS, by=SCOREKEEPER, expected_version=0) == first
    assert save_sheet(match, totals(17, 6), by=SCOREKEEPER, expected_version=0) == first
    assert records(match) == [(1, 17), (0, 6)]


def test_a_different_sheet_from_a_second_desk_overwrites_nothing(match):
    save_sheet(match, totals(17, 6), by=BY, expected_version=0)
    with pytest.raises(SheetChanged, match="17 to 6"):
        save_sheet(match, totals(6, 17), by=SCOREKEEPER, expected_version=0, reason="Mine is right")
    assert records(match) == [(1, 17), (0, 6)]


def test_a_correction_takes_a_reason_and_keeps_the_older_version(event, match):
    save(match, totals(17, 6))
    with pytest.raises(ReasonNeeded):
        save(match, totals(6, 17))
    save(match, totals(6, 17), reason="TypedSheet backwards")
    assert [(v.points_a, v.reason) for v in match.versions.all()] == [(17, ""), (6, "TypedSheet backwards")]
    assert "Corrected" in event.log.first().text and "TypedSheet backwards" in event.log.first().text


def test_a_correction_s_reason_excuses_no_impossible_total(match):
    save(match, totals(17, 6))
    with pytest.raises(SheetProblems):
        save(match, totals(3, 20), reason="TypedSheet wrong")


def test_a_level_round_goes_to_the_winner_of_the_extra_hand_with_points_unchanged(match):
    save(match, totals(9, 9, winner="B"))
    assert records(match) == [(0, 9), (1, 9)]


def test_a_parked_sheet_counts_for_nothing_until_a_director_accepts_it_and_stays_marked(match):
    dispute_sheet(match, by=SCOREKEEPER, why="Cannot be right", entry=totals(3, 20))
    assert records(match) == [(0, 0), (0, 0)]
    accepted = totals(3, 20, reason="Both teams stand by it")
    with pytest.raises(Refused, match="Only a director"):
        save_sheet(match, accepted, by=SCOREKEEPER, expected_version=1)
    assert save(match, accepted).as_written
    assert records(match) == [(0, 3), (1, 20)]


def test_a_lost_sheet_takes_a_director_and_a_reason(match):
    with pytest.raises(Refused, match="Only a director"):
        save_sheet(match, totals(17, 6), by=SCOREKEEPER, expected_version=0, signed=False, reason="Lost")
    with pytest.raises(ReasonNeeded):
        save(match, totals(17, 6), signed=False)
    assert not save(match, totals(17, 6), signed=False, reason="Lost").signed


def test_a_sheet_keeps_the_names_of_those_who_played_it(match):
    save(match, totals(17, 6))
    played = match.team_a.players
    replace_player(match.team_a, match.team_a.player_names[0], "A Substitute", by=BY)
    save(match, totals(18, 6), reason="Added wrong")
    assert players_at(match)["A"] == played != match.team_a.players


def test_a_sheet_opened_before_a_redraw_credits_nobody(event, match):
    draw_level(event.current_level(), by=BY, seed=99)
    with pytest.raises(Refused, match="void"):
        save_sheet(match, totals(17, 6), by=BY, expected_version=0)


def test_the_database_itself_seats_a_team_once_and_never_drops_a_result(event, match):
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.create(round=match.round, match=tables(event)[1], team=match.team_a, position=1)
    save(match, totals(17, 6))
    for thing in (match, match.round, match.round.level, match.team_a, event):
        with pytest.raises(ProtectedError):
            thing.delete()


def test_a_parked_sheet_keeps_any_text_that_fits(db):
    match = tables(drawn_event(2))[0]
    for too_much in (totals("9" * 501, 4), Entry((Hand(bid="4"),) * 101)):
        with pytest.raises(Refused, match="Shorten it"):
            dispute_sheet(match, by=BY, why="Unreadable", entry=too_much)
    parked = dispute_sheet(match, by=BY, why="Unreadable", entry=Entry((Hand(bid="4\0"),), total_a="1\ud800"))
    parked.refresh_from_db()
    assert (parked.version, parked.entry) == (1, Entry((Hand(bid="4\ufffd"),), total_a="1\ufffd"))
