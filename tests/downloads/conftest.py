"""These try the built downloads in the folder that BIDWHIST_DOWNLOADS names. `.ci/downloads` builds and runs them."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.downloads import wine
from tests.downloads.laptops import NAME, Laptop, Windows, Wine

DOWNLOADS = os.environ.get("BIDWHIST_DOWNLOADS")
collect_ignore_glob = [] if DOWNLOADS else ["test_*.py"]

ARCHIVES = {
    "windows": "bidwhist-windows.zip",
    "macos": f"bidwhist-macos-{platform.machine()}.zip",
    "linux": "bidwhist-linux.tar.gz",
}
SYSTEMS = {"win32": ["windows"], "darwin": ["macos"], "linux": ["linux", "windows"]}[sys.platform]


@pytest.fixture(scope="session")
def downloads():
    return Path(DOWNLOADS).absolute()


@pytest.fixture(scope="session", params=SYSTEMS)
def system(request):
    return request.param


@pytest.fixture(scope="session")
def machine(system, tmp_path_factory):
    """The kind of laptop, a folder of its user's, and its environment."""
    folder = tmp_path_factory.mktemp(system)
    if system == "windows" and sys.platform != "win32":
        with wine.prefix(folder) as environment:
            yield Wine, folder / "drive_c/users" / wine.USER, environment
    else:
        yield Windows if system == "windows" else Laptop, folder, None


@pytest.fixture(scope="session")
def top(system, machine, downloads):
    """The download's folder. It must be left as it came, or it could not run from a locked stick."""
    place, archive = machine[1] / "Téléchargements du club", downloads / ARCHIVES[system]
    if system == "macos":
        subprocess.run(["ditto", "-xk", archive, place], check=True)  # as the Finder does
    else:
        shutil.unpack_archive(archive, place)
    files = {path: path.stat().st_mtime_ns for path in place.rglob("*")}
    yield place / NAME
    assert {path: path.stat().st_mtime_ns for path in place.rglob("*")} == files


@pytest.fixture
def laptop(machine, top):
    kind, folder, environment = machine
    laptop = kind(top, Path(tempfile.mkdtemp(dir=folder)), environment)
    yield laptop
    laptop.kill()


@pytest.fixture
def windows(system, request):
    if system != "windows":
        pytest.skip("It is about Windows alone.")
    return request.getfixturevalue("laptop")
