"""The build's checks stand in for a Mac, so each is shown to fail. They run on the build's own tools."""

import shutil
import subprocess

import pytest

from tests.databases import CHECKOUT
from tests.downloads.laptops import NAME

TOOLS = CHECKOUT / "build/tools/bin/python"
pytestmark = pytest.mark.skipif(not TOOLS.exists(), reason="The downloads were built elsewhere.")


def said(code, target):
    start = "from pathlib import Path; from downloads import binaries, fetching, pins, targets; "
    start += f"target = next(each for each in targets.TARGETS if each.name == {target!r}); "
    done = subprocess.run(
        [TOOLS, "-c", start + code], cwd=CHECKOUT / "packaging", capture_output=True, text=True
    )
    return done.stdout + done.stderr


def test_a_mac_app_that_would_not_load_is_found_out(downloads, tmp_path):
    shutil.unpack_archive(downloads / "bidwhist-macos-arm64.zip", tmp_path)
    faults = f"print(*binaries.faults(Path({str(tmp_path)!r}), target), sep='\\n', end='')"
    assert said(faults, "macos-arm64") == ""
    assert "python3.13 is for macos on arm64" in said(faults, "macos-x86_64")
    assert "python3.13 needs macOS 11" in said(f"binaries.OLDEST_MACOS = 10; {faults}", "macos-arm64")

    program = tmp_path / NAME / f"{NAME}.app/Contents/Resources/program"
    code = bytearray((program / "bin/python3.13").read_bytes())
    code[len(code) // 2] ^= 1
    (program / "bin/python3.13").write_bytes(code)
    for library in list(program.glob("lib/libsqlite3*")):
        library.rename(program / library.name)
    found = said(faults, "macos-arm64")
    assert "python3.13 has no sound ad hoc signature" in found
    assert "would not find @rpath/libsqlite3" in found


def test_a_file_with_another_hash_stops_the_build(tmp_path):
    (tmp_path / "wheels.txt").write_text(
        (CHECKOUT / "packaging/pins/linux-libraries.txt").read_text().splitlines()[1][:-64] + "0" * 64
    )
    start = f"folder = fetching.CACHE = Path({str(tmp_path)!r}); pins.wheels_file = lambda _: folder / 'wheels.txt'; "
    start += "pins.sha256 = lambda _: 'another'; "
    assert "nothing was built" in said(start + "fetching.unpack_python(target, folder)", "linux")
    assert "DO NOT MATCH THE HASHES" in said(start + "fetching.install_libraries(target, folder)", "linux")
