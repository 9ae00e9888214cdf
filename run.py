#!/usr/bin/env python3
"""Starts Bid Whist Director, setting it up first if need be.

    python run.py            serve, and open the browser
    python run.py test       the whole test suite; further arguments go to pytest
    python run.py benchmark  the speed and memory figures
    python run.py COMMAND    any other command; `python run.py help` lists them

This file uses the standard library alone, and only syntax that an old Python can read far enough to say so.
"""

import os
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 14)  # as in pyproject.toml: what Django and the pinned numpy are made for
PYTHONS = "https://www.python.org/downloads/"
UNFIT_EDITIONS = {
    "win-arm64": "ARM64 edition of Python, and rustworkx, which makes the draws, is not built for it.\n"
    "Windows 11 runs the usual edition too.",
    "win32": "32-bit edition of Python, and the libraries that read pictures are not built for it.\n"
    "The program needs 64-bit Windows.",
}
OLDEST_MACOS = 12  # that pypdfium2 is built for
REQUIREMENTS = "requirements.txt"
HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".runtime"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> None:  # An error on this line means Python 2. Install Python 3.14, then: python3 run.py
    if sys.version_info < OLDEST:
        require_a_fit_python()
    arguments = sys.argv[1:]
    try:
        install(REQUIREMENTS)
        if arguments[:1] == ["test"]:
            install("requirements-test.txt")
            os.chdir(HERE)
            become("-m", "pytest", *arguments[1:])
        elif arguments[:1] == ["benchmark"]:
            os.chdir(HERE)
            become("-m", "benchmarks", *arguments[1:])
        else:
            if os.environ.get("DATABASE_URL", "").startswith("postgres"):
                install("requirements-postgres.txt")
            become(str(HERE / "manage.py"), *arguments)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to continue.")
    except OSError as error:
        sys.exit(
            f"The program cannot set itself up in {HERE}: {error.strerror}.\n"
            "Move its folder to a place of your own with free space, such as Documents, and try again."
        )


def install(name: str) -> None:
    """Does nothing, and so needs no network, if this very list has been installed before."""
    wanted = (HERE / name).read_text(encoding="utf-8")
    if is_sound() and noted(name) == wanted:
        return  # whichever Python started this: an environment that works is never given up in a hall
    if name == REQUIREMENTS:
        require_a_fit_python()
        if not is_sound() or setting("executable") != os.path.realpath(base_python()):
            make_environment()
    say(f"Installing what {name} lists. This needs the internet, once, and takes a minute or two.")
    pip = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-input",
        "--only-binary=:all:",
    ]
    run_or_stop([*pip, "--requirement", str(HERE / name)], why_not_installed)
    (ENVIRONMENT / name).write_text(wanted, encoding="utf-8")


def require_a_fit_python() -> None:
    oldest, newest = (f"{major}.{minor}" for major, minor in (OLDEST, NEWEST))
    start = f"py -{newest} run.py" if sys.platform == "win32" else f"python{newest} run.py"
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit(
            f"Bid Whist Director needs Python {oldest} to {newest}, and this is "
            f"{sys.version_info[0]}.{sys.version_info[1]}.\n"
            f"Install Python {newest} from {PYTHONS} (this one can stay), then start with: {start}"
        )
    if edition := UNFIT_EDITIONS.get(sysconfig.get_platform()):
        sys.exit(
            f'This is the {edition} Install Python {newest} with the "Windows installer (64-bit)" '
            f"from {PYTHONS}windows/, then start with: py -V:{newest} run.py"
        )
    macos = platform.mac_ver()[0]
    # A Python built before macOS 11 is told 10.16 by every later one.
    if macos and macos != "10.16" and int(macos.split(".")[0]) < OLDEST_MACOS:
        sys.exit(
            f"Bid Whist Director needs macOS {OLDEST_MACOS} or later, and this is {macos}.\n"
            "Update it under Software Update, or use another computer."
        )


def why_not_installed(said: str) -> str:
    """pip finds no match both when it has no network and when there is none. Only in the first case does it retry."""
    missing = re.search(r"No matching distribution found for (\S+)", said)
    if missing and "Retrying" not in said:
        return (
            f"No build of {missing[1]} was found for this Python ({sys.version.split()[0]} on "
            f"{sysconfig.get_platform()}).\nInstall the usual 64-bit Python {NEWEST[0]}.{NEWEST[1]} from {PYTHONS} "
            "and start with that. If this is that one, try another network, or a newer computer."
        )
    return (
        "The installation did not finish. Check that this computer is on the internet and has 500 MB free, "
        "then run this again.\nOnce it has finished, the program never needs the internet again."
    )


def is_sound() -> bool:
    """Not if making it was cut short, or the Python that it was made from has since been replaced."""
    return PYTHON.exists() and Path(setting("home")).exists() and noted("python.txt") == interpreter()


def setting(key: str) -> str:
    """What the environment recorded of the Python that made it."""
    return noted("pyvenv.cfg").partition(f"{key} = ")[2].partition("\n")[0]


def base_python() -> str:
    """The Python in use, or if that is the private one, the Python that it was made from."""
    return getattr(sys, "_base_executable", sys.executable)


def interpreter() -> str:
    return PYTHON.resolve().name


def make_environment() -> None:
    say("Making a private Python environment in .runtime.")
    ENVIRONMENT.mkdir(exist_ok=True)
    run_or_stop(
        [base_python(), "-m", "venv", "--clear", str(ENVIRONMENT)],
        lambda said: (
            "Python could not make the environment. On Debian or Ubuntu, run `sudo apt install python3-venv`. "
            f"Elsewhere, install Python again from {PYTHONS}. Then run this again."
        ),
    )
    (ENVIRONMENT / "python.txt").write_text(interpreter(), encoding="utf-8")


def noted(name: str) -> str:
    path = ENVIRONMENT / name
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def run_or_stop(command: "list[str]", cure: "Callable[[str], str]") -> None:
    """Shows a dot for each line of progress, and the last lines only if it fails."""
    lines = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        for line in process.stdout or ():
            lines.append(line.decode("ascii", "ignore").rstrip())
            say(".", end="")
    if lines:
        say("")
    if process.returncode:
        sys.exit("\n".join([*lines[-4:], "", cure("\n".join(lines))]))


def become(*arguments: str) -> None:
    """Hands over to the private Python, so that its exit status and Ctrl+C are the program's own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    with subprocess.Popen(command) as process:  # Windows has no true exec
        try:
            process.wait()
        except KeyboardInterrupt:
            process.wait()  # it had the Ctrl+C too, and is finishing what it was saving
    sys.exit(process.returncode)


def say(words: str, end: str = "\n") -> None:
    print(words, end=end, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
