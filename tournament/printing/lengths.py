"""How long a level is, in the words of the bracket and the rules."""

from scoring.text.cells import counted
from tournament.formats import format_of
from tournament.models import Level
from tournament.subjects.draws.stored import planned_draw


def rounds_in_words(level: Level, teams: int, *, is_last: bool) -> str:
    """Empty if the format decides. A championship round counts once it is sure, by house rule or by the draw."""
    if not level.round_count:
        return ""
    planned = planned_draw(level, teams, is_last=is_last)
    played_as = format_of(planned)
    is_promised = played_as.rounds_expected(planned) > played_as.rounds_for(planned)
    follows = is_promised or level.rounds.filter(championship=True).exists()
    return counted(level.round_count, "round") + (", then a championship round" if follows else "")
