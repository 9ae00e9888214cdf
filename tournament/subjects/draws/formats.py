"""Which format a level is played in, and how many rounds that takes."""

from tournament.formats.pairing import knockout, pools, round_robin
from tournament.models import Level
from tournament.subjects.draws.drawn import Drawn

Format = Level.Format
ROUND_BY_ROUND = (Format.SWISS, Format.KNOCKOUT)


def format_of(drawn: Drawn) -> Format:
    """Pools need a multiple of four teams, even when the director asked for them."""
    level = drawn.level
    if level.format not in (Format.DEFAULT, Format.POOLS):
        return Format(level.format)
    usual_for_pools = level.number != 1 and (level.round_count or 0) <= len(pools.ROUNDS)
    wants_pools = level.format == Format.POOLS or usual_for_pools
    return Format.POOLS if wants_pools and _field_size(drawn) % pools.SIZE == 0 else Format.RANDOM


def planned_rounds(drawn: Drawn) -> int:
    """Without the championship round."""
    asked, size = drawn.level.round_count, _field_size(drawn)
    if drawn.level.format == Format.KNOCKOUT:
        if drawn.begun:
            size = 2 * (max((line.slot for line in drawn.rounds[0].lines), default=0) + 1)
        return min(asked or size, knockout.rounds_needed(max(size, 2)))
    return asked or max(1, round_robin.rounds_needed(size))


def _field_size(drawn: Drawn) -> int:
    """Once play has begun, teams that come and go no longer change the shape of the level."""
    return len(drawn.rounds[0].teams) if drawn.begun else len(drawn.playing)


def round_due(drawn: Drawn) -> int | None:
    """The first round not yet drawn, unless it has to wait for results."""
    rounds = drawn.rounds
    if len(rounds) >= planned_rounds(drawn):
        return None
    if rounds and drawn.level.format in ROUND_BY_ROUND and any(earlier.tables_out for earlier in rounds):
        return None
    return len(rounds) + 1
