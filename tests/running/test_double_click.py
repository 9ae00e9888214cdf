"""What a download's icon runs, and Repair, on this Python. tests/downloads tries them in the built downloads."""

import socket
import subprocess
import sys

import pytest

from tests.databases import CHECKOUT
from tests.running.program import NAME
from tournament.base.errors import Refused
from tournament.laptop.running import ports
from tournament.management import double_click


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def laptop(install):
    return install(postgres=False)


@pytest.fixture
def started(laptop, monkeypatch):
    """The servers that it starts. They run the checkout, which an isolated Python would not find."""
    servers, popen = [], subprocess.Popen

    def start(command, **options):
        if "-m" not in command:
            return popen(command, **options)
        arguments = command[command.index("-m") + 2 :]
        servers.append(
            popen([sys.executable, CHECKOUT / "manage.py", *arguments], env=laptop.environment, **options)
        )
        return servers[-1]

    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setattr(ports, "USUAL", free_port())
    yield servers
    for server in servers:
        server.kill()
        server.wait()


def test_it_starts_one_copy_past_a_taken_port_and_finds_it_again(laptop, started):
    with socket.create_server(("127.0.0.1", ports.USUAL)):
        port = double_click.running_port(laptop.home)
    assert ports.USUAL < port == double_click.running_port(laptop.home)
    assert len(started) == 1


def test_a_failure_gives_the_reason_and_the_log(laptop, started):
    laptop.sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('tournament', '9999_later', '2030-01-01')"
    )
    with pytest.raises(Refused, match=r"(?s)could not start.*newer release.*The log is .*start\.log"):
        double_click.running_port(laptop.home)


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refused, match="cannot be used"):
        double_click.running_port(tmp_path / "file" / "home")


def test_quit_stops_the_server_once_the_last_change_is_backed_up(laptop, install):
    laptop.make_login()
    with laptop.serving() as server:
        director = server.director()
        assert director.post("/seasons/", {"name": "Winter"}).status == 302
        assert "has stopped" in director.post("/quit/").text
        assert server.process.wait(60) == 0
    spare = install("spare", postgres=False)
    spare.run("restore", max(laptop.home.glob("backups/*.bidwhist")))
    assert spare.sql("SELECT name FROM tournament_season") == [("Winter",)]


def test_repair_asks_first_and_goes_back_to_the_newest_backup_that_is_whole(laptop):
    laptop.make_login()
    laptop.run("new_event", "cup")
    laptop.run("new_event", "later")
    max(laptop.home.glob("backups/*.bidwhist")).write_bytes(b"spoiled")
    database = laptop.home / "bidwhist.sqlite3"
    database.write_bytes(b"spoiled" * 1000)
    with ports.claimed(laptop.home, 8123):
        assert "8123/quit/" in laptop.run("repair", typed="yes\n", status=1).stderr
    assert "Nothing was changed" in laptop.run("repair", typed="\n", status=1).stderr
    assert database.read_bytes() == b"spoiled" * 1000
    laptop.run("repair", typed=" Yes\n")
    assert laptop.sql("SELECT slug FROM tournament_event") == [("cup",)]
    assert [path.read_bytes() for path in laptop.home.glob("damaged-*.sqlite3")] == [b"spoiled" * 1000]


def test_repair_with_no_backup_sets_the_damaged_file_aside(laptop):
    (laptop.home / "bidwhist.sqlite3").write_bytes(b"spoiled" * 1000)
    assert "Continue from a backup" in laptop.run("repair", typed="y\n").stderr
    assert [path.name[:8] for path in laptop.home.glob("*.sqlite3")] == ["damaged-"]


def test_repair_brings_back_a_database_that_was_deleted(laptop):
    laptop.run("new_event", "cup")
    (laptop.home / "bidwhist.sqlite3").unlink()
    laptop.run("repair", typed="yes\n")
    assert laptop.sql("SELECT slug FROM tournament_event") == [("cup",)]


def test_repair_of_sound_data_names_the_owner_and_sets_a_password(laptop):
    assert "Nothing needs repair" in laptop.run("repair").stderr
    laptop.make_login()
    before = laptop.sql("SELECT password FROM auth_user")
    assert f"password for {NAME}?" in laptop.run("repair", typed="no\n", status=1).stderr
    assert "Try again?" in laptop.run("repair", typed="yes\nshort\n", status=1).stderr
    assert laptop.sql("SELECT password FROM auth_user") == before
    laptop.run("repair", typed="yes\nshort\nyes\nfour uptown and out\n")
    assert laptop.sql("SELECT password FROM auth_user") != before
