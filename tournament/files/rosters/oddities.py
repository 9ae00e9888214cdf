"""Teams that are unlike the rest of their list. That is too little to leave one out, so it is pointed out."""

from dataclasses import replace

from tournament.files.grids.cells import mostly, quoted
from tournament.files.rosters.left_out import is_label, set_apart
from tournament.files.rosters.players import has_signs, is_full_name, name_fault
from tournament.files.rosters.rows import RosterRow
from tournament.files.rosters.signup_lists import SignupList

_MOST_TITLES = 3


def with_oddities(teams: list[RosterRow], listed: SignupList) -> list[RosterRow]:
    players = [name for row in teams for name in (row.signup.player_1, row.signup.player_2) if name]
    rare = [test for test in (_has_digits, _ends_small) if not mostly(map(test, players))]
    usually_labels = mostly(is_label(row.signup.name) for row in teams)
    titles, feet = _apart(teams, listed)

    def judged(row: RosterRow) -> RosterRow:
        team, text = row.signup, quoted(row.signup.team_name)
        is_bare = not (team.players or team.number or row.listed_as)
        labeled = is_bare and is_label(team.name) and not usually_labels
        if (is_bare and row.row in titles) or (labeled and row.row in feet):
            return replace(
                row, misgivings=("It stands apart like a title or a remark. If it is no team, skip it.",)
            )
        if listed.singles and not (team.number or row.listed_as):
            odd = is_label(team.player_1) and _has_digits in rare
            if row.row in titles or (row.row in feet and not is_full_name(team.player_1)) or odd:
                doubt = "It may be a title or a remark. If it is no player, skip it."
                return replace(row, misgivings=(doubt,))
        for name in filter(None, (team.player_1, team.player_2)):
            if has_signs(name) or name_fault(name) or any(test(name) for test in rare):
                return replace(row, look=f"{quoted(name)} is taken as a player's name.")
        if listed.singles:
            return row
        if not team.players and len(players) >= len(teams):
            return replace(row, look=f"{text} is taken as a team, though it names no players.")
        if row.row in titles or (is_bare and row.row in feet):
            return replace(
                row, look=f"{text} is taken as a team, though it stands apart like a title or a remark."
            )
        return replace(row, look=f"{text} is taken as a team's name.") if labeled else row

    return [row if row.misgivings else judged(row) for row in teams]


def _has_digits(name: str) -> bool:
    return any(map(str.isdigit, name))


def _ends_small(name: str) -> bool:
    return name.rpartition(" ")[2].islower()


def _apart(teams: list[RosterRow], listed: SignupList) -> tuple[set[int], set[int]]:
    """The few rows at the top, and at the foot, that an empty row parts from the greater number."""
    gaps = set_apart(listed.table.body)
    unnumbered = [row.row for row in teams if not row.listed_as]
    titles = {row for row in unnumbered if row < min(gaps, default=0) and not listed.has_headings}
    feet = {row for row in unnumbered if gaps and row >= max(gaps)}
    most = min(_MOST_TITLES, (len(teams) - 1) // 2)
    return titles if len(titles) <= most else set(), feet if len(feet) <= most else set()
