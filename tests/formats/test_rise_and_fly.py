"""Rise and fly on plain values, against a line that is kept by hand as a host would keep it."""

from itertools import count
from random import Random

import pytest

from scoring.standings.ranking import TeamCard
from scoring.standings.records import Result
from tests.formats.playing import planned
from tournament.base import limits
from tournament.formats import FORMATS
from tournament.formats.draw import DrawRound, Line, LineMove
from tournament.formats.line import LineUp, runs_of
from tournament.formats.notes import unmet

FORMAT = FORMATS["rise_and_fly"]


class Cookout:
    """Stores what the format asks for, as the database would."""

    def __init__(self, teams, rounds=None, stays=(), **rules):
        self.draw = planned("rise_and_fly", teams, rounds, **{key: str(n) for key, n in rules.items()})
        self.draw.came_in, self.draw.line_moves, self.ids = {}, [], count(1)
        self.draw.cards = [TeamCard(n, n, "") for n in self.draw.teams]
        for team in stays:
            self.draw.teams[team] = self.draw.teams[team]._replace(stays=True)
        self.store(FORMAT.seat(self.draw, range(1, 2)))

    def store(self, redraw):
        rounds = {each.number: each for each in self.draw.all_rounds if each.number <= redraw.drop_after}
        for number, tables, slots, _ in redraw.seatings:
            each = rounds.setdefault(number, DrawRound(number, number))
            had, slot_of = {line.table: line for line in each.lines}, {pair: n for n, pair in slots.items()}
            assert all(table in tables for table, line in had.items() if line.has_sheet)
            each.lines = [
                had.get(t) or Line(next(self.ids), t, slot_of[t.pair], None, False, Result(number, t.a, t.b))
                for t in tables
            ]
        assert sorted(rounds) == list(range(1, len(rounds) + 1))
        self.draw.all_rounds, self.draw.rounds_drawn = [rounds[n] for n in sorted(rounds)], len(rounds)

    def follow(self):
        if redraw := FORMAT.follow_results(self.draw):
            self.store(redraw)
            assert FORMAT.follow_results(self.draw) is None

    @property
    def now(self):
        return {line.table.number: line.table.pair for line in self.draw.in_play}

    @property
    def line(self):
        return LineUp(self.draw).waiting

    def game_at(self, table):
        return next(line for line in self.draw.in_play if line.table.number == table)

    def enter(self, game, side):
        """With no side, both forfeit. Entering a game again corrects it."""
        lines = self.draw.round(game.result.round).lines
        result = game.result._replace(winner=side, forfeit="" if side else "both")
        lines[[line.id for line in lines].index(game.id)] = game._replace(result=result)
        self.draw.came_in.setdefault(game.id, len(self.draw.came_in) + 1)
        self.follow()
        return game

    def win(self, table, side="A"):
        return self.enter(self.game_at(table), side)

    def move(self, team, *, out):
        self.draw.line_moves.append(LineMove(team, len(self.draw.came_in), out))
        for each in self.draw.all_rounds if out else ():
            each.lines = [line for line in each.lines if line.has_sheet or team not in line.table.pair]
        self.follow()


@pytest.mark.parametrize(("teams", "tables"), [(2, 1), (3, 1), (4, 1), (5, 2), (8, 3), (9, 4), (10, 4)])
def test_by_default_there_are_as_many_tables_as_leave_a_team_waiting(teams, tables):
    assert len(Cookout(teams).now) == tables == FORMAT.tables_needed(planned("rise_and_fly", teams))


@pytest.mark.parametrize("teams", [*range(2, 14), 21, 40, 70])
@pytest.mark.parametrize("most", [None, 1, 3])
def test_the_line_is_the_one_that_a_host_would_keep(teams, most):
    lot = Random(teams)
    cookout = Cookout(teams, tables=lot.randint(1, teams // 2), **({"max_run": most} if most else {}))
    now, line, run = cookout.now, cookout.line, dict.fromkeys(range(1, teams + 1), 0)
    for _ in range(60):
        table, side = lot.choice(sorted(now)), lot.choice("AAABBB ").strip()
        cookout.win(table, side)
        winners = [now[table]["AB".index(side)]] if side else []
        for team in now[table]:
            run[team] = run[team] + 1 if team in winners else 0
        line += [team for team in now[table] if team not in winners]
        if winners and run[winners[0]] == most:
            run[winners[0]] = 0
            line.append(winners.pop())
        now[table] = tuple(winners + [line.pop(0) for _ in range(2 - len(winners))])
        assert (cookout.now, cookout.line) == (now, line)


@pytest.mark.parametrize("teams", [*range(2, 16), 33, 70])
def test_whatever_happens_nobody_sits_twice_no_table_idles_and_the_places_are_explained(teams):
    lot = Random(teams)
    rules = lot.choice([{}, {"tables": lot.randint(1, teams)}]) | lot.choice([{}, {"max_run": 2}])
    stays = lot.sample(range(1, teams + 1), lot.choice([0, 0, 2]))
    cookout, played = Cookout(teams, 6, stays, **rules), []
    for _ in range(2000):
        line_up, chance = LineUp(cookout.draw), lot.random()
        if chance < 0.1:
            team = lot.randint(1, teams)
            cookout.move(team, out=team not in line_up.away)
        elif chance < 0.25 and played:
            cookout.enter(lot.choice(played[-4:]), lot.choice("AABB ").strip())
        elif cookout.now:
            played.append(cookout.win(lot.choice(sorted(cookout.now)), lot.choice("AAABBB ").strip()))
        else:
            break
        line_up, games = LineUp(cookout.draw), cookout.draw.in_play
        everyone = [t for game in games for t in game.table.pair] + line_up.waiting + line_up.away
        everyone += line_up.holders.values()
        assert len(everyone) == len(set(everyone)) and len(games) == len(cookout.now)
        done = {team for team, its in line_up.of_team.items() if its[-1].result.round == 6}
        assert set(everyone) | done == set(cookout.draw.teams)
        assert len(line_up.holders) <= 1
        assert not (line_up.holders and set(line_up.waiting) - set(stays))
        for each in cookout.draw.rounds:
            assert len(each.teams) == 2 * len(each.lines) == 2 * len({t.number for t in each.tables})
    assert not cookout.now and cookout.draw.rounds_drawn <= 6
    rows = FORMAT.rank(cookout.draw)
    assert all(row.why for row in rows[:-1])
    figures = [(row.wins, row.figures["Longest run"]) for row in rows]
    assert figures == sorted(figures, reverse=True)


@pytest.mark.parametrize("teams", [2, 3, 7, 9, 16])
@pytest.mark.parametrize("tables", [1, 3])
def test_a_team_that_always_loses_gets_the_games_that_it_is_sure_of(teams, tables):
    cookout = Cookout(teams, 12, tables=tables)
    sure = FORMAT.sure_games(planned("rise_and_fly", teams, 12, tables=str(tables)))
    while tables_now := sorted(cookout.now):
        for table in tables_now:
            cookout.win(table)
    assert sure <= min(row.wins + row.losses for row in FORMAT.rank(cookout.draw)) <= 2 * sure


def test_a_corrected_winner_gets_the_table_back_as_if_the_sheet_had_been_right():
    wrong, right = Cookout(7, tables=3), Cookout(7, tables=3)
    game = wrong.win(1, "A")
    right.win(1, "B")
    for cookout in (wrong, right):
        cookout.win(2)  # which seats table 1's losers
    assert wrong.now != right.now
    wrong.enter(game, "B")
    assert (wrong.now, wrong.line) == (right.now, right.line)


@pytest.mark.parametrize("played_since", [1, 2])
def test_once_the_table_or_the_true_winners_have_played_on_a_correction_moves_nobody(played_since):
    cookout = Cookout(7, tables=3)
    game = cookout.win(1, "A")
    cookout.win(2)
    cookout.win(played_since)
    before = cookout.now, cookout.line
    cookout.enter(game, "B")
    assert (cookout.now, cookout.line) == before


def test_winners_with_nobody_in_line_wait_and_two_such_meet():
    cookout = Cookout(5, tables=2)
    assert (cookout.now, cookout.line) == ({1: (1, 2), 2: (3, 4)}, [5])
    cookout.win(1)
    cookout.win(2)
    for team in (4, 5):
        cookout.move(team, out=True)
    assert cookout.now == {2: (3, 2)} and LineUp(cookout.draw).holders == {1: 1}
    cookout.move(2, out=True)
    assert cookout.now == {1: (1, 3)}


def test_a_team_that_cannot_move_waits_for_its_own_table():
    cookout = Cookout(5, stays=[2], tables=2)
    cookout.win(1)
    cookout.win(2)
    assert (cookout.now, cookout.line) == ({1: (1, 5), 2: (3, 4)}, [2])
    cookout.win(1)
    assert cookout.now[1] == (1, 2)


def test_a_run_ends_with_a_loss_or_at_the_most_allowed():
    wins = [True, True, True, False, True]
    assert runs_of(wins, None) == [1, 2, 3, 0, 1]
    assert runs_of(wins, 2) == [1, 2, 1, 0, 1]


def test_equal_wins_are_parted_by_the_longest_run():
    cookout = Cookout(2)
    for winner in (1, 2, 2, 1):
        cookout.win(1, "AB"[cookout.now[1].index(winner)])
    first, second = FORMAT.rank(cookout.draw)
    assert (first.team.number, first.why) == (2, "same games won, a run 1 game longer")
    assert (first.figures, second.figures) == ({"Won": 2, "Longest run": 2}, {"Won": 2, "Longest run": 1})


def test_at_the_limit_of_rounds_the_last_sheet_is_taken_and_the_director_is_told():
    cookout = Cookout(3)
    while cookout.now:
        cookout.win(1)
    assert len(cookout.draw.came_in) == limits.ROUNDS
    assert "round 100 gets no more games" in unmet(cookout.draw)[0]


def test_the_director_is_told_of_idle_tables_and_of_an_empty_line():
    assert unmet(Cookout(9, tables=3).draw) == []
    assert unmet(Cookout(5, tables=3).draw) == ["5 teams fill only 2 of the 3 tables."]
    assert "Nobody is left to wait" in unmet(Cookout(6, tables=3).draw)[0]
