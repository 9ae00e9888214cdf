"""A level's standings from its current sheets: the one function behind every page, PDF and export."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from scoring.standings import progress
from scoring.standings.ranking import SettledTie, Standing, TeamCard, deciding_tie, rank
from scoring.standings.records import Result
from tournament.models import Level, Match, Team


@dataclass(frozen=True)
class Cut:
    """Where a level leads. With no level to follow, the one place at stake is the title."""

    level: Level | None
    places: int


def standings(level: Level) -> list[Standing]:
    rows = ranked(level)
    _mark_who_advances(level, rows)
    return rows


def ranked(level: Level) -> list[Standing]:
    """The places and figures alone, without who goes on."""
    rules = level.event.rules
    before = level.before() if rules.carry_over and level.format != Level.Format.KNOCKOUT else None
    teams, left = _field(level)
    results, championship = _results(level)
    return rank(
        teams,
        results,
        rules,
        left=left,
        carried=ranked(before) if before else (),
        championship=championship,
        settled=[SettledTie(**tie) for tie in level.settled_ties],
    )


def cut_of(level: Level, rows: list[Standing]) -> Cut:
    """Once a cut has been announced, it leads to the same level for as long as that can be played."""
    teams_left = sum(1 for row in rows if row.place)
    later = list(level.later_levels())
    following = next((each for each in later if each.number), None)
    if following is None or not progress.can_be_played(following.size, teams_left):
        index = progress.next_level([each.size for each in later], teams_left, level.event.rules)
        following = None if index is None else later[index]
    return Cut(following, min(following.size or teams_left, teams_left) if following else 1)


def team_cards(teams: QuerySet[Team]) -> list[TeamCard]:
    """Only what players may know of a team: never its phone, e-mail or code."""
    return [card for card, _ in _cards_and_statuses(teams)]


def _cards_and_statuses(teams: QuerySet[Team]) -> list[tuple[TeamCard, str]]:
    rows = teams.values_list("id", "number", "name", "player_1", "player_2", "club", "status")
    return [
        (TeamCard(pk, number, name, f"{one} & {two}" if one and two else one or two, club), status)
        for pk, number, name, one, two, club, status in rows
    ]


def _field(level: Level) -> tuple[list[TeamCard], dict[int, str]]:
    """The level's teams, and how those that left did so. Before the first draw that is the whole list."""
    has_left = dict(level.entrants.values_list("team_id", "left"))
    everyone = _cards_and_statuses(Team.objects.filter(event_id=level.event_id))
    gone = {card.id: status for card, status in everyone if status != Team.Status.PLAYING}
    cards = [card for card, _ in everyone]
    if level.number != 1:
        cards = [card for card in cards if card.id in has_left]
    elif has_left:
        cards = [card for card in cards if card.id in has_left or card.id in gone]
    return cards, {
        card.number: gone[card.id] for card in cards if card.id in gone and has_left.get(card.id, True)
    }


def _results(level: Level) -> tuple[list[Result], list[Result]]:
    results, championship = [], []
    rows: Any = Match.objects.of_level(level).values_list(
        *("round__championship", "slot", "kind", "sheet__dispute", "round__number"),
        *("team_a__number", "team_b__number", "sheet__winner", "sheet__forfeit"),
        *("sheet__points_a", "sheet__points_b", "sheet__bostons_a", "sheet__bostons_b"),
    )
    for for_title, slot, kind, dispute, number, a, b, *sheet in rows:
        if dispute == "":
            result = Result(number, a, b, False, *sheet)
        else:
            result = Result(number, a, b, missed=kind == Match.Kind.MISSED, disputed=bool(dispute))
        results.append(result)
        if for_title:
            championship.append((slot, result))
    return results, [result for _, result in sorted(championship)]


def left_out_by_the_cut(level: Level, rows: list[Standing]) -> list[Standing]:
    """Teams that a correction has lifted to or above the line of a cut that stands without them."""
    through = [row for row in rows if row.advances]
    if not level.is_posted or level.stale or not through:
        return []
    line = rows[len(through) - 1].place or 0
    return [row for row in rows if row.place and row.place <= line and not row.advances]


def why_left_out(level: Level, rows: list[Standing]) -> dict[int, str]:
    """For players, by the number of each such team."""
    numbers = [row.team.number for row in left_out_by_the_cut(level, rows)]
    following = level.after() if numbers else None
    return dict.fromkeys(numbers, f"placed here by a correction after the {following} had begun")


def _mark_who_advances(level: Level, rows: list[Standing]) -> None:
    if level.is_posted and not level.stale:
        following = level.after()
        seeds = dict(following.entrants.values_list("team_id", "seed")) if following else {}
        for row in rows:
            row.advances = row.team.id in seeds and not row.left
        _list_in_seed_order(rows, seeds)
        return
    cut = cut_of(level, rows)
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
