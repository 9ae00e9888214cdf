"""What a download's icon runs: it finds the running copy or starts one with no window, and opens the browser.

It ends as soon as that is done, so the icon works again at once. If it cannot, it exits 1 with words that the launcher
shows in a box: on standard error, or for Windows' launcher, which has none, in the file that the argument names.
"""

import socket
import subprocess
import sys
import time
import webbrowser
from pathlib import Path

from django.core.files import locks

from tournament.base.errors import Refused
from tournament.laptop.running import ports
from tournament.laptop.storage.files import read_text
from tournament.laptop.storage.home import data_folder

LOG = "start.log"
SPARE_PORTS = 20
LOOK_EVERY = 0.1
MOST_SHOWN = 500  # letters of the log; Windows' launcher holds 1,023 in all
PATIENCE = 30  # seconds, for a copy that is quitting


def main() -> None:
    try:
        url = ports.url_at(running_port(data_folder()))
        if not webbrowser.open(url):
            raise Refused(f"Bid Whist Director is running, but no browser opened. Open yours and go to {url}")
    except Refused as refusal:
        if sys.argv[1:]:
            Path(sys.argv[1]).write_text(str(refusal), encoding="utf-16-le")
            sys.exit(1)
        sys.exit(str(refusal))


def running_port(home: Path) -> int:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (home / "double-click.lock").open("ab") as turn:
            locks.lock(turn, locks.LOCK_EX)  # an impatient second click waits for the first
            return _answering_port(home) or _start(home)
    except OSError as error:
        raise Refused(
            f"Bid Whist Director could not start.\n\nIts data folder, {home}, cannot be used: {error.strerror}. "
            "Check that the disk has free space, and that you may write to that folder."
        ) from error


def _answering_port(home: Path) -> int | None:
    give_up = time.monotonic() + PATIENCE
    while (port := ports.served(home)) and not _answers(port):
        if time.monotonic() > give_up:
            raise Refused(
                "Bid Whist Director is running, but does not answer. Restart the computer; whatever was saved is "
                f"safe.\n\nThe log is {home / LOG}"
            )
        time.sleep(LOOK_EVERY)
    return port


def _start(home: Path) -> int:
    port = next(filter(_is_free, range(ports.USUAL, ports.USUAL + SPARE_PORTS)), ports.USUAL)
    python = [sys.executable, "-I", "-B", "-X", "utf8"]
    with (home / LOG).open("wb") as log:
        server = subprocess.Popen(
            [*python, "-m", "tournament.management.cli", "serve", "--no-browser", "--port", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd=home,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    while f"running at {ports.url_at(port)}" not in read_text(home / LOG):
        if server.poll() is not None:
            why = read_text(home / LOG)[-MOST_SHOWN:] or "It stopped without saying why. Download it again."
            raise Refused(f"Bid Whist Director could not start.\n\n{why}\n\nThe log is {home / LOG}")
        time.sleep(LOOK_EVERY)
    return port


def _is_free(port: int) -> bool:
    """Windows lets us take a port on which another program listens to the whole network, so that is asked too."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return not _answers(port)


def _answers(port: int) -> bool:
    with socket.socket() as caller:
        caller.settimeout(0.3)  # Windows takes two seconds to refuse
        return caller.connect_ex(("127.0.0.1", port)) == 0


if __name__ == "__main__":
    main()
