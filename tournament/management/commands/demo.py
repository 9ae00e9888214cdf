from typing import Any

from django.core.management.base import CommandParser

from tournament.day.demo import USUAL_TEAMS, make_demo
from tournament.management import base
from tournament.subjects.standings.public import champion


class Command(base.Command):
    help = "Makes a made-up event named demo, in mid play or played to the end. It replaces an earlier demo."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--teams", type=int, default=USUAL_TEAMS, metavar="N")
        parser.add_argument(
            "--seed", type=int, default=1, metavar="N", help="the same seed gives the same event"
        )
        parser.add_argument("--finish", action="store_true", help="play it to the champion")

    def handle(self, *args: Any, **options: Any) -> None:
        event = make_demo(teams=options["teams"], seed=options["seed"], finish=options["finish"])
        winner = champion(event)
        stage = f"The champion is {winner}." if winner else f"The {event.current_level()} is in play."
        self.result(f"Made the event {event.slug!r}, with {options['teams']} made-up teams. {stage}")
