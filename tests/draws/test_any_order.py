"""Teams come and go between draws and sheets, in every format, and the draw stays whole."""

from contextlib import suppress
from random import Random

import pytest

from tests.draws.helpers import arrive, draw, leave, seats_agree, sheets, win
from tests.factories import BY, drawn_event, tables
from tournament.base.errors import Refused
from tournament.day.leaving import reinstate_team
from tournament.models import VoidNumber
from tournament.subjects.draws.stored import StoredDraw, tree_of
from tournament.subjects.standings.readiness import hold_ups

pytestmark = pytest.mark.slow

LEVELS = ["A:all:4", "A:all:3:pools", "A:all:3:swiss", "A:all:all:round_robin", "A:all:all:knockout"]


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", LEVELS)
def test_the_draw_stays_whole(level, seed):
    lot = Random(f"{level}{seed}")
    event = drawn_event(lot.choice([2, 3, 4, 5, 8]), level, seed=seed)
    printed = sheets(event)

    def play_some(count):
        for match in [match for match in tables(event) if not match.sheet][:count]:
            win(match, lot.choice("AB"))

    steps = [
        lambda: arrive(event, event.teams.count() + 1),
        lambda: leave(event, lot.randint(1, event.teams.count())),
        lambda: reinstate_team(lot.choice(list(event.teams.all())), by=BY),
        lambda: draw(event, seed=lot.randrange(100)),
        lambda: play_some(lot.randint(1, 3)),
    ]
    for step in lot.choices(steps, k=12):
        with suppress(Refused):
            step()
        now, drawn = sheets(event), StoredDraw(event.current_level())
        assert all(printed.setdefault(number, row) == row for number, row in now.items())
        assert printed.keys() - now.keys() == set(VoidNumber.objects.values_list("number", flat=True))
        assert seats_agree(event)
        for each in drawn.rounds:
            if not each.begun and (each.number == 1 or "knockout" not in level):
                assert each.teams == set(drawn.playing)
        tree_of(event.current_level(), with_results=True)

    for _ in range(20):
        play_some(100)
        if not hold_ups(event.current_level()):
            return
        draw(event)
    pytest.fail("The level cannot be finished.")
