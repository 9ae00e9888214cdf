"""The folder that runs: Python, the libraries and Bid Whist Director, with no link in it, so that a stick can hold it."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from downloads import binaries, fetching
from downloads.targets import CHECKOUT, NAME, RELEASE, Target

LEFT_OUT_OF_PYTHON = shutil.ignore_patterns(
    *("__pycache__", "test", "idlelib", "turtledemo", "ensurepip", "venv", "pydoc_data", "config-*", "*.pdb"),
    *("tkinter", "_tkinter*", "curses", "_curses*", "readline*", "_dbm*"),
    *("_test*", "_ctypes_test*", "_xxtest*", "xxlimited*", "xxsubtype*", "*.ico"),
)
# Windows unpacks a zip slowly, file by file, so what the program never opens is left out.
LEFT_OUT_OF_LIBRARIES = (
    "django/conf/locale/*/LC_MESSAGES",
    "django/contrib/*/locale",
    *(f"django/contrib/{app}" for app in ("admin", "admindocs", "flatpages", "gis", "redirects", "sitemaps")),
    "*/locale",
    "**/tests",
    "**/*.pyi",
    "numpy/f2py",
    "numpy/_core/include",
    "numpy/*/lib",
    "font_source_sans_pro/files/*.otf",
    "reportlab/fonts/DarkGarden*",
)


def fill(folder: Path, target: Target, packages: list[Path]) -> None:
    lay_python(folder, target, packages)
    libraries = folder / target.library / "site-packages"
    fetching.install_libraries(target, libraries)
    for pattern in LEFT_OUT_OF_LIBRARIES:
        for path in sorted(libraries.glob(pattern), reverse=True):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    _lay_our_code(libraries)
    bring_what_is_loaded(folder, target, packages)
    (folder / "download.txt").write_text(f"{NAME} {RELEASE} for {target.name}\n")


def lay_python(folder: Path, target: Target, packages: list[Path]) -> None:
    (python,) = (package for package in packages if package.name.startswith("python-"))
    is_windows = target.system == "windows"
    for name in (target.library, "DLLs") if is_windows else (target.library,):
        shutil.copytree(python / name, folder / name, ignore=LEFT_OUT_OF_PYTHON)
    (folder / target.python).parent.mkdir(exist_ok=True)
    for name in (target.python, "pythonw.exe") if is_windows else (target.python,):
        shutil.copy(python / name, folder / name)


def compile_ahead(folder: Path, python: Path) -> None:
    """So that it starts quickly and never writes in its own folder. A zip keeps no exact times, so none are checked."""
    options = ["-q", "-j0", "--invalidation-mode", "unchecked-hash", "-s", str(folder)]
    subprocess.run([python, "-I", "-m", "compileall", *options, folder], check=True)


def _lay_our_code(libraries: Path) -> None:
    """As the wheel has it."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, place in {**{name: name for name in wheel["packages"]}, **wheel["force-include"]}.items():
        shutil.copytree(
            CHECKOUT / source, libraries / place, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )


def bring_what_is_loaded(folder: Path, target: Target, packages: list[Path]) -> None:
    """Of conda's shared libraries, those that something here loads, under the name that it asks for."""
    offered = {
        path.name.lower(): path
        for package in packages
        for pattern in ("*.dll", "Library/bin/*.dll", "lib/*.so*", "lib/*.dylib")
        for path in package.glob(pattern)
    }
    place = folder if target.system == "windows" else folder / "lib"
    unread = [path for path in folder.rglob("*") if path.is_file()]
    while unread:
        binary = binaries.read(unread.pop(), target)
        for need in binary.needs if binary else ():
            if source := offered.pop(Path(need).name.lower(), None) if not need.startswith("/") else None:
                unread.append(Path(shutil.copy(source, place / source.name)))
