"""What an event adds to its game's rules, for the rules sheet, the phones and the look-up."""

from scoring.rules.rule_book import Sections
from tournament.formats import FORMATS, format_of
from tournament.models import Event, Level, Team
from tournament.printing.lengths import rounds_in_words
from tournament.subjects.draws.stored import planned_draw

CLUB_WORDS = "The club's own words"
PLAN = "The plan of the day"


def club_sections(event: Event) -> Sections:
    return [(CLUB_WORDS, event.club_words.split("\n"))] if event.club_words else []


def event_sections(event: Event) -> Sections:
    """The club's words and the plan of the day, to go before the game's own sections."""
    return [*club_sections(event), (PLAN, [f"{name}: {words}" for name, words in levels_in_words(event)])]


def levels_in_words(event: Event) -> list[tuple[str, str]]:
    """Each level's name; and its size, its length, and how it is played and ranked."""
    levels = list(event.planned_levels())
    field = event.teams.filter(status=Team.Status.PLAYING).count()
    said, before = [], ""
    for level in levels:
        teams, is_last = level.size or field, level is levels[-1]
        how = _how(level, teams, is_last=is_last)
        who = f"{level.size or 'all'} {'players' if FORMATS[level.format].singles else 'teams'}"
        shape = ", ".join(filter(None, (who, rounds_in_words(level, teams, is_last=is_last))))
        said.append((level.name, f"{shape}. {'Drawn the same way.' if how == before else how}"))
        before = how
    return said


def _how(level: Level, teams: int, *, is_last: bool) -> str:
    draw = planned_draw(level, teams, is_last=is_last)
    draw.level_number = level.position
    played_as = format_of(draw)
    return f"{played_as.how(draw)} {played_as.ranking}".strip()
