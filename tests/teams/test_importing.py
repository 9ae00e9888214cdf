import pytest

from tests.factories import BY, drawn_event, make_event, play_level, post
from tests.files.saving import ROSTERS, as_text, rows_of
from tournament.base import limits
from tournament.subjects.money.actions import set_fees
from tournament.subjects.teams.actions import edit_team
from tournament.subjects.teams.signups import Signup

CLEAN = rows_of(ROSTERS / "clean.csv")


@pytest.fixture
def event(db):
    return make_event()


@pytest.fixture
def bring(command, event, tmp_path):
    def run(data, into=event, *options):
        (tmp_path / "list").write_bytes(data.encode() if isinstance(data, str) else data)
        return command("import_teams", into.slug, tmp_path / "list", *options)

    return run


def names(event):
    return [str(team) for team in event.teams.all()]


@pytest.mark.parametrize(
    ("file", "named"),
    [
        ("clean.csv", True),
        ("form-responses.csv", True),
        ("typed-in-excel.csv", True),
        ("ticket-orders.csv", False),
        ("pasted.txt", False),
    ],
)
def test_every_shape_of_list_gives_the_same_six_teams_and_never_adds_them_twice(bring, event, file, named):
    assert bring((ROSTERS / file).read_bytes()).out.startswith("Added 6 teams.")
    assert [(t.number, t.name, *t.player_names, t.club) for t in event.teams.all()] == [
        (number, name if named else f"{one} & {two}", one, two, "" if file == "pasted.txt" else club)
        for number, (name, one, two, club) in enumerate(CLEAN[1:], start=1)
    ]
    for again in (file, "clean.csv", "pasted.txt"):
        assert bring((ROSTERS / again).read_bytes()).out == "Added 0 teams.\n"


def test_a_list_that_has_grown_adds_only_the_new_teams_and_says_which(bring):
    bring(as_text(CLEAN[:5]))
    ran = bring(as_text(CLEAN))
    assert ran.out == "Added 2 teams.\n#5 313\n#6 Rise and Fly\n"
    assert "Row 2 is already on the list as #1 Motor City Aces." in ran.err


def test_the_same_list_adds_none_after_a_team_was_changed_beyond_recognition(bring, event):
    bring(as_text(CLEAN))
    edit_team(event.teams.first(), Signup(40, "New name", "New One", "New Two"), by=BY)
    assert bring(as_text(CLEAN)).out == "Added 0 teams.\n"


def test_a_row_with_one_player_stops_the_whole_import(bring, event):
    rows = [[f"North {n}", f"South {n}" if n != 9 else ""] for n in range(2, 32)]
    ran = bring(as_text([["player_1", "player_2"], *rows]))
    assert (ran.status, names(event)) == (1, [])
    assert "Row 9 (North 9): There is only one player. Add the partner." in ran.err


def test_cancelled_and_repeated_rows_and_ignored_columns_are_listed(bring):
    tickets = bring((ROSTERS / "ticket-orders.csv").read_bytes()).err
    assert tickets.count("Marked “Not Attending”") == 2
    assert "Ignored columns: Order Date, Quantity" in tickets
    assert "Repeats row 3" in bring((ROSTERS / "form-responses.csv").read_bytes()).err


@pytest.mark.parametrize(
    "text",
    ["team,players\nAces,Ann & Bo\nAces,Cy & Di", "number,team\n1,Aces\n2,Aces", "team,club\nAces,X\nAces,Y"],
)
def test_two_teams_with_one_name_are_both_kept(bring, event, text):
    bring(text)
    bring(text)
    assert names(event) == ["#1 Aces", "#2 Aces"]


def test_numbers_count_up_unless_given(bring, event):
    bring("number,team\n7,A\n,B\n3,C")
    bring("3. D\n4. E")
    bring("20. F")
    assert names(event) == ["#3 C", "#7 A", "#8 B", "#9 D", "#10 E", "#20 F"]


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("number,team\n2,B\n1,C", 1, "Row 3 (1 · C): Number 1 already belongs to #1 A"),
        ("number,team\n2,B\n2,C", 1, "Number 2 already belongs to row 2"),
        ("number,team\n100000,B", 1, "from 1 to 99,999"),
        ("team\n" + "x" * 300, 1, "has 300 letters"),
        ("team\n" + "\n".join(f"T{n}" for n in range(limits.TEAMS)), 1, "at most 2,048 teams"),
        ("team,club\n", 1, "no teams"),
        ("Squad,Lead\nAces,Ann", 2, "Head the columns"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_import_changes_nothing(bring, event, text, status, words):
    bring("team\nA")
    ran = bring(text)
    assert (ran.status, names(event)) == (status, ["#1 A"])
    assert words in ran.err


def test_a_backup_is_taken_before_teams_are_added(bring, event, monkeypatch):
    counts = []
    monkeypatch.setattr(
        "tournament.files.imports.teams.back_up_before", lambda reason: counts.append(event.teams.count())
    )
    bring("team\nA")
    bring("team\nA")
    assert counts == [0]


def test_late_teams_are_seated_until_the_first_level_is_posted(bring):
    event = drawn_event(5, "Night:all:2")
    assert "#6 Late starts in round 1 at table 3" in bring("team\nLate", event).err
    play_level(event)
    post(event)
    assert bring("team\nLate", event).status == 0
    ran = bring("team\nLater", event)
    assert (ran.status, event.teams.count()) == (1, 6)
    assert "first level is posted" in ran.err


def test_late_teams_join_the_round_that_is_given(bring):
    said = bring("team\nLate", drawn_event(5, "Night:all:3"), "--joins", "2").err
    assert "#6 Late starts in round 2" in said and "--joins" not in said


def test_each_paid_team_books_one_line_and_the_total_is_said(bring, event):
    set_fees(event, by=BY, entry_fee=5000, fee_per="team")
    text = "team,paid\nA,yes\nB,no\nC,yes"
    assert "Booked $100.00 in the ledger" in bring(text).err
    assert "Booked" not in bring(text).err
    assert [line.cents for line in event.ledger.all()] == [5000, 5000]
