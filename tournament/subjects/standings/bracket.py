"""The day from the first level to the champion, as plain values for the page and the PDF."""

from dataclasses import dataclass, replace

from scoring.standings.ranking import Standing, TeamCard
from tournament.models import Event, Level, Team
from tournament.subjects.draws.partnered import is_partnered
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.events.singles import places_each
from tournament.subjects.players.lineups import team_cards
from tournament.subjects.standings.public import champion, is_finished, shown_standings, so_far
from tournament.subjects.standings.ranking import level_after, standings


@dataclass(frozen=True)
class StageTeam:
    """A team in a level. `standing` is the one posted, or that of its rounds so far. A later level has `seed`."""

    team: TeamCard
    seed: int | None = None
    standing: Standing | None = None
    went_on: bool | None = None  # to the next level, or to the title; None until the level is posted


@dataclass(frozen=True)
class Stage:
    level: Level
    size: int  # how many teams it has, or will have
    lines: list[StageTeam]  # empty until the level is reached
    so_far: str = ""  # how far the standings of a level in play go, such as "after round 3"

    @property
    def leading(self) -> list[StageTeam]:
        """What the page has room for: the first 16, and every other team that went on."""
        return [
            *self.lines[:16],
            *(line for line in self.lines[16:] if line.went_on),
        ]

    @property
    def others(self) -> int:
        return len(self.lines) - len(self.leading)


@dataclass(frozen=True)
class Bracket:
    stages: list[Stage]
    champion: TeamCard | None


def bracket(event: Event, *, expecting: int | None = None) -> Bracket:
    """The day from the first level to the champion, less levels that this field will skip. Nothing in it is secret.

    `expecting` stands in for the number of teams listed.
    """
    levels = list(event.planned_levels())
    stages = [_stage(level) for level in levels if level.number]
    if expecting is not None:
        stages[0] = replace(stages[0], size=expecting)
    later = (
        [] if is_finished(event) else [each for each in levels if each.position > stages[-1].level.position]
    )
    teams_left = stages[-1].size
    while later:
        # Before the teams are in, the whole plan is shown.
        level = level_after(stages[-1].level, later, teams_left) if teams_left else later[0]
        if level is None:
            break
        later = later[later.index(level) + 1 :]
        teams_left //= places_each(stages[-1].level, level)
        teams_left = min(level.size or teams_left, teams_left)
        stages.append(Stage(level, teams_left or level.size or 0, []))
    return Bracket(stages, champion(event))


def _stage(level: Level) -> Stage:
    seeds = dict(level.entrants.filter(left=False).values_list("team_id", "seed"))
    if level.is_posted:
        lines = [
            StageTeam(row.team, seeds.get(row.team.id), row, row.advances or row.place == 1)
            for row in shown_standings(level) or []
        ]
    elif draw := so_far(level):
        rows = [replace(row, advances=False) for row in standings(level, draw) if not row.left]
        return Stage(level, len(rows), [StageTeam(row.team, None, row) for row in rows], draw.words)
    else:
        cards = _cards_playing(level)
        everyone = level.number == 1 and not seeds
        lines = [StageTeam(card, seeds.get(card.id)) for card in cards if card.id in seeds or everyone]
        lines.sort(key=lambda line: line.seed or 0)
    return Stage(level, len(lines), lines)


def _cards_playing(level: Level) -> list[TeamCard]:
    if not is_partnered(level):
        return team_cards(level.event_id, status=Team.Status.PLAYING)
    draw = StoredDraw(level)
    return [card for card in draw.cards if draw.teams[card.number].is_playing]
