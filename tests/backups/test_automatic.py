import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from django.db import transaction

from tests.backups.tools import backed_up, everything, restore
from tests.factories import drawn_event, make_event, play, post, save, tables, totals
from tests.scans.marked import WON_BY_A, keep
from tournament.files.backups import restoring
from tournament.laptop.backups import automatic, folders, keeping, places
from tournament.laptop.backups.actions import choose_second_folder
from tournament.models import Event, Scan, SheetVersion


@pytest.fixture(autouse=True)
def switched_on(settings):
    settings.AUTOMATIC_BACKUPS = True


def kept(folder=None):
    """Oldest first, once those under way are done."""
    automatic.finish()
    return folders.kept_in(folder or places.own_folder())[::-1]


def test_a_draw_a_round_and_its_correction_each_name_their_own():
    event = drawn_event(2, "Night:all:2")
    for entry in [totals(8, 20), totals(20, 8)]:
        kept()
        save(tables(event)[0], entry, reason="Sides swapped")
    assert [backup.reason for backup in kept() if backup.kind != folders.ROUTINE] == [
        "after drawing the night",
        "after round 1 of the night",
        "after a correction in round 1 of the night",
    ]


def test_one_is_taken_after_each_round_and_before_a_posting():
    event = drawn_event(4, "Night:all:2")
    for round in (1, 2):
        play(event, round)
        kept()
    post(event)
    backups = {backup.reason: backup.path.read_bytes() for backup in kept()}
    restore(backups["after round 1 of the night"])
    assert SheetVersion.objects.count() == 2
    restore(backups["before posting the night"])
    assert (SheetVersion.objects.count(), event.levels.get().is_posted) == (4, False)


def test_one_taken_inside_a_change_holds_what_was_there_before_it():
    with transaction.atomic():
        make_event()
        automatic.back_up_before("an import")
        automatic.back_up_before("a correction")
    before, after = kept()
    assert (before.reason, after.reason) == ("before an import", "after changes")
    restore(before.path.read_bytes())
    assert not Event.objects.exists()
    restore(after.path.read_bytes())
    assert Event.objects.exists()


def test_it_holds_that_instant_however_late_it_is_copied():
    event = drawn_event(4, "Night:all:1")
    play(event)
    keep(tables(event)[0], WON_BY_A[:1])
    Scan.objects.update(set_aside=True)
    kept()
    older, before = backed_up(), everything()
    busy = threading.Event()
    automatic.helper.submit(busy.wait, 60)
    try:
        post(event)
        save(tables(event)[0], totals(0, 19), reason="A protest")
        restore(older)
        make_event()
    finally:
        busy.set()
    [backup] = (each for each in kept() if each.reason == "before posting the night")
    with backup.path.open("rb") as file, restoring.checked(file) as checked:
        assert everything(checked.database.alias) == before


def test_a_change_that_is_rolled_back_takes_none_and_leaves_no_scratch_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with transaction.atomic():
        automatic.back_up_before("nothing")
        automatic.back_up_soon("after nothing")
        automatic.back_up_changes()
        assert not list(tmp_path.glob("bidwhist-*"))  # nothing is copied while other writers wait
        transaction.set_rollback(True)
    assert kept() == []
    assert not list(tmp_path.glob("bidwhist-*"))


def test_a_preview_takes_none_while_another_desk_still_does():
    with automatic.no_backups():
        event = drawn_event(2, "Night:all:1")
        play(event)
        post(event)
        with ThreadPoolExecutor() as desk:
            desk.submit(automatic.back_up_before, "an import").result()
    assert [backup.reason for backup in kept()] == ["before an import"]


def test_a_failure_stops_nothing_and_is_shown_until_one_succeeds(home, director):
    today = f"/run/{make_event().slug}/"
    (home / "backups").touch()
    automatic.back_up_before("an import")
    assert "automatic backup failed" in director.get(today).text
    (home / "backups").unlink()
    automatic.back_up_before("an import")
    assert "automatic backup failed" not in director.get(today).text


def test_the_stick_gets_each_one_and_is_missed_when_pulled_out(tmp_path, director):
    stick = tmp_path / "stick"
    stick.mkdir()
    choose_second_folder(str(stick))
    automatic.back_up_before("an import")
    assert [backup.path.read_bytes() for backup in kept(stick)] == [
        backup.path.read_bytes() for backup in kept()
    ]
    shutil.rmtree(stick)
    automatic.back_up_before("an import")
    assert len(kept()) == 3
    assert "Is it plugged in?" in director.get("/backups/").text
    keeping.failures.clear()  # as a restart does
    assert "Is it plugged in?" in director.get("/backups/").text
    stick.mkdir()
    assert "Is it plugged in?" not in director.get("/backups/").text


def test_pruning_keeps_the_newest_each_days_last_and_files_that_are_not_ours():
    folder, start = places.own_folder(), datetime(2020, 1, 1, tzinfo=UTC)
    folder.mkdir()
    (folder / "mine.bidwhist").touch()
    (folder / "99999999T999999.000000Z-odd.bidwhist").touch()
    (folder / f"{start:{folders.STAMP}}-before-a-restore.bidwhist").touch()
    for day in range(60):
        for hour in range(10, 20):
            (folder / f"{start + timedelta(day, hours=hour):{folders.STAMP}}-a-round.bidwhist").touch()
    for draft in ("crashed", "busy"):
        (folder / f".bidwhist-{draft}.part").touch()
    os.utime(folder / ".bidwhist-crashed.part", (0, 0))
    newest = folders.keep_backup("asked for")
    assert [path.name for path in folder.glob(".*")] == [".bidwhist-busy.part"]
    left = kept()
    assert [backup.made for backup in left[:2]] == [start, datetime(2020, 1, 31, 19, tzinfo=UTC)]
    assert len({backup.made.date() for backup in left[1:]}) == folders.DAYS + 1  # and the last of January
    assert folders.KINDS[""] < len(left) < folders.KINDS[""] + folders.DAYS
    assert {backup.made.hour for backup in left[1 : -folders.KINDS[""]]} == {19}
    assert left[-1].path == newest
    assert (folder / "mine.bidwhist").exists()
