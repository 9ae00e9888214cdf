import json
import zipfile

import pytest

from tests.releases import FOLDER
from tournament import RELEASE

RELEASES = sorted({RELEASE, *(path.stem for path in FOLDER.glob("*.bidwhist"))})


def assert_the_events_go_on(program, release):
    for slug, exports in json.loads((FOLDER / f"{release}.json").read_text()).items():
        for what, then in exports.items():
            now = program.export(slug, what)
            assert [{column: row[column] for column in then[0]} for row in now] == then
    with program.serving() as server:
        director = server.director()
        assert [director.get(path).status for path in ("/run/demo/", "/run/next/", "/e/demo/")] == [200] * 3
    program.run("withdraw", "next", 1)


@pytest.mark.parametrize("release", RELEASES)
def test_its_database_opens(install, release):
    program = install(postgres=False)
    with zipfile.ZipFile(FOLDER / f"{release}.bidwhist") as stored:
        (program.home / "bidwhist.sqlite3").write_bytes(stored.read("data.sqlite3"))
    assert_the_events_go_on(program, release)


@pytest.mark.parametrize("release", RELEASES)
def test_its_backup_restores(install, release):
    program = install()
    program.run("restore", FOLDER / f"{release}.bidwhist")
    assert_the_events_go_on(program, release)
