"""The Laptop mishaps, with real files and commands."""

import pytest

from tests.databases import POSTGRES

CODES = "SELECT number, code FROM tournament_team ORDER BY id"
NUMBERS = "SELECT number FROM tournament_match WHERE number IS NOT NULL"
on_both = pytest.mark.skipif(not POSTGRES, reason="needs DATABASE_URL; `.ci/with-postgres` gives one")


@pytest.mark.parametrize(
    ("from_postgres", "to_postgres"),
    [(False, False), pytest.param(False, True, marks=on_both), pytest.param(True, False, marks=on_both)],
)
def test_the_event_goes_on_at_a_spare_laptop(install, tmp_path, from_postgres, to_postgres):
    file = tmp_path / "all.bidwhist"
    laptop = install("laptop", postgres=from_postgres)
    spare = install("spare", postgres=to_postgres, migrated=False)
    laptop.make_login()
    laptop.call("demo", "--teams", 9)
    with laptop.serving():
        laptop.run("backup", file)
    laptop.make_event("printed-later", 6)

    spare.run("restore", file)

    for what in ("teams", "draw", "sheets", "standings"):
        assert spare.export("demo", what) == laptop.export("demo", what)
    assert spare.sql(CODES) == laptop.sql(CODES)[:9]
    assert set(spare.sql(NUMBERS)) < set(laptop.sql(NUMBERS))
    spare.make_event("side", 6)
    with spare.serving() as server:
        assert server.director().get("/run/demo/").status == 200


def test_a_restore_while_serving_can_itself_be_undone(program, tmp_path):
    program.make_login()
    program.call("new_event", "old")
    program.call("backup", tmp_path / "old.bidwhist")
    program.call("new_event", "new")
    with program.serving() as server:
        director = server.director()
        said = program.run("restore", tmp_path / "old.bidwhist").stderr
        assert [director.get(f"/run/{slug}/").status for slug in ("old", "new")] == [200, 404]
        program.run("restore", said.rpartition("kept in ")[2].strip())
        assert director.get("/run/new/").status == 200


def test_a_damaged_database_says_the_cure_and_the_cure_works(install, tmp_path):
    program = install(postgres=False)
    program.call("new_event", "cup")
    program.call("backup", tmp_path / "all.bidwhist")
    (program.home / "bidwhist.sqlite3").write_bytes(b"coffee" * 1000)
    assert "repair" in program.run("draw", "cup", status=1).stderr.lower()
    program.run("restore", tmp_path / "all.bidwhist")
    assert program.sql("SELECT slug FROM tournament_event") == [("cup",)]
    assert next(program.home.glob("damaged-*.sqlite3")).read_bytes() == b"coffee" * 1000

    [newest] = (program.home / "backups").glob("*.bidwhist")  # and none of the empty database
    (program.home / "bidwhist.sqlite3").write_bytes(b"")
    assert str(newest) in program.run("draw", "cup", status=1).stderr
    assert "It holds cup (0 sheets)." in program.run("restore", newest).stderr


def test_wrong_files_exit_2(new_program, tmp_path):
    program = new_program
    (tmp_path / "teams.csv").write_text("team\nAces\n")
    assert (
        "not a Bid Whist Director backup" in program.run("restore", tmp_path / "teams.csv", status=2).stderr
    )
    assert "cannot be read" in program.run("restore", tmp_path / "none", status=2).stderr
    assert not program.home.exists()
    assert "cannot be written" in program.run("backup", tmp_path / "no" / "folder", status=2).stderr
    assert "is not a backup" in program.run("backup", tmp_path / "teams.csv", status=2).stderr
    assert "own files" in program.run("backup", program.home / "bidwhist.sqlite3", status=2).stderr


def test_no_command_writes_over_the_programs_own_files(program):
    program.call("new_event", "cup")
    log, database = program.home / "bidwhist.sqlite3-wal", program.home / "bidwhist.sqlite3"
    assert "own files" in program.run("export_event", "cup", log, status=2).stderr
    assert "own files" in program.run("export", "cup", "teams", "--output", database, status=2).stderr


def test_an_upgrade_is_backed_up_first(program):
    program.call("new_event", "cup")
    program.run("migrate", "axes", "0009")  # as an earlier release left it
    program.run("new_event", "other")
    [backup] = (program.home / "backups").glob("*-before-an-upgrade.bidwhist")
    program.run("restore", backup)
    assert program.sql("SELECT slug FROM tournament_event") == [("cup",)]


def test_a_command_leaves_a_backup_of_its_change(program):
    program.run("new_event", "cup")
    [backup] = (program.home / "backups").glob("*.bidwhist")
    assert "It holds cup" in program.run("restore", backup).stderr
