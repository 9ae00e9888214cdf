import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.factories import BY, drawn_event, make_event
from tests.previews import choose, press, words
from tournament.subjects.money.actions import set_fees


@pytest.fixture
def event(db):
    return make_event()


@pytest.fixture
def step(director, event):
    """Sends the import's form, with the draft of the page before if there is one."""

    def send(page=None, **data):
        draft = {"draft": page.context["draft"]} if page else {}
        return director.post(reverse("teams_import", args=[event.slug]), draft | data, follow=True)

    return send


def test_the_sample_on_offer_imports_after_its_preview(director, event, step):
    sample = director.get(reverse("sample_file", args=[event.slug, "teams"])).getvalue()
    preview = step(file=SimpleUploadedFile("teams.csv", sample))
    assert ("Add 6 teams" in preview.text, event.teams.count()) == (True, 0)
    assert "#4 Geneva Stallworth &amp; Percy Stallworth" in step(preview, step="add", paid="no").text
    assert "Added no teams. Already on the list: 6." in step(preview, step="add").text


def test_nothing_is_added_until_each_faulty_row_is_fixed_or_skipped(event, step):
    page = step(pasted="player_1,player_2\nAnn,Bo\nCy,\nEd,\nGus,Hal")
    assert "2 rows to fix" in page.text
    step(page, step="add")
    assert event.teams.count() == 0
    fix = {"row3-name": "", "row3-player_1": "Cy", "row3-player_2": "Di", "row3-number": "x"}
    page = step(page, step="check", **fix, **{"row4-skip": "on"})
    assert "1 row to fix" in page.text
    assert 'value="Di"' in page.text
    page = step(page, step="check", **fix | {"row3-number": ""})
    assert "You skipped it" in page.text
    step(page, step="add")
    assert [str(team) for team in event.teams.all()] == ["#1 Ann & Bo", "#2 Cy & Di", "#3 Gus & Hal"]


def test_a_row_in_doubt_passes_only_when_the_director_says_that_it_is_right(step):
    page = step(pasted="order,name\n1,Ann\n1,Bo\n1,Cy")
    unchanged = {"row2-name": "", "row2-player_1": "Ann", "row2-player_2": "Bo"}
    assert "2 rows to fix" in step(page, step="check", **unchanged).text
    assert (
        "Add 1 team" in step(step(page, step="check", **unchanged, **{"row2-right": "on"}), step="skip").text
    )


def test_the_director_says_which_column_is_which(event, step):
    page = step(pasted="Our list\nSquad;Lead;Mate;Shirt\nAces;Ann;Bo;XL")
    assert "Which column is which?" in page.text
    columns = {"first_row": "2", "column_0": "team", "column_1": "player_1", "column_2": "player_1"}
    assert "Two columns are both" in step(page, step="chosen", **columns).text
    page = step(page, step="chosen", **columns | {"column_2": "player_2"})
    assert "Ignored columns: Shirt." in page.text
    step(page, step="add")
    assert [(team.name, team.players) for team in event.teams.all()] == [("Aces", "Ann & Bo")]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"pasted": " "}, "Choose a file or paste a list."),
        ({"pasted": 'team,club\n"Aces,Flint'}, "never closes it"),
        ({"draft": "stale", "step": "add"}, "out of date"),
    ],
)
def test_what_cannot_be_read_is_said_on_the_first_page(step, data, words):
    assert words in step(**data).text


def test_unknown_columns_beside_a_team_name_may_be_its_players(step):
    assert "Which column is which?" in step(pasted="Team,Lead,Mate\nAces,Ann,Bo").text


def test_any_row_can_be_skipped_and_namesakes_are_pointed_out(event, step):
    page = step(pasted="Bid Whist & Fish Fry\nAces: Ann Lee & Bo\nAces: Cy & Di\nKings: Ann Lee & Ed")
    assert "Row 3 shares the name “Aces” with row 2." in page.text
    assert "Row 4 shares a player “Ann Lee” with row 2." in page.text
    step(step(page, leave="1"), step="add")
    assert [team.name for team in event.teams.all()] == ["Aces", "Aces", "Kings"]


def test_any_row_can_be_edited_and_what_is_typed_survives_another_button(event, step):
    page = step(pasted="Ann Lee & Bo Ray\nCy Dow & Di Fxo 👍\nEd & Flo")
    assert "Row 2: “Di Fxo 👍” is taken as a player" in words(page)
    page = step(page, edit="2")
    assert 'value="Di Fxo 👍"' in page.text
    typed = {"row2-name": "", "row2-player_1": "Cy Dow", "row2-player_2": "Di Fox"}
    assert "Enter a whole number" in step(page, step="add", **typed, **{"row2-number": "x"}).text
    step(step(page, leave="3", **typed), step="add")
    assert [team.name for team in event.teams.all()] == ["Ann Lee & Bo Ray", "Cy Dow & Di Fox"]


def test_a_row_left_out_or_skipped_can_be_put_back(event, step):
    page = step(step(pasted="Team\nAces\nKings\n2 Cool"), leave="2")
    assert "It counts the teams above" in page.text
    step(step(step(page, back="4"), back="2"), step="add")
    assert [team.name for team in event.teams.all()] == ["Aces", "Kings", "2 Cool"]


@pytest.mark.parametrize(("answer", "lines"), [("yes", [5000, 5000]), ("no", [])])
def test_the_page_asks_whether_teams_marked_as_paid_have_paid_for_this_event(event, step, answer, lines):
    set_fees(event, by=BY, entry_fee=5000, fee_per="team")
    page = step(pasted="Team,Paid\nAces,yes\nKings,no\nQueens,yes")
    assert "marks 2 teams as paid. Have they paid for this event? Yes, for this event: book $100.00" in words(
        page
    )
    assert " checked" not in page.text
    page = step(page, step="add")
    assert ("Say whether they have paid" in page.text, event.teams.count()) == (True, 0)
    done = step(page, step="add", paid=answer)
    assert ([line.cents for line in event.ledger.all()], event.teams.count()) == (lines, 3)
    assert ("Booked $100.00" in done.text, event.teams.filter(paid=True).count()) == (bool(lines), 0)


def test_a_late_list_asks_which_round_it_joins(director):
    event = drawn_event(5, "Night:all:3")
    url = reverse("teams_import", args=[event.slug])
    draft = director.post(url, {"pasted": "Team\nLate"}).context["draft"]
    question = director.post(url, {"draft": draft, "step": "add"})
    assert event.teams.count() == 5
    assert "#6 Late starts in round 2" in words(choose(director, press(director, question, joins="2")))
