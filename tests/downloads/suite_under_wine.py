"""Runs the tests that need no browser on the Windows download's own Python, under Wine.

python -m tests.downloads.suite_under_wine DOWNLOADS [pytest's arguments]
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.databases import CHECKOUT
from tests.downloads import wine
from tests.downloads.laptops import NAME

FOR_WINDOWS = [
    "--platform=win_amd64",
    "--python-version=3.13",
    "--only-binary=:all:",
    "--no-deps",
    "--no-compile",
]


def main(downloads, *arguments):
    with TemporaryDirectory() as scratch, wine.prefix(Path(scratch)) as environment:
        disk = Path(scratch, "drive_c")
        shutil.unpack_archive(Path(downloads, "bidwhist-windows.zip"), disk)
        libraries = disk / NAME / "program/Lib/site-packages"
        for ours in ("scoring", "tournament"):
            shutil.rmtree(libraries / ours)
        tools = [
            line.partition(";")[0] for line in (CHECKOUT / "requirements-test.txt").read_text().splitlines()
        ]
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", libraries, *FOR_WINDOWS]
        subprocess.run([*pip, *(tool for tool in tools if not tool.startswith("#"))], check=True)
        copy = shutil.copytree(
            CHECKOUT, disk / "check out é", ignore=shutil.ignore_patterns(".*", "build", "dist")
        )
        command = [
            "wine",
            disk / NAME / "program/python.exe",
            "-m",
            "pytest",
            "--ignore=tests/browser",
            *arguments,
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(
            command, cwd=copy, env=environment, **pipes
        ) as pytest:  # Wine's Python needs pipes
            for line in pytest.stdout:
                print(line.decode("cp1252", "replace").rstrip(), flush=True)
        return pytest.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
