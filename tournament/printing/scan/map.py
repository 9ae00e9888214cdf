"""Where every circle of a pile of scan sheets is, for other programs. docs/files.md describes it."""

import json
from collections.abc import Sequence

from tournament.models import Level
from tournament.printing.pairings import Pairing
from tournament.printing.scan.form import form_of


def write_map(level: Level, tables: Sequence[Pairing]) -> str:
    """For a PDF that holds these tables' sheets and nothing else."""
    form = form_of(level.event)
    width, height = round(form.page.width, 2), round(form.page.height, 2)
    marks = [
        circle._asdict() | {"x": round(x, 2), "y": round(height - y, 2), "r": round(float(r), 2)}
        for circle, (x, y, r) in form.spots.items()
    ]
    sheets = [
        {
            "level": level.number,
            "round": table.round,
            "team_a": table.a.number,
            "team_b": table.b and table.b.number,
            "page": page,
            "box": [0, 0, width, height],
            "marks": marks,
        }
        for page, table in enumerate(tables, 1)
    ]
    return json.dumps({"sheets": sheets}) + "\n"
