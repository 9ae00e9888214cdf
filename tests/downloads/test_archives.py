"""What each archive holds. The build itself checks every compiled file's processor and what it loads."""

import plistlib
import re
import stat
import tarfile
import zipfile
from pathlib import PurePosixPath

import pytest

from tests.databases import CHECKOUT
from tests.downloads.laptops import NAME

COMMON = {"Licenses", "Manual", "Read me.html"}
ON_A_MAC = {f"{NAME}.app", "bidwhist", "Repair.command"}
AT_THE_TOP = {
    "windows.zip": {f"{NAME}.exe", "bidwhist.cmd", "Repair.cmd", "program"},
    "macos-arm64.zip": ON_A_MAC,
    "macos-x86_64.zip": ON_A_MAC,
    "linux.tar.gz": {NAME, "bidwhist", "Repair", "program"},
}
LONGEST_PATH = 160  # which leaves 100 of Windows' 260 for the place where it is unpacked


def names_in(archive):
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            assert not any(stat.S_ISLNK(each.external_attr >> 16) for each in zipped.infolist())
            return zipped.namelist()
    with tarfile.open(archive) as tar:
        assert all(each.isfile() or each.isdir() for each in tar)
        return tar.getnames()


@pytest.mark.parametrize("name", AT_THE_TOP)
def test_it_has_one_top_folder_that_a_stick_can_hold_and_every_librarys_license(downloads, name):
    paths = [PurePosixPath(each) for each in names_in(downloads / f"bidwhist-{name}")]
    assert {path.parts[0] for path in paths} == {NAME}
    assert {path.name for path in paths if len(path.parts) == 2} == COMMON | AT_THE_TOP[name]
    assert len({str(path).lower() for path in paths}) == len(paths)
    assert not [path for path in paths if re.search(r'[<>:"\\|?*]', str(path))]
    assert "windows" not in name or max(len(str(path)) for path in paths) <= LONGEST_PATH
    licensed = {re.sub("[_.]", "-", path.parts[2].lower()) for path in paths if path.match("Licenses/*/*")}
    pinned = (CHECKOUT / f"packaging/pins/{name.partition('.')[0]}-libraries.txt").read_text()
    assert licensed > {"python", "openssl", *re.findall(r"^(\S+)==", pinned, re.MULTILINE)}


@pytest.mark.parametrize(("processor", "cpu_type"), [("arm64", 0x0100000C), ("x86_64", 0x01000007)])
def test_a_macs_app_is_whole_and_its_python_is_for_its_processor(downloads, processor, cpu_type):
    contents = f"{NAME}/{NAME}.app/Contents"
    python = f"{contents}/Resources/program/bin/python3.13"
    with zipfile.ZipFile(downloads / f"bidwhist-macos-{processor}.zip") as zipped:
        about = plistlib.loads(zipped.read(f"{contents}/Info.plist"))
        start = f"{contents}/MacOS/{about['CFBundleExecutable']}"
        for program in (start, python, f"{NAME}/bidwhist", f"{NAME}/Repair.command"):
            assert zipped.getinfo(program).external_attr >> 16 & 0o111 == 0o111
        assert b'/../Resources/program/bin/python3.13"' in zipped.read(start)
        assert zipped.read(f"{contents}/Resources/{about['CFBundleIconFile']}").startswith(b"icns")
        assert int.from_bytes(zipped.read(python)[4:8], "little") == cpu_type
        assert about["LSArchitecturePriority"] == [processor]


def test_every_link_of_the_manual_leads_to_a_page_and_a_heading_in_the_download(top):
    links = [
        (page.parent / name.replace("%20", " ") if name else page, heading)
        for page in (top / "Read me.html", *top.glob("Manual/*.html"))
        for name, heading in re.findall(r'(?:href|src)="(?!http)([^"#]*)#?([^"]*)"', page.read_text("utf-8"))
    ]
    assert len(links) > 100
    assert [
        (place.name, heading)
        for place, heading in links
        if not place.exists() or (heading and f'id="{heading}"' not in place.read_text("utf-8"))
    ] == []
