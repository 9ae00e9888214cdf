"""A round's state, and the one function that changes it."""

from enum import Enum, auto

from tournament.models import Clock, Level, Match, Round, Ruling
from tournament.subjects.changes import tell_the_room
from tournament.subjects.draws.stored import StoredDraw

DRAWN, IN_PLAY, ENDED = Round.State.DRAWN, Round.State.IN_PLAY, Round.State.ENDED
BEGUN = (IN_PLAY, ENDED)


class Happened(Enum):
    PLAY_SEEN = auto()  # the clock started, a sheet came in, or a director ruled or said so
    LAST_SHEET_IN = auto()
    CLOCK_ENDED = auto()
    CLOCK_RESUMED = auto()
    TABLES_CHANGED = auto()  # a format that seats table by table added one, or took one away
    START_TAKEN_BACK = auto()  # the clock was put back, or the change that began it was undone


def move_round(round_: Round, happened: Happened) -> None:
    """Puts the round in the state that follows from what happened. It must have been read in this change."""
    match happened:
        case Happened.PLAY_SEEN:
            state = ENDED if round_.ended else IN_PLAY
        case Happened.LAST_SHEET_IN | Happened.CLOCK_ENDED:
            state = ENDED
        case Happened.CLOCK_RESUMED:
            state = IN_PLAY if has_tables_out(round_) else ENDED
        case Happened.TABLES_CHANGED:
            state = DRAWN if not round_.begun else IN_PLAY if has_tables_out(round_) else ENDED
        case Happened.START_TAKEN_BACK:
            if Clock.objects.filter(round=round_).exists():
                return
            state = DRAWN if not _shows_play(round_) else IN_PLAY if has_tables_out(round_) else ENDED
    if state != round_.state:
        round_.state = state
        round_.save(update_fields=["state"])
        tell_the_room(round_.level.event)


def has_tables_out(round_: Round) -> bool:
    """Whether some table has handed in no sheet at all. A disputed one has been handed in."""
    return round_.matches.at_tables().filter(sheet=None).exists()


def by_table(level: Level) -> bool:
    """Whether each game is seated as its teams come free, so that the room is in no one round."""
    return StoredDraw(level).format.table_by_table


def has_begun(level: Level | None) -> bool:
    return level is not None and (level.is_posted or level.rounds.filter(state__in=BEGUN).exists())


def _shows_play(round_: Round) -> bool:
    signs = (
        Match.objects.filter(round=round_).exclude(sheet=None),
        Ruling.objects.filter(match__round=round_),
    )
    return any(sign.exists() for sign in signs)
