import csv
import io
import json

import pytest
from django.urls import reverse

from scoring import GAMES, Entry, Hand
from tests.factories import BY, drawn_event, make_event, play, play_level, post, save, tables, totals
from tests.files.saving import FIXTURES
from tournament.day.arrivals import sign_up
from tournament.day.leaving import withdraw_team
from tournament.day.sheets import dispute_sheet
from tournament.models import SheetVersion
from tournament.subjects.teams.signups import Signup

IMPORTS = {"teams": "import_teams", "draw": "import_draw", "sheets": "import_sheets"}


def rows(command, event, *arguments):
    return list(csv.DictReader(io.StringIO(command("export", event.slug, *arguments).out)))


def assert_reads_back(command, event, copy, path):
    """Into an empty event the files give the same exports, and into their own they change nothing."""
    versions = SheetVersion.objects.filter(match__round__level__event=event)
    before = versions.count()
    for what, importer in IMPORTS.items():
        assert command("export", event.slug, what, "--output", path).status == 0
        for target in (copy,) if what == "draw" else (copy, event):
            ran = command(importer, target.slug, path)
            assert (ran.status, "gnored" in ran.err) == (0, False), ran.err
    assert versions.count() == before
    for what in (*IMPORTS, "standings"):
        assert rows(command, copy, what) == rows(command, event, what)


@pytest.mark.parametrize("game", GAMES)
def test_every_games_exports_read_back_unchanged(command, tmp_path, game):
    event = drawn_event(5, "Night:all:3", game=game)
    play(event)
    assert_reads_back(command, event, make_event(0, "Night:all:3", game=game), tmp_path / "file.csv")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_odd_names_and_odd_sheets_read_back_unchanged(command, tmp_path, ending):
    event = drawn_event(8, set_scoring="minus")
    for number, name in enumerate(["=Kings", "Đặng & Łukasz", "-4", "'@home", "007", "x" * 80], start=1):
        event.teams.filter(number=number).update(name=name, phone="+1 313 555 0100", stays=number == 2)
    set_five, made_four = Hand(bidder="A", bid="5", result="set"), Hand(bidder="B", bid="4", books="10")
    entries = [
        Entry(hands=(set_five,), time_called=True),
        Entry(forfeit="both"),
        Entry(forfeit="A", reason="=late"),
        totals(0, 16),
        totals(9, 9, winner="B"),
        totals(99, 1, reason="As signed"),
        Entry(hands=(made_four,), total_a="3", total_b="30", reason="As signed"),
        Entry(
            hands=(Hand(points_a="9", reason="Awarded"), Hand(tech="misdeal", tech_by="A")), time_called=True
        ),
        Entry(
            hands=(made_four, made_four.swapped(), made_four.with_cells({"tiebreak": True})), time_called=True
        ),
    ]
    for match, entry in zip(tables(event), entries, strict=False):
        save(match, entry)
    assert_reads_back(command, event, make_event(set_scoring="minus"), tmp_path / f"file.{ending}")
    first = rows(command, event, "sheets")[1]
    assert [first[key] for key in ("total_a", "total_b", "bostons_a", "winner")] == ["-5", "0", "0", "B"]


def test_the_three_samples_fit_together(command):
    event = make_event(0, "Night:all:2")
    for what, importer in IMPORTS.items():
        assert command(importer, event.slug, FIXTURES / f"made-up-{what}.csv").status == 0
    best = rows(command, event, "standings")[0]
    assert (best["team"], best["wins"], best["losses"]) == ("Books & Jokers", "2", "0")


def test_disputed_sheets_and_missed_rounds_are_not_exported_as_played(command):
    event = drawn_event(4)
    play(event, 1)
    disputed, sound = tables(event, 1)
    dispute_sheet(disputed, by=BY, why="Not our total")
    sign_up(event, Signup(name="Late"), by=BY)
    assert {row["team_a"] for row in rows(command, event, "sheets")} == {str(sound.team_a.number)}
    assert [
        row["round"] for row in rows(command, event, "draw") if "5" in (row["team_a"], row["team_b"])
    ] == [
        "2",
        "3",
        "4",
    ]


def test_standings_are_of_the_latest_level_with_a_draw(command):
    event = drawn_event(6, "First:all:2", "Final:4:1")
    play_level(event)
    withdraw_team(event.teams.first(), by=BY)
    post(event)
    first = json.loads(command("export", event.slug, "standings", "--level", 1, "--format", "json").out)
    assert [row["advances"] for row in first] == ["yes"] * 4 + ["no"] * 2
    assert (first[0]["place"], first[-1]["place"], first[-1]["number"]) == (1, None, 1)
    play_level(event)
    assert len(rows(command, event, "standings")) == 4
    ran = command("export", event.slug, "draw", "--level", 10**30)
    assert (ran.status, "1 (First), 2 (Final)" in ran.err) == (1, True)


def test_a_download_opens_in_excel_and_a_wrong_address_is_not_found(director):
    event = make_event(2)
    url = reverse("export", args=[event.slug, "teams", "csv"])
    answer = director.get(url, {"level": 1})
    assert answer.content.startswith(b"\xef\xbb\xbfnumber,team,")
    assert answer["Content-Disposition"] == f'attachment; filename="{event.slug}-teams-level-1.csv"'
    for wrong in (
        f"{url}?level=2",
        f"{url}?level=x",
        url.replace(".csv", ".exe"),
        url.replace("teams", "codes"),
    ):
        assert director.get(wrong).status_code == 404
