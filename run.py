#!/usr/bin/env python3
"""Starts Bid Whist Director, setting it up first if need be.

    python run.py            serve, and open the browser
    python run.py test       the whole test suite; further arguments go to pytest
    python run.py benchmark  the speed and memory figures
    python run.py COMMAND    any other command; `python run.py help` lists them

This file uses the standard library alone, and only syntax that an old Python can read far enough to say so.
"""

import os
import subprocess
import sys
from pathlib import Path

NEEDED = (3, 11)
HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".runtime"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> None:  # An error on this line means Python 2. Install Python 3.11 or later: python3 run.py
    if sys.version_info < NEEDED:
        sys.exit(
            f"Bid Whist Director needs Python {NEEDED[0]}.{NEEDED[1]} or later, and this is "
            f"{sys.version.split()[0]}.\nInstall the newest from https://www.python.org/downloads/ "
            "and run this again."
        )
    arguments = sys.argv[1:]
    try:
        install("requirements.txt")
        if arguments[:1] == ["test"]:
            install("requirements-test.txt")
            os.chdir(HERE)
            become("-m", "pytest", *arguments[1:])
        elif arguments[:1] == ["benchmark"]:
            os.chdir(HERE)
            become("-m", "benchmarks")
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
    if not is_sound():
        make_environment()
    if noted(name) == wanted:
        return
    say(f"Installing what {name} lists. This needs the internet, once, and takes a minute or two.")
    pip = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-input",
        "--prefer-binary",
    ]
    run_or_stop(
        [*pip, "--requirement", str(HERE / name)],
        "The installation did not finish. Check that this computer is on the internet and has 500 MB free, "
        "then run this again.\nOnce it has finished, the program never needs the internet again.",
    )
    (ENVIRONMENT / name).write_text(wanted, encoding="utf-8")


def is_sound() -> bool:
    """Not if making it was cut short, or the Python that it was made from has since been replaced."""
    home = noted("pyvenv.cfg").partition("home = ")[2].partition("\n")[0]
    return PYTHON.exists() and Path(home).exists() and noted("python.txt") == interpreter()


def interpreter() -> str:
    return PYTHON.resolve().name


def make_environment() -> None:
    say("Making a private Python environment in .runtime.")
    ENVIRONMENT.mkdir(exist_ok=True)
    base = getattr(sys, "_base_executable", sys.executable)  # not a Python inside the folder being cleared
    run_or_stop(
        [base, "-m", "venv", "--clear", str(ENVIRONMENT)],
        "Python could not make the environment. On Debian or Ubuntu, run `sudo apt install python3-venv`. "
        "Elsewhere, install Python again from https://www.python.org/downloads/. Then run this again.",
    )
    (ENVIRONMENT / "python.txt").write_text(interpreter(), encoding="utf-8")


def noted(name: str) -> str:
    path = ENVIRONMENT / name
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def run_or_stop(command: "list[str]", cure: str) -> None:
    """Shows a dot for each line of progress, and the last lines only if it fails."""
    lines = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        for line in process.stdout or ():
            lines.append(line.decode("ascii", "ignore").rstrip())
            say(".", end="")
    if lines:
        say("")
    if process.returncode:
        sys.exit("\n".join([*lines[-4:], "", cure]))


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
