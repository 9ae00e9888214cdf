"""A download from start to finish."""

import shutil
import sys
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import binaries, fetching, launchers, licenses, manual, program
from downloads.targets import LINUX, NAME, TARGETS, Target

MOST_BYTES = 90_000_000


def build(system: str, output: Path) -> None:
    if system == "windows" and not shutil.which("makensis"):
        sys.exit("The Windows download needs NSIS. Install it with: sudo apt install nsis")
    output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        # Compiled Python is the same on every system, so Linux's makes it for all three.
        program.lay_python(
            scratch / "compiler", LINUX, packages := fetching.unpack_python(LINUX, scratch / "ours")
        )
        program.bring_what_is_loaded(scratch / "compiler", LINUX, packages)
        for target in (each for each in TARGETS if each.system == system):
            top = _assemble(target, scratch / target.name, scratch / "compiler" / LINUX.python)
            _deliver(_archive(top, target), output)
            if system == "windows":
                launchers.write_installer(top, top.parent / "bidwhist-setup.exe")
                _deliver(top.parent / "bidwhist-setup.exe", output)


def _assemble(target: Target, scratch: Path, compiler: Path) -> Path:
    top, packages = scratch / NAME, fetching.unpack_python(target, scratch / "packages")
    folder = launchers.program_folder(top, target)
    program.fill(folder, target, packages)
    licenses.gather(top / "Licenses", packages, folder / target.library / "site-packages")
    program.compile_ahead(folder, compiler)
    launchers.write(top, target)
    manual.write(top)
    if faults := list(binaries.faults(top, target)):
        sys.exit("\n".join([f"The download for {target.name} would not run:", *faults]))
    return top


def _archive(top: Path, target: Target) -> Path:
    if target.system == "linux":
        path = top.with_name(f"bidwhist-{target.name}.tar.gz")
        with tarfile.open(path, "w:gz") as tar:
            tar.add(
                top,
                top.name,
                filter=lambda member: member.replace(uid=0, gid=0, uname="", gname="", deep=False),
            )
        return path
    path = top.with_name(f"bidwhist-{target.name}.zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in (top, *sorted(top.rglob("*"))):
            archive.write(file, file.relative_to(top.parent))
    return path


def _deliver(file: Path, output: Path) -> None:
    size = file.stat().st_size
    if size > MOST_BYTES:
        sys.exit(f"{file.name} is {size / 1e6:.0f} MB, and a download is to be under {MOST_BYTES / 1e6:.0f}.")
    print(f"{shutil.move(file, output / file.name)}: {size / 1e6:.1f} MB")
