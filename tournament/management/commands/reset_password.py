import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from tournament.base.errors import Refused, Unreadable
from tournament.management import base
from tournament.subjects.staff import logins


class Command(base.Command):
    help = (
        "Sets a director's password, or makes the first login if there is none. "
        "It asks for the password, or reads it from standard input."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", help="the director's name; by default the owner")

    def handle(self, *args: Any, name: str | None, **options: Any) -> None:
        if not logins.has_owner():
            if not name:
                raise Unreadable('There is no login yet. Name the first, such as: reset_password "Pat Jones"')
            owner = logins.make_owner(name, _ask(name))
            self.say(f"The first login is made. Sign in as {owner.first_name}.")
            return
        directors = logins.directors()
        user = (directors.filter(username=logins.login_name(name)) if name else directors).first()
        if user is None:
            names = ", ".join(director.first_name or director.username for director in directors)
            raise Refused(f"There is no director called {name}. The directors are: {names}.")
        name = user.first_name or user.username
        logins.set_password(user, _ask(name))
        self.say(f"The password is changed. Sign in as {name}.")


def _ask(name: str) -> str:
    try:
        if not sys.stdin.isatty():
            return sys.stdin.readline().rstrip("\r\n")
        password = getpass(f"New password for {name} (nothing shows as you type): ")
        if getpass("The same again: ") != password:
            raise Refused("The two passwords differ, so nothing was changed.")
    except (EOFError, UnicodeError):
        raise Unreadable("No password could be read, so nothing was changed.") from None
    return password
