"""An event's plan: its game, house rules and levels. Reading one, and the checks on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from scoring import RuleError, Rules, rules_for
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.base.text import one_line, tidy_text
from tournament.formats import FORMATS
from tournament.models import Event
from tournament.subjects.events.singles import check_singles


@dataclass(frozen=True)
class LevelPlan:
    name: str
    size: int | None  # None: all teams
    round_count: int | None  # None: as many as the format takes
    format: str = ""  # a key of FORMATS

    def __str__(self) -> str:
        rounds = [f"{self.round_count} round{'s' * (self.round_count != 1)}"] if self.round_count else []
        shape = [FORMATS[self.format].name.lower()] if self.format else []
        teams = f"{self.size or 'all'} {'players' if FORMATS[self.format].singles else 'teams'}"
        return f"{self.name} ({', '.join([teams, *rounds, *shape])})"


MARATHON = (
    LevelPlan("First set", None, 4),
    LevelPlan("Sweet 16", 16, 3),
    LevelPlan("Elite 8", 8, 2),
    LevelPlan("Final four", 4, 1),
)
CLUB_NIGHT = (LevelPlan("Club night", None, 4),)


@dataclass(frozen=True)
class Plan:
    game: str = "detroit"
    house_rules: dict[str, str] = field(default_factory=dict)
    levels: Sequence[LevelPlan] = MARATHON
    paper: str = Event.Paper.LETTER.value
    phone_sheets: bool = False
    # Fields of a MoneyPlan. `of` leaves them out, so that a side event does not charge its teams again.
    money: dict[str, Any] = field(default_factory=dict)
    club_words: str = ""
    scan_sheets: bool = False

    @classmethod
    def of(cls, event: Event) -> "Plan":
        levels = [LevelPlan(*row) for row in event.planned_levels().values_list(*LevelPlan.__annotations__)]
        return cls(
            event.game,
            event.house_rules,
            levels,
            event.paper,
            event.phone_sheets,
            club_words=event.club_words,
            scan_sheets=event.scan_sheets,
        )

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Plan":
        return cls(**{**data, "levels": [LevelPlan(**level) for level in data["levels"]]})

    def as_data(self) -> dict[str, Any]:
        return asdict(self)


def checked_rules(game: str, settings: Mapping[str, str]) -> Rules:
    try:
        return rules_for(game, settings)
    except RuleError as error:
        raise Unreadable(str(error)) from error


def read_settings(pairs: Iterable[str] | None) -> dict[str, str]:
    """The house rules given as `--set KEY=VALUE`."""
    settings = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise Unreadable(f"--set takes KEY=VALUE, such as set_scoring=minus, not {pair!r}.")
        settings[key.strip()] = value.strip()
    return settings


def tidy_club_words(text: str) -> str:
    """A paragraph on each line, and no empty line."""
    words = "\n".join(filter(None, map(one_line, text.splitlines())))
    if len(words) > limits.CLUB_WORDS_LENGTH:
        raise Refused(
            f"Shorten the club's own words to {limits.CLUB_WORDS_LENGTH:,} letters or fewer; they have {len(words):,}."
        )
    return words


def check_levels(levels: Sequence[LevelPlan]) -> None:
    if not 1 <= len(levels) <= limits.LEVELS:
        raise Refused(f"An event has from 1 to {limits.LEVELS} levels.")
    room: int | None = None
    for number, level in enumerate(levels, 1):
        name = tidy_text(level.name, f"the name of level {number}", most=limits.NAME_LENGTH)
        if number == 1 and level.size is not None:
            raise Refused(f"Every team plays the first level. Make the teams of the {name} “all”.")
        if level.size is not None and not 2 <= level.size <= limits.TEAMS:
            raise Refused(f"Give the {name} from 2 to {limits.TEAMS} teams.")
        if room is not None and (level.size is None or level.size > room):
            raise Refused(f"The {name} has more teams than the level before it. Give it {room} or fewer.")
        if level.round_count is None and not FORMATS[level.format].runs_its_course:
            raise Refused(f"Give the number of rounds in the {name}.")
        if level.round_count is not None and not 1 <= level.round_count <= limits.ROUNDS:
            raise Refused(f"Give the {name} from 1 to {limits.ROUNDS} rounds.")
        room = level.size
    check_singles(levels)


def read_level(spec: str) -> LevelPlan:
    """`NAME:TEAMS:ROUNDS[:FORMAT]`, read from the right so that a name may have a colon."""
    parts = spec.split(":")
    shape = ""
    if len(parts) > 3 and not _is_count(parts[-1]):
        shape = parts.pop().strip().lower().replace("-", "_").replace(" ", "_")
        if shape not in FORMATS:
            formats = ", ".join(filter(None, FORMATS))
            raise Unreadable(f"The level {spec!r} has a format that is not one of {formats}.")
    if len(parts) < 3 or not all(map(_is_count, parts[-2:])):
        raise Unreadable(
            f'Write a level as NAME:TEAMS:ROUNDS[:FORMAT], like "Qualifying:all:5:swiss", not {spec!r}.'
        )
    size, rounds = (None if part.strip().lower() == "all" else int(part) for part in parts[-2:])
    return LevelPlan(":".join(parts[:-2]).strip(), size, rounds, shape)


def _is_count(text: str) -> bool:
    text = text.strip()
    return text.lower() == "all" or (text.isascii() and text.isdigit() and len(text) < 10)
