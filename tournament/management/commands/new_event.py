from typing import Any

from django.core.management.base import CommandParser

from scoring import GAMES
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import MARATHON, Plan, read_level


class Command(base.Command):
    help = "Makes an event. Without any --level it has the Marathon's four."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="a short name for addresses and commands, such as spring-2027")
        parser.add_argument("--name", help="the name on pages and paper")
        parser.add_argument("--rules", default=Plan.game, metavar="NAME", help=f"one of {', '.join(GAMES)}")
        parser.add_argument("--set", action="append", metavar="KEY=VALUE", help="a house rule")
        parser.add_argument("--level", action="append", metavar="SPEC", help="NAME:TEAMS:ROUNDS[:FORMAT]")

    def handle(self, *args: Any, **options: Any) -> None:
        levels = [read_level(spec) for spec in options["level"] or ()] or MARATHON
        plan = Plan(options["rules"], self.settings_from(options["set"]), levels)
        event = create_event(options["name"] or options["slug"], plan, by=COMMAND_LINE, slug=options["slug"])
        self.result(f"Made {event}: {event.rules.game.title}. {'; '.join(map(str, levels))}.")
