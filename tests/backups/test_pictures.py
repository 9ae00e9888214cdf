"""Pictures of sheets go wherever their event does, and their weight fills no disk."""

import random
import shutil
import zipfile
from io import BytesIO

import pytest

from tests.backups.tools import backed_up, restore
from tests.factories import BY, drawn_event, finish, tables
from tests.players.test_erasing import erase
from tests.scans.marked import accept, keep
from tournament.base import limits
from tournament.day.deleting_events import delete_event
from tournament.day.scans import set_scan_aside
from tournament.files.moving.arriving import import_event
from tournament.files.moving.event_file import unpack
from tournament.files.moving.leaving import export_event
from tournament.laptop.backups import archive, automatic, folders, keeping, places
from tournament.models import Event, Match, Player, Scan, SheetVersion
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.players.erasing import erasure_of


def photographed(size=3000, **options):
    """One sheet is accepted, and one waits."""
    event = drawn_event(4, "Only:all:1", **options)
    kept = [keep(match, picture=random.Random(match.table).randbytes(size)) for match in tables(event, 1)]
    accept(kept[0])
    return event


def pictures(event=None):
    scans = event.scans.all() if event else Scan.objects.all()
    return [(bytes(scan.picture), scan.inks, scan.is_waiting) for scan in scans]


def bring_in(data, event=None):
    revision = event and Event.objects.get(pk=event.pk).revision
    return import_event(unpack(BytesIO(data)), by=BY, expected_revision=revision).event


@pytest.mark.parametrize(("size", "packing"), [(3000, zipfile.ZIP_DEFLATED), (2_000_000, zipfile.ZIP_STORED)])
def test_they_come_back_from_a_backup(size, packing):
    photographed(size)
    before, data = pictures(), backed_up()
    assert zipfile.ZipFile(BytesIO(data)).getinfo(archive.DATA).compress_type == packing
    Scan.objects.all().delete()
    restore(data)
    assert pictures() == before


def test_no_weight_of_pictures_is_too_much_to_restore(monkeypatch):
    photographed(2_000_000)
    monkeypatch.setattr(limits, "BACKUP_UNPACKED_BYTES", 1000)
    restore(backed_up())
    assert Scan.objects.count() == 2


def test_they_move_with_their_event_and_follow_a_sheets_new_number():
    event = photographed()
    before, data = pictures(), export_event(event, by=BY)
    Event.objects.update(created=event.created.replace(year=2001))  # now another event, with those numbers
    moved = bring_in(data)
    assert pictures(moved) == before
    assert [scan.number for scan in moved.scans.all()] == [match.number for match in tables(moved, 1)]
    assert moved.scans.first().version == tables(moved, 1)[0].sheet


def test_they_go_with_a_deleted_event():
    event = photographed()
    Event.objects.update(made_up=True)
    event.refresh_from_db()
    delete_event(event)
    assert not Scan.objects.exists()


def test_those_that_may_bear_an_erased_name_go_and_no_file_brings_them_back(director):
    event = drawn_event(6, "Only:all:1")
    keep(tables(event, 1)[0])
    draw_level(event.current_level(), by=BY, seed=5)
    theirs, others, _ = tables(event, 1)
    assert not Match.objects.filter(number=Scan.objects.get().number).exists()
    accept(keep(theirs))
    keep(others)
    data, player = export_event(event, by=BY), Player.objects.filter(memberships__team=theirs.team_b).first()
    assert erasure_of(player).pictures == 2
    assert "2 pictures of paper sheets" in director.get(f"/players/{player.pk}/erase/").text
    erase(player)
    assert Scan.objects.get().number == others.number
    bring_in(data, event)
    assert (Scan.objects.get().number, SheetVersion.objects.count()) == (others.number, 1)


def test_the_owner_removes_a_finished_events_once_and_can_go_back(director, settings):
    over, playing = photographed(500_000, slug="over"), photographed(slug="playing")
    set_scan_aside(over.scans.last(), by=BY)
    finish(over)
    heavy, settings.AUTOMATIC_BACKUPS = len(backed_up()), True
    [album] = director.get("/backups/pictures/").context["albums"]
    assert album == (over, 2, 1_000_000)
    for stamp, words in ((f"{playing.pk}:2", "changed"), (album.stamp, "Removed 2"), (album.stamp, "gone")):
        assert words in director.post("/backups/pictures/", {"event": stamp}, follow=True).text
    assert (over.scans.count(), playing.scans.count(), SheetVersion.objects.count()) == (0, 2, 3)
    assert len(backed_up()) < heavy - 900_000
    automatic.finish()
    [before] = (each for each in folders.kept_in(places.own_folder()) if "removing" in each.reason)
    restore(before.path.read_bytes())
    assert over.scans.count() == 2


@pytest.mark.parametrize(("room", "left"), [(4.5, [1, 4, 5, 6]), (0, [5, 6])])
@pytest.mark.parametrize("short_of", ["limit", "disk"])
def test_where_room_is_short_the_newest_of_each_kind_stay(monkeypatch, short_of, room, left):
    photographed(100_000)
    for reason in ("before posting", *[folders.ROUTINE] * 4):
        size = folders.keep_backup(reason).stat().st_size
    if short_of == "limit":
        monkeypatch.setattr(limits, "BACKUP_FOLDER_BYTES", room * size)
    else:
        usage = shutil.disk_usage(".")._replace(free=(2 * room - 6) * size)
        monkeypatch.setattr(folders, "disk_usage", lambda folder: usage)
    folders.keep_backup(folders.ROUTINE)
    assert sorted(each.number for each in folders.kept_in(places.own_folder())) == left


def test_however_short_the_room_the_last_restore_can_be_undone(monkeypatch):
    photographed()
    monkeypatch.setattr(limits, "BACKUP_FOLDER_BYTES", 0)
    for reason in (*[folders.BEFORE_RESTORE] * 2, *[folders.ROUTINE] * 3):
        folders.keep_backup(reason)
    assert [each.number for each in folders.kept_in(places.own_folder())] == [5, 4, 2]


def test_the_owner_is_told_while_backups_are_heavy(monkeypatch):
    monkeypatch.setattr(limits, "HEAVY_BACKUP_BYTES", 500_000)
    photographed(500_000)
    keeping.keep("asked for")
    assert keeping.warnings() == [keeping.HEAVY]
    Scan.objects.all().delete()
    keeping.keep("asked for")
    assert keeping.warnings() == []
