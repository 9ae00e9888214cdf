"""The Licenses folder: each part's own license files, and a list. A part with none stops the build."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from downloads.targets import CHECKOUT, NAME, RELEASE

IS_A_LICENSE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
STANDARD = Path("/usr/share/common-licenses")
# Texts that a wheel names and does not hold.
ALSO = {"nicknames": ["Apache-2.0"], "pi_heif": ["LGPL-3", "GPL-3"]}
PUBLIC_DOMAIN = {"libsqlite"}
PREFACE = """\
This download holds the parts below, unchanged but for files left out. Each one's license is in the folder of its name.
Python and the libraries that it loads are conda-forge's builds, and the others are their makers' own wheels.
SQLite is in the public domain.

pi_heif brings libheif and libde265 under the LGPL, version 3. They are files of their own, which you may replace.
pi_heif's LICENSES_bundled.txt says where their source is.

"""


class Part(NamedTuple):
    name: str
    version: str
    files: list[Path]


def gather(folder: Path, packages: list[Path], libraries: Path) -> None:
    parts = [Part(NAME, RELEASE, [CHECKOUT / "LICENSE"]), *map(_of_package, packages), *_of_wheels(libraries)]
    for part in parts:
        if not part.files and part.name not in PUBLIC_DOMAIN:
            sys.exit(f"{part.name} comes with no license file. Name its license in {Path(__file__).name}.")
        for file in part.files:
            copy = folder / part.name / file.name
            if copy.exists():
                copy = copy.with_name(f"{len(list(copy.parent.iterdir()))}-{file.name}")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
    listed = sorted((f"{part.name} {part.version}\n" for part in parts), key=str.lower)
    (folder / "List.txt").write_text(PREFACE + "".join(listed))


def _of_package(package: Path) -> Part:
    index = json.loads((package / "info/index.json").read_text())
    files = sorted(path for path in (package / "info/licenses").rglob("*") if path.is_file())
    return Part(index["name"], index["version"], files)


def _of_wheels(libraries: Path) -> Iterator[Part]:
    for wheel in distributions(path=[str(libraries)]):
        named = (libraries / file for file in wheel.files or () if IS_A_LICENSE.search(str(file)))
        files = [path for path in named if path.is_file() and path.suffix != ".py"]
        yield Part(wheel.name, wheel.version, files + [STANDARD / name for name in ALSO.get(wheel.name, [])])
