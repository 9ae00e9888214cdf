"""The system is told to refuse the real server any more room, and then to allow it again."""

import sys

import pytest

from tests.running import desk

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux can limit another process's files"
)


def test_the_desk_is_told_plainly_and_the_same_sheet_saves_once_there_is_room(install):
    import resource

    program = install(postgres=False)
    desk.make_events(program, ["cup"], 4)
    first, second, *_ = desk.tables_of(program, "cup")
    with program.serving() as server:
        director = server.director()
        assert desk.was_saved(desk.enter_sheet(director, "cup", first.number, (16, 0)))

        allowed = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, allowed[1]))
        refused = desk.enter_sheet(director, "cup", second.number, (4, 12))
        assert (refused.status, refused.headers.get_content_type()) == (503, "text/plain")
        assert "nothing was saved" in refused.text
        assert "Choose the file again" in desk.import_sheets(director, "cup", {second: (4, 12)}).text

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, allowed)
        assert desk.was_saved(desk.enter_sheet(director, "cup", second.number, (4, 12)))
    assert [version.points for version in desk.versions_of(program, "cup")] == [(16, 0), (4, 12)]
