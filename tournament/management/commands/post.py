from typing import Any

from django.core.management.base import CommandParser

from tournament.base.errors import Refused, Unreadable
from tournament.base.text import whole_number
from tournament.day.posting import TieToSettle, outcome_words, post_level
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.standings.ranking import cut_of, standings
from tournament.subjects.standings.readiness import level_to_post


class Command(base.Command):
    help = "Posts the current level and makes the cut."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument(
            "--order", default="", metavar="TEAM,TEAM,…", help="tied teams' numbers, best first"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        event = self.event(options["slug"])
        typed = [whole_number(part.removeprefix("#")) for part in options["order"].replace(",", " ").split()]
        order = [number for number in typed if number is not None]
        if order != typed:
            raise Unreadable(f"--order takes team numbers, such as 12,7, not {options['order']!r}.")
        if level := level_to_post(event):
            try:
                post_level(level, by=COMMAND_LINE, tie_order=order, settled_by="the director's order")
            except TieToSettle as tie:
                raise Refused(f"{tie} Give it as --order TEAM,TEAM,…") from tie
        elif order:
            raise Refused(f"{event} is finished, and has no tie to settle.")
        posted = level or event.reached_levels().reverse()[0]
        rows = standings(posted)
        self.result(
            f"The {posted} is {'' if level else 'already '}posted. {outcome_words(rows, cut_of(posted, rows))}"
        )
