import pytest

from tests.factories import drawn_event, tables
from tests.printing.reading import layout_faults, printed, scanned, text_of
from tournament.models import Match

pytestmark = pytest.mark.django_db


def itinerary(team):
    """(seat, side, opponent) for each round."""
    for match in Match.objects.of_team(team).in_order():
        if match.table:
            yield (
                (match.table, "A", match.team_b) if match.team_a == team else (match.table, "B", match.team_a)
            )
        else:
            yield "Bye", "No game:", "it counts as a win"


def test_a_slip_has_its_teams_tables_opponents_and_code():
    event = drawn_event(7)
    (page,) = printed(event, "slips")
    text = text_of(page)
    for team in event.teams.all():
        rounds = " ".join(
            f"Round {n} {seat} {side} {who}" for n, (seat, side, who) in enumerate(itinerary(team), 1)
        )
        assert (
            f"{team} {team.players} Table Side Against {rounds} Team code: {team.code[:5]} {team.code[5:]}"
            in text
        )
    assert "http" not in text


def test_with_phones_a_slip_has_the_address_and_a_qr_code(settings, tmp_path):
    settings.PUBLIC_URL = "https://whist.test"
    event = drawn_event(4)
    (page,) = printed(event, "slips")
    assert text_of(page).count("https://whist.test/t/") == 4
    assert scanned(page, tmp_path) == sorted(
        f"QR-Code:https://whist.test/t/{t.code}/" for t in event.teams.all()
    )
    assert text_of(printed(event, "round-one")[-1]).count("Team code") == 4


@pytest.mark.parametrize("large", [False, True])
def test_a_long_level_goes_on_to_more_slips_and_pages(large):
    event = drawn_event(2, "League:all:13")
    for what in ("slips", "seating", "standings"):
        pages = printed(event, what, large=large)
        assert "Round 13" in text_of(*pages)
        assert [fault for page in pages for fault in layout_faults(page)] == []


def test_seating_by_table_agrees_with_the_draw():
    event = drawn_event(61)
    (page,) = printed(event, "seating", round=3, by="table")
    text = text_of(page)
    assert "First set · Round 3 Table Team A Team B" in text
    for match in tables(event, 3):
        assert f" {match.table} {match.team_a} {match.team_b} " in text
    assert text.count("Bye") == 1


def test_seating_by_name_is_in_a_readers_order_with_each_rounds_table():
    event = drawn_event(5)
    names = ["Zebras", "émile's", "Đặng", "“Aces”", "Dukes"]
    for number, name in enumerate(names, 1):
        event.teams.filter(number=number).update(name=name)
    teams, players = map(text_of, printed(event, "seating", by="name"))
    assert sorted(names, key=teams.index) == ["“Aces”", "Đặng", "Dukes", "émile's", "Zebras"]
    for team in event.teams.all():
        seats = " ".join(str(seat) for seat, _, _ in itinerary(team))
        assert f"{team.name} (#{team.number}) {seats}" in teams
        assert f"{team.player_names[1]} {team} {seats}" in players
