"""What a director double-clicks on each system, the command line beside it, and Windows' installer."""

import plistlib
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from downloads.targets import NAME, OLDEST_MACOS, PACKAGING, RELEASE, Target

SOURCES = PACKAGING / "launchers"
ICON = SOURCES / "icon.png"
FELT = "#0f3d2e"
APP = f"{NAME}.app/Contents"


def program_folder(top: Path, target: Target) -> Path:
    return top / (f"{APP}/Resources/program" if target.system == "macos" else "program")


def write(top: Path, target: Target) -> None:
    {"windows": _for_windows, "macos": _for_macos, "linux": _for_linux}[target.system](top, target)


def write_installer(top: Path, installer: Path) -> None:
    side, icon = Image.new("RGB", (328, 628), FELT), Image.open(ICON).resize((240, 240))
    side.paste(icon, (44, 60), icon)
    side.save(top.parent / "side.bmp")
    _nsis("setup.nsi", top, installer)


def _for_windows(top: Path, target: Target) -> None:
    Image.open(ICON).save(top / "program/icon.ico")
    _nsis("start.nsi", top, top / f"{NAME}.exe")
    for name in ("bidwhist.cmd", "Repair.cmd"):
        (top / name).write_text((SOURCES / name).read_text(), newline="\r\n")


def _for_macos(top: Path, target: Target) -> None:
    Image.open(ICON).save(top / APP / "Resources/icon.icns")
    description = {
        "CFBundleName": NAME,
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon.icns",
        "CFBundleIdentifier": "org.bidwhist.director",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": RELEASE,
        "CFBundleVersion": RELEASE,
        "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
        "LSArchitecturePriority": [target.processor],  # a script has no processor, and would ask for Rosetta
        "NSLocalNetworkUsageDescription": "Players' phones and the other desks reach the tournament over the Wi-Fi.",
    }
    (top / APP / "Info.plist").write_bytes(plistlib.dumps(description))
    _script("start-macos.sh", top / APP / "MacOS/start", target)
    _script("bidwhist-macos.sh", top / "bidwhist", target)
    _script("repair.sh", top / "Repair.command", target)


def _for_linux(top: Path, target: Target) -> None:
    _script("start-linux.sh", top / NAME, target)
    _script("bidwhist-linux.sh", top / "bidwhist", target)
    _script("repair.sh", top / "Repair", target)


def _script(source: str, place: Path, target: Target) -> None:
    place.parent.mkdir(exist_ok=True)
    place.write_text((SOURCES / source).read_text().replace("@PYTHON@", target.python))
    place.chmod(0o755)


def _nsis(script: str, top: Path, output: Path) -> None:
    values = {"NAME": NAME, "RELEASE": RELEASE, "TOP": top, "OUTPUT": top.parent / "made.exe"}
    defines = [f"-D{key}={value}" for key, value in values.items()]
    subprocess.run(["makensis", "-V2", "-WX", *defines, SOURCES / script], check=True)
    shutil.move(top.parent / "made.exe", output)
