"""Exit statuses, the data folder, and never a traceback."""

import os
import sys
from pathlib import Path

import pytest

from tests.databases import CHECKOUT
from tests.running.program import Program

HOSTED = {"BIDWHIST_URL": "https://whist.example.org"}
BOOK = ("referee", "book", "uptown hearts", "AS", "2H", "KS", "QS")


def test_help_lists_every_command_of_ours_and_none_of_djangos(program):
    listed = {line.split()[0] for line in program.run("--help").stdout.splitlines() if line.startswith("  ")}
    assert listed == {path.stem for path in (CHECKOUT / "tournament/management/commands").glob("[!_]*.py")}


def test_a_wrong_call_exits_2(program):
    assert "Did you mean backup?" in program.run("bakup", status=2).stderr
    assert "required" in program.run("backup", status=2).stderr
    assert "65535" in program.run("serve", "--port", 70000, status=2).stderr


def test_a_refusal_exits_1_with_its_reason(program):
    done = program.run("draw", "nowhere", status=1)
    assert (done.stdout, done.stderr) == (
        "",
        "There is no event called 'nowhere'. Make one with new_event.\n",
    )


def test_the_referee_makes_no_data_folder(new_program):
    assert new_program.run(*BOOK).stdout.strip() == "2H"
    assert not new_program.home.exists()


def test_commands_that_start_at_once_migrate_once_and_share_one_key(new_program):
    program = new_program
    starts = [program.start("new_event", f"cup-{n}") for n in range(3)]
    said = [process.communicate()[1] for process in starts]
    assert [process.returncode for process in starts] == [0, 0, 0], said
    assert program.sql("SELECT count(*) FROM tournament_event") == [(3,)]
    assert program.sql("SELECT count(*) FROM django_migrations WHERE app = 'sessions'") == [(1,)]


def test_each_installation_has_a_secret_key_of_its_own_which_it_keeps(install, tmp_path):
    keys, one = [], install("one")
    for program in (one, install("other"), one):
        program.run("backup", tmp_path / "all.bidwhist")
        keys.append((program.home / "secret_key").read_text())
    assert keys[0] == keys[2] != keys[1]
    assert len(keys[0]) >= 50
    assert os.name == "nt" or (tmp_path / "one/secret_key").stat().st_mode & 0o077 == 0


def test_data_from_a_newer_release_is_left_alone(program):
    program.call("new_event", "cup")
    program.sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('tournament', '9999_x', '2999-01-01')"
    )
    assert "newer release" in program.run("new_event", "other", status=1).stderr
    assert program.sql("SELECT slug FROM tournament_event") == [("cup",)]


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    said = Program(tmp_path / "file" / "home").run("new_event", "cup", status=1).stderr
    assert str(tmp_path / "file" / "home") in said
    assert "BIDWHIST_HOME" in said


@pytest.mark.parametrize("setting", [{"DATABASE_URL": "mysql://x"}, {"BIDWHIST_URL": "http://plain.example"}])
def test_a_wrong_setting_is_named(program, setting):
    assert f"{next(iter(setting))} must be like" in program.run("help", status=2, environment=setting).stderr


def test_check_deploy_is_clean_when_hosted(program):
    done = program.run("check", "--deploy", "--fail-level", "WARNING", environment=HOSTED)
    assert "no issues (0 silenced)" in done.stdout


@pytest.mark.parametrize(
    ("unbuffered", "said"), [("1", ""), ("", "Hearts are trump, and it is the only trump on the book.\n")]
)
def test_a_reader_that_has_gone_is_no_fault(program, unbuffered, said):
    """Buffered, the command says its piece before it finds out."""
    reading, writing = os.pipe()
    os.close(reading)
    assert program.run(*BOOK, stdout=writing, environment={"PYTHONUNBUFFERED": unbuffered}).stderr == said
    assert program.faults() == ""
    os.close(writing)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_says_so(program):
    with Path("/dev/full").open("w") as full:
        assert "disk is full" in program.run(*BOOK, stdout=full, status=1).stderr


def test_an_old_console_gets_every_message_and_an_exact_export(program, tmp_path):
    old = {"PYTHONIOENCODING": "ascii"}
    (tmp_path / "teams.csv").write_text("team\nĐặng & Łukasz\n", encoding="utf-8")
    program.call("new_event", "cup")
    program.run("import_teams", "cup", tmp_path / "teams.csv", environment=old)
    assert "Đặng & Łukasz" in program.run("export", "cup", "teams", environment=old).stdout
    assert "no event called" in program.run("draw", "Łódź", status=1, environment=old).stderr
