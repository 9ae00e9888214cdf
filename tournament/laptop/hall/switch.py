"""Whether the hall can reach this server, and at what address. The serving process keeps this."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

from tournament.base.errors import Refused
from tournament.laptop.hall import network
from tournament.laptop.storage.files import read_text, write_text

LOOK_EVERY = 5  # seconds between looks at the network


class HallSwitch:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.is_open = False
        self.was_left_open = False  # by the last run, and the director has not yet chosen for this one
        self.port = 0
        self.addresses: list[str] = []
        self.announced = ""  # the address that players were last given
        self.first_arrival: datetime | None = None  # of another device, at the address given now
        self._listen: Callable[[bool], None] | None = None
        self._clock = clock
        self._looked = 0.0
        self._hosts_while_shut: list[str] = []

    def fit(self, port: int, listen: Callable[[bool], None]) -> None:
        """The server says how to make it listen to the hall, or to this machine alone."""
        self.port, self._listen = port, listen
        self._hosts_while_shut = list(settings.ALLOWED_HOSTS)
        self.was_left_open = read_text(_switch_note()) == "open"

    def open(self) -> None:
        self._turn(to_open=True)
        self.announced = self.announced or read_text(_note())
        self._look()

    def shut(self) -> None:
        self._turn(to_open=False)
        self.addresses, self.first_arrival = [], None
        settings.ALLOWED_HOSTS = self._hosts_while_shut

    def keep_watch(self) -> None:
        """Looks at the network again if that is due, so that a phone is welcome at a new address within seconds."""
        if self.is_open and self._clock() - self._looked >= LOOK_EVERY:
            self._look()

    def note_visitor(self, address: str) -> None:
        """The laptop's own browser proves nothing about the firewall, whichever of its addresses it uses."""
        if (
            self.is_open
            and not self.first_arrival
            and address not in (*network.THIS_MACHINE, *self.addresses)
        ):
            self.first_arrival = timezone.now()

    @property
    def urls(self) -> list[str]:
        return [f"http://{address}:{self.port}" for address in self.addresses]

    @property
    def url(self) -> str | None:
        """The one that players were given for as long as it works, and otherwise the likeliest."""
        urls = self.urls
        return self.announced if self.announced in urls else next(iter(urls), None)

    def url_once_open(self) -> str | None:
        """What `url` is, or would be if the hall were opened now. A command, which has no server, may ask too."""
        if self.is_open:
            return self.url
        given, addresses = self.announced or read_text(_note()), network.own_addresses()
        port = self.port or urlsplit(given).port or settings.PORT
        urls = [f"http://{address}:{port}" for address in addresses]
        return given if given in urls else next(iter(urls), None)

    @property
    def has_moved(self) -> bool:
        return self.is_open and self.url != self.announced

    def announce(self, url: str) -> None:
        if url not in self.urls:
            raise Refused("This laptop no longer has that address. Choose one of those shown now.")
        self.announced, self.first_arrival = url, None
        with suppress(OSError):  # it is only lost for the next start
            write_text(_note(), url)

    def _turn(self, *, to_open: bool) -> None:
        if self._listen is None:
            raise Refused("The hall can be opened only when the program is started with `serve`.")
        if to_open != self.is_open:
            self._listen(to_open)
            self.is_open = to_open
        self.was_left_open = False
        with suppress(OSError):  # only the reminder after a restart is lost
            write_text(_switch_note(), "open" if to_open else "shut")

    def _look(self) -> None:
        self._looked = self._clock()
        self.addresses = network.own_addresses()
        name = socket.gethostname().partition(".")[0].lower()
        settings.ALLOWED_HOSTS = [*self._hosts_while_shut, *self.addresses, name, f"{name}.local"]
        if self.url and not self.announced:
            self.announce(self.url)


def _note() -> Path:
    return settings.HOME / "hall-address.txt"


def _switch_note() -> Path:
    return settings.HOME / "hall-switch.txt"


hall_switch = HallSwitch()
