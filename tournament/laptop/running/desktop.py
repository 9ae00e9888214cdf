"""What a page asks of the laptop's desktop, and of the program itself."""

import _thread
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

from tournament.base.edition import IS_DOWNLOAD, MARK
from tournament.base.errors import Refused

GOODBYE_SECONDS = 1.0  # for the last page to fetch its stylesheet


def show_folder(folder: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder])
    except OSError as error:
        raise Refused(f"This computer did not open the folder. It is {folder}") from error


def allow_quitting() -> None:
    """By a page or by SIGTERM. As with Ctrl+C, saves under way are finished, and a backup that is owed is taken."""
    signal.signal(signal.SIGTERM, _quit)


def quit_soon() -> None:
    if signal.getsignal(signal.SIGTERM) is not _quit:
        raise Refused("This copy was not started as a program of its own, so stop it where it was started.")
    threading.Timer(GOODBYE_SECONDS, _thread.interrupt_main, [signal.SIGTERM]).start()


def quit_if_taken_away() -> None:
    """A download whose stick was pulled or whose folder was moved cannot even show Quit, so it stops by itself."""
    if IS_DOWNLOAD and not os.path.exists(MARK):  # noqa: PTH110 (Path's own raises on a failing disk)
        print(
            "The program's own folder went away, so it stopped. Whatever was saved is safe.", file=sys.stderr
        )
        _quit()


def _quit(*_: object) -> None:
    sys.exit()
