"""The command line of a download, in a data folder with spaces and accents."""

import json
import re

from tests.printing.reading import pages_of, text_of
from tournament import RELEASE

CHAMPION = "Zoë & Nguyễn (made up)"


def play_level(laptop):
    """The lower number wins every sheet, and the ties which that makes go the same way."""
    laptop.run("draw", "cup", "--seed", 1)
    lines = ["level,round,team_a,team_b,total_a,total_b"]
    for table in laptop.export("cup", "draw"):
        low, high = sorted((int(table["team_a"]), int(table["team_b"])))
        lines.append(f"{table['level']},{table['round']},{low},{high},{max(17 - low // 2, 13)},4")
    sheets = laptop.home.with_name("feuilles signées.csv")
    sheets.write_text("\r\n".join(lines), newline="")
    laptop.run("import_sheets", "cup", sheets)
    with laptop.start("post", "cup") as posting:
        tied = re.findall(r"#(\d+)", posting.communicate()[1])
    if posting.returncode:
        laptop.run("post", "cup", "--order", ",".join(dict.fromkeys(tied)))


def test_a_marathon_is_played_printed_backed_up_and_restored(laptop):
    roster, paper, backup = (
        laptop.home.with_name(f"café {name}") for name in ("1.csv", "2.pdf", "3.bidwhist")
    )
    names = [CHAMPION, *(f"Made-up {n}" for n in range(2, 21))]
    roster.write_text("\n".join(["team", *names]), encoding="utf-8-sig")
    assert laptop.call("--version").strip() == RELEASE
    laptop.run("new_event", "cup", "--name", "Coupe d'été", "--date", "2027-03-06", "--time", "7pm")
    laptop.run("import_teams", "cup", roster)
    for _level in range(4):
        play_level(laptop)
    standings = laptop.export("cup", "standings")
    assert standings[0]["team"] == CHAMPION

    for what in ("bracket", "standings", "flyer"):
        laptop.run("pdf", "cup", what, "--output", paper)
        assert "Coupe d'été" in text_of(*pages_of(paper.read_bytes()))
    laptop.run("backup", backup)
    laptop.run("new_event", "later")
    laptop.run("restore", backup)
    assert laptop.export("cup", "standings") == standings
    assert "no event called 'later'" in laptop.run("export", "later", "teams", status=1).stderr
    laptop.run("export", "cup", "nothing", status=2)
    assert laptop.faults() == ""


def test_scan_sheets_are_printed_and_read(laptop):
    """Every library that opens a picture or finds a code has to load for this."""
    paper = laptop.home.with_name("pâge.pdf")
    laptop.make_event("paper", 4, "--level", "Only:all:1")
    laptop.run("pdf", "paper", "scan_sheets", "--output", paper)
    read = json.loads(laptop.run("read_sheets", "paper", paper, "--format", "json", status=1).stdout)
    assert ["blank" in sheet["doubts"][0]["message"] for sheet in read["sheets"]] == [True, True]
