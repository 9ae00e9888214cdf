"""The systems that there is a download for, and the places that every step shares."""

import runpy
from dataclasses import dataclass
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
CHECKOUT = PACKAGING.parent
CACHE = CHECKOUT / "build" / "cache"
RELEASE = runpy.run_path(str(CHECKOUT / "tournament" / "__init__.py"))["RELEASE"]
NAME = "Bid Whist Director"
PYTHON = "3.13"
OLDEST_MACOS = 12
OLDEST_GLIBC = 28


@dataclass(frozen=True)
class Target:
    name: str
    system: str
    processor: str
    conda: str
    wheels: tuple[str, ...]

    @property
    def sys_platform(self) -> str:
        return {"windows": "win32", "macos": "darwin", "linux": "linux"}[self.system]

    @property
    def python(self) -> str:
        return "python.exe" if self.system == "windows" else f"bin/python{PYTHON}"

    @property
    def library(self) -> str:
        return "Lib" if self.system == "windows" else f"lib/python{PYTHON}"

    @property
    def pip_options(self) -> list[str]:
        platforms = [f"--platform={tag}" for tag in self.wheels]
        quietly = ["--quiet", "--disable-pip-version-check"]
        return [*platforms, f"--python-version={PYTHON}", "--only-binary=:all:", "--no-deps", *quietly]


_MANYLINUX = (*(f"manylinux_2_{n}_x86_64" for n in range(OLDEST_GLIBC, 16, -1)), "manylinux2014_x86_64")
LINUX = Target("linux", "linux", "x86_64", "linux-64", _MANYLINUX)
TARGETS = [
    Target("windows", "windows", "x86_64", "win-64", ("win_amd64",)),
    Target("macos-arm64", "macos", "arm64", "osx-arm64", (f"macosx_{OLDEST_MACOS}_0_arm64",)),
    Target("macos-x86_64", "macos", "x86_64", "osx-64", (f"macosx_{OLDEST_MACOS}_0_x86_64",)),
    LINUX,
]
