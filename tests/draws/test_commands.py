import pytest

from tests.draws.helpers import arrive, draw, leave, lines, rematches, seated, seats_agree, sheets, win
from tests.factories import drawn_event, finish, make_event, play, play_level, tables
from tournament.models import Match, VoidNumber

pytestmark = pytest.mark.django_db


@pytest.fixture
def take(command, tmp_path):
    def run(event, *rows, header="round,table,team_a,team_b"):
        file = tmp_path / "draw.csv"
        file.write_text("\n".join([header, *rows]))
        return command("import_draw", event.slug, file)

    return run


def as_rows(event):
    return [",".join(str(cell or "") for cell in line) for line in lines(event)]


def test_draw_seats_teams_whether_checked_in_or_not(command):
    event = make_event(4)
    event.teams.update(checked_in=False)
    ran = command("draw", event.slug, "--seed", 5)
    assert (ran.status, seated(event, 1)) == (0, [1, 2, 3, 4])
    assert "seed 5" in ran.out
    assert "rematch" in ran.err


def test_draw_refuses_in_words(command):
    finished = finish(make_event(3))
    assert "is finished" in command("draw", finished.slug).err
    ran = command("draw", make_event(4).slug, "--seed", 10**30)
    assert (ran.status, "too long" in ran.err) == (1, True)


def test_a_file_may_bring_some_rounds_and_draw_adds_the_rest(take):
    event = make_event(7)
    ran = take(event, "1,5,1,2", "1,,4,3", "1,,5,")
    assert ran.status == 0
    assert "leaves out teams 6 and 7" in ran.err
    assert lines(event) == [(1, 1, 4, 3), (1, 5, 1, 2), (1, None, 5, None)]
    first = sheets(event)
    draw(event)
    assert sheets(event, 1) == first
    assert (seated(event, 4), rematches(event)) == (list(range(1, 8)), 0)
    assert seats_agree(event)


@pytest.mark.parametrize("level", ["A:all:4", "A:all:all:knockout"])
def test_importing_the_draw_as_it_is_changes_nothing(take, level):
    event = drawn_event(7, level)
    play(event, 1)
    arrive(event, 8)
    before = list(Match.objects.order_by("id").values())
    assert "Nothing changed" in take(event, *as_rows(event)).out
    assert list(Match.objects.order_by("id").values()) == before


def test_a_knockout_can_be_replayed_from_its_file(take):
    played = make_event(6, "Cup:all:all:knockout")
    play_level(played)
    copy = make_event(6, "Cup:all:all:knockout")
    assert take(copy, *as_rows(played)).status == 0
    for original, match in zip(tables(played), tables(copy), strict=True):
        win(match, original.sheet.winner)
    assert lines(copy) == lines(played)


def test_only_the_tables_that_the_file_changes_are_void(take):
    event = make_event(6)
    take(event, "1,1,1,2", "1,2,3,4", "1,3,5,6")
    take(event, "1,1,1,2", "1,2,3,5", "1,3,4,6")
    assert VoidNumber.objects.count() == Match.objects.filter(reprint=True).count() == 2


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("1,2,3,99", "no team 99"),
        ("1,2,3,1", "already sits in round 1, on row 2"),
        ("1,1,3,4", "table 1 is already taken"),
        ("1,2,3,3", "against itself"),
        ("1,70000,3,4", "table"),
        ("5,1,3,4", "no round 5"),
        ("3,1,3,4", "round 2 is neither drawn"),
        ("1,2,3,6", "has left"),
    ],
)
def test_a_wrong_row_is_named_and_nothing_changes(take, row, words):
    event = make_event(6)
    leave(event, 6)
    ran = take(event, "1,1,1,2", row)
    assert (ran.status, "Row 3" in ran.err, words in ran.err) == (1, True, True)
    assert not event.current_level().rounds.exists()
    assert not event.current_level().entrants.exists()


def test_a_file_in_which_nobody_plays_is_refused(take):
    ran = take(make_event(4), "1,1,1,", "1,2,3,")
    assert (ran.status, "nobody would play" in ran.err) == (1, True)


def test_a_round_that_has_begun_is_not_replaced(take):
    event = make_event(4)
    take(event, "1,1,1,2", "1,2,3,4")
    play(event)
    ran = take(event, "1,1,1,3", "1,2,2,4", "2,1,1,4")
    assert (ran.status, "Row 2: round 1 has begun" in ran.err) == (1, True)
    assert not lines(event, 2)


def test_a_file_of_another_level_is_refused(take):
    ran = take(make_event(4), "2,1,1,1,2", header="level,round,table,team_a,team_b")
    assert (ran.status, "level in play is 1" in ran.err) == (1, True)


def test_mending_leaves_out_the_teams_that_the_file_left_out(take):
    event = make_event(6)
    take(event, "1,1,1,2", "1,2,3,4", "2,1,1,3", "2,2,5,6")
    before = sheets(event, 2)
    leave(event, 4)
    assert (seated(event, 1), sheets(event, 2)) == ([1, 2, 3], before)


def test_a_missing_file_exits_2(command):
    assert command("import_draw", make_event(4).slug, "no-such-file.csv").status == 2
