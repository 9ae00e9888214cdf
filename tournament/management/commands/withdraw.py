from typing import Any

from django.core.management.base import CommandParser

from tournament.base.errors import Refused, Unreadable
from tournament.day.cuts import Recut
from tournament.day.leaving import last_level_of, unplayed, withdraw_team
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.draws.line import is_under_way


class Command(base.Command):
    help = "Takes a team out of the event. Its played sheets stand."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("team", type=int, help="the team's number")
        parser.add_argument("--removed", metavar="REASON", help="the director removed it, for this reason")
        parser.add_argument(
            "--last-round", type=int, metavar="N", help="the last round that it played; 0 for none"
        )
        parser.add_argument("--keep-draw", action="store_true", help="a team that moves up takes its seats")

    def handle(self, *args: Any, **options: Any) -> None:
        event, reason = self.event(options["slug"]), options["removed"]
        if reason is not None and not reason.strip():
            raise Unreadable("--removed takes the reason for the removal.")
        team = event.teams.filter(number=options["team"]).first()
        if team is None:
            raise Refused(
                f"{event} has no {event.words('team')} {options['team']}. `export {event.slug} teams` lists them."
            )
        level, last = last_level_of(team), options["last_round"]
        in_doubt = last is None and level and team.is_playing and any(unplayed(team, level))
        recut = Recut.KEEP_DRAW if options["keep_draw"] else Recut.AFRESH
        notes = withdraw_team(
            team,
            by=COMMAND_LINE,
            removed_for=reason or "",
            last_round=last,
            forfeit_round=bool(level and is_under_way(level, team)),
            recut=recut,
        )
        if in_doubt:
            notes.append(
                event.words(
                    "[Its|Their] rounds were taken as played only where a sheet or the clock shows it. If [it|they] "
                    "played more on paper, undo this on the Undo page, and give --last-round."
                )
            )
        for note in notes:
            self.say(note)
        self.result(f"{team} is {team.status}.")
