"""`bidwhist`: finds the command, runs it, and turns whatever goes wrong into words and an exit status."""

import difflib
import errno
import io
import logging
import os
import pkgutil
import stat
import sys
from importlib import import_module
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility, get_commands

from tournament import RELEASE
from tournament.base.errors import Refused
from tournament.laptop.storage.trouble import storage_trouble

INTERRUPTED = 130


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tournament.config.settings"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an old console cannot show every name
    try:
        try:
            _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except ImproperlyConfigured as error:
        _stop(str(error), status=2)
    except Refused as refusal:
        _stop(str(refusal), status=1)
    except Exception as error:
        is_fault = not _reader_has_gone(error)
        _drop_output()
        if is_fault:
            _stop(storage_trouble(error) or _own_fault(error), status=1)


def _run(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        print(RELEASE)
        return
    django.setup()
    if arguments in (["help"], ["--help"], ["-h"]):
        print(_help())
        return
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    elif arguments[0] == "help":
        arguments = [arguments[1], "--help"]
    if arguments[0] not in get_commands():
        guess = "".join(
            f" Did you mean {name}?" for name in difflib.get_close_matches(arguments[0], _ours(), 1)
        )
        _stop(f"There is no command {arguments[0]!r}.{guess} `bidwhist help` lists them.", status=2)
    if arguments[0] not in _ours() and arguments[0] != "check":
        _ready_for_django(arguments[0])
    ManagementUtility(["bidwhist", *arguments]).execute()


def _ready_for_django(command: str) -> None:
    """Django's own commands get the data folder too, but those about migrations find it as it is."""
    from tournament.laptop.startup.prepare import prepare_home

    prepare_home(migrate="migrat" not in command)


def _ours() -> list[str]:
    folder = Path(__file__).parent / "commands"
    return sorted(module.name for module in pkgutil.iter_modules([str(folder)]))


def _help() -> str:
    lines = ["usage: bidwhist [COMMAND] [OPTIONS]", "", "With no command, it serves. The commands:", ""]
    for name in _ours():
        words = import_module(f"tournament.management.commands.{name}").Command.help
        lines.append(f"  {name:<16}{words.split('. ')[0].rstrip('.')}")
    return "\n".join([*lines, "", "`bidwhist COMMAND --help` says more about one of them."])


def _own_fault(error: Exception) -> str:
    logging.getLogger("tournament").exception("A command failed")
    return (
        f"The program ran into an error of its own ({type(error).__name__}: {error}). "
        "The details are in errors.log in the data folder."
    )


def _reader_has_gone(error: Exception) -> bool:
    """As `head` does, once it has all it wants. Windows gives the error that it gives for much else, so try again."""
    output = sys.stdout.fileno()
    if isinstance(error, OSError) and error.errno == errno.EINVAL and stat.S_ISFIFO(os.fstat(output).st_mode):
        try:
            os.write(output, b"\n")
        except OSError:
            return True
    return isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain again of output that cannot be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stop(words: str, *, status: int) -> None:
    print(words, file=sys.stderr)
    sys.exit(status)


if __name__ == "__main__":
    main()
