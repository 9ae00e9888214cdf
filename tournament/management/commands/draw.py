from argparse import ArgumentParser
from typing import Any

from tournament.formats.notes import unmet
from tournament.management import base
from tournament.subjects.changes import COMMAND_LINE
from tournament.subjects.draws.actions import draw_level, level_to_draw
from tournament.subjects.draws.stored import StoredDraw


class Command(base.Command):
    help = "Draws the current level (a Swiss or a knockout: its next round), checked in or not."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument(
            "--seed", type=int, metavar="N", help="the same seed and teams give the same draw"
        )

    def handle(self, slug: str, seed: int | None, **options: Any) -> None:
        level = level_to_draw(self.event(slug))
        draw = StoredDraw(level)
        if draw.format.may_be_polled and draw.format.only_awaits_sheets(draw):
            self.result(f"Nothing more can be seated now. Sheets still out: {len(draw.in_play)}.")
            return
        first = draw_level(level, by=COMMAND_LINE, seed=seed)
        draw = StoredDraw(level)
        for note in (*draw.format.nearness(draw), *unmet(draw, from_round=first)):
            self.say(note)
        self.result(f"{level} is drawn through round {level.rounds.count()}, from seed {level.seed}.")
