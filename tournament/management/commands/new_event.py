from typing import Any

from django.core.management.base import CommandParser

from scoring import GAMES
from tournament.base.dates import read_date, read_time
from tournament.base.errors import Refused, Unreadable
from tournament.day.new_events import Occasion, start_event
from tournament.management import base
from tournament.models import MoneyPlan
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.events.long_knockouts import long_knockouts
from tournament.subjects.events.plans import MARATHON, Plan, checked_rules, read_level, read_settings
from tournament.subjects.events.scan_sheets import require_circles
from tournament.subjects.money.amounts import dollars, read_cents
from tournament.subjects.seasons.actions import season_called


class Command(base.Command):
    help = "Makes an event. Without any --level it has the Marathon's four."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="a short name for addresses and commands, such as spring-2027")
        parser.add_argument("--name", help="the name on pages and paper")
        parser.add_argument("--rules", default=Plan.game, metavar="NAME", help=f"one of {', '.join(GAMES)}")
        parser.add_argument("--set", action="append", metavar="KEY=VALUE", help="a house rule")
        parser.add_argument("--level", action="append", metavar="SPEC", help="NAME:TEAMS:ROUNDS[:FORMAT]")
        parser.add_argument("--scan-sheets", action="store_true", help="print sheets that a camera reads")
        parser.add_argument("--fee", default="", metavar="DOLLARS", help="the entry fee for a team")
        parser.add_argument("--date", default="", help="such as 2027-03-06")
        parser.add_argument("--time", default="", help="when play starts, such as 7pm")
        parser.add_argument("--venue", default="", metavar="TEXT")
        parser.add_argument("--host", default="", metavar="TEXT")
        parser.add_argument("--season", metavar="SLUG", help="the season that it counts toward")
        parser.add_argument("--signup", action="store_true", help="open sign-up by phone")
        parser.add_argument("--cap", type=int, metavar="N", help="the most teams that sign-up lets in")

    def handle(self, *args: Any, **options: Any) -> None:
        levels = [read_level(spec) for spec in options["level"] or ()] or MARATHON
        fee = _cents(options["fee"])
        money = {"entry_fee": fee, "fee_per": MoneyPlan.Per.TEAM} if fee else {}
        plan = Plan(
            options["rules"],
            read_settings(options["set"]),
            levels,
            money=money,
            scan_sheets=options["scan_sheets"],
        )
        if plan.scan_sheets:
            require_circles(checked_rules(plan.game, plan.house_rules))
        at = Occasion(
            read_date(options["date"]),
            read_time(options["time"]),
            options["venue"],
            options["host"],
            None if options["season"] is None else season_called(options["season"]),
            options["signup"],
            options["cap"],
        )
        event = start_event(
            options["name"] or options["slug"], plan, at, by=COMMAND_LINE, slug=options["slug"]
        )
        entry = event.words(f" Entry is {dollars(fee)} a team.") if fee else ""
        self.result(f"Made {event}: {event.rules.game.title}. {'; '.join(map(str, levels))}.{entry}")
        if event.when_and_where:
            self.result(event.when_and_where)
        if event.scan_sheets:
            self.result("Its score sheets print as scan sheets.")
        if event.season:
            self.result(f"It counts toward {event.season}.")
        if event.signup_open:
            room = f", with room for {event.words.count(event.cap)}" if event.cap else ""
            self.result(f"Sign-up is open at /e/{event.slug}/signup/{room}.")
        elif event.cap:
            self.result(f"It has room for {event.words.count(event.cap)}. Sign-up is off until it is opened.")
        for long in long_knockouts(levels) if event.rules["best_of"] == "1" else ():
            self.say(f"{long.words} For a best of 3, choose it under Setup, or write --set best_of=3.")


def _cents(text: str) -> int:
    try:
        return read_cents(text)
    except Refused as refusal:
        raise Unreadable(f"--fee {text!r} is no fee. {refusal}") from refusal
