"""What Windows and macOS need, with stand-ins for their answers."""

import errno
import os
import stat
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from django.db.utils import ConnectionHandler

from tournament.config import environment
from tournament.laptop.backups import drives
from tournament.laptop.storage import files

fcntl = pytest.importorskip("fcntl", reason="the stand-ins need Linux or macOS")
FULL_SYNC = 51


@pytest.mark.parametrize(
    ("platform", "disks", "stick"),
    [
        (
            "win32",
            {
                "C:\\": "rw,fixed",
                "D:\\": "rw,fixed",
                "E:\\": "rw,removable",
                "F:\\": "removable",
                "Z:\\": "rw,remote",
            },
            "E:\\",
        ),
        (
            "darwin",
            {
                "/": "ro,local",
                "/Volumes/Recovery": "rw,local,dontbrowse",
                "/Volumes/Installer": "ro,local",
                "/Volumes/STICK": "rw,local",
            },
            "/Volumes/STICK",
        ),
        ("linux", {"/home": "rw", "/media/pat/STICK": "rw,nosuid"}, "/media/pat/STICK"),
    ],
)
def test_only_a_stick_is_offered(monkeypatch, platform, disks, stick):
    found = [SimpleNamespace(mountpoint=place, opts=options) for place, options in disks.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda: found)
    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(os, "access", lambda place, mode: True)
    assert drives.plugged_in() == [Path(stick)]


def kind(descriptor):
    return "folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file"


@pytest.mark.parametrize(
    ("platform", "takes_full", "how", "then"),
    [
        ("linux", True, "fsync", "folder"),
        ("darwin", True, FULL_SYNC, "folder"),
        ("darwin", False, "fsync", "folder"),
        ("win32", True, "fsync", "file"),
    ],
)
def test_a_file_is_synced_before_it_is_named_and_its_name_after(
    monkeypatch, home, platform, takes_full, how, then
):
    path, synced = home / "note", []

    def sync(descriptor, how="fsync"):
        if how == FULL_SYNC and not takes_full:
            raise OSError(errno.ENOTSUP, "Not supported")
        synced.append((how, kind(descriptor), path.exists()))

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(os, "fsync", sync)
    monkeypatch.setattr(fcntl, "fcntl", sync)
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", FULL_SYNC, raising=False)
    files.write_text(path, "kept")
    assert synced == [(how, "file", False), (how, then, True)]


def test_a_folder_that_cannot_be_synced_is_no_failure_but_a_failing_disk_is(monkeypatch, home):
    def sync(descriptor):
        if kind(descriptor) == "folder":
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(os, "fsync", sync)
    number = errno.EINVAL
    files.write_text(home / "note", "kept")
    assert files.read_text(home / "note") == "kept"
    number = errno.EIO
    with pytest.raises(OSError, match="Input/output"):
        files.write_text(home / "note", "lost")


def test_sqlite_is_told_to_sync_fully(home):
    database = ConnectionHandler({"default": environment.database("", home)})["default"]
    with database.cursor() as cursor:
        told = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")]
    database.close()
    assert told == [1, 2]
