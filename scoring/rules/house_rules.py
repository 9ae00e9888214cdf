"""House rules: each is a setting with a default, which can say itself in plain words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from scoring.text.cells import one_of, plain, quoted, read_number, whole_number
from scoring.text.problems import RuleError

MOST_HANDS = 24
_YES_OR_NO = dict.fromkeys(("y", "true", "on", "1"), "yes") | dict.fromkeys(("n", "false", "off", "0"), "no")


@dataclass(frozen=True)
class HouseRule:
    """`sentence` says a value that is not among the choices, and `empty` says no value."""

    key: str
    label: str
    default: str
    kind: Literal["choice", "number", "text", "list"] = "choice"
    choices: tuple[tuple[str, str], ...] = ()
    help: str = ""
    sentence: str = "{}"
    empty: str = ""
    lowest: int = 0
    highest: int = 0
    reader: Callable[[str], str | None] | None = None

    def tidy(self, text: str) -> str:
        """The value in its one spelling, or a RuleError that says what is allowed."""
        name, text = f"{self.label} ({self.key})", plain(text)
        if self.empty and text in ("", "none"):
            return ""
        if self.reader:
            value = self.reader(text)
            if value is None:
                raise RuleError(f"{name} cannot be {quoted(text)}. {self.help}")
            return value
        if self.kind == "number":
            return str(read_number(self.key, name, text, self.lowest, self.highest))
        values = list(dict(self.choices))
        parts = re.split(r" ?[,;] ?| ", text) if self.kind == "list" else [text]
        chosen = [
            part if part in values else _YES_OR_NO.get(part, re.sub("[ -]", "_", part)) for part in parts
        ]
        if not set(chosen) <= set(values):
            raise RuleError(f"{name} must be {one_of(values)}, not {quoted(text)}.")
        return ",".join(dict.fromkeys(chosen))

    def in_words(self, value: str) -> str:
        words = dict(self.choices)
        if not value:
            return self.empty
        if self.kind == "list":
            return self.sentence.format(", then ".join(words[part] for part in value.split(",")))
        return words.get(value) or self.sentence.format(value)


def yes_or_no(key: str, label: str, default: str, *, yes: str, no: str) -> HouseRule:
    choices = (("yes", yes), ("no", no))
    return HouseRule(key, label, default, choices=choices if default == "yes" else choices[::-1])


def hands_rule(default: str, *, empty: str = "") -> HouseRule:
    return HouseRule(
        "hands",
        "Hands in a round",
        default,
        "number",
        help=f"Left empty: {empty[:1].lower()}{empty[1:]}" if empty else "",
        sentence="{}, or fewer if time is called.",
        empty=empty,
        lowest=1,
        highest=MOST_HANDS,
    )


def lowest_bid_rule(default: str) -> HouseRule:
    return HouseRule(
        "min_bid",
        "Lowest bid",
        default,
        "number",
        sentence="Bids start at {}.",
        lowest=1,
        highest=7,
    )


TECH_POINTS = HouseRule(
    "tech_points",
    "A hand lost on a tech",
    "standing_bid",
    choices=(
        ("standing_bid", "The other team scores the standing bid, or the lowest bid if there is none."),
        ("min_bid", "The other team scores the lowest bid, whatever was bid in turn."),
    ),
)


def _read_bye_points(text: str) -> str | None:
    number = whole_number(text)
    if number is not None and 0 <= number <= 9999:
        return str(number)
    return text if text == "average" else None


# What `final=points` comes to when the final four do not start tied.
TITLE_WITH_CARRY_OVER = "The final four is ranked like any level, with the wins and points carried into it."

TOURNAMENT_RULES = (
    HouseRule(
        "minutes",
        "Minutes in a round",
        "15",
        "number",
        sentence="{}, with halfway announced.",
        lowest=1,
        highest=600,
    ),
    HouseRule(
        "rounds_a_day",
        "Rounds in a day",
        "",
        "number",
        help="For a league that meets on several days. Left empty: all are played on one day.",
        sentence="{}, and the next ones on another day.",
        empty="All are played on one day.",
        lowest=1,
        highest=99,
    ),
    HouseRule(
        "rank_by",
        "Ranking",
        "wins,points",
        "list",
        choices=(
            ("wins", "rounds won"),
            ("points", "points"),
            ("margin", "margin (points less points against)"),
            ("bostons", "Bostons"),
        ),
        sentence="Teams rank by {}.",
    ),
    HouseRule(
        "tiebreaks",
        "Still tied",
        "",
        "list",
        choices=(
            ("bostons", "more Bostons"),
            ("head_to_head", "results against each other (if all of them met)"),
            ("points_against", "fewer points against"),
        ),
        help="What separates such teams, in order. With nothing, they share a place.",
        sentence="Teams are separated by {}.",
        empty="Teams share the place. The director settles a tie at the cut or for the title.",
    ),
    yes_or_no(
        "carry_over",
        "Carry-over",
        "no",
        yes="Wins and points carry into each later level but a knockout, and so can decide the title.",
        no="Every level starts from nothing.",
    ),
    HouseRule(
        "final",
        "The title",
        "points",
        choices=(
            ("points", "In the final four, the table winner with more points is champion."),
            ("championship", "The final four's winners play for the title, its losers for third."),
        ),
    ),
    HouseRule(
        "bye_points",
        "A bye or a win by forfeit",
        "average",
        "text",
        choices=(("average", "A win, with the average points of that round's winners."),),
        help='Write "average" for the average of that round\'s winners, or a number up to 9999.',
        sentence="A win, with {} for its points.",
        reader=_read_bye_points,
    ),
    yes_or_no(
        "skip_levels",
        "Small fields",
        "yes",
        yes="A middle level that would cut nobody is skipped.",
        no="Every level is played, even one with room for all the teams left.",
    ),
    HouseRule(
        "standings_shown",
        "Standings",
        "level",
        choices=(
            ("level", "No player sees scores until the director posts the level."),
            ("round", "Standings are shown as each round's last sheet comes in."),
        ),
    ),
    HouseRule(
        "best_of",
        "A knockout match",
        "1",
        choices=(
            ("1", "One game."),
            ("3", "Best of 3: the first to win 2 games."),
            ("5", "Best of 5: the first to win 3 games."),
        ),
    ),
    yes_or_no(
        "second_final",
        "A double knockout's final",
        "yes",
        yes="If the unbeaten team loses it, it is played again.",
        no="One final decides, even if it is the unbeaten team's first loss.",
    ),
    HouseRule(
        "tables",
        "Tables for rise and fly",
        "",
        "number",
        help="Left empty: as many as leave a team waiting.",
        sentence="{}.",
        empty="As many as leave a team waiting.",
        lowest=1,
        highest=1024,
    ),
    HouseRule(
        "max_run",
        "Longest run at a table",
        "",
        "number",
        help="Left empty: winners stay for as long as they win.",
        sentence="After {} in a row, the winners go to the line too.",
        empty="Winners stay for as long as they win.",
        lowest=1,
        highest=99,
    ),
)
