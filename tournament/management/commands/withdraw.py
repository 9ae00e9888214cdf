from typing import Any

from django.core.management.base import CommandParser

from tournament.base.errors import Refused, Unreadable
from tournament.day.leaving import withdraw_team
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE


class Command(base.Command):
    help = "Takes a team out of the event. Its played sheets stand."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("team", type=int, help="the team's number")
        parser.add_argument("--removed", metavar="REASON", help="the director removed it, for this reason")

    def handle(self, *args: Any, **options: Any) -> None:
        event, reason = self.event(options["slug"]), options["removed"]
        if reason is not None and not reason.strip():
            raise Unreadable("--removed takes the reason for the removal.")
        team = event.teams.filter(number=options["team"]).first()
        if team is None:
            raise Refused(f"{event} has no team {options['team']}. `export {event.slug} teams` lists them.")
        notes = withdraw_team(team, by=COMMAND_LINE, removed_for=reason or "")
        for note in notes:
            self.say(note)
        self.result(f"{team} is {team.status}.")
