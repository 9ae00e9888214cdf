import errno
import io
import random
import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.contrib.sessions.models import Session

from tests.backups.tools import backed_up, everything, restore
from tests.factories import drawn_event, finish, make_event, play
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.files.backups import restoring
from tournament.laptop.backups import folders, places
from tournament.models import Event, Match, Team


def lasting(rows):
    """Without what a restore is meant to move on: revisions and its own line in the log."""
    return {
        model: [
            {column: value for column, value in row.items() if "revision" not in column}
            for row in table
            if row.get("text") != "Restored from a backup."
        ]
        for model, table in rows.items()
    }


def changed(data, tmp_path, *, label=None, sql=""):
    with zipfile.ZipFile(io.BytesIO(data)) as backup:
        label, path = label or backup.read("bidwhist.json"), backup.extract("data.sqlite3", tmp_path)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as backup:
        backup.writestr("bidwhist.json", label)
        backup.write(path, "data.sqlite3")
    return file.getvalue()


def test_every_row_comes_back_exactly_and_what_was_replaced_is_kept(owner):
    finish(make_event(5))
    event = drawn_event(7)
    Team.objects.filter(number=1).update(name="Đặng & Łukasz; DROP %s")
    then, data = everything(), backed_up()
    play(event, round=1)
    make_event(2)
    later = everything()

    replaced = restore(data)
    assert lasting(everything()) == lasting(then)
    restore(replaced.read_bytes())
    assert lasting(everything()) == lasting(later)


def test_no_id_is_used_again():
    make_event(4)
    data = backed_up()
    lost = drawn_event(4)
    highest_id = Match.objects.latest("pk").pk
    restore(data)
    fresh = drawn_event(4)
    assert fresh.pk > lost.pk
    assert all(match.pk > highest_id for match in Match.objects.all())


def test_screens_that_poll_see_news():
    event = drawn_event(4)
    data = backed_up()
    play(event)
    for _ in range(2):
        seen = Event.objects.get().revision
        restore(data)
        event.refresh_from_db()
        assert (
            min(event.revision, event.room_revision, *event.teams.values_list("revision", flat=True)) > seen
        )


def test_a_backup_signs_nobody_in(director):
    key = Session.objects.get().session_key
    assert key.encode() not in zipfile.ZipFile(io.BytesIO(backed_up())).read("data.sqlite3")


def test_damage_anywhere_is_refused_or_is_harmless(tmp_path):
    drawn_event(4)
    data, before, rng = backed_up(), everything(), random.Random(1)
    places = [*rng.sample(range(len(data)), 20), *range(0, 160, 3), *range(len(data) - 140, len(data))]
    path, refused = tmp_path / "damaged.bidwhist", 0
    for place in places:
        with pytest.raises(Unreadable):
            restore(data[:place])
        path.write_bytes(data[:place] + bytes([data[place] ^ rng.choice([4, 6, 255])]) + data[place + 1 :])
        try:
            with path.open("rb") as file, restoring.checked(file) as backup:  # such as a date in the zip
                assert (
                    list(Match.objects.using(backup.database.alias).order_by("pk").values())
                    == before["Match"]
                )
        except Refused:
            refused += 1
    assert refused > len(places) / 2
    assert everything() == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"label": '{"format": 2}'}, "newer release"),
        (
            {"sql": "INSERT INTO django_migrations VALUES (999, 'tournament', '9999_x', '2999-01-01')"},
            "newer release",
        ),
        ({"label": "[]"}, "damaged"),
        ({"sql": "DROP TABLE tournament_logentry"}, "damaged"),
        ({"sql": "DELETE FROM tournament_team WHERE number = 1"}, "damaged"),
        ({"sql": "DROP TABLE django_migrations"}, "damaged"),
    ],
)
def test_a_newer_or_unsound_backup_changes_nothing(tmp_path, change, words):
    drawn_event(4)
    data, before = changed(backed_up(), tmp_path, **change), everything()
    with pytest.raises(Refused, match=words):
        restore(data)
    assert everything() == before
    assert folders.kept_in(places.own_folder()) == []


def test_one_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "BACKUP_UNPACKED_BYTES", 1000)
    with pytest.raises(Refused, match="the limit"):
        restore(backed_up())


@pytest.mark.parametrize("step", ["laptop.backups.folders.keep_backup", "files.backups.restoring.copy_rows"])
def test_a_disk_that_fills_midway_changes_nothing(monkeypatch, step):
    def full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    data = backed_up()
    drawn_event(4)
    before = everything()
    monkeypatch.setattr(f"tournament.{step}", full)
    with pytest.raises(OSError, match="No space"):
        restore(data)
    assert everything() == before
