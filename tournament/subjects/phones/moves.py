"""Where a team goes from its table, in a format whose tables have movement cards."""

from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.phones.itinerary import Itinerary


def move_of(itinerary: Itinerary) -> str:
    """Its own next table once that is drawn, and until then what the card says. It gives no result away."""
    stops, present = itinerary.stops, itinerary.present
    if not stops:
        return ""
    here = (present or stops[-1]).match
    draw, number = StoredDraw(here.round.level), here.round.number
    if not here.table or not draw.format.has_movement_cards or (draw.format.table_by_table and not present):
        return ""
    if following := next((stop.match for stop in stops if stop.match.round.number > number), None):
        where = f"{'stay at' if following.table == here.table else 'go to'} table {following.table}"
        return f"Next round: {where if following.table else 'you sit out, with a bye'}."
    moves = draw.format.moves(draw, number, [here.table]).get(here.table)
    return f"From table {here.table}: {' '.join(moves)}" if moves else ""
