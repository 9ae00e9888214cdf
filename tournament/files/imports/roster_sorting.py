"""Sorting a list's rows into new teams, teams already here, repeats and faults. Plain values only."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.wording import Words
from tournament.files.grids.cells import quoted
from tournament.files.rosters.rows import LeftOut, RosterRow
from tournament.subjects.teams.signups import (
    TOO_MANY_TEAMS,
    Signup,
    comparable,
    free_numbers,
    identity,
    is_same_team,
    partnership,
)


@dataclass(frozen=True)
class Known:
    """A team of the event: its details now, and as it signed up, before any edit."""

    now: Signup
    at_first: Signup

    def __str__(self) -> str:
        return f"#{self.now.number} {self.now.name}"


@dataclass
class Sorted:
    new: list[RosterRow] = field(default_factory=list)  # each with the number that it will have
    present: list[tuple[RosterRow, Known]] = field(default_factory=list)
    repeats: list[LeftOut] = field(default_factory=list)
    faulty: list[tuple[RosterRow, list[str]]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # new teams that may be another team over again
    players: str = ""  # how many of the new teams' players are known
    doubts: list[str] = field(default_factory=list)  # names that several known players fit


def sort_rows(rows: Iterable[RosterRow], known: Sequence[Known], *, singles: bool = False) -> Sorted:
    """Sorts rows into new teams (each with its number), teams already here, repeats and faults."""
    result = Sorted()
    sound = []
    for row in rows:
        if faults := list(row.misgivings or row.signup.faults(singles=singles).values()):
            result.faulty.append((row, faults))
        else:
            sound.append(row)
    fresh = _without_known(list(_without_repeats(sound, result)), known, result)
    owners = {team.now.number: str(team) for team in known}
    for row in fresh:
        if (number := row.signup.number) and number in owners:
            fault = f"Number {number} already belongs to {owners[number]}. Give another, or leave it empty."
            result.faulty.append((row, [fault]))
        else:
            result.new.append(row)
            owners[number] = f"row {row.row}"
    result.new = _numbered(result.new, {number for number in owners if number})
    result.faulty.sort(key=lambda fault: fault[0].row)
    result.notes = list(_namesakes(result.new, known, Words(singles)))
    return result


def _namesakes(new: list[RosterRow], known: Sequence[Known], words: Words) -> Iterator[str]:
    """A first name alone is no sign of one person."""

    def names(signup: Signup) -> list[tuple[str, str]]:
        players = [("a player", name) for name in (signup.player_1, signup.player_2) if " " in name]
        return [*([] if words.singles else players), ("the name", signup.team_name)]

    owners = {(kind, comparable(name)): str(team) for team in known for kind, name in names(team.now)}
    for row in new:
        here = f"row {row.row}"
        others = [
            (kind, name, owners.setdefault((kind, comparable(name)), here))
            for kind, name in names(row.signup)
        ]
        for kind, name, other in [each for each in others if each[2] != here][:1]:
            yield f"Row {row.row} shares {kind} {quoted(name)} with {other}. {words('[Both teams|Both]')} are kept."


def _is_changed_team(one: Signup, other: Signup) -> bool:
    """Under one name: a partner has changed, or only one of the two names its players."""
    if partnership(one) and partnership(other):
        return bool(partnership(one) & partnership(other))
    return is_same_team(*(replace(signup, player_1="", player_2="") for signup in (one, other)))


def _without_repeats(rows: list[RosterRow], result: Sorted) -> Iterator[RosterRow]:
    seen: dict[object, list[RosterRow]] = defaultdict(list)
    for row in rows:
        alike = seen[identity(row.signup)]
        if first := next((other for other in alike if is_same_team(row.signup, other.signup)), None):
            same = replace(row.signup, number=None) == replace(first.signup, number=None)
            why = f"Repeats row {first.row}" + ("" if same else ", with other details; the first is kept")
            result.repeats.append(LeftOut(row.row, row.written, why))
        else:
            alike.append(row)
            if len(alike) > limits.TEAMS:
                raise Refused(TOO_MANY_TEAMS)
            yield row


def _without_known(rows: list[RosterRow], known: Sequence[Known], result: Sorted) -> list[RosterRow]:
    """Each team answers for one row at most, and exact likenesses are settled first."""
    claimed: set[int | None] = set()
    for key, matches in (
        (identity, is_same_team),
        (lambda signup: comparable(signup.name), _is_changed_team),
    ):
        index = defaultdict(list)
        for team in known:
            for signup in (team.now, team.at_first):
                index[key(signup)].append((signup, team))
        unknown = []
        for row in rows:
            for signup, team in index[key(row.signup)] if key(row.signup) else ():
                if team.now.number not in claimed and matches(row.signup, signup):
                    claimed.add(team.now.number)
                    result.present.append((row, team))
                    break
            else:
                unknown.append(row)
        rows = unknown
    result.present.sort(key=lambda pair: pair[0].row)
    return rows


def _numbered(rows: list[RosterRow], taken: set[int]) -> list[RosterRow]:
    places = [row.listed_as for row in rows if not row.signup.number]
    usable = {place for place in places if place and place <= limits.TEAM_NUMBER} - taken
    numbers = iter(places) if len(usable) == len(places) else free_numbers(taken)
    return [
        replace(row, signup=replace(row.signup, number=row.signup.number or next(numbers))) for row in rows
    ]
