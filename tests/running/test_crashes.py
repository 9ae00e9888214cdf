"""SIGKILL at seeded moments. BIDWHIST_CRASHES says how many.

A moment is a step and a share of the time that the same step took just before, at a twin event. So the kills
fall all through the work, and a little after it, on a fast machine or a slow one.
"""

import os
import random
import threading
import time
from collections import Counter
from http.client import HTTPException

from tests.running import desk

CRASHES = int(os.environ.get("BIDWHIST_CRASHES", "6"))
TEAMS, SAVES, CUT = 16, 4, 4


class Evening:
    """One event's first level: a few sheets entered, the rest imported, and the posting."""

    def __init__(self, program, slug):
        self.program, self.slug = program, slug
        self.points = {table: (table.a, table.b) for table in desk.tables_of(program, slug)}  # so nobody ties
        tables = list(self.points)
        self.steps = [
            *(("save", [table]) for table in tables[:SAVES]),
            ("import", tables[SAVES:]),
            ("post", []),
        ]
        self.acknowledged = 0

    def take_step(self, director):
        kind, tables = self.steps[self.acknowledged]
        started = time.perf_counter()
        if kind == "save":
            assert desk.was_saved(
                desk.enter_sheet(director, self.slug, tables[0].number, self.points[tables[0]])
            )
        elif kind == "import":
            assert desk.import_sheets(director, self.slug, {t: self.points[t] for t in tables}).status == 302
        else:
            assert desk.post_level(director, self.slug)
        self.acknowledged += 1
        return time.perf_counter() - started

    def play_until(self, step, director):
        return [self.take_step(director) for _ in range(self.acknowledged, step)]

    def after(self, steps):
        """All that the database must hold once this many steps are done, and nothing else."""
        tables = [table for _, tables in self.steps[:steps] for table in tables]
        posted = steps == len(self.steps)
        return {
            "sheets": sorted((table.number, 1, self.points[table], True) for table in tables),
            "levels": [("posted", TEAMS, 1), ("playing", CUT, 0)]
            if posted
            else [("playing", TEAMS, 0), ("waiting", 0, 0)],
        }

    def stored(self):
        versions = desk.versions_of(self.program, self.slug)
        levels = self.program.sql(f"""
            SELECT l.state, (SELECT count(*) FROM tournament_entrant WHERE level_id = l.id),
                   (SELECT count(*) FROM tournament_posting WHERE level_id = l.id)
            FROM tournament_level l JOIN tournament_event e ON e.id = l.event_id
            WHERE e.slug = '{self.slug}' ORDER BY l.position""")
        return {
            "sheets": sorted((v.sheet, v.version, v.points, v.is_current) for v in versions),
            "levels": levels,
        }

    def check_after_crash(self, step):
        stored = self.stored()
        if self.acknowledged > step:
            assert stored == self.after(step + 1), "what was acknowledged is not there"
            return "acknowledged and there"
        assert stored in (self.after(step), self.after(step + 1)), "a change is there in part"
        self.acknowledged += stored == self.after(step + 1)
        return "there, not yet acknowledged" if self.acknowledged > step else "not there at all"


def crash_during(evening, server, director, delay):
    kill = threading.Timer(delay, server.process.kill)
    kill.start()
    try:
        evening.take_step(director)
    except (OSError, HTTPException):
        assert server.process.wait(60) != 0
    kill.join()


def test_what_was_acknowledged_is_there_and_nothing_is_there_in_part(program, capsys):
    slugs = [f"{name}-{moment}" for moment in range(CRASHES) for name in ("twin", "crash")]
    desk.make_events(program, slugs, TEAMS, "First:all:2", f"Final:{CUT}:1", game="open")
    outcomes, evenings, cookies, crashed = Counter(), [], None, None
    for moment in range(CRASHES + 1):
        with program.serving() as server:
            cookies = cookies or server.director().cookies
            director = server.visitor(cookies=cookies)
            if crashed:
                evening, step = crashed
                outcomes[evening.steps[step][0], evening.check_after_crash(step)] += 1
                evening.play_until(len(evening.steps), director)  # and the day goes on
            if moment == CRASHES:
                break
            rng = random.Random(moment)
            twin, evening = Evening(program, f"twin-{moment}"), Evening(program, f"crash-{moment}")
            evenings += [twin, evening]
            step = (rng.randrange(1, SAVES), SAVES, SAVES + 1)[moment % 3]
            took = twin.play_until(len(twin.steps), director)
            evening.play_until(step, director)
            crash_during(evening, server, director, rng.uniform(0, 1.3) * took[step])
            crashed = evening, step

    assert all(evening.stored() == evening.after(len(evening.steps)) for evening in evenings)
    assert program.database_url or program.sql("PRAGMA integrity_check") == [("ok",)]
    assert program.faults() == ""
    program.run("restore", max((program.home / "backups").glob("*.bidwhist")))
    if "BIDWHIST_CRASHES" in os.environ:
        with capsys.disabled():
            print("", *(f"{n:4} {kind}: {end}" for (kind, end), n in sorted(outcomes.items())), sep="\n")
