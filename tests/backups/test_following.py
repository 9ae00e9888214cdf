"""A backup follows every change, in order, and what is said of it is true."""

import errno
import shutil
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from tests.backups.tools import backed_up
from tests.factories import BY, PASSWORD, drawn_event, make_event, play, post
from tournament.day.leaving import withdraw_team
from tournament.files.backups import contents, restoring
from tournament.laptop.backups import automatic, folders, keeping, places
from tournament.laptop.backups.actions import choose_second_folder
from tournament.models import Event, LedgerLine, Level, Team
from tournament.subjects.changes import changing
from tournament.subjects.money.actions import set_fees, take_payment
from tournament.subjects.staff.logins import add_director


@pytest.fixture(autouse=True)
def switched_on(settings):
    settings.AUTOMATIC_BACKUPS = True


@pytest.fixture
def stick(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    choose_second_folder(str(stick))
    return stick


def kept(folder=None):
    automatic.finish()
    return folders.kept_in(folder or places.own_folder())


def in_the_newest(rows, folder=None):
    with kept(folder)[0].path.open("rb") as file, restoring.checked(file) as backup:
        return rows.using(backup.database.alias).count()


def rename(event, name):
    with changing(event):
        Event.objects.update(name=name)


def test_the_last_posting_is_on_the_stick(stick):
    event = drawn_event(2, "Night:all:1")
    play(event)
    posted = Level.objects.filter(state=Level.State.POSTED)
    assert in_the_newest(posted, stick) == 0
    post(event)
    assert in_the_newest(posted, stick) == 1


def test_a_payment_a_withdrawal_and_a_new_login_each_reach_the_stick(stick):
    event = drawn_event(4)
    set_fees(event, by=BY, entry_fee=2000, fee_per="team", boston_fee=0)
    team = event.teams.first()
    changes = [
        (LedgerLine.objects, lambda: take_payment(team, "entry", 2000, "cash", by=BY, expected_lines=0)),
        (Team.objects.exclude(status=team.status), lambda: withdraw_team(team, by=BY, last_round=0)),
        (User.objects, lambda: add_director("Lee", PASSWORD)),
    ]
    for rows, change in changes:
        before = in_the_newest(rows, stick)
        change()
        assert in_the_newest(rows, stick) == before + 1


def test_a_burst_of_changes_shares_one_backup_that_comes_by_itself(monkeypatch):
    event, done = make_event(), threading.Event()
    count, keep = len(kept()), keeping.keep
    monkeypatch.setattr(keeping, "keep", lambda reason: (keep(reason), done.set()))
    monkeypatch.setattr(automatic, "SOON", 0)
    monkeypatch.setattr(automatic._owed, "_not_before", 0)
    busy = threading.Event()
    automatic.helper.submit(busy.wait, 60)  # the desk does not wait for a slow stick
    for number in range(50):
        rename(event, f"Change {number}")
    busy.set()
    assert done.wait(60)
    assert len(kept()) == count + 1
    assert in_the_newest(Event.objects.filter(name="Change 49")) == 1


def test_the_next_routine_backup_waits_its_turn(monkeypatch):
    monkeypatch.setattr(automatic, "APART", 3600)
    event = make_event()
    count = len(kept())
    rename(event, "Later")
    automatic.helper.submit(automatic._owed._pay_if_rested).result()
    assert len(folders.kept_in(places.own_folder())) == count
    assert len(kept()) == count + 1


def test_a_busy_day_pushes_out_nothing_of_value():
    valuable = ["before an upgrade", "before a restore", "before posting the first set"]
    reasons = [*valuable, *["after round 1"] * 100, *[folders.ROUTINE] * 500]
    made = datetime(2027, 1, 1, tzinfo=UTC)
    backups = [folders.KeptBackup(Path(str(n)), n, made, reason) for n, reason in enumerate(reasons)]
    left = sorted(folders.worth_keeping(backups[::-1]), key=lambda backup: backup.number)
    assert left == [*backups[:3], *backups[43:103], *backups[-20:]]


def test_with_the_clock_set_back_the_newest_are_kept_and_listed_first(server_time, stick):
    own = places.own_folder()
    for minute in range(70):  # as release 1.0.0 named them
        name = f"{server_time.now + timedelta(minutes=minute):{folders.STAMP}}-after-round-1.bidwhist"
        (own / name).touch()
        (stick / name).touch()
    for number in range(5):
        server_time.passes(days=-400)
        automatic.back_up(f"late {number}")
    for folder in (own, stick):
        left = kept(folder)
        assert [backup.reason for backup in left[:5]] == [f"late {number}" for number in (4, 3, 2, 1, 0)]
        assert max(folder.iterdir()) == left[0].path
        assert 60 <= len(left) <= 62  # and the last of a day, if the old ones straddle midnight


def test_on_a_stick_from_another_laptop_new_copies_come_last(stick):
    (stick / "backup-0000900-20990101T000000.000000Z-after-changes.bidwhist").touch()
    automatic.back_up("here")
    assert [(backup.number, backup.reason) for backup in kept(stick)[:1]] == [(901, "here")]
    assert folders.has_the_newest(stick)


def test_backed_up_is_said_only_when_every_copy_is_made(director, stick, home):
    def back_up():
        return director.post("/backups/", {"now": ""}, follow=True).text

    assert f"Backed up, on this computer and in {stick}." in back_up()
    shutil.rmtree(stick)
    page = back_up()
    assert "Backed up" not in page and f"The copy to {stick} failed" in page and "plugged in?" in page
    shutil.rmtree(home / "backups")
    (home / "backups").touch()
    page = back_up()
    assert "Backed up" not in page and f"could not be saved in {home / 'backups'}" in page


def test_a_full_stick_is_named_and_is_left_no_half_copy(director, stick, monkeypatch):
    def full(*files):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = set(stick.iterdir())
    monkeypatch.setattr(folders, "shutil", type("Full", (), {"copyfileobj": full}))
    page = director.post("/backups/", {"now": ""}, follow=True).text
    assert "Backed up" not in page and "No space left on device" in page
    assert set(stick.iterdir()) == before


def test_a_spare_laptop_is_told_the_backups_time_and_that_no_stick_is_chosen(
    client, owner, stick, server_time
):
    today = f"/run/{make_event().slug}/"
    data, made = backed_up(), server_time.now
    server_time.passes(hours=3)
    call_command("flush", interactive=False)
    places.set_second_folder(None)

    page = client.post(
        "/backups/restore/", {"file": SimpleUploadedFile("a.bidwhist", data)}, follow=True
    ).text
    assert f'restored, as of <strong><time datetime="{made.isoformat()}">' in page
    assert "Backups stay on this computer only" in page
    client.post("/login/", {"username": "director", "password": PASSWORD})
    assert f"Backups went to {stick} before the restore" in client.get(today).text
    client.post("/backups/", {"folder": ""})
    assert "before the restore" not in client.get(today).text


def test_an_upload_shows_its_time_before_it_is_restored_and_the_stick_stays(director, stick, server_time):
    make_event()
    file, made = SimpleUploadedFile("a.bidwhist", backed_up()), server_time.now
    server_time.passes(hours=3)
    asking = director.post("/backups/restore/", {"file": file}).url
    assert f'The backup of <strong><time datetime="{made.isoformat()}">' in director.get(asking).text
    assert f"Backups are still copied to {stick}" in director.post(asking, follow=True).text


def test_the_command_says_both_too(command, tmp_path, server_time):
    server_time.now = datetime(2027, 3, 6, 19, 5, tzinfo=UTC)
    (tmp_path / "all.bidwhist").write_bytes(backed_up())
    said = command("restore", tmp_path / "all.bidwhist").err
    assert "made on Mar 06, 2027, at 19:05 UTC" in said and "on this computer only" in said


def test_what_a_backup_holds_takes_the_same_queries_for_any_number_of_events(django_assert_num_queries):
    for _ in range(3):
        play(drawn_event(4), 1)
    with django_assert_num_queries(3):
        assert [held.sheets for held in contents.events_in()] == [2, 2, 2]
