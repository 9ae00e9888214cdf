"""Runs a Marathon through an installed `bidwhist`, then reads its pages. Standard library only."""

import csv
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

TEAMS = 20
BIDWHIST = str(Path(sys.argv[1]).resolve())


def bidwhist(*arguments, allowed=(0,)):
    done = subprocess.run([BIDWHIST, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode in allowed, f"bidwhist {' '.join(arguments)}: {done.stderr}"
    return done


def exported(what):
    return list(csv.DictReader(io.StringIO(bidwhist("export", "cup", what).stdout.lstrip("\ufeff"))))


def play_level():
    """The lower number wins every sheet, and the ties which that makes go the same way."""
    bidwhist("draw", "cup", "--seed", "1")
    lines = ["level,round,team_a,team_b,total_a,total_b"]
    for table in exported("draw"):
        low, high = sorted((int(table["team_a"]), int(table["team_b"])))
        lines.append(f"{table['level']},{table['round']},{low},{high},{max(17 - low // 2, 13)},4")
    Path("sheets.csv").write_text("\n".join(lines))
    bidwhist("import_sheets", "cup", "sheets.csv")
    posting = bidwhist("post", "cup", allowed=(0, 1))
    if posting.returncode:
        bidwhist("post", "cup", "--order", ",".join(dict.fromkeys(re.findall(r"#(\d+)", posting.stderr))))


def read_blank_sheets():
    """Every library that opens a picture or finds a code has to load for this."""
    bidwhist("new_event", "paper", "--level", "Only:all:1")
    bidwhist("import_teams", "paper", "teams.csv")
    bidwhist("draw", "paper", "--seed", "1")
    bidwhist("pdf", "paper", "scan_sheets", "--output", "blank.pdf")
    read = json.loads(bidwhist("read_sheets", "paper", "blank.pdf", "--format", "json", allowed=(1,)).stdout)
    assert {"blank" in sheet["doubts"][0]["message"] for sheet in read["sheets"]} == {True}, read


def read_pages(champion):
    command = [BIDWHIST, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            site = re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
            browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Make my login" in browser.open(f"{site}/").read()
            page = browser.open(f"{site}/e/cup/").read().decode()
            assert champion in page
            styles = browser.open(f"{site}/static/style.css").read().decode()
            files = re.findall(r'"/static/([^"]+)"', page) + re.findall(r'url\("([^":]+)"\)', styles)
            assert len(files) > 3
            for name in files:
                assert browser.open(f"{site}/static/{name}").read(), name
        finally:
            server.terminate()


def main():
    Path("teams.csv").write_text("team\n" + "".join(f"Made-up {n:02}\n" for n in range(1, TEAMS + 1)))
    bidwhist("new_event", "cup")
    bidwhist("import_teams", "cup", "teams.csv")
    for _level in range(4):
        play_level()
    champion = exported("standings")[0]["team"]
    assert champion == "Made-up 01", champion
    bidwhist("pdf", "cup", "bracket", "--output", "bracket.pdf")
    assert Path("bracket.pdf").read_bytes().startswith(b"%PDF")
    read_blank_sheets()
    bidwhist("demo")
    read_pages(champion)
    print(f"{sys.argv[1]} ran a Marathon and served its pages.")


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ["BIDWHIST_HOME"] = str(Path(scratch, "home"))
    main()
