"""A level's standings from its current sheets: the one function behind every page, PDF and export."""

from dataclasses import dataclass
from itertools import pairwise

from scoring.standings import progress
from scoring.standings.ranking import SETTLED, Standing, deciding_tie
from tournament.models import Level
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.events.singles import places_each


@dataclass(frozen=True)
class Cut:
    """Where a level leads. With no level to follow, the one place at stake is the title."""

    level: Level | None
    places: int
    paired: bool = False  # the single players who go on are to be teams, first with last

    @property
    def in_words(self) -> str:
        """Such as "16 teams go on to the Sweet 16"."""
        assert self.level is not None
        if self.paired:
            return f"{self.places} players go on to the {self.level} as {self.places // 2} teams, first with last"
        return f"{self.level.words.count(self.places)} go on to the {self.level}"


def standings(level: Level, draw: StoredDraw | None = None) -> list[Standing]:
    """The level's standings from its current sheets, best first, with the teams that go on marked."""
    return standings_and_cut(level, draw)[0]


def standings_and_cut(level: Level, draw: StoredDraw | None = None) -> tuple[list[Standing], Cut]:
    """The standings, and where the level leads from them. `draw` may be one with fewer of the level's sheets."""
    draw = draw or StoredDraw(level)
    rows = draw.format.rank(draw)
    cut = cut_of(level, rows)
    _mark_who_advances(level, rows, cut)
    return rows, cut


def cut_of(level: Level, rows: list[Standing]) -> Cut:
    """Where the level leads. An announced cut leads to the same level for as long as that can be played."""
    teams_left = sum(1 for row in rows if row.place)
    later = list(level.later_levels())
    following = next((each for each in later if each.number), None)
    if following is None or not progress.can_be_played(
        following.size, teams_left // places_each(level, following)
    ):
        following = level_after(level, later, teams_left)
    if following is None:
        return Cut(None, 1)
    each = places_each(level, following)
    return Cut(following, min(following.size or teams_left, teams_left // each) * each, paired=each > 1)


def level_after(level: Level, later: list[Level], teams_left: int) -> Level | None:
    """Which of the later levels so many go on to, if any."""
    sizes, each = [other.size for other in later], [places_each(level, other) for other in later]
    index = progress.next_level(sizes, teams_left, level.event.rules, each)
    return None if index is None else later[index]


def left_out_by_the_cut(level: Level, rows: list[Standing]) -> list[Standing]:
    """Teams that a correction has lifted to or above the line of a cut that stands without them."""
    through = [row for row in rows if row.advances]
    if not level.is_posted or level.stale or not through:
        return []
    line = rows[len(through) - 1].place or 0
    return [row for row in rows if row.place and row.place <= line and not row.advances]


def settled_tie(level: Level, rows: list[Standing]) -> list[Standing]:
    """The teams, best first, that only a director's word parts at the cut or the title of a posted level."""
    if not level.is_posted or level.stale or not level.settled_ties:
        return []
    draw = StoredDraw(level)
    draw.settled = []
    tied = {row.team for row in deciding_tie(draw.format.rank(draw), cut_of(level, rows).places)}
    return [row for row in rows if row.team in tied]


def why_left_out(level: Level, rows: list[Standing]) -> dict[int, str]:
    """Why a team does not go on, where its record does not show it: by its number, in words for players."""
    following = level.after() if level.is_posted else None
    if following is None:
        return {}
    reasons: dict[int, str] = {}
    for upper, lower in pairwise(rows):
        if (
            upper.why.startswith(SETTLED)
            and not lower.advances
            and (upper.advances or upper.team.number in reasons)
        ):
            reasons[lower.team.number] = reasons.get(upper.team.number) or (
                f"tied with {upper.team} at the cut, and that was settled by {upper.why.removeprefix(SETTLED)}"
            )
    for row in left_out_by_the_cut(level, rows):
        reasons[row.team.number] = f"moved up by a correction only after the {following} had begun"
    return reasons


def _mark_who_advances(level: Level, rows: list[Standing], cut: Cut) -> None:
    if level.is_posted and not level.stale:
        following = level.after()
        seeds = dict(following.entrants.values_list("team_id", "seed")) if following else {}
        for row in rows:
            row.advances = row.team.id in seeds and not row.left
        _list_in_seed_order(rows, seeds)
        return
    if cut.level:
        tied = {row.team.id for row in deciding_tie(rows, cut.places)}
        for row in rows[: cut.places]:
            row.advances = row.team.id not in tied


def _list_in_seed_order(rows: list[Standing], seeds: dict[int, int | None]) -> None:
    """Qualifiers that share a place are listed as the lot seeded them. The reasons stay on their lines."""
    whys = [row.why for row in rows]
    last = len(rows) + 1  # a list looks empty while it is being sorted
    rows.sort(key=lambda row: (row.place or last, seeds.get(row.team.id) or last))
    for row, why in zip(rows, whys, strict=True):
        row.why = why
