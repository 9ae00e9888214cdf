"""A season's table, as `export_season` writes it."""

from tournament.files.grids.writing import Cell, Sheet
from tournament.subjects.seasons.table import SeasonTable


def season_sheet(table: SeasonTable) -> Sheet:
    figures = ("events", "wins", "losses", "points", "bostons")
    header = ("place", "team" if table.by_teams else "player", *figures, "season_points")
    rows: list[tuple[Cell, ...]] = [
        (row.place, row.name, *(getattr(row.total, key) for key in figures), row.season_points)
        for row in table.rows
    ]
    return Sheet(table.season.name, header, rows)
