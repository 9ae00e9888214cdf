"""Who sits where: by table for the director, and by name for the players at the wall."""

from collections.abc import Sequence

from scoring.standings.ranking import TeamCard
from tournament.base.text import alphabetical
from tournament.models import Level
from tournament.printing.document import Document
from tournament.printing.pairings import Pairing, Side, by_round, by_team, side_name
from tournament.printing.tables import Cell, Column, Row, draw_table

ROUNDS_ACROSS = 6
ROUND_WIDTH = 40
MOST_WITH_PLAYERS = 20  # more tables than this fit a page only without their players


def draw_by_table(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    """Lists who sits at each table. A long round has its own page, to be pinned up when its time comes."""
    columns = [
        Column("Table", 1, "center", bold=True),
        *(Column(document.event.words(f"Team {side}"), 4.5) for side in "AB"),
    ]
    for index, tables in enumerate(by_round(pairings)):
        note = f"{level} · {tables[0].round_name}"
        is_short = len(tables) <= 8 and len(pairings) > len(tables)
        if not is_short:
            document.start("Seating by table", note)
        elif index == 0 or document.room.height < (len(tables) + 2) * 30 * document.scale:
            document.start("Seating by table", level.name)
        if is_short:
            document.subheading(tables[0].round_name)
        cell = _with_players if len(tables) <= MOST_WITH_PLAYERS else side_name
        rows: list[Row] = [
            [each.seat, cell(each.sides[0]), cell(each.sides[1]) if each.b else None] for each in tables
        ]
        draw_table(document, columns, rows, size=12)


def draw_by_team(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    names = [
        (team.name, Cell(f"{team.name} (#{team.number})", bold=True), team) for team in by_team(pairings)
    ]
    _draw_names(document, level, pairings, document.event.words("Team"), names)


def draw_by_player(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    """Lists each player's tables, or nothing if the sign-up list had only the teams' names, or they are listed already."""
    players = {team.pk: team.player_names for team in document.event.teams.with_players()}
    names = [
        (player, Cell(player, str(team), bold=True), team)
        for team in by_team(pairings)
        for player in players[team.id]
        if player
    ]
    if names and not document.event.singles:
        _draw_names(document, level, pairings, "Player", names)


def _draw_names(
    document: Document,
    level: Level,
    pairings: Sequence[Pairing],
    whose: str,
    names: list[tuple[str, Cell, TeamCard]],
) -> None:
    names.sort(key=lambda name: (alphabetical(name[0]), name[2].number))
    seats = {(team, each.round): each for each in pairings for team in each.entrants}
    has_partners = any(each.partner_a for each in pairings)
    rounds = [tables[0] for tables in by_round(pairings)]
    most = ROUNDS_ACROSS + 2 * (has_partners and not document.large)  # one person's name leaves more room
    for start in range(0, len(rounds), most):
        shown = rounds[start : start + most]
        across = 2 if len(shown) <= 4 and len(names) > 24 and not (document.large or has_partners) else 1
        when = shown[0].round_name if len(shown) == 1 else "Your table in each round"
        document.start(f"Seating by {whose.lower()}", f"{level} · {when}", columns=across)
        width = (29 if across == 2 and len(shown) > 2 else ROUND_WIDTH + 8 * has_partners) * document.scale
        columns = [
            Column(whose, document.room.width - width * len(shown)),
            *(
                Column("Table" if len(shown) == 1 else f"Rd {each.round}", width, "center", True)
                for each in shown
            ),
        ]
        cells = [(cell, team, [seats.get((team, each.round)) for each in shown]) for _, cell, team in names]
        rows: list[Row] = [[cell, *(_seat(team, each) for each in at)] for cell, team, at in cells]
        if has_partners and len(shown) == 1:
            half = columns[0].share / 2
            columns = [Column(whose, half), columns[1], Column("Partner", half)]
            rows = [
                [cell, at and at.seat, at and str(at.partner_of(team) or "")] for cell, team, (at,) in cells
            ]
        draw_table(document, columns, rows, size=11 if across == 2 else 12, row_height=18)


def _seat(team: TeamCard, pairing: Pairing | None) -> Cell | str | None:
    if pairing and (partner := pairing.partner_of(team)):
        return Cell(pairing.seat, f"with #{partner.number}", bold=True)
    return pairing.seat if pairing else None


def _with_players(side: Side) -> Cell:
    return Cell(side_name(side), side[0].players_under, bold=len(side) == 1)
