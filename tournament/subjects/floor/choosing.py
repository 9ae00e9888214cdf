"""Which formats fit so many teams, tables and hours, and how long each would take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from scoring import rules_for
from scoring.standings import progress
from scoring.text.cells import counted
from tournament.base import limits
from tournament.formats import FORMATS, format_of
from tournament.formats.draw import Draw
from tournament.subjects.events.plans import MARATHON, LevelPlan, Plan
from tournament.subjects.floor.pace import Pace

FEWEST_BEFORE_A_CUT = 3  # rounds; after fewer, most of the cut is luck


@dataclass(frozen=True)
class Hall:
    teams: int
    tables: int
    time: timedelta
    minutes: int  # in a round

    @property
    def pace(self) -> Pace:
        return Pace(timedelta(minutes=self.minutes))

    def rounds_that_fit(self, cuts: int = 0) -> int:
        return min(self.pace.rounds_within(self.time, cuts), limits.ROUNDS)


@dataclass(frozen=True)
class Offer:
    title: str
    summary: str
    levels: Sequence[LevelPlan]
    house_rules: Mapping[str, str] = field(default_factory=dict)
    until_stopped: bool = False  # its rounds are only a guess at how many the time holds


@dataclass(frozen=True)
class Choice:
    offer: Offer
    plan: Plan
    rounds: int  # one after another, at the most
    sure_games: int
    tables: int
    takes: timedelta
    troubles: list[str]  # why it does not fit


def choices(hall: Hall) -> list[Choice]:
    """Every way to run the day, whether or not it fits."""
    return [_weighed(offer, hall) for offer in _offers(hall)]


def _offers(hall: Hall) -> Iterator[Offer]:
    rounds = max(1, hall.rounds_that_fit())
    for key in ("random", "moving", "swiss", "winners_move"):
        yield _one_level(key, "Tournament", _without_rematches(key, hall.teams, rounds))
    yield _one_level("round_robin", "Round robin")
    if finalists := next((size for size in (8, 4) if hall.teams >= 2 * size), 0):
        last = LevelPlan("Playoffs", finalists, None, "knockout")
        before = hall.rounds_that_fit(cuts=1) - (FORMATS[last.format].most_rounds(finalists) or 0)
        before = _without_rematches("moving", hall.teams, max(FEWEST_BEFORE_A_CUT, before))
        yield Offer(
            f"Moving, then a knockout of {finalists}",
            f"After {before} rounds, the best {finalists} play off for the title.",
            [LevelPlan("Qualifier", None, before, "moving"), last],
        )
    if hall.teams > progress.FINAL_FOUR:
        cuts = ", then the ".join(
            level.name.lower() for level in MARATHON[1:] if (level.size or 0) < hall.teams
        )
        yield Offer("The Marathon", f"A first set, then the {cuts}.", MARATHON)
    yield (knockout := _one_level("knockout", "Knockout"))
    yield Offer(
        "Knockout, best of 3", "The first team to win two games goes on.", knockout.levels, {"best_of": "3"}
    )
    yield _one_level("double_knockout", "Knockout")
    if hall.teams > 2:
        tables = {"tables": str(min(hall.tables, (hall.teams - 1) // 2))}
        yield replace(_one_level("rise_and_fly", "Main game", rounds), house_rules=tables, until_stopped=True)
    mixer = _one_level("mixer", "Mixer", _without_rematches("mixer", 2 * hall.teams, rounds))
    yield replace(mixer, title=f"{mixer.title}, for {2 * hall.teams} players")


def _one_level(key: str, name: str, rounds: int | None = None) -> Offer:
    return Offer(FORMATS[key].name, FORMATS[key].summary, [LevelPlan(name, None, rounds, key)])


def _without_rematches(key: str, teams: int, rounds: int) -> int:
    """So many rounds, or the format's full length if that is less."""
    whole = Draw(key, rules_for(Plan.game, {}), teams=teams, rounds=None, is_last=True)
    return min(rounds, FORMATS[key].rounds_for(whole))


def _weighed(offer: Offer, hall: Hall) -> Choice:
    house_rules = {"minutes": str(hall.minutes), **offer.house_rules}
    rules, (level, *later) = rules_for(Plan.game, house_rules), offer.levels
    teams, draws = hall.teams * (2 if FORMATS[level.format].singles else 1), []
    while True:
        draws.append(Draw(level.format, rules, teams=teams, rounds=level.round_count, is_last=not later))
        index = progress.next_level([each.size for each in later], teams, rules)
        if index is None:
            break
        level, *later = later[index:]
        teams = min(teams, level.size or teams)
    first = format_of(draws[0])
    rounds = sum(format_of(draw).rounds_expected(draw) for draw in draws)
    tables, takes = first.tables_needed(draws[0]), hall.pace.time_for(rounds, cuts=len(draws) - 1)
    troubles = [
        *([f"Needs {counted(tables, 'table')}."] if tables > hall.tables else []),
        *([f"Takes {hours_and_minutes(takes - hall.time)} too long."] if takes > hall.time else []),
        *(
            [f"A level has at most {limits.ROUNDS} rounds."]
            if first.rounds_for(draws[0]) > limits.ROUNDS
            else []
        ),
    ]
    levels = [replace(each, round_count=None) if offer.until_stopped else each for each in offer.levels]
    plan = Plan(house_rules=house_rules, levels=levels)
    return Choice(offer, plan, rounds, first.sure_games(draws[0]), tables, takes, troubles)


def hours_and_minutes(time: timedelta) -> str:
    hours, minutes = divmod(round(time / timedelta(minutes=1)), 60)
    parts = [counted(number, unit) for number, unit in ((hours, "hour"), (minutes, "minute")) if number]
    return " ".join(parts) or "under a minute"
