"""run.py, beside a stand-in for the program, so that nothing need be downloaded."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.databases import CHECKOUT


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


def test_an_old_python_is_told_what_to_install(folder):
    done = launch(folder, before="sys.version_info = (3, 9, 0)")
    assert done.returncode == 1
    assert "needs Python 3.11 or later" in done.stderr
    assert not (folder / ".runtime").exists()


def test_a_failed_install_is_explained_then_tried_again_and_then_never_again(folder):
    (folder / "requirements.txt").write_text("./missing-1-py3-none-any.whl\n")
    failed = launch(folder)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Check that this computer is on the internet" in failed.stderr

    (folder / "requirements.txt").write_text("pip\n")
    assert "Installing" in launch(folder).stderr

    again = launch(folder, "export", "a b")
    assert (again.returncode, again.stderr) == (7, "")
    assert again.stdout.strip() == f"{folder.resolve() / '.runtime'} ['export', 'a b']"
