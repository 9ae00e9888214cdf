from contextlib import contextmanager

import pytest
from django.db import transaction

from tests.backups.tools import backed_up, restore
from tests.factories import BY, drawn_event, make_event, make_teams, tables
from tests.releases import FOLDER
from tournament.base.errors import Refused
from tournament.laptop.backups import automatic
from tournament.models import Event, Match, VoidNumber
from tournament.subjects.draws.actions import clear_draw, draw_level
from tournament.subjects.draws.sheet_numbers import _walk, is_valid
from tournament.subjects.sheets.lookups import find_sheet

pytestmark = pytest.mark.django_db
LEAGUE = "League:all:all:round-robin"


def drawn(event, seed):
    """Draws the event. Gives what each sheet has on it, by its number."""
    draw_level(event.current_level(), by=BY, seed=seed)
    sheets = Match.objects.of_event(event).at_tables()
    rows = sheets.values_list("number", "round__number", "team_a__name", "team_b__name")
    return {number: tuple(printed) for number, *printed in rows}


@contextmanager
def on_a_laptop_that_is_lost():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def refusal(event, typed):
    with pytest.raises(Refused) as refused:
        find_sheet(event, str(typed))
    return str(refused.value)


@pytest.fixture
def home(settings, tmp_path):
    settings.HOME = tmp_path
    yield
    automatic.finish()


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_after_a_restore_and_another_draw_every_old_sheet_is_refused(home):
    event = make_event(64, LEAGUE)
    before_the_draw = backed_up()
    printed = drawn(event, seed=1)
    restore(before_the_draw)
    assert len(drawn(event, seed=2)) == len(printed) == 2016
    for index, number in enumerate(printed):
        assert f"Sheet {number} is not of this draw" in refusal(event, f"{'#' * (index % 2)}{number}")


@pytest.mark.slow
@pytest.mark.parametrize("numbers", [range(1, 65), [*range(92, 108), *range(308, 316)]], ids=["64", "high"])
def test_whatever_the_seeds_a_number_means_one_round_and_one_pair_of_teams(numbers):
    event = make_event(0, LEAGUE)
    make_teams(event, numbers)
    meanings, shared = {}, 0
    for seed in (1, 2, 10, -8, 987_654_321):
        with on_a_laptop_that_is_lost():
            for number, sheet in drawn(event, seed).items():
                shared += number in meanings
                assert meanings.setdefault(number, sheet) == sheet
    assert shared  # seeds 1, 10 and -8 move the check alike, which is the hardest case


def test_the_same_draw_made_again_makes_its_printed_sheets_good_again():
    event = make_event(8)
    with on_a_laptop_that_is_lost():
        printed = drawn(event, seed=5)
    assert drawn(event, seed=5) == printed


def test_a_sheet_does_not_pass_to_another_team_that_took_the_same_number():
    event = make_event(8)
    with on_a_laptop_that_is_lost():
        printed = drawn(event, seed=5)
    event.teams.filter(number=8).update(name="The Latecomers")
    now = drawn(event, seed=5)
    assert (
        {n for n in printed if n not in now}
        == {n for n, sheet in printed.items() if "Team 8" in sheet}
        != set()
    )


def test_a_lost_events_sheets_open_nothing_in_another_with_the_same_teams_and_seed():
    with on_a_laptop_that_is_lost():
        printed = drawn(make_event(16, slug="spring"), seed=1)
    assert not printed.keys() & drawn(make_event(16, slug="fall"), seed=1).keys()


@pytest.mark.parametrize(("highest", "digits"), [(99, 8), (100, 9), (315, 9), (316, 9), (99_999, 9)])
def test_numbers_are_short_and_every_wrong_digit_and_swap_of_neighbors_is_caught(highest, digits):
    event = make_event(5, LEAGUE)
    make_teams(event, [highest])
    for number, sheet in drawn(event, seed=1).items():
        text = str(number)
        assert len(text) == (digits if f"Team {highest}" in sheet else 8)
        slips = {text[:i] + digit + text[i + 1 :] for i in range(len(text)) for digit in "0123456789"}
        slips |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(len(text) - 1)}
        assert [slip for slip in slips if slip[0] != "0" and is_valid(int(slip))] == [text]
        assert not Match.objects.filter(number__in=slips - {text}).exists()


def test_a_table_drawn_over_and_over_never_gets_a_number_twice():
    event = make_event(2, "Match:all:1")
    given = []
    for _ in range(22):
        given += drawn(event, seed=1)
        clear_draw(event.current_level(), by=BY)
    assert len(set(given)) == VoidNumber.objects.count() == 22
    assert [len(str(number)) for number in given] == [8] * 9 + [9] * 13


def test_a_number_that_another_event_has_is_passed_over():
    event, other = make_event(2, "Match:all:1"), drawn_event(2, "Match:all:1")
    with on_a_laptop_that_is_lost():
        (wanted,) = drawn(event, seed=1)
    Match.objects.of_event(other).update(number=wanted)
    assert wanted not in drawn(event, seed=1)


@pytest.mark.parametrize("mark", ["", "#", "£", "§", "·", "№"])
def test_a_scan_opens_its_table_under_any_of_these_keyboard_layouts(mark):
    event = drawn_event(4)
    match = tables(event)[0]
    assert find_sheet(event, f"{mark}{match.number}") == match


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_sheets_printed_by_release_1_still_scan_and_never_open_a_newer_table(home):
    restore((FOLDER / "mid-play" / "1.0.0.bidwhist").read_bytes())
    event = Event.objects.get(slug="cup")
    printed = {match.number: match for match in tables(event)}
    assert {len(str(serial)) for serial in printed} == {4}
    assert all(find_sheet(event, f"#{serial}") == match for serial, match in printed.items())

    newer = drawn_event(8)
    assert "another event" in refusal(newer, min(printed))
    assert "not of this draw" in refusal(newer, 5724)
    for match in tables(newer):  # a serial of eight digits would end in another check digit
        assert is_valid(match.number) and _walk(match.number) != _walk(5724)
