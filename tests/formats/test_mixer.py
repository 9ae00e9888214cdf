"""A mixer played out on plain values, with forfeits and with players who come and go."""

from collections import Counter
from random import Random

import pytest

from scoring import rules_for
from scoring.standings.ranking import TeamCard, rank
from scoring.standings.records import Result
from tests.formats.playing import planned
from tournament.formats import format_of
from tournament.formats.draw import DrawRound, DrawTeam, Line
from tournament.formats.notes import unmet
from tournament.formats.pairing import partners
from tournament.formats.pairing.values import BYE


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """How well the search mixes is tested with it. Here any sound schedule will do."""
    monkeypatch.setattr(partners, "_STEPS", 120)


def store(draw, redraw):
    rounds = {each.number: each for each in draw.all_rounds if each.number <= (redraw.drop_after or 10**6)}
    for number, tables, slots, _ in redraw.seatings:
        slot_of = {pair: slot for slot, pair in slots.items()}
        lines = [Line(0, t, slot_of[t.pair], None, False, unplayed(number, t)) for t in tables]
        rounds[number] = DrawRound(
            number, number, lines=sorted(lines, key=lambda line: line.table.number or 10**6)
        )
    draw.all_rounds, draw.rounds_drawn = list(rounds.values()), len(rounds)


def unplayed(number, table):
    b = None if table.b == BYE else table.b
    return Result(number, table.a, b, partner_a=table.partner_a, partner_b=table.partner_b)


def drawn(players, rounds, stays=()):
    draw = planned("mixer", players, rounds)
    draw.teams = {n: team._replace(stays=n in stays) for n, team in draw.teams.items()}
    played_as = format_of(draw)
    store(draw, played_as.seat(draw, played_as.rounds_to_draw(draw)))
    return draw


def play(round_, lot):
    round_.begun = True
    for index, line in enumerate(round_.lines):
        if line.table.number:
            a, b = lot.sample(range(9), 2)
            forfeit = lot.choice(["", "", "", "", "", "A", "B", "both"])
            winner = {"": "A" if a > b else "B", "A": "B", "B": "A", "both": ""}[forfeit]
            result = line.result._replace(winner=winner, forfeit=forfeit, points_a=a, points_b=b)
            round_.lines[index] = line._replace(result=result)


def change_field(draw, *, leaving=(), late=()):
    for number in leaving:
        draw.teams[number] = draw.teams[number]._replace(left="withdrawn")
    for number in late:
        draw.teams[number], draw.seeds[number] = DrawTeam(number, number, ""), None
    del draw.playing
    redraw = format_of(draw).reseat(draw, list(late))
    draw.all_rounds = draw.all_rounds[: redraw.drop_after]
    store(draw, redraw)


@pytest.mark.parametrize("players", range(4, 71))
def test_it_ends_nobody_sits_twice_and_the_places_are_explained(players):
    lot = Random(players)
    draw = drawn(players, lot.randint(1, 7), stays=lot.sample(range(1, players + 1), lot.randint(0, 3)))
    played_as, sat = format_of(draw), Counter()
    while draw.to_come:
        now = draw.to_come[0]
        assert sorted(player for table in now.tables for player in table.entrants) == draw.playing
        at_tables = [table.number for table in now.tables if table.number]
        assert len(set(at_tables)) == len(at_tables) == len(draw.playing) // 4
        sat.update(draw.playing)
        play(now, lot)
        if draw.to_come and lot.random() < 0.5:
            late = range(len(draw.teams) + 1, len(draw.teams) + 1 + lot.choice([0, 0, 1, 2]))
            change_field(draw, leaving=lot.sample(draw.playing, lot.randint(0, 3)), late=late)
    assert played_as.next_round(draw) is None

    draw.cards = [TeamCard(number, number, "") for number in draw.teams]
    draw.unplaced = {number: team.left for number, team in draw.teams.items() if team.left}
    rows = played_as.rank(draw)
    placed = [row for row in rows if row.place]
    assert sorted(row.team.number for row in placed) == draw.playing
    assert all(row.why for row in placed[:-1])
    assert all(row.wins + row.losses == sat[row.team.number] for row in rows)


@pytest.mark.parametrize(("players", "rounds"), [(4, None), (5, 3), (6, None), (7, 2), (22, 8), (23, 9)])
def test_the_chooser_is_told_the_true_tables_and_games(players, rounds):
    undrawn, draw = planned("mixer", players, rounds), drawn(players, rounds)
    played_as = format_of(undrawn)
    games = Counter(
        p for each in draw.rounds for table in each.tables if table.number for p in table.entrants
    )
    assert played_as.rounds_expected(undrawn) == len(draw.rounds)
    assert played_as.sure_games(undrawn) == min(games[player] for player in draw.playing)
    assert played_as.tables_needed(undrawn) == max(t.number or 0 for each in draw.rounds for t in each.tables)


@pytest.mark.parametrize(
    ("players", "leaving", "late"), [(22, [3], []), (22, [], [23]), (24, [1], []), (23, [], [24])]
)
def test_sitting_out_stays_even_when_the_field_changes(players, leaving, late):
    draw = drawn(players, 8)
    play(draw.rounds[0], Random(1))
    change_field(draw, leaving=leaving, late=late)
    out = Counter(table.a for each in draw.rounds for table in each.tables if not table.number)
    times = [out[player] for player in draw.playing]
    assert max(times) - min(times) <= 1


@pytest.mark.parametrize("leaver", range(1, 23, 2))
def test_one_who_leaves_changes_few_tables_and_makes_no_partners_twice(leaver):
    draw = drawn(22, 8)
    play(draw.rounds[0], Random(1))
    before = {(each.number, table) for each in draw.rounds for table in each.tables if table.number}
    change_field(draw, leaving=[leaver])
    assert len(before - {(each.number, table) for each in draw.rounds for table in each.tables}) <= 10
    assert format_of(draw).nearness(draw)[0] == "No two are partners twice."


def test_players_who_cannot_move_keep_their_tables_in_a_short_evening():
    draw = drawn(24, 4, stays=(2, 11, 17))
    for player in (2, 11, 17):
        assert len({t.number for each in draw.rounds for t in each.tables if player in t.entrants}) == 1
    assert unmet(draw) == []


def test_when_two_who_cannot_move_must_meet_it_is_said_and_no_table_is_added():
    draw = drawn(8, None, stays=(1, 2, 3))
    assert {table.number for each in draw.rounds for table in each.tables} == {1, 2}
    assert "is marked as unable to move" in unmet(draw)[0]


def test_a_perfect_schedule_drawn_again_half_way_is_still_perfect():
    draw = drawn(12, None, stays=(5, 9))
    for each in draw.rounds[:4]:
        play(each, Random(1))
    draw.seed, played_as = 99, format_of(draw)
    store(draw, played_as.seat(draw, played_as.rounds_to_draw(draw)))
    assert played_as.nearness(draw) == ["Everyone partners everyone once and opposes everyone twice."]


def test_head_to_head_counts_games_as_opponents_and_not_as_partners():
    rules = rules_for("open", {"rank_by": "wins", "tiebreaks": "head_to_head"})
    cards = [TeamCard(number, number, "") for number in (1, 2)]
    together = Result(1, 1, 3, winner="A", partner_a=2, partner_b=4)
    assert [row.place for row in rank(cards, [together], rules)] == [1, 1]
    apart = [
        Result(2, 3, 4, winner="B", partner_a=1, partner_b=2),
        Result(3, 1, 3, winner="A", partner_a=5, partner_b=4),
        Result(3, 2, 7, winner="B", partner_a=6, partner_b=8),
    ]
    upper, lower = rank(cards, [together, *apart], rules)
    assert (upper.team.number, lower.place, upper.why) == (2, 2, "same rounds won, won when they met")
