"""A format that the program has never heard of runs from its class and its line in FORMATS alone."""

import ast
from pathlib import Path

import pytest

import tournament
from tests.draws.helpers import draw, lines, win
from tests.factories import make_event, post, tables
from tests.printing.reading import printed, text_of
from tournament.base.errors import Refused
from tournament.formats import FORMATS
from tournament.formats.format import Format
from tournament.formats.links import Link, Slot, arrivals
from tournament.formats.redraw import Redraw, seating_of
from tournament.subjects.standings.public import champion


class Series(Format):
    """Two teams play until one has won twice."""

    key, label, summary = "series", "Best of three", "The same two teams play until one has won twice."
    round_by_round = runs_its_course = True

    def link(self, line):
        again = Slot(line.result.round + 1, line.slot)
        return Link(winner=again, loser=again)

    def rounds_for(self, draw):
        return 3 if len({team for each in draw.rounds[:2] for team in each.winners}) == 2 else 2

    def seat(self, draw, rounds, *, keep_tables=False):
        [number] = rounds
        sent = (
            arrivals(draw.rounds[number - 2].lines, self.link, number) if number > 1 else {0: draw.seeded()}
        )
        return Redraw(
            [seating_of(draw, number, {slot: tuple(sorted(teams)) for slot, teams in sent.items()})]
        )

    def intended(self, draw):
        return ("rematch",)


@pytest.mark.parametrize(("winners", "champion_is"), [("AA", 1), ("ABB", 2)])
def test_a_series_is_drawn_played_printed_and_posted(director, monkeypatch, winners, champion_is):
    monkeypatch.setitem(FORMATS, "series", Series())
    event = make_event(2, "Final:all:all:series")
    assert "Best of three" in director.get("/new/").text
    assert Series.summary in director.get(f"/run/{event.slug}/draw/").text
    for number, side in enumerate(winners, 1):
        assert draw(event) == []
        with pytest.raises(Refused):
            post(event)
        win(tables(event, number)[0], side)
    assert lines(event) == [(number, 1, 1, 2) for number in range(1, len(winners) + 1)]
    for page in ("", "draw/", "clock/", "standings/1/", "setup/"):
        assert director.get(f"/run/{event.slug}/{page}").status_code == 200
    post(event)
    assert champion(event).number == champion_is
    assert f"Team {champion_is}" in text_of(*printed(event, "bracket"))


def test_nothing_outside_the_formats_asks_which_one_it_has():
    """It would have to import a format's class, or compare something with its key."""
    package, keys = Path(tournament.__file__).parent, set(filter(None, FORMATS))
    modules = {type(each).__module__ for each in FORMATS.values()} | {"tournament.formats.final_four"}
    asking = [
        f"{path.relative_to(package)}:{node.lineno}"
        for path in package.rglob("*.py")
        if not path.is_relative_to(package / "formats")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if (isinstance(node, ast.ImportFrom) and node.module in modules)
        or (
            isinstance(node, ast.Compare)
            and any(getattr(part, "value", None) in keys for part in ast.walk(node))
        )
    ]
    assert asking == []
