"""The championship round that may follow the final four."""

from scoring.standings import progress
from tournament.models import Level, Match, Team


def championship_tables(level: Level) -> list[tuple[Team, Team]]:
    """The two winners, then the two losers. Empty while that round is not due, or its teams not known."""
    if level.round_count != 1 or level.format == Level.Format.KNOCKOUT:
        return []
    last = not level.later_levels().exists()
    if not progress.is_final_four(last=last, teams=level.entrants.count(), rounds=level.round_count):
        return []
    tables = list(Match.objects.of_level(level).at_tables().filter(round__number=1).in_full().in_order())
    sheets = [match.sheet for match in tables if match.sheet and match.is_in]
    if len(sheets) != 2:
        return []
    if not progress.championship_due(level.event.rules, forfeit=any(sheet.forfeit for sheet in sheets)):
        return []
    # A team that left after this round was drawn keeps its seat there, and forfeits it.
    seated = set(level.rounds.filter(championship=True).values_list("seats__team_id", flat=True))
    winners: list[Team] = []
    losers: list[Team] = []
    for match, sheet in zip(tables, sheets, strict=True):
        for side, team in zip("AB", match.teams, strict=True):
            if team.is_playing or team.pk in seated:
                (winners if sheet.winner == side else losers).append(team)
    if len(winners) != 2:
        return []
    return [(pair[0], pair[1]) for pair in (winners, losers) if len(pair) == 2]
