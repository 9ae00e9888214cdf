"""The columns of figures in a table of standings."""

from collections.abc import Sequence

import django_tables2 as tables
from django.utils.text import slugify

from scoring.standings.ranking import Standing, columns

_USUAL = {"Won": "wins", "Lost": "losses", "Points": "points", "Bostons": "bostons"}


def figure_columns(rows: Sequence[Standing], *, bostons: bool) -> list[tuple[str, tables.Column]]:
    """A phone has room for two: the first that rank the teams, or else the wins and the points."""
    kept = list(dict.fromkeys([*(rows[0].figures if rows else ()), "Won", "Points"]))[:2]
    return [
        (
            _USUAL.get(heading) or slugify(heading),
            tables.Column(
                heading,
                accessor=_USUAL.get(heading, f"figures__{heading}"),
                attrs={"cell": {"class": "figure" if heading in kept else "figure roomy"}},
                initial_sort_descending=True,
            ),
        )
        for heading in columns(rows, bostons=bostons)
    ]
