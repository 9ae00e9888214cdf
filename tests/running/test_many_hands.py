"""8 desks and 60 phones at once against the real server, while the director keeps pressing Post.

The desks key round 2, each sheet at two of them. The phones keep round 1, two to a sheet, and the desks race
them for some of those. Then all eight desks correct one sheet, over and over, until after it is posted.
"""

import json
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, cycle

from tests.running import desk

DESKS, PHONES, SLUG = 8, 60, "cup"
BY_PHONE = (12, 4)
HANDS = {
    str(row): {"bidder": bidder, "bid": "4 uptown", "result": "made"} for row, bidder in enumerate("AAAB", 1)
}


class Hall:
    def __init__(self, program):
        tables = desk.tables_of(program, SLUG)
        self.paper = [table for table in tables if table.round == 2]
        self.phoned = [table for table in tables if table.round == 1]
        self.raced = self.phoned[:DESKS]
        self.codes = dict(program.sql("SELECT number, code FROM tournament_team"))
        self.start = threading.Barrier(DESKS + PHONES + 1)
        self.all_tapped = {table: threading.Barrier(2) for table in self.phoned}
        self.posted = threading.Event()
        self.told_saved = []  # (sheet, version, points), as each desk was told
        self.corrections = []

    def work_desk(self, visitor, place):
        self.start.wait()
        for index, table in enumerate(self.paper):
            if index % (DESKS // 2) == place // 2:
                agrees = index % 3 or place % 2
                self.key(visitor, table, (16 + index % 9, 0) if agrees else (0, 16))
        self.key(visitor, self.raced[place], (0, 20))
        for attempt in count():
            is_last = self.posted.is_set()
            self.correct(visitor, (16 + place, 0) if attempt % 2 else (0, 16 + place), f"{place}-{attempt}")
            if is_last:
                return

    def key(self, visitor, table, points):
        if desk.was_saved(desk.enter_sheet(visitor, SLUG, table.number, points)):
            self.told_saved.append((table.number, 1, points))

    def correct(self, visitor, points, reason):
        number = self.paper[0].number
        form = json.loads(visitor.get(f"/run/{SLUG}/desk/open?sheet={number}").text)["form"]
        expected = int(re.search(r'name="expected" value="(\d+)"', form)[1])
        if expected and desk.correct_sheet(visitor, SLUG, number, points, expected, reason):
            self.corrections.append((expected + 1, points, reason))

    def work_phone(self, visitor, table, team):
        page = f"/t/{self.codes[team]}/"

        def screen(answer):
            assert answer.status == 200, answer.text
            return json.loads(answer.text)

        def send_twice(what, **message):
            body = json.dumps({"sheet": table.number, **message})
            for _ in range(2):
                answer = screen(visitor.send("POST", page + what, body, {"Content-Type": "application/json"}))
                assert table in self.raced or "refused" not in answer, answer["refused"]

        def tap(row):
            send_twice("tap", id=f"{team}-{row}", row=row, cells=HANDS[row], was={})

        screen(visitor.get(page + "screen"))
        tap("1")  # holds the phone at this table, though the desk keys its next round
        self.start.wait()
        for row in "23" if team == table.a else "34":
            tap(row)
        self.all_tapped[table].wait()
        sheet = screen(visitor.get(page + "screen"))["sheet"]
        if sheet and sheet["number"] == table.number:
            send_twice("sign", state=sheet["state"])

    def keep_posting(self, director):
        self.start.wait()
        while not self.posted.is_set():
            if desk.post_level(director, SLUG, desk.settled_tie(director, SLUG)):
                self.posted.set()

    def work(self, job, *arguments):
        """One failure ends everyone's waiting."""
        try:
            job(*arguments)
        except threading.BrokenBarrierError:
            self.posted.set()
        except BaseException:
            self.posted.set()
            for barrier in (self.start, *self.all_tapped.values()):
                barrier.abort()
            raise


def test_nothing_is_lost_or_counted_twice(program):
    desk.make_events(program, [SLUG], PHONES, "First:all:2", "Next:16:1")
    hall = Hall(program)
    with ExitStack() as stack:
        servers = [stack.enter_context(program.serving()) for _ in range(2 if program.database_url else 1)]
        director, server = servers[0].director(), cycle(servers)
        jobs = [
            (hall.work_desk, next(server).visitor(cookies=dict(director.cookies)), n) for n in range(DESKS)
        ]
        jobs += [
            (hall.work_phone, next(server).visitor(), t, team) for t in hall.phoned for team in (t.a, t.b)
        ]
        with ThreadPoolExecutor(len(jobs) + 1) as pool:
            poster = pool.submit(hall.work, hall.keep_posting, director)
            workers = [pool.submit(hall.work, *job) for job in jobs]
            if not hall.posted.wait(600):
                hall.posted.set()
                raise AssertionError("The level was never posted.")
        for worker in [*workers, poster]:
            worker.result()
        desk.post_level(director, SLUG, desk.settled_tie(director, SLUG))  # the last correction may have tied
    assert program.faults() == ""

    versions = desk.versions_of(program, SLUG)
    first = {version.sheet: version.points for version in versions if version.version == 1}
    assert len(first) == PHONES
    at_a_desk = {sheet for sheet, _, _ in hall.told_saved}
    assert all(first[sheet] == points for sheet, _, points in hall.told_saved)
    assert all(table.number in at_a_desk for table in hall.paper)
    assert all(first[table.number] == BY_PHONE for table in hall.phoned if table.number not in at_a_desk)
    later = [(version.version, version.points, version.reason) for version in versions if version.version > 1]
    assert later
    assert later == sorted(hall.corrections)

    current = {version.sheet: version for version in versions if version.is_current}
    [(counted,)] = program.sql("SELECT CAST(sheets AS TEXT) FROM tournament_posting ORDER BY id DESC LIMIT 1")
    assert sorted(json.loads(counted)) == sorted(version.id for version in current.values())
    wins, points = Counter(), Counter()
    for table in hall.paper + hall.phoned:
        a, b = current[table.number].points
        wins[table.a if a > b else table.b] += 1
        points.update({table.a: a, table.b: b})
    standings = program.export(SLUG, "standings", "--level", 1)
    assert {int(row["number"]): (int(row["wins"]), int(row["points"])) for row in standings} == {
        team: (wins[team], points[team]) for team in hall.codes
    }
    assert program.sql("SELECT count(*) FROM tournament_entrant") == [(PHONES + 16,)]
