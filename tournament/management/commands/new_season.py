from typing import Any

from django.core.management.base import CommandParser

from tournament.management import base
from tournament.subjects.events.plans import read_settings
from tournament.subjects.seasons.actions import create_season


class Command(base.Command):
    help = "Makes a season, whose table ranks the players of its events."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="a short name for addresses and commands, such as winter-2027")
        parser.add_argument("--name", help="the name on pages and paper")
        parser.add_argument(
            "--set",
            action="append",
            metavar="KEY=VALUE",
            help="place_points, attendance_points or best_events",
        )

    def handle(self, slug: str, name: str | None, **options: Any) -> None:
        season = create_season(name or slug, read_settings(options["set"]), slug=slug)
        self.result(f"Made {season}. {season.rules.in_words}")
