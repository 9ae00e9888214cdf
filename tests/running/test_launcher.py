"""run.py, beside a stand-in for the program, so that nothing need be downloaded."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.databases import CHECKOUT
from tournament.base.edition import IS_DOWNLOAD


def launch(folder, *arguments, before=""):
    script = f"import runpy, sys; {before or 'pass'}; runpy.run_path('run.py', run_name='__main__')"
    environment = {**os.environ, "PIP_NO_INDEX": "1", "DATABASE_URL": ""}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my whist"
    folder.mkdir()
    shutil.copy(CHECKOUT / "run.py", folder)
    (folder / "manage.py").write_text("import sys; print(sys.prefix, sys.argv[1:]); sys.exit(7)")
    return folder


@pytest.mark.parametrize(
    ("python", "words"),
    [
        ("sys.version_info = (3, 9, 0)", "needs Python 3.11 to 3.14, and this is 3.9"),
        ("sys.version_info = (3, 15, 0)", "needs Python 3.11 to 3.14, and this is 3.15"),
        ("import sysconfig; sysconfig.get_platform = lambda: 'win-arm64'", "Windows installer (64-bit)"),
        ("import sysconfig; sysconfig.get_platform = lambda: 'win32'", "32-bit edition"),
        ("import platform; platform.mac_ver = lambda: ('11.7.10',)", "needs macOS 12"),
    ],
)
def test_a_python_that_will_not_do_is_told_what_to_install(folder, python, words):
    (folder / "requirements.txt").write_text("pip\n")
    done = launch(folder, before=python)
    assert done.returncode == 1
    assert words in done.stderr and "internet" not in done.stderr
    assert not (folder / ".runtime").exists()


def test_the_launcher_and_the_package_state_one_range():
    launcher = runpy.run_path(str(CHECKOUT / "run.py"))
    stated = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["requires-python"]
    assert stated == f">=3.{launcher['OLDEST'][1]},<3.{launcher['NEWEST'][1] + 1}"


def test_no_network_is_told_from_no_build():
    why = runpy.run_path(str(CHECKOUT / "run.py"))["why_not_installed"]
    no_match = "ERROR: No matching distribution found for numpy==2.4.6"
    assert "is on the internet" in why(
        f"WARNING: Retrying (Retry(total=0)) after connection broken\n{no_match}"
    )
    assert "No build of numpy==2.4.6" in why(no_match)


@pytest.mark.skipif(IS_DOWNLOAD, reason="a download's Python has no venv")
def test_a_failed_install_is_explained_then_tried_with_the_python_in_use_and_then_never_again(folder):
    (folder / "requirements.txt").write_text("not-built-here==1\n")
    failed = launch(folder)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "No build of not-built-here==1" in failed.stderr and "internet and" not in failed.stderr

    def as_if_made_by_another_python():
        record = folder / ".runtime" / "pyvenv.cfg"
        record.write_text(record.read_text().replace("executable = ", "executable = /another"))

    assert "Making a private" not in launch(folder).stderr
    as_if_made_by_another_python()
    (folder / "requirements.txt").write_text("pip\n")
    said = launch(folder).stderr
    assert "Making a private" in said and "Installing" in said

    as_if_made_by_another_python()
    again = launch(folder, "export", "a b", before="sys.version_info = (3, 15, 0)")
    assert (again.returncode, again.stderr) == (7, "")
    assert again.stdout.strip() == f"{folder.resolve() / '.runtime'} ['export', 'a b']"
