"""A season's house rules: what a place is worth, what playing is worth, and how many events count."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from scoring.rules.house_rules import HouseRule
from scoring.text.cells import counted, one_of, plain, quoted, whole_number
from scoring.text.problems import RuleError

MOST_POINTS = 9999
MOST_PLACES = 256
MOST_BEST_EVENTS = 999


def _read_place_points(text: str) -> str | None:
    """A leading zero is refused, as `1,000` would pass for a 1 and a 0."""
    parts = re.split(r" ?[,;/] ?| ", text.strip(",; "))
    if len(parts) > MOST_PLACES or not all(re.fullmatch("0|[1-9][0-9]{0,3}", part) for part in parts):
        return None
    return ",".join(parts)


def _read_best_events(text: str) -> str | None:
    number = whole_number(text)
    if number is not None and 1 <= number <= MOST_BEST_EVENTS:
        return str(number)
    return "" if text == "all" else None


SEASON_RULES = (
    HouseRule(
        "place_points",
        "Points for places",
        "10,8,6,5,4,3,2,1",
        "text",
        help=f"First place first, with commas between: whole numbers up to {MOST_POINTS}, such as 10, 8, 6.",
        empty="Places give no points.",
        reader=_read_place_points,
    ),
    HouseRule(
        "attendance_points",
        "Points for playing",
        "0",
        "number",
        help="Added for each event played, whatever the place.",
        highest=MOST_POINTS,
    ),
    HouseRule(
        "best_events",
        "Best events that count",
        "",
        "number",
        help=f"A number from 1 to {MOST_BEST_EVENTS}. Left empty: all of them.",
        empty="Every event counts.",
        lowest=1,
        highest=MOST_BEST_EVENTS,
        reader=_read_best_events,
    ),
)


def season_settings(given: Mapping[str, str]) -> dict[str, str]:
    """Every rule in its one spelling, defaults included. An unknown key or value is a RuleError."""
    keys = [rule.key for rule in SEASON_RULES]
    typed = {re.sub("[ -]", "_", plain(key)): text for key, text in given.items()}
    for key in typed:
        if key not in keys:
            raise RuleError(f"A season has no rule {quoted(key)}. Choose {one_of(keys)}.")
    return {rule.key: rule.tidy(typed.get(rule.key, rule.default)) for rule in SEASON_RULES}


@dataclass(frozen=True)
class SeasonRules:
    place_points: tuple[int, ...]
    attendance_points: int
    best_events: int | None

    @classmethod
    def of(cls, settings: Mapping[str, str]) -> "SeasonRules":
        tidy = season_settings(settings)
        return cls(
            tuple(int(points) for points in tidy["place_points"].split(",") if points),
            int(tidy["attendance_points"]),
            int(tidy["best_events"]) if tidy["best_events"] else None,
        )

    def points_for(self, place: int | None) -> int:
        return self.place_points[place - 1] if place and place <= len(self.place_points) else 0

    @property
    def in_words(self) -> str:
        first, *others = self.place_points or (0,)
        places = f"First place earns {counted(first, 'season point')}"
        if others:
            which = "second" if len(others) == 1 else f"the next {len(others)} places"
            places += f", and {which} {', '.join(map(str, others))}"
        sentences = [f"{places}." if any(self.place_points) else "Places earn no season points."]
        if self.attendance_points:
            sentences.append(f"Playing in an event adds {self.attendance_points}.")
        if self.best_events == 1:
            sentences.append("Only your best event counts.")
        elif self.best_events:
            sentences.append(f"Only your best {self.best_events} events count.")
        return " ".join([*sentences, "Ties go to more wins, then more points."])
