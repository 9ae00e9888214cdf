"""Getting the pinned files. Nothing whose hash differs is unpacked."""

import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlretrieve

from rattler.package_streaming import extract

from downloads import pins
from downloads.targets import CACHE, Target


def unpack_python(target: Target, folder: Path) -> list[Path]:
    """Each package in a folder of its own, as it was built: conda's own patching would spoil a Mac's signatures."""
    unpacked = []
    for name, digest in pins.python_packages(target).items():
        file = CACHE / target.conda / name
        if not (file.exists() and pins.sha256(file) == digest):
            file.parent.mkdir(parents=True, exist_ok=True)
            urlretrieve(f"{pins.CHANNEL.base_url}{target.conda}/{name}", file)
        if pins.sha256(file) != digest:
            sys.exit(f"{name} does not have the hash that packaging/pins gives it, so nothing was built.")
        unpacked.append(folder / file.stem)
        extract(file, unpacked[-1])
    return unpacked


def install_libraries(target: Target, folder: Path) -> None:
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-compile",
        "--root-user-action=ignore",
        "--target",
        str(folder),
    ]
    pinned = ["--require-hashes", "--requirement", str(pins.wheels_file(target))]
    subprocess.run([*pip, *target.pip_options, *pinned], check=True)
    shutil.rmtree(folder / "bin", ignore_errors=True)  # scripts for the Python that ran pip
