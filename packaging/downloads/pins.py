"""The exact files that go into each download, with their hashes, as kept in packaging/pins."""

import asyncio
import hashlib
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename

from downloads.targets import CHECKOUT, OLDEST_GLIBC, OLDEST_MACOS, PACKAGING, PYTHON, TARGETS, Target

CHANNEL = rattler.Channel("conda-forge")
# Of all that conda would install with Python, these hold code that a download runs.
WANTED = {
    *("python", "bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libsqlite", "libuuid", "libzlib"),
    *("openssl", "vc14_runtime"),
}
OLDEST = {
    "windows": {"__win": "10"},
    "macos": {"__unix": "0", "__osx": f"{OLDEST_MACOS}.0"},
    "linux": {"__unix": "0", "__linux": "4", "__glibc": f"2.{OLDEST_GLIBC}"},
}
HEADING = "# Written by: python packaging/build.py pins\n"


def wheels_file(target: Target) -> Path:
    return PACKAGING / "pins" / f"{target.name}-libraries.txt"


def python_packages(target: Target) -> dict[str, str]:
    """The SHA-256 of each of conda-forge's files, by its name."""
    lines = _python_file(target).read_text().removeprefix(HEADING).splitlines()
    return {name: digest for digest, name in map(str.split, lines)}


def requirements(path: Path, target: Target) -> list[str]:
    """pip would judge the markers by the machine that it runs on."""
    lines = (line.partition("#")[0].strip() for line in path.read_text().splitlines())
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, filter(None, lines))
        if not each.marker or each.marker.evaluate({"sys_platform": target.sys_platform})
    ]


def choose() -> None:
    """The libraries of requirements.txt, and the newest build of Python that runs on the oldest system."""
    for target in TARGETS:
        wheels_file(target).parent.mkdir(exist_ok=True)
        wheels_file(target).write_text(HEADING + "".join(sorted(_wheels(target))))
        _python_file(target).write_text(HEADING + "".join(_packages(target)))


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _python_file(target: Target) -> Path:
    return PACKAGING / "pins" / f"{target.name}-python.txt"


def _wheels(target: Target) -> list[str]:
    with TemporaryDirectory() as folder:
        wanted = requirements(CHECKOUT / "requirements.txt", target)
        pip = [sys.executable, "-m", "pip", "download", "--dest", folder]
        subprocess.run([*pip, *target.pip_options, *wanted], check=True)
        return [
            "{}=={} --hash=sha256:{}\n".format(*parse_wheel_filename(wheel.name)[:2], sha256(wheel))
            for wheel in Path(folder).iterdir()
        ]


def _packages(target: Target) -> list[str]:
    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(oldest), rattler.BuildString("0")
        )
        for name, oldest in OLDEST[target.system].items()
    ]
    platforms = [rattler.Subdir(target.conda), rattler.Subdir("noarch")]
    solving = rattler.solve([CHANNEL], [f"python={PYTHON}"], platforms=platforms, virtual_packages=system)
    return [
        f"{record.sha256.hex()}  {record.file_name}\n"
        for record in sorted(asyncio.run(solving), key=lambda record: record.file_name)
        if record.name.normalized in WANTED
    ]
