import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import BY, drawn_event, play, post, save, tables, totals
from tournament.base.errors import Refused
from tournament.day.sheets import dispute_sheet
from tournament.files.imports import sheets as importing
from tournament.files.imports.sheets import import_sheets
from tournament.files.play.sheets import read_sheets
from tournament.models import Event, Match, Ruling, SheetVersion

HEADER = "level,round,team_a,team_b,total_a,total_b\n"


@pytest.fixture
def event(db):
    return drawn_event(8, slug="cup")


@pytest.fixture
def imported(command, tmp_path):
    def run(rows, *flags, header=HEADER):
        (tmp_path / "sheets.csv").write_text(header + "\n".join(rows), encoding="utf-8")
        return command("import_sheets", "cup", tmp_path / "sheets.csv", *flags)

    return run


def row(match, a, b, *, turned=False):
    teams = [team.number for team in match.teams][:: -1 if turned else 1]
    return f"1,{match.round.number},{teams[0]},{teams[1]},{a},{b}"


def test_a_and_b_are_the_file_s_even_if_the_draw_has_them_the_other_way_round(event, imported):
    assert imported([row(tables(event)[0], 17, 6, turned=True)]).status == 0
    sheet = tables(event)[0].sheet
    assert (sheet.points_a, sheet.points_b, sheet.winner) == (6, 17, "B")


def test_one_bad_row_is_named_and_nothing_is_imported(event, imported):
    first, second, third, fourth = tables(event, 1)
    strangers = f"1,1,{third.team_a.number},{fourth.team_a.number},17,6"
    ran = imported([row(first, 17, 6), row(second, 3, 20, turned=True), strangers, "2,1,1,2,17,6"])
    assert ran.status == 1
    assert "Row 3" in ran.err and "A 3 with no Boston and B 20" in ran.err
    assert (
        f"Row 4: in round 1 of the First set team {third.team_a.number} meets team {third.team_b.number}"
        in ran.err
    )
    assert "Row 5: the event has not reached level 2" in ran.err
    assert not SheetVersion.objects.exists()


def test_a_sheet_that_differs_needs_correct_and_one_that_does_not_is_left_alone(event, imported):
    first, second = tables(event)[:2]
    imported([row(first, 17, 6), row(second, 17, 6)])
    changed = [row(first, 17, 6), row(second, 6, 17)]
    assert "--correct" in imported(changed).err
    assert imported(changed, "--correct", "TypedSheet backwards").status == 0
    assert [match.version for match in tables(event)[:2]] == [1, 2]


def test_one_sheet_twice_in_a_file_must_agree_with_itself(event, imported):
    match = tables(event)[0]
    ran = imported([row(match, 17, 6), row(match, 17, 6, turned=True)], "--correct", "Whatever")
    assert (ran.status, SheetVersion.objects.count()) == (1, 0)
    assert "also at row 2" in ran.err


def test_the_page_imports_but_leaves_posted_levels_to_the_desk(event, director):
    match = tables(event)[0]

    def upload(a, b):
        file = SimpleUploadedFile("sheets.csv", (HEADER + row(match, a, b)).encode())
        return director.post("/run/cup/desk/import/", {"file": file, "correct": "Wrong"}, follow=True).text

    assert "Sheets entered: 1" in upload(17, 6)
    play(event)
    post(event)
    assert "Correct those at the desk" in upload(6, 17)
    assert match.versions.count() == 1


def filed(matches, a=17, b=6):
    return read_sheets((HEADER + "\n".join(row(match, a, b) for match in matches)).encode()).sheets


def test_a_long_file_takes_no_more_queries_than_a_short_one(db):
    counts = []
    for teams in (4, 24):
        event = drawn_event(teams)
        for points, reason in (
            ((17, 6), ""),
            ((17, 6), ""),
            ((6, 17), "Backwards"),
        ):  # new, the same, corrected
            sheets = filed(tables(event), *points)
            with CaptureQueriesContext(connection) as queries:
                import_sheets(event, sheets, by=BY, correct=reason)
            counts.append(len(queries))
        assert {(match.version, match.sheet.winner) for match in tables(event)} == {(2, "B")}
        assert event.log.filter(text__startswith="Corrected sheet").count() == 2 * teams
    assert counts[:3] == counts[3:]


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something after a file's sheets are scored and before its event is locked."""
    return lambda change: monkeypatch.setattr(importing, "back_up_before", lambda reason: change())


def test_no_sheet_is_scored_while_the_event_is_locked(event, meanwhile, monkeypatch):
    meanwhile(lambda: monkeypatch.setattr(importing, "score_sheet", None))
    first, second = tables(event)[:2]
    sheets = read_sheets(f"{HEADER}{row(first, 17, 6)}\n{row(second, 17, 6, turned=True)}".encode()).sheets
    assert import_sheets(event, sheets, by=BY).entered == 2


def test_a_sheet_that_a_desk_saves_meanwhile_is_not_overwritten(event, meanwhile):
    meanwhile(lambda: save(tables(event)[1], totals(6, 17)))
    with pytest.raises(Refused, match=r"Row 3.*differs from the one that is in"):
        import_sheets(event, filed(tables(event)), by=BY)
    assert SheetVersion.objects.get().winner == "B"


def test_a_ruling_made_meanwhile_counts(event, meanwhile):
    match = tables(event)[0]
    lost = {"tech": "renege", "tech_by": "B", "bidder": "A", "bid": "7 no trump"}
    meanwhile(lambda: Ruling.objects.create(match=match, by="Floor", hand=1, written=lost))
    with pytest.raises(Refused, match="By a director's ruling"):
        import_sheets(event, filed([match], 0, 16), by=BY)


def test_house_rules_changed_meanwhile_count(event, meanwhile):
    rules = event.house_rules | {"hands": "1"}
    meanwhile(lambda: Event.objects.update(house_rules=rules))
    with pytest.raises(Refused, match="No round of 1 hand"):
        import_sheets(event, filed(tables(event)), by=BY)


def test_teams_that_change_sides_meanwhile_keep_their_own_points(event, meanwhile):
    match = tables(event)[0]
    meanwhile(lambda: Match.objects.filter(pk=match.pk).update(team_a=match.team_b, team_b=match.team_a))
    import_sheets(event, filed([match], 17, 6), by=BY)
    assert (tables(event)[0].team_b, tables(event)[0].sheet.points_b) == (match.team_a, 17)


def test_a_file_settles_a_disputed_sheet(event):
    match = tables(event)[0]
    dispute_sheet(match, by=BY, why="Who bid?")
    assert import_sheets(event, filed([match]), by=BY, correct="Agreed").corrected == 1
    assert tables(event)[0].is_in and event.log.filter(text__startswith="Settled sheet").exists()
