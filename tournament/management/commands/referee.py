from argparse import ArgumentParser
from typing import Any

from scoring import RuleError
from scoring.cards.deck import Unclear, read_card, read_contract
from scoring.cards.referee import PLAYERS, who_took
from scoring.rules.bidding import play_of
from tournament.base.errors import Refused, Unreadable
from tournament.management import base
from tournament.management.scoring import add_rules_arguments, chosen_rules


class Command(base.Command):
    help = "Say which card takes a book."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("question", choices=("book",))
        parser.add_argument("contract", help='such as "downtown hearts" or "no trump uptown"')
        parser.add_argument("card", nargs=PLAYERS, help="in the order played, such as AS 10H BJ LJ")
        add_rules_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            play = play_of(chosen_rules(options))
            contract = read_contract(options["contract"], play)
            taken = who_took([read_card(card) for card in options["card"]], contract, play)
        except Unclear as error:
            raise Unreadable(str(error)) from error
        except RuleError as error:
            raise Refused(str(error)) from error
        self.result(str(taken.card))
        self.say(" ".join(taken.why))
