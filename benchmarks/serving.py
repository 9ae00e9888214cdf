"""Measures the real server from outside, on this machine: its memory, a crowd, and its start."""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from json import loads
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Event

from benchmarks.typed_sheets import four_bids
from tests.databases import CHECKOUT
from tests.running.program import Program, Server
from tests.running.visitor import Visitor

PHONES, DESKS = 300, 8
POLL_SECONDS = 2.5  # as the phones do
SECONDS_A_SHEET = 1.0  # several times quicker than any scorekeeper


def sheets_of(program: Program, round_number: int) -> list[int]:
    tables = "tournament_match m join tournament_round r on r.id = m.round_id"
    return [n for (n,) in program.sql(f"select m.number from {tables} where r.number = {round_number}")]


def peak_megabytes(program: Program, server: Server) -> float:
    """After signing in, a previewed draw, a round of sheets, the standings, and every sheet's PDF. Linux only."""
    director = server.director()
    draw = {"seat_all": 1, "seed": 2}
    [answer] = re.findall('name="answer" value="([^"]+)"', director.post("/run/day/draw/1/", draw).text)
    assert director.post("/run/day/draw/1/", draw | {"answer": answer}).status == 302
    for number in sheets_of(program, 1):
        assert "done" in loads(director.post("/run/day/desk/enter", four_bids(number)).text)
    for page in ("standings/1/", "paper/sheets.pdf", "paper/bracket.pdf", "paper/standings.pdf", "desk/"):
        assert director.get(f"/run/day/{page}").status == 200
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def crowd(program: Program, server: Server) -> tuple[float, int, int]:
    """Phones poll and desks key round 2. Gives the 95th percentile of the saves, the requests, and the errors."""
    codes = [code for (code,) in program.sql("select code from tournament_team")][:PHONES]
    sheets, done = sheets_of(program, 2), Event()
    saves: list[float] = []
    answers: list[bool] = []

    def phone(code: str) -> None:
        seen = ""
        done.wait(Random(code).uniform(0, POLL_SECONDS))
        with closing(server.visitor().connection()) as connection:
            while not done.is_set():
                connection.request("GET", f"/t/{code}/screen?seen={seen}")
                response = connection.getresponse()
                body = response.read()
                answers.append(response.status in (200, 204))
                seen = loads(body)["mark"] if response.status == 200 else seen
                done.wait(POLL_SECONDS)

    def board(visitor: Visitor) -> None:
        while not done.wait(POLL_SECONDS):
            answers.append(visitor.get("/run/day/desk/", {"HX-Request": "true"}).status == 200)

    def desk(visitor: Visitor, numbers: list[int]) -> None:
        for number in numbers:
            time.sleep(Random(number).uniform(0, 2 * SECONDS_A_SHEET))
            answers.append("form" in loads(visitor.get(f"/run/day/desk/open?sheet={number}").text))
            began = time.perf_counter()
            answers.append("done" in loads(visitor.post("/run/day/desk/enter", four_bids(number)).text))
            saves.append(time.perf_counter() - began)

    desks = [server.director() for _ in range(DESKS)]
    with ThreadPoolExecutor(PHONES + 2 * DESKS) as pool:
        watching = [pool.submit(phone, code) for code in codes] + [pool.submit(board, each) for each in desks]
        typing = [pool.submit(desk, each, sheets[n::DESKS]) for n, each in enumerate(desks)]
        failures = sum(job.exception() is not None for job in typing)
        done.set()
        failures += sum(job.exception() is not None for job in watching)
    return quantiles(saves, n=20)[-1], len(answers), failures + answers.count(False)


def start_up(program: Program) -> tuple[float, float]:
    """Seconds from `python run.py` to its first page, and of `manage.py check`."""
    starts, checks = [], []
    for _ in range(7):
        began = time.perf_counter()
        program.run("check")
        checks.append(time.perf_counter() - began)
        command = [sys.executable, str(CHECKOUT / "run.py"), "serve", "--no-browser", "--port", "0"]
        began = time.perf_counter()
        with subprocess.Popen(command, env=program.environment, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert Server(process).visitor().get("/login/").status == 200
                starts.append(time.perf_counter() - began)
            finally:
                process.kill()
    return median(starts), median(checks)
