"""Whatever a director does, in whatever order, each team is in one place and each table holds one game."""

from contextlib import suppress
from random import Random

import pytest

from scoring import Entry
from tests.draws.helpers import arrive, leave, seats_agree, win
from tests.factories import BY, post, save, tables
from tests.line.test_the_line import cookout, now, undo_last
from tournament.base.errors import Refused
from tournament.day.arrivals import delete_team
from tournament.day.corrections import correct_sheet
from tournament.day.house_rules import change_house_rules
from tournament.day.leaving import reinstate_team
from tournament.day.sheets import dispute_sheet
from tournament.subjects.draws.actions import draw_level, follow_results
from tournament.subjects.draws.line import put_first, step_in, step_out
from tournament.subjects.floor.room import read_room

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def do_something(event, lot, step):
    level, team = event.current_level(), lot.choice(list(event.teams.all()))
    games = tables(event)
    out, played = [m for m in games if not m.is_in], [m for m in games if m.is_in]
    match lot.choice("wwwwwwccfdaalrooiptmuuuDx"):
        case "w" if out:
            win(lot.choice(out), lot.choice("AB"), reason="Settled")
        case "c" if played:
            game = lot.choice(played[-4:])
            correct_sheet(game, lambda: win(game, lot.choice("AB"), reason="Misread"), by=BY)
        case "f" if out:
            save(lot.choice(out), Entry(forfeit=lot.choice(["A", "both"])), reason="Gone")
        case "d" if games:
            dispute_sheet(lot.choice(games[-5:]), by=BY, why="Who won?")
        case "a":
            arrive(event, 20 + step)
        case "l":
            leave(event, team.number, forfeit_round=lot.random() < 0.3)
        case "r":
            reinstate_team(team, by=BY)
        case "o" | "i" | "p" as what:
            {"o": step_out, "i": step_in, "p": put_first}[what](level, team, by=BY)
        case "t" | "m" as what:
            rule = {"t": "tables", "m": "max_run"}[what]
            change_house_rules(event, {rule: lot.choice(["", "1", "2", "4"])}, by=BY, reason="Asked")
        case "u" if event.undoables.exists():
            undo_last(event)
        case "D":
            draw_level(level, by=BY, seed=step)
        case "x":
            delete_team(team, by=BY)


@pytest.mark.parametrize("seed", range(2))
def test_the_room_stays_whole(seed):
    lot = Random(seed)
    event = cookout(lot.randint(3, 9), lot.randint(1, 3))
    for step in range(40):
        before = now(event)
        try:
            do_something(event, lot, step)
        except Refused:
            assert now(event) == before
        event.refresh_from_db()
        level, after = event.current_level(), now(event)
        room = read_room(level)
        placed = [team.number for table in room.tables for team in table.teams]
        placed += [team.number for team in (*room.waiting, *room.away)]
        entered = level.entrants.filter(team__status="playing").values_list("team__number", flat=True)
        # A team whose sheet was parked after it came in is at that table as well as wherever it went.
        if not any(table.disputed for table in room.tables):
            assert sorted(placed) == sorted(entered) and len(after[0]) == len(room.tables)
        assert len(room.waiting) < 2 or len(after[0]) >= room.open_tables
        assert not any(each.ended and each.matches.filter(sheet=None) for each in level.rounds.all())
        follow_results(level, by=BY)
        assert now(event) == after
    assert seats_agree(event)
    with suppress(Refused):
        post(event)
        assert all(match.is_in for match in tables(event))
