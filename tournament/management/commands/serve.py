import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import closing
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection

from tournament.base.errors import Refused, Unreadable
from tournament.laptop.backups.automatic import back_up_changes
from tournament.laptop.hall.switch import hall_switch
from tournament.laptop.running import desktop, ports
from tournament.laptop.running.awake import wakefulness
from tournament.management import base
from tournament.models import Event
from tournament.server.listener import Server
from tournament.subjects.records.tallies import catch_up


class Command(base.Command):
    help = "Serves the pages to this machine, and with --hall to the local network too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=settings.PORT, help="default: %(default)s")
        parser.add_argument("--hall", action="store_true", help="let phones on the same network in")
        parser.add_argument("--no-browser", action="store_true", help="do not open the browser")

    def handle(self, *args: Any, port: int, hall: bool, no_browser: bool, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise Unreadable("--port takes a number up to 65535, such as 8001.")
        browse = not (no_browser or settings.PUBLIC_URL) and _has_a_screen()
        if Event.objects.exists():
            back_up_changes()  # closing the window may have ended the last run with a backup still owed
        connection.close()  # each of the server's threads has its own
        with ports.claimed(settings.HOME, port) as is_ours:
            if not is_ours:
                if browse:
                    webbrowser.open(ports.url_at(port))
                raise Refused(f"Bid Whist Director is already running, at {ports.url_at(port)}")
            server = Server(get_wsgi_application(), port)
            threading.Thread(target=_catch_up, daemon=True).start()
            if browse:  # on the side, as some browsers do not return
                threading.Thread(
                    target=webbrowser.open, args=[ports.url_at(server.port)], daemon=True
                ).start()
            self.serve(server, hall=hall)

    def serve(self, server: Server, *, hall: bool) -> None:
        hall_switch.fit(server.port, server.listen_to_hall)
        if hall:
            hall_switch.open()
        desktop.allow_quitting()
        self.say(f"Bid Whist Director is running at {ports.url_at(server.port)}")
        if hall:
            self.say(
                f"Phones in the hall use {hall_switch.url}/"
                if hall_switch.url
                else "This laptop is on no network yet."
            )
        self.say(f"Everything is kept in {settings.HOME}")
        self.say("Leave this window open. To stop, press Ctrl+C.")
        if settings.PUBLIC_URL or not _has_a_screen():
            server.run()
            return
        wakefulness.keep_watch()
        server.chores = [desktop.quit_if_taken_away, wakefulness.keep_watch]
        self.say(
            "This computer may fall asleep. Turn sleep off in its power settings for the day."
            if wakefulness.was_refused
            else "This computer stays awake while the program is in use, unless you close its lid."
        )
        try:
            server.run()
        finally:
            wakefulness.let_go()


def _catch_up() -> None:
    """After an upgrade a large club's events take some seconds to tally, and the room need not wait."""
    with closing(connection):
        catch_up()


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser over the top of the terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
