"""Playing a level on plain values, with no database."""

from scoring import rules_for
from scoring.standings.records import Result
from tournament.formats import format_of
from tournament.formats.draw import Draw, DrawRound, Line
from tournament.formats.pairing.values import BYE


def planned(key, teams, rounds=None, **house_rules):
    return Draw(key, rules_for("detroit", house_rules), teams=teams, rounds=rounds, is_last=True)


def play_round(draw, winner=min):
    """Seats the next round and plays it. `winner` picks from a pair, or gives None if both forfeit."""
    played_as = format_of(draw)
    seating = played_as.seat(draw, played_as.rounds_to_draw(draw)).seatings[0]
    slot_of = {pair: slot for slot, pair in seating.slots.items()}
    played = DrawRound(seating.round, seating.round, seating.championship, begun=True, closed=True)
    for table in seating.tables:
        result = Result(seating.round, table.a)
        if table.b != BYE:
            side = {table.a: "A", table.b: "B", None: ""}[winner(table.pair)]
            result = result._replace(b=table.b, winner=side, forfeit="" if side else "both")
        played.lines.append(Line(0, table, slot_of.get(table.pair, 0), None, False, result))
    draw.all_rounds, draw.rounds_drawn = [*draw.all_rounds, played], seating.round
    return seating
