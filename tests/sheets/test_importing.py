import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.factories import drawn_event, play, post, tables
from tournament.models import SheetVersion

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
