"""Looking at an event and playing it out by public commands alone, so that any release can do both."""

import csv
import io
import re

from django.core.management import CommandError


def rows(call, slug, what, *options):
    return list(csv.DictReader(io.StringIO(call("export", slug, what, *options))))


def exports(call, slug):
    """Every level's files, without the column that is wording."""
    levels = range(1, int(rows(call, slug, "draw")[0]["level"]) + 1)
    found = {"teams": rows(call, slug, "teams")} | {
        f"{what} {level}": rows(call, slug, what, "--level", level)
        for level in levels
        for what in ("draw", "sheets", "standings")
    }
    columns = "number team player_1 player_2 club stays paid level round table team_a team_b hand tech "
    columns += "total_a total_b forfeit place wins losses points bostons advances"
    return {
        name: [",".join(row[key] for key in columns.split() if key in row) for row in table]
        for name, table in found.items()
    }


def play_on(call, slug, file):
    """The lower number wins each table that is out, and any tie."""
    for _ in range(20):
        done = {(row["round"], row["team_a"]) for row in rows(call, slug, "sheets")}
        out = [t for t in rows(call, slug, "draw") if t["team_b"] and (t["round"], t["team_a"]) not in done]
        if out:
            lines = [
                f"{t['level']},{t['round']},{','.join(sorted((t['team_a'], t['team_b']), key=int))},12,4"
                for t in out
            ]
            file.write_text("\n".join(["level,round,team_a,team_b,total_a,total_b", *lines]))
            call("import_sheets", slug, file, "--correct", "Settled")
        try:
            said = call("post", slug)
        except CommandError as refusal:
            if "--order" not in str(refusal):
                call("draw", slug, "--seed", 1)
                continue
            said = call(
                "post", slug, "--order", ",".join(sorted(set(re.findall(r"#(\d+)", str(refusal))), key=int))
            )
        if "champion" in said:
            return
    raise AssertionError(f"{slug} never reached its champion.")
