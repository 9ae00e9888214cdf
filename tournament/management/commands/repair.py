from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils.timesince import timesince

from tournament.base.errors import Refused, Unreadable
from tournament.files.backups import restoring
from tournament.laptop.backups import folders, places
from tournament.laptop.running import ports
from tournament.laptop.startup import salvage
from tournament.laptop.startup.prepare import prepare_home
from tournament.management import base
from tournament.models import Event
from tournament.subjects.staff import logins


class Command(base.Command):
    help = (
        "Helps a director who cannot get in, by asking questions. "
        "It goes back to a backup if the database is damaged, and otherwise sets the owner's password."
    )
    needs_database = False  # it may be damaged

    def handle(self, *args: Any, **options: Any) -> None:
        if salvage.is_damaged():
            self.leave_the_damage()
            return
        prepare_home(restoring=True)
        if logins.has_owner():
            self.say("Nothing is wrong with your events.")
            self.confirm(f"Set a new password for {logins.directors()[0].first_name}?")
            self.set_password()
        elif Event.objects.exists() or not self.go_back():  # an empty database beside backups was lost
            self.say("Nothing needs repair. Start the program, and its first page makes your login.")

    def set_password(self) -> None:
        while True:
            self.say("A password has at least 8 characters.")
            try:
                call_command("reset_password", stderr=self.stderr)
                return
            except CommandError as refusal:
                self.confirm(f"{refusal} Try again?")

    def leave_the_damage(self) -> None:
        self.say("The database is damaged. Its file will be kept, under another name.")
        if port := ports.served(settings.HOME):
            raise Refused(f"First quit the program, at {ports.url_at(port)}quit/ and then open Repair again.")
        if not self.go_back():
            self.confirm("There is no good backup on this computer. Start empty?")
            salvage.set_aside_if_damaged()
            self.say('Start the program. If you have a backup on a stick, choose "Continue from a backup".')

    def go_back(self) -> bool:
        backup = next((each for each in folders.kept_in(places.own_folder()) if _is_whole(each.path)), None)
        if backup:
            self.confirm(f"Go back to the newest good backup, made {timesince(backup.made)} ago?")
            call_command("restore", backup.path, stderr=self.stderr)
            self.say("Start the program, and enter the sheets that the desk shows as missing.")
        return backup is not None

    def confirm(self, question: str) -> None:
        self.say(f"{question} Type yes or no, and press Enter.")
        try:
            answer = input()
        except EOFError:
            answer = ""
        if answer.strip().lower() not in ("y", "yes"):
            raise Refused("Nothing was changed.")


def _is_whole(path: Path) -> bool:
    try:
        with path.open("rb") as file, restoring.checked(file):
            return True
    except Unreadable:
        return False
