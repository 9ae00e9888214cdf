"""Who sits where: by table for the director, and by name for the players at the wall."""

import unicodedata
from collections.abc import Sequence

from scoring.standings.ranking import TeamCard
from tournament.models import Level
from tournament.printing.document import Document
from tournament.printing.pairings import Pairing, by_round, by_team
from tournament.printing.tables import Cell, Column, Row, draw_table

ROUNDS_ACROSS = 6
ROUND_WIDTH = 40
MOST_WITH_PLAYERS = 20  # more tables than this fit a page only without their players


def draw_by_table(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    """Lists who sits at each table. A long round has its own page, to be pinned up when its time comes."""
    columns = [Column("Table", 1, "center", bold=True), Column("Team A", 4.5), Column("Team B", 4.5)]
    for index, tables in enumerate(by_round(pairings)):
        note = f"{level} · {tables[0].round_name}"
        is_short = len(tables) <= 8 and len(pairings) > len(tables)
        if not is_short:
            document.start("Seating by table", note)
        elif index == 0 or document.room.height < (len(tables) + 2) * 30 * document.scale:
            document.start("Seating by table", level.name)
        if is_short:
            document.subheading(tables[0].round_name)
        cell = _with_players if len(tables) <= MOST_WITH_PLAYERS else str
        rows: list[Row] = [[each.seat, cell(each.a), cell(each.b) if each.b else None] for each in tables]
        draw_table(document, columns, rows, size=12)


def draw_by_team(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    names = [
        (team.name, Cell(f"{team.name} (#{team.number})", bold=True), team) for team in by_team(pairings)
    ]
    _draw_names(document, level, pairings, "Team", names)


def draw_by_player(document: Document, level: Level, pairings: Sequence[Pairing]) -> None:
    """Lists each player's tables, or nothing if the sign-up list had only the teams' names."""
    players = {team.pk: team.player_names for team in document.event.teams.with_players()}
    names = [
        (player, Cell(player, str(team), bold=True), team)
        for team in by_team(pairings)
        for player in players[team.id]
        if player
    ]
    if names:
        _draw_names(document, level, pairings, "Player", names)


def _draw_names(
    document: Document,
    level: Level,
    pairings: Sequence[Pairing],
    whose: str,
    names: list[tuple[str, Cell, TeamCard]],
) -> None:
    names.sort(key=lambda name: (_alphabetical(name[0]), name[2].number))
    seats = {(team, each.round): each.seat for each in pairings for team in each.teams}
    rounds = [tables[0] for tables in by_round(pairings)]
    for start in range(0, len(rounds), ROUNDS_ACROSS):
        shown = rounds[start : start + ROUNDS_ACROSS]
        across = 2 if len(shown) <= 4 and len(names) > 24 and not document.large else 1
        when = shown[0].round_name if len(shown) == 1 else "Your table in each round"
        document.start(f"Seating by {whose.lower()}", f"{level} · {when}", columns=across)
        width = (29 if across == 2 and len(shown) > 2 else ROUND_WIDTH) * document.scale
        columns = [
            Column(whose, document.room.width - width * len(shown)),
            *(
                Column("Table" if len(shown) == 1 else f"Rd {each.round}", width, "center", True)
                for each in shown
            ),
        ]
        rows: list[Row] = [
            [cell, *(seats.get((team, each.round)) for each in shown)] for _, cell, team in names
        ]
        draw_table(document, columns, rows, size=11 if across == 2 else 12, row_height=18)


def _with_players(team: TeamCard) -> Cell:
    return Cell(str(team), team.players_under, bold=True)


# Letters with a stroke have no accent to take off.
_STROKES = str.maketrans({"đ": "d", "ł": "l", "ø": "o", "ħ": "h", "æ": "ae", "œ": "oe"})


def _alphabetical(name: str) -> str:
    """Where a reader would look: whatever the case, accents and opening punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_STROKES)
    return "".join(letter for letter in letters if letter.isalnum() or letter == " ").strip()
