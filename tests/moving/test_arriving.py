"""What an event meets where it arrives: known players, its season, other events and its own earlier copy."""

import re
import zipfile

import pytest

from tests.factories import BY, drawn_event, make_event, make_staff, play_level, post, save, tables, totals
from tests.moving import events
from tests.moving.events import SLUG
from tests.moving.tools import every_row, move, run
from tests.players.tools import seen
from tests.releases.playing import play_on
from tournament.day.arrivals import add_teams, delete_team
from tournament.day.side_events import start_side_event
from tournament.models import Event, JoinCode, Player, Role, Season, SignupRequest, Team, TeamMember
from tournament.subjects.draws.sheet_numbers import is_valid
from tournament.subjects.players.erasing import erase_player
from tournament.subjects.players.people import Person
from tournament.subjects.players.strangers import erase_stranger
from tournament.subjects.seasons.actions import create_season
from tournament.subjects.staff.actions import add_staff
from tournament.subjects.teams.actions import replace_player
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.slow


def sign_up(program, *signups, slug=SLUG):
    with program.in_this_process():
        add_teams(Event.objects.get(slug=slug), list(signups), by=BY)


@pytest.fixture
def spring(hosted):
    with hosted.in_this_process():
        return events.signing_up()


def test_players_are_known_by_name_unless_their_own_contacts_differ(hosted, laptop, file, spring):
    sign_up(hosted, Signup(2, "", "north  1", "Eve Fox", email_2="eve@example.org"))
    with laptop.in_this_process():
        make_event(slug="earlier")
    sign_up(laptop, Signup(1, "", "Ann Lee", "EVE FOX", phone_1="404-555-0199"), slug="earlier")
    assert "Players: 2 known, 2 new." in move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        assert Player.objects.filter(name="Ann Lee").count() == 2
        assert Player.objects.get(key="north 1").memberships.count() == 2
        assert Player.objects.get(key="eve fox").email == "eve@example.org"


def test_an_erased_player_is_nobody_who_is_known(hosted, laptop, file, spring):
    for program, name in ((hosted, "Ann Lee"), (laptop, "North 1")):
        with program.in_this_process():
            Player.objects.filter(name=name).update(
                name="Erased player 1", key="erased player 1", erased=True
            )
    move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        assert Player.objects.filter(erased=True).count() == 2


def erase_on(program, name):
    with program.in_this_process():
        if player := Player.objects.filter(name=name, memberships__team__event__slug=SLUG).first():
            erase_player(player, by=BY, expected=seen(player))
        else:
            erase_stranger(Person(name), by=BY)


def players_of(program):
    with program.in_this_process():
        return set(TeamMember.objects.values_list("team__code", "name", "player"))


def test_names_that_were_erased_here_stay_erased(hosted, laptop, file):
    with hosted.in_this_process():
        events.mid_round()
    move(SLUG, hosted, laptop, file)
    # A player, a substitute, a namesake of another event's player, a donor, and one who only asked.
    for name in ("Ann Lee", "Sub Stitute", "South 3", "A neighbor", "Cy Day"):
        erase_on(laptop, name)
    before = players_of(laptop)
    for _ in range(2):
        said = move(SLUG, hosted, laptop, file, "--replace")
        assert "stays erased" in said
        assert "lost nothing" in said
        stored = str(every_row(laptop))
        assert re.findall("(?i)ann lee|555-0101|stitute|neighbor|cy day|cy@example", stored) == []
        assert "Di Eng" in stored
        assert players_of(laptop) == before


def test_whoever_took_an_erased_players_seat_on_the_other_copy_keeps_their_name(hosted, laptop, file, spring):
    move(SLUG, hosted, laptop, file)
    erase_on(laptop, "Ann Lee")
    with hosted.in_this_process():
        replace_player(Team.objects.get(), "Ann Lee", "Sub Stitute", by=BY)
    move(SLUG, hosted, laptop, file, "--replace")
    assert "Sub Stitute" in {name for _, name, _ in players_of(laptop)}
    assert re.findall("Ann Lee|555-0101", str(every_row(laptop))) == []


def test_one_who_is_erased_in_both_copies_keeps_one_record(hosted, file, spring):
    erase_on(hosted, "Ann Lee")
    before = players_of(hosted)
    move(SLUG, hosted, hosted, file, "--replace")
    assert players_of(hosted) == before


def test_a_team_with_a_new_code_is_no_loss(hosted, file, spring):
    hosted.call("export_event", SLUG, file)
    with hosted.in_this_process():
        Team.objects.update(code="2345678923")
    assert "lose nothing" in run(hosted, "import_event", file).err


def test_the_results_come_back_and_count_once_in_the_season(hosted, laptop, file):
    with hosted.in_this_process():
        events.mid_round()
    move(SLUG, hosted, laptop, file)
    play_on(laptop.call, SLUG, file.with_name("sheets.csv"))
    table = laptop.call("export_season", "winter")
    assert "Ann Lee,1," in table
    for _ in range(2):
        assert "lost nothing" in move(SLUG, laptop, hosted, file, "--replace")
        assert hosted.call("export_season", "winter") == table


def test_a_cancellation_that_the_file_lacks_is_a_loss(hosted, file, spring):
    hosted.call("export_event", SLUG, file)
    with hosted.in_this_process():
        SignupRequest.objects.filter(player_1="Cy Day").update(state="canceled")
    assert "1 cancellation: Cy Day" in run(hosted, "import_event", file).err


def test_its_season_is_made_with_its_rules(hosted, laptop, file, spring):
    assert "“Winter”, is new here" in move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        assert Event.objects.get(slug=SLUG).season.house_rules["attendance_points"] == "1"


@pytest.mark.parametrize("closed", [False, True])
def test_a_season_here_keeps_its_rules_and_a_closed_one_its_table(hosted, laptop, file, spring, closed):
    with laptop.in_this_process():
        create_season("Winter league", slug="winter")
        Season.objects.update(closed=closed)
    assert ("is closed here" if closed else "rules here differ") in move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        season = Season.objects.get()
        assert (season.house_rules["attendance_points"], season.events.count()) == ("0", int(not closed))


def test_a_play_off_is_still_its_seasons(hosted, laptop, file, spring):
    with hosted.in_this_process():
        Season.objects.update(playoff=make_event(4, slug="play-off"))
    move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        assert Season.objects.get().playoff is None
    move("play-off", hosted, laptop, file)
    with laptop.in_this_process():
        assert (Season.objects.get().playoff.slug, Season.objects.get().events.get().slug) == (
            "play-off",
            SLUG,
        )


def test_the_same_file_again_changes_nothing(hosted, laptop, file, spring):
    move(SLUG, hosted, laptop, file)
    before = every_row(laptop)
    ran = run(laptop, "import_event", file)
    assert ran.status == 1
    assert "is here already" in ran.err and "lose nothing" in ran.err
    assert every_row(laptop) == before


def test_a_later_file_replaces_the_copy_and_its_staff_stay(hosted, laptop, file, spring):
    move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        keeper = make_staff(Event.objects.get(slug=SLUG), Role.SCOREKEEPER)
        seen = Event.objects.get(slug=SLUG).room_revision
        TeamMember.objects.filter(name="Ann Lee").update(player=Player.objects.get(name="North 1"))  # a merge
    sign_up(hosted, Signup(2, "Kings", "Cy Day", "Di Eng"))
    assert "lost nothing" in move(SLUG, hosted, laptop, file, "--replace")
    with laptop.in_this_process():
        event = Event.objects.get(slug=SLUG)
        assert (Event.objects.count(), event.teams.count(), event.signups.count()) == (2, 2, 3)
        assert event.staff.get().user == keeper and event.room_revision > seen
        assert TeamMember.objects.get(name="Ann Lee").player.name == "North 1"


def test_what_replacing_would_lose_is_named_and_the_backup_brings_it_back(hosted, laptop, file):
    with hosted.in_this_process():
        event = drawn_event(4, "Only:all:2", slug=SLUG)
    move(SLUG, hosted, laptop, file)
    with hosted.in_this_process():
        save(tables(event)[0], totals(12, 4))
        SignupRequest.objects.create(event=event, player_1="Late Comer")
    sign_up(hosted, Signup(5, "Walk-ins"))
    laptop.call("export_event", SLUG, file)
    refused, replaced = run(hosted, "import_event", file), run(hosted, "import_event", file, "--replace")
    assert (refused.status, replaced.status) == (1, 0)
    for lost in ("1 team: #5 Walk-ins", "1 sign-up: Late Comer", "1 saved sheet"):
        assert lost in refused.err and lost in replaced.err
    assert len(hosted.export(SLUG, "teams")) == 4
    hosted.call("restore", replaced.err.partition("is kept in ")[2].strip())
    assert len(hosted.export(SLUG, "teams")) == 5


def test_without_a_backup_nothing_is_replaced(hosted, laptop, file, spring):
    move(SLUG, hosted, laptop, file)
    (laptop.home / "backups").write_text("in the folder's way")
    before = every_row(laptop)
    ran = run(laptop, "import_event", file, "--replace")
    assert (ran.status, every_row(laptop)) == (1, before)
    assert "could not be backed up" in ran.err


def test_another_event_with_its_address_numbers_and_a_code_keeps_them(hosted, laptop, file):
    with hosted.in_this_process():
        theirs = drawn_event(6, "Only:all:2", slug=SLUG)
        numbers, codes = [each.number for each in tables(theirs)], [each.code for each in theirs.teams.all()]
    with laptop.in_this_process():
        ours = drawn_event(6, "Only:all:1", slug=SLUG)
        ours.teams.filter(number=6).update(code=codes[0])
        taken = [each.number for each in tables(ours)]
    said = move(SLUG, hosted, laptop, file)
    assert "this one's is spring-2" in said and "new slips for #1." in said
    with laptop.in_this_process():
        moved = Event.objects.get(slug="spring-2")
        assert [each.number for each in tables(ours)] == taken and set(taken) & set(numbers)
        for old, match in zip(numbers, tables(moved), strict=True):
            assert is_valid(match.number)
            assert (
                (match.number != old)
                == match.reprint
                == (old in taken)
                == (f"{old} is now {match.number}" in said)
            )
        assert [team.code for team in moved.teams.all()][1:] == codes[1:]
        assert Team.objects.get(code=codes[0]).event == ours
    assert "is here already, as spring-2" in run(laptop, "import_event", file).err


def test_a_side_event_follows_its_own_main_event_and_no_other(hosted, laptop, file):
    with hosted.in_this_process():
        event = drawn_event(9, "First set:all:1", "Final:4:1", slug="its-own")
        level = play_level(event)
        post(event)
        start_side_event(level, by=BY)
    assert "is an event of its own" in run(hosted, "export_event", "its-own", file).err
    laptop.call("import_event", file)
    move("its-own-side-1", hosted, laptop, file)
    with laptop.in_this_process():
        sides = [
            Event.objects.get(slug=slug).levels.get(number=1).side_event()
            for slug in ("its-own", "its-own-2")
        ]
        assert [side and side.teams.count() for side in sides] == [None, 5]


def test_no_login_and_no_deleted_team_is_in_the_file(hosted, file, spring):
    sign_up(hosted, Signup(2, "", "Gone Away", "Never Came"))
    hosted.make_login()
    with hosted.in_this_process():
        member = add_staff(spring, "Runner", Role.FLOOR, by=BY)
        code = JoinCode.objects.create(member=member, code="2345678923", expires=spring.created)
        spring.teams.filter(number=2).update(phone="555-0188")
        delete_team(spring.teams.get(number=2), by=BY)
        secrets = [code.code, member.user.password, "pbkdf2", "555-0188"]
    assert "holds phone numbers" in run(hosted, "export_event", SLUG, file).err
    with zipfile.ZipFile(file) as zipped:
        text = "".join(zipped.read(name).decode() for name in zipped.namelist())
    assert "313-555-0101" in text and not [each for each in secrets if each in text]


def test_export_changes_nothing_unless_it_is_to_close_sign_up(hosted, file, spring):
    before = every_row(hosted)
    assert "can still use sign-up" in run(hosted, "export_event", SLUG, file).err
    assert every_row(hosted) == before
    assert "goes with the file" in run(hosted, "export_event", SLUG, file, "--close-signup").err
    with hosted.in_this_process():
        assert Event.objects.get().signup_moved
