"""An event for each kind of sheet, with its real PDF and its map."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from random import Random

import pypdfium2
from PIL import Image

from scoring import GAMES
from scoring.sheets.circles import Circle
from tests.factories import BY, make_teams, tables
from tournament.camera.pdfium import pdfium_lock
from tournament.models import Event
from tournament.printing.documents import render, scan_map
from tournament.printing.scan.form import Form, Spot, form_of
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import Plan, read_level

TEAMS = 16
_PRESETS = {preset.key: dict(preset.settings) for preset in GAMES["bid_whist"].presets}
KINDS = {  # the share of the pictures, the game, its house rules and the paper
    "detroit": (46, "detroit", {}, Event.Paper.LETTER),
    "classic": (4, "classic", {}, Event.Paper.LETTER),
    "detroit-a4": (12, "detroit", {}, Event.Paper.A4),
    "detroit-long": (5, "detroit", {"hands": "12"}, Event.Paper.LETTER),
    "palace": (9, "palace", {}, Event.Paper.LETTER),
    "palace-a4": (3, "palace", {}, Event.Paper.A4),
    "four-hands": (7, "bid_whist", _PRESETS["four_hands"], Event.Paper.LETTER),
    "game-of-7": (6, "bid_whist", _PRESETS["game_of_7"], Event.Paper.LETTER),
    "no-kitty": (4, "bid_whist", _PRESETS["no_kitty"], Event.Paper.LETTER),
    "three-of-five": (4, "bid_whist", _PRESETS["three_of_five"], Event.Paper.A4),
}


@dataclass
class Pile:
    """An event's sheets as they leave the printer."""

    event: Event

    @cached_property
    def form(self) -> Form:
        """For the places to write in, which the map does not give."""
        return form_of(self.event)

    @cached_property
    def numbers(self) -> list[int]:
        """Of each page's sheet."""
        by_table = {(each.round.number, each.team_a.number): each.number for each in tables(self.event)}
        return [by_table[sheet["round"], sheet["team_a"]] for sheet in self._map]

    @cached_property
    def spots(self) -> dict[Circle, Spot]:
        """In points from the top left."""
        top = self._map[0]["box"][3]
        return {
            Circle(mark["hand"], mark["column"], mark["value"]): Spot(mark["x"], top - mark["y"], mark["r"])
            for mark in self._map[0]["marks"]
        }

    def page(self, index: int, scale: float) -> Image.Image:
        with pdfium_lock, pypdfium2.PdfDocument(self._pdf) as pdf:
            return pdf[index].render(scale, grayscale=True).to_pil().convert("L")

    @cached_property
    def _map(self) -> list[dict]:
        return json.loads(scan_map(self.event))["sheets"]

    @cached_property
    def _pdf(self) -> bytes:
        return render(self.event, "scan-sheets")


def print_pile(kind: str) -> Pile:
    _, game, house_rules, paper = KINDS[kind]
    plan = Plan(game, house_rules, [read_level("First set:all:4")], paper)
    event = create_event("Made-up Marathon", plan, by=BY, slug=kind)
    event.date = date(2027, 3, 6)  # it is printed, and a seed's picture is the same on any day
    event.save(update_fields=["date"])
    make_teams(event, range(1, TEAMS + 1))
    draw_level(event.current_level(), by=BY, seed=1)
    return Pile(event)


def print_piles() -> dict[str, Pile]:
    return {kind: print_pile(kind) for kind in KINDS}


def choose_kind(rng: Random) -> str:
    return rng.choices(list(KINDS), [share for share, *_ in KINDS.values()])[0]
