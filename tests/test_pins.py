"""The downloads hold the libraries that the tests run on."""

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.databases import CHECKOUT

PLATFORMS = {"windows": "win32", "macos-arm64": "darwin", "macos-x86_64": "darwin", "linux": "linux"}


def pinned(path, platform):
    lines = (line.partition("#")[0].partition("--hash")[0].strip() for line in path.read_text().splitlines())
    return {
        (canonicalize_name(each.name), each.specifier)
        for each in map(Requirement, filter(None, lines))
        if not each.marker or each.marker.evaluate({"sys_platform": platform})
    }


@pytest.mark.parametrize(("name", "platform"), PLATFORMS.items())
def test_the_pins_are_those_of_requirements_txt(name, platform):
    ours = pinned(CHECKOUT / f"packaging/pins/{name}-libraries.txt", platform)
    assert ours == pinned(CHECKOUT / "requirements.txt", platform), "Run: python packaging/build.py pins"
